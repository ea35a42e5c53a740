//! What the server's operator can see and do.

use std::collections::BTreeMap;
use std::time::Duration;

use downstack_engine::Position;
use downstack_protocol::{ErrorCode, Feature, PlayerId, Refusal, RoomCode, RoomInfo, ToClient};
use rustc_hash::FxHashSet;

use super::Lobby;
use super::cluster::node_has_gone;
use super::effect::{ConnectionId, Outgoing};
use crate::limits::{Address, spoken};
use crate::room::Stop;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Census {
    pub connections: usize,
    pub rooms: usize,
    pub rounds: usize,
    /// Seats in those rounds.
    pub playing: usize,
    pub closing: bool,
}

impl Lobby {
    pub fn census(&self) -> Census {
        let rounds = || self.rooms.values().filter_map(|listed| listed.room.recorder());
        Census {
            connections: self.people().count(),
            closing: self.context.closing,
            rooms: self.rooms.len(),
            rounds: rounds().count(),
            playing: rounds().map(|recorder| recorder.round().seats().len()).sum(),
        }
    }

    /// For tests: starts a waiting room's series with no countdown, and with one position for each
    /// seated player, in the order that they came. That series is unrated.
    pub fn start_from(&mut self, code: RoomCode, positions: Vec<Position>) -> Result<(), Refusal> {
        let missing = || Refusal::new(ErrorCode::NoSuchRoom, format!("There is no room {code}."));
        self.in_room(code, |room, context| room.start_from(context, positions))
            .ok_or_else(missing)?
    }

    /// Private ones too.
    pub(crate) fn all_rooms(&self) -> Vec<RoomInfo> {
        self.rooms.values().map(|listed| listed.room.info()).collect()
    }

    pub(crate) fn accounts_online(&self) -> usize {
        self.accounts_here() + self.neighbours().map(|it| it.connected as usize).sum::<usize>()
    }

    pub(super) fn accounts_here(&self) -> usize {
        let people = self.people().map(|it| it.1).filter(|client| !client.is_projector);
        people.map(|client| client.person.id).collect::<FxHashSet<_>>().len()
    }

    /// Each account that is connected, with its name.
    pub(crate) fn people_online(&self) -> BTreeMap<PlayerId, String> {
        let people = self.people().filter(|it| !it.1.is_projector).map(|it| &it.1.person);
        people.map(|person| (person.id, person.name.clone())).collect()
    }

    /// In each of their windows.
    pub(crate) fn notify(&mut self, player: PlayerId, message: String) {
        let connections = self.sessions.of(player).iter().filter_map(|session| session.connection);
        self.context.effects.broadcast(connections, &ToClient::notice(message));
    }

    /// A notice to everyone who is connected.
    pub fn announce(&mut self, message: String) {
        let everyone: Vec<ConnectionId> = self.people().map(|it| *it.0).collect();
        self.context.effects.broadcast(everyone.into_iter(), &ToClient::notice(message));
    }

    /// `None` if the player is not on the server; else their address, unless it is exempt.
    pub(crate) fn remove_player(
        &mut self,
        player: PlayerId,
        refusal: Refusal,
    ) -> Option<Option<Address>> {
        let sessions = self.sessions.of(player).to_vec();
        let addresses = sessions.iter().map(|session| self.expel(session.id, refusal.clone()));
        addresses.reduce(Option::or)
    }

    /// Starts no more rounds, and says that those in play have this long.
    pub fn begin_closing(&mut self, seconds: u32) {
        self.context.closing = true;
        if self.census().rounds == 0 {
            return;
        }
        self.stops_at = Some(self.context.now + Duration::from_secs(seconds.into()));
        let time = spoken(seconds, "second");
        let message = if self.context.keeps_rooms {
            format!("The server stops within {time}. Rounds still in play go on when it is back.")
        } else {
            format!("The server is shutting down. Rounds in play have {time} to finish.")
        };
        let (notice, closing) = (ToClient::notice(message), self.closing());
        for (&connection, client) in self.clients.iter().filter(|it| !it.1.is_follower) {
            let countdown =
                closing.as_ref().filter(|_| client.person.features.has(Feature::Presence));
            self.context.effects.send(connection, countdown.unwrap_or(&notice));
        }
    }

    pub(super) fn closing(&self) -> Option<ToClient> {
        let in_ms = self.stops_at?.saturating_sub(self.context.now).as_millis() as u64;
        Some(ToClient::Closing { in_ms, keeps_rooms: self.context.keeps_rooms })
    }

    /// Ends what is still being played, as undecided and unrated.
    pub(crate) fn stop_rounds(&mut self) {
        self.context.closing = true;
        self.each_room(|room, context| room.stop_series(context, Stop::Shutdown));
    }

    pub(crate) fn farewell(&self) -> Refusal {
        if self.neighbours().any(|it| !it.is_closing) {
            return node_has_gone();
        }
        let kept =
            if self.context.keeps_rooms { " Rooms are kept for when it is back." } else { "" };
        Refusal::new(ErrorCode::ServerClosing, format!("The server is shutting down.{kept}"))
    }

    pub(crate) fn hang_up_on_everyone(&mut self) {
        self.has_stopped = true;
        for (connection, client) in std::mem::take(&mut self.clients) {
            if client.is_follower {
                self.forget_follower(client.person.id, connection);
                self.context.effects.push(connection, Outgoing::Close);
            } else {
                self.sessions.set_connection(client.person.session(), None);
                self.hang_up(connection, self.farewell());
            }
        }
        self.queue = Default::default();
    }
}
