//! A match from being due, through being called to a room, to its result.

use std::time::Duration;

use downstack_protocol::tournament::{Decision, Format, RoomMatch};
use downstack_protocol::{Phrase, PlayerId, RoomCode, phrase};

use super::Tournament;
use super::entrants::Entrant;
use super::schedule::{MatchIndex, Outcome, Schedule, SeedIndex, SideIndex, id_of};
use crate::room::{
    Attendance, MatchEnding, MatchProgress, MatchRef, MatchResult, Room, Series, TournamentMatch,
};

/// After this many missed matches in a row, nobody else is kept waiting. In an arena it is one.
const MISSES_ALLOWED: u32 = 2;
/// A match whose series ends with no winner this often is decided without another.
const INTERRUPTIONS_ALLOWED: u32 = 3;
/// So that a result is seen, and heard to be saved, before its players are taken from its room.
const SHORTEST_BREAK: Duration = Duration::from_secs(1);

#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    /// Counts the tournament's calls, so that a replayed match is not taken for the first.
    pub number: u32,
    pub room: RoomCode,
    pub wins: [u32; 2],
    /// To get ready in.
    pub allowed_s: u32,
    pub interruptions: u32,
    /// What has been played, for a room that takes over from a lost one.
    pub series: Option<Series>,
    /// After a restart or a pause, the time allowed runs from then.
    pub since: Duration,
    pub progress: MatchProgress,
    /// The best that each side has shown, so that a reload at the last second is no no-show.
    pub best_attendance: [Attendance; 2],
    /// Each side that is busy elsewhere has been told that its match is due.
    pub is_told: [bool; 2],
}

impl Call {
    pub(super) fn deadline(&self) -> Duration {
        self.since + Duration::from_secs(self.allowed_s.into())
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.progress.is_playing
    }
}

/// A match that was decided or undone from outside its room, with what to tell those in it.
#[derive(Clone, Debug)]
pub struct CallOff {
    pub call: Call,
    pub reason: Phrase,
    /// Who forfeited, which costs what leaving the series would.
    pub loser: Option<PlayerId>,
}

impl Tournament {
    pub(crate) fn calls(&self) -> impl Iterator<Item = (MatchIndex, &Call)> {
        self.calls.iter().map(|(&index, call)| (index, call))
    }

    pub(crate) fn match_ref(&self, call: &Call) -> MatchRef {
        MatchRef { tournament: self.code, call: call.number }
    }

    pub(super) fn seeds(&self, index: MatchIndex) -> [SeedIndex; 2] {
        let seeds = self.schedule.as_ref().and_then(|schedule| schedule.entrants(index));
        seeds.expect("a match is due or called only while it has two entrants")
    }

    pub(crate) fn sides(&self, index: MatchIndex) -> [&Entrant; 2] {
        self.seeds(index).map(|seed| &self.entrants[seed])
    }

    pub(super) fn call_of(&self, seed: SeedIndex) -> Option<MatchIndex> {
        self.calls.keys().copied().find(|&index| self.seeds(index).contains(&seed))
    }

    pub(super) fn outcome(&self, index: MatchIndex) -> Option<Outcome> {
        self.schedule.as_ref()?.outcome(index)
    }

    pub(super) fn first_to(&self, index: MatchIndex) -> u32 {
        let is_final = self.schedule.as_ref().is_some_and(|it| it.system().is_final(it, index));
        if is_final { self.settings.finals_first_to } else { self.settings.first_to }
    }

    pub(super) fn break_ends_at(&self, index: MatchIndex) -> Duration {
        let [one, other] = self.sides(index);
        one.rests_until.max(other.rests_until)
    }

    pub(crate) fn due(&self, now: Duration) -> Vec<MatchIndex> {
        if self.is_paused || self.is_cancelled {
            return Vec::new();
        }
        let mut is_busy = vec![false; self.entrants.len()];
        for seed in self.calls.keys().flat_map(|&index| self.seeds(index)) {
            is_busy[seed] = true;
        }
        let is_due = |&index: &MatchIndex| {
            self.seeds(index).iter().all(|&seed| !is_busy[seed]) && self.break_ends_at(index) <= now
        };
        self.playable.iter().copied().filter(is_due).collect()
    }

    /// Calls a due match, or gives one that has lost its room another, at the same score.
    pub(crate) fn call(&mut self, now: Duration, index: MatchIndex, room: RoomCode) {
        self.calls.extend(self.set_aside.remove_entry(&index));
        let call = self.calls.entry(index).or_insert_with(|| {
            self.calls_made += 1;
            Call {
                number: self.calls_made,
                room,
                wins: [0; 2],
                allowed_s: self.settings.show_up_s,
                interruptions: 0,
                series: None,
                since: now,
                progress: MatchProgress::default(),
                best_attendance: Default::default(),
                is_told: [false; 2],
            }
        });
        call.room = room;
        call.since = now;
        call.progress = MatchProgress::default();
        call.best_attendance = Default::default();
    }

