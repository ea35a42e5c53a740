//! A tournament's matches and their results. It knows entrants only by their seeds, and nothing of
//! rooms or time.
//!
//! - `pairing` is who meets whom, and what a format must say.
//! - `elimination`, `round_robin` and `arena` are the formats. Each only proposes pairings and ranks the results.
//! - `latecomer` draws it again for one more, and `standings` counts the results.
//! - `results` and `by_entrant` keep the largest round robin cheap to copy and to change.

mod arena;
mod by_entrant;
mod elimination;
mod latecomer;
mod pairing;
mod results;
mod round_robin;
mod standings;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::sync::Arc;

use arena::Arena;
use by_entrant::ByEntrant;
use downstack_protocol::tournament::{Decision, Format, MAX_ENTRANTS, MatchId, Section};
use elimination::Elimination;
pub use latecomer::Redraw;
pub use pairing::{Field, Pairing, PairingSystem, Source};
pub use results::{MatchRecord, Outcome, Results};
use round_robin::RoundRobin;
pub use standings::Standing;

/// From 0 for the top seed.
pub type SeedIndex = usize;
pub type MatchIndex = usize;
/// 0 or 1.
pub type SideIndex = usize;

pub fn id_of(index: MatchIndex) -> MatchId {
    index as MatchId + 1
}

fn system_of(format: Format) -> &'static dyn PairingSystem {
    match format {
        Format::SingleElimination => &Elimination::Single,
        Format::DoubleElimination => &Elimination::Double,
        Format::RoundRobin => &RoundRobin,
        Format::Arena => &Arena,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Unknown,
    /// Both sides of the match before were missing.
    Empty,
    Entrant(SeedIndex),
}

impl Slot {
    pub fn entrant(self) -> Option<SeedIndex> {
        if let Slot::Entrant(seed) = self { Some(seed) } else { None }
    }
}

/// What came of reinstating an entrant.
#[derive(Default)]
pub struct Reinstatement {
    /// Their own matches that are to be played after all.
    pub reopened: Vec<MatchIndex>,
    /// Later matches whose entrants are no longer known.
    pub undone: Vec<MatchIndex>,
    /// Their own matches that stay lost, because a later one has begun.
    pub kept: Vec<MatchIndex>,
}

#[derive(Clone, Debug)]
pub struct Schedule {
    format: Format,
    field: Field,
    /// By seed.
    withdrawn: Vec<bool>,
    pairings: Arc<Vec<Pairing>>,
    results: Results,
    by_entrant: Option<ByEntrant>,
}

impl Schedule {
    /// `None` for too few or too many.
    pub fn new(format: Format, field: Field) -> Option<Schedule> {
        let fewest = if format == Format::Arena { 0 } else { 2 + field.late_places.len() };
        let is_possible = (fewest..=MAX_ENTRANTS).contains(&field.entrants);
        let pairings = is_possible.then(|| system_of(format).first_pairings(&field))?;
        let withdrawn = vec![false; field.entrants];
        Schedule::restored(format, field.late_places, withdrawn, pairings, [])
    }

    /// From stored parts. `None` if they do not fit together.
    pub fn restored(
        format: Format,
        late_places: Vec<usize>,
        withdrawn: Vec<bool>,
        pairings: Vec<Pairing>,
        records: impl IntoIterator<Item = MatchRecord>,
    ) -> Option<Schedule> {
        let field = Field { entrants: withdrawn.len(), late_places };
        let is_sound = |(index, pairing): (MatchIndex, &Pairing)| {
            pairing.sources.iter().all(|source| match *source {
                Source::Seed(seed) => seed < field.entrants,
                Source::Winner(feeder) | Source::Loser(feeder) => feeder < index,
            })
        };
        let mut results = Results::default();
        for (index, record) in records.into_iter().enumerate() {
            results
                .set(index, record.outcome.is_none_or(|it| it.winner < Some(2)).then_some(record)?);
        }
        let is_drawn = !pairings.is_empty() || format == Format::Arena;
        (is_drawn && pairings.iter().enumerate().all(is_sound)).then(|| {
            let by_entrant = ByEntrant::new(field.entrants, &pairings, &results);
            Schedule { format, field, withdrawn, pairings: pairings.into(), results, by_entrant }
        })
    }

