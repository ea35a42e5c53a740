//! The fewest presses that place a piece. `docs/play/controls.md` defines finesse.

use alloc::vec::Vec;
use core::iter::repeat_n;

use crate::{Facing, Key, Piece, Rules, WIDTH};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Tap(Key),
    /// Held until the piece is at the wall.
    Slide(Key),
}

/// The shifts and turns from the spawn, with nothing in the way. A half turn is two presses.
pub fn shortest_keys(rules: &Rules, target: Piece) -> Vec<Press> {
    let Route { facing, slide, shifts } = Route::shortest(rules, target);
    let turn = if facing == Facing::West { Key::Ccw } else { Key::Cw };
    let shift = if shifts < 0 { Key::Left } else { Key::Right };
    let slide_if = |comes_first| {
        slide.filter(|it| it.comes_first == comes_first).map(|it| Press::Slide(it.key))
    };
    slide_if(true)
        .into_iter()
        .chain(repeat_n(Press::Tap(turn), turns_to(facing) as usize))
        .chain(slide_if(false))
        .chain(repeat_n(Press::Tap(shift), shifts.unsigned_abs().into()))
        .collect()
}

/// As many as [`shortest_keys`] has.
pub(crate) fn fewest_presses(rules: &Rules, target: Piece) -> u32 {
    Route::shortest(rules, target).presses()
}

#[derive(Clone, Copy)]
struct Route {
    facing: Facing,
    slide: Option<Slide>,
    /// Single cells, after the rest. To the right is positive.
    shifts: i8,
}

#[derive(Clone, Copy)]
struct Slide {
    key: Key,
    /// Before the turn.
    comes_first: bool,
}

impl Route {
    fn shortest(rules: &Rules, target: Piece) -> Route {
        let spawn = rules.spawn_place(target.kind);
        let to_walls = |facing, comes_first| {
            let [(left, _), .., (right, _)] = target.kind.shape(facing);
            [(Key::Left, -left), (Key::Right, WIDTH as i8 - 1 - right)]
                .map(|(key, x)| (Some(Slide { key, comes_first }), x))
        };
        let routes_to = |Piece { facing, x, .. }| {
            let slides = to_walls(spawn.facing, true).into_iter().chain(to_walls(facing, false));
            let starts = [(None, spawn.x)].into_iter().chain(slides);
            starts.map(move |(slide, from)| Route { facing, slide, shifts: x.saturating_sub(from) })
        };
        let facings = Facing::ALL.into_iter();
        let same_cells = facings.filter_map(|it| Piece::covering(target.kind, it, target.cells()));
        let shortest = same_cells.flat_map(routes_to).min_by_key(Route::presses);
        shortest.unwrap_or(Route { facing: spawn.facing, slide: None, shifts: 0 })
    }

    fn presses(&self) -> u32 {
        let shifts = u32::from(self.shifts.unsigned_abs());
        turns_to(self.facing) + u32::from(self.slide.is_some()) + shifts
    }
}

fn turns_to(facing: Facing) -> u32 {
    [0, 1, 2, 1][facing as usize]
}
