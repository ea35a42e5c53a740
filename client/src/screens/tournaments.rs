//! Finding a tournament, by its code or among a server's, or starting a new one.

use downstack_link::Destination;
use downstack_protocol::records::Page;
use downstack_protocol::tournament::TournamentListing;
use downstack_protocol::{ToClient, ToServer};
use egui::{Button, Ui};

use crate::app::App;
use crate::frame::Frame;
use crate::navigation::{AfterServer, Navigation, Route};
use crate::online::Place;
use crate::practice::{fumen, is_board};
use crate::screen::Screen;
use crate::ui::{self, Cell, Column, Field, Text, server_state};
use crate::words;

const REFRESH_SECONDS: f64 = 2.0;
const WIDTH: f32 = 720.0;

#[derive(Default)]
pub struct Tournaments {
    code: String,
    problem: Option<String>,
    listed: Option<Page<TournamentListing>>,
    page: u32,
    refresh_at: f64,
}

impl Screen for Tournaments {
    fn redirect(&mut self, app: &mut App) -> Navigation {
        if let Some(place) = app.usual_place() {
            app.connect(&place);
        }
        Navigation::Stay
    }

    fn show(&mut self, app: &mut App, frame: &mut Frame) -> Navigation {
        let goes_back =
            ui::header(frame, "tournaments", WIDTH, |ui| ui::title_row(ui, "Tournaments"));
        let route = ui::body(frame, "tournaments", WIDTH, |ui| {
            let from_server = (!app.is_browser()).then(|| choose_server(ui, app)).flatten();
            let field = Field::new("Tournament code", &mut self.code, fumen::LONGEST + 1);
            if field.hint("A tournament's code or link").submit(ui, app, Button::new("Open"), 90.0)
            {
                self.problem = self.open_typed(app).err();
            }
            if let Some(problem) = &self.problem {
                ui::problem(ui, problem);
            }
            let is_connected = app.usual_place().is_some() && server_state::show(ui, app);
            is_connected.then(|| self.on_server(ui, app)).flatten().or(from_server)
        });
        match route {
            Some(route) => Navigation::Push(route),
            None if goes_back || frame.escaped() => Navigation::Back,
            None => Navigation::Stay,
        }
    }
}

impl Tournaments {
    fn open_typed(&self, app: &mut App) -> Result<(), String> {
        let destination = match Destination::find_in(&self.code) {
            Some(destination) => {
                app.chosen_server = Some(self.code.parse().map_err(|error| format!("{error}"))?);
                destination
            }
            None if is_board(&self.code) => {
                app.open_board(&self.code);
                return Ok(());
            }
            None if self.code.trim().is_empty() => {
                return Err("Type its eight letters first.".into());
            }
            None => {
                Destination::Tournament(self.code.parse().map_err(|refusal| format!("{refusal}"))?)
            }
        };
        let place = app.usual_place().ok_or("Choose its server first, or paste its whole link.")?;
        app.follow(&place, destination);
        Ok(())
    }

    fn on_server(&mut self, ui: &mut Ui, app: &mut App) -> Option<Route> {
        for answer in &app.answers {
            if let ToClient::Tournaments(listed) = answer {
                self.listed = Some(listed.clone());
            }
        }
        if app.frame_state.is_online() && app.time >= self.refresh_at {
            self.refresh_at = app.time + REFRESH_SECONDS;
            app.send(ToServer::ListTournaments { page: self.page });
        }
        let creates = ui.add(ui::primary("New tournament")).clicked();
        self.list(ui, app);
        creates.then_some(Route::TournamentForm { edits: false })
    }

    fn list(&mut self, ui: &mut Ui, app: &mut App) {
        let Some(listed) = &self.listed else { return };
        let row = |it: &TournamentListing| {
            let name =
                Cell::Noted(Text::new(&it.settings.name), words::tournament_listing(it), None);
            vec![name, Cell::Button("Look in", it.tournament)]
        };
        let columns = [Column::main("On this server"), Column::fixed("", 76.0)];
        if listed.items.is_empty() {
            ui::note(ui, "This server has no tournament yet.");
        } else if let Some(code) = ui::table(ui, &columns, listed.items.iter().map(row)) {
            app.open_tournament_here(code);
        }
        if ui::pager(ui, &mut self.page, listed.more) {
            self.refresh_at = 0.0;
        }
    }
}

fn choose_server(ui: &mut Ui, app: &mut App) -> Option<Route> {
    let place = app.usual_place();
    ui::label(
        ui,
        place
            .as_ref()
            .map_or("A tournament needs a server.".into(), |it| format!("Server: {}", it.name())),
    );
    let buttons = |ui: &mut Ui| {
        if place != Some(Place::Hosted) && ui.button("Host on this computer").clicked() {
            app.chosen_server = None;
            app.connect(&Place::Hosted);
        }
        ui.button("Choose a server").clicked().then_some(Route::Server(AfterServer::GoBack))
    };
    ui.horizontal_wrapped(buttons).inner
}