    pub fn system(&self) -> &'static dyn PairingSystem {
        system_of(self.format)
    }

    pub fn late_places(&self) -> &[usize] {
        &self.field.late_places
    }

    pub fn pairings(&self) -> &[Pairing] {
        &self.pairings
    }

    pub fn record(&self, index: MatchIndex) -> MatchRecord {
        self.results[index]
    }

    pub fn set_call(&mut self, index: MatchIndex, call: Option<u32>) {
        self.results.set(index, MatchRecord { call, ..self.results[index] });
    }

    /// It counts for nobody, however it ends.
    pub fn make_void(&mut self, index: MatchIndex) {
        self.results.set(index, MatchRecord { is_void: true, ..self.results[index] });
    }

    /// The matches that differ from those of an earlier copy, or that only one of the two has.
    pub fn changed_since(&self, old: &Schedule) -> Vec<MatchIndex> {
        let mut changed: Vec<MatchIndex> = self.results.changed_since(&old.results).collect();
        if !Arc::ptr_eq(&self.pairings, &old.pairings) {
            let all = 0..self.pairings.len().max(old.pairings.len());
            changed.extend(all.filter(|&it| self.pairings.get(it) != old.pairings.get(it)));
        }
        changed
    }

    fn change_pairings(&mut self, change: impl FnOnce(&mut Vec<Pairing>)) {
        change(Arc::make_mut(&mut self.pairings));
        self.by_entrant = ByEntrant::new(self.entrant_count(), &self.pairings, &self.results);
    }

    /// Adds what the format proposes, and returns those matches.
    pub fn add_proposed(&mut self) -> Range<MatchIndex> {
        let (first, proposed) = (self.pairings.len(), self.system().next_pairings(self));
        if !proposed.is_empty() {
            self.change_pairings(|pairings| pairings.extend(proposed));
        }
        first..self.pairings.len()
    }

    pub fn entrant_count(&self) -> usize {
        self.withdrawn.len()
    }

    pub fn pairing(&self, index: MatchIndex) -> &Pairing {
        &self.pairings[index]
    }

    pub fn outcome(&self, index: MatchIndex) -> Option<Outcome> {
        self.results[index].outcome
    }

    /// Every change of a result goes through here.
    pub fn set_outcome(&mut self, index: MatchIndex, outcome: Option<Outcome>) {
        self.results.set(index, MatchRecord { outcome, ..self.results[index] });
        if let Some(by_entrant) = &mut self.by_entrant {
            for seed in self.pairings[index].seeds().into_iter().flatten() {
                by_entrant.update(seed, index, &self.results);
            }
        }
    }

    /// Where no match feeds another: each entrant's last match, and their next besides any that `is_called`.
    pub fn nearest_matches(&self, is_called: impl Fn(MatchIndex) -> bool) -> Vec<MatchIndex> {
        let Some(by_entrant) = &self.by_entrant else { return Vec::new() };
        let is_to_come = |&index: &MatchIndex| self.outcome(index).is_none() && !is_called(index);
        let nearest = |seed| {
            let (done, rest) = by_entrant.split(seed);
            [done.last().copied(), rest.iter().copied().find(is_to_come)]
        };
        (0..self.entrant_count()).flat_map(nearest).flatten().collect()
    }

    /// Those that a change to one entrant can reach.
    fn matches_around(&self, seed: SeedIndex) -> Vec<MatchIndex> {
        match &self.by_entrant {
            Some(by_entrant) => by_entrant.of(seed).to_vec(),
            None => (0..self.pairings.len()).collect(),
        }
    }

    pub fn has_withdrawn(&self, seed: SeedIndex) -> bool {
        self.withdrawn[seed]
    }

    /// In order.
    pub fn matches(&self) -> Range<MatchIndex> {
        0..self.pairings.len()
    }

    pub fn index_of(&self, id: MatchId) -> Option<MatchIndex> {
        (id as usize).checked_sub(1).filter(|index| self.matches().contains(index))
    }

    pub fn slots(&self, index: MatchIndex) -> [Slot; 2] {
        self.pairings[index].sources.map(|source| self.slot(source))
    }

    /// `None` unless both sides have one.
    pub fn entrants(&self, index: MatchIndex) -> Option<[SeedIndex; 2]> {
        self.pairings[index].seeds().or_else(|| {
            let [one, other] = self.slots(index);
            Some([one.entrant()?, other.entrant()?])
        })
    }

    fn slot(&self, source: Source) -> Slot {
        let (index, is_loser) = match source {
            Source::Seed(seed) => return Slot::Entrant(seed),
            Source::Winner(index) => (index, false),
            Source::Loser(index) => (index, true),
        };
        match self.outcome(index).map(|outcome| outcome.winner) {
            None => Slot::Unknown,
            Some(None) => Slot::Empty,
            Some(Some(side)) => {
                self.slot(self.pairings[index].sources[if is_loser { 1 - side } else { side }])
            }
        }
    }

    /// The matches that are next for both of their entrants, so no entrant is in two of them.
    /// There are none only when every match has its result.
    pub fn playable(&self) -> Vec<MatchIndex> {
        if let Some(by_entrant) = &self.by_entrant {
            let mut next: Vec<MatchIndex> =
                (0..self.entrant_count()).filter_map(|seed| by_entrant.next(seed)).collect();
            next.sort_unstable();
            return next.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| pair[0]).collect();
        }
        let mut is_taken = vec![false; self.entrant_count()];
        let mut take = |slot: Slot| {
            slot.entrant().is_some_and(|seed| !std::mem::replace(&mut is_taken[seed], true))
        };
        let undecided = self.matches().filter(|&index| self.outcome(index).is_none());
        undecided.filter(|&index| self.slots(index).map(&mut take) == [true; 2]).collect()
    }

    /// When both sides are missing, mostly nobody goes on. But one match cannot put both
    /// out where they have a loss to spare: then the better seed stays, or the unbeaten finalist.
    pub fn missed_by_both(&self, index: MatchIndex, score: [u32; 2], by: Decision) -> Outcome {
        let Pairing { section, round, .. } = self.pairings[index];
        let winner = match (section, round) {
            (Section::Winners, _) => self.entrants(index).map(|[one, other]| (other < one).into()),
            (Section::GrandFinal, 1) => Some(0),
            _ => None,
        };
        Outcome { winner, score, by, both_missed: true }
    }

    /// Gives a match its result, or another one. The matches that [`Schedule::undone_by`] names lose theirs.
    pub fn decide(&mut self, index: MatchIndex, outcome: Option<Outcome>) {
        self.clear(&self.undone_by(index, outcome));
        self.set_outcome(index, outcome);
        let end = if self.by_entrant.is_some() { index + 1 } else { self.pairings.len() };
        self.go_on(index..end);
    }

    /// Takes their results away, and the conditional ones altogether.
    fn clear(&mut self, undone: &[MatchIndex]) {
        for &index in undone {
            self.set_outcome(index, None);
        }
        if let Some(&first) = undone.iter().find(|&&index| self.pairings[index].is_conditional) {
            for index in first..self.pairings.len() {
                self.results.set(index, MatchRecord::default());
            }
            self.change_pairings(|pairings| pairings.truncate(first));
        }
    }

    /// The later matches whose entrants would change.
    pub fn undone_by(&self, index: MatchIndex, outcome: Option<Outcome>) -> Vec<MatchIndex> {
        let winner = |outcome: Option<Outcome>| outcome.map(|it| it.winner);
        if self.by_entrant.is_some()
            || self.outcome(index).is_none()
            || winner(self.outcome(index)) == winner(outcome)
        {
            return Vec::new();
        }
        let mut undone = Vec::new();
        for later in index + 1..self.matches().end {
            let has_changed = |source: &Source| match *source {
                Source::Winner(feeder) | Source::Loser(feeder) => {
                    self.outcome(feeder).is_some() && (feeder == index || undone.contains(&feeder))
                }
                Source::Seed(_) => false,
            };
            if self.pairings[later].sources.iter().any(has_changed) {
                undone.push(later);
            }
        }
        undone
    }

    /// They lose each match that they have left, as soon as its other side is known.
    pub fn withdraw(&mut self, seed: SeedIndex) {
        self.withdrawn[seed] = true;
        self.go_on(self.matches_around(seed));
    }

    /// They get back each walkover that they lost, and each match that `was_taken` from them, unless
    /// a later match that depends on it has been played or `is_under_way`.
    pub fn reinstate(
        &mut self,
        seed: SeedIndex,
        was_taken: impl Fn(MatchIndex) -> bool,
        is_under_way: impl Fn(MatchIndex) -> bool,
    ) -> Reinstatement {
        self.withdrawn[seed] = false;
        let mut result = Reinstatement::default();
        let is_walkover = |outcome: Outcome| outcome.by == Decision::Walkover;
        for index in self.matches_around(seed) {
            // An earlier one may have taken it back.
            if !self.matches().contains(&index) {
                break;
            }
            let side = self.slots(index).iter().position(|&slot| slot == Slot::Entrant(seed));
            let Some((side, outcome)) = side.zip(self.outcome(index)) else { continue };
            if outcome.is_earned_by(side)
                || self.record(index).is_void
                || !(is_walkover(outcome) || was_taken(index))
            {
                continue;
            }
            let undone = self.undone_by(index, None);
            let is_untouched = |&later: &MatchIndex| {
                !is_under_way(later) && self.outcome(later).is_none_or(is_walkover)
            };
            if !undone.iter().all(is_untouched) {
                result.kept.push(index);
                continue;
            }
            self.clear(&undone);
            self.set_outcome(index, None);
            result.reopened.push(index);
            result.undone.extend(undone);
        }
        self.go_on(self.matches_around(seed));
        result
    }

    /// Gives the walkovers that are due among these, and adds the matches that follow.
    fn go_on(&mut self, among: impl IntoIterator<Item = MatchIndex>) {
        for index in among {
            if self.outcome(index).is_none() {
                self.set_outcome(index, self.walkover(index));
            }
        }
        let added = self.add_proposed();
        if !added.is_empty() {
            self.go_on(added);
        }
    }

    fn walkover(&self, index: MatchIndex) -> Option<Outcome> {
        let slots = self.slots(index);
        let can_play = |slot: Slot| slot.entrant().is_some_and(|seed| !self.withdrawn[seed]);
        match slots.map(can_play) {
            _ if slots.contains(&Slot::Unknown) => None,
            [true, true] => None,
            [false, false] => Some(self.missed_by_both(index, [0; 2], Decision::Walkover)),
            [_, second] => Some(Outcome::won(second.into(), [0; 2], Decision::Walkover)),
        }
    }
}

#[cfg(test)]
impl Schedule {
    /// To check the index against.
    pub fn without_index(self) -> Schedule {
        Schedule { by_entrant: None, ..self }
    }
}
