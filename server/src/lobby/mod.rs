//! Everyone who is connected and every room, as one plain state machine: time is an argument and
//! effects are return values. The real server and the simulated world both drive this.

mod admission;
mod cluster;
mod codes;
mod effect;
mod memory;
mod names;
mod operator;
mod passwords;
mod presence;
mod queue;
mod quick_play;
mod requests;
mod restarts;
mod results;
mod sessions;
mod stakes;
mod tournaments;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

pub use admission::{Account, Arrival};
use cluster::Share;
pub(crate) use cluster::{
    AccountSessions, NodeId, RemoteState, Request, SessionCommand, SessionTransfer, Summary,
    node_has_gone,
};
pub(crate) use codes::random_code;
use downstack_engine::TICKS_PER_SECOND;
use downstack_engine::replay::Recorder;
use downstack_protocol::tournament::TournamentCode;
use downstack_protocol::{
    ErrorCode, Refusal, RoomCode, RoomListing, RoomSettings, ToClient, ticks_in, time_of,
};
pub(crate) use effect::{Asker, Effects};
pub use effect::{BotPlan, BotRequest, ConnectionId, Effect, Finished, FinishedSeries, Outgoing};
use indexmap::IndexMap;
pub use operator::Census;
pub use passwords::SlowCheck;
pub(crate) use passwords::given_password;
use queue::Queue;
use rand::SeedableRng;
use rand_chacha::ChaCha12Rng;
use rustc_hash::{FxBuildHasher, FxHashMap};
use serde::{Deserialize, Serialize};
use sessions::{Session, Windows};
pub(crate) use stakes::Stakes;
use tournaments::Tournaments;
pub(crate) use tournaments::{MatchCall, is_for_tournaments};

pub use crate::limits::Address;
use crate::limits::{Limits, PerAddress, TokenBucket};
pub use crate::room::{BadCheckpoint, Checkpoint};
use crate::room::{Context, Person, Room, SessionId};
pub use crate::tournament::Tournament;

/// A longer gap between ticks is the server's own stall, and is skipped instead of caught up.
const LONGEST_CATCH_UP: u64 = TICKS_PER_SECOND as u64 / 2;

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Client {
    person: Person,
    last_active: Duration,
    room_requests: TokenBucket,
    /// For tournaments. A room has its own.
    chat: TokenBucket,
    watching: Option<TournamentCode>,
    is_projector: bool,
    /// In a cluster: it only follows tournaments, for a window that is attached elsewhere.
    is_follower: bool,
}

/// A room, with what can be known of it without touching its memory.
struct Listed {
    room: Box<Room>,
    maker: Option<Address>,
    idle_until: Option<u64>,
    /// From before it became private.
    former_code: Option<RoomCode>,
    /// In a cluster: as the other nodes were last told.
    listing: Option<Box<RoomListing>>,
}

impl Listed {
    fn new(room: Room, maker: Option<Address>) -> Listed {
        Listed { room: Box::new(room), maker, idle_until: None, former_code: None, listing: None }
    }

    /// `None` if the room panicked. `last_tick` is the last one that every room has had.
    fn visit<T>(&mut self, last_tick: u64, call: impl FnOnce(&mut Room) -> T) -> Option<T> {
        let visit = || {
            if self.idle_until.take().is_some() {
                self.room.wake(last_tick);
            }
            call(&mut self.room)
        };
        catch_unwind(AssertUnwindSafe(visit)).ok()
    }

    fn checkpoint_if_due(&mut self, context: &mut Context) {
        if let Some(checkpoint) = self.room.checkpoint_if_due(context) {
            self.store(context, checkpoint);
        }
    }

    /// A room does not know who made it, so that is added here.
    fn store(&mut self, context: &mut Context, checkpoint: Checkpoint) {
        let is_listed = context.shares_listings && !self.room.is_private();
        self.listing = is_listed.then(|| Box::new(self.room.listing()));
        let checkpoint =
            Checkpoint { maker: self.maker, listing: self.listing.clone(), ..checkpoint };
        context.effects.0.push_back(Effect::Checkpoint(Box::new(checkpoint)));
    }
}

