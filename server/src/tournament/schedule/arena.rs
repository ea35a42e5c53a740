//! Matches are added one by one as entrants come free, and each win scores points.

use std::cmp::Reverse;

use downstack_protocol::tournament::{NO_PLACE, Section};
use downstack_protocol::{Phrase, phrase};

use super::{Field, MatchIndex, Pairing, PairingSystem, Schedule, SeedIndex, Source, Standing};

const WIN: u32 = 2;
/// After this many wins in a row, each counts double.
const STREAK: u32 = 2;

pub struct Arena;

impl PairingSystem for Arena {
    fn first_pairings(&self, _: &Field) -> Vec<Pairing> {
        Vec::new()
    }

    /// They need no new draw.
    fn with_latecomer(&self, _: &Field) -> Vec<Field> {
        Vec::new()
    }

    fn title(&self, _: &Schedule, _: MatchIndex) -> Phrase {
        phrase!("arena")
    }

    /// Points, then fewer losses. Whoever has not finished a match has no place.
    fn place(&self, schedule: &Schedule, standings: &mut [Standing], disqualified: &[bool]) {
        let mut wins_in_a_row = vec![0; standings.len()];
        for (index, outcome) in schedule.counted() {
            for (side, seed) in schedule.entrants(index).into_iter().flatten().enumerate() {
                let standing = &mut standings[seed];
                if outcome.is_earned_by(side) {
                    standing.points += if standing.is_on_streak { 2 * WIN } else { WIN };
                    wins_in_a_row[seed] += 1;
                } else {
                    wins_in_a_row[seed] = 0;
                }
                standing.is_on_streak = wins_in_a_row[seed] >= STREAK;
            }
        }
        let merit = |(it, &is_disqualified): (&Standing, &bool)| {
            (!is_disqualified && it.wins + it.losses > 0).then_some((it.points, Reverse(it.losses)))
        };
        let merits: Vec<_> = standings.iter().zip(disqualified).map(merit).collect();
        for (standing, merit) in standings.iter_mut().zip(&merits) {
            let better = merits.iter().filter(|&other| other > merit).count();
            standing.place = merit.map_or(NO_PLACE, |_| better as u32 + 1);
        }
    }
}

impl Schedule {
    pub fn add_entrant(&mut self) {
        self.field.entrants += 1;
        self.withdrawn.push(false);
        self.change_pairings(|_| ());
    }

    pub fn add_matches(&mut self, pairs: &[[SeedIndex; 2]]) {
        let pairing = |pair: &[_; 2]| Pairing::new(Section::Main, 1, pair.map(Source::Seed));
        self.change_pairings(|pairings| pairings.extend(pairs.iter().map(pairing)));
    }

    /// One that has no result yet.
    pub fn has_match(&self, seed: SeedIndex) -> bool {
        self.by_entrant.as_ref().is_some_and(|it| it.next(seed).is_some())
    }

    pub fn last_opponent(&self, seed: SeedIndex) -> Option<SeedIndex> {
        let last = *self.by_entrant.as_ref()?.of(seed).last()?;
        self.entrants(last)?.into_iter().find(|&other| other != seed)
    }
}
