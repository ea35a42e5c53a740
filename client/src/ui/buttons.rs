//! Buttons, and choices made of them. Beside the plain one there are these kinds, and `Tile`.

use crate::draw::Icon;
use downstack_engine::RuleSet;
use downstack_engine::bot::Level;
use downstack_protocol::t;
use egui::{
    Button, Color32, Rect, Response, RichText, Ui, Vec2, WidgetInfo, WidgetText, WidgetType, vec2,
};

use super::Number;
use super::text::note;
use crate::app::Context;
use crate::controls::Action;
use crate::draw::{AMBER, CHOSEN, DIM, FINGER, NIGHT, RED, TEXT, space};
use crate::words;

/// The one obvious next step.
pub fn primary(text: impl Into<String>) -> Button<'static> {
    Button::new(RichText::new(text).color(NIGHT)).fill(AMBER)
}

/// For what few people want, or what must not draw the eye.
pub fn quiet(text: impl Into<String>) -> Button<'static> {
    Button::new(RichText::new(text).small().color(DIM)).fill(Color32::TRANSPARENT)
}

/// One that stays down.
pub fn toggle(text: impl Into<WidgetText>, is_on: bool) -> Button<'static> {
    if is_on { Button::new(text).fill(CHOSEN) } else { Button::new(text) }
}

/// It loses something.
pub fn risky(text: impl Into<String>) -> Button<'static> {
    Button::new(RichText::new(text).color(RED))
}

/// For a row of many. It narrows the row's other buttons too.
pub fn small_button(ui: &mut Ui, text: impl Into<String>) -> Button<'static> {
    ui.spacing_mut().button_padding.x = space::SMALL;
    Button::new(RichText::new(text).small()).min_size(ui.spacing().interact_size)
}

/// With a picture of this size, in points, in place of its label.
pub fn icon_button(ui: &mut Ui, icon: Icon, size: f32, label: &str) -> Response {
    let button = ui.add(Button::new("").min_size(ui.spacing().interact_size));
    button.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, label));
    icon.paint(ui.painter(), Rect::from_center_size(button.rect.center(), Vec2::splat(size)), TEXT);
    button.on_hover_text(label)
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
pub fn with_key(cx: &Context, label: &str, action: Action) -> String {
    let key = cx.settings.keys.hint(action, 1);
    if key.is_empty() || cx.is_touch() { label.into() } else { format!("{label} ({key})") }
}

/// A row of alternatives. Returns whether the choice changed.
pub fn choice<T: PartialEq + Copy>(
    ui: &mut Ui,
    value: &mut T,
    options: impl IntoIterator<Item = (T, impl Into<WidgetText>)>,
) -> bool {
    let before = *value;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(space::TINY);
        // Narrower than other buttons, so that a row of tabs leaves a short screen some room.
        ui.spacing_mut().button_padding.x = space::MEDIUM;
        let least = ui.spacing().interact_size;
        for (option, label) in options {
            if ui.add(toggle(label, *value == option).min_size(least)).clicked() {
                *value = option;
            }
        }
    });
    *value != before
}

pub fn rule_set_choice(ui: &mut Ui, rule_set: &mut RuleSet) -> bool {
    choice(ui, rule_set, RuleSet::ALL.iter().map(|&it| (it, words::rule_set(it))))
}

pub fn level_choice(ui: &mut Ui, cx: &Context, label: &'static str, level: &mut Level) {
    let mut number = u32::from(level.number());
    Number::new(label, Level::RANGE).show(ui, cx, &mut number);
    *level = Level::try_from(i64::from(number)).unwrap_or(*level);
}

/// Returns whether another page was asked for.
pub fn pager(ui: &mut Ui, page: &mut u32, more: bool) -> bool {
    let before = *page;
    if *page > 0 || more {
        ui.horizontal(|ui| {
            *page -=
                u32::from(ui.add_enabled(*page > 0, Button::new(t!("previous-page"))).clicked());
            note(ui, t!("page-number", number = before + 1));
            *page += u32::from(ui.add_enabled(more, Button::new(t!("next-page"))).clicked());
        });
    }
    *page != before
}

/// A kind of cell, in its colour.
pub fn swatch(cell: downstack_engine::Cell, colour: Color32, is_chosen: bool) -> Button<'static> {
    let ink = if egui::Rgba::from(colour).intensity() > 0.15 { NIGHT } else { TEXT };
    let button = Button::new(RichText::new(cell.letter()).color(ink))
        .fill(colour)
        .min_size(vec2(FINGER, 0.0));
    if is_chosen { button.stroke((3.0, TEXT)) } else { button }
}
