//! Those who come after the start. They ask, and an organiser lets them in or takes the start back.

use std::collections::BTreeMap;
use std::time::Duration;

use downstack_protocol::tournament::{Decision, MAX_ENTRANTS, TournamentPhase};
use downstack_protocol::{ErrorCode, PlayerId, Refusal, phrase};

use super::Tournament;
use super::entrants::Entrant;
use super::schedule::{MatchIndex, Outcome, Redraw, Schedule, id_of};
use crate::sessions::Person;

const MOST_WAITING: usize = 32;

impl Tournament {
    /// Until the start, and in an arena, it simply enters them. Returns whether anything changed.
    pub(crate) fn ask_to_enter(
        &mut self,
        now: Duration,
        person: &Person,
        password: &str,
    ) -> Result<bool, Refusal> {
        let is_late = self.phase() == TournamentPhase::Running && self.arena.is_none();
        if !is_late || self.entry(person.id).is_some() {
            return self.enter(now, person, password);
        } else if self.is_latecomer(person.id) {
            return Ok(false);
        }
        self.check_entry(person, password)?;
        self.require_unmuted(person.id)?;
        if self.latecomers.len() == MOST_WAITING {
            let message = phrase!("most-waiting-people-are-already", most = MOST_WAITING);
            return Err(Refusal::new(ErrorCode::RoomFull, message));
        }
        self.latecomers.push(Entrant::of(person));
        Ok(true)
    }

    pub(crate) fn latecomers(&self) -> impl Iterator<Item = PlayerId> {
        self.latecomers.iter().map(|entrant| entrant.player)
    }

    pub(crate) fn is_latecomer(&self, player: PlayerId) -> bool {
        self.latecomers().any(|latecomer| latecomer == player)
    }

    /// Returns whether they were waiting.
    pub(crate) fn turn_away(&mut self, player: PlayerId) -> bool {
        self.latecomers.extract_if(.., |entrant| entrant.player == player).count() > 0
    }

    pub(super) fn admit(&mut self, now: Duration, player: PlayerId) -> Result<(), Refusal> {
        let entrant = self.latecomers.iter().find(|entrant| entrant.player == player).cloned();
        let entrant = entrant.ok_or_else(|| {
            let message = phrase!("player-must-open-tournament", player = player);
            Refusal::new(ErrorCode::NoSuchPlayer, message)
        })?;
        if self.is_finished() {
            self.require_open(phrase!("nobody-else-can-enter"))?;
        }
        let redraw = self.started()?.with_latecomer(|index| self.has_begun(index));
        let Redraw { schedule, moved } = redraw.ok_or_else(|| self.no_place())?;
        let lost: Vec<MatchIndex> =
            self.calls.keys().copied().filter(|&it| moved[it].is_none()).collect();
        for index in lost {
            let reason = phrase!("latecomer-has-entered-so-match");
            self.end_call(now, index, Some(reason), None);
        }
        move_keys(&mut self.calls, &moved);
        move_keys(&mut self.set_aside, &moved);
        self.featured = self.featured.and_then(|id| *moved.get(id as usize - 1)?).map(id_of);
        self.turn_away(player);
        self.entrants.push(entrant);
        self.change_schedule(|old| *old = schedule);
        Ok(())
    }

    fn no_place(&self) -> Refusal {
        let message = if self.entrants.len() == MAX_ENTRANTS {
            phrase!("tournament-is-full-with-max", most = MAX_ENTRANTS)
        } else if self.has_play() {
            phrase!("bracket-has-no-bye-left")
        } else {
            phrase!("bracket-has-no-bye-latecomer")
        };
        Refusal::new(ErrorCode::RoomFull, message)
    }

    /// No-shows and walkovers are not play.
    fn has_play(&self) -> bool {
        let is_play = |it: Outcome| it.score != [0; 2] || it.by == Decision::Organiser;
        let mut matches = self.schedule.iter().flat_map(Schedule::matches);
        matches.any(|index| self.has_begun(index) || self.outcome(index).is_some_and(is_play))
    }

    /// Those who have asked are entered, and those who have dropped out by choice are not.
    pub(super) fn take_back_start(&mut self, now: Duration) -> Result<(), Refusal> {
        self.started()?;
        if self.next_edition().is_some() {
            self.require_open(phrase!("it-cannot-be-started"))?;
        } else if self.has_play() {
            let message = phrase!("match-has-begun-so-start");
            return Err(Refusal::new(ErrorCode::OutOfTurn, message));
        }
        self.end_every_call(now, phrase!("organiser-has-taken-start-back"));
        self.schedule = None;
        self.arena = None;
        self.is_start_taken_back = true;
        let stays = |entrant: &Entrant| {
            if entrant.is_disqualified { entrant.level.is_none() } else { !entrant.has_dropped_out }
        };
        let entrants = std::mem::take(&mut self.entrants)
            .into_iter()
            .filter(stays)
            .chain(self.latecomers.drain(..));
        self.entrants = entrants.take(MAX_ENTRANTS).map(Entrant::afresh).collect();
        self.playable.clear();
        self.set_aside.clear();
        self.featured = None;
        self.is_paused = false;
        Ok(())
    }
}

fn move_keys<T>(by_match: &mut BTreeMap<MatchIndex, T>, moved: &[Option<MatchIndex>]) {
    let old = std::mem::take(by_match).into_iter();
    by_match.extend(old.filter_map(|(index, value)| Some(((*moved.get(index)?)?, value))));
}
