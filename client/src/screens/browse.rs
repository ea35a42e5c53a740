//! Finding a game, by its code or among a server's public rooms.

use downstack_link::Destination;
use downstack_protocol::records::Page;
use downstack_protocol::{Phase, PlayerId, RoomListing, RoomOptions, namesakes, t};
use egui::Ui;

use crate::address::Address;
use crate::app::{Command, Context, Query};
use crate::frame::Frame;
use crate::navigation::{AfterServer, Purpose, Route};
use crate::online::{Intent, Place, look_up};
use crate::practice::fumen;
use crate::screen::Screen;
use crate::ui::{self, Cell, Column, Field, Text, server_state};
use crate::words;

const REFRESH_SECONDS: f64 = 2.0;
const WIDTH: f32 = 720.0;

pub struct Browse {
    purpose: Purpose,
    code: String,
    problem: Option<String>,
    rooms: Query<Page<RoomListing>>,
    page: u32,
}

impl Browse {
    pub fn new(purpose: Purpose) -> Browse {
        Browse { purpose, code: String::new(), problem: None, rooms: Query::default(), page: 0 }
    }

    fn code_row(&mut self, ui: &mut Ui, cx: &Context) {
        let verb = if self.purpose == Purpose::Join { t!("join") } else { t!("watch") };
        let field = Field::new(t!("room-code-label"), &mut self.code, fumen::LONGEST + 1)
            .hint(t!("room-code-or-link"));
        let field = if cx.hides_code() { field.secret() } else { field };
        if field.first().submit(ui, cx, verb) {
            self.problem = self.enter(cx).err();
        }
        if let Some(problem) = &self.problem {
            ui::problem(ui, problem);
        }
    }

    fn enter(&self, cx: &Context) -> Result<(), String> {
        if self.code.trim().is_empty() {
            return Err(t!("type-rooms-code-first").into());
        } else if !cx.open_pasted(&self.code, |it| self.purpose.aim(it))? {
            let room = |_| self.code.parse().map(Destination::Join).map_err(|it| it.message);
            let destination = self.code.parse().map(Destination::Tournament).or_else(room)?;
            let place = cx.usual_place().unwrap_or(Place::Local);
            cx.send(Command::Follow(place, self.purpose.aim(destination)));
        }
        Ok(())
    }

    fn room_list(&mut self, ui: &mut Ui) -> Option<Intent> {
        let rooms = self.rooms.answer()?;
        let mut chosen = None;
        if rooms.items.is_empty() {
            ui::note(ui, t!("no-public-rooms-are-open"));
        } else {
            let mut columns =
                vec![Column::main(t!("public-rooms")), Column::optional(t!("seats"), 70.0)];
            columns.extend((self.purpose == Purpose::Join).then_some(Column::fixed("", 50.0)));
            columns.push(Column::fixed("", 66.0));
            let namesakes = namesakes(rooms.items.iter().flat_map(RoomListing::people));
            let rows = rooms.items.iter().map(|room| listing(room, &namesakes, self.purpose));
            chosen = ui::table(ui, &columns, rows);
        }
        ui::pager(ui, &mut self.page, rooms.more);
        chosen
    }
}

fn listing(room: &RoomListing, namesakes: &[PlayerId], purpose: Purpose) -> Vec<Cell<Intent>> {
    let who =
        words::who_is_seated(room, |player, name| words::distinct_name(player, name, namesakes));
    let name = words::name(&room.settings.name);
    let about = words::dotted([
        Some(if room.phase == Phase::Waiting { t!("waiting") } else { t!("live") }.into()),
        Some(room.room.to_string()),
        Some(words::room(&room.settings)),
        (room.spectators > 0).then(|| t!("spectators-watching", spectators = room.spectators)),
    ]);
    let mut cells = vec![
        Cell::Noted(
            Text::new(if name.is_empty() { who } else { format!("{name}: {who}") })
                .people(room.people()),
            about,
            None,
        ),
        Cell::plain(format!("{}/{}", room.seated, room.settings.seats)),
    ];
    if purpose == Purpose::Join {
        let has_space = room.seated < room.settings.seats;
        cells.push(if has_space {
            Cell::Button(t!("join"), Intent::Join(room.room, None))
        } else {
            Cell::Text(Text::note(t!("full")))
        });
    }
    cells.push(Cell::Button(t!("watch"), Intent::Watch(room.room, None)));
    cells
}

impl Screen for Browse {
    fn address(&self, _: &Context) -> Option<Address> {
        Some(if self.purpose == Purpose::Join { Address::Rooms } else { Address::Games })
    }

    fn update(&mut self, cx: &Context) {
        let Some(place) = cx.usual_place() else {
            return cx.replace(Route::Server(AfterServer::Browse(self.purpose)));
        };
        cx.send(Command::Connect(place));
    }

    fn show(&mut self, cx: &Context, frame: &mut Frame) {
        self.rooms.ask_every(REFRESH_SECONDS, cx, look_up::rooms(self.page));
        let title =
            if self.purpose == Purpose::Join { t!("join-a-room") } else { t!("watch-a-game") };
        ui::page(cx, frame, title, WIDTH, |ui| {
            let server = cx.usual_place().filter(|_| !cx.is_browser());
            let changes_server = server.is_some_and(|place| {
                ui::row(ui, Text::new(t!("server-place", place = place.label())), |ui| {
                    ui.button(t!("change")).clicked()
                })
            });
            self.code_row(ui, cx);
            if self.purpose == Purpose::Join && ui.button(t!("open-new-room")).clicked() {
                cx.start_here(Intent::Create(RoomOptions::default()));
            }
            if server_state::show(ui, cx)
                && let Some(intent) = self.room_list(ui)
            {
                cx.start_here(intent);
            }
            if changes_server {
                cx.replace(Route::Server(AfterServer::Browse(self.purpose)));
            }
        });
    }
}
