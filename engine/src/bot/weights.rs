//! What the bot values. `downstack-bot tune` prints new figures for [`Weights::TUNED`].

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weights {
    // The shape of the stack.
    pub height: i32,
    /// For each row past half the well, with queued garbage counted in.
    pub high: i32,
    /// For each row past three quarters of it.
    pub very_high: i32,
    pub holes: i32,
    /// Empty cells under a roof that a piece could slide into.
    pub overhangs: i32,
    /// Filled cells on top of holes.
    pub cover: i32,
    pub row_changes: i32,
    pub bumps: i32,
    pub bumps_squared: i32,
    /// Rows that an I in the lowest column would clear.
    pub well_depth: i32,
    /// By the well's distance from the nearer wall.
    pub well_column: [i32; 5],
    /// A slot for a T-spin, by the lines it would clear.
    pub slot: [i32; 4],
    // What is in hand.
    pub back_to_back: i32,
    pub t_in_hold: i32,
    pub i_in_hold: i32,
    // What a placement does.
    pub attack: i32,
    /// By lines, without a full spin.
    pub clear: [i32; 4],
    pub spin_clear: [i32; 3],
    pub wasted_t: i32,
}

impl Weights {
    pub const TUNED: Weights = Weights {
        height: -39,
        high: -157,
        very_high: -426,
        holes: -486,
        overhangs: -105,
        cover: -27,
        row_changes: -70,
        bumps: -15,
        bumps_squared: -8,
        well_depth: 10,
        well_column: [3, -20, 35, 64, 30],
        slot: [82, 153, 380, 390],
        back_to_back: 70,
        t_in_hold: 56,
        i_in_hold: 38,
        attack: 217,
        clear: [-48, -153, -342, -1],
        spin_clear: [-76, 35, 39],
        wasted_t: -173,
    };

    /// For rules without spins, hold or back-to-back, and for the levels that do not plan ahead:
    /// keep the stack low and clean.
    pub(super) const TIDY: Weights = Weights {
        well_depth: 10,
        well_column: [30, 0, 0, 0, 0],
        overhangs: -300,
        holes: -380,
        slot: [0; 4],
        back_to_back: 0,
        t_in_hold: 0,
        i_in_hold: 0,
        attack: 100,
        clear: [0; 4],
        spin_clear: [0; 3],
        wasted_t: 0,
        height: -20,
        high: -110,
        very_high: -450,
        cover: -22,
        row_changes: -45,
        bumps: -14,
        bumps_squared: -5,
    };
}
