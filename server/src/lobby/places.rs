//! Keeping sessions, rooms and the queue in step. Of an account's sessions, only one may hold a
//! seat or wait for quick play.

use std::sync::Arc;
use std::time::Duration;

use downstack_engine::TICKS_PER_SECOND;
use downstack_protocol::{ErrorCode, PlayerId, Refusal, RoomAccess, RoomCode, ToClient, phrase};
use rand::SeedableRng;
use rand_chacha::ChaCha12Rng;

use super::effect::{Effect, Effects};
use super::matchmaking::Matchmaking;
use super::neighbours::{Neighbours, RemoteState};
use super::rooms::Rooms;
use crate::limits::{Address, Limits, PerAddress};
use crate::room::{Context, Departure, Event, Events, MatchEnding, Room};
use crate::sessions::{
    AccountSessions, Client, ConnectionId, MessageSink, Person, Session, SessionId, SessionPlace,
    Sessions,
};

/// A longer gap between ticks is the server's own stall, and is skipped instead of caught up.
const LONGEST_CATCH_UP: u64 = TICKS_PER_SECOND as u64 / 2;

pub struct Places {
    pub context: Context,
    pub sessions: Sessions,
    pub rooms: Rooms,
    pub matchmaking: Matchmaking,
    pub neighbours: Neighbours,
    pub effects: Effects,
    pub(super) best_games: super::social::BestGames,
    /// For their tournaments to take.
    pub(super) match_endings: Vec<MatchEnding>,
}

impl Places {
    pub fn new(limits: &Limits, seed: [u8; 32]) -> Places {
        Places {
            context: Context {
                now: Duration::ZERO,
                date: 0,
                random: ChaCha12Rng::from_seed(seed),
                results: Arc::new(
                    PerAddress::new(limits.results_per_minute, Duration::from_mins(1)).into(),
                ),
                chat_log: Default::default(),
                longest_round: limits.round_minutes.saturating_mul(60 * TICKS_PER_SECOND),
                countdown: Duration::from_secs(limits.countdown_seconds.into()),
                closing: false,
                keeps_rooms: false,
                events: Events::default(),
            },
            best_games: Default::default(),
            sessions: Sessions::default(),
            rooms: Rooms::new(limits.clone()),
            matchmaking: Matchmaking::new(limits),
            neighbours: Neighbours::default(),
            effects: Effects::default(),
            match_endings: Vec::new(),
        }
    }

    /// Every change to the rooms goes through here, so that what they report is acted on at once.
    pub fn with_rooms<T>(&mut self, call: impl FnOnce(&mut Rooms, &mut Context) -> T) -> T {
        let result = call(&mut self.rooms, &mut self.context);
        self.take_events();
        result
    }

    fn take_events(&mut self) {
        let Places { context, sessions, rooms, effects, match_endings, .. } = self;
        for event in context.events.0.drain(..) {
            match event {
                Event::Send(to, outgoing) => effects.push(to, outgoing),
                Event::Think(request) => effects.0.push_back(Effect::Think(request)),
                Event::RoundOver(round) => effects.0.push_back(Effect::Save(round)),
                Event::SeriesOver(series) => effects.0.push_back(Effect::SaveSeries(series)),
                Event::MatchEnded(ending) => match_endings.push(*ending),
                Event::Left(person) => sessions.take_back(&person),
                Event::BotSeated => rooms.bots += 1,
                Event::BotLeft => rooms.bots -= 1,
            }
        }
        effects.0.extend(rooms.to_store.drain(..));
        for code in rooms.failed.drain(..) {
            clear_failed_room(code, sessions, effects);
        }
    }

    pub fn in_room<T>(
        &mut self,
        code: RoomCode,
        call: impl FnOnce(&mut Room, &mut Context) -> T,
    ) -> Option<T> {
        self.with_rooms(|rooms, context| rooms.visit(context, code, call))
    }

    pub fn in_room_of<T>(
        &mut self,
        session: SessionId,
        call: impl FnOnce(&mut Room, &mut Context) -> T,
    ) -> Option<T> {
        self.in_room(self.sessions.room(session)?, call)
    }

    pub fn each_room(&mut self, call: impl FnMut(&mut Room, &mut Context)) {
        self.with_rooms(|rooms, context| rooms.visit_all(context, call));
    }

    /// Before the ticks up to `due` are run.
    pub fn skip_stall(&mut self, due: u64) {
        if due > self.rooms.last_tick + LONGEST_CATCH_UP {
            let skipped = due - self.rooms.last_tick - 1;
            tracing::warn!(ticks = skipped, "the server stood still; rounds in play skip the gap");
            self.each_room(|room, _| room.skip(skipped));
            self.rooms.last_tick += skipped;
        }
    }

