//! Making room for someone who comes after the start, without touching a match that has begun.

use std::collections::BTreeMap;

use downstack_protocol::tournament::{Decision, Format, Section};

use super::{Bracket, MatchIndex, SeedIndex};

/// A bracket with one more entrant, who is its last seed.
pub struct Redraw {
    pub bracket: Bracket,
    /// For each match of the old bracket, the same meeting in the new one.
    pub moved: Vec<Option<MatchIndex>>,
}

/// Two entrants can meet again only in another section, or in the grand final's reset.
type Meeting = (Section, bool, [SeedIndex; 2]);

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

    fn meeting(&self, index: MatchIndex) -> Option<Meeting> {
        let pairing = &self.pairings[index];
        let is_reset = pairing.section == Section::GrandFinal && pairing.round == 2;
        Some((pairing.section, is_reset, self.entrants(index)?))
    }

    fn carry_over_to(&self, mut bracket: Bracket) -> Redraw {
        let old: BTreeMap<Meeting, MatchIndex> =
            self.matches().filter_map(|index| Some((self.meeting(index)?, index))).collect();
        bracket.withdrawn[..self.entrant_count()].copy_from_slice(&self.withdrawn);
        let mut moved = vec![None; self.pairings.len()];
        // Not a `for`, because the grand final may add its reset.
        let mut index = 0;
        while bracket.matches().contains(&index) {
            let same = bracket.meeting(index).and_then(|meeting| old.get(&meeting).copied());
            if let Some(same) = same {
                moved[same] = Some(index);
            }
            bracket.outcomes[index] =
                same.and_then(|same| self.outcomes[same]).or(bracket.walkover(index));
            index += 1;
        }
        Redraw { bracket, moved }
    }
}
