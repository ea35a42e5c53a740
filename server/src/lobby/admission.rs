//! Connections coming and going.

use std::time::Duration;

use downstack_protocol::{
    About, ErrorCode, Feature, Hello, PROTOCOL, PlayerId, Refusal, ToClient, Welcome, phrase,
};
use rand::RngExt;

use super::Lobby;
use super::places::Places;
use crate::limits::{Address, TokenBucket};
use crate::room::{Departure, Room};
use crate::sessions::{Account, Client, ConnectionId, MessageSink, Person, Session, SessionId};

const SESSIONS_PER_ACCOUNT: usize = 16;

/// A checked `hello` with its account.
#[derive(Clone, Debug)]
pub struct Arrival {
    pub(crate) account: Account,
    pub(crate) hello: Hello,
    pub(crate) address: Option<Address>,
    /// A late hub tells the lobby a time from before the overdue tick, which may be from before
    /// the hello was sent. The client sets its clock by the welcome, so that needs the true one.
    pub(crate) came_at: Duration,
}

impl Arrival {
    /// No address means exempt from the limits per address.
    pub fn new(account: Account, hello: Hello, address: Option<Address>) -> Arrival {
        Arrival { account, hello, address, came_at: Duration::ZERO }
    }
}

/// What a welcome says of the server.
#[derive(Default)]
pub struct ServerInfo {
    /// It runs inside someone's game.
    pub is_embedded: bool,
    pub public_url: Option<String>,
    pub has_web_client: bool,
    pub about: About,
}

impl Lobby {
    pub fn connect(&mut self, now: Duration, connection: ConnectionId, arrival: Arrival) {
        self.advance(now);
        let Arrival { account, hello, address, came_at } = arrival;
        let opened = self
            .require_running()
            .and_then(|()| open_session(&mut self.places, account.id, &hello));
        let (session, epoch) = match opened {
            Ok(opened) => opened,
            Err(refusal) => return self.places.effects.hang_up(connection, refusal),
        };
        let person = Person {
            id: account.id,
            window_number: session.number,
            // It has no account to mute or ban, so it gets no words of its own.
            name: if hello.projector { "Projector".into() } else { hello.name },
            address,
            rating: account.rating.filter(|_| !hello.bot),
            is_moderator: account.is_moderator || account.is_host,
            bot: hello.bot,
            stamped: hello.stamped,
            can_pause: self.info.is_embedded && address.is_none(),
            handling: hello.handling.unwrap_or_default(),
            features: hello.features,
            epoch,
            privacy: account.privacy,
        };
        let welcome = Welcome {
            protocol: PROTOCOL,
            player: person.id,
            token: account.token,
            name: person.name.clone(),
            clock_us: now.max(came_at).as_micros() as u64,
            date: Some(self.places.context.date).filter(|&date| date != 0),
            room: self.places.sessions.room(session),
            guest: account.rating.is_none(),
            unknown_token: account.was_unknown,
            can_pause: person.can_pause,
            public_url: self.info.public_url.clone(),
            server_name: self.info.about.name.clone(),
            web_client: self.info.has_web_client,
            features: hello.features,
            window: hello.features.has(Feature::Windows).then_some(session.number),
            moderator: person.is_moderator,
        };
        self.places.effects.send(connection, &ToClient::Welcome(welcome));
        let client = Client {
            person: person.clone(),
            last_active: now,
            room_requests: TokenBucket::default(),
            chat: TokenBucket::default(),
            watching: None,
            is_projector: hello.projector,
            is_follower: false,
        };
        self.places.sessions.connect(connection, client);
        self.rename_sessions(person.id, &person.name);
        self.places.in_room_of(session, |room, context| room.resume(context, &person, connection));
        if self.places.neighbours.own.is_none() {
            self.tournaments.follow_own(&mut self.places, connection);
        }
        if let Some(closing) = self.closing().filter(|_| hello.features.has(Feature::Presence)) {
            self.places.effects.send(connection, &closing);
        }
    }

