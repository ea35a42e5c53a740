//! Rebinding.

use egui::{Button, RichText, Ui};

use crate::app::App;
use crate::controls::{Action, Bindings, Event, UNKNOWN_KEY, WASD, button_label, is_pad_button};
use crate::draw::AMBER;
use crate::frame::Frame;
use crate::ui::{self, Text};

const LABEL_WIDTH: f32 = 225.0;

#[derive(Default)]
pub struct Rebinder {
    listening_for: Option<Action>,
    /// About the last binding, shown under its action.
    remark: Option<(Action, String)>,
}

impl Rebinder {
    /// Returns whether this frame's keys were for us.
    pub fn listen(&mut self, app: &mut App, frame: &Frame) -> bool {
        let Some(action) = self.listening_for else { return false };
        frame.keep_keys_from_widgets();
        if let Some(Event::Button(button)) =
            frame.events.iter().find(|it| matches!(it, Event::Button(_)))
        {
            self.listening_for = None;
            self.remark =
                bind(&mut app.settings.keys, action, button).map(|remark| (action, remark));
        }
        true
    }

    pub fn show(&mut self, ui: &mut Ui, app: &mut App) {
        ui.horizontal_wrapped(|ui| {
            for (label, changes) in [("Use the defaults", &[][..]), ("Use WASD", WASD)] {
                if ui.button(label).clicked() {
                    app.settings.keys = Bindings::default();
                    self.remark = None;
                    for &(action, keys) in changes {
                        app.settings.keys.set_keys(action, keys);
                    }
                }
            }
        });
        let has_pad = app.platform.has_pad();
        let what = if has_pad { "a key or a pad's button" } else { "a key" };
        ui::note(ui, format!("Choose + and press {what} to add it. Choose one to take it away."));
        for &action in Action::ALL {
            ui.horizontal_wrapped(|ui| self.row(ui, &mut app.settings.keys, action, has_pad));
            if let Some((_, remark)) = self.remark.as_ref().filter(|remark| remark.0 == action) {
                ui.add(Text::note(remark).colour(AMBER));
            }
        }
    }

    fn row(&mut self, ui: &mut Ui, bindings: &mut Bindings, action: Action, has_pad: bool) {
        ui.spacing_mut().item_spacing = egui::vec2(4.0, 4.0);
        let label = ui.add(Text::new(action.label()));
        ui.add_space((LABEL_WIDTH - label.rect.width()).max(0.0));
        let is_listening = self.listening_for == Some(action);
        let add = ui.add(
            Button::new(if is_listening { "Press a key…" } else { "+" }).selected(is_listening),
        );
        let name = format!("Add a key to {}", action.label());
        add.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, &name));
        if add.clicked() {
            self.listening_for = (!is_listening).then_some(action);
        }
        for button in bindings.of(action).to_vec() {
            if (has_pad || !is_pad_button(&button))
                && ui
                    .button(RichText::new(format!("{}  ×", button_label(&button))).small())
                    .clicked()
            {
                bindings.unbind(&button);
                self.remark = Some((action, taken_from(bindings, action, &button)));
            }
        }
    }
}

/// Returns what the player should know.
fn bind(bindings: &mut Bindings, action: Action, button: &str) -> Option<String> {
    if button == "Escape" && action != Action::Leave {
        return None;
    } else if button == UNKNOWN_KEY {
        return Some("The game cannot tell that key from others. Choose another.".into());
    }
    let loser = bindings.bind(action, button)?;
    Some(taken_from(bindings, loser, button))
}

fn taken_from(bindings: &Bindings, loser: Action, button: &str) -> String {
    let rest = if bindings.hint(loser, 1).is_empty() { ", which now has no key" } else { "" };
    format!("{} was taken from “{}”{rest}.", button_label(button), loser.label())
}
