//! What stands around a well: hold, previews, announcements and figures.

use downstack_engine::{Cell, Facing, Goal, Kind, Mode, Tick, WIDTH};
use downstack_protocol::BoardView;
use egui::{Align2, Pos2, Rect, Vec2, pos2, vec2};

use super::effects::Happenings;
use super::well::Well;
use super::{AMBER, Canvas, DIM, Face, Fit, TEAL, TEXT, WELL, attack_graph, rows_to_dig, surge};
use crate::words;

/// In cells.
pub const COLUMN: f32 = 4.6;
pub const FEAT_SECONDS: f32 = 1.6;
const PREVIEW_HEIGHT: f32 = 2.5;
/// Points. Beside a small well, labels get shorter instead of smaller than this.
pub const SMALLEST_LABEL: f32 = 10.5;

pub struct Panel<'a> {
    pub well: Well<'a>,
    pub view: &'a BoardView,
    pub happenings: &'a Happenings,
    pub mode: Mode,
    pub is_versus: bool,
    pub tick: Tick,
    /// The lines that the chain would release as a surge.
    pub charge: u32,
}

/// Hold or the previews.
pub fn draw_tray(
    canvas: &mut Canvas,
    well: &Well,
    corner: Pos2,
    label: &str,
    places: u32,
    kinds: impl Iterator<Item = Kind>,
    faded: bool,
) {
    let cell = well.cell;
    let tray =
        Rect::from_min_size(corner, cell * vec2(COLUMN, 1.0 + PREVIEW_HEIGHT * places as f32));
    canvas.fill(tray, WELL);
    canvas.text(
        corner + cell * vec2(0.3, 0.15),
        Align2::LEFT_TOP,
        label,
        Face::Text(0.6 * cell),
        DIM,
    );
    let side = canvas.whole_pixels(0.88 * cell);
    for (index, kind) in kinds.take(places as usize).enumerate() {
        let places = kind.shape(Facing::North).map(|(x, y)| pos2(x.into(), -f32::from(y)));
        let middle = Rect::from_points(&places).center();
        let centre = pos2(
            tray.center().x,
            tray.top() + cell * (0.9 + PREVIEW_HEIGHT * (index as f32 + 0.5)),
        );
        for place in places {
            let rect = Rect::from_center_size(centre + side * (place - middle), Vec2::splat(side));
            well.look.palette.draw_cell(canvas, rect, Cell::Piece(kind), faded);
        }
    }
}

/// The left edges of the two columns.
pub fn columns(well: &Well) -> (f32, f32) {
    (well.rect().left() - (COLUMN + 1.0) * well.cell, well.rect().right() + 0.6 * well.cell)
}

