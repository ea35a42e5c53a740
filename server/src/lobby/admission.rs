//! Connections coming and going.

use std::time::Duration;

use downstack_protocol::{
    ErrorCode, Feature, Hello, PROTOCOL, PlayerId, Refusal, ToClient, Welcome,
};
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::effect::{ConnectionId, Outgoing};
use super::sessions::Session;
use super::{Client, Lobby};
use crate::limits::{Address, spoken};
use crate::room::{Departure, Person, Rating, SessionId};

const WINDOWS_PER_ACCOUNT: usize = 16;

/// Who a token turned out to be.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Account {
    pub(crate) id: PlayerId,
    pub(crate) token: String,
    /// `None` for a guest, who is not stored.
    pub(crate) rating: Option<Rating>,
    /// Named by the operator, when they connected.
    pub(crate) is_moderator: bool,
    /// The server runs inside their game.
    pub(crate) is_host: bool,
    /// A rated series ended while they were offline.
    #[serde(skip)]
    pub(crate) has_missed_series: bool,
    /// It was made just now, for a token that the server did not know.
    #[serde(default)]
    pub(crate) was_unknown: bool,
}

impl Account {
    pub fn guest(id: PlayerId, token: impl Into<String>) -> Account {
        Account {
            id,
            token: token.into(),
            rating: None,
            is_moderator: false,
            is_host: false,
            has_missed_series: false,
            was_unknown: false,
        }
    }

    pub fn rated(id: PlayerId, token: impl Into<String>, rating: i32) -> Account {
        let rating = Some(Rating { value: rating, is_provisional: false });
        Account { rating, ..Account::guest(id, token) }
    }

    pub fn moderating(self, is_moderator: bool) -> Account {
        Account { is_moderator, ..self }
    }
}

/// A checked `hello` with its account.
#[derive(Clone, Debug)]
pub struct Arrival {
    account: Account,
    hello: Hello,
    address: Option<Address>,
    /// A late hub tells the lobby a time from before the overdue tick, which may be from before
    /// the hello was sent. The client sets its clock by the welcome, so that needs the true one.
    pub(crate) came_at: Duration,
    /// For the welcome, since the lobby reads no clock.
    pub(crate) date: Option<i64>,
}

impl Arrival {
    /// No address means exempt from the limits per address.
    pub fn new(account: Account, hello: Hello, address: Option<Address>) -> Arrival {
        Arrival { account, hello, address, came_at: Duration::ZERO, date: None }
    }
}

impl Lobby {
    pub fn connect(&mut self, now: Duration, connection: ConnectionId, arrival: Arrival) {
        self.advance(now);
        let Arrival { account, mut hello, address, came_at, date } = arrival;
        // It has no account to mute or ban, so it gets no words of its own.
        if hello.projector {
            hello.name = "Projector".into();
        }
        let id = account.id;
        if self.has_stopped {
            return self.hang_up(connection, self.farewell());
        }
        let mut session = self.choose_session(id, &hello);
        if let Err(refusal) = self.make_way_for(session) {
            return self.hang_up(connection, refusal);
        }
        let takes_over = hello.window.is_none() && self.playing_session(id) == Some(session);
        if takes_over
            && [Feature::Windows, Feature::Presence].iter().all(|&it| hello.features.has(it))
        {
            session = self.renumber_session(session);
        }
        let (replaced, mut epoch) = (self.sessions.connection(session), 0);
        self.sessions.set_connection(session, Some(connection));
        if let Some(old) = replaced {
            epoch = self.clients.remove(&old).map_or(0, |client| client.person.epoch);
            self.queue.remove(old);
            self.hang_up(
                old,
                Refusal::new(ErrorCode::Replaced, "You connected from another window or device.")
                    .fatal(),
            );
        }

        let mut welcome = Welcome::default();
        (welcome.protocol, welcome.player, welcome.token) = (PROTOCOL, id, account.token);
        (welcome.clock_us, welcome.room) =
            (now.max(came_at).as_micros() as u64, self.sessions.room(session));
        let can_pause = self.is_embedded && address.is_none();
        (welcome.guest, welcome.can_pause) = (account.rating.is_none(), can_pause);
        welcome.public_url.clone_from(&self.public_url);
        welcome.date = date;
        welcome.unknown_token = account.was_unknown;
        welcome.web_client = self.has_web_client;
        welcome.name.clone_from(&hello.name);
        welcome.features = hello.features;
        welcome.moderator = account.is_moderator || account.is_host;
        welcome.window = hello.features.has(Feature::Windows).then_some(session.number);
        self.context.effects.send(connection, &ToClient::Welcome(welcome));

        self.rename_sessions(id, &hello.name);
        let person = Person {
            id,
            window_number: session.number,
            name: hello.name,
            address,
            rating: account.rating.filter(|_| !hello.bot),
            is_moderator: account.is_moderator || account.is_host,
            bot: hello.bot,
            stamped: hello.stamped,
            can_pause,
            handling: hello.handling.unwrap_or_default(),
            features: hello.features,
            epoch,
        };
        self.in_room_of(session, |room, context| room.resume(context, &person, connection));
        let client = Client {
            person,
            last_active: now,
            room_requests: Default::default(),
            chat: Default::default(),
            watching: None,
            is_projector: hello.projector,
            is_follower: false,
        };
        self.clients.insert(connection, client);
        if self.share.is_none() {
            self.follow_own_tournaments(connection);
        }
        if let Some(closing) = self.closing().filter(|_| hello.features.has(Feature::Presence)) {
            self.context.effects.send(connection, &closing);
        }
    }

