//! Labels that draw any script. Use these for whatever holds a name, chat or a server's words.

use egui::{Color32, CursorIcon, Response, Sense, Ui, Widget, WidgetInfo, WidgetType};

use crate::draw::{AMBER, DIM, Face, Fit, NIGHT, RED, TEAL, TEXT, lay_out};

pub struct Text {
    text: String,
    face: Face,
    colour: Color32,
    /// Given the width that there is.
    fit: fn(f32) -> Fit,
    is_link: bool,
    background: Option<Color32>,
}

impl Text {
    pub fn new(text: impl Into<String>) -> Text {
        let (text, face) = (text.into(), Face::Text(18.0));
        Text { text, face, colour: TEXT, fit: Fit::Wrap, is_link: false, background: None }
    }

    pub fn note(text: impl Into<String>) -> Text {
        Text::new(text).face(Face::Text(15.0)).colour(DIM)
    }

    /// Nothing that a person can type has a background.
    pub fn moderators_mark() -> Text {
        Text { background: Some(TEAL), ..Text::note(" Moderator ").colour(NIGHT).one_line() }
    }

    pub fn heading(text: impl Into<String>) -> Text {
        Text::new(text).face(Face::Display(28.0))
    }

    pub fn face(self, face: Face) -> Text {
        Text { face, ..self }
    }

    pub fn colour(self, colour: Color32) -> Text {
        Text { colour, ..self }
    }

    /// Cut short instead of wrapping.
    pub fn one_line(self) -> Text {
        Text { fit: Fit::Truncate, ..self }
    }

    /// On one line, and smaller instead of cut short. Use it for figures.
    pub fn whole(self) -> Text {
        Text { fit: Fit::Shrink, ..self }
    }

    /// On one line with all the room that it wants.
    pub fn width(&self, ui: &Ui) -> f32 {
        let fit = Fit::Truncate(f32::INFINITY);
        lay_out(ui.ctx(), &self.text, self.face.font(), self.colour, fit).size.x
    }

    pub fn link(self) -> Text {
        Text { is_link: true, ..self }
    }
}

impl Widget for Text {
    fn ui(self, ui: &mut Ui) -> Response {
        let fit = (self.fit)(ui.available_width());
        let laid_out = lay_out(ui.ctx(), &self.text, self.face.font(), self.colour, fit);
        let (sense, role) = if self.is_link {
            (Sense::click(), WidgetType::Link)
        } else {
            (Sense::hover(), WidgetType::Label)
        };
        let (rect, response) = ui.allocate_exact_size(laid_out.size, sense);
        response.widget_info(|| WidgetInfo::labeled(role, ui.is_enabled(), &self.text));
        if ui.is_rect_visible(rect) {
            if let Some(background) = self.background {
                ui.painter().rect_filled(rect, 4.0, background);
            }
            laid_out.paint(ui.painter(), rect.min);
        }
        if !self.is_link {
            return response;
        }
        let underline = if response.hovered() || response.has_focus() { AMBER } else { DIM };
        ui.painter().hline(rect.x_range(), rect.bottom(), (1.0, underline));
        response.on_hover_cursor(CursorIcon::PointingHand)
    }
}

pub fn heading(ui: &mut Ui, text: impl Into<String>) {
    ui.add(Text::heading(text));
}

pub fn label(ui: &mut Ui, text: impl Into<String>) {
    ui.add(Text::new(text));
}

/// An empty one takes no room.
pub fn note(ui: &mut Ui, text: impl Into<String>) {
    let text = text.into();
    if !text.is_empty() {
        ui.add(Text::note(text));
    }
}

pub fn problem(ui: &mut Ui, text: impl Into<String>) {
    ui.add(Text::new(text).colour(RED));
}
