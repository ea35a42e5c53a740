//! The well: its stack, piece, ghost and garbage meter, and the effects inside it.

use downstack_engine::{Board, Cell, RuleSet, Rules, WIDTH};
use downstack_protocol::{BoardView, RoundInfo};
use egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};

use super::effects::Happenings;
use super::{AMBER, Canvas, Palette, RED, WELL, surge};
use crate::settings::Settings;

/// Rows drawn above the well, where pieces appear.
pub const SPAWN_ROWS: f32 = 3.0;
/// How near the top the stack must be, queued garbage included, to be in danger.
const DANGER_ROWS: u32 = 4;

pub fn is_in_danger(rules: &Rules, board: &Board, incoming: u32) -> bool {
    board.grid().height() + incoming + DANGER_ROWS > rules.well_rows
}

/// What the settings and the rules make of a round's looks.
#[derive(Clone, Copy)]
pub struct Look {
    pub palette: Palette,
    pub ghost: bool,
    pub grid: bool,
    pub motion: bool,
    pub time: f64,
}

impl Look {
    pub fn of(info: &RoundInfo, settings: &Settings, time: f64) -> Look {
        Look::under(info.rule_set, &info.rules, settings, time)
    }

    pub fn under(rule_set: RuleSet, rules: &Rules, settings: &Settings, time: f64) -> Look {
        // Someone who needs the patterns needs them under any rules.
        let is_classic = rule_set == RuleSet::Classic && settings.palette != Palette::Patterned;
        Look {
            palette: if is_classic { settings.classic_palette } else { settings.palette },
            ghost: settings.ghost && rules.ghost,
            grid: settings.grid,
            motion: !settings.reduced_motion,
            time,
        }
    }

    /// From 0 to 1 while an effect that began at `since` lasts.
    pub fn progress(&self, since: f64, lasts: f32) -> Option<f32> {
        Some((self.time - since) as f32 / lasts).filter(|progress| (0.0..1.0).contains(progress))
    }
}

#[derive(Clone, Copy)]
pub struct Well<'a> {
    /// The bottom left corner.
    pub origin: Pos2,
    pub cell: f32,
    pub rules: &'a Rules,
    pub look: Look,
    /// Large enough for a grid, a ghost and effects.
    pub is_detailed: bool,
}

