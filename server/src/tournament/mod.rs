//! All of a tournament, as plain state machines with the time as an argument.
//!
//! A [`Tournament`] is one event:
//! - `schedule` keeps its pairings and results, and has the formats that propose the pairings.
//! - `entrants` is who takes part, `latecomers` lets people in after the start, and `chat` says who
//!   may speak.
//! - `calls` follows a match from being due to its result, and `referee` is what organisers can do.
//! - `arena` pairs an arena's entrants, and ends it on time.
//! - `editions` starts one at its time and opens the next, by the dates that `calendar` works out.
//! - `description` is what everyone is shown.
//!
//! [`Tournaments`] runs them all, in a `venue` that the lobby lends it:
//! - `table` keeps them, and `requests` answers their messages.
//! - `live` gives due matches rooms, `seating` takes entrants to them, and `audience` keeps
//!   followers up to date.

mod arena;
mod audience;
pub mod calendar;
mod calls;
mod chat;
mod codes;
mod description;
mod editions;
mod entrants;
mod latecomers;
mod live;
mod referee;
mod requests;
mod schedule;
mod seating;
mod table;
mod venue;

use std::collections::BTreeMap;
use std::time::Duration;

pub use arena::ArenaClock;
pub use calls::{Call, CallOff};
pub use description::{Listed, Overruling};
use downstack_protocol::tournament::{
    Format, MatchId, TournamentCode, TournamentOptions, TournamentPhase, TournamentSettings,
};
use downstack_protocol::{ErrorCode, Phrase, PlayerId, Refusal, Watcher, phrase};
pub use editions::{Event, Sequel};
pub use entrants::Entrant;
pub use requests::TournamentRequest;
pub use schedule::{Field, MatchIndex, MatchRecord, Outcome, Pairing, Schedule, Source};
pub use seating::MatchCall;
pub use table::Tournaments;
pub use venue::{TournamentChange, Venue};

use crate::limits::Address;
use crate::room::{Context, Password};

#[derive(Clone, Debug)]
pub struct Tournament {
    pub(crate) code: TournamentCode,
    pub(crate) settings: TournamentSettings,
    pub(crate) password: Option<Password>,
    pub(crate) maker: Option<Address>,
    /// Of one that repeats, or did.
    pub(crate) event: Option<Event>,
    /// So its start time no longer starts it.
    pub(crate) is_start_taken_back: bool,
    /// The first created it, or is a moderator who has taken charge.
    pub(crate) organisers: Vec<Watcher>,
    /// By seed, once it has started.
    pub(crate) entrants: Vec<Entrant>,
    /// Those who were removed before the start, and are kept out of the chat after it too.
    pub(crate) barred: Vec<PlayerId>,
    pub(crate) latecomers: Vec<Entrant>,
    pub(crate) muted: Vec<PlayerId>,
    /// Those who have entered or chatted since the server started.
    pub(crate) moderators: Vec<PlayerId>,
    /// By a moderator.
    pub(crate) is_name_fixed: bool,
    pub(crate) bots_added: u32,
    /// `None` until it starts.
    pub(crate) schedule: Option<Schedule>,
    /// Only an arena has one, from its start.
    pub(crate) arena: Option<ArenaClock>,
    /// The matches that have rooms.
    pub(crate) calls: BTreeMap<MatchIndex, Call>,
    /// Calls that a disqualification ended. They go on if it is taken back.
    pub(crate) set_aside: BTreeMap<MatchIndex, Call>,
    pub(crate) calls_made: u32,
    /// Counts the times that it has been stored.
    pub(crate) revision: u64,
    pub(crate) featured: Option<MatchId>,
    pub(crate) is_paused: bool,
    pub(crate) paused_by: Option<PlayerId>,
    pub(crate) is_cancelled: bool,
    /// The schedule's, kept because a large one is slow to search.
    pub(crate) playable: Vec<MatchIndex>,
    /// Their rooms have yet to be told.
    pub(crate) call_offs: Vec<CallOff>,
}

impl Tournament {
    /// It has no name until it is configured.
    pub(crate) fn new(
        code: TournamentCode,
        organisers: Vec<Watcher>,
        maker: Option<Address>,
    ) -> Tournament {
        Tournament {
            code,
            settings: TournamentSettings::default(),
            password: None,
            maker,
            event: None,
            is_start_taken_back: false,
            organisers,
            entrants: Vec::new(),
            barred: Vec::new(),
            latecomers: Vec::new(),
            muted: Vec::new(),
            moderators: Vec::new(),
            is_name_fixed: false,
            bots_added: 0,
            schedule: None,
            arena: None,
            calls: BTreeMap::new(),
            set_aside: BTreeMap::new(),
            calls_made: 0,
            revision: 0,
            featured: None,
            is_paused: false,
            paused_by: None,
            is_cancelled: false,
            playable: Vec::new(),
            call_offs: Vec::new(),
        }
    }

    pub fn code(&self) -> TournamentCode {
        self.code
    }

    /// For its pages.
    pub(crate) fn without_password(&self) -> Tournament {
        Tournament { password: None, ..self.clone() }
    }

    pub(crate) fn phase(&self) -> TournamentPhase {
        let is_over = self.arena.map_or(self.playable.is_empty(), |clock| clock.is_over);
        match self.schedule {
            _ if self.is_cancelled => TournamentPhase::Finished,
            None => TournamentPhase::Open,
            Some(_) if is_over => TournamentPhase::Finished,
            Some(_) => TournamentPhase::Running,
        }
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.phase() == TournamentPhase::Finished
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.is_paused && !self.is_finished()
    }

