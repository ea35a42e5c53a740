//! Finding a game, by its code or among a server's public rooms.

use downstack_link::Destination;
use downstack_protocol::records::Page;
use downstack_protocol::{
    Phase, PlayerId, RoomCode, RoomListing, RoomOptions, ToClient, ToServer, namesakes,
};
use egui::Ui;

use crate::app::App;
use crate::frame::Frame;
use crate::navigation::{AfterServer, Navigation, Purpose, Route};
use crate::online::{Intent, Place};
use crate::practice::{fumen, is_board};
use crate::screen::Screen;
use crate::ui::{self, Cell, Column, Field, Text, server_state};
use crate::words;

const REFRESH_SECONDS: f64 = 2.0;
const WIDTH: f32 = 720.0;

pub struct Browse {
    purpose: Purpose,
    code: String,
    problem: Option<String>,
    rooms: Option<Page<RoomListing>>,
    page: u32,
    refresh_at: f64,
}

impl Browse {
    pub fn new(purpose: Purpose) -> Browse {
        Browse {
            purpose,
            code: String::new(),
            problem: None,
            rooms: None,
            page: 0,
            refresh_at: 0.0,
        }
    }

    fn fetch(&mut self, app: &mut App) {
        for answer in &app.answers {
            if let ToClient::Rooms(rooms) = answer {
                self.rooms = Some(rooms.clone());
            }
        }
        if app.frame_state.is_online() && app.time >= self.refresh_at {
            self.refresh_at = app.time + REFRESH_SECONDS;
            app.send(ToServer::ListRooms { page: self.page });
        }
    }

    fn code_row(&mut self, ui: &mut Ui, app: &mut App) {
        let verb = if self.purpose == Purpose::Join { "Join" } else { "Watch" };
        let field = Field::new("Room code", &mut self.code, fumen::LONGEST + 1)
            .hint("A room code or a link");
        if field.first().submit(ui, app, ui::primary(verb), 90.0) {
            self.problem = self.enter(app).err();
        }
        if let Some(problem) = &self.problem {
            ui::problem(ui, problem);
        }
    }

    fn enter(&self, app: &mut App) -> Result<(), String> {
        let destination = match Destination::find_in(&self.code) {
            Some(destination) => {
                let address = self.code.parse().map_err(|error| format!("{error}"))?;
                app.chosen_server = Some(address);
                destination
            }
            None if is_board(&self.code) => {
                app.open_board(&self.code);
                return Ok(());
            }
            None if self.code.trim().is_empty() => {
                return Err("Type the room's code first.".into());
            }
            None => match self.code.parse() {
                Ok(code) => Destination::Tournament(code),
                Err(_) => {
                    Destination::Join(self.code.parse::<RoomCode>().map_err(|it| it.message)?)
                }
            },
        };
        let place = app.usual_place().unwrap_or(Place::Local);
        // Someone who came to watch is not seated because the link they were sent says to join.
        match destination {
            Destination::Join(code) if self.purpose == Purpose::Watch => {
                app.follow(&place, Destination::Watch(code))
            }
            destination => app.follow(&place, destination),
        }
        Ok(())
    }

    fn room_list(&mut self, ui: &mut Ui) -> Option<Intent> {
        let rooms = self.rooms.as_ref()?;
        let mut chosen = None;
        if rooms.items.is_empty() {
            ui::note(ui, "No public rooms are open here yet.");
        } else {
            let mut columns = vec![Column::main("Public rooms"), Column::optional("Seats", 70.0)];
            columns.extend((self.purpose == Purpose::Join).then_some(Column::fixed("", 50.0)));
            columns.push(Column::fixed("", 66.0));
            let namesakes = namesakes(rooms.items.iter().flat_map(RoomListing::people));
            let rows = rooms.items.iter().map(|room| listing(room, &namesakes, self.purpose));
            chosen = ui::table(ui, &columns, rows);
        }
        if ui::pager(ui, &mut self.page, rooms.more) {
            self.refresh_at = 0.0;
        }
        chosen
    }
}

fn listing(room: &RoomListing, namesakes: &[PlayerId], purpose: Purpose) -> Vec<Cell<Intent>> {
    let who =
        words::who_is_seated(room, |player, name| words::distinct_name(player, name, namesakes));
    let name = words::name(&room.settings.name);
    let about = words::dotted([
        Some(if room.phase == Phase::Waiting { "Waiting" } else { "Live" }.into()),
        Some(room.room.to_string()),
        Some(words::room(&room.settings)),
        (room.spectators > 0).then(|| format!("{} watching", room.spectators)),
    ]);
    let mut cells = vec![
        Cell::Noted(
            Text::new(if name.is_empty() { who } else { format!("{name}: {who}") }),
            about,
            None,
        ),
        Cell::plain(format!("{}/{}", room.seated, room.settings.seats)),
    ];
    if purpose == Purpose::Join {
        let has_space = room.seated < room.settings.seats;
        cells.push(if has_space {
            Cell::Button("Join", Intent::Join(room.room, None))
        } else {
            Cell::Text(Text::note("Full"))
        });
    }
    cells.push(Cell::Button("Watch", Intent::Watch(room.room, None)));
    cells
}

impl Screen for Browse {
    fn redirect(&mut self, app: &mut App) -> Navigation {
        let Some(place) = app.usual_place() else {
            return Navigation::Replace(Route::Server(AfterServer::Browse(self.purpose)));
        };
        app.connect(&place);
        Navigation::Stay
    }

    fn show(&mut self, app: &mut App, frame: &mut Frame) -> Navigation {
        self.fetch(app);
        let title = if self.purpose == Purpose::Join { "Join a room" } else { "Watch a game" };
        let goes_back = ui::header(frame, "browse", WIDTH, |ui| ui::title_row(ui, title));
        let changes_server = ui::body(frame, "browse", WIDTH, |ui| {
            let server = app.usual_place().filter(|_| !app.is_browser());
            let changes_server = server.is_some_and(|place| {
                ui::row(ui, Text::new(format!("Server {}", place.name())), |ui| {
                    ui.button("Change").clicked()
                })
            });
            self.code_row(ui, app);
            if self.purpose == Purpose::Join && ui.button("Open a new room").clicked() {
                app.start_here(Intent::Create(RoomOptions::default()));
            }
            if server_state::show(ui, app)
                && let Some(intent) = self.room_list(ui)
            {
                app.start_here(intent);
            }
            changes_server
        });
        if changes_server {
            Navigation::Replace(Route::Server(AfterServer::Browse(self.purpose)))
        } else if goes_back || frame.escaped() {
            Navigation::Back
        } else {
            Navigation::Stay
        }
    }
}
