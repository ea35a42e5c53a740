//! Moving the piece in play: shifts, turns and gravity.

use core::ops::Range;

use serde::{Deserialize, Serialize};

use super::Player;
use crate::packed::pack_fields;
use crate::rules::ROW;
use crate::{
    HEIGHT, LockRule, Piece, Rules, Scoring, SoftDrop, Spin, TENTHS_PER_TICK, Tick, Turn,
    is_default,
};

/// Kicks lift the piece and restart its fall, so without a limit they could keep it in the air for
/// ever. Past this many on one piece they do neither. No real placement comes near it.
const MAX_KICKS: u32 = 60;
const SLOWEST_SOFT_DROP_BASE: u64 = ROW / 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Falling {
    #[serde(rename = "at")]
    pub piece: Piece,
    #[serde(default, skip_serializing_if = "is_default")]
    pub spin: Spin,
    /// Progress toward the next row.
    pub fall: u64,
    /// Under rules with a first fall, until the piece gets lower or a kick has restarted its fall.
    #[serde(default, skip_serializing_if = "is_default")]
    awaits_first_fall: bool,
    /// Ticks on the ground since the last reset.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rested: Tick,
    /// The lowest row reached; `resets` counts from then.
    lowest: i8,
    #[serde(default, skip_serializing_if = "is_default")]
    resets: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    kicks: u32,
}

pack_fields!(Falling: piece, spin, fall, awaits_first_fall, rested, lowest, resets, kicks);

impl Falling {
    pub(crate) fn new(piece: Piece, rules: &Rules) -> Falling {
        Falling {
            piece,
            spin: Spin::None,
            fall: ROW / 100 * u64::from(rules.first_fall),
            awaits_first_fall: rules.first_fall > 0,
            rested: 0,
            lowest: piece.lowest_row(),
            resets: 0,
            kicks: 0,
        }
    }

    fn move_to(&mut self, piece: Piece, spin: Spin) {
        self.piece = piece;
        self.spin = spin;
        if piece.lowest_row() < self.lowest {
            self.lowest = piece.lowest_row();
            self.awaits_first_fall = false;
            self.rested = 0;
            self.resets = 0;
        }
    }

    /// A reset is spent only when there is time to win back.
    fn reset_lock(&mut self, rules: &Rules) {
        if matches!(rules.lock, LockRule::Delay { resets, .. } if self.rested > 0 && self.resets < resets)
        {
            self.rested = 0;
            self.resets += 1;
        }
    }
}

impl Player {
    /// By one cell. Returns whether there was room.
    pub(super) fn shift(&mut self, rules: &Rules, direction: i8) -> bool {
        let Some(falling) = &mut self.state.piece else { return false };
        let moved = falling.piece.shifted(direction, 0);
        let fits = self.board.grid().fits(moved);
        if fits {
            falling.reset_lock(rules);
            falling.move_to(moved, Spin::None);
        }
        fits
    }

    pub(super) fn turn(&mut self, rules: &Rules, turn: Turn) {
        let repeats_from = self.open_tick() + self.state.handling.dcd_ticks();
        let Some(falling) = &mut self.state.piece else { return };
        let Some(turned) = crate::turn(rules, self.board.grid(), falling.piece, turn) else {
            return;
        };
        let lifts = turned.piece.y > falling.piece.y;
        let restarts_fall = if self.state.fine.is_some() { lifts } else { turned.kicked };
        // Where the fall is also the lock timer, restarting it would put off the lock.
        if restarts_fall && rules.lock != LockRule::OnStep {
            if falling.kicks < MAX_KICKS {
                falling.kicks += 1;
                falling.fall = 0;
                falling.awaits_first_fall = false;
            } else if lifts {
                return;
            }
        }
        falling.reset_lock(rules);
        falling.move_to(turned.piece, turned.spin);
        self.state.repeats_from = repeats_from;
        self.cut_das();
    }

    /// Moves down by up to `rows`, scoring `points` for each, and returns how many it moved.
    pub(super) fn descend(&mut self, rules: &Rules, rows: i8, points: u64) -> i8 {
        let Some(falling) = &mut self.state.piece else { return 0 };
        let rows = rows.min(self.board.grid().drop_distance(falling.piece));
        if rows > 0 {
            falling.move_to(falling.piece.shifted(0, -rows), Spin::None);
            if rules.scoring == Scoring::Table {
                self.state.totals.score += rows as u64 * points;
            }
        }
        rows
    }

    pub(super) fn repeat_shift(&mut self, rules: &Rules) {
        let paused = self.open_tick() < self.state.repeats_from;
        let (direction, repeats) = self.state.held.repeat(&self.state.handling, paused);
        for _ in 0..repeats {
            if !self.shift(rules, direction) {
                break;
            }
        }
    }

    /// Over these tenths of the open tick.
    pub(super) fn fall(&mut self, rules: &Rules, tenths: Range<u32>) {
        // Rounded at each end, so that the parts of a tick add up to exactly the whole.
        let share_of = |speed: u64| {
            let by = |tenth: u32| speed * u64::from(tenth) / u64::from(TENTHS_PER_TICK);
            by(tenths.end) - by(tenths.start)
        };
        let gravity = rules.gravity_at(self.state.totals.lines, self.open_tick());
        let soft = self.state.held.soft_drop;
        let Some(falling) = &mut self.state.piece else { return };
        if self.board.grid().supports(falling.piece) {
            falling.fall = match rules.lock {
                // The fall is also the lock timer, and soft drop does not hurry it.
                LockRule::OnStep => falling.fall + share_of(gravity),
                // So that a piece that appears on the stack falls as soon as it slides off.
                LockRule::Delay { .. } if falling.awaits_first_fall => falling.fall,
                LockRule::Delay { .. } if tenths.end == TENTHS_PER_TICK => 0,
                // The lock timer sees only the end of a tick. If a touch before that restarted the
                // fall, a piece could hop for ever.
                LockRule::Delay { .. } => (falling.fall + share_of(gravity)).min(ROW - 1),
            };
            return;
        }
        falling.fall += match self.state.handling.soft_drop {
            _ if !soft && self.state.floats => 0,
            _ if !soft => share_of(gravity),
            SoftDrop::Factor(factor) => {
                share_of(u64::from(factor) * gravity.max(SLOWEST_SOFT_DROP_BASE))
            }
            SoftDrop::Instant => HEIGHT as u64 * ROW,
        };
        let rows = (falling.fall / ROW).min(HEIGHT as u64) as i8;
        falling.fall %= ROW;
        if rows > 0 {
            self.descend(rules, rows, soft.into());
        }
    }
}
