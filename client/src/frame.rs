//! One frame, as a screen is given it.

use crate::controls::{Action, Event};
use crate::draw::Canvas;
use crate::egui;

pub struct Frame<'a> {
    pub egui: &'a egui::Context,
    pub canvas: Canvas<'a>,
    pub events: &'a [Event],
    /// Some widget had the keyboard when these events came, so Enter and Space are its.
    pub widget_has_focus: bool,
    pub is_typing: bool,
    pub is_under_dialog: bool,
    /// Toasts start below this.
    pub banner_bottom: f32,
}

impl Frame<'_> {
    /// A shortcut was pressed, and no text field or focused button has a better claim to it.
    pub fn pressed(&self, action: Action) -> bool {
        let is_claimed = self.is_typing || (self.widget_has_focus && action == Action::Ready);
        !is_claimed && self.events.contains(&Event::Down(action))
    }

    pub fn escaped(&self) -> bool {
        // Leave may be bound to a letter, which in a text field is only a letter.
        self.events.contains(&if self.is_typing {
            Event::Button("Escape".into())
        } else {
            Event::Down(Action::Leave)
        })
    }

    /// Hides this frame's keys from whichever button has the focus.
    pub fn keep_keys_from_widgets(&self) {
        self.egui.input_mut(|input| {
            input.events.retain(|event| !matches!(event, egui::Event::Key { .. }))
        });
    }

    /// Keeps the arrows and Space for the game.
    pub fn take_keyboard(&self) {
        if !self.is_under_dialog {
            self.egui.memory_mut(|memory| memory.stop_text_input());
        }
    }
}