    /// A series or a tournament knows a guest only by their number, and so do the last checkpoints
    /// of a stopped lobby.
    pub(crate) fn can_promote(&self, guest: PlayerId) -> bool {
        let mut rooms =
            self.sessions.of(guest).iter().filter_map(|session| self.room_of(session.id));
        !self.has_stopped
            && !self.tournaments.await_player(guest)
            && !self.is_in_tournament(guest)
            && !rooms.any(|room| room.is_in_series(guest))
    }

    /// A guest has been given an account, which takes over their places. Each of their connections
    /// is closed, and comes back as the account.
    pub(crate) fn promote(&mut self, guest: PlayerId, player: PlayerId) {
        self.rooms.values_mut().for_each(|listed| listed.room.renumber_sanctions(guest, player));
        for session in self.sessions.of(guest).to_vec() {
            if let Some(connection) = session.connection {
                self.context.effects.push(connection, Outgoing::Close);
                self.disconnect(self.context.now, connection);
            }
            self.in_room_of(session.id, |room, context| room.renumber(context, session.id, player));
            self.sessions
                .set_room(SessionId { player, ..session.id }, self.sessions.room(session.id));
            self.sessions.set_room(session.id, None);
        }
    }

    pub(crate) fn has_player(&self, player: PlayerId) -> bool {
        !self.sessions.of(player).is_empty()
    }

    /// In a room or a tournament.
    pub(crate) fn has_place_for(&self, player: PlayerId) -> bool {
        self.has_player(player)
            || self.tournaments.await_player(player)
            || self.is_in_tournament(player)
    }

    /// The window that a hello goes on as, or opens.
    fn choose_session(&mut self, player: PlayerId, hello: &Hello) -> SessionId {
        let (first, playing) = (SessionId { player, number: 0 }, self.playing_session(player));
        let is_in_use = playing.is_some() || self.sessions.connection(first).is_some();
        let knows_windows = hello.features.has(Feature::Windows);
        match hello.window.filter(|_| knows_windows) {
            Some(number) => SessionId { player, number },
            None if !hello.watch => playing.unwrap_or(first),
            None if !knows_windows && !is_in_use => first,
            None => self.new_session(player),
        }
    }

    /// At random, so that a number from before a restart is not given out again.
    fn new_session(&mut self, player: PlayerId) -> SessionId {
        SessionId { player, number: self.context.random.random_range(1..=u32::MAX) }
    }

    /// The window that had the seat may be asleep, and must not take it back by waking up.
    fn renumber_session(&mut self, old: SessionId) -> SessionId {
        let new = self.new_session(old.player);
        self.in_room_of(old, |room, _| room.renumber_session(old, new.number));
        self.sessions.set_room(new, self.sessions.room(old));
        self.sessions.set_connection(new, self.sessions.connection(old));
        self.sessions.set_room(old, None);
        self.sessions.set_connection(old, None);
        new
    }

