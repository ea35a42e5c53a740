//! Choosing keys from nothing but a snapshot, as a plain client must.

use downstack_engine::bot::{Brain, Level, Observation, Placement, Weights};
use downstack_engine::{Diagram, Facing, Key, Kind, Piece, Position, Rules, Seed, Spin};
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

pub fn positions(diagrams: impl IntoIterator<Item = Diagram>) -> Vec<Position> {
    let check = |(seat, diagram): (usize, Diagram)| {
        diagram.try_into().unwrap_or_else(|fault| panic!("the diagram of seat {seat}: {fault}"))
    };
    diagrams.into_iter().enumerate().map(check).collect()
}

/// `None` when there is no piece in play.
pub fn observation(board: &BoardView) -> Option<Observation> {
    Some(Observation {
        board: board.rows.0.clone(),
        piece: board.piece?.piece()?,
        hold: board.hold,
        can_hold: board.can_hold,
        next: board.next.chars().filter_map(Kind::from_letter).collect(),
        combo: board.combo,
        back_to_back: board.back_to_back,
        incoming: board.incoming,
        placed: board.placed,
    })
}

/// The keys of the best placement, hard drop included, and the lines that it clears.
pub fn next_move(
    brain: &Brain,
    rules: &Rules,
    observation: &Observation,
) -> Option<(Vec<Key>, u32)> {
    brain.plan(rules, observation).into_iter().find_map(|placement| {
        let keys = [observation.keys_to(rules, placement)?, vec![Key::HardDrop]].concat();
        Some((keys, observation.board.grid().clone().place(placement.piece).count_ones()))
    })
}

/// The keys, hard drop included, that lock a piece on `cells` with the first of `spins` that can be
/// had. The error says why there are none.
pub fn keys_to(
    rules: &Rules,
    observation: &Observation,
    cells: [(i8, i8); 4],
    spins: &[Spin],
) -> Result<(Vec<Key>, Placement), String> {
    let mut shapes =
        Kind::ALL.into_iter().flat_map(|kind| Facing::ALL.map(|facing| (kind, facing)));
    let piece = shapes.find_map(|(kind, facing)| Piece::covering(kind, facing, cells));
    let piece = piece.ok_or("those cells are not a tetromino")?;
    let from_hold =
        observation.hold.or(observation.next.first().copied()).filter(|_| observation.can_hold);
    let grid = observation.board.grid();
    if piece.kind != observation.piece.kind && Some(piece.kind) != from_hold {
        let letter = piece.kind.letter();
        return Err(format!("they are the piece {letter}, which is not in play or a hold away"));
    } else if !grid.fits(piece) {
        return Err("they are not all empty and inside the well".into());
    } else if grid.drop_distance(piece) > 0 {
        return Err("a piece there would fall further".into());
    }
    let reach = |&spin| {
        let placement = Placement { piece, spin };
        let keys = keys_despite_gravity(rules, observation, placement)?;
        Some(([keys, vec![Key::HardDrop]].concat(), placement))
    };
    spins.iter().find_map(reach).ok_or_else(|| match spins {
        [spin] => format!("no keys get the piece there with the spin {spin:?}"),
        _ => "no keys get the piece there".into(),
    })
}

/// The piece may fall a row before the keys arrive, which spoils any that count rows from where it
/// was. Counting from the stack does not have that fault.
fn keys_despite_gravity(
    rules: &Rules,
    observation: &Observation,
    target: Placement,
) -> Option<Vec<Key>> {
    let direct = observation.keys_to(rules, target)?;
    if !direct.contains(&Key::SoftDrop) {
        return Some(direct);
    }
    let landed = Observation {
        piece: observation.board.grid().dropped(observation.piece),
        ..observation.clone()
    };
    let from_the_stack = landed.keys_to(rules, target);
    Some(from_the_stack.map_or(direct, |keys| [vec![Key::SonicDrop], keys].concat()))
}
