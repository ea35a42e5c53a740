//! One tournament: a plain state machine around its bracket, with the time as an argument. The
//! lobby gives its matches rooms, and tells it how they went.
//!
//! - `entries` is who takes part, and their seeding.
//! - `latecomers` lets people in after the start, and `chat` says who may speak.
//! - `calls` follows a match from being due to its result.
//! - `rulings` is what organisers can do.
//! - `description` is what everyone is shown, and `stored` is what the database keeps.

mod audience;
mod calls;
mod chat;
mod description;
mod entrants;
mod latecomers;
mod live;
mod referee;
mod requests;
mod seating;
mod table;
mod venue;

use std::collections::BTreeMap;
use std::time::Duration;

pub use calls::Call;
use calls::CallOff;
pub use description::{Listed, Overruling};
use downstack_protocol::tournament::{
    MatchId, TournamentCode, TournamentOptions, TournamentPhase, TournamentSettings,
};
use downstack_protocol::{ErrorCode, PlayerId, Refusal, Watcher};
pub use entrants::Entry;
use rand::Rng;
pub use requests::TournamentRequest;
pub use seating::MatchCall;
use serde::{Deserialize, Serialize};
pub use table::Tournaments;
pub use venue::{TournamentChange, Venue};

use crate::bracket::{Bracket, MatchIndex};
use crate::limits::Address;
use crate::room::{BadCheckpoint, Password};

/// It is also the stored format: a new field needs a default.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tournament {
    code: TournamentCode,
    settings: TournamentSettings,
    password: Option<Password>,
    maker: Option<Address>,
    /// The first created it, or is a moderator who has taken charge.
    organisers: Vec<Watcher>,
    /// By seed, once it has started.
    entries: Vec<Entry>,
    /// Those who were removed before the start, and are kept out of the chat after it too.
    #[serde(default)]
    barred: Vec<PlayerId>,
    #[serde(default)]
    latecomers: Vec<Entry>,
    #[serde(default)]
    muted: Vec<PlayerId>,
    /// Those who have entered or chatted since the server started.
    #[serde(skip)]
    moderators: Vec<PlayerId>,
    /// By a moderator.
    #[serde(default)]
    is_name_fixed: bool,
    bots_added: u32,
    /// `None` until it starts.
    bracket: Option<Bracket>,
    /// The matches that have rooms.
    calls: BTreeMap<MatchIndex, Call>,
    /// Calls that a disqualification ended. They go on if it is taken back.
    #[serde(default)]
    set_aside: BTreeMap<MatchIndex, Call>,
    calls_made: u32,
    /// For each match with a result, the call in which it was played.
    tickets: BTreeMap<MatchIndex, u32>,
    featured: Option<MatchId>,
    is_paused: bool,
    #[serde(default)]
    paused_by: Option<PlayerId>,
    is_cancelled: bool,
    /// The bracket's, kept because a large one is slow to search.
    #[serde(skip)]
    playable: Vec<MatchIndex>,
    /// Their rooms have yet to be told.
    #[serde(skip)]
    call_offs: Vec<CallOff>,
}

impl Tournament {
    pub(crate) fn new(
        code: TournamentCode,
        organiser: Watcher,
        maker: Option<Address>,
        options: &TournamentOptions,
        random: &mut impl Rng,
    ) -> Result<Tournament, Refusal> {
        let sender = organiser.player;
        let mut tournament = Tournament {
            code,
            settings: TournamentSettings::default(),
            password: None,
            maker,
            organisers: vec![organiser],
            entries: Vec::new(),
            barred: Vec::new(),
            latecomers: Vec::new(),
            muted: Vec::new(),
            moderators: Vec::new(),
            is_name_fixed: false,
            bots_added: 0,
            bracket: None,
            calls: BTreeMap::new(),
            set_aside: BTreeMap::new(),
            calls_made: 0,
            tickets: BTreeMap::new(),
            featured: None,
            is_paused: false,
            paused_by: None,
            is_cancelled: false,
            playable: Vec::new(),
            call_offs: Vec::new(),
        };
        tournament.configure(sender, options, random)?;
        Ok(tournament)
    }

    pub fn code(&self) -> TournamentCode {
        self.code
    }

    pub(crate) fn settings(&self) -> &TournamentSettings {
        &self.settings
    }

    pub(crate) fn password(&self) -> Option<&Password> {
        self.password.as_ref()
    }

    /// For its pages.
    pub(crate) fn without_password(&self) -> Tournament {
        Tournament { password: None, ..self.clone() }
    }

    pub(crate) fn maker(&self) -> Option<Address> {
        self.maker
    }

