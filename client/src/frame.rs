//! One frame, as a screen is given it.

use crate::controls::{Action, Event, Stroke};
use crate::draw::Canvas;

pub struct Frame<'a> {
    pub egui: &'a egui::Context,
    pub canvas: Canvas<'a>,
    pub events: &'a [Event],
    pub strokes: &'a [Stroke],
    /// Some widget had the keyboard when these events came, so Enter and Space are its.
    pub widget_has_focus: bool,
    pub is_typing: bool,
}

impl Frame<'_> {
    /// A shortcut was pressed, and no text field or focused button has a better claim to it.
    pub fn pressed(&self, action: Action) -> bool {
        let is_claimed = self.is_typing || (self.widget_has_focus && action == Action::Ready);
        !is_claimed && self.events.contains(&Event::Down(action))
    }

    pub fn pressed_button(&self, name: &str) -> bool {
        self.events.iter().any(|event| matches!(event, Event::Button(button) if button == name))
    }

    pub fn escaped(&self) -> bool {
        // Leave may be bound to a letter, which in a text field is only a letter.
        if self.is_typing { self.pressed_button("Escape") } else { self.pressed(Action::Leave) }
    }

    /// For screens on which Esc first takes the keyboard back from a widget.
    pub fn escaped_twice(&self) -> bool {
        self.escaped() && !self.widget_has_focus
    }

    /// There is room for one column only.
    pub fn is_narrow(&self) -> bool {
        self.egui.screen_rect().width() < 700.0
    }

    /// Hides this frame's keys from whichever button has the focus.
    pub fn keep_keys_from_widgets(&self) {
        self.egui.input_mut(|input| {
            input.events.retain(|event| !matches!(event, egui::Event::Key { .. }))
        });
    }

    /// Keeps the arrows and Space for the game, unless a dialog is in front.
    pub fn take_keyboard(&self) {
        self.egui.memory_mut(|memory| {
            if memory.top_modal_layer().is_none() {
                memory.stop_text_input();
            }
        });
    }
}
