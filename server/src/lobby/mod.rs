//! Everyone who is connected, every room and every tournament, as one plain state machine: time is
//! an argument and effects are return values. The real server and the simulated world both drive it.
//!
//! - `request` says where each message goes and what it costs, `request_limits` charges for it, and
//!   `dispatch` hands it on.
//! - `places` keeps the sessions, the `rooms` and `matchmaking` in step, and `entering` and
//!   `quick_play` are the ways into a room. `venue` lends all that to tournaments.
//! - `admission` welcomes connections, `accounts` shows what the store has done, and `lifecycle`
//!   starts and stops.
//! - `social` is the lobby's part in friends, blocks, challenges and finding a game to watch.
//! - In a cluster, `neighbours` is what other nodes have said, and `transfers` moves sessions.

mod accounts;
mod admission;
mod dispatch;
mod effect;
mod entering;
mod lifecycle;
mod matchmaking;
mod neighbours;
mod places;
mod presence;
mod quick_play;
mod request;
mod request_limits;
mod rooms;
mod social;
mod stakes;
mod transfers;
mod venue;

use std::time::Duration;

pub use accounts::SaveReport;
pub use admission::Arrival;
pub(crate) use admission::ServerInfo;
use downstack_engine::replay::Recorder;
use downstack_engine::{Position, TICKS_PER_SECOND};
use downstack_protocol::tournament::{TournamentCode, TournamentInfo};
use downstack_protocol::{
    About, ErrorCode, Refusal, RoomCode, ToClient, phrase, ticks_in, time_of,
};
pub use effect::Effect;
pub(crate) use neighbours::{NodeId, RemoteState, Summary, node_has_gone};
use places::Places;
pub(crate) use request::{
    Action, Cost, LearningRequest, LobbyRequest, QueryRequest, Request, Seated, SessionRequest,
    SocialRequest,
};
use request_limits::RequestLimits;
pub(crate) use rooms::{Rooms, random_code};
pub(crate) use social::{Appeal, ChallengeRoom};
pub(crate) use stakes::Stakes;
pub(crate) use transfers::{NodeRequest, SessionCommand, SessionTransfer};

pub use crate::limits::Address;
use crate::limits::Limits;
use crate::room::Room;
pub use crate::room::{
    BadCheckpoint, BotPlan, BotRequest, Checkpoint, Finished, FinishedSeries, SaveStatus,
};
pub use crate::sessions::{Account, ConnectionId, Outgoing, Rating};
use crate::tournament::{Listed, Tournaments};
pub use crate::tournament::{Tournament, TournamentChange};

pub struct Lobby {
    pub(crate) places: Places,
    pub(crate) tournaments: Tournaments,
    pub(crate) info: ServerInfo,
    request_limits: RequestLimits,
    idle_minutes: u32,
    /// The latest that a shutdown under way waits for rounds.
    stops_at: Option<Duration>,
    /// It has put everyone out, and takes nobody in.
    pub(crate) has_stopped: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    pub connections: usize,
    pub rooms: usize,
    /// Those that are not finished.
    pub tournaments: usize,
    pub rounds: usize,
    /// Seats in those rounds.
    pub playing: usize,
    pub closing: bool,
}

impl Lobby {
    pub fn set_about(&mut self, about: About) {
        self.info.about = about;
    }

    /// Room codes and the rounds' seeds are drawn from `seed`, so it must be secret.
    pub fn new(limits: Limits, seed: [u8; 32]) -> Lobby {
        Lobby {
            places: Places::new(&limits, seed),
            info: ServerInfo::default(),
            request_limits: RequestLimits::new(&limits),
            idle_minutes: limits.idle_minutes,
            tournaments: Tournaments::new(limits),
            stops_at: None,
            has_stopped: false,
        }
    }

    /// Starts threads that share the rooms' ticks when there are many. It changes no outcome.
    pub fn add_threads(&mut self, count: usize) {
        self.places.rooms.helpers = rooms::Helpers::new(count);
    }

    /// In seconds since 1970. The lobby reads no clock, so it must be told as that goes on.
    pub fn set_date(&mut self, date: i64) {
        self.places.context.date = date;
    }

    pub fn next_effect(&mut self) -> Option<Effect> {
        self.settle_match_endings();
        self.places.effects.0.pop_front()
    }

    /// Whatever ended a series, its tournament hears of it before the turn's effects are given out.
    fn settle_match_endings(&mut self) {
        while let Some(ending) = self.places.match_endings.first() {
            self.tournaments.hear_endings(ending.match_ref.tournament, &mut self.places);
        }
    }

    /// When [`Lobby::advance`] next has something to do.
    pub fn next_tick_at(&self) -> Duration {
        time_of(self.places.rooms.last_tick + 1)
    }

