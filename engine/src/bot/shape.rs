//! How good a stack is to have.

use super::Weights;
use crate::grid::height_of;
use crate::{Facing, Grid, Kind, Piece, WIDTH};

type Heights = [i32; WIDTH];

/// `t_pieces` is how many T-spin slots may be counted on being filled. `threat` is the garbage
/// that will lift the stack.
pub(super) fn value(
    weights: &Weights,
    mut grid: Grid,
    well_rows: i32,
    threat: i32,
    t_pieces: u32,
) -> i32 {
    let mut heights = heights_of(&grid);
    let top = heights.iter().fold(0, |top, &height| height.max(top)) + threat;
    let mut value = weights.height * top
        + weights.high * (top - well_rows / 2).max(0)
        + weights.very_high * (top - well_rows * 3 / 4).max(0);

    // A slot's roof is no flaw, so the rest is judged as it would be after the spin.
    for _ in 0..t_pieces {
        let Some((after, lines)) = best_slot(&grid, &heights) else { break };
        value += weights.slot[lines as usize];
        if lines < 2 {
            break;
        }
        grid = after;
        heights = heights_of(&grid);
    }
    value + flaws(weights, &grid, &heights) + surface(weights, &grid, &heights)
}

fn heights_of(grid: &Grid) -> Heights {
    grid.columns.map(|column| height_of(column) as i32)
}

fn below(height: i32) -> u64 {
    (1 << height) - 1
}

fn flaws(weights: &Weights, grid: &Grid, heights: &Heights) -> i32 {
    let height = |x: usize| heights.get(x).copied().unwrap_or(63);
    let mut value = 0;
    for (x, &column) in grid.columns.iter().enumerate() {
        let empty = !column & below(heights[x]);
        if empty == 0 {
            continue;
        }
        let from_left = height(x.wrapping_sub(1)).max(height(x.wrapping_sub(2)));
        let from_right = height(x + 1).max(height(x + 2));
        let holes = empty & below(from_left.min(from_right));
        // The cells of one shaft are dug out together, so the later ones count for less.
        let roofs = (holes & !(holes >> 1)).count_ones() as i32;
        let cover = (column >> height_of(empty)).count_ones().min(6) as i32;
        value += weights.holes * (3 * roofs + holes.count_ones() as i32) / 4
            + weights.overhangs * (empty & !holes).count_ones() as i32
            + weights.cover * cover;
    }
    value
}

fn surface(weights: &Weights, grid: &Grid, heights: &Heights) -> i32 {
    let well = (0..WIDTH).min_by_key(|&x| heights[x]).unwrap_or(0);
    let mut full_but_for_well = u64::MAX;
    let (mut bumps, mut bumps_squared, mut last) = (0, 0, None);
    for x in (0..WIDTH).filter(|&x| x != well) {
        full_but_for_well &= grid.columns[x];
        let step = last.replace(heights[x]).map_or(0, |last: i32| (heights[x] - last).abs());
        bumps += step;
        bumps_squared += step * step;
    }
    let depth = (full_but_for_well >> heights[well]).trailing_ones().min(8) as i32;

    let rows = below(heights.iter().fold(0, |top, &height| height.max(top)));
    let at_walls =
        (!grid.columns[0] & rows).count_ones() + (!grid.columns[WIDTH - 1] & rows).count_ones();
    let inside: u32 = grid.columns.windows(2).map(|pair| (pair[0] ^ pair[1]).count_ones()).sum();
    // Every unfinished row has two changes, whatever its shape.
    let extra_changes = (at_walls + inside) as i32 - 2 * rows.count_ones() as i32;

    weights.bumps * bumps
        + weights.bumps_squared * bumps_squared
        + weights.well_depth * depth
        + if depth > 0 { weights.well_column[well.min(WIDTH - 1 - well)] } else { 0 }
        + weights.row_changes * extra_changes
}

/// The stack after the T-spin on offer that clears most, and how many lines that is.
fn best_slot(grid: &Grid, heights: &Heights) -> Option<(Grid, u32)> {
    let mut best: Option<(Grid, u32)> = None;
    let mut offer = |facing: Facing, x: usize, y: i32| {
        let mut after = *grid;
        let lines = after
            .place(Piece { kind: Kind::T, facing, x: x as i8 - 1, y: y as i8 - 1 })
            .count_ones();
        if best.is_none_or(|(_, most)| lines > most) {
            best = Some((after, lines));
        }
    };
    for x in 1..WIDTH - 1 {
        for (open, roofed, points) in [(x - 1, x + 1, Facing::West), (x + 1, x - 1, Facing::East)] {
            // Pointing down, centred on x: in by the open side, turned under the other's roof.
            let y = heights[open];
            if heights[x] < y && grid.columns[roofed] >> (y - 1) & 0b111 == 0b101 {
                offer(Facing::South, x, y);
            }
            // Upright in the roofed column with its point under x: kicked down from on top of x.
            let y = heights[x] - 2;
            if y >= 1
                && heights[open] <= heights[x]
                && grid.columns[x] >> (y - 1) & 0b111 == 0b101
                && grid.columns[roofed] >> (y - 1) & 0b11111 == 0b10000
                && grid
                    .columns
                    .get((2 * roofed).wrapping_sub(x))
                    .is_none_or(|back| back >> (y - 1) & 0b101 == 0b101)
            {
                offer(points, roofed, y);
            }
        }
    }
    best
}