    /// An organiser's pause does not reach their own rated series, or they could stall one that they are losing.
    pub(crate) fn is_match_paused(&self, index: MatchIndex) -> bool {
        let series = self.calls.get(&index).and_then(|call| Some(&call.series.as_ref()?.info));
        let plays_on =
            series.zip(self.paused_by).is_some_and(|(it, player)| it.rated && it.includes(player));
        self.is_paused() && !plays_on
    }

    /// A round of it has started, and it has no result from play.
    pub(super) fn has_begun(&self, index: MatchIndex) -> bool {
        let call = self.calls.get(&index).or(self.set_aside.get(&index));
        call.is_some_and(|call| call.is_playing() || call.wins != [0; 2])
    }

    pub(crate) fn room_name(&self, index: MatchIndex) -> String {
        // An arena's matches have no titles of their own.
        let titled = self.schedule.as_ref().filter(|_| self.settings.format != Format::Arena);
        match titled.map(|it| it.system().title(it, index)) {
            Some(title) => format!("{}, {}", self.settings.name, title.text.to_lowercase()),
            None => self.settings.name.clone(),
        }
    }

    /// Calls a match that was set aside at once, unless one of its entrants has begun another.
    pub(super) fn call_back(&mut self, now: Duration, index: MatchIndex) {
        let call = self.set_aside.get(&index).filter(|_| self.outcome(index).is_none());
        let Some(&Call { room, .. }) = call else { return };
        let others = self.seeds(index).map(|seed| self.call_of(seed));
        if others.into_iter().flatten().any(|other| self.has_begun(other)) {
            return;
        }
        for other in others.into_iter().flatten() {
            self.undo(now, other, phrase!("earlier-match-goes"));
        }
        self.call(now, index, room);
    }

    /// Those that are to go on once both of their entrants are free.
    pub(super) fn waiting_set_aside(&self, seed: SeedIndex) -> Vec<MatchIndex> {
        let is_theirs = |&index: &MatchIndex| {
            self.outcome(index).is_none() && self.seeds(index).contains(&seed)
        };
        self.set_aside.keys().copied().filter(is_theirs).collect()
    }

    pub(super) fn call_to_new_room(
        &mut self,
        now: Duration,
        index: MatchIndex,
        code: RoomCode,
    ) -> Room {
        self.call(now, index, code);
        let call = &self.calls[&index];
        let players = self.sides(index).map(|entrant| entrant.player);
        let paused = self.is_match_paused(index);
        let details = RoomMatch { tournament: self.code, id: id_of(index), paused, over: false };
        let mut settings = self.settings.room_settings();
        settings.name = self.room_name(index);
        settings.first_to = self.first_to(index);
        let tournament_match = TournamentMatch::new(details, call.number, players, call.wins);
        Room::for_match(code, tournament_match, settings, call.series.clone())
    }

    /// Returns whether it is the first time.
    pub(crate) fn note_told(&mut self, index: MatchIndex, side: SideIndex) -> bool {
        self.calls.get_mut(&index).is_some_and(|it| !std::mem::replace(&mut it.is_told[side], true))
    }

    /// Returns whether anything changed.
    pub(crate) fn note_series(&mut self, index: MatchIndex, series: Option<&Series>) -> bool {
        let Some(call) = self.calls.get_mut(&index) else { return false };
        let has_changed = call.series.as_ref() != series;
        if has_changed {
            call.series = series.cloned();
        }
        has_changed
    }

    /// After a long outage, not coming back costs no rating.
    pub(crate) fn excuse_players(&mut self) {
        for series in self.calls.values_mut().filter_map(|call| call.series.as_mut()) {
            series.excuse_everyone();
        }
    }

    /// Returns whether anything changed.
    pub(crate) fn note_progress(&mut self, index: MatchIndex, progress: MatchProgress) -> bool {
        let Some(call) = self.calls.get_mut(&index) else { return false };
        call.wins = progress.wins;
        for (best, now) in call.best_attendance.iter_mut().zip(progress.attendance) {
            *best = now.max(*best);
        }
        std::mem::replace(&mut call.progress, progress) != progress
    }

    /// `is_shutdown` excuses one that has no winner.
    pub(crate) fn series_ended(&mut self, now: Duration, ending: MatchEnding, is_shutdown: bool) {
        let found = self.calls.iter_mut().find(|(_, call)| call.number == ending.match_ref.call);
        let Some((&index, call)) = found else { return };
        call.wins = ending.wins;
        match ending.result {
            MatchResult::Interrupted(series) => call.series = Some(*series),
            MatchResult::Won { side, was_played_out } => {
                let by = if was_played_out { Decision::Play } else { Decision::Forfeit };
                for seed in self.seeds(index) {
                    self.entrants[seed].misses = 0;
                }
                return self.conclude(now, index, Some(side), by, None);
            }
        }
        call.interruptions += u32::from(!is_shutdown);
        call.since = now;
        call.progress = Default::default();
        call.best_attendance = Default::default();
        if call.interruptions >= INTERRUPTIONS_ALLOWED {
            let winner = better_side(ending.wins);
            let reason = phrase!("match-was-interrupted-too-often");
            self.conclude(now, index, winner, Decision::Forfeit, Some(reason));
        }
    }

