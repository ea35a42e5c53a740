//! A seat's round as a strip: its attacks, its time in danger and its faults.

use downstack_engine::bot::review::{Review, Verdict};
use downstack_engine::{Rules, Tick};
use egui::{Color32, Rect, Sense, Ui, pos2, vec2};

use crate::draw::{AMBER, DIM, RED, TEAL, TEXT, WELL, is_in_danger};

const HEIGHT: f32 = 34.0;
/// The attack that fills the strip's lower part.
const TALLEST_ATTACK: u32 = 8;

pub fn colour_of(verdict: Verdict) -> Color32 {
    match verdict {
        Verdict::Best => TEAL,
        Verdict::Good => TEXT,
        Verdict::Inaccuracy => DIM,
        Verdict::Mistake => AMBER,
        Verdict::Blunder => RED,
    }
}

/// Returns the tick that the viewer points at.
pub fn show(ui: &mut Ui, review: &Review, rules: &Rules, length: Tick, now: Tick) -> Option<Tick> {
    let (strip, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::CLICK | Sense::DRAG);
    let (painter, track) = (ui.painter(), strip.shrink2(vec2(5.0, 0.0)));
    let x_of = |tick: Tick| track.left() + track.width() * tick as f32 / length.max(1) as f32;
    painter.rect_filled(strip, 3.0, WELL);
    let mut began = 0;
    for placed in review.moves() {
        let x = x_of(placed.tick);
        let from = x_of(std::mem::replace(&mut began, placed.tick));
        if is_in_danger(rules, &placed.observation.board, placed.observation.incoming) {
            let span = Rect::from_x_y_ranges(from..=x, track.y_range());
            painter.rect_filled(span, 0.0, RED.lerp_to_gamma(WELL, 0.7));
        }
    }
    for placed in review.moves().iter().filter(|it| it.attack > 0) {
        let share = placed.attack.min(TALLEST_ATTACK) as f32 / TALLEST_ATTACK as f32;
        let top = track.bottom() - 0.6 * HEIGHT * share;
        painter.vline(x_of(placed.tick), top..=track.bottom(), (2.0, TEAL));
    }
    // Blunders are larger and go on top, so that colour is not the only sign of one.
    for (verdict, radius) in [(Verdict::Mistake, 2.5), (Verdict::Blunder, 4.0)] {
        let judged = review.moves().iter().zip(review.judgements());
        for (placed, _) in judged.filter(|(_, judgement)| judgement.verdict == verdict) {
            painter.circle_filled(
                pos2(x_of(placed.tick), track.top() + 7.0),
                radius,
                colour_of(verdict),
            );
        }
    }
    painter.vline(x_of(now), track.y_range(), (2.0, TEXT));
    let across = (response.interact_pointer_pos()?.x - track.left()) / track.width();
    Some((across.clamp(0.0, 1.0) * length as f32) as Tick)
}
