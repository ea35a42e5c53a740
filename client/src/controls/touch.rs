//! On-screen buttons, for a device with no keys.

use egui::{Align2, Rect, pos2, vec2};

use super::Action;
use crate::draw::{Canvas, Face, LINE, PANEL, TEXT};

/// Two thumbs' worth: moves on the left, turns and drops on the right.
const ROWS: [[(Action, &str); 4]; 2] = [
    [
        (Action::Hold, "Hold"),
        (Action::SoftDrop, "↓"),
        (Action::Flip, "Flip"),
        (Action::HardDrop, "Drop"),
    ],
    [(Action::Left, "←"), (Action::Right, "→"), (Action::Ccw, "↺"), (Action::Cw, "↻")],
];
const ROW_HEIGHT: f32 = 84.0;

#[derive(Default)]
pub struct TouchPad {
    /// The screen has been touched, or is known to be all that the device has.
    pub is_wanted: bool,
    /// In pixels. A finger that lands here draws, and never scrolls.
    pub drawing_area: Option<Rect>,
    /// In pixels.
    buttons: Vec<(Rect, Action)>,
}

impl TouchPad {
    pub(super) fn touched(&mut self, x: f32, y: f32) -> Option<Action> {
        self.is_wanted = true;
        self.buttons.iter().find(|button| button.0.contains(pos2(x, y))).map(|button| button.1)
    }

    pub fn hide(&mut self) {
        self.buttons.clear();
        self.drawing_area = None;
    }

    /// Draws the buttons under the thumbs and returns what is left of `area`.
    pub fn show(&mut self, canvas: &mut Canvas, area: Rect) -> Rect {
        self.hide();
        let is_upright = area.height() > area.width();
        let size = vec2(area.width() / if is_upright { 4.0 } else { 10.0 }, ROW_HEIGHT);
        for (row, buttons) in ROWS.iter().enumerate() {
            for (column, &(action, label)) in buttons.iter().enumerate() {
                let left = if column < 2 { area.left() } else { area.right() - 4.0 * size.x }
                    + column as f32 * size.x;
                let rect = Rect::from_min_size(
                    pos2(left, area.bottom() - (2 - row) as f32 * size.y),
                    size,
                );
                canvas.fill(rect.shrink(4.0), PANEL);
                canvas.outline(rect.shrink(4.0), 1.5, LINE);
                canvas.text(rect.center(), Align2::CENTER_CENTER, label, Face::Text(26.0), TEXT);
                self.buttons.push((rect * canvas.pixels_per_point(), action));
            }
        }
        if is_upright {
            area.with_max_y(area.bottom() - 2.0 * size.y)
        } else {
            area.shrink2(vec2(2.0 * size.x, 0.0))
        }
    }
}
