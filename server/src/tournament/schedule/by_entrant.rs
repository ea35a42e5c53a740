//! Each entrant's matches where no match feeds another, so that one result costs no search of them all.

use std::sync::Arc;

use super::pairing::Pairing;
use super::results::Results;
use super::{MatchIndex, SeedIndex};

#[derive(Clone, Debug)]
pub struct ByEntrant {
    /// By seed, in order.
    matches: Arc<[Vec<MatchIndex>]>,
    /// By seed: how many of those, from the first, have results.
    done: Vec<usize>,
}

impl ByEntrant {
    /// `None` if a match feeds another.
    pub fn new(entrants: usize, pairings: &[Pairing], results: &Results) -> Option<ByEntrant> {
        let mut matches = vec![Vec::new(); entrants];
        for (index, pairing) in pairings.iter().enumerate() {
            for seed in pairing.seeds()? {
                matches[seed].push(index);
            }
        }
        let done =
            |own: &Vec<_>| own.iter().take_while(|&&it| results[it].outcome.is_some()).count();
        Some(ByEntrant { done: matches.iter().map(done).collect(), matches: matches.into() })
    }

    pub fn of(&self, seed: SeedIndex) -> &[MatchIndex] {
        &self.matches[seed]
    }

    /// Their first with no result.
    pub fn next(&self, seed: SeedIndex) -> Option<MatchIndex> {
        self.matches[seed].get(self.done[seed]).copied()
    }

    /// Their matches before that one, and the rest.
    pub fn split(&self, seed: SeedIndex) -> (&[MatchIndex], &[MatchIndex]) {
        self.matches[seed].split_at(self.done[seed])
    }

    /// For when one of their matches has got a result, or lost it.
    pub fn update(&mut self, seed: SeedIndex, changed: MatchIndex, results: &Results) {
        if results[changed].outcome.is_none() && self.next(seed).is_none_or(|next| changed < next) {
            self.done[seed] = self.matches[seed].partition_point(|&index| index < changed);
        }
        while self.next(seed).is_some_and(|index| results[index].outcome.is_some()) {
            self.done[seed] += 1;
        }
    }
}
