//! Finding a game: a server, then a code or one of its public rooms.

use downstack_link::{Failure, Invitation, ServerAddress, Status};
use downstack_protocol::records::Page;
use downstack_protocol::{Phase, RoomListing, RoomOptions, ToClient, ToServer};

use crate::app::App;
use crate::draw::{RED, TEAL};
use crate::egui::{Align, Label, Layout, RichText, Ui};
use crate::frame::Frame;
use crate::intent::Intent;
use crate::navigation::{Navigation, Purpose, Route, Screen};
use crate::session::{Place, Session};
use crate::ui::widgets::{centred, first_focus, heading, note, pager, primary, text_field};
use crate::words;

const REFRESH_SECONDS: f64 = 2.0;

pub struct Browser {
    purpose: Purpose,
    server: String,
    /// It was edited since its rooms were asked for.
    is_server_stale: bool,
    code: String,
    problem: Option<String>,
    /// Only for listing rooms.
    session: Option<Session>,
    rooms: Option<Page<RoomListing>>,
    page: u32,
    refresh_at: f64,
}

impl Browser {
    pub fn new(app: &mut App, purpose: Purpose) -> Browser {
        let server = app.usual_server().map(|server| server.to_string()).unwrap_or_default();
        let mut browser = Browser {
            purpose,
            server,
            is_server_stale: false,
            code: String::new(),
            problem: None,
            session: None,
            rooms: None,
            page: 0,
            refresh_at: 0.0,
        };
        browser.look_at_server(app);
        browser
    }

    fn address(&mut self) -> Option<ServerAddress> {
        let parsed = self.server.parse::<ServerAddress>().map_err(|error| error.to_string());
        let parsed = if self.server.trim().is_empty() {
            Err("Type the server's address, or paste an invitation link.".into())
        } else {
            parsed
        };
        self.problem = parsed.clone().err();
        parsed.ok()
    }

    fn look_at_server(&mut self, app: &mut App) {
        (self.session, self.rooms, self.page, self.refresh_at) = (None, None, 0, 0.0);
        self.is_server_stale = false;
        if self.purpose != Purpose::Quick && !self.server.is_empty() {
            self.session = self
                .address()
                .and_then(|address| Session::open(app, &Place::Remote(address), true).ok());
        }
    }

    fn poll(&mut self, app: &mut App) {
        let Some(session) = &self.session else { return };
        session.remember(app);
        session.with(|link, _| {
            while let Some(message) = link.next_message() {
                if let ToClient::Rooms(rooms) = message {
                    self.rooms = Some(rooms);
                }
            }
            match link.status() {
                Status::Failed(Failure::Unreachable(_)) => {
                    _ = self
                        .problem
                        .get_or_insert(format!("No server answers at {}.", session.address))
                }
                Status::Failed(failure) => _ = self.problem.get_or_insert(failure.to_string()),
                Status::Online if app.time >= self.refresh_at => {
                    self.refresh_at = app.time + REFRESH_SECONDS;
                    link.send(ToServer::ListRooms { page: self.page });
                }
                _ => {}
            }
        });
    }

    fn server_row(&mut self, ui: &mut Ui, app: &mut App) -> Option<Intent> {
        ui.label("Server");
        let (field, entered) = text_field(
            ui,
            app,
            &mut self.server,
            "host, host:port or an invitation link",
            |field| field.desired_width(f32::INFINITY),
        );
        self.is_server_stale |= field.changed();
        let is_edited = field.lost_focus() && self.is_server_stale;
        if (self.server.is_empty() || self.purpose == Purpose::Quick) && !entered {
            first_focus(field);
        }
        let recent = ui.horizontal_wrapped(|ui| {
            app.settings
                .servers
                .iter()
                .filter(|server| ui.small_button(*server).clicked())
                .last()
                .cloned()
        });
        if is_edited || recent.inner.is_some() {
            self.server = recent.inner.unwrap_or(self.server.clone());
            self.look_at_server(app);
        }
        let invitation =
            Invitation::find_in(&self.server).map(|invitation| self.as_asked(invitation));
        invitation.or((self.purpose == Purpose::Quick).then_some(Intent::Quick)).filter(|_| entered)
    }

    /// Someone who came to watch is not seated because the link they were sent says to join.
    fn as_asked(&self, invitation: Invitation) -> Intent {
        match invitation {
            Invitation::Join(code) if self.purpose == Purpose::Watch => {
                Invitation::Watch(code).into()
            }
            other => other.into(),
        }
    }