pub struct Lobby {
    limits: Limits,
    /// It runs inside someone's game.
    is_embedded: bool,
    public_url: Option<String>,
    has_web_client: bool,
    /// It has put everyone out, and takes nobody in.
    has_stopped: bool,
    /// The latest that a shutdown under way waits for rounds.
    stops_at: Option<Duration>,
    context: Context,
    /// The last of the server's ticks that was run.
    tick: u64,
    // The server picks all of these keys, so a fast hash is safe, and an unseeded one repeatable.
    clients: FxHashMap<ConnectionId, Client>,
    sessions: Windows,
    rooms: IndexMap<RoomCode, Listed, FxBuildHasher>,
    /// From each room's former code to its present one.
    moved_rooms: FxHashMap<RoomCode, RoomCode>,
    tournaments: Tournaments,
    queue: Queue,
    quick_play_settings: RoomSettings,
    guesses: PerAddress,
    new_passwords: PerAddress,
    room_requests: PerAddress,
    refusal_log: TokenBucket,
    /// `None` for a server that is alone.
    share: Option<Box<Share>>,
}

impl Lobby {
    /// Room codes and the rounds' seeds are drawn from `seed`, so it must be secret.
    pub fn new(limits: Limits, seed: [u8; 32]) -> Lobby {
        let context = Context {
            now: Duration::ZERO,
            effects: Default::default(),
            random: ChaCha12Rng::from_seed(seed),
            departed: Vec::new(),
            match_endings: Vec::new(),
            bots_left: limits.bots.into(),
            results: PerAddress::new(limits.results_per_minute, Duration::from_mins(1)),
            longest_round: limits.round_minutes.saturating_mul(60 * TICKS_PER_SECOND),
            closing: false,
            keeps_rooms: false,
            shares_listings: false,
        };
        Lobby {
            guesses: limits.guess_allowances(),
            new_passwords: limits.guess_allowances(),
            room_requests: limits.room_request_allowances(),
            refusal_log: TokenBucket::default(),
            tournaments: Tournaments::new(&limits),
            limits,
            is_embedded: false,
            public_url: None,
            has_web_client: false,
            has_stopped: false,
            stops_at: None,
            context,
            tick: 0,
            clients: FxHashMap::default(),
            sessions: Windows::default(),
            rooms: IndexMap::default(),
            moved_rooms: FxHashMap::default(),
            queue: Queue::default(),
            quick_play_settings: RoomSettings::default(),
            share: None,
        }
    }

    pub(crate) fn presenting(
        mut self,
        is_embedded: bool,
        public_url: Option<String>,
        has_web_client: bool,
    ) -> Lobby {
        (self.is_embedded, self.public_url) = (is_embedded, public_url);
        self.has_web_client = has_web_client;
        self
    }

    pub fn next_effect(&mut self) -> Option<Effect> {
        self.settle_match_endings();
        self.context.effects.0.pop_front()
    }

    /// When [`Lobby::advance`] next has something to do.
    pub fn next_tick_at(&self) -> Duration {
        time_of(self.tick + 1)
    }

    /// Runs every tick that is due. Times are on the server's clock, and never go back.
    pub fn advance(&mut self, now: Duration) {
        let due = ticks_in(now);
        if due > self.tick + LONGEST_CATCH_UP {
            let skipped = due - self.tick - 1;
            tracing::warn!(ticks = skipped, "the server stood still; rounds in play skip the gap");
            self.each_room(|room, _| room.skip(skipped));
            self.tick += skipped;
        }
        while self.tick < due {
            self.context.now = time_of(self.tick + 1);
            self.visit_rooms(self.tick + 1, |room, context| {
                room.tick(context);
                room.idle_until(context)
            });
            self.tick += 1;
            self.refresh_some_listings();
            self.update_due_tournaments();
            if self.tick.is_multiple_of(TICKS_PER_SECOND.into()) {
                self.update_queue();
                self.dismiss_idle();
                self.bound_recordings();
            }
            if self.tick.is_multiple_of(60 * u64::from(TICKS_PER_SECOND)) {
                self.refresh_a_checkpoint();
            }
        }
        self.context.now = now;
    }

    /// A patch to this connection was dropped, so its next snapshot must be complete.
    pub fn fell_behind(&mut self, connection: ConnectionId) {
        if let Some(session) = self.clients.get(&connection).map(|client| client.person.session()) {
            self.in_room_of(session, |room, _| room.fell_behind(session));
        }
    }

    pub fn follow_plan(&mut self, planned: BotPlan) {
        self.in_room(planned.asker.room, |room, _| room.follow_plan(planned));
    }

