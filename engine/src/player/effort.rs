//! What a piece cost in keys, and how many of them were wasted. `docs/play/controls.md` defines finesse.

use serde::{Deserialize, Serialize};

use super::Player;
use crate::packed::pack_fields;
use crate::practice::fewest_presses;
use crate::{Key, Piece, Rules, is_default};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Effort {
    /// Since the last lock.
    #[serde(skip_serializing_if = "is_default")]
    keys: u16,
    /// Presses that shift or turn, since the last spawn.
    #[serde(skip_serializing_if = "is_default")]
    moves: u16,
    /// One of those came with the piece on the ground, as in a tuck or a spin.
    #[serde(skip_serializing_if = "is_default")]
    grounded: bool,
}

pack_fields!(Effort: keys, moves, grounded);

impl Effort {
    /// The keys spent on a piece that went into hold count toward the next.
    pub(crate) fn start_piece(&mut self) {
        *self = Effort { keys: self.keys, ..Effort::default() };
    }
}

impl Player {
    pub(super) fn count_press(&mut self, key: Key) {
        let (piece, grid) = (self.piece(), self.board.grid());
        let effort = &mut self.state.effort;
        effort.keys = effort.keys.saturating_add(1);
        if key.direction().is_some() || key.turn().is_some() {
            effort.moves = effort.moves.saturating_add(1);
            effort.grounded |= piece.is_some_and(|piece| grid.drop_distance(piece) == 0);
        }
    }

    /// Before the piece is added to the board.
    pub(super) fn count_effort(&mut self, rules: &Rules, piece: Piece) {
        let Effort { keys, moves, grounded } = core::mem::take(&mut self.state.effort);
        let columns = &self.board.grid().columns;
        let is_open_above = piece.cells().iter().all(|&(x, y)| columns[x as usize] >> y == 0);
        let totals = &mut self.state.totals;
        totals.keys += u32::from(keys);
        if moves > 0 && is_open_above && !grounded {
            totals.faults += u32::from(moves).saturating_sub(fewest_presses(rules, piece));
        }
    }
}
