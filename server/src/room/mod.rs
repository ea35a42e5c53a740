//! One room: its members, its series, and the round being played. A plain state machine, with the
//! time as an argument and everything it wants done left in a [`Context`].
//!
//! Its parts own their state:
//! - `roster`: who is here, their seats and the host.
//! - `series`: the sides, the score and what ends it. `rating` says whether it is rated.
//! - `live_round`: the round in play, with a `driver` for each seat and a `track` of its piece.
//! - `broadcast`: the round's `feed`, the `series_endings`, the `spectator_delay`, and what each
//!   `viewer` has been sent.
//!
//! The room itself joins them:
//! - `membership`, `hosting`, `moderation`, `names`, `chat` and `playing` answer members' messages.
//! - `quiet_host` passes the role on from a host who keeps everyone waiting, and `absent_host` keeps
//!   the room for one who waits alone.
//! - `starting` and `ending` move from round to round, and `positions` starts from given boards.
//!   A practice seat's `edits` change its board in play.
//! - `tournament_match` is what differs in a tournament's match, and `suspension` carries its series over a
//!   pause or an interruption.
//! - `save_statuses` tells players whether their result was saved.
//! - `checkpoint` and `restoring` carry a room over a restart, and `hold` then waits for its players.
//! - `idle_ticks` lets the lobby skip a room's empty ticks, and `memory` bounds what a room keeps.

mod absent_host;
mod broadcast;
mod chat;
mod checkpoint;
mod ending;
mod hosting;
mod idle_ticks;
mod members;
mod membership;
mod memory;
mod moderation;
mod names;
mod playing;
mod positions;
mod quiet_host;
mod rating;
mod restoring;
mod resume_wait;
mod round;
mod save_status;
mod series;
mod starting;
mod suspension;
mod tournament_match;

use std::time::Duration;

pub use broadcast::{Arrived, Frame, SavedBroadcast, SavedDelay, SavedEnding, SavedResult};
use broadcast::{Broadcast, RoomState};
use bytes::Bytes;
pub use chat::{checked_chat, spend_on_chat};
use checkpoint::Due;
pub use checkpoint::{BadCheckpoint, Checkpoint, SavedMember, SavedRoom};
use downstack_engine::replay::{Recorder, Replay};
use downstack_engine::{TICKS_PER_SECOND, Tick};
use downstack_protocol::{
    ErrorCode, PlayerId, Refusal, RoomCode, RoomInfo, RoomListing, RoomSettings, SeriesInfo,
    ToServer, ticks_in,
};
pub use ending::Stop;
pub use members::{FIRST_BOT_ID, Password, Person, Rating, Roster, Seating, SessionId};
pub use membership::Role;
use quiet_host::Silence;
use rand_chacha::ChaCha12Rng;
pub use restoring::LONG_OUTAGE;
use resume_wait::ResumeWait;
pub use round::Exits;
use round::{LiveRound, in_tenths};
use save_status::SaveStatuses;
pub use save_status::{Lookup, SaveStatus};
pub use series::{Departure, Series};
pub use tournament_match::{
    Attendance, MatchEnding, MatchProgress, MatchRef, MatchResult, TournamentMatch,
};

use crate::limits::PerAddress;
use crate::lobby::Effects;

/// One for each seat or member. A duel's are inline, because following a pointer to memory that was
/// last touched several ticks ago costs more than the work that is done there.
pub type Few<T> = smallvec::SmallVec<[T; 2]>;

