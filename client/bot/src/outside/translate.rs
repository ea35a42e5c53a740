//! Between the engine's terms and the protocol's.

use downstack_engine::bot::{Observation, Placement};
use downstack_engine::{Cell, Facing, HEIGHT, Kind, Piece, Spin, WIDTH};
use tbp::MaybeUnknown::{self, Known};
use tbp::data::{self, Move, Orientation};
use tbp::frontend_msg::Start;

pub(super) fn piece(kind: Kind) -> data::Piece {
    match kind {
        Kind::I => data::Piece::I,
        Kind::J => data::Piece::J,
        Kind::L => data::Piece::L,
        Kind::O => data::Piece::O,
        Kind::S => data::Piece::S,
        Kind::T => data::Piece::T,
        Kind::Z => data::Piece::Z,
    }
}

pub(super) fn start(observation: &Observation) -> Start {
    let row = |y| (0..WIDTH).map(|x| observation.board.cell(x, y).map(Cell::letter)).collect();
    Start::new(
        observation.hold.map(|kind| Known(piece(kind))),
        observation.queue().into_iter().map(|kind| Known(piece(kind))).collect(),
        observation.combo,
        observation.back_to_back > 0,
        (0..HEIGHT).map(row).collect(),
    )
}

/// `None` for a move with an unknown value in it, or one far outside the well.
pub(super) fn placement(suggested: &Move) -> Option<Placement> {
    let location = &suggested.location;
    let named = std::mem::discriminant(known(&location.kind)?);
    let kind = Kind::ALL.into_iter().find(|&kind| std::mem::discriminant(&piece(kind)) == named)?;
    let facing = match known(&location.orientation)? {
        Orientation::North => Facing::North,
        Orientation::East => Facing::East,
        Orientation::South => Facing::South,
        Orientation::West => Facing::West,
        _ => return None,
    };
    let spin = match known(&suggested.spin)? {
        data::Spin::Mini if kind == Kind::T => Spin::Mini,
        data::Spin::Full if kind == Kind::T => Spin::Full,
        _ => Spin::None,
    };
    // The protocol places a piece by one of its cells, which for I and O turns with the piece.
    let (centre_x, centre_y) = match kind {
        Kind::I => [(1, 2), (2, 2), (2, 1), (1, 1)][facing as usize],
        Kind::O => [(0, 0), (0, 1), (1, 1), (1, 0)][facing as usize],
        _ => (1, 1),
    };
    let inside =
        (0..WIDTH as i32).contains(&location.x) && (0..HEIGHT as i32).contains(&location.y);
    let piece = inside.then(|| Piece {
        kind,
        facing,
        x: location.x as i8 - centre_x,
        y: location.y as i8 - centre_y,
    })?;
    Some(Placement { piece, spin })
}

fn known<T>(value: &MaybeUnknown<T>) -> Option<&T> {
    match value {
        Known(value) => Some(value),
        MaybeUnknown::Unknown(_) => None,
    }
}
