//! Ranking a bracket's entrants.

use std::cmp::Reverse;

use downstack_protocol::tournament::{Decision, Format, Section};

use super::{Bracket, MatchIndex, Outcome, SeedIndex, Source};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub place: u32,
    pub is_out: bool,
    pub wins: u32,
    pub losses: u32,
    pub rounds_won: u32,
    pub rounds_lost: u32,
}

impl Bracket {
    /// By seed. A match that was won without being played out counts as `first_to` rounds for its
    /// winner, so that a missing opponent does not cost them a tie-break. The disqualified come last,
    /// and those who were below them move up.
    pub fn standings(
        &self,
        first_to: impl Fn(MatchIndex) -> u32,
        is_disqualified: impl Fn(SeedIndex) -> bool,
    ) -> Vec<Standing> {
        let mut standings =
            vec![Standing { place: 1, ..Standing::default() }; self.entrant_count()];
        for (index, Outcome { winner, mut score, by }) in self.decided() {
            if let Some(side) = winner.filter(|_| by != Decision::Play) {
                score[side] = score[side].max(first_to(index));
            }
            for (side, slot) in self.slots(index).into_iter().enumerate() {
                let Some(standing) = slot.entrant().map(|seed| &mut standings[seed]) else {
                    continue;
                };
                standing.wins += u32::from(winner == Some(side));
                standing.losses += u32::from(winner != Some(side));
                standing.rounds_won += score[side];
                standing.rounds_lost += score[1 - side];
            }
        }
        if self.format == Format::RoundRobin {
            self.place_by_results(&mut standings, &is_disqualified);
        } else {
            self.place_by_elimination(&mut standings);
            let seeds = (0..self.entrant_count()).filter(|&seed| is_disqualified(seed));
            let vacated: Vec<u32> = seeds.map(|seed| standings[seed].place).collect();
            for Standing { place, .. } in &mut standings {
                let above = vacated.iter().filter(|&other| other < place).count();
                *place = place.saturating_sub(above as u32).max(1);
            }
        }
        for seed in (0..self.entrant_count()).filter(|&seed| is_disqualified(seed)) {
            standings[seed].place = self.entrant_count() as u32;
        }
        standings
    }

    fn decided(&self) -> impl Iterator<Item = (MatchIndex, Outcome)> {
        self.matches().filter_map(|index| Some((index, self.outcomes[index]?)))
    }

    /// Match wins, then wins among those who are level on those, then the difference in rounds,
    /// then the better seed.
    fn place_by_results(
        &self,
        standings: &mut [Standing],
        is_disqualified: impl Fn(SeedIndex) -> bool,
    ) {
        let mut wins_among_level = vec![0; standings.len()];
        for (index, outcome) in self.decided() {
            if let Some((seeds, side)) = self.entrants(index).zip(outcome.winner)
                && standings[seeds[0]].wins == standings[seeds[1]].wins
                && !seeds.into_iter().any(&is_disqualified)
            {
                wins_among_level[seeds[side]] += 1;
            }
        }
        let mut seeds: Vec<SeedIndex> = (0..standings.len()).collect();
        seeds.sort_by_key(|&seed| {
            let Standing { wins, rounds_won, rounds_lost, .. } = standings[seed];
            let difference = i64::from(rounds_won) - i64::from(rounds_lost);
            (is_disqualified(seed), Reverse((wins, wins_among_level[seed], difference)))
        });
        (1..).zip(seeds).for_each(|(place, seed)| standings[seed].place = place);
    }

    /// Those who go out in one round share the best place that is left, which is known at once.
    fn place_by_elimination(&self, standings: &mut [Standing]) {
        let stage = |index: MatchIndex| (self.pairings[index].section, self.pairings[index].round);
        let knockouts: Vec<MatchIndex> =
            self.matches().filter(|&index| self.puts_loser_out(index)).collect();
        for (index, outcome) in self.decided().filter(|&(index, _)| self.puts_loser_out(index)) {
            let later = knockouts.iter().filter(|&&other| stage(other) > stage(index)).count();
            for (side, slot) in self.slots(index).into_iter().enumerate() {
                if let Some(seed) = slot.entrant().filter(|_| outcome.winner != Some(side)) {
                    (standings[seed].place, standings[seed].is_out) = (later as u32 + 2, true);
                }
            }
        }
    }

    fn puts_loser_out(&self, index: MatchIndex) -> bool {
        let last = &self.pairings[self.matches().end - 1];
        self.pairings[index].section != Section::Winners
            && !last.sources.contains(&Source::Loser(index))
    }
}