    /// Runs every tick that is due. Times are on the server's clock, and never go back.
    pub fn advance(&mut self, now: Duration) {
        let due = ticks_in(now);
        self.places.skip_stall(due);
        for tick in self.places.rooms.last_tick + 1..=due {
            self.places.with_rooms(Rooms::tick);
            self.tournaments.update_due(&mut self.places, tick);
            if tick.is_multiple_of(TICKS_PER_SECOND.into()) {
                self.places.update_queue();
                self.dismiss_idle();
                self.places.context.chat_log.drop_old(now);
            }
        }
        self.places.context.now = now;
    }

    /// A patch to this connection was dropped, so its next snapshot must be complete.
    pub fn fell_behind(&mut self, connection: ConnectionId) {
        if let Some(client) = self.places.sessions.client(connection) {
            let session = client.person.session();
            self.places.in_room_of(session, |room, _| room.fell_behind(session));
        }
    }

    pub fn follow_plan(&mut self, plan: BotPlan) {
        self.places.in_room(plan.asker.room, |room, _| room.follow_plan(plan));
    }

    /// For a challenge's, which is set outside the lobby but counts with those of rooms.
    pub(crate) fn allow_new_password(&mut self, address: Option<Address>) -> Result<(), Refusal> {
        self.request_limits.allow_new_password(self.places.context.now, address)
    }

    /// A notice to everyone who is connected.
    pub fn announce(&mut self, message: String) {
        self.places.tell_everyone(&ToClient::announcement(message));
    }

    pub fn stats(&self) -> Stats {
        let Places { context, sessions, rooms, .. } = &self.places;
        let rounds = || rooms.iter().filter_map(Room::recorder);
        Stats {
            connections: sessions.people().count(),
            closing: context.closing,
            rooms: rooms.iter().len(),
            tournaments: self.tournaments.unfinished().count(),
            rounds: rounds().count(),
            playing: rounds().map(|recorder| recorder.round().seats().len()).sum(),
        }
    }

    /// The round in play in a room: the truth that clients' views can be checked against.
    /// Its own tick may be up to a second old while no seat is moving.
    pub fn recorder(&self, room: RoomCode) -> Option<&Recorder> {
        self.places.rooms.get(room)?.recorder()
    }

    /// With every match: the truth that clients' views can be checked against.
    pub fn describe_tournament(&self, code: TournamentCode) -> Option<TournamentInfo> {
        Some(self.tournaments.get(code)?.info(Listed::All))
    }

    /// Of a room that may have become private since it had this one.
    pub fn present_code(&self, code: RoomCode) -> RoomCode {
        self.places.rooms.present_code(code)
    }

    /// For tests: starts a waiting room's series with no countdown, and with one position for each
    /// seated player, in the order that they came. That series is unrated.
    pub fn start_from(&mut self, code: RoomCode, positions: Vec<Position>) -> Result<(), Refusal> {
        let missing = || {
            Refusal::new(
                ErrorCode::NoSuchRoom,
                phrase!("there-is-no-room-code-sentence", code = code),
            )
        };
        let started =
            self.places.in_room(code, |room, context| room.start_from(context, positions));
        started.ok_or_else(missing)?
    }
}

#[cfg(test)]
mod tests {
    use downstack_protocol::{Hello, PlayerId, RoomOptions, ToServer};

    use super::*;

    #[test]
    fn a_panic_ends_only_its_own_room() {
        let mut lobby = Lobby::new(Limits::default(), [0; 32]);
        for number in [1, 2] {
            let arrival =
                Arrival::new(Account::guest(PlayerId(number), "token"), Hello::new("Ana"), None);
            lobby.connect(Duration::ZERO, ConnectionId(number), arrival);
            let solo = RoomOptions { seats: Some(1), ..RoomOptions::default() };
            lobby.receive(Duration::ZERO, ConnectionId(number), ToServer::CreateRoom(solo));
            lobby.receive(Duration::ZERO, ConnectionId(number), ToServer::ready());
        }
        let [doomed, other] =
            [1, 2].map(|number| lobby.places.sessions.of(PlayerId(number))[0].room.unwrap());
        while lobby.next_effect().is_some() {}

        lobby.places.each_room(|room, _| assert_ne!(room.info().room, doomed));
        let Some(Effect::To(ConnectionId(1), Outgoing::Frame(frame))) = lobby.next_effect() else {
            panic!("nobody was told")
        };
        assert!(String::from_utf8_lossy(&frame).contains("server_error"));
        for tick in 1..=200 {
            lobby.advance(time_of(tick));
        }
        assert_eq!((lobby.stats().rooms, lobby.recorder(other).unwrap().round().tick()), (1, 20));
    }
}
