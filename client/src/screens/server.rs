//! Choosing a server.

use downstack_link::{Destination, ServerAddress};
use egui::Ui;

use crate::app::App;
use crate::frame::Frame;
use crate::navigation::{AfterServer, Navigation, Purpose, Route};
use crate::online::{Intent, Place};
use crate::practice::{fumen, is_board};
use crate::screen::Screen;
use crate::ui::{self, Cell, Column, Field, Text};

pub struct ChooseServer {
    after: AfterServer,
    typed: String,
    problem: Option<String>,
}

#[derive(Clone, Copy)]
enum Recent {
    Use,
    Forget,
}

impl ChooseServer {
    pub fn new(after: AfterServer) -> ChooseServer {
        ChooseServer { after, typed: String::new(), problem: None }
    }

    /// Returns an address to use.
    fn form(&mut self, ui: &mut Ui, app: &mut App) -> Option<String> {
        ui::label(
            ui,
            "Type the address that the host's screen shows, or paste an invitation link.",
        );
        let field = Field::new("Server", &mut self.typed, fumen::LONGEST + 1)
            .hint("host, host:port or a link");
        let is_given = field.first().submit(ui, app, ui::primary("Connect"), 110.0);
        if let Some(problem) = &self.problem {
            ui::problem(ui, problem);
        }
        recent(ui, app).or(is_given.then(|| self.typed.clone()))
    }

    fn connect(&mut self, app: &mut App, typed: &str) -> Navigation {
        if is_board(typed) {
            app.open_board(typed);
            return Navigation::Back;
        }
        let address = match typed.parse::<ServerAddress>() {
            Ok(address) => address,
            Err(error) => {
                let is_empty = typed.trim().is_empty();
                self.problem = Some(if is_empty {
                    "Type an address first.".into()
                } else {
                    error.to_string()
                });
                return Navigation::Stay;
            }
        };
        app.chosen_server = Some(address.clone());
        let place = Place::Remote(address);
        match (Destination::find_in(typed), self.after) {
            (Some(Destination::Join(code)), AfterServer::Browse(Purpose::Watch)) => {
                app.start(&place, Intent::Watch(code, None))
            }
            (Some(destination), _) => app.follow(&place, destination),
            (None, AfterServer::QuickPlay) => app.start(&place, Intent::Quick),
            (None, AfterServer::Browse(purpose)) => {
                return Navigation::Replace(Route::Browse(purpose));
            }
            (None, AfterServer::GoBack) => {}
        }
        Navigation::Back
    }
}

fn recent(ui: &mut Ui, app: &mut App) -> Option<String> {
    if app.settings.servers.is_empty() {
        return None;
    }
    let rows = app.settings.servers.iter().map(|server| {
        let button = |label, choice| Cell::Button(label, (choice, server.clone()));
        vec![
            Cell::Text(Text::new(server)),
            button("Use", Recent::Use),
            button("Forget", Recent::Forget),
        ]
    });
    let columns =
        [Column::main("Recent servers"), Column::fixed("", 50.0), Column::fixed("", 70.0)];
    match ui::table(ui, &columns, rows)? {
        (Recent::Use, server) => Some(server),
        (Recent::Forget, server) => {
            app.settings.servers.retain(|other| *other != server);
            None
        }
    }
}

impl Screen for ChooseServer {
    fn show(&mut self, app: &mut App, frame: &mut Frame) -> Navigation {
        let (goes_back, chosen) = ui::dialog(frame, "server", |ui| {
            (ui::title_row(ui, "Which server?"), self.form(ui, app))
        });
        match chosen {
            Some(typed) => self.connect(app, &typed),
            None if goes_back || frame.escaped() => Navigation::Back,
            None => Navigation::Stay,
        }
    }
}
