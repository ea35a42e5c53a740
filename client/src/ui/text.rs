//! Labels that draw any script. Use these for whatever holds a name, chat or a server's words.

use downstack_protocol::{PlayerId, Watcher, t};
use egui::{Align, Color32, CursorIcon, Response, Sense, Ui, Widget, WidgetInfo, WidgetType, vec2};

use crate::draw::{AMBER, DIM, FINGER, Face, Fit, NIGHT, RED, TEAL, TEXT, lay_out, space};

pub struct Text {
    text: String,
    face: Face,
    colour: Color32,
    /// Given the width that there is.
    fit: fn(f32) -> Fit,
    is_link: bool,
    background: Option<Color32>,
    /// Below a link, and part of what is tapped.
    detail: String,
    /// Those whose pages it leads to.
    people: Vec<Watcher>,
}

impl Text {
    pub fn new(text: impl Into<String>) -> Text {
        let (text, face) = (text.into(), Face::BODY);
        Text {
            text,
            face,
            colour: TEXT,
            fit: Fit::Wrap,
            is_link: false,
            background: None,
            detail: String::new(),
            people: Vec::new(),
        }
    }

    pub fn note(text: impl Into<String>) -> Text {
        Text::new(text).face(Face::NOTE).colour(DIM)
    }

    /// Nothing that a person can type has a background.
    pub fn moderators_mark() -> Text {
        Text { background: Some(TEAL), ..Text::note(t!("moderator-mark")).colour(NIGHT).one_line() }
    }

    pub fn heading(text: impl Into<String>) -> Text {
        Text::new(text).face(Face::HEADING)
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

    /// A click opens this player's page, unless they are a bot or a guest and so have none.
    pub fn person(self, player: PlayerId) -> Text {
        self.people([(player, "")])
    }

    /// As [`Text::person`]. Of several, the player is asked which.
    pub fn people<'a>(self, all: impl IntoIterator<Item = (PlayerId, &'a str)>) -> Text {
        let known = all.into_iter().filter(|it| it.0.has_account());
        let people: Vec<_> =
            known.map(|(player, name)| Watcher { player, name: name.into() }).collect();
        Text { is_link: self.is_link || !people.is_empty(), people, ..self }
    }

    /// Those of a name that was clicked in this frame. Names are on most screens, so the shell
    /// opens them for all.
    pub fn take_clicked_people(egui: &egui::Context) -> Vec<Watcher> {
        egui.data_mut(|data| data.remove_temp(egui::Id::NULL)).unwrap_or_default()
    }

    pub fn leads_to_people(&self) -> bool {
        !self.people.is_empty()
    }

    pub fn link_with_note(self, detail: String) -> Text {
        Text { detail, ..self.link() }
    }

    fn show_link(self, ui: &mut Ui, fit: Fit) -> Response {
        let text = lay_out(ui.ctx(), &self.text, self.face.font(), self.colour, fit);
        let detail = (!self.detail.is_empty())
            .then(|| lay_out(ui.ctx(), &self.detail, Face::NOTE.font(), DIM, fit));
        let size = detail
            .iter()
            .fold(text.size, |size, it| vec2(size.x.max(it.size.x), size.y + it.size.y));
        let least = ui.spacing().interact_size;
        let target = if least.y < FINGER { size } else { size.max(least) };
        let (rect, response) = ui.allocate_exact_size(target, Sense::click());
        response.widget_info(|| WidgetInfo {
            current_text_value: Some(self.detail.clone()).filter(|it| !it.is_empty()),
            ..WidgetInfo::labeled(WidgetType::Link, ui.is_enabled(), &self.text)
        });
        if ui.is_rect_visible(rect) {
            let corner = rect.left_center() - vec2(0.0, size.y / 2.0);
            let underline = if response.hovered() || response.has_focus() { AMBER } else { DIM };
            ui.painter().hline(
                corner.x..=corner.x + text.size.x,
                corner.y + text.size.y,
                (1.0, underline),
            );
            text.paint(ui.painter(), corner);
            if let Some(detail) = detail {
                detail.paint(ui.painter(), corner + vec2(0.0, text.size.y));
            }
        }
        if response.clicked() {
            ui.data_mut(|data| data.insert_temp(egui::Id::NULL, self.people));
        }
        response.on_hover_cursor(CursorIcon::PointingHand)
    }
}

impl Widget for Text {
    fn ui(self, ui: &mut Ui) -> Response {
        let is_centred = ui.layout().is_vertical() && ui.layout().cross_align == Align::Center;
        let fit = match (self.fit)(ui.available_width()) {
            Fit::Wrap(width) if is_centred => Fit::Centre(width),
            fit => fit,
        };
        if self.is_link {
            return self.show_link(ui, fit);
        }
        let laid_out = lay_out(ui.ctx(), &self.text, self.face.font(), self.colour, fit);
        let (rect, response) = ui.allocate_exact_size(laid_out.size, Sense::hover());
        response
            .widget_info(|| WidgetInfo::labeled(WidgetType::Label, ui.is_enabled(), &self.text));
        if ui.is_rect_visible(rect) {
            if let Some(background) = self.background {
                ui.painter().rect_filled(rect, 4.0, background);
            }
            laid_out.paint(ui.painter(), rect.min);
        }
        response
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

/// The heading of a part of a page.
pub fn section(ui: &mut Ui, text: impl Into<String>) {
    ui.add_space(space::SMALL);
    ui.add(Text::new(text).face(Face::TITLE));
}
