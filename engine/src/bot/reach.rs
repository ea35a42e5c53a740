//! Every place a piece can come to rest, found for a whole column of rows at a time.

use super::Placement;
use crate::kicks::{offsets, promotes_spin, spin_at};
use crate::{Facing, Grid, Kind, Piece, Rules, Spin, Turn, WIDTH};

/// A piece's box can hang this far past the left wall or the floor.
const MARGIN: i8 = 2;
const COLUMNS: usize = WIDTH + MARGIN as usize;

/// For each facing and column of the box, a bit for each of its rows.
type Places = [[u64; COLUMNS]; 4];

/// Calls `found` once for each set of cells that `start` can lock in, and for a T once for each
/// spin that it can have there. Gravity is left out.
pub fn placements(rules: &Rules, grid: &Grid, start: Piece, mut found: impl FnMut(Placement)) {
    if !grid.fits(start) {
        return;
    }
    let flood = Flood::from(rules, grid, start);
    let mut reported: Places = Default::default();
    for facing in Facing::ALL {
        let (twin, dx, dy) = first_twin(start.kind, facing);
        for column in 0..COLUMNS {
            let at = |places: &Places| places[facing as usize][column];
            let mut resting = at(&flood.reached) & !(at(&flood.fits) << 1);
            if resting == 0 {
                continue;
            }
            let seen = &mut reported[twin as usize][(column as i8 + dx) as usize];
            resting &= !lift(*seen, -dy);
            *seen |= lift(resting, dy);
            while resting != 0 {
                let row = resting.trailing_zeros();
                resting &= resting - 1;
                let piece =
                    Piece { facing, x: column as i8 - MARGIN, y: row as i8 - MARGIN, ..start };
                let by = |places: &Places| at(places) >> row & 1 == 1;
                let spin = if by(&flood.turned) {
                    spin_at(rules, grid, piece, by(&flood.promoted))
                } else {
                    Spin::None
                };
                found(Placement { piece, spin });
                if spin != Spin::None && by(&flood.slid) {
                    found(Placement { piece, spin: Spin::None });
                }
            }
        }
    }
}

/// The first facing with the same outline, and the shift that gives it the same cells.
fn first_twin(kind: Kind, facing: Facing) -> (Facing, i8, i8) {
    let twin = match kind {
        Kind::O => Facing::North,
        Kind::I | Kind::S | Kind::Z => Facing::ALL[facing as usize % 2],
        _ => facing,
    };
    let (own, other) = (kind.shape(facing)[0], kind.shape(twin)[0]);
    (twin, own.0 - other.0, own.1 - other.1)
}

fn lift(rows: u64, by: i8) -> u64 {
    if by >= 0 { rows << by } else { rows >> -by }
}

#[derive(Default)]
struct Flood {
    fits: Places,
    reached: Places,
    /// Reached with a shift or a fall as the last move.
    slid: Places,
    /// Reached with a turn as the last move.
    turned: Places,
    /// Reached by the kick that makes any spin full.
    promoted: Places,
    /// A bit for each facing and column that has rows not yet explored from.
    unexplored: u64,
}

impl Flood {
    fn from(rules: &Rules, grid: &Grid, start: Piece) -> Flood {
        let mut flood = Flood::default();
        let inside = (1 << rules.total_rows) - 1;
        for facing in Facing::ALL {
            for (column, fits) in flood.fits[facing as usize].iter_mut().enumerate() {
                *fits = start.kind.shape(facing).iter().fold(u64::MAX, |fits, &(x, y)| {
                    let filled =
                        grid.columns.get((column as i8 - MARGIN + x) as usize).unwrap_or(&u64::MAX);
                    fits & (!filled & inside) << MARGIN >> y
                });
            }
        }
        flood.slide_to(start.facing as usize, (start.x + MARGIN) as usize, 1 << (start.y + MARGIN));
        while flood.unexplored != 0 {
            let next = flood.unexplored.trailing_zeros() as usize;
            flood.unexplored &= flood.unexplored - 1;
            flood.explore(rules, start.kind, next / 16, next % 16);
        }
        flood
    }

    fn explore(&mut self, rules: &Rules, kind: Kind, facing: usize, column: usize) {
        let fits = self.fits[facing][column];
        // Falls through every run of free rows, doubling the distance each time.
        let (mut rows, mut free) = (self.reached[facing][column], fits);
        for distance in [1, 2, 4, 8, 16, 32] {
            rows |= free & rows >> distance;
            free &= free >> distance;
        }
        self.reached[facing][column] = rows;
        self.slid[facing][column] |= rows >> 1 & fits;
        self.slide_to(facing, column.wrapping_sub(1), rows);
        self.slide_to(facing, column + 1, rows);
        if kind == Kind::O {
            return;
        }
        let piece = Piece { kind, facing: Facing::ALL[facing], x: column as i8 - MARGIN, y: 0 };
        for turn in [Turn::Cw, Turn::Ccw, Turn::Flip] {
            let to_facing = piece.facing.turned(turn) as usize;
            let mut unturned = rows;
            for &(dx, dy) in offsets(rules.kicks, piece, turn) {
                let to_column = (column as i8 + dx) as usize;
                let Some(fits) = self.fits[to_facing].get(to_column) else { continue };
                let landed = lift(unturned, dy) & fits;
                unturned &= !lift(landed, -dy);
                self.turned[to_facing][to_column] |= landed;
                if promotes_spin(piece.facing, turn, (dx, dy)) {
                    self.promoted[to_facing][to_column] |= landed;
                }
                self.reach(to_facing, to_column, landed);
                if unturned == 0 {
                    break;
                }
            }
        }
    }

    fn slide_to(&mut self, facing: usize, column: usize, rows: u64) {
        if let Some(fits) = self.fits[facing].get(column) {
            self.slid[facing][column] |= rows & fits;
            self.reach(facing, column, rows & fits);
        }
    }

    fn reach(&mut self, facing: usize, column: usize, rows: u64) {
        if rows & !self.reached[facing][column] != 0 {
            self.reached[facing][column] |= rows;
            self.unexplored |= 1 << (16 * facing + column);
        }
    }
}
