//! The keys that move a piece, for someone who does not know them yet.

use downstack_engine::{Kicks, LockRule, Rules};
use downstack_protocol::t;
use egui::{Align2, Rect, vec2};

use crate::controls::{Action, Bindings};
use crate::draw::{AMBER, Face, Fit, PANEL, TEXT};
use crate::frame::Frame;

const KEY_ROW_HEIGHT: f32 = 26.0;

/// Each thing that a piece can do, after up to `most` of its keys.
pub fn key_list(bindings: &Bindings, rules: &Rules, most: usize) -> Vec<(String, &'static str)> {
    let is_classic = rules.lock == LockRule::OnStep;
    let hint = |actions: &[Action]| {
        actions.iter().map(|&action| bindings.hint(action, most)).collect::<Vec<_>>().join(
            if most > 1 && actions != [Action::Left, Action::Right] {
                t!("list-separator")
            } else {
                " "
            },
        )
    };
    let entries = [
        Some((hint(&[Action::Left, Action::Right]), t!("move"))),
        Some((hint(&[Action::SoftDrop]), t!("soft-drop-lower"))),
        Some((
            hint(if is_classic && !rules.hold {
                &[Action::HardDrop, Action::Hold]
            } else {
                &[Action::HardDrop]
            }),
            t!("drop"),
        )),
        Some((hint(&[Action::Cw, Action::Ccw]), t!("turn"))),
        (rules.kicks == Kicks::SrsPlus).then(|| (hint(&[Action::Flip]), t!("flip-lower"))),
        rules.hold.then(|| (hint(&[Action::Hold]), t!("hold-lower"))),
    ];
    entries.into_iter().flatten().collect()
}

/// Along the bottom. Returns what is left of `area`.
pub fn show(frame: &mut Frame, bindings: &Bindings, rules: &Rules, area: Rect) -> Rect {
    let entries = key_list(bindings, rules, if area.width() > 1000.0 { 2 } else { 1 });
    let across = if area.width() < 800.0 { entries.len().div_ceil(2) } else { entries.len() };
    let height = 8.0 + KEY_ROW_HEIGHT * entries.len().div_ceil(across) as f32;
    let (rest, strip) = area.split_top_bottom_at_y(area.bottom() - height);
    frame.canvas.fill(strip, PANEL);
    let width = (strip.width() / across as f32).min(260.0);
    for (index, (keys, what)) in entries.into_iter().enumerate() {
        let (column, row) = ((index % across) as f32, (index / across) as f32);
        let offset =
            vec2((column + 0.5 - across as f32 / 2.0) * width, 4.0 + (row + 0.5) * KEY_ROW_HEIGHT);
        let (at, gap, half) = (strip.center_top() + offset, vec2(3.0, 0.0), width / 2.0 - 3.0);
        frame.canvas.text_within(
            Fit::Shrink(half),
            at - gap,
            Align2::RIGHT_CENTER,
            keys,
            Face::BODY,
            AMBER,
        );
        frame.canvas.text_within(
            Fit::Shrink(half),
            at + gap,
            Align2::LEFT_CENTER,
            what,
            Face::NOTE,
            TEXT,
        );
    }
    rest
}
