//! Where each board goes.

use egui::{Rect, Vec2, vec2};

/// In cells: the well with its spawn rows, a column on each side, and the name below.
pub const FULL: Vec2 = vec2(22.0, 26.6);
/// Only the well, its meter and a name.
pub const SMALL: Vec2 = vec2(11.6, 25.6);
/// Narrower cells than this leave no room to read a side column.
const SMALLEST_FULL_CELL: f32 = 12.5;
/// The size of its cells against ours.
const OPPONENT_BESIDE: f32 = 0.36;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slot {
    pub rect: Rect,
    pub is_full: bool,
}

impl Slot {
    fn fitted(area: Rect, is_full: bool) -> Slot {
        let shape = if is_full { FULL } else { SMALL };
        Slot {
            rect: Rect::from_center_size(area.center(), shape * (area.size() / shape).min_elem()),
            is_full,
        }
    }

    pub fn cell(&self) -> f32 {
        self.rect.width() / if self.is_full { FULL.x } else { SMALL.x }
    }
}

/// The board in front comes first. `is_even` gives a duel's two the same size.
pub fn arrange(area: Rect, boards: usize, is_even: bool) -> Vec<Slot> {
    let tallest = area.height() / FULL.y;
    if boards <= 1 {
        return vec![Slot::fitted(area, true); boards];
    }
    if boards == 2 {
        let share = if is_even { 1.0 } else { 0.78 };
        let cell = tallest.min(area.width() / (FULL.x * (1.0 + share)));
        let is_full = cell * share >= SMALLEST_FULL_CELL;
        if is_full || is_even {
            let width = if is_full { cell * FULL.x * (1.0 + share) } else { area.width() };
            let both = Rect::from_center_size(area.center(), vec2(width, area.height()));
            let (left, right) = both.split_left_right_at_fraction(1.0 / (1.0 + share));
            return vec![Slot::fitted(left, is_full), Slot::fitted(right, is_full)];
        }
    }
    // A phone's buttons leave too little height for an opponent above, so there it goes beside.
    let beside = area.width() / (FULL.x + OPPONENT_BESIDE * SMALL.x);
    let (front, rest) = if boards == 2 && area.width() <= area.height() && beside >= 0.75 * tallest
    {
        area.split_left_right_at_x(area.left() + beside.min(tallest) * FULL.x)
    } else if area.width() > area.height() {
        area.split_left_right_at_x(area.left() + (tallest * FULL.x).min(0.5 * area.width()))
    } else {
        let (top, bottom) = area.split_top_bottom_at_y(
            area.bottom() - (area.width() / FULL.x * FULL.y).min(0.8 * area.height()),
        );
        (bottom, top)
    };
    [Slot::fitted(front, true)].into_iter().chain(grid(rest, boards - 1, 0.8 * tallest)).collect()
}

fn grid(area: Rect, count: usize, largest_cell: f32) -> impl Iterator<Item = Slot> {
    let shape = move |columns: usize| vec2(columns as f32, count.div_ceil(columns) as f32);
    let cell_with =
        move |columns: usize| (area.size() / (shape(columns) * SMALL)).min_elem().min(largest_cell);
    let columns =
        (1..=count).rev().max_by(|&a, &b| cell_with(a).total_cmp(&cell_with(b))).unwrap_or(1);
    let size = SMALL * cell_with(columns);
    let corner = area.center() - size * shape(columns) / 2.0;
    let place = move |index: usize| {
        corner + size * vec2((index % columns) as f32, (index / columns) as f32)
    };
    (0..count)
        .map(move |index| Slot { rect: Rect::from_min_size(place(index), size), is_full: false })
}

#[cfg(test)]
mod tests {
    use egui::Pos2;

    use super::*;

    #[test]
    fn boards_stay_inside_and_apart_at_every_size() {
        for size in [
            vec2(975.0, 680.0),
            vec2(1310.0, 700.0),
            vec2(2400.0, 700.0),
            vec2(475.0, 800.0),
            vec2(468.0, 583.0),
        ] {
            let area = Rect::from_min_size(Pos2::ZERO, size);
            for (boards, is_even) in
                [(1, false), (2, false), (2, true), (3, false), (6, true), (100, false)]
            {
                let slots = arrange(area, boards, is_even);
                assert_eq!(slots.len(), boards);
                for (index, slot) in slots.iter().enumerate() {
                    assert!(
                        area.expand(0.1).contains_rect(slot.rect)
                            && slot.cell() <= slots[0].cell() + 0.01,
                        "{size} {boards}"
                    );
                    assert!(
                        slots[..index]
                            .iter()
                            .all(|other| !other.rect.intersects(slot.rect.shrink(0.1))),
                        "{size} {boards}"
                    );
                }
            }
        }
    }
}
