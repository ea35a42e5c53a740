//! One room: a plain state machine, which is given the time and gives back [`Event`]s.
//!
//! Each folder is a part that owns its state, and knows nothing of the room around it:
//! - `members`: who is here, their seats and the host.
//! - `series`: the sides, the score and what ends it.
//! - `round`: the round in play, with a driver for each seat.
//! - `broadcast`: what each viewer has been sent, and the spectator delay.
//!
//! The files here join them:
//! - `request` lists what members can ask, and `membership`, `hosting`, `moderation`, `names`,
//!   `chat` and `playing` answer it.
//! - `reserved` keeps seats for a challenge, and `blocks` keeps out those whom the host blocks.
//! - `quiet_host` passes the role on from a host who keeps everyone waiting, and `absent_host` keeps
//!   the room for one who waits alone.
//! - `starting` and `ending` move from round to round, `rating` says whether a series counts, and
//!   `positions` starts from given boards.
//! - `tournament_match` is what differs in a tournament's room, and `suspension` carries its series
//!   over a pause or an interruption.
//! - `save_status` tells players whether their result was saved.
//! - `checkpoint` and `restoring` carry a room over a restart, and `resume_wait` then waits for its
//!   players.
//! - `idle_ticks` lets the lobby skip a room's empty ticks, `prefetch` readies it for the others,
//!   and `memory` bounds what it keeps.

mod absent_host;
mod blocks;
mod broadcast;
mod chat;
mod checkpoint;
mod ending;
mod events;
mod hosting;
mod idle_ticks;
mod members;
mod membership;
mod memory;
mod moderation;
mod names;
mod playing;
mod positions;
mod prefetch;
mod quiet_host;
mod rating;
mod request;
mod reserved;
mod restoring;
mod resume_wait;
mod round;
mod save_status;
mod series;
mod starting;
mod suspension;
mod tournament_match;

use std::time::Duration;

pub use broadcast::Arrived;
use broadcast::{Broadcast, RoomState};
use bytes::Bytes;
pub use chat::{checked_chat, spend_on_chat};
use checkpoint::Due;
pub use checkpoint::{BadCheckpoint, Checkpoint};
use downstack_engine::replay::{Recorder, Replay};
use downstack_engine::{Mode, TICKS_PER_SECOND};
use downstack_protocol::{
    ErrorCode, Phrase, PlayerId, Refusal, RoomCode, RoomInfo, RoomListing, RoomSettings,
    SeriesInfo, phrase, ticks_in,
};
pub use ending::Stop;
pub use events::Channel;
pub use events::{BotPlan, BotRequest, Context, Event, Events};
pub use members::{FIRST_BOT_ID, Few, Member, Password, Roster, Seating};
pub use membership::Role;
pub use prefetch::Layer;
use quiet_host::Silence;
pub use request::RoomRequest;
pub use restoring::LONG_OUTAGE;
use resume_wait::ResumeWait;
pub use round::Exits;
use round::{LiveRound, Stage};
use save_status::SaveStatuses;
pub use save_status::{Lookup, SaveStatus};
pub use series::{
    Attendance, Departure, Finished, FinishedSeries, MatchEnding, MatchProgress, MatchRef,
    MatchResult, RoomKind, Series, TournamentMatch,
};

#[derive(Debug)]
pub struct Room {
    code: RoomCode,
    kind: RoomKind,
    settings: RoomSettings,
    /// By a moderator.
    is_name_fixed: bool,
    password: Option<Password>,
    roster: Roster,
    reserved: reserved::Reserved,
    host_silence: Option<Silence>,
    stage: Stage,
    /// The latest, which is under way unless the stage is waiting.
    series: Option<Series>,
    broadcast: Broadcast,
    rounds_started: u64,
    last_round_at: Duration,
    /// Or why there is none.
    last_replay: Result<Bytes, Phrase>,
    in_last_replay: Vec<PlayerId>,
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
        Room::new(code, RoomKind::Hosted, Roster { host: Some(host), ..Roster::default() })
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
            reserved: Default::default(),
            host_silence: None,
            stage: Stage::Waiting,
            series: None,
            broadcast: Broadcast::default(),
            rounds_started: 0,
            last_round_at: Duration::ZERO,
            last_replay: Err(phrase!("no-round-has-finished")),
            in_last_replay: Vec::new(),
            save_statuses: SaveStatuses::default(),
            resume_wait: None,
            held_log: None,
            checkpoint_due: Due::No,
            next_checkpoint_on: 0,
        }
    }

    /// Runs one of the server's ticks. `context.now` is the time that the tick was due.
    pub fn tick(&mut self, context: &mut Context) {
        self.update_match(context);
        self.remove_timed_out(context);
        if ticks_in(context.now).is_multiple_of(TICKS_PER_SECOND.into()) {
            self.replace_quiet_host(context);
            self.release_seats_if_due(context);
            self.put_out_blocked(context);
        }
        self.advance_resume_wait(context);
        self.advance_series(context);
        let (broadcast, state) = self.broadcasting();
        broadcast.tick(state, context);
    }

    pub fn code(&self) -> RoomCode {
        self.code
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

    /// For Watch: people before bots, then their ratings, then the audience. `None` if no game is on.
    pub fn appeal(&self) -> Option<(usize, i32, usize)> {
        let series = self.series_under_way().filter(|_| self.settings.mode != Mode::Practice)?;
        let people = self
            .roster
            .seated()
            .map(|it| &it.person)
            .filter(|it| !it.bot && series.includes(it.id));
        let mut ratings: Vec<i32> =
            people.map(|it| it.rating.map_or(0, |rating| rating.value)).collect();
        ratings.sort_unstable();
        let best = ratings.iter().rev().take(2);
        // Two people, then one against a bot, then one alone, and then bots.
        let rank =
            if ratings.is_empty() { 0 } else { best.len() + usize::from(series.score.len() > 1) };
        Some((rank, best.sum(), self.roster.audience().count()))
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

    /// Bots do not keep a room open, but a match that is still to be decided does, and a reserved seat.
    pub fn is_empty(&self) -> bool {
        self.roster.people().next().is_none()
            && self.match_ref().is_none()
            && !self.reserved.holds_seats()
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
        last.is_some_and(|series| series.info.side_of(player).is_some())
    }

    fn series_under_way(&self) -> Option<&SeriesInfo> {
        self.series.as_ref().filter(|_| !matches!(self.stage, Stage::Waiting)).map(|it| &it.info)
    }

    /// Under way, or suspended.
    pub fn unfinished_series(&self) -> Option<&Series> {
        self.series.as_ref().filter(|it| it.is_suspended || self.series_under_way().is_some())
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
        let is_held = resume_wait.is_some();
        (broadcast, RoomState::new(*code, kind, settings, roster, stage, is_held, series.as_ref()))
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
    Refusal::new(ErrorCode::NotSeated, phrase!("spectators-cannot-do-take-seat"))
}
