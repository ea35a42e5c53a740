//! Rebinding.

use crate::app::App;
use crate::controls::{Action, Bindings, Event, button_label};
use crate::egui::{Button, Label, RichText, Ui};
use crate::frame::Frame;
use crate::ui::widgets::note;

#[derive(Default)]
pub struct Rebinder {
    listening_for: Option<Action>,
}

impl Rebinder {
    /// Returns whether this frame's keys were for us.
    pub fn listen(&mut self, app: &mut App, frame: &Frame) -> bool {
        let Some(action) = self.listening_for else { return false };
        frame.keep_keys_from_widgets();
        if let Some(Event::Button(button)) =
            frame.events.iter().find(|event| matches!(event, Event::Button(_)))
        {
            self.listening_for = None;
            if (button != "Escape" || action == Action::Leave) && !button.starts_with("Finger") {
                app.settings.keys.bind(action, button);
            }
        }
        true
    }

    pub fn show(&mut self, ui: &mut Ui, bindings: &mut Bindings) {
        note(
            ui,
            "Choose + and press a key or a pad button to add it. Choose a key to take it away.",
        );
        for &action in Action::ALL {
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing.x = 4.0;
                let label = ui.add(Label::new(action.label()));
                ui.add_space((205.0 - label.rect.width()).max(0.0));
                let is_listening = self.listening_for == Some(action);
                if ui
                    .add(
                        Button::new(if is_listening { "Press a key…" } else { "+" })
                            .selected(is_listening),
                    )
                    .clicked()
                {
                    self.listening_for = Some(action);
                }
                for button in bindings.of(action).to_vec() {
                    if ui.button(RichText::new(button_label(&button)).small()).clicked() {
                        bindings.unbind(&button);
                    }
                }
            });
        }
        if ui.button("Use the defaults").clicked() {
            *bindings = Bindings::default();
        }
    }
}