    /// The round in play in a room: the truth that clients' views can be checked against.
    /// Its own tick may be up to a second old while no seat is moving.
    pub fn recorder(&self, room: RoomCode) -> Option<&Recorder> {
        self.rooms.get(&room)?.room.recorder()
    }

    fn room_of(&self, session: SessionId) -> Option<&Room> {
        Some(&self.rooms.get(&self.sessions.room(session)?)?.room)
    }

    fn in_room_of<T>(
        &mut self,
        session: SessionId,
        call: impl FnOnce(&mut Room, &mut Context) -> T,
    ) -> Option<T> {
        self.in_room(self.sessions.room(session)?, call)
    }

    /// Every call into a room goes through here or [`Lobby::visit_rooms`], so a panic ends only that room.
    fn in_room<T>(
        &mut self,
        code: RoomCode,
        call: impl FnOnce(&mut Room, &mut Context) -> T,
    ) -> Option<T> {
        let listed = self.rooms.get_mut(&code)?;
        let result = listed.visit(self.tick, |room| call(room, &mut self.context));
        if result.is_none() || listed.room.is_empty() {
            self.close_room(code);
        } else {
            listed.checkpoint_if_due(&mut self.context);
        }
        self.take_back_departed();
        result
    }

    fn each_room(&mut self, mut call: impl FnMut(&mut Room, &mut Context)) {
        self.visit_rooms(u64::MAX, |room, context| {
            call(room, context);
            None
        });
    }

    /// Those that are awake by `tick`. `call` returns until when each is idle.
    fn visit_rooms(
        &mut self,
        tick: u64,
        mut call: impl FnMut(&mut Room, &mut Context) -> Option<u64>,
    ) {
        let mut ended = Vec::new();
        for (&code, listed) in
            self.rooms.iter_mut().filter(|(_, listed)| listed.idle_until <= Some(tick))
        {
            match listed.visit(self.tick, |room| call(room, &mut self.context)) {
                Some(until) if !listed.room.is_empty() => {
                    listed.idle_until = until;
                    listed.checkpoint_if_due(&mut self.context);
                }
                _ => ended.push(code),
            }
        }
        ended.into_iter().for_each(|code| self.close_room(code));
        self.take_back_departed();
    }

    fn take_back_departed(&mut self) {
        for person in self.context.departed.drain(..) {
            self.sessions.set_room(person.session(), None);
            if let Some(connection) = self.sessions.connection(person.session())
                && let Some(client) = self.clients.get_mut(&connection)
            {
                (client.person.epoch, client.person.handling) = (person.epoch, person.handling);
            }
        }
    }

    fn close_room(&mut self, code: RoomCode) {
        self.take_back_departed();
        let Some(Listed { room, former_code, .. }) = self.rooms.swap_remove(&code) else { return };
        if let Some(former) = former_code {
            self.moved_rooms.remove(&former);
        }
        self.context.bots_left += i64::from(room.bot_count());
        self.context.effects.0.extend(self.context.keeps_rooms.then_some(Effect::RoomClosed(code)));
        if room.is_empty() {
            return;
        }
        tracing::error!(room = %code, "a fault in the server ended this room");
        let message =
            "A fault in the server ended this room. No rating was changed. Please start a new one.";
        let inside: Vec<Session> =
            self.sessions.all().filter(|session| session.room == Some(code)).copied().collect();
        for session in inside {
            self.sessions.set_room(session.id, None);
            if let Some(to) = session.connection {
                self.context.effects.refuse(to, Refusal::new(ErrorCode::ServerError, message));
                self.context.effects.send(to, &ToClient::Left);
            }
        }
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
            [1, 2].map(|number| lobby.sessions.of(PlayerId(number))[0].room.unwrap());
        while lobby.next_effect().is_some() {}

        lobby.each_room(|room, _| assert_ne!(room.info().room, doomed));
        let Some(Effect::To(ConnectionId(1), Outgoing::Frame(frame))) = lobby.next_effect() else {
            panic!("nobody was told")
        };
        assert!(String::from_utf8_lossy(&frame).contains("server_error"));
        (1..=200).for_each(|tick| lobby.advance(time_of(tick)));
        assert_eq!((lobby.census().rooms, lobby.recorder(other).unwrap().round().tick()), (1, 20));
    }
}