impl Well<'_> {
    pub fn rect(&self) -> Rect {
        Rect::from_two_pos(
            self.origin,
            self.origin + self.cell * vec2(WIDTH as f32, -(self.rules.well_rows as f32)),
        )
    }

    fn cell_rect(&self, at: Vec2) -> Rect {
        Rect::from_min_size(
            self.origin + self.cell * vec2(at.x, -at.y - 1.0),
            Vec2::splat(self.cell),
        )
    }

    pub fn cells(&self, cells: [(i8, i8); 4], offset: Vec2) -> impl Iterator<Item = Rect> {
        let highest = self.rules.well_rows as f32 + SPAWN_ROWS + 1.0;
        let places = cells.into_iter().map(move |(x, y)| vec2(x.into(), y.into()) + offset);
        places.filter(move |at| at.y < highest).map(|at| self.cell_rect(at))
    }

    /// `glides` eases the piece between snapshots, which suits a board whose moves are not sent.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        view: &BoardView,
        happenings: &Happenings,
        walls: Color32,
        glides: bool,
    ) {
        let board = &view.rows.0;
        let in_danger = view.ended_on.is_none() && is_in_danger(self.rules, board, view.incoming);
        self.draw_frame(canvas, if in_danger { RED } else { walls }, in_danger);
        self.draw_meter(canvas, view.incoming, view.due);
        surge::draw_charge(canvas, self, view.back_to_back);
        if let Some((_, since)) = happenings.surge.filter(|_| self.look.motion) {
            surge::draw_wave(canvas, self, since);
        }
        let has_effects = self.is_detailed && self.look.motion;
        if has_effects {
            self.draw_trail(canvas, happenings);
        }
        self.draw_stack(canvas, board, !view.alive);
        if has_effects {
            self.draw_lock(canvas, happenings);
        }
        // The piece goes on top of every effect, so that none can hide it.
        let Some(piece) = view.piece else { return };
        let cell = Cell::Piece(piece.kind);
        let placed = piece.piece();
        if let Some(placed) = placed
            .filter(|&placed| self.is_detailed && self.look.ghost && board.grid().fits(placed))
        {
            let colour = self.look.palette.colour(cell);
            for rect in self.cells(board.grid().dropped(placed).cells(), Vec2::ZERO) {
                canvas.fill(rect, colour.gamma_multiply(0.16));
                canvas.outline(
                    rect.shrink(self.cell / 24.0),
                    self.cell / 14.0,
                    colour.gamma_multiply(0.7),
                );
            }
        }
        let offset = if glides && self.look.motion { happenings.glide } else { Vec2::ZERO };
        for rect in self.cells(piece.cells, offset) {
            self.look.palette.draw_cell(canvas, rect, cell, false);
        }
    }

    pub fn draw_stack(&self, canvas: &mut Canvas, board: &Board, faded: bool) {
        for y in 0..board.grid().height().min(self.rules.well_rows + SPAWN_ROWS as u32) as usize {
            for (x, cell) in (0..WIDTH).filter_map(|x| Some((x, board.cell(x, y)?))) {
                self.look.palette.draw_cell(
                    canvas,
                    self.cell_rect(vec2(x as f32, y as f32)),
                    cell,
                    faded,
                );
            }
        }
    }

    pub fn draw_frame(&self, canvas: &mut Canvas, walls: Color32, in_danger: bool) {
        let (rect, thickness) = (self.rect(), canvas.whole_pixels(self.cell / 9.0));
        canvas.fill(rect.expand(thickness).with_min_y(rect.top()), walls);
        canvas.fill(rect, WELL);
        if self.rules.total_rows > self.rules.well_rows {
            canvas.gradient(
                rect.with_max_y(rect.top()).with_min_y(rect.top() - SPAWN_ROWS * self.cell),
                WELL.gamma_multiply(0.05),
                WELL.gamma_multiply(0.55),
            );
        }
        if self.is_detailed && self.look.grid {
            let (line, colour) =
                (canvas.whole_pixels(self.cell / 30.0), Color32::from_rgb(0x15, 0x1B, 0x2A));
            for x in (1..WIDTH).map(|x| rect.left() + x as f32 * self.cell) {
                canvas.fill(rect.with_min_x(x - line).with_max_x(x), colour);
            }
            for y in (0..self.rules.well_rows).map(|y| rect.top() + y as f32 * self.cell) {
                canvas.fill(rect.with_min_y(y).with_max_y(y + line), colour);
            }
        }
        if in_danger {
            let pulse =
                if self.look.motion { (self.look.time * 6.0).sin() as f32 * 0.06 } else { 0.0 };
            canvas.gradient(
                rect.with_max_y(rect.top() + 6.0 * self.cell),
                RED.gamma_multiply(0.26 + pulse),
                RED.gamma_multiply(0.02),
            );
        }
    }

    /// Lines that are due are solid and red; those still on their way are hollow and amber.
    pub fn draw_meter(&self, canvas: &mut Canvas, incoming: u32, due: u32) {
        let track = self
            .rect()
            .with_min_x(self.origin.x - 0.7 * self.cell)
            .with_max_x(self.origin.x - 0.22 * self.cell);
        if self.is_detailed {
            canvas.fill(track, WELL);
        }
        for line in 0..incoming.min(self.rules.well_rows) {
            let bottom = track.bottom() - line as f32 * self.cell;
            let mark = track.with_max_y(bottom).with_min_y(bottom - 0.9 * self.cell);
            if line < due {
                canvas.fill(mark, RED)
            } else {
                canvas.outline(mark, self.cell / 10.0, AMBER)
            }
        }
    }

    fn draw_trail(&self, canvas: &mut Canvas, happenings: &Happenings) -> Option<()> {
        let (lock, since) = happenings.lock?;
        let fade = 1.0 - self.look.progress(since, 0.18)?;
        let colour = self.look.palette.colour(Cell::Piece(lock.kind));
        let is_top = |&(x, y): &(i8, i8)| !lock.cells.contains(&(x, y.saturating_add(1)));
        for (_, rect) in lock
            .cells
            .into_iter()
            .zip(self.cells(lock.cells, Vec2::ZERO))
            .filter(|(cell, _)| is_top(cell))
        {
            let top = rect.top() - f32::from(lock.dropped.clamp(0, 12)) * self.cell * fade;
            canvas.gradient(
                rect.with_max_y(rect.top()).with_min_y(top),
                colour.gamma_multiply(0.02),
                colour.gamma_multiply(0.4 * fade),
            );
        }
        Some(())
    }

    fn draw_lock(&self, canvas: &mut Canvas, happenings: &Happenings) -> Option<()> {
        let (lock, since) = happenings.lock?;
        if lock.cleared == 0 {
            let fade = 1.0 - self.look.progress(since, 0.12)?;
            for rect in self.cells(lock.cells, Vec2::ZERO) {
                canvas.fill(rect, Color32::WHITE.gamma_multiply(0.5 * fade));
            }
            return Some(());
        }
        let progress = self.look.progress(since, 0.3)?;
        let (rect, light) =
            (self.rect(), Color32::WHITE.gamma_multiply(0.55 * (1.0 - progress).powi(2)));
        for y in (0..self.rules.well_rows).filter(|y| lock.cleared >> y & 1 == 1) {
            let middle = self.cell_rect(vec2(0.0, y as f32)).center().y;
            canvas.fill(
                Rect::from_center_size(
                    pos2(rect.center().x, middle),
                    vec2(rect.width(), self.cell * (1.0 - progress)),
                ),
                light,
            );
            for (edge, outward) in [(rect.left(), -1.0), (rect.right(), 1.0)] {
                for spark in [0.6, 1.3, 2.1] {
                    let flight = self.cell
                        * progress.sqrt()
                        * vec2(outward * spark, (spark * 7.0 + y as f32).sin() * 0.7);
                    canvas.square(
                        pos2(edge, middle) + flight,
                        0.35 * self.cell * (1.0 - progress),
                        self.look.palette.colour(Cell::Piece(lock.kind)),
                    );
                }
            }
        }
        Some(())
    }
}