    fn code_row(&mut self, ui: &mut Ui, app: &mut App) -> Option<Intent> {
        ui.label("Room code");
        let (asked, creates) = ui
            .horizontal_wrapped(|ui| {
                let (field, entered) = text_field(ui, app, &mut self.code, "Room code", |field| {
                    field.desired_width(150.0)
                });
                first_focus(field);
                let asked = ui
                    .add(primary(if self.purpose == Purpose::Join { "Join" } else { "Watch" }))
                    .clicked()
                    || entered;
                (asked, self.purpose == Purpose::Join && ui.button("Open a new room").clicked())
            })
            .inner;
        if creates {
            return Some(Intent::Create(RoomOptions::default()));
        }
        // A link may have been pasted into either field.
        let link =
            if self.code.trim().is_empty() { self.server.clone() } else { self.code.clone() };
        if let Some(invitation) = Invitation::find_in(&link).filter(|_| asked) {
            self.server = link;
            return Some(self.as_asked(invitation));
        }
        let code = asked.then(|| self.code.parse())?.inspect_err(
            |refusal: &downstack_protocol::Refusal| self.problem = Some(refusal.to_string()),
        );
        Some(self.as_asked(Invitation::Join(code.ok()?)))
    }

    fn room_list(&mut self, ui: &mut Ui, app: &mut App) -> Option<Intent> {
        let rooms = self.rooms.as_ref()?;
        ui.separator();
        if rooms.items.is_empty() {
            note(ui, "No public rooms are open here yet.");
        }
        let mut chosen = None;
        for room in &rooms.items {
            room.names
                .iter()
                .chain([&room.settings.name])
                .for_each(|name| app.platform.cover(ui.ctx(), name));
            chosen = listing(ui, room, self.purpose).or(chosen);
        }
        if pager(ui, &mut self.page, rooms.more) {
            self.refresh_at = 0.0;
        }
        chosen.map(Intent::from)
    }
}

fn listing(ui: &mut Ui, room: &RoomListing, purpose: Purpose) -> Option<Invitation> {
    let who = match (&room.names[..], &room.wins[..], room.seated) {
        ([one, other], [a, b], 2) if a + b > 0 => format!("{one} {a} – {b} {other}"),
        ([one, other], _, 2) => format!("{one} vs {other}"),
        (names, _, seated) if seated as usize > names.len() => {
            format!("{} and {} more", names.join(", "), seated as usize - names.len())
        }
        (names, ..) => names.join(", "),
    };
    let who =
        if room.settings.name.is_empty() { who } else { format!("{}: {who}", room.settings.name) };
    let state = if room.phase == Phase::Waiting {
        RichText::new("waiting")
    } else {
        RichText::new("live").color(TEAL)
    };
    let about = format!(
        "{} · {} · {} of {} seats · {} watching",
        room.room,
        words::room(&room.settings),
        room.seated,
        room.settings.seats,
        room.spectators
    );
    let row = |ui: &mut Ui| {
        let watches = ui.button("Watch").clicked();
        let joins = purpose == Purpose::Join
            && room.seated < room.settings.seats
            && ui.button("Join").clicked();
        ui.label(state.small());
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.add(Label::new(who).truncate());
            note(ui, about);
        });
        watches
            .then_some(Invitation::Watch(room.room))
            .or(joins.then_some(Invitation::Join(room.room)))
    };
    ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), row).inner).inner
}

impl Screen for Browser {
    fn show(&mut self, app: &mut App, frame: &mut Frame) -> Option<Navigation> {
        self.poll(app);
        centred(frame, "browse", 680.0, |ui| {
            let title = match self.purpose {
                Purpose::Quick => "Quick play",
                Purpose::Join => "Join a room",
                Purpose::Watch => "Watch a game",
            };
            if heading(ui, frame, title) {
                return Some(Navigation::Home);
            }
            let from_server =
                app.platform.own_server().is_none().then(|| self.server_row(ui, app)).flatten();
            let from_code = match self.purpose {
                Purpose::Quick => {
                    ui.add(primary("Find an opponent")).clicked().then_some(Intent::Quick)
                }
                _ => self.code_row(ui, app),
            };
            self.problem.iter().for_each(|problem| _ = ui.colored_label(RED, problem));
            if self
                .session
                .as_ref()
                .is_some_and(|session| crate::ui::widgets::server_password(ui, app, session))
            {
                self.look_at_server(app);
            }
            let intent = self.room_list(ui, app).or(from_server).or(from_code)?;
            let place = Place::Remote(self.address()?);
            self.session = None;
            Some(Navigation::Replace(Route::Online(place, intent)))
        })
    }
}