    pub fn room_of(&self, session: SessionId) -> Option<&Room> {
        self.rooms.get(self.sessions.room(session)?)
    }

    pub fn room_access(
        &self,
        code: RoomCode,
        player: PlayerId,
        remote: &RemoteState,
    ) -> RoomAccess {
        let here = self.rooms.get(code).map(|room| room.access(player));
        here.or(remote.access).unwrap_or(RoomAccess::Closed)
    }

    /// The one of an account's sessions that holds a seat or waits for quick play.
    pub fn playing_session(&self, player: PlayerId) -> Option<SessionId> {
        let is_playing = |session: &&Session| {
            self.room_of(session.id).is_some_and(|room| room.holds_seat(session.id))
                || session.connection.is_some_and(|connection| self.matchmaking.has(connection))
        };
        self.sessions.of(player).iter().find(is_playing).map(|session| session.id)
    }

    pub fn account_sessions(&self, player: PlayerId) -> AccountSessions {
        let playing = self.playing_session(player);
        let places = self.sessions.of(player).iter().map(|session| SessionPlace {
            number: session.id.number,
            room: session.room,
            is_connected: session.connection.is_some(),
            is_playing: Some(session.id) == playing,
            is_needed: self.room_of(session.id).is_some_and(|room| room.cannot_spare(session.id)),
        });
        AccountSessions { places: places.collect(), is_sitting_down: false }
    }

    /// As they are in any room of theirs.
    pub fn member(&self, player: PlayerId) -> Option<Person> {
        let mut sessions = self.sessions.of(player).iter();
        sessions.find_map(|session| self.room_of(session.id)?.person(session.id)).cloned()
    }

    pub fn leave_room(&mut self, session: SessionId, departure: Departure) {
        self.in_room_of(session, |room, context| room.leave(context, session, departure));
    }

    /// Its room or the queue, and tells it so.
    pub fn leave(&mut self, session: SessionId, departure: Departure) {
        self.leave_room(session, departure);
        if let Some(connection) = self.sessions.connection(session) {
            self.matchmaking.remove(connection);
            self.effects.send(connection, &ToClient::Left);
        }
    }

    /// Its room is not told.
    pub fn forget(&mut self, connection: ConnectionId) -> Option<Client> {
        self.matchmaking.remove(connection);
        self.sessions.disconnect(connection)
    }

    /// A place in a room is kept for a while.
    pub fn disconnect(&mut self, connection: ConnectionId) {
        if let Some(client) = self.forget(connection).filter(|client| !client.is_follower) {
            let session = client.person.session();
            self.in_room_of(session, |room, context| room.drop_out(context, session));
        }
    }

    /// Takes a session off the server altogether, and returns where it was connected from.
    pub fn expel(&mut self, session: SessionId, refusal: Refusal) -> Option<Address> {
        self.leave_room(session, Departure::ByServer);
        let connection = self.sessions.connection(session)?;
        self.effects.hang_up(connection, refusal.fatal());
        self.forget(connection)?.person.address
    }

    /// `None` if the player is not on the server; else their address, unless it is exempt.
    pub fn expel_account(
        &mut self,
        player: PlayerId,
        refusal: &Refusal,
    ) -> Option<Option<Address>> {
        let sessions = self.sessions.of(player).to_vec();
        sessions.iter().map(|session| self.expel(session.id, refusal.clone())).reduce(Option::or)
    }

    /// On every node.
    pub fn accounts_online(&self) -> usize {
        let elsewhere = self.neighbours.others().map(|it| it.connected as usize);
        self.sessions.accounts_online() + elsewhere.sum::<usize>()
    }

    pub fn tell_everyone(&mut self, message: &ToClient) {
        self.effects.broadcast(self.sessions.people().map(|(connection, _)| connection), message);
    }
}

fn clear_failed_room(code: RoomCode, sessions: &mut Sessions, effects: &mut Effects) {
    tracing::error!(room = %code, "a fault in the server ended this room");
    let message = phrase!("fault-in-server-ended-room");
    let inside = sessions.accounts().flatten().filter(|session| session.room == Some(code));
    for session in inside.copied().collect::<Vec<_>>() {
        sessions.set_room(session.id, None);
        if let Some(to) = session.connection {
            effects.refuse(to, Refusal::new(ErrorCode::ServerError, message.clone()));
            effects.send(to, &ToClient::Left);
        }
    }
}
