//! The bot's opinion of each placement in a replay. `docs/play/training.md` explains the verdicts.

mod flaw;
mod judge;
mod moves;

use alloc::vec::Vec;
use core::cmp::Reverse;

pub use flaw::Flaw;
pub use judge::{Judgement, Verdict, hint};
pub use moves::Move;

use crate::replay::{Replay, ReplayError};
use crate::{Mode, Rules, SeatIndex};

/// One seat's round. Making it is quick. The judging is slow, and is done a piece at a time.
#[derive(Clone, Debug)]
pub struct Review {
    rules: Rules,
    mode: Mode,
    moves: Vec<Move>,
    judgements: Vec<Judgement>,
}

impl Review {
    pub fn of(replay: &Replay, seat: SeatIndex) -> Result<Review, ReplayError> {
        let (rules, mode) = (replay.setup().rules, replay.setup().mode);
        Ok(Review { rules, mode, moves: moves::of(replay, seat)?, judgements: Vec::new() })
    }

    /// One for each piece that locked, in order.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Of the first moves, as far as they have been judged.
    pub fn judgements(&self) -> &[Judgement] {
        &self.judgements
    }

    pub fn is_complete(&self) -> bool {
        self.judgements.len() == self.moves.len()
    }

    /// Judges one more move. Returns false when none was left.
    pub fn judge_next(&mut self) -> bool {
        self.judge(self.judgements.len()).map(|next| self.judgements.push(next)).is_some()
    }

    /// One of [`Review::moves`], out of its turn. The result is not kept.
    pub fn judge(&self, index: usize) -> Option<Judgement> {
        let Move { observation, played, reached_goal, .. } = self.moves.get(index)?;
        Some(if *reached_goal {
            Judgement::flawless(*played)
        } else {
            Judgement::of(&self.rules, self.mode, observation, *played)
        })
    }

    /// In percent, over the moves judged. `None` before the first.
    pub fn accuracy(&self) -> Option<u32> {
        let count = self.judgements.len() as u64;
        let sum: u64 = self.judgements.iter().map(|it| u64::from(it.accuracy())).sum();
        (sum + count / 2).checked_div(count).map(|percent| percent as u32)
    }

    /// The places in [`Review::moves`] of up to three faulted moves, the costliest first.
    pub fn costliest(&self) -> Vec<usize> {
        let is_faulted = |&index: &usize| self.judgements[index].verdict >= Verdict::Inaccuracy;
        let mut faulted: Vec<usize> = (0..self.judgements.len()).filter(is_faulted).collect();
        faulted.sort_by_key(|&index| Reverse(self.judgements[index].loss));
        faulted.truncate(3);
        faulted
    }
}
