//! The parts that menus are made of.

use downstack_engine::Preset;
use downstack_engine::bot::Level;
use downstack_link::{Failure, Link, Status};
use downstack_protocol::ErrorCode;

use crate::app::App;
use crate::controls::Action;
use crate::draw::{AMBER, BUTTON, DIM, NIGHT, PANEL};
use crate::egui::{
    self, Align, Align2, Button, Key, Layout, Response, RichText, ScrollArea, TextEdit, Ui, vec2,
};
use crate::frame::Frame;
use crate::session::Session;
use crate::words;

pub fn card() -> egui::Frame {
    egui::Frame::new().fill(PANEL).stroke((1.0, BUTTON)).corner_radius(10).inner_margin(18)
}

/// A place for widgets that appears at once and is not itself a stop for Tab.
pub fn area(id: &str) -> egui::Area {
    egui::Area::new(egui::Id::new(id)).fade_in(false).sense(egui::Sense::CLICK)
}

/// A card in the middle of the window, no wider than `width`, that scrolls if it must.
pub fn centred<T>(frame: &Frame, id: &str, width: f32, add: impl FnOnce(&mut Ui) -> T) -> T {
    let room = frame.egui.screen_rect().size() - vec2(56.0, 56.0);
    let area = area(id).anchor(Align2::CENTER_CENTER, [0.0, 0.0]);
    let contents = |ui: &mut Ui| {
        ui.set_width(width.min(room.x));
        ui.set_max_height(room.y);
        scrolling(ui, id, room.y, add)
    };
    area.show(frame.egui, |ui| card().show(ui, contents).inner).inner
}

/// Follows the keyboard's focus, so that everything in it can be reached without a mouse.
pub fn scrolling<T>(ui: &mut Ui, id: &str, height: f32, add: impl FnOnce(&mut Ui) -> T) -> T {
    let contents = |ui: &mut Ui| {
        let inner = add(ui);
        let focused =
            ui.memory(|memory| memory.focused()).and_then(|id| ui.ctx().read_response(id));
        let is_navigating = ui.input(|input| !input.keys_down.is_empty());
        if let Some(focused) =
            focused.filter(|focused| is_navigating && ui.min_rect().contains_rect(focused.rect))
        {
            ui.scroll_to_rect(focused.rect.expand(12.0), None);
        }
        inner
    };
    ScrollArea::vertical()
        .id_salt(id)
        .max_height(height)
        .min_scrolled_height(height)
        .show(ui, contents)
        .inner
}

/// A heading with a way back. Returns whether that was taken.
pub fn heading(ui: &mut Ui, frame: &Frame, title: &str) -> bool {
    let back = ui.horizontal(|ui| {
        ui.heading(title);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.button("Back").clicked()).inner
    });
    ui.add_space(4.0);
    back.inner || frame.escaped()
}

pub fn primary(text: impl Into<String>) -> Button<'static> {
    Button::new(RichText::new(text).color(NIGHT)).fill(AMBER)
}

pub fn note(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(RichText::new(text).small().color(DIM))
}

/// Takes the keyboard whenever nothing else has it.
pub fn first_focus(response: Response) -> Response {
    if response
        .ctx
        .memory(|memory| memory.focused().is_none() && memory.allows_interaction(response.layer_id))
    {
        response.request_focus();
    }
    response
}

/// A row of alternatives. Returns whether the choice changed.
pub fn choice<T: PartialEq + Copy>(
    ui: &mut Ui,
    value: &mut T,
    options: impl IntoIterator<Item = (T, &'static str)>,
) -> bool {
    let before = *value;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for (option, label) in options {
            if ui.add(Button::new(label).selected(*value == option)).clicked() {
                *value = option;
            }
        }
    });
    *value != before
}

pub fn preset_choice(ui: &mut Ui, preset: &mut Preset) -> bool {
    choice(ui, preset, Preset::ALL.map(|preset| (preset, words::preset(preset))))
}

pub fn level_slider(ui: &mut Ui, level: &mut Level) {
    let mut number = u32::from(level.number());
    ui.add(egui::Slider::new(&mut number, Level::RANGE).step_by(1.0));
    *level = Level::try_from(i64::from(number)).unwrap_or(*level);
}

/// Returns the field, and whether Enter was pressed in it.
pub fn text_field(
    ui: &mut Ui,
    app: &mut App,
    text: &mut String,
    hint: &str,
    shape: impl FnOnce(TextEdit) -> TextEdit,
) -> (Response, bool) {
    let mut field =
        ui.add(shape(TextEdit::singleline(text).hint_text(hint).margin(vec2(8.0, 5.0))));
    let mut entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    if field.clicked()
        && app.controls.touch.is_wanted
        && let Some(answer) = app.platform.prompt(hint, text)
    {
        (*text, entered) = (answer, true);
        field.mark_changed();
    }
    app.platform.cover(ui.ctx(), text);
    (field, entered)
}

/// Asks for a server's password if that is why it turned us away. Returns whether one was given.
pub fn server_password(ui: &mut Ui, app: &mut App, session: &Session) -> bool {
    let is_wanted = |link: &mut Link, _| matches!(link.status(), Status::Failed(Failure::Refused(refusal)) if refusal.code == ErrorCode::WrongPassword);
    if !session.with(is_wanted) {
        return false;
    }
    let server = session.address.to_string();
    let mut typed = app.server_passwords.remove(&server).unwrap_or_default();
    let (_, entered) =
        text_field(ui, app, &mut typed, "The server's password, then Enter", |field| {
            field.password(true).desired_width(f32::INFINITY)
        });
    app.server_passwords.insert(server, typed);
    entered
}

/// "Label (Key)", or just the label where there are no keys.
pub fn with_key(app: &App, label: &str, action: Action) -> String {
    let key = app.settings.keys.hint(action, 1);
    if key.is_empty() || app.controls.touch.is_wanted {
        label.into()
    } else {
        format!("{label} ({key})")
    }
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