    /// The connection has gone. A place in a room is kept for a while.
    pub fn disconnect(&mut self, now: Duration, connection: ConnectionId) {
        self.advance(now);
        self.places.disconnect(connection);
    }

    pub(super) fn idle_before(&self) -> Option<Duration> {
        self.places.context.now.checked_sub(Duration::from_mins(self.idle_minutes.into()))
    }

    /// Watching rounds counts as activity, so a stream can run all evening.
    pub(super) fn dismiss_idle(&mut self) {
        let Some(cutoff) = self.idle_before() else { return };
        let places = &mut self.places;
        let is_idle = |&(connection, client): &(ConnectionId, &Client)| {
            client.last_active < cutoff
                && places.room_of(client.person.session()).map(Room::last_round_at) < Some(cutoff)
                && !self.tournaments.keep_awake(connection, cutoff)
                && !places.neighbours.keeps_awake(client.person.id)
        };
        let idle = places.sessions.people().filter(is_idle).map(|(_, it)| it.person.session());
        for session in idle.collect::<Vec<_>>() {
            let time = phrase!("minute-count", count = self.idle_minutes);
            let message = phrase!("nothing-happened-for-time", time = time);
            places.expel(session, Refusal::new(ErrorCode::Idle, message));
        }
    }
}

/// The session that a hello goes on as or opens, with no connection, and the epoch that it had reached.
fn open_session(
    places: &mut Places,
    player: PlayerId,
    hello: &Hello,
) -> Result<(SessionId, u64), Refusal> {
    let (first, playing) = (SessionId { player, number: 0 }, places.playing_session(player));
    let is_in_use = playing.is_some() || places.sessions.connection(first).is_some();
    let knows_windows = hello.features.has(Feature::Windows);
    let mut session = match hello.window.filter(|_| knows_windows) {
        Some(number) => SessionId { player, number },
        None if !hello.watch => playing.unwrap_or(first),
        None if !knows_windows && !is_in_use => first,
        None => new_session(places, player),
    };
    make_way_for(places, session)?;
    let mut epoch = 0;
    if let Some(old) = places.sessions.connection(session) {
        epoch = places.forget(old).map_or(0, |client| client.person.epoch);
        places.effects.hang_up(old, replaced());
    }
    // The session that had the seat may be asleep, and must not take it back by waking up.
    let takes_over = hello.window.is_none() && playing == Some(session);
    if takes_over && knows_windows && hello.features.has(Feature::Presence) {
        let old = std::mem::replace(&mut session, new_session(places, player));
        places.in_room_of(old, |room, _| room.renumber_session(old, session.number));
        places.sessions.renumber(old, session);
    }
    Ok((session, epoch))
}

/// At random, so that a number from before a restart is not given out again.
fn new_session(places: &mut Places, player: PlayerId) -> SessionId {
    SessionId { player, number: places.context.random.random_range(1..=u32::MAX) }
}

/// A page that is reloaded leaves a spectator's place behind each time, so those go first.
fn make_way_for(places: &mut Places, new: SessionId) -> Result<(), Refusal> {
    let sessions = places.sessions.of(new.player);
    if sessions.len() < SESSIONS_PER_ACCOUNT || places.sessions.get(new).is_some() {
        return Ok(());
    }
    let playing = places.playing_session(new.player);
    let is_spare = |it: &&Session| it.connection.is_none() && Some(it.id) != playing;
    let Some(spare) = sessions.iter().find(is_spare).map(|session| session.id) else {
        let message = phrase!("your-account-has-sessions-per", most = SESSIONS_PER_ACCOUNT);
        return Err(Refusal::new(ErrorCode::ServerFull, message).fatal());
    };
    places.leave_room(spare, Departure::TimedOut);
    Ok(())
}

pub(super) fn replaced() -> Refusal {
    Refusal::new(ErrorCode::Replaced, phrase!("you-connected-from-another-window")).fatal()
}
