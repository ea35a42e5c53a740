//! A moderator's screen: who is here, what can be done about them, and what has been.

mod person;
mod place;

use downstack_protocol::moderation::{Act, EVENING_HOURS, Overview, PersonStatus};
use downstack_protocol::{
    MAX_CHAT_CHARS, MAX_NAME_CHARS, PlayerId, ToClient, ToServer, is_visible,
};
use egui::{Button, Ui};

use crate::app::App;
use crate::frame::Frame;
use crate::navigation::Navigation;
use crate::screen::Screen;
use crate::ui::{self, Cell, Column, Field, Text, server_state};
use crate::words;

const REFRESH_SECONDS: f64 = 2.0;
/// After an act or a typed letter.
const SOON_SECONDS: f64 = 0.3;
const WIDTH: f32 = 720.0;

pub struct Moderation {
    overview: Option<Overview>,
    search: String,
    announcement: String,
    chosen: Option<person::Form>,
    place: place::Form,
    refresh_at: f64,
}

impl Moderation {
    pub fn new(app: &App, player: Option<PlayerId>) -> Moderation {
        let search = player.map(|player| format!("#{player}")).unwrap_or_default();
        Moderation {
            overview: None,
            search,
            announcement: String::new(),
            chosen: player.map(person::Form::new),
            place: place::Form::new(app),
            refresh_at: 0.0,
        }
    }

    fn fetch(&mut self, app: &App) {
        for answer in &app.answers {
            if let ToClient::Moderation(overview) = answer {
                self.overview = Some(overview.clone());
            }
        }
        if app.frame_state.is_online() && app.time >= self.refresh_at {
            self.refresh_at = app.time + REFRESH_SECONDS;
            app.send(ToServer::Moderation { name: self.search.clone() });
        }
    }

    fn body(&mut self, ui: &mut Ui, app: &mut App, overview: &Overview) -> Option<Act> {
        let field =
            Field::new("An announcement to everyone", &mut self.announcement, MAX_CHAT_CHARS);
        let announces =
            field.submit(ui, app, Button::new("Announce"), 120.0) && is_visible(&self.announcement);
        let mut act =
            announces.then(|| Act::Announce { message: std::mem::take(&mut self.announcement) });
        let mut closed = overview.closed_for_s.is_some();
        if ui.checkbox(&mut closed, "Closed to new accounts").changed() {
            act = Some(Act::CloseToNewAccounts { closed });
        }
        ui::note(
            ui,
            match overview.closed_for_s {
                Some(left) => {
                    format!("It opens again within {}.", words::count(left.div_ceil(3600), "hour"))
                }
                None => format!(
                    "Closing it for {EVENING_HOURS} hours keeps a banned player from coming back as someone new."
                ),
            },
        );
        ui.separator();
        self.people(ui, app, overview);
        self.place.show(ui, app);
        let entries = overview.log.iter().map(|entry| {
            vec![Cell::<()>::Noted(
                Text::note(entry.sentence()).colour(crate::draw::TEXT),
                words::ago(app.date - entry.at),
                None,
            )]
        });
        if !overview.log.is_empty() {
            ui::table(ui, &[Column::main("What has been done")], entries);
        }
        act
    }

    fn people(&mut self, ui: &mut Ui, app: &mut App, overview: &Overview) {
        let before = self.search.clone();
        Field::new("Find by name or number", &mut self.search, MAX_NAME_CHARS).show(ui, app);
        if self.search != before {
            self.refresh_at = app.time + SOON_SECONDS;
        }
        let row = |it: &PersonStatus| {
            let options = if it.player == app.frame_state.me {
                Cell::Empty
            } else {
                Cell::Button("Options", it.player)
            };
            vec![Cell::Noted(Text::new(&it.name), person::status(it), None), options]
        };
        let columns = [Column::main("People"), Column::fixed("", 78.0)];
        if let Some(player) = ui::table(ui, &columns, overview.people.iter().map(row)) {
            self.chosen = Some(person::Form::new(player));
        }
        if overview.more {
            ui::note(ui, "There are more. Type a name to find them.");
        } else if overview.people.is_empty() {
            ui::note(ui, "Nobody has that name or number.");
        }
    }
}

impl Screen for Moderation {
    fn show(&mut self, app: &mut App, frame: &mut Frame) -> Navigation {
        self.fetch(app);
        let overview = self.overview.clone();
        let goes_back = ui::header(frame, "moderation", WIDTH, |ui| ui::title_row(ui, "Moderate"));
        let act = ui::body(frame, "moderation", WIDTH, |ui| {
            server_state::show(ui, app);
            self.body(ui, app, overview.as_ref()?)
        });
        let mut people = overview.iter().flat_map(|overview| &overview.people);
        let chosen = self
            .chosen
            .as_mut()
            .and_then(|form| Some((people.find(|it| it.player == form.player)?, form)));
        let has_dialog = chosen.is_some();
        if let Some((status, form)) = chosen
            && (ui::modal(frame, "moderated", |ui| form.show(ui, app, status)) || frame.escaped())
        {
            self.chosen = None;
            self.refresh_at = app.time;
        }
        if let Some(act) = act {
            app.send(ToServer::Moderate(act));
            self.refresh_at = app.time;
        }
        if goes_back || (frame.escaped_twice() && !has_dialog) {
            Navigation::Back
        } else {
            Navigation::Stay
        }
    }
}
