//! Finding a tournament, by its code or among a server's, or starting a new one.

use downstack_link::Destination;
use downstack_protocol::records::Page;
use downstack_protocol::t;
use downstack_protocol::tournament::TournamentListing;
use egui::Ui;

use crate::address::Address;
use crate::app::{Command, Context, Query};
use crate::frame::Frame;
use crate::navigation::{AfterServer, Route};
use crate::online::{Place, look_up};
use crate::practice::fumen;
use crate::screen::Screen;
use crate::ui::{self, Cell, Column, Field, Text, server_state};
use crate::words;

const REFRESH_SECONDS: f64 = 2.0;
const WIDTH: f32 = 720.0;

#[derive(Default)]
pub struct Tournaments {
    code: String,
    problem: Option<String>,
    listed: Query<Page<TournamentListing>>,
    page: u32,
}

impl Screen for Tournaments {
    fn address(&self, _: &Context) -> Option<Address> {
        Some(Address::Tournaments)
    }

    fn update(&mut self, cx: &Context) {
        if let Some(place) = cx.usual_place() {
            cx.send(Command::Connect(place));
        }
    }

    fn show(&mut self, cx: &Context, frame: &mut Frame) {
        ui::page(cx, frame, t!("tournaments"), WIDTH, |ui| {
            if !cx.is_browser() {
                choose_server(ui, cx);
            }
            let field = Field::new(t!("tournament-code"), &mut self.code, fumen::LONGEST + 1);
            if field.hint(t!("tournaments-code-or-link")).with_button(ui, cx, t!("open")) {
                self.problem = self.open_typed(cx).err();
            }
            if let Some(problem) = &self.problem {
                ui::problem(ui, problem);
            }
            if cx.usual_place().is_some() && server_state::show(ui, cx) {
                self.on_server(ui, cx);
            }
        });
    }
}

impl Tournaments {
    fn open_typed(&self, cx: &Context) -> Result<(), String> {
        if self.code.trim().is_empty() {
            return Err(t!("type-its-eight-letters-first").into());
        } else if !cx.open_pasted(&self.code, |destination| destination)? {
            let code = self.code.parse().map_err(|refusal| format!("{refusal}"))?;
            let place = cx.usual_place().ok_or(t!("choose-its-server-first"))?;
            cx.send(Command::Follow(place, Destination::Tournament(code)));
        }
        Ok(())
    }

    fn on_server(&mut self, ui: &mut Ui, cx: &Context) {
        self.listed.ask_every(REFRESH_SECONDS, cx, look_up::tournaments(self.page));
        if ui.add(ui::primary(t!("new-tournament"))).clicked() {
            cx.push(Route::TournamentForm { edits: false });
        }
        let Some(listed) = self.listed.answer() else { return };
        let row = |it: &TournamentListing| {
            let start = ui::start_time::sentence(cx, &it.settings, it.phase);
            let about = words::dotted([start, Some(words::tournament_listing(it))]);
            let name = Cell::Noted(Text::new(&it.settings.name), about, None);
            vec![name, Cell::Button(t!("look-in"), it.tournament)]
        };
        let columns = [Column::main(t!("on-this-server")), Column::fixed("", 76.0)];
        if listed.items.is_empty() {
            ui::note(ui, t!("server-has-no-tournament-yet"));
        } else if let Some(code) = ui::table(ui, &columns, listed.items.iter().map(row)) {
            cx.send(Command::OpenTournament(code));
        }
        ui::pager(ui, &mut self.page, listed.more);
    }
}

fn choose_server(ui: &mut Ui, cx: &Context) {
    let place = cx.usual_place();
    ui::label(
        ui,
        place
            .as_ref()
            .map_or(t!("tournament-needs-server").into(), |it| t!("server-is", value = it.label())),
    );
    ui.horizontal_wrapped(|ui| {
        if place != Some(Place::Hosted) && ui.button(t!("host-on-computer")).clicked() {
            cx.send(Command::ChooseServer(None));
            cx.send(Command::Connect(Place::Hosted));
        }
        if ui.button(t!("choose-a-server-label")).clicked() {
            cx.push(Route::Server(AfterServer::GoBack));
        }
    });
}