    /// An arena needs no pause, since it pairs only those who are connected.
    pub(crate) fn pause_if_running(&mut self) {
        self.is_paused |= self.phase() == TournamentPhase::Running && self.arena.is_none();
        self.paused_by = None;
    }

    pub(crate) fn is_organiser(&self, player: PlayerId) -> bool {
        self.organisers.iter().any(|organiser| organiser.player == player)
    }

    pub(crate) fn organisers(&self) -> impl Iterator<Item = PlayerId> {
        self.organisers.iter().map(|organiser| organiser.player)
    }

    /// As an organiser or an entrant.
    pub(crate) fn involves(&self, player: PlayerId) -> bool {
        self.is_organiser(player) || self.entry(player).is_some()
    }

    /// Those who have not dropped out or been disqualified.
    pub(crate) fn entrants_still_in(&self) -> impl Iterator<Item = PlayerId> {
        let is_in = |&(seed, it): &(_, &Entrant)| !it.is_disqualified && !self.has_withdrawn(seed);
        self.entrants.iter().enumerate().filter(is_in).map(|(_, it)| it.player)
    }

    /// Of its entrants.
    pub(crate) fn names(&self) -> Vec<Watcher> {
        self.entrants.iter().map(Entrant::as_watcher).collect()
    }

    /// Those that it involves, other than bots.
    pub(crate) fn people(&self) -> impl Iterator<Item = PlayerId> {
        let entrants = self.entrants.iter().filter(|it| it.level.is_none()).map(|it| it.player);
        self.organisers().chain(entrants)
    }

    /// `spare_code` is for the event that it may become.
    fn configure(
        &mut self,
        sender: PlayerId,
        options: &TournamentOptions,
        spare_code: TournamentCode,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        self.require_organiser(sender)?;
        self.require_open(phrase!("its-settings-cannot-change"))?;
        let settings = self.settings.with(options)?;
        calendar::check(&settings, &self.settings, context.date)?;
        if self.is_name_fixed
            && (settings.name != self.settings.name || !settings.description.is_empty())
        {
            let message = phrase!("moderator-has-chosen-tournaments-name");
            return Err(Refusal::new(ErrorCode::NotAllowed, message));
        }
        if settings.bars_bots {
            self.entrants.retain(|it| !it.is_bot || it.level.is_some() || it.is_disqualified);
        }
        let old = std::mem::replace(&mut self.settings, settings);
        self.is_start_taken_back &= old.starts_at == self.settings.starts_at;
        self.update_event(&old, spare_code);
        if let Some(password) = &options.password {
            self.password =
                (!password.is_empty()).then(|| Password::new(password, &mut context.random));
        }
        Ok(())
    }

    /// For a moderator, at any time. It also removes the description. Returns the old name.
    pub(crate) fn fix_name(&mut self, name: &str) -> Result<String, Refusal> {
        let options = TournamentOptions {
            name: Some(name.into()),
            description: Some(String::new()),
            ..TournamentOptions::default()
        };
        let settings = self.settings.with(&options)?;
        self.is_name_fixed = true;
        Ok(std::mem::replace(&mut self.settings, settings).name)
    }

    /// Nothing more happens in it, and what was only needed to run it is forgotten.
    pub(crate) fn close(&mut self, now: Duration) {
        if !self.is_finished() {
            self.cancel(now);
        }
        // An arena's last matches go on after its end.
        self.end_every_call(now, phrase!("arena-time-is-up"));
        self.password = None;
        self.maker = None;
        self.latecomers.clear();
        self.muted.clear();
    }

    /// Nobody would look for one in which no match was ever called.
    pub(crate) fn is_worth_keeping(&self) -> bool {
        self.calls_made > 0 || (self.was_completed() && self.arena.is_none())
    }

    pub(crate) fn was_completed(&self) -> bool {
        self.is_finished() && !self.is_cancelled
    }

    fn require_organiser(&self, sender: PlayerId) -> Result<(), Refusal> {
        let refusal =
            Refusal::new(ErrorCode::NotHost, phrase!("only-tournaments-organisers-can-do"));
        if self.is_organiser(sender) { Ok(()) } else { Err(refusal) }
    }

    /// `consequence` ends the message.
    fn require_open(&self, consequence: Phrase) -> Result<(), Refusal> {
        let state = match self.phase() {
            TournamentPhase::Open => return Ok(()),
            TournamentPhase::Running => phrase!("has-started"),
            _ => phrase!("is-over"),
        };
        Err(Refusal::new(
            ErrorCode::OutOfTurn,
            phrase!("tournament-state-so-consequence", state = state, consequence = consequence),
        ))
    }

    /// For one that has been read: with what is not written down. `None` if its parts do not fit.
    pub(crate) fn completed(mut self) -> Option<Tournament> {
        self.change_schedule(|_| ());
        self.is_consistent().then_some(self)
    }

    fn is_consistent(&self) -> bool {
        let Some(schedule) = &self.schedule else { return self.calls.is_empty() };
        let can_be_played = |index: &usize| {
            schedule.matches().contains(index) && schedule.entrants(*index).is_some()
        };
        schedule.entrant_count() == self.entrants.len()
            && self.arena.is_some() == (self.settings.format == Format::Arena)
            && self.calls.keys().chain(self.set_aside.keys()).all(can_be_played)
    }

    /// Of a match that is over, or that is to start afresh.
    fn set_call_number(&mut self, index: MatchIndex, call: Option<u32>) {
        if let Some(schedule) = &mut self.schedule {
            schedule.set_call(index, call);
        }
    }

    /// Every other change to the schedule goes through here.
    fn change_schedule(&mut self, change: impl FnOnce(&mut Schedule)) {
        if let Some(schedule) = &mut self.schedule {
            change(schedule);
            self.playable = schedule.playable();
        }
    }
}