    pub(crate) fn phase(&self) -> TournamentPhase {
        match self.bracket {
            _ if self.is_cancelled => TournamentPhase::Finished,
            None => TournamentPhase::Open,
            Some(_) if self.playable.is_empty() => TournamentPhase::Finished,
            Some(_) => TournamentPhase::Running,
        }
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.phase() == TournamentPhase::Finished
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.is_paused && !self.is_finished()
    }

    pub(crate) fn pause_if_running(&mut self) {
        self.is_paused |= self.phase() == TournamentPhase::Running;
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
        let has_left = |seed| self.bracket.as_ref().is_some_and(|it| it.has_withdrawn(seed));
        let entries = self.entries.iter().enumerate();
        entries
            .filter(move |(seed, it)| !it.is_disqualified && !has_left(*seed))
            .map(|it| it.1.player)
    }

    /// Of its entrants.
    pub(crate) fn names(&self) -> Vec<Watcher> {
        self.entries.iter().map(Entry::as_watcher).collect()
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.is_cancelled
    }

    /// Those that it involves, other than bots.
    pub(crate) fn people(&self) -> impl Iterator<Item = PlayerId> {
        let entrants = self.entries.iter().filter(|it| it.level.is_none()).map(|it| it.player);
        self.organisers().chain(entrants)
    }

    pub(crate) fn configure(
        &mut self,
        sender: PlayerId,
        options: &TournamentOptions,
        random: &mut impl Rng,
    ) -> Result<(), Refusal> {
        self.require_organiser(sender)?;
        self.require_open("its settings cannot change")?;
        let settings = self.settings.with(options)?;
        if self.is_name_fixed && settings.name != self.settings.name {
            let message = "A moderator has chosen this tournament's name.";
            return Err(Refusal::new(ErrorCode::NotAllowed, message));
        }
        self.settings = settings;
        if let Some(password) = &options.password {
            self.password = (!password.is_empty()).then(|| Password::new(password, random));
        }
        Ok(())
    }

    /// For a moderator, at any time. Returns the old name.
    pub(crate) fn fix_name(&mut self, name: &str) -> Result<String, Refusal> {
        let mut options = TournamentOptions::default();
        options.name = Some(name.into());
        let settings = self.settings.with(&options)?;
        self.is_name_fixed = true;
        Ok(std::mem::replace(&mut self.settings, settings).name)
    }

    /// Nothing more happens in it, and what was only needed to run it is forgotten.
    pub(crate) fn close(&mut self, now: Duration) {
        if !self.is_finished() {
            self.cancel(now);
        }
        (self.password, self.maker) = (None, None);
        self.latecomers.clear();
        self.muted.clear();
    }

    /// Nobody would look for one in which no match was ever called.
    pub(crate) fn is_worth_keeping(&self) -> bool {
        self.calls_made > 0 || self.was_completed()
    }

    pub(crate) fn was_completed(&self) -> bool {
        self.is_finished() && !self.is_cancelled
    }

    fn require_organiser(&self, sender: PlayerId) -> Result<(), Refusal> {
        let refusal =
            Refusal::new(ErrorCode::NotHost, "Only the tournament's organisers can do that.");
        if self.is_organiser(sender) { Ok(()) } else { Err(refusal) }
    }

    /// `consequence` ends the message.
    fn require_open(&self, consequence: &str) -> Result<(), Refusal> {
        let state = match self.phase() {
            TournamentPhase::Open => return Ok(()),
            TournamentPhase::Running => "has started",
            _ => "is over",
        };
        Err(Refusal::new(
            ErrorCode::OutOfTurn,
            format!("The tournament {state}, so {consequence}."),
        ))
    }

    /// With what is not written down.
    pub(crate) fn completed(mut self) -> Result<Tournament, BadCheckpoint> {
        if !self.is_consistent() {
            return Err(BadCheckpoint::Damaged);
        }
        self.change_bracket(|_| ());
        Ok(self)
    }

    fn is_consistent(&self) -> bool {
        let Some(bracket) = &self.bracket else { return self.calls.is_empty() };
        let can_be_played =
            |index: &usize| bracket.matches().contains(index) && bracket.entrants(*index).is_some();
        bracket.entrant_count() == self.entries.len() && self.calls.keys().all(can_be_played)
    }

    /// Every change to the bracket goes through here.
    fn change_bracket(&mut self, change: impl FnOnce(&mut Bracket)) {
        if let Some(bracket) = &mut self.bracket {
            change(bracket);
            self.playable = bracket.playable();
        }
    }
}
