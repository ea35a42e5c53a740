//! A line of text to type. In a browser the page's own input lies over it and does the editing.

use egui::widgets::text_edit::TextEditOutput;
use egui::{Button, Color32, Event, Id, Key, Rect, Response, TextEdit, Ui, WidgetInfo, vec2};

use super::buttons::first_focus;
use crate::app::App;
use crate::draw::{self, Face, Fit, TEXT};
use crate::platform::SystemField;

/// In characters, for a pasted link or key.
pub const LONGEST_LINK: usize = 400;
const FONT_POINTS: f32 = 18.0;

pub struct Field<'a> {
    /// Its name for the keyboard's focus too, so a field keeps that from screen to screen.
    label: &'static str,
    text: &'a mut String,
    hint: String,
    limit: usize,
    width: f32,
    is_secret: bool,
    empties_on_enter: bool,
    is_first: bool,
}

pub struct Typed {
    pub response: Response,
    /// The text, if Enter was pressed.
    pub entered: Option<String>,
}

impl<'a> Field<'a> {
    /// `limit` is in characters.
    pub fn new(label: &'static str, text: &'a mut String, limit: usize) -> Field<'a> {
        let (is_secret, empties_on_enter, is_first) = Default::default();
        let (hint, width) = (label.into(), f32::INFINITY);
        Field { label, text, hint, limit, width, is_secret, empties_on_enter, is_first }
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        Field { hint: hint.into(), ..self }
    }

    /// Leaves this much of its row for what follows.
    pub fn leaving(self, ui: &Ui, room: f32) -> Self {
        Field { width: ui.available_width() - room, ..self }
    }

    pub fn secret(self) -> Self {
        Field { is_secret: true, ..self }
    }

    pub fn empties_on_enter(self) -> Self {
        Field { empties_on_enter: true, ..self }
    }

    /// It takes the keyboard when nothing else has it, except where that would cover half the screen.
    pub fn first(self) -> Self {
        Field { is_first: true, ..self }
    }

    pub fn show(mut self, ui: &mut Ui, app: &mut App) -> Typed {
        let size = vec2(self.width.min(ui.available_width()), ui.spacing().interact_size.y);
        let mut typed =
            if app.is_browser() { self.in_page(ui, app, size) } else { self.in_egui(ui, size) };
        typed.response.widget_info(|| {
            WidgetInfo::labeled(egui::WidgetType::TextEdit, ui.is_enabled(), self.label)
        });
        if self.is_first && !app.is_touch() {
            typed.response = first_focus(typed.response);
        }
        app.is_typing |= typed.response.has_focus();
        typed
    }

    /// With a button beside it, in `room` points. Returns whether that or Enter was pressed.
    pub fn submit(self, ui: &mut Ui, app: &mut App, button: Button, room: f32) -> bool {
        let row = |ui: &mut Ui| {
            let is_entered = self.leaving(ui, room).show(ui, app).entered.is_some();
            ui.add(button).clicked() || is_entered
        };
        ui.horizontal(row).inner
    }

    fn in_page(&mut self, ui: &mut Ui, app: &mut App, size: egui::Vec2) -> Typed {
        let (id, (_, rect)) = (Id::new(self.label), ui.allocate_space(size));
        let response = ui.interact(rect, id, egui::Sense::focusable_noninteractive());
        // The input would show through a dialog.
        if !ui.is_enabled() || !ui.memory(|memory| memory.allows_interaction(ui.layer_id())) {
            return Typed { response, entered: None };
        }
        let scale = ui.pixels_per_point();
        let edges = |rect: Rect| {
            [rect.left(), rect.top(), rect.right(), rect.bottom()].map(|it| it * scale)
        };
        let state = app.platform.show_field(&SystemField {
            label: self.label,
            hint: &self.hint,
            text: self.text,
            bounds: edges(rect),
            visible: edges(rect.intersect(ui.clip_rect())),
            font_pixels: FONT_POINTS * scale,
            limit: self.limit,
            is_secret: self.is_secret,
            empties_on_enter: self.empties_on_enter,
            has_focus: response.has_focus(),
        });
        let Some(state) = state else { return Typed { response, entered: None } };
        match (state.has_focus, response.has_focus()) {
            (true, false) => response.request_focus(),
            (false, true) => response.surrender_focus(),
            _ => {}
        }
        *self.text = state.text;
        Typed { response, entered: state.entered }
    }

    fn in_egui(&mut self, ui: &mut Ui, size: egui::Vec2) -> Typed {
        let is_picture = !self.is_secret && draw::needs_picture(ui.ctx(), self.text);
        let margin = vec2(8.0, (size.y - 22.0) / 2.0);
        let edit = TextEdit::singleline(self.text)
            .id(Id::new(self.label))
            .hint_text(self.hint.as_str())
            .char_limit(self.limit)
            .password(self.is_secret)
            .return_key(None)
            .margin(margin)
            .desired_width(size.x - 2.0 * margin.x)
            .text_color(if is_picture { Color32::TRANSPARENT } else { TEXT });
        let cursor = ui.visuals().text_cursor.stroke;
        if is_picture {
            ui.visuals_mut().text_cursor.stroke = egui::Stroke::NONE;
        }
        let output = edit.show(ui);
        ui.visuals_mut().text_cursor.stroke = cursor;
        if is_picture {
            paint_picture(ui, self.text, &output);
        }
        let is_enter = |event: &Event| {
            matches!(event, Event::Key { key: Key::Enter, pressed: true, repeat: false, .. })
        };
        let is_entered =
            output.response.has_focus() && ui.input(|it| it.events.iter().any(is_enter));
        let entered = is_entered.then(|| self.text.clone());
        if is_entered && self.empties_on_enter {
            self.text.clear();
        }
        Typed { response: output.response, entered }
    }
}

/// A picture does not say where its characters are, so the cursor is placed as if all were equally wide.
fn paint_picture(ui: &Ui, text: &str, output: &TextEditOutput) {
    let font = Face::Text(FONT_POINTS).font();
    let picture = draw::lay_out(ui.ctx(), text, font, TEXT, Fit::Truncate(f32::INFINITY));
    let before = output.cursor_range.map_or(0, |range| range.primary.ccursor.index);
    let cursor = picture.size.x * before as f32 / text.chars().count().max(1) as f32;
    let area = output.text_clip_rect;
    let corner = area.min - vec2((cursor - area.width()).max(0.0), 0.0);
    let painter = ui.painter_at(area.expand(1.0));
    picture.paint(&painter, corner);
    if output.response.has_focus() {
        painter.vline(corner.x + cursor, area.y_range(), ui.visuals().text_cursor.stroke);
    }
}
