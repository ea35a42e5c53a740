//! What a room is given for one call, and what it gives back.

mod bots;
mod chat_log;

use std::sync::{Arc, Mutex};
use std::time::Duration;

pub(crate) use bots::Asker;
pub use bots::{BotPlan, BotRequest};
pub use chat_log::{Channel, ChatLog};
use downstack_engine::Tick;
use rand::SeedableRng;
use rand_chacha::ChaCha12Rng;

use super::series::{Finished, FinishedSeries, MatchEnding};
use crate::limits::PerAddress;
use crate::sessions::{ConnectionId, MessageSink, Outgoing, Person};

pub struct Context {
    pub now: Duration,
    /// Seconds since 1970, or 0 until the lobby is told.
    pub date: i64,
    pub random: ChaCha12Rng,
    /// How many more results each address may store.
    pub results: Arc<Mutex<PerAddress>>,
    pub chat_log: ChatLog,
    pub longest_round: Tick,
    pub countdown: Duration,
    /// The server is shutting down: no new rounds.
    pub closing: bool,
    /// Rooms are checkpointed, to come back at the next start.
    pub keeps_rooms: bool,
    /// For the caller to take afterwards. One list serves all rooms, so it is always in the cache.
    pub events: Events,
}

impl Context {
    /// For rooms that may run their tick on another thread. Nobody chats in a tick.
    pub fn for_ticks(&mut self) -> Context {
        Context {
            random: ChaCha12Rng::from_rng(&mut self.random),
            results: self.results.clone(),
            chat_log: ChatLog::default(),
            events: Events::default(),
            ..*self
        }
    }
}

pub enum Event {
    Send(ConnectionId, Outgoing),
    Think(Box<BotRequest>),
    RoundOver(Box<Finished>),
    /// It comes after each of its rounds.
    SeriesOver(Box<FinishedSeries>),
    MatchEnded(Box<MatchEnding>),
    Left(Box<Person>),
    BotSeated,
    BotLeft,
}

#[derive(Default)]
pub struct Events(pub Vec<Event>);

impl MessageSink for Events {
    fn push(&mut self, to: ConnectionId, outgoing: Outgoing) {
        self.0.push(Event::Send(to, outgoing));
    }
}
