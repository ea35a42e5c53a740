//! Which piece each seat gets next.

use alloc::vec::Vec;

use crate::rng::{Rng, Stream};
use crate::{Kind, Randomizer, Seed};

/// The pieces that every seat gets, rolled as the fastest seat needs them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Sequence {
    randomizer: Randomizer,
    rng: Rng,
    pieces: Vec<Kind>,
}

impl Sequence {
    pub(crate) fn new(randomizer: Randomizer, seed: Seed) -> Sequence {
        Sequence { randomizer, rng: Rng::new(seed, Stream::Pieces), pieces: Vec::new() }
    }

    fn get(&mut self, index: usize) -> Kind {
        while self.pieces.len() <= index {
            self.pieces.extend(self.rng.seven_pieces(self.randomizer));
        }
        self.pieces[index]
    }
}

/// Deals one seat its position's queue, and then the sequence from its start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Dealer {
    given: Vec<Kind>,
    /// It goes back when a practice game does.
    pub dealt: usize,
}

impl Dealer {
    pub(crate) fn starting_with(queue: &[Kind]) -> Dealer {
        Dealer { given: queue.into(), dealt: 0 }
    }

    pub(crate) fn next(&mut self, sequence: &mut Sequence) -> Kind {
        self.dealt += 1;
        let index = self.dealt - 1;
        self.given.get(index).copied().unwrap_or_else(|| sequence.get(index - self.given.len()))
    }
}
