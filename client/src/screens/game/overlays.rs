//! What lies over and under the boards: the countdown, and the keys of a first game.

use downstack_engine::{Kicks, LockRule, Rules, TICKS_PER_SECOND};
use downstack_link::RoundView;
use egui::{Align2, Rect, vec2};

use crate::app::App;
use crate::controls::{Action, Bindings};
use crate::draw::{AMBER, Face, Fit, PANEL, TEXT};
use crate::frame::Frame;
use crate::online::FrameState;
use crate::sound::Sound;
use crate::words;

const KEY_ROW_HEIGHT: f32 = 26.0;

#[derive(Default)]
pub struct Countdown {
    last_count: Option<u64>,
}

impl Countdown {
    pub fn show(
        &mut self,
        app: &mut App,
        frame: &Frame,
        state: &FrameState,
        round: &RoundView,
        well: Rect,
    ) {
        // Only a restart of the server pauses a round that its player cannot pause.
        let is_own_pause = round.info.paused && state.can_pause;
        let count = state.count().filter(|_| !is_own_pause);
        match (std::mem::replace(&mut self.last_count, count), count) {
            (before, Some(_)) if before != count => app.play(Sound::Count),
            (Some(_), None) if !round.info.paused => app.play(Sound::Go),
            _ => {}
        }
        match count {
            _ if round.over.is_some() => {}
            Some(count) => {
                call_out(frame, well, &count.to_string(), 1.0);
                say_if_rated(frame, state, well);
            }
            None if round.info.paused => call_out(frame, well, "PAUSED", 1.0),
            None if state.tick < TICKS_PER_SECOND / 3 => {
                call_out(frame, well, "GO", 0.7 - 2.0 * state.tick as f32 / TICKS_PER_SECOND as f32)
            }
            None => {}
        }
    }
}

fn call_out(frame: &Frame, well: Rect, text: &str, opacity: f32) {
    let size = well.width().min(300.0) * if text.len() > 2 { 0.22 } else { 0.5 };
    frame.canvas.text(
        well.center(),
        Align2::CENTER_CENTER,
        text,
        Face::Display(size),
        AMBER.gamma_multiply(opacity.max(0.0)),
    );
}

/// Under the countdown's number.
fn say_if_rated(frame: &Frame, state: &FrameState, well: Rect) {
    let series = state.series().filter(|series| series.score.len() > 1);
    let Some(series) = series else { return };
    let top = well.center() + vec2(0.0, 0.3 * well.width().min(300.0));
    for (line, text) in (0u8..).zip(words::rated(series).split(": ")) {
        let at = top + vec2(0.0, 20.0 * f32::from(line));
        frame.canvas.text_within(
            Fit::Truncate(2.0 * well.width()),
            at,
            Align2::CENTER_TOP,
            text,
            Face::Text(15.0),
            TEXT,
        );
    }
}

/// A strip of the keys along the bottom. Returns what is left of `area`.
pub fn keys(frame: &mut Frame, bindings: &Bindings, rules: &Rules, area: Rect) -> Rect {
    let is_classic = rules.lock == LockRule::OnStep;
    let hint = |actions: &[Action]| {
        actions
            .iter()
            .map(|&action| bindings.hint(action, if area.width() > 1000.0 { 2 } else { 1 }))
            .collect::<Vec<_>>()
            .join(" ")
    };
    let entries = [
        Some((hint(&[Action::Left, Action::Right]), "move")),
        Some((hint(&[Action::SoftDrop]), "soft drop")),
        Some((
            hint(if is_classic && !rules.hold {
                &[Action::HardDrop, Action::Hold]
            } else {
                &[Action::HardDrop]
            }),
            "drop",
        )),
        Some((hint(&[Action::Cw, Action::Ccw]), "turn")),
        (rules.kicks == Kicks::SrsPlus).then(|| (hint(&[Action::Flip]), "flip")),
        rules.hold.then(|| (hint(&[Action::Hold]), "hold")),
    ];
    let entries: Vec<_> = entries.into_iter().flatten().collect();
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
            Face::Display(16.0),
            AMBER,
        );
        frame.canvas.text(at + gap, Align2::LEFT_CENTER, what, Face::Text(14.0), TEXT);
    }
    rest
}
