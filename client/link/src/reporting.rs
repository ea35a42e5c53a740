//! How long a stamped seat waits before it reports.

use std::collections::VecDeque;

use downstack_engine::{Piece, Player, Rules, Tick};
use downstack_protocol::Move;

/// In a shorter one, gathered keys would have too little time left for a stall.
const ROOMY_LAG_WINDOW: Tick = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pace {
    /// For anyone who sees our piece only where each snapshot has it.
    Quick,
    /// For viewers that play each move at its own time: about five reports a second.
    Gathered,
}

impl Pace {
    pub(crate) fn under(rules: &Rules, all_play_moves: bool) -> Pace {
        if all_play_moves && rules.lag_window >= ROOMY_LAG_WINDOW {
            Pace::Gathered
        } else {
            Pace::Quick
        }
    }

    /// The further ticks that a key may wait, to share a message with others.
    pub(crate) fn key_waits(self) -> Tick {
        match self {
            Pace::Quick => 2,
            Pace::Gathered => Move::LONGEST_WAIT,
        }
    }

    /// From one report to the next, at most.
    pub(crate) fn gap(self, is_holding: bool) -> Tick {
        match (self, is_holding) {
            (Pace::Quick, true) => 6,
            (Pace::Quick, false) => 15,
            (Pace::Gathered, true) => Move::LONGEST_WAIT + 1,
            // Every move has its own deadline, so this report has nothing to show.
            (Pace::Gathered, false) => 24,
        }
    }
}

/// The predicted moves and locks that have not been reported.
#[derive(Debug, Default)]
pub(crate) struct Unreported {
    /// As of the last tick closed.
    piece: Option<Piece>,
    placed: u32,
    /// The tick of each, and the tick by which it is due.
    changes: VecDeque<(Tick, Tick)>,
}

impl Unreported {
    pub(crate) fn start_from(&mut self, player: &Player) {
        self.piece = player.piece();
        self.placed = player.totals().placed;
        self.changes.clear();
    }

    /// Call it at the end of each tick.
    pub(crate) fn follow(&mut self, player: &Player, reported: Tick) {
        let has_locked = self.placed != player.totals().placed;
        if player.tick() > reported && (has_locked || self.piece != player.piece()) {
            let waits = if has_locked { 0 } else { Move::LONGEST_WAIT };
            self.changes.push_back((player.tick(), player.tick() + waits));
        }
        self.piece = player.piece();
        self.placed = player.totals().placed;
    }

    pub(crate) fn forget_through(&mut self, reported: Tick) {
        self.changes.retain(|change| change.0 > reported);
    }

    pub(crate) fn due_on(&self) -> Option<Tick> {
        self.changes.iter().map(|change| change.1).min()
    }
}