    /// The one of an account's windows that holds a seat or waits for quick play.
    pub(super) fn playing_session(&self, player: PlayerId) -> Option<SessionId> {
        let is_playing = |session: &&Session| {
            self.room_of(session.id).is_some_and(|room| room.holds_seat(session.id))
                || session.connection.is_some_and(|connection| self.queue.has(connection))
        };
        self.sessions.of(player).iter().find(is_playing).map(|session| session.id)
    }

    /// A page that is reloaded leaves a spectator's place behind each time, so those go first.
    fn make_way_for(&mut self, new: SessionId) -> Result<(), Refusal> {
        let sessions = self.sessions.of(new.player);
        if sessions.len() < WINDOWS_PER_ACCOUNT || self.sessions.get(new).is_some() {
            return Ok(());
        }
        let playing = self.playing_session(new.player);
        let is_spare =
            |session: &&Session| session.connection.is_none() && Some(session.id) != playing;
        let Some(spare) = sessions.iter().find(is_spare).map(|session| session.id) else {
            let message =
                format!("Your account has {WINDOWS_PER_ACCOUNT} windows open. Close one.");
            return Err(Refusal::new(ErrorCode::ServerFull, message).fatal());
        };
        self.in_room_of(spare, |room, context| room.leave(context, spare, Departure::TimedOut));
        Ok(())
    }

    /// The connection has gone. A place in a room is kept for a while.
    pub fn disconnect(&mut self, now: Duration, connection: ConnectionId) {
        self.advance(now);
        let Some(client) = self.clients.remove(&connection) else { return };
        let session = client.person.session();
        if client.is_follower {
            return self.forget_follower(session.player, connection);
        }
        self.sessions.set_connection(session, None);
        self.queue.remove(connection);
        self.in_room_of(session, |room, context| room.drop_out(context, session));
    }

    /// For an account with a new key. Its places are kept as after any drop, so that this cannot be
    /// used to get out of a series.
    pub fn sign_out(&mut self, player: PlayerId) {
        let message = "This account has a new key. To play on here, open its new sign-in link.";
        for session in self.sessions.of(player).to_vec() {
            if let Some(connection) = session.connection {
                self.hang_up(connection, Refusal::new(ErrorCode::NotAllowed, message).fatal());
                self.disconnect(self.context.now, connection);
            }
        }
    }

    /// Takes a window off the server altogether, and returns where it was connected from.
    pub(super) fn expel(&mut self, session: SessionId, refusal: Refusal) -> Option<Address> {
        self.in_room_of(session, |room, context| room.leave(context, session, Departure::ByServer));
        let connection = self.sessions.connection(session)?;
        self.sessions.set_connection(session, None);
        self.queue.remove(connection);
        self.hang_up(connection, refusal.fatal());
        self.clients.remove(&connection)?.person.address
    }

    pub(super) fn hang_up(&mut self, connection: ConnectionId, refusal: Refusal) {
        self.context.effects.refuse(connection, refusal);
        self.context.effects.push(connection, Outgoing::Close);
    }

    /// Every client that is a window.
    pub(super) fn people(&self) -> impl Iterator<Item = (&ConnectionId, &Client)> {
        self.clients.iter().filter(|(_, client)| !client.is_follower)
    }

    pub(super) fn idle_before(&self) -> Option<Duration> {
        self.context.now.checked_sub(Duration::from_mins(self.limits.idle_minutes.into()))
    }

    /// Watching rounds counts as activity, so a stream can run all evening.
    pub(super) fn dismiss_idle(&mut self) {
        let (minutes, Some(cutoff)) = (self.limits.idle_minutes, self.idle_before()) else {
            return;
        };
        let last_round = |session| Some(self.room_of(session)?.last_round_at());
        let is_idle = |(connection, client): &(&ConnectionId, &Client)| {
            client.last_active < cutoff
                && last_round(client.person.session()) < Some(cutoff)
                && !self.tournaments.keep_awake(**connection, cutoff)
                && !self.is_kept_awake_elsewhere(client.person.id)
        };
        let idle: Vec<SessionId> =
            self.people().filter(is_idle).map(|(_, it)| it.person.session()).collect();
        for session in idle {
            let time = spoken(minutes, "minute");
            let message =
                format!("Nothing happened for {time}, so the server closed the connection.");
            self.expel(session, Refusal::new(ErrorCode::Idle, message));
        }
    }
}
