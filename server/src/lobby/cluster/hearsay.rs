//! Answering a request that depends on other nodes. The lobby cannot wait for them, so they are
//! asked first.

use downstack_protocol::{PlayerId, RoomAccess, RoomCode, ToClient, ToServer};
use serde::{Deserialize, Serialize};

use crate::lobby::queue::Wait;
use crate::lobby::{ConnectionId, Lobby, Summons};
use crate::room::Person;

/// An account's windows, on one node or several.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Whereabouts {
    pub places: Vec<Place>,
    /// A request for a seat is on its way to the lobby.
    pub is_sitting_down: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Place {
    pub number: u32,
    pub room: Option<RoomCode>,
    pub is_connected: bool,
    /// It holds a seat or waits for quick play.
    pub is_playing: bool,
    /// Leaving would spoil someone else's game.
    pub is_needed: bool,
}

impl Whereabouts {
    pub fn is_playing(&self) -> bool {
        self.is_sitting_down || self.places.iter().any(|place| place.is_playing)
    }
}

#[derive(Default)]
pub struct Hearsay {
    /// On the other nodes, of the account that the request would seat or asks about.
    pub whereabouts: Whereabouts,
    pub is_out_of_guesses: bool,
    /// Of a room on another node that the request asks about.
    pub access: Option<RoomAccess>,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Request {
    /// It has a form of its own on the way between nodes.
    #[serde(skip)]
    Message(ToServer),
    Attend(Summons),
    /// Go on waiting for quick play.
    Wait(Wait),
}

impl Lobby {
    pub(crate) fn whereabouts(&self, player: PlayerId) -> Whereabouts {
        let playing = self.playing_window(player);
        let places = self.windows.of(player).iter().map(|window| Place {
            number: window.id.number,
            room: window.room,
            is_connected: window.connection.is_some(),
            is_playing: Some(window.id) == playing,
            is_needed: self.room_of(window.id).is_some_and(|room| room.cannot_spare(window.id)),
        });
        Whereabouts { places: places.collect(), is_sitting_down: false }
    }

    pub(crate) fn member(&self, player: PlayerId) -> Option<Person> {
        let mut windows = self.windows.of(player).iter();
        windows.find_map(|window| self.room_of(window.id)?.person(window.id)).cloned()
    }

    /// Gives back a request about `other` if they are in the sender's room. Otherwise the lobby
    /// needs no other node to refuse it.
    pub(crate) fn refuse_unless_together(
        &mut self,
        connection: ConnectionId,
        other: PlayerId,
        request: Request,
    ) -> Option<Request> {
        let room = self.windows.room(self.clients.get(&connection)?.person.window());
        if room.is_some() && self.windows.of(other).iter().any(|window| window.room == room) {
            return Some(request);
        }
        self.answer(connection, request, Hearsay::default());
        None
    }

    /// Returns whether it was a wrong guess.
    pub(crate) fn answer(
        &mut self,
        connection: ConnectionId,
        request: Request,
        hearsay: Hearsay,
    ) -> bool {
        let (Some(share), Some(client)) = (&mut self.share, self.clients.get(&connection)) else {
            return false;
        };
        let window = client.person.window();
        (share.hearsay, share.was_wrong_guess) = (Some(hearsay), false);
        match request {
            Request::Message(message) => self.receive(self.context.now, connection, message),
            // It comes again until it works.
            Request::Attend(summons) => _ = self.answer_summons(connection, &summons),
            Request::Wait(wait) => match self.require_no_other_seat(window) {
                Ok(()) => self.enqueue(connection, wait),
                Err(_) => self.context.effects.send(connection, &ToClient::Left),
            },
        }
        self.share.as_mut().is_some_and(|share| {
            share.hearsay = None;
            share.was_wrong_guess
        })
    }

    pub(in crate::lobby) fn hearsay(&self) -> Option<&Hearsay> {
        self.share.as_ref()?.hearsay.as_ref()
    }

    pub(in crate::lobby) fn heard_places(&self) -> impl Iterator<Item = &Place> {
        self.hearsay().into_iter().flat_map(|hearsay| &hearsay.whereabouts.places)
    }

    pub(in crate::lobby) fn heard_access(&self) -> Option<RoomAccess> {
        self.hearsay()?.access
    }
}
