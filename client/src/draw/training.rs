//! The figures that players train by, in small print above a well's side columns.

use downstack_engine::{Goal, Mode, SPLITS};
use downstack_protocol::BoardView;
use egui::{Align2, Color32, pos2, vec2};

use super::panel::{COLUMN, SMALLEST_LABEL, columns};
use super::well::Well;
use super::{Canvas, DIM, Face, RED, Scene, TEAL, TEXT};
use crate::words;

/// Points. Below this they wait for the result.
const SMALLEST_CELL: f32 = 15.0;
const SMALLEST_CELL_FOR_WHOLE_WORDS: f32 = 20.0;

type Line = (String, String, Color32);

pub fn draw(canvas: &Canvas, well: &Well, scene: &Scene, view: &BoardView) {
    if well.cell < SMALLEST_CELL {
        return;
    }
    let plain = |(label, value): (&str, String)| (label.into(), value, TEXT);
    let effort = [
        ("APP", words::per_piece(view.attack, view.placed)),
        ("KPP", words::keys_per_piece(view)),
        ("FAULTS", words::faults(view)),
    ];
    let has_room = well.cell >= SMALLEST_CELL_FOR_WHOLE_WORDS;
    let garbage = [
        (if has_room { "RECEIVED" } else { "IN" }, view.received.to_string()),
        (if has_room { "CANCELLED" } else { "CANC" }, view.cancelled.to_string()),
    ];
    let (left, right) = columns(well);
    draw_lines(canvas, well, left, &effort.map(plain));
    match (scene.info.mode.base(), scene.info.rules.goal) {
        (Mode::Sprint, Goal::Lines(goal)) => {
            draw_lines(canvas, well, right, &splits(scene, view, goal))
        }
        (Mode::Dig, _) => {}
        _ if view.received > 0 => draw_lines(canvas, well, right, &garbage.map(plain)),
        _ => {}
    }
}

/// Against our best where there is one. The last is the result itself.
fn splits(scene: &Scene, view: &BoardView, goal: u32) -> Vec<Line> {
    let line = |index: usize| {
        let (label, ticks) = (words::split_lines(index, goal).to_string(), view.splits[index]);
        match scene.best_splits.filter(|_| scene.me == Some(view.player)).map(|best| best[index]) {
            _ if ticks == 0 => (label, "–".into(), DIM),
            Some(best) => (label, words::gap(ticks, best), if ticks > best { RED } else { TEAL }),
            None => (label, words::exact_clock(ticks), TEXT),
        }
    };
    (0..SPLITS - 1).map(line).collect()
}

fn draw_lines(canvas: &Canvas, well: &Well, left: f32, lines: &[Line]) {
    let size = (0.52 * well.cell).max(SMALLEST_LABEL);
    for (index, (label, value, colour)) in lines.iter().rev().enumerate() {
        let at = pos2(left, well.rect().top() - 0.15 * well.cell - 1.35 * size * index as f32);
        canvas.text(at, Align2::LEFT_BOTTOM, label, Face::Text(size), DIM);
        let end = at + vec2(COLUMN * well.cell, 0.0);
        canvas.text(end, Align2::RIGHT_BOTTOM, value, Face::Text(size), *colour);
    }
}