    /// The matches whose time to get ready has run out.
    pub(crate) fn no_shows(&self, now: Duration) -> Vec<MatchIndex> {
        let is_late = |&(index, call): &(_, &Call)| {
            !call.is_playing() && now >= call.deadline() && !self.is_match_paused(index)
        };
        self.calls().filter(is_late).map(|(index, _)| index).collect()
    }

    /// Whoever came nearer to playing wins: being ready counts for most, and being there for something.
    pub(crate) fn forfeit_no_show(&mut self, now: Duration, index: MatchIndex) {
        let (call, seeds) = (&self.calls[&index], self.seeds(index));
        let best = call.best_attendance;
        let keener = better_side([0, 1].map(|side| (best[side], call.progress.attendance[side])));
        let winner = keener.or(better_side(call.wins));
        let reason = match keener {
            Some(side) => phrase!("was-not-ready-in-time", name = self.sides(index)[1 - side].name),
            None => phrase!("neither-player-was-ready"),
        };
        self.conclude(now, index, winner, Decision::NoShow, Some(reason));
        for (side, seed) in seeds.into_iter().enumerate() {
            let misses = &mut self.entrants[seed].misses;
            *misses = if keener == Some(side) { 0 } else { *misses + 1 };
            if self.arena.is_some() {
                self.entrants[seed].has_dropped_out |= keener != Some(side);
            } else if *misses >= MISSES_ALLOWED && !self.is_knocked_out(seed) {
                self.withdraw(now, seed);
            }
        }
    }

    /// Nobody is in a round robin, where leaving matters even after its last match.
    pub(super) fn is_knocked_out(&self, seed: SeedIndex) -> bool {
        let is_out = |it: &Schedule| self.is_finished() || it.is_out(seed);
        self.settings.format.eliminates() && self.schedule.as_ref().is_some_and(is_out)
    }

    /// Gives a called match its result. `reason` is for a room that does not know yet. With no
    /// `winner`, the bracket may still have to let a side through.
    pub(super) fn conclude(
        &mut self,
        now: Duration,
        index: MatchIndex,
        winner: Option<SideIndex>,
        by: Decision,
        reason: Option<Phrase>,
    ) {
        let loser = winner.map(|side| self.sides(index)[1 - side]);
        let is_disqualification = loser.is_some_and(|entrant| entrant.is_disqualified);
        let loser = loser.filter(|_| !is_disqualification).map(|entrant| entrant.player);
        let Some(call) = self.end_call(now, index, reason, loser) else { return };
        self.set_call_number(index, Some(call.number));
        self.change_schedule(|schedule| {
            let outcome = match winner {
                Some(side) => Outcome::won(side, call.wins, by),
                None => schedule.missed_by_both(index, call.wins, by),
            };
            schedule.decide(index, Some(outcome));
        });
        if is_disqualification {
            self.set_aside.insert(index, call);
        }
    }

    pub(super) fn end_call(
        &mut self,
        now: Duration,
        index: MatchIndex,
        reason: Option<Phrase>,
        loser: Option<PlayerId>,
    ) -> Option<Call> {
        let call = self.calls.remove(&index)?;
        self.rest(now, index);
        self.call_offs.extend(reason.map(|reason| CallOff { call: call.clone(), reason, loser }));
        Some(call)
    }

    /// For a match whose entrants or result an organiser's act has changed.
    pub(super) fn undo(&mut self, now: Duration, index: MatchIndex, reason: Phrase) {
        self.end_call(now, index, Some(reason), None);
        self.set_call_number(index, None);
        self.set_aside.remove(&index);
    }

    pub(super) fn end_every_call(&mut self, now: Duration, reason: Phrase) {
        for index in self.calls.keys().copied().collect::<Vec<_>>() {
            self.end_call(now, index, Some(reason.clone()), None);
        }
    }

    /// Starts the break of a match's entrants. A bot needs none.
    pub(super) fn rest(&mut self, now: Duration, index: MatchIndex) {
        for seed in self.seeds(index) {
            if self.entrants[seed].level.is_none() {
                self.entrants[seed].rests_until =
                    now + Duration::from_secs(self.settings.break_s.into()).max(SHORTEST_BREAK);
            }
        }
    }

    /// After a restart or a pause, everyone has their whole time again.
    pub(crate) fn restart_clocks(&mut self, now: Duration) {
        for call in self.calls.values_mut() {
            call.since = now;
            call.best_attendance = Default::default();
        }
    }
}

fn better_side<T: Ord>([one, other]: [T; 2]) -> Option<SideIndex> {
    (one != other).then(|| (other > one).into())
}
