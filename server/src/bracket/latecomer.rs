//! Making room for someone who comes after the start, without touching a match that has begun.

use downstack_protocol::tournament::{Decision, Format, MAX_ENTRANTS, Section};

use super::{Bracket, MatchIndex};

/// A bracket with one more entrant, who is its last seed.
pub struct Redraw {
    pub bracket: Bracket,
    /// For each match of the old bracket, the same meeting in the new one.
    pub moved: Vec<Option<MatchIndex>>,
}

impl Bracket {
    /// A round robin simply grows. In an elimination they take the bye of the lowest seed who has
    /// not yet made use of it. `None` if there is no such place.
    pub fn with_latecomer(&self, has_begun: impl Fn(MatchIndex) -> bool) -> Option<Redraw> {
        let entrants = self.entrant_count() + 1;
        let must_stay = |index: MatchIndex| {
            has_begun(index) || self.outcomes[index].is_some_and(|it| it.by != Decision::Walkover)
        };
        let attempt = |late_places: Vec<usize>| {
            let redraw = self.carry_over_to(Bracket::drawn(self.format, entrants, late_places)?);
            let is_whole = self.matches().all(|it| redraw.moved[it].is_some() || !must_stay(it));
            is_whole.then_some(redraw)
        };
        if self.format == Format::RoundRobin {
            return attempt(Vec::new());
        }
        let on_time = self.entrant_count() - self.late_places.len();
        let mut byes =
            (on_time..on_time.next_power_of_two()).filter(|it| !self.late_places.contains(it));
        byes.find_map(|place| attempt([&self.late_places[..], &[place]].concat()))
    }

    /// As a place in a table. Two entrants meet again only in the losers' bracket, the grand final and its reset.
    fn meeting(&self, index: MatchIndex) -> Option<usize> {
        let pairing = &self.pairings[index];
        let stage = match pairing.section {
            Section::Losers => 1,
            Section::GrandFinal => 1 + pairing.round as usize,
            _ => 0,
        };
        let [one, other] = self.entrants(index)?;
        Some((stage * MAX_ENTRANTS + one) * MAX_ENTRANTS + other)
    }

    fn carry_over_to(&self, mut bracket: Bracket) -> Redraw {
        let stages = if self.format == Format::DoubleElimination { 4 } else { 1 };
        let mut old: Vec<Option<u16>> = vec![None; stages * MAX_ENTRANTS * MAX_ENTRANTS];
        for index in self.matches() {
            if let Some(meeting) = self.meeting(index) {
                old[meeting] = index.try_into().ok();
            }
        }
        bracket.withdrawn[..self.entrant_count()].copy_from_slice(&self.withdrawn);
        let mut moved = vec![None; self.pairings.len()];
        // Not a `for`, because the grand final may add its reset.
        let mut index = 0;
        while bracket.matches().contains(&index) {
            let same = bracket.meeting(index).and_then(|meeting| old[meeting]).map(usize::from);
            if let Some(same) = same {
                moved[same] = Some(index);
            }
            let kept = same.and_then(|same| self.outcomes[same]);
            if let Some(outcome) = kept.or_else(|| bracket.walkover(index)) {
                bracket.set_outcome(index, Some(outcome));
            }
            index += 1;
        }
        Redraw { bracket, moved }
    }
}
