//! A tournament that starts by itself, and an event's editions.

use std::time::Duration;

use downstack_protocol::tournament::{
    Format, NO_PLACE, Repeat, TournamentCode, TournamentPhase, TournamentSettings,
};
use downstack_protocol::{ErrorCode, PlayerId, Refusal, phrase};
use rand::Rng;

use super::entrants::Entrant;
use super::{ArenaClock, Tournament, calendar};

/// A bracket waits this long for a second entrant, or for a server that was down.
const LATEST_START_SECONDS: i64 = 15 * 60;
/// After this long without a match, nobody is coming, and the event gives up its place.
const UNPLAYED_SECONDS: i64 = 60 * 86_400;

/// What the editions of an event share.
#[derive(Clone, Copy, Debug)]
pub struct Event {
    pub code: TournamentCode,
    pub season: u32,
    /// The start that an organiser chose, from which the others are counted.
    pub first_start: i64,
    /// The start of the last edition that had a match, or else that first one.
    pub played_at: i64,
    pub sequel: Sequel,
}

/// What comes after an edition.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sequel {
    /// It is opened when this one has finished.
    Due,
    Opened(TournamentCode),
    None,
}

impl Tournament {
    /// After a change of its settings. `code` is for an event that it may just have become.
    pub(super) fn update_event(&mut self, old: &TournamentSettings, code: TournamentCode) {
        let Some(start) = self.settings.starts_at else { return };
        if self.settings.repeats != Repeat::Never {
            self.event.get_or_insert(Event {
                code,
                season: 1,
                first_start: start,
                played_at: start,
                sequel: Sequel::Due,
            });
        }
        let timing = |it: &TournamentSettings| (it.starts_at, it.repeats, it.time_zone.clone());
        if let Some(event) = self.event.as_mut().filter(|_| timing(old) != timing(&self.settings)) {
            event.first_start = start;
            event.played_at = start;
        }
    }

    pub(crate) fn next_edition(&self) -> Option<TournamentCode> {
        if let Sequel::Opened(code) = self.event?.sequel { Some(code) } else { None }
    }

    /// The code of its event, if it is the current edition.
    pub(crate) fn event_that_leads_here(&self) -> Option<TournamentCode> {
        self.event.filter(|_| self.next_edition().is_none()).map(|event| event.code)
    }

    pub(super) fn begin_season(&mut self) -> Result<(), Refusal> {
        self.require_open(phrase!("new-season-must-wait"))?;
        let no_event = || Refusal::new(ErrorCode::NotAllowed, phrase!("only-events-have-seasons"));
        let event = self.event.as_mut().ok_or_else(no_event)?;
        event.season = event.season.saturating_add(1);
        Ok(())
    }

    /// The start that it is waiting for.
    pub(super) fn awaited_start(&self) -> Option<i64> {
        let is_waiting = self.phase() == TournamentPhase::Open && !self.is_start_taken_back;
        self.settings.starts_at.filter(|_| is_waiting)
    }

    /// Returns whether anything changed. A bracket leaves out whoever is not connected.
    pub(super) fn start_if_due(
        &mut self,
        now: Duration,
        date: i64,
        is_connected: impl Fn(PlayerId) -> bool,
        random: &mut impl Rng,
    ) -> bool {
        let Some(start) = self.awaited_start().filter(|&start| start <= date) else { return false };
        let is_here =
            |it: &Entrant| !it.is_disqualified && (it.level.is_some() || is_connected(it.player));
        let is_arena = self.settings.format == Format::Arena;
        let latest = if is_arena {
            ArenaClock::new(start, self.settings.minutes).ends_at
        } else {
            start + LATEST_START_SECONDS
        };
        if date >= latest {
            self.cancel(now);
            return true;
        } else if !is_arena && self.entrants.iter().filter(|it| is_here(it)).count() < 2 {
            return false;
        }
        self.entrants.retain(|it| is_arena || it.is_disqualified || is_here(it));
        self.start(start, random).is_ok()
    }

    pub(super) fn is_due_a_sequel(&self) -> bool {
        self.is_finished() && self.event.is_some_and(|event| event.sequel == Sequel::Due)
    }

    /// With the same settings, organisers and mutes. `None` if the event ends here.
    pub(super) fn open_sequel(&mut self, date: i64, code: TournamentCode) -> Option<Tournament> {
        let (own_start, event) = (self.settings.starts_at, self.event.as_mut()?);
        event.sequel = Sequel::None;
        let played_at = own_start.filter(|_| self.calls_made > 0).unwrap_or(event.played_at);
        // An organiser may have started it early.
        let start = calendar::start_after(&self.settings, event.first_start, date.max(own_start?))?;
        if start > played_at + UNPLAYED_SECONDS {
            return None;
        }
        event.sequel = Sequel::Opened(code);
        Some(Tournament {
            settings: TournamentSettings { starts_at: Some(start), ..self.settings.clone() },
            event: Some(Event { played_at, sequel: Sequel::Due, ..*event }),
            password: self.password.clone(),
            muted: self.muted.clone(),
            is_name_fixed: self.is_name_fixed,
            ..Tournament::new(code, self.organisers.clone(), self.maker)
        })
    }

    /// The next starts, this one's first.
    pub(crate) fn starts(&self) -> impl Iterator<Item = i64> {
        std::iter::successors(self.settings.starts_at, |&last| {
            let event = self.event.filter(|event| event.sequel == Sequel::Due)?;
            calendar::start_after(&self.settings, event.first_start, last)
        })
    }

    /// Of those who played in it, for its event's table.
    pub(crate) fn places(&self) -> Vec<(PlayerId, u32)> {
        let placed = self.entrants.iter().zip(self.standings()).filter(|(entrant, standing)| {
            !entrant.is_disqualified && standing.attended > 0 && standing.place != NO_PLACE
        });
        placed.map(|(entrant, standing)| (entrant.player, standing.place)).collect()
    }
}
