//! Answering a request that depends on other nodes. The lobby cannot wait for them, so they are
//! asked first.

use downstack_protocol::{PlayerId, RoomAccess, RoomCode, ToClient, ToServer};
use serde::{Deserialize, Serialize};

use crate::lobby::Lobby;
use crate::lobby::effect::ConnectionId;
use crate::lobby::queue::Wait;
use crate::lobby::tournaments::MatchCall;
use crate::room::Person;

/// An account's windows, on one node or several.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct AccountSessions {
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

impl AccountSessions {
    pub fn is_playing(&self) -> bool {
        self.is_sitting_down || self.places.iter().any(|place| place.is_playing)
    }
}

#[derive(Default)]
pub struct RemoteState {
    /// On the other nodes, of the account that the request would seat or asks about.
    pub whereabouts: AccountSessions,
    pub is_out_of_guesses: bool,
    /// Of a room on another node that the request asks about.
    pub access: Option<RoomAccess>,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Request {
    /// It has a form of its own on the way between nodes.
    #[serde(skip)]
    Message(ToServer),
    Attend(MatchCall),
    /// Go on waiting for quick play.
    Wait(Wait),
}

impl Lobby {
    pub(crate) fn whereabouts(&self, player: PlayerId) -> AccountSessions {
        let playing = self.playing_session(player);
        let places = self.sessions.of(player).iter().map(|session| Place {
            number: session.id.number,
            room: session.room,
            is_connected: session.connection.is_some(),
            is_playing: Some(session.id) == playing,
            is_needed: self.room_of(session.id).is_some_and(|room| room.cannot_spare(session.id)),
        });
        AccountSessions { places: places.collect(), is_sitting_down: false }
    }

    pub(crate) fn member(&self, player: PlayerId) -> Option<Person> {
        let mut sessions = self.sessions.of(player).iter();
        sessions.find_map(|session| self.room_of(session.id)?.person(session.id)).cloned()
    }

    /// Gives back a request about `other` if they are in the sender's room. Otherwise the lobby
    /// needs no other node to refuse it.
    pub(crate) fn refuse_unless_together(
        &mut self,
        connection: ConnectionId,
        other: PlayerId,
        request: Request,
    ) -> Option<Request> {
        let room = self.sessions.room(self.clients.get(&connection)?.person.session());
        if room.is_some() && self.sessions.of(other).iter().any(|session| session.room == room) {
            return Some(request);
        }
        self.answer(connection, request, RemoteState::default());
        None
    }

    /// Returns whether it was a wrong guess.
    pub(crate) fn answer(
        &mut self,
        connection: ConnectionId,
        request: Request,
        remote: RemoteState,
    ) -> bool {
        let (Some(share), Some(client)) = (&mut self.share, self.clients.get(&connection)) else {
            return false;
        };
        let session = client.person.session();
        (share.remote, share.was_wrong_guess) = (Some(remote), false);
        match request {
            Request::Message(message) => self.receive(self.context.now, connection, message),
            // It comes again until it works.
            Request::Attend(call) => _ = self.answer_summons(connection, &call),
            Request::Wait(wait) => match self.require_no_other_seat(session) {
                Ok(()) => self.enqueue(connection, wait),
                Err(_) => self.context.effects.send(connection, &ToClient::Left),
            },
        }
        self.share.as_mut().is_some_and(|share| {
            share.remote = None;
            share.was_wrong_guess
        })
    }

    pub(in crate::lobby) fn remote(&self) -> Option<&RemoteState> {
        self.share.as_ref()?.remote.as_ref()
    }

    pub(in crate::lobby) fn heard_places(&self) -> impl Iterator<Item = &Place> {
        self.remote().into_iter().flat_map(|remote| &remote.whereabouts.places)
    }

    pub(in crate::lobby) fn heard_access(&self) -> Option<RoomAccess> {
        self.remote()?.access
    }
}
