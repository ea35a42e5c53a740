//! The fewest keys that take a piece to a placement.

use alloc::vec;
use alloc::vec::Vec;

use super::Placement;
use crate::{Grid, Key, Piece, Rules, Spin, turn};

/// Turns first, as players do it; single rows last, because they are the slowest to press.
const MOVES: [Key; 7] =
    [Key::Cw, Key::Ccw, Key::Flip, Key::Left, Key::Right, Key::SonicDrop, Key::SoftDrop];

struct Visit {
    at: Placement,
    /// The visit that this one came from, and the key that did it.
    came_from: Option<(usize, Key)>,
}

/// The keys after which a hard drop makes `target`: the same cells with the same spin. They are
/// meant for one tick, with no gravity between them. `None` if it cannot be reached.
pub(crate) fn path(
    rules: &Rules,
    grid: &Grid,
    start: Piece,
    target: Placement,
) -> Option<Vec<Key>> {
    let cells = target.piece.cells();
    let mut visits =
        vec![Visit { at: Placement { piece: start, spin: Spin::None }, came_from: None }];
    let mut seen = [[[0u64; 16]; 4]; 3];
    let mut index = 0;
    while let Some(&Visit { at, .. }) = visits.get(index) {
        if grid.dropped(at.piece).cells() == cells && at.spin == target.spin {
            let steps = core::iter::successors(visits[index].came_from, |&(from, _)| {
                visits[from].came_from
            });
            let mut keys: Vec<Key> = steps.map(|(_, key)| key).collect();
            keys.reverse();
            return Some(keys);
        }
        for key in MOVES {
            let Some(next) = press(rules, grid, at.piece, key) else { continue };
            let rows = &mut seen[next.spin as usize][next.piece.facing as usize]
                [(next.piece.x + 2) as usize];
            let row = 1 << (next.piece.y + 2);
            if *rows & row == 0 {
                *rows |= row;
                visits.push(Visit { at: next, came_from: Some((index, key)) });
            }
        }
        index += 1;
    }
    None
}

/// `None` when the key would do nothing.
fn press(rules: &Rules, grid: &Grid, piece: Piece, key: Key) -> Option<Placement> {
    let moved = match key {
        Key::Left => piece.shifted(-1, 0),
        Key::Right => piece.shifted(1, 0),
        Key::SoftDrop => piece.shifted(0, -1),
        Key::SonicDrop => grid.dropped(piece),
        _ => {
            return turn(rules, grid, piece, key.turn()?)
                .map(|turned| Placement { piece: turned.piece, spin: turned.spin });
        }
    };
    (moved != piece && grid.fits(moved)).then_some(Placement { piece: moved, spin: Spin::None })
}
