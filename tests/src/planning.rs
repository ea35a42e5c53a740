//! Choosing keys from nothing but a snapshot, as a plain client must.

use downstack_engine::bot::{Brain, Level, Sight, Weights};
use downstack_engine::{Key, Kind, Rules, Seed};
use downstack_protocol::BoardView;

pub fn brain(level: i64) -> Brain {
    Brain::new(Level::try_from(level).expect("a level from 1 to 10"), Seed(0))
}

/// One that builds a well and clears nothing smaller than a quad.
pub fn quad_builder() -> Brain {
    let weights = Weights {
        clear: [-9000, -9000, -9000, 9000],
        spin_clear: [-9000; 3],
        slot: [0; 4],
        wasted_t: 0,
        ..Weights::TUNED
    };
    brain(8).with_weights(weights)
}

/// The keys of the best placement, hard drop included, and the lines that it clears.
pub fn next_move(brain: &Brain, rules: &Rules, board: &BoardView) -> Option<(Vec<Key>, u32)> {
    let sight = Sight {
        board: board.rows.0.clone(),
        piece: board.piece?.piece()?,
        hold: board.hold,
        can_hold: board.can_hold,
        next: board.next.chars().filter_map(Kind::from_letter).collect(),
        combo: board.combo,
        back_to_back: board.back_to_back,
        incoming: board.incoming,
        placed: board.placed,
    };
    brain.plan(rules, &sight).into_iter().find_map(|placement| {
        let keys = [sight.keys_to(rules, placement)?, vec![Key::HardDrop]].concat();
        Some((keys, sight.board.grid().clone().place(placement.piece).count_ones()))
    })
}
