//! One room: its members, its series, and the round being played. A plain state machine, with the
//! time as an argument and everything it wants done left in a [`Context`].
//!
//! - `membership`, `hosting`, `chat` and `playing` answer members' messages.
//! - `series` starts rounds, `live_round` runs one through each seat's `driver`, and `ending`
//!   scores it. `positions` starts one from given boards.
//! - `broadcast` turns a round's `feed` into each `viewer`'s snapshots, live or after the
//!   `spectator_delay`.
//! - `idle_ticks` lets the lobby skip a room's empty ticks, and `memory` lets it bound what a room keeps.

mod broadcast;
mod chat;
mod driver;
mod ending;
mod feed;
mod hosting;
mod idle_ticks;
mod live_round;
mod member;
mod membership;
mod memory;
mod playing;
mod positions;
mod series;
mod spectator_delay;
mod stamped;
mod viewer;

use std::time::Duration;

use bytes::Bytes;
use downstack_engine::Tick;
use downstack_engine::replay::Recorder;
use downstack_protocol::{ErrorCode, PlayerId, Refusal, RoomCode, RoomSettings, ToServer};
use feed::RoundFeed;
use live_round::LiveRound;
use member::{Member, Presence};
use rand_chacha::ChaCha12Rng;
use spectator_delay::SpectatorDelay;

pub use member::Person;
pub use membership::Role;

use crate::allowance::PerAddress;
use crate::effect::Effects;

/// What a room is lent for one call.
pub struct Context {
    pub now: Duration,
    pub effects: Effects,
    pub random: ChaCha12Rng,
    /// Those who have left a room, for the lobby to take back.
    pub departed: Vec<Person>,
    /// How many more bots the server has room for.
    pub bots_left: u32,
    /// How many more results each address may store.
    pub results: PerAddress,
    pub longest_round: Tick,
    /// The server is shutting down: no new rounds.
    pub closing: bool,
}

/// Where the room is between and during rounds.
#[derive(Debug)]
enum Stage {
    Waiting,
    /// Between the rounds of a series.
    Interval {
        until: Duration,
    },
    Round(Box<LiveRound>),
}

#[derive(Debug)]
pub struct Room {
    code: RoomCode,
    settings: RoomSettings,
    password: String,
    /// Quick play rooms have none, so that neither player has power over the other.
    host: Option<PlayerId>,
    /// In order of arrival.
    members: Vec<Member>,
    kicked: Vec<PlayerId>,
    silenced: Vec<PlayerId>,
    bots_added: u64,
    stage: Stage,
    rounds_started: u64,
    last_round_at: Duration,
    feed: Option<RoundFeed>,
    delay: Option<SpectatorDelay>,
    /// Or why there is none.
    last_replay: Result<Bytes, &'static str>,
    /// The encoded `room` message, until something in it changes.
    description: Option<Bytes>,
}

impl Room {
    pub fn new(code: RoomCode, host: Option<PlayerId>) -> Room {
        Room {
            code,
            settings: RoomSettings::default(),
            password: String::new(),
            host,
            members: Vec::new(),
            kicked: Vec::new(),
            silenced: Vec::new(),
            bots_added: 0,
            stage: Stage::Waiting,
            rounds_started: 0,
            last_round_at: Duration::ZERO,
            feed: None,
            delay: None,
            last_replay: Err("No round has finished in this room yet."),
            description: None,
        }
    }

    pub fn handle(
        &mut self,
        context: &mut Context,
        sender: PlayerId,
        message: ToServer,
    ) -> Result<(), Refusal> {
        let index = self.index_of(sender)?;
        match message {
            ToServer::Inputs(inputs) => return self.report(index, inputs),
            ToServer::Tap { keys } => return self.tap(index, &keys),
            ToServer::Key { key, down } => return self.key(context, index, key, down),
            ToServer::Target { mode, player } => return self.target(index, mode, player),
            ToServer::GiveUp => return self.give_up(index),
            ToServer::Pause { paused } => return self.pause(index, paused),
            ToServer::View { front, own_board } => {
                return self.choose_view(index, front, own_board);
            }
            ToServer::Chat { text } => return self.chat(context, index, &text),
            ToServer::Mute { player, muted, everyone } => {
                return self.mute(index, player, muted, everyone);
            }
            ToServer::LastReplay => return self.send_last_replay(context, index),

            ToServer::Ready { ready, handling } => self.ready(context, index, ready, handling)?,
            ToServer::Restart => self.restart(context, index)?,
            ToServer::StartFrom { position } => self.practise_from(context, index, *position)?,
            ToServer::Configure(options) => {
                self.require_host(sender).and_then(|()| self.configure(&options))?
            }
            ToServer::SetSeat(change) => self.set_seat(sender, &change)?,
            ToServer::AddBot { level, pieces_per_minute } => {
                self.add_bot(context, sender, level, pieces_per_minute)?
            }
            ToServer::Kick { player } => self.kick(context, sender, player)?,
            ToServer::Start => self.force_start(context, sender)?,
            _ => return Err(Refusal::new(ErrorCode::OutOfTurn, "That message is not for a room.")),
        }
        self.settle(context, Some(sender));
        Ok(())
    }

    /// Runs one of the server's ticks. `context.now` is the time that the tick was due.
    pub fn tick(&mut self, context: &mut Context) {
        let now = context.now;
        let has_timed_out =
            |member: &Member| matches!(member.presence, Presence::Away { until } if until <= now);
        while let Some(gone) = self.members.iter().find(|member| has_timed_out(member)) {
            self.leave(context, gone.person.id);
        }
        self.advance_series(context);
        self.broadcast_on_tick(context);
    }

    pub fn is_private(&self) -> bool {
        self.settings.private
    }

    /// Bots do not keep a room open.
    pub fn is_empty(&self) -> bool {
        self.members.iter().all(|member| member.built_in().is_some())
    }

    pub fn bot_count(&self) -> u32 {
        self.members.iter().filter(|member| member.built_in().is_some()).count() as u32
    }

    pub fn recorder(&self) -> Option<&Recorder> {
        self.live().map(|live| &live.recorder)
    }

    /// When a round was last being played here.
    pub fn last_round_at(&self) -> Duration {
        self.last_round_at
    }

    fn live(&self) -> Option<&LiveRound> {
        match &self.stage {
            Stage::Round(live) => Some(live),
            _ => None,
        }
    }

    fn index_of(&self, player: PlayerId) -> Result<usize, Refusal> {
        let index = self.members.iter().position(|member| member.person.id == player);
        index.ok_or_else(|| {
            Refusal::new(ErrorCode::NoSuchPlayer, format!("Player {player} is not in this room."))
        })
    }

    fn seated(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.seating.is_some())
    }

    /// After a change to the room: tells everyone, `asker` at once, and starts a series if one is due.
    fn settle(&mut self, context: &mut Context, asker: Option<PlayerId>) {
        self.announce(context, asker);
        self.start_if_ready(context);
    }
}

fn not_seated() -> Refusal {
    Refusal::new(ErrorCode::NotSeated, "Spectators cannot do that. Take a seat first.")
}