/// What a room is lent for one call.
pub struct Context {
    pub now: Duration,
    pub effects: Effects,
    pub random: ChaCha12Rng,
    /// Those who have left a room, for the lobby to take back.
    pub departed: Vec<Person>,
    /// Series of tournaments that have ended, for the lobby to pass on.
    pub match_endings: Vec<MatchEnding>,
    /// How many more bots the server has room for.
    /// Below zero if restored rooms have more than a lowered limit allows.
    pub bots_left: i64,
    /// How many more results each address may store.
    pub results: PerAddress,
    pub longest_round: Tick,
    /// The server is shutting down: no new rounds.
    pub closing: bool,
    /// Rooms are checkpointed, to come back at the next start.
    pub keeps_rooms: bool,
    /// Checkpoints carry their rooms' listings.
    pub shares_listings: bool,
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

impl Stage {
    fn live(&self) -> Option<&LiveRound> {
        match self {
            Stage::Round(live) => Some(live),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub enum RoomKind {
    Hosted,
    /// It has no host, so that neither player has power over the other.
    QuickPlay,
    /// It has no host either, and answers to its tournament.
    Match(Box<TournamentMatch>),
}

impl RoomKind {
    fn tournament_match(&self) -> Option<&TournamentMatch> {
        if let RoomKind::Match(tournament_match) = self { Some(tournament_match) } else { None }
    }
}

#[derive(Debug)]
pub struct Room {
    code: RoomCode,
    kind: RoomKind,
    settings: RoomSettings,
    /// By a moderator.
    is_name_fixed: bool,
    password: Option<Password>,
    roster: Roster,
    host_silence: Option<Silence>,
    stage: Stage,
    /// The latest, which is under way unless the stage is waiting.
    series: Option<Series>,
    broadcast: Broadcast,
    rounds_started: u64,
    last_round_at: Duration,
    /// Or why there is none.
    last_replay: Result<Bytes, &'static str>,
    save_statuses: SaveStatuses,
    resume_wait: Option<ResumeWait>,
    /// That of a restored round, which stays in its checkpoints until it goes on.
    held_log: Option<Box<Replay>>,
    checkpoint_due: Due,
    /// The server's tick before which a change can wait for its checkpoint.
    next_checkpoint_on: u64,
}

impl Room {
    pub fn hosted(code: RoomCode, host: PlayerId) -> Room {
        Room::new(code, RoomKind::Hosted, Roster::with_host(Some(host)))
    }

    pub fn quick_play(code: RoomCode, settings: RoomSettings) -> Room {
        Room { settings, ..Room::new(code, RoomKind::QuickPlay, Roster::default()) }
    }

    fn new(code: RoomCode, kind: RoomKind, roster: Roster) -> Room {
        Room {
            code,
            kind,
            settings: RoomSettings::default(),
            is_name_fixed: false,
            password: None,
            roster,
            host_silence: None,
            stage: Stage::Waiting,
            series: None,
            broadcast: Broadcast::default(),
            rounds_started: 0,
            last_round_at: Duration::ZERO,
            last_replay: Err("No round has finished in this room yet."),
            save_statuses: SaveStatuses::default(),
            resume_wait: None,
            held_log: None,
            checkpoint_due: Due::No,
            next_checkpoint_on: 0,
        }
    }

    pub fn handle(
        &mut self,
        context: &mut Context,
        session: SessionId,
        message: ToServer,
    ) -> Result<(), Refusal> {
        let (index, sender) = (self.roster.find_session(session)?, session.player);
        // A client sends `view` by itself.
        if self.is_host(sender) && !matches!(message, ToServer::View { .. }) {
            self.host_silence = None;
        }
        match message {
            ToServer::Inputs(inputs) => return self.report(index, in_tenths(inputs)?),
            ToServer::FineInputs(inputs) => {
                self.require_fine_handling(index)?;
                return self.report(index, inputs);
            }
            ToServer::Edit { epoch, tick, edit } => return self.edit(index, epoch, tick, edit),
            ToServer::Tap { keys } => return self.tap(index, &keys),
            ToServer::Key { key, down } => return self.key(context, index, key, down),
            ToServer::Target { mode, player } => return self.target(index, mode, player),
            ToServer::GiveUp => return self.give_up(index),
            ToServer::Pause { paused } => return self.pause(index, paused),
            ToServer::View { front, own_board } => {
                return self.broadcast.viewer(index).choose(front, own_board);
            }
            ToServer::Chat { text } => return self.chat(context, index, &text),
            ToServer::Mute { player, muted, everyone } => {
                return self.mute(context, index, player, muted, everyone);
            }
            ToServer::LastReplay => return self.send_last_replay(context, index),

            ToServer::Ready { ready, handling } => self.ready(context, index, ready, handling)?,
            ToServer::Restart => self.restart(context, index)?,
            ToServer::StartFrom { position } => self.practise_from(context, index, *position)?,
            ToServer::Configure(options) => {
                self.require_host(sender)?;
                self.configure(context, &options)?
            }
            ToServer::SetSeat(change) => self.set_seat(sender, &change)?,
            ToServer::AddBot { level, pieces_per_minute } => {
                self.add_bot(context, sender, level, pieces_per_minute)?
            }
            ToServer::Kick { player } => self.kick(context, sender, player)?,
            ToServer::Unkick { player } => self.unkick(sender, player)?,
            ToServer::Seat { player, seated } => self.seat(context, sender, player, seated)?,
            ToServer::PassHost { player } => self.pass_host(sender, player)?,
            ToServer::NameRoom { name } => self.set_name(sender, name)?,
            ToServer::Start => self.force_start(context, sender)?,
            _ => return Err(Refusal::new(ErrorCode::OutOfTurn, "That message is not for a room.")),
        }
        self.settle(context, Some(sender));
        Ok(())
    }

    /// Runs one of the server's ticks. `context.now` is the time that the tick was due.
    pub fn tick(&mut self, context: &mut Context) {
        self.update_match(context);
        self.remove_timed_out(context);
        if ticks_in(context.now).is_multiple_of(TICKS_PER_SECOND.into()) {
            self.replace_quiet_host(context);
        }
        self.advance_resume_wait(context);
        self.advance_series(context);
        let (broadcast, state) = self.broadcasting();
        broadcast.tick(state, context);
    }

    pub fn info(&self) -> RoomInfo {
        self.state().info()
    }

    pub fn listing(&self) -> RoomListing {
        self.broadcast.delayed(self.state()).listing()
    }

    /// The people that its listing counts, then whether a round is on.
    pub fn liveliness(&self) -> (usize, bool) {
        (self.roster.seated().count() + self.roster.audience().count(), self.recorder().is_some())
    }

    pub fn is_private(&self) -> bool {
        self.settings.private
    }

    pub fn password(&self) -> Option<&Password> {
        self.password.as_ref()
    }

    pub fn hides_rounds(&self) -> bool {
        self.settings.hides_rounds()
    }

    /// Bots do not keep a room open, but a match that is still to be decided does.
    pub fn is_empty(&self) -> bool {
        self.roster.people().next().is_none() && self.match_ref().is_none()
    }

    pub fn bot_count(&self) -> u32 {
        self.roster.iter().filter(|member| member.built_in().is_some()).count() as u32
    }

    pub fn recorder(&self) -> Option<&Recorder> {
        self.stage.live().map(LiveRound::recorder)
    }

    /// When a round was last being played here.
    pub fn last_round_at(&self) -> Duration {
        self.last_round_at
    }

    pub fn has_finished_series_with(&self, player: PlayerId) -> bool {
        let last = self.series.as_ref().filter(|_| matches!(self.stage, Stage::Waiting));
        last.is_some_and(|series| series.info().side_of(player).is_some())
    }

    fn series_under_way(&self) -> Option<&SeriesInfo> {
        self.series.as_ref().filter(|_| !matches!(self.stage, Stage::Waiting)).map(Series::info)
    }

    /// Under way, or suspended.
    pub fn unfinished_series(&self) -> Option<&Series> {
        self.series.as_ref().filter(|it| it.is_suspended() || self.series_under_way().is_some())
    }

    pub fn is_in_series(&self, player: PlayerId) -> bool {
        self.series_under_way().is_some_and(|series| series.includes(player))
    }

    fn state(&self) -> RoomState<'_> {
        let Room { code, kind, settings, roster, stage, resume_wait, series, .. } = self;
        RoomState::new(*code, kind, settings, roster, stage, resume_wait.is_some(), series.as_ref())
    }

    fn broadcasting(&mut self) -> (&mut Broadcast, RoomState<'_>) {
        let Room { code, kind, settings, roster, stage, resume_wait, series, broadcast, .. } = self;
        (
            broadcast,
            RoomState::new(
                *code,
                kind,
                settings,
                roster,
                stage,
                resume_wait.is_some(),
                series.as_ref(),
            ),
        )
    }

    /// After a change to the room: tells everyone, `asker` at once, and ends or starts a series if
    /// that is due.
    fn settle(&mut self, context: &mut Context, asker: Option<PlayerId>) {
        self.end_series_if_decided(context);
        self.announce(context, asker);
        self.start_if_ready(context);
    }

    fn announce(&mut self, context: &mut Context, asker: Option<PlayerId>) {
        self.note_change();
        let (broadcast, state) = self.broadcasting();
        broadcast.announce(state, context, |member| Some(member.person.id) == asker);
    }

    /// A round began or ended, which everyone seated must hear of at once.
    fn announce_phase(&mut self, context: &mut Context) {
        let (broadcast, state) = self.broadcasting();
        broadcast.announce(state, context, |member| member.seating.is_some());
    }
}

fn not_seated() -> Refusal {
    Refusal::new(ErrorCode::NotSeated, "Spectators cannot do that. Take a seat first.")
}
