//! A tournament's matches and their results. It knows entrants only by their seeds, and nothing of
//! rooms or time.
//!
//! - `draw` says who meets whom.
//! - `latecomer` draws it again for one more.
//! - `standings` ranks the entrants.
//! - `outcomes` and `schedule` keep the largest round robin cheap to copy and to change.

mod draw;
mod latecomer;
mod outcomes;
mod schedule;
mod standings;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use downstack_protocol::tournament::{Decision, Format, MAX_ENTRANTS, MatchId, Section};
pub use draw::{Pairing, Source};
pub use latecomer::Redraw;
use outcomes::Outcomes;
use schedule::Schedule;
use serde::{Deserialize, Serialize};
pub use standings::Standing;

/// From 0 for the top seed.
pub type SeedIndex = usize;
pub type MatchIndex = usize;
/// 0 or 1.
pub type SideIndex = usize;

pub fn id_of(index: MatchIndex) -> MatchId {
    index as MatchId + 1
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// `None` if both lost.
    pub winner: Option<SideIndex>,
    pub score: [u32; 2],
    pub by: Decision,
    /// Any winner only went through because someone had to.
    #[serde(default)]
    pub both_missed: bool,
}

impl Outcome {
    pub fn won(side: SideIndex, score: [u32; 2], by: Decision) -> Outcome {
        Outcome { winner: Some(side), score, by, both_missed: false }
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

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "StoredBracket")]
pub struct Bracket {
    format: Format,
    /// By seed.
    withdrawn: Vec<bool>,
    outcomes: Outcomes,
    /// The places in the draw that latecomers took, in the order of their seeds.
    late_places: Vec<usize>,
    #[serde(skip)]
    pairings: Arc<Vec<Pairing>>,
    /// Only for a round robin.
    #[serde(skip)]
    schedule: Option<Schedule>,
}

#[derive(Deserialize)]
struct StoredBracket {
    format: Format,
    withdrawn: Vec<bool>,
    outcomes: Vec<Option<Outcome>>,
    #[serde(default)]
    late_places: Vec<usize>,
}

impl TryFrom<StoredBracket> for Bracket {
    type Error = &'static str;

    fn try_from(stored: StoredBracket) -> Result<Bracket, &'static str> {
        let StoredBracket { format, withdrawn, outcomes, late_places } = stored;
        let drawn = Bracket::drawn(format, withdrawn.len(), late_places).filter(|drawn| {
            drawn.pairings.len() == outcomes.len()
                && outcomes.iter().flatten().all(|outcome| outcome.winner < Some(2))
        });
        let mut bracket = Bracket { withdrawn, ..drawn.ok_or("the results do not fit the draw")? };
        for (index, outcome) in outcomes.into_iter().enumerate() {
            bracket.set_outcome(index, outcome);
        }
        Ok(bracket)
    }
}

impl Bracket {
    /// `None` for too few or too many.
    pub fn new(format: Format, entrants: usize) -> Option<Bracket> {
        Bracket::drawn(format, entrants, Vec::new())
    }

    fn drawn(format: Format, entrants: usize, late_places: Vec<usize>) -> Option<Bracket> {
        (2 + late_places.len()..=MAX_ENTRANTS).contains(&entrants).then(|| {
            let pairings = Arc::new(draw::draw(format, entrants, &late_places));
            Bracket {
                format,
                withdrawn: vec![false; entrants],
                outcomes: Outcomes::undecided(pairings.len()),
                late_places,
                schedule: (format == Format::RoundRobin)
                    .then(|| Schedule::new(entrants, &pairings)),
                pairings,
            }
        })
    }

    pub fn entrant_count(&self) -> usize {
        self.withdrawn.len()
    }

    pub fn pairing(&self, index: MatchIndex) -> &Pairing {
        &self.pairings[index]
    }

    pub fn outcome(&self, index: MatchIndex) -> Option<Outcome> {
        self.outcomes[index]
    }

    /// Every change of a result goes through here.
    fn set_outcome(&mut self, index: MatchIndex, outcome: Option<Outcome>) {
        self.outcomes.set(index, outcome);
        if let Some(schedule) = &mut self.schedule {
            for seed in self.pairings[index].seeds().into_iter().flatten() {
                schedule.update(seed, index, &self.outcomes);
            }
        }
    }

    /// In a round robin: each entrant's last match, and their next besides any that `is_called`.
    pub fn nearest_matches(&self, is_called: impl Fn(MatchIndex) -> bool) -> Vec<MatchIndex> {
        let Some(schedule) = &self.schedule else { return Vec::new() };
        let is_to_come = |&index: &MatchIndex| self.outcomes[index].is_none() && !is_called(index);
        let nearest = |seed| {
            let (done, rest) = schedule.split(seed);
            [done.last().copied(), rest.iter().copied().find(is_to_come)]
        };
        (0..self.entrant_count()).flat_map(nearest).flatten().collect()
    }

    /// Those that a change to one entrant can reach.
    fn matches_around(&self, seed: SeedIndex) -> Vec<MatchIndex> {
        match &self.schedule {
            Some(schedule) => schedule.of(seed).to_vec(),
            None => (0..self.pairings.len()).collect(),
        }
    }

