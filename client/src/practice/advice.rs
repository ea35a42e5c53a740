//! A hint, or the answer to a finesse fault. It stands until the piece is placed, and never asks
//! for what can no longer be done.

use downstack_engine::bot::{Observation, Placement, review};
use downstack_engine::practice::{Press, shortest_keys};
use downstack_engine::{Kind, Piece, Player, Rules};
use downstack_protocol::PieceView;

use crate::words;

pub enum Advice {
    Hint {
        /// `None` if the bot finds no placement.
        best: Option<Placement>,
        /// The game when that was last found to be possible.
        checked: Box<Observation>,
    },
    Fault(Piece, Vec<Press>),
}

impl Advice {
    pub fn hint(observation: Observation, rules: &Rules) -> Advice {
        let best = review::hint(rules, &observation).first().copied();
        Advice::Hint { best, checked: Box::new(observation) }
    }

    pub fn finesse_fault(player: &Player, rules: &Rules) -> Option<Advice> {
        let lock = player.last_lock()?;
        let piece = PieceView { kind: lock.kind, cells: lock.cells }.piece()?;
        Some(Advice::Fault(piece, shortest_keys(rules, piece)))
    }

    /// A hold or a fall can put its place out of reach. A hint is then replaced, and a fault dropped.
    pub fn updated(self, observation: Observation, rules: &Rules) -> Option<Advice> {
        match self {
            Advice::Hint { ref checked, .. } if **checked == observation => Some(self),
            Advice::Hint { best, checked } => {
                let stands = checked.board == observation.board
                    && best.map_or(checked.can_hold == observation.can_hold, |best| {
                        can_reach(&observation, rules, best)
                    });
                Some(if stands {
                    Advice::Hint { best, checked: Box::new(observation) }
                } else {
                    Advice::hint(observation, rules)
                })
            }
            Advice::Fault(piece, _) => {
                let after_hold = observation.hold.or(observation.next.first().copied());
                let is_at_hand = piece.kind == observation.piece.kind
                    || (observation.can_hold && after_hold == Some(piece.kind));
                is_at_hand.then_some(self)
            }
        }
    }

    pub fn place(&self) -> Option<Piece> {
        match self {
            Advice::Hint { best, .. } => best.map(|best| best.piece),
            Advice::Fault(piece, _) => Some(*piece),
        }
    }

    pub fn text(&self, in_play: Kind) -> String {
        match self {
            Advice::Hint { best, .. } => words::practice::hint(*best, in_play),
            Advice::Fault(piece, presses) => words::practice::fault(presses, piece.kind != in_play),
        }
    }
}

fn can_reach(observation: &Observation, rules: &Rules, target: Placement) -> bool {
    // A piece that has been spun into its place may have no way to spin into it again.
    let is_there = observation.piece.kind == target.piece.kind
        && observation.board.grid().dropped(observation.piece).cells() == target.piece.cells();
    is_there || observation.keys_to(rules, target).is_some()
}
