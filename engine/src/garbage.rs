//! The lines queued against one board.

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::Tick;

/// Lines that share a hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Garbage {
    pub lines: u16,
    pub hole: u8,
    /// The first tick on which they may rise.
    pub due: Tick,
}

/// Oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct GarbageQueue(pub VecDeque<Garbage>);

crate::pack_plain!(GarbageQueue);

impl GarbageQueue {
    pub(crate) fn lines_due_by(&self, tick: Tick) -> u32 {
        self.0
            .iter()
            .filter(|garbage| garbage.due <= tick)
            .map(|garbage| u32::from(garbage.lines))
            .sum()
    }

    /// Removes the oldest line if it is due by `tick`, and returns its hole.
    pub(crate) fn take_line(&mut self, tick: Tick) -> Option<u8> {
        let oldest = self.0.front_mut().filter(|garbage| garbage.due <= tick)?;
        let hole = oldest.hole;
        oldest.lines = oldest.lines.saturating_sub(1);
        if oldest.lines == 0 {
            self.0.pop_front();
        }
        Some(hole)
    }

    /// Returns how many lines the attack cancelled.
    pub(crate) fn cancel(&mut self, attack: u32) -> u32 {
        (0..attack).take_while(|_| self.take_line(Tick::MAX).is_some()).count() as u32
    }
}