    pub fn has_withdrawn(&self, seed: SeedIndex) -> bool {
        self.withdrawn[seed]
    }

    /// In order. The grand final's reset is one only once it is needed.
    pub fn matches(&self) -> std::ops::Range<MatchIndex> {
        let last = self.pairings.len() - 1;
        let has_no_reset = self.format == Format::DoubleElimination
            && self.outcomes[last - 1].is_none_or(|first| first.winner != Some(1));
        0..self.pairings.len() - usize::from(has_no_reset)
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
        match self.outcomes[index].map(|outcome| outcome.winner) {
            None => Slot::Unknown,
            Some(None) => Slot::Empty,
            Some(Some(side)) => {
                self.slot(self.pairings[index].sources[if is_loser { 1 - side } else { side }])
            }
        }
    }

    /// It has the longer series.
    pub fn is_final(&self, index: MatchIndex) -> bool {
        match self.format {
            Format::SingleElimination => index == self.pairings.len() - 1,
            _ => self.pairings[index].section == Section::GrandFinal,
        }
    }

    /// The matches that are next for both of their entrants, so no entrant is in two of them.
    /// There are none only when every match has its result.
    pub fn playable(&self) -> Vec<MatchIndex> {
        if let Some(schedule) = &self.schedule {
            let mut next: Vec<MatchIndex> =
                (0..self.entrant_count()).filter_map(|seed| schedule.next(seed)).collect();
            next.sort_unstable();
            return next.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| pair[0]).collect();
        }
        let mut is_taken = vec![false; self.entrant_count()];
        let mut take = |slot: Slot| {
            slot.entrant().is_some_and(|seed| !std::mem::replace(&mut is_taken[seed], true))
        };
        let undecided = self.matches().filter(|&index| self.outcomes[index].is_none());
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

    /// Gives a match its result, or another one. The matches that [`Bracket::undone_by`] names lose theirs.
    pub fn decide(&mut self, index: MatchIndex, outcome: Option<Outcome>) {
        for later in self.undone_by(index, outcome) {
            self.set_outcome(later, None);
        }
        self.set_outcome(index, outcome);
        let last = if self.schedule.is_some() { index } else { self.pairings.len() - 1 };
        self.give_walkovers(index..=last);
    }

    /// The later matches whose entrants would change.
    pub fn undone_by(&self, index: MatchIndex, outcome: Option<Outcome>) -> Vec<MatchIndex> {
        let winner = |outcome: Option<Outcome>| outcome.map(|it| it.winner);
        if self.format == Format::RoundRobin
            || self.outcomes[index].is_none()
            || winner(self.outcomes[index]) == winner(outcome)
        {
            return Vec::new();
        }
        let mut undone = Vec::new();
        for later in index + 1..self.matches().end {
            let has_changed = |source: &Source| match *source {
                Source::Winner(feeder) | Source::Loser(feeder) => {
                    self.outcomes[feeder].is_some() && (feeder == index || undone.contains(&feeder))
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
        self.give_walkovers(self.matches_around(seed));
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
            let side = self.slots(index).iter().position(|&slot| slot == Slot::Entrant(seed));
            let Some((side, outcome)) = side.zip(self.outcomes[index]) else { continue };
            if outcome.is_earned_by(side) || !(is_walkover(outcome) || was_taken(index)) {
                continue;
            }
            let undone = self.undone_by(index, None);
            let is_untouched = |&later: &MatchIndex| {
                !is_under_way(later) && self.outcomes[later].is_none_or(is_walkover)
            };
            if !undone.iter().all(is_untouched) {
                result.kept.push(index);
                continue;
            }
            for &cleared in undone.iter().chain([&index]) {
                self.set_outcome(cleared, None);
            }
            result.reopened.push(index);
            result.undone.extend(undone);
        }
        self.give_walkovers(self.matches_around(seed));
        result
    }

    fn give_walkovers(&mut self, among: impl IntoIterator<Item = MatchIndex>) {
        for index in among {
            // The grand final may add its reset on the way.
            if self.outcomes[index].is_none()
                && self.matches().contains(&index)
                && let Some(walkover) = self.walkover(index)
            {
                self.set_outcome(index, Some(walkover));
            }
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

    /// Of the match's round.
    pub fn title(&self, index: MatchIndex) -> String {
        let Pairing { section, round, .. } = self.pairings[index];
        let last = self.pairings.iter().rfind(|pairing| pairing.section == section);
        match (section, last.map_or(0, |last| last.round - round)) {
            _ if self.format == Format::RoundRobin => format!("Round {round}"),
            (Section::Winners, 0) => "Winners' final".into(),
            (Section::Winners, _) => format!("Winners' round {round}"),
            (Section::Losers, 0) => "Losers' final".into(),
            (Section::Losers, _) => format!("Losers' round {round}"),
            (Section::GrandFinal, 0) => "Grand final reset".into(),
            (Section::GrandFinal, _) => "Grand final".into(),
            (_, 0) => "Final".into(),
            (_, 1) => "Semi-final".into(),
            (_, 2) => "Quarter-final".into(),
            _ => format!("Round {round}"),
        }
    }
}