impl Panel<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        let (rect, cell, rules) = (self.well.rect(), self.well.cell, self.well.rules);
        let (left, right) = columns(&self.well);
        if rules.hold {
            draw_tray(
                canvas,
                &self.well,
                pos2(left, rect.top()),
                "HOLD",
                1,
                self.view.hold.into_iter(),
                !self.view.can_hold,
            );
        }
        if rules.previews > 0 {
            let next = self.view.next.chars().filter_map(Kind::from_letter);
            draw_tray(
                canvas,
                &self.well,
                pos2(right, rect.top()),
                "NEXT",
                rules.previews,
                next,
                false,
            );
        }
        let edge = left + COLUMN * cell;
        self.draw_feat(canvas, pos2(edge, rect.top() + 4.3 * cell));
        self.draw_figures(
            canvas,
            pos2(edge, rect.bottom()),
            Align2::RIGHT_BOTTOM,
            &if self.is_versus { self.versus_figures() } else { self.solo_figures() },
        );

        let figures = self.other_figures();
        let graph =
            Rect::from_min_size(pos2(right, rect.bottom() - 1.3 * cell), cell * vec2(COLUMN, 1.3));
        let has_graph = self.is_versus && rules.previews < 6;
        if has_graph {
            attack_graph(&canvas.painter, graph, &[(self.happenings.graph.clone(), TEAL)]);
        }
        let bottom = if has_graph { graph.top() - 0.2 * cell } else { rect.bottom() };
        self.draw_figures(canvas, pos2(right, bottom), Align2::LEFT_BOTTOM, &figures);
    }

    fn ticks_played(&self) -> Tick {
        self.view.ended_on.unwrap_or(self.tick)
    }

    fn versus_figures(&self) -> Vec<(&'static str, String)> {
        let (view, rules, ticks) = (self.view, self.well.rules, self.ticks_played());
        let mut figures = vec![
            ("ATTACK / MIN", words::attack_per_minute(view.attack, ticks)),
            ("PIECES / S", words::pieces_per_second(view.placed, ticks)),
            ("VS SCORE", words::versus_score(view, ticks)),
        ];
        figures.extend(
            (rules.lines_per_level > 0).then(|| ("LEVEL", rules.level(view.lines).to_string())),
        );
        figures.push(("TIME", words::clock(ticks)));
        figures
    }

    fn solo_figures(&self) -> Vec<(&'static str, String)> {
        let (view, rules, ticks) = (self.view, self.well.rules, self.ticks_played());
        let mut figures = vec![("SCORE", words::number(view.score))];
        figures.extend(
            (rules.lines_per_level > 0).then(|| ("LEVEL", rules.level(view.lines).to_string())),
        );
        figures.push(match rules.goal {
            Goal::Lines(goal) => ("LINES", format!("{} / {goal}", view.lines)),
            Goal::Dig(_) => ("TO DIG", rows_to_dig(rules, view).to_string()),
            _ => ("LINES", view.lines.to_string()),
        });
        figures.push(match rules.goal {
            Goal::Ticks(goal) => {
                ("TIME LEFT", words::clock(goal.saturating_sub(ticks).next_multiple_of(60)))
            }
            _ if self.mode.is_race() => ("TIME", words::exact_clock(ticks)),
            _ => ("TIME", words::clock(ticks)),
        });
        figures.push(("PIECES / S", words::pieces_per_second(view.placed, ticks)));
        figures
    }

    fn other_figures(&self) -> Vec<(&'static str, String)> {
        let (view, rules) = (self.view, self.well.rules);
        if self.is_versus {
            let streak = |count: u32| if count > 0 { format!("×{count}") } else { "–".into() };
            let combo = if view.combo >= 2 { view.combo } else { 0 };
            let back_to_back = view.back_to_back.saturating_sub(1);
            let streaks = [("COMBO", streak(combo)), ("BACK-TO-BACK", streak(back_to_back))];
            return streaks.into_iter().filter(|_| rules.has_streaks()).collect();
        }
        let attack = words::attack_per_minute(view.attack, self.ticks_played());
        let mut figures = vec![("ATTACK / MIN", attack)];
        if rules.spins && rules.previews < 6 {
            figures.insert(0, ("SPINS · COMBO", format!("{} · {}", view.spins, view.best_combo)));
        }
        figures.retain(|_| rules.has_streaks());
        figures
    }

    /// Upward from `corner`, the last figure lowest.
    fn draw_figures(
        &self,
        canvas: &Canvas,
        corner: Pos2,
        anchor: Align2,
        figures: &[(&str, String)],
    ) {
        let cell = self.well.cell;
        let label_size = (0.6 * cell).max(SMALLEST_LABEL);
        for (index, &(label, ref value)) in figures.iter().rev().enumerate() {
            let at = corner - vec2(0.0, (1.3 * cell + 1.25 * label_size) * index as f32);
            let label = if label_size > 0.6 * cell { shortened(label) } else { label };
            let (fit, face) = (Fit::Shrink(COLUMN * cell), Face::Display(1.12 * cell));
            canvas.text_within(fit, at, anchor, value, face, TEXT);
            canvas.text(at - vec2(0.0, 1.15 * cell), anchor, label, Face::Text(label_size), DIM);
        }
    }

    /// Beside the well, never over it.
    fn draw_feat(&self, canvas: &Canvas, mut at: Pos2) {
        let (cell, look, view) = (self.well.cell, self.well.look, self.view);
        let mut say = |text: String, size: f32, colour| {
            at.y = canvas
                .text(at, Align2::RIGHT_TOP, text, Face::Display(size * cell), colour)
                .bottom()
        };
        let has_streaks = self.well.rules.has_streaks();
        if has_streaks && view.back_to_back >= 2 {
            say(format!("B2B ×{}", view.back_to_back - 1), 0.9, AMBER);
        }
        if self.charge > 0 {
            say(format!("CHARGE {}", self.charge), 0.75, AMBER);
        }
        self.happenings.surge.and_then(|it| surge::draw_word(canvas, &self.well, it));
        let Some((lock, progress)) = self
            .happenings
            .feat
            .and_then(|(lock, since)| Some((lock, look.progress(since, FEAT_SECONDS)?)))
        else {
            return;
        };
        let fade = (4.0 * (1.0 - progress)).min(1.0);
        for word in words::feat(&lock) {
            let colour = if word.contains("SPIN") || word == "MINI" {
                look.palette.colour(Cell::Piece(lock.kind))
            } else {
                TEXT
            };
            say(word, 1.1, colour.gamma_multiply(fade));
        }
        if has_streaks && view.combo >= 2 {
            say(format!("{} COMBO", view.combo), 0.9, TEAL.gamma_multiply(fade));
        }
        if lock.all_clear {
            let centre = self.well.origin + cell * vec2(WIDTH as f32 / 2.0, -10.0);
            canvas.text(
                centre,
                Align2::CENTER_CENTER,
                "ALL CLEAR",
                Face::Display(1.7 * cell),
                AMBER.gamma_multiply(0.8 * fade),
            );
        }
    }
}

fn shortened(label: &str) -> &str {
    match label {
        "ATTACK / MIN" => "APM",
        "PIECES / S" => "PPS",
        "VS SCORE" => "VS",
        "BACK-TO-BACK" => "B2B",
        "SPINS · COMBO" => "SPIN · CMB",
        other => other,
    }
}
