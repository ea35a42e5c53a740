//! Saying what is wrong with a placement, by what the better one does differently.

use core::fmt;

use crate::bot::{Observation, Placement, Weights};
use crate::grid::height_of;
use crate::{Cell, Clear, Grid, Kind, Rules, Spin, WIDTH};

/// It reads as the end of a sentence that starts with the piece: "misses a T-spin double".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    TopsOut,
    MissesAllClear,
    MissesTSpin { lines: u32 },
    MissesQuad,
    CoversGarbageHole,
    SpoilsTSpin,
    MakesHole,
    EndsBackToBack,
    StacksTooHigh,
    WastesT,
    RoughensStack,
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Flaw::TopsOut => "leaves no way to survive",
            Flaw::MissesAllClear => "misses an all clear",
            Flaw::MissesTSpin { lines: 1 } => "misses a T-spin single",
            Flaw::MissesTSpin { lines: 2 } => "misses a T-spin double",
            Flaw::MissesTSpin { .. } => "misses a T-spin triple",
            Flaw::MissesQuad => "misses a quad",
            Flaw::CoversGarbageHole => "covers the garbage hole",
            Flaw::SpoilsTSpin => "gives up a coming T-spin",
            Flaw::MakesHole => "makes a hole",
            Flaw::EndsBackToBack => "ends the back-to-back chain",
            Flaw::StacksTooHigh => "leaves the stack too high",
            Flaw::WastesT => "is spent without a spin",
            Flaw::RoughensStack => "leaves the stack uneven",
        })
    }
}

/// The best line after what was played, beside the best of all.
pub(super) struct Comparison<'a> {
    observation: &'a Observation,
    own: After,
    best: After,
}

impl Comparison<'_> {
    /// Neither line may be empty.
    pub(crate) fn of<'a>(
        observation: &'a Observation,
        own: &[Placement],
        best: &[Placement],
    ) -> Comparison<'a> {
        let before = observation.board.grid();
        Comparison { observation, own: After::of(before, own), best: After::of(before, best) }
    }

    /// The roof of a T-spin's slot is no hole.
    pub(crate) fn makes_hole(&self) -> bool {
        let needed =
            covered_cells(self.observation.board.grid()).max(covered_cells(&self.best.grid));
        let after_spin = self.own.after_t_spin.map_or(u32::MAX, |grid| covered_cells(&grid));
        covered_cells(&self.own.grid).min(after_spin) > needed
    }

    /// The plainest difference.
    pub(crate) fn flaw(&self, rules: &Rules, weights: &Weights) -> Option<Flaw> {
        let Comparison { observation, own, best } = self;
        let attacks = weights.attack > 0;
        let spins = weights.slot != [0; 4];
        let covers = |after: &After| {
            open_garbage_hole(observation)
                .is_some_and(|(x, y)| after.clear.lines == 0 && after.grid.columns[x] >> y != 0)
        };
        let is_high = own.grid.height() + observation.incoming > rules.well_rows * 3 / 4;
        let ends_chain = |after: &After| after.clear.lines > 0 && !after.clear.is_difficult();
        let wastes_t = |after: &After| after.kind == Kind::T && !after.clear.is_difficult();
        let gives_up_t_spin = spins && best.after_t_spin.is_some() && own.after_t_spin.is_none();
        let flaws = [
            (Flaw::MissesAllClear, attacks && best.clear.all_clear && !own.clear.all_clear),
            (
                Flaw::MissesTSpin { lines: best.clear.lines },
                spins && best.is_t_spin() && !own.is_t_spin(),
            ),
            (Flaw::MissesQuad, attacks && best.clear.lines == 4 && own.clear.lines < 4),
            (Flaw::CoversGarbageHole, covers(own) && !covers(best)),
            (Flaw::MakesHole, self.makes_hole()),
            (Flaw::SpoilsTSpin, gives_up_t_spin),
            (
                Flaw::EndsBackToBack,
                spins && observation.back_to_back > 0 && ends_chain(own) && !ends_chain(best),
            ),
            (Flaw::StacksTooHigh, is_high && own.grid.height() > best.grid.height()),
            (Flaw::WastesT, spins && wastes_t(own) && !wastes_t(best)),
            (Flaw::RoughensStack, roughness(&own.grid) >= roughness(&best.grid) + 3),
        ];
        flaws.into_iter().find_map(|(flaw, applies)| applies.then_some(flaw))
    }
}

/// What the first placement of a line does.
#[derive(Clone, Copy)]
struct After {
    kind: Kind,
    grid: Grid,
    clear: Clear,
    /// The stack after the line's first T-spin, if it has one.
    after_t_spin: Option<Grid>,
}

impl After {
    fn of(before: &Grid, line: &[Placement]) -> After {
        let mut grid = *before;
        let mut step = |&Placement { piece, spin }: &Placement| {
            let lines = grid.place(piece).count_ones();
            let clear = Clear { lines, spin, all_clear: grid.height() == 0, ..Clear::default() };
            After { kind: piece.kind, grid, clear, after_t_spin: None }
        };
        let first = step(&line[0]);
        let t_spin =
            core::iter::once(first).chain(line[1..].iter().map(step)).find(After::is_t_spin);
        After { after_t_spin: t_spin.map(|it| it.grid), ..first }
    }

    fn is_t_spin(&self) -> bool {
        self.kind == Kind::T && self.clear.spin == Spin::Full && self.clear.lines > 0
    }
}

/// The hole in the top row of garbage, if nothing is above it.
fn open_garbage_hole(observation: &Observation) -> Option<(usize, usize)> {
    let (board, grid) = (&observation.board, observation.board.grid());
    let has_garbage = |&y: &usize| (0..WIDTH).any(|x| board.cell(x, y) == Some(Cell::Garbage));
    let y = (0..grid.height() as usize).rev().find(has_garbage)?;
    (0..WIDTH).find(|&x| grid.columns[x] >> y == 0).map(|x| (x, y))
}

fn covered_cells(grid: &Grid) -> u32 {
    grid.columns.iter().map(|&column| height_of(column) - column.count_ones()).sum()
}

fn roughness(grid: &Grid) -> u32 {
    grid.columns.windows(2).map(|pair| height_of(pair[0]).abs_diff(height_of(pair[1]))).sum()
}
