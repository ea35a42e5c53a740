//! Buttons, and choices made of them.

use downstack_engine::RuleSet;
use downstack_engine::bot::Level;
use egui::{Button, Response, RichText, Slider, Ui};

use super::text::note;
use crate::app::App;
use crate::controls::Action;
use crate::draw::{AMBER, NIGHT};
use crate::words;

/// The one obvious next step.
pub fn primary(text: impl Into<String>) -> Button<'static> {
    Button::new(RichText::new(text).color(NIGHT)).fill(AMBER)
}

/// For a row of many. It narrows the row's other buttons too.
pub fn small_button(ui: &mut Ui, text: impl Into<String>) -> Button<'static> {
    ui.spacing_mut().button_padding.x = 9.0;
    Button::new(RichText::new(text).small())
}

/// Takes the keyboard whenever nothing else has it.
pub fn first_focus(response: Response) -> Response {
    let is_free =
        |it: &egui::Memory| it.focused().is_none() && it.allows_interaction(response.layer_id);
    if response.ctx.memory(is_free) {
        response.request_focus();
    }
    response
}

/// "Label (Key)", or just the label where there are no keys.
pub fn with_key(app: &App, label: &str, action: Action) -> String {
    let key = app.settings.keys.hint(action, 1);
    if key.is_empty() || app.is_touch() { label.into() } else { format!("{label} ({key})") }
}

/// A row of alternatives. Returns whether the choice changed.
pub fn choice<T: PartialEq + Copy>(
    ui: &mut Ui,
    value: &mut T,
    options: impl IntoIterator<Item = (T, &'static str)>,
) -> bool {
    let before = *value;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = egui::vec2(4.0, 4.0);
        for (option, label) in options {
            if ui.add(Button::new(label).selected(*value == option)).clicked() {
                *value = option;
            }
        }
    });
    *value != before
}

pub fn rule_set_choice(ui: &mut Ui, rule_set: &mut RuleSet) -> bool {
    choice(ui, rule_set, RuleSet::ALL.iter().map(|&it| (it, words::rule_set(it))))
}

pub fn level_slider(ui: &mut Ui, level: &mut Level) {
    let mut number = u32::from(level.number());
    ui.add(Slider::new(&mut number, Level::RANGE).step_by(1.0));
    *level = Level::try_from(i64::from(number)).unwrap_or(*level);
}

/// Returns whether another page was asked for.
pub fn pager(ui: &mut Ui, page: &mut u32, more: bool) -> bool {
    let before = *page;
    if *page > 0 || more {
        ui.horizontal(|ui| {
            *page -= u32::from(ui.add_enabled(*page > 0, Button::new("Previous")).clicked());
            note(ui, format!("Page {}", before + 1));
            *page += u32::from(ui.add_enabled(more, Button::new("Next")).clicked());
        });
    }
    *page != before
}
