//! Each entrant's matches in a round robin, so that one result costs no search of them all.

use std::sync::Arc;

use super::draw::Pairing;
use super::outcomes::Outcomes;
use super::{MatchIndex, SeedIndex};

#[derive(Clone, Debug)]
pub struct Schedule {
    /// By seed, in order.
    matches: Arc<[Vec<MatchIndex>]>,
    /// By seed: how many of those, from the first, have results.
    done: Vec<usize>,
}

impl Schedule {
    pub fn new(entrants: usize, pairings: &[Pairing]) -> Schedule {
        let mut matches: Vec<Vec<MatchIndex>> =
            (0..entrants).map(|_| Vec::with_capacity(entrants - 1)).collect();
        for (index, pairing) in pairings.iter().enumerate() {
            for seed in pairing.seeds().into_iter().flatten() {
                matches[seed].push(index);
            }
        }
        Schedule { matches: matches.into(), done: vec![0; entrants] }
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
    pub fn update(&mut self, seed: SeedIndex, changed: MatchIndex, outcomes: &Outcomes) {
        if outcomes[changed].is_none() && self.next(seed).is_none_or(|next| changed < next) {
            self.done[seed] = self.matches[seed].partition_point(|&index| index < changed);
        }
        while self.next(seed).is_some_and(|index| outcomes[index].is_some()) {
            self.done[seed] += 1;
        }
    }
}
