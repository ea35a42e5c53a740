//! What every screen shares, and what goes on whichever is in front.
//!
//! - `rooms` connects, and enters and leaves rooms.
//! - `account` keeps the player's key, and signs in.
//! - `tournaments` opens one, and follows the server to its matches.
//! - `practice` opens the practice board and keeps it up to date.
//! - `waiting_link` keeps a link that was opened during a game.
//! - `listening` reads the server's messages.

mod account;
mod listening;
mod practice;
mod rooms;
mod tournaments;
mod waiting_link;

use std::collections::HashMap;
use std::rc::Rc;

use downstack_engine::replay::Replay;
use downstack_link::{Destination, ServerAddress};
use downstack_protocol::{Name, RoomCode, ToClient, ToServer};
use waiting_link::WaitingLink;

use crate::controls::Controls;
use crate::identity::Identity;
use crate::navigation::Route;
use crate::online::{Connection, FrameState, Place, RoomSession, TournamentSession};
use crate::platform::Platform;
use crate::practice::Practice;
use crate::replay_file;
use crate::saved_file::SavedFile;
use crate::settings::{self, Settings};
use crate::sound::Sound;
use crate::toasts::Toasts;

/// How often the files are read, for what other windows have changed.
const REFRESH_SECONDS: f64 = 1.0;
/// What a tab keeps over a reload.
const KEPT_PLAYER: &str = "player";
const KEPT_PASSWORD: &str = "password";

/// Counts of the server's messages, by which a request can tell that it has had its answer.
#[derive(Clone, Copy, Default)]
pub struct Heard {
    /// A request from before the latest may have been lost.
    pub welcomes: u32,
    /// Of a room, a tournament or our name.
    pub descriptions: u32,
    pub notices: u32,
}

pub struct App {
    pub platform: Box<dyn Platform>,
    pub settings: Settings,
    settings_file: SavedFile<Settings>,
    pub identity: Identity,
    account: account::AccountState,
    /// From `--name`.
    given_name: Option<Name>,
    refresh_at: f64,
    pub controls: Controls,
    pub toasts: Toasts,

    /// From the command line, or chosen during this run.
    pub chosen_server: Option<ServerAddress>,
    /// By server. They last only as long as the window or tab.
    pub server_passwords: HashMap<String, String>,
    pub connection: Option<Connection>,
    pub frame_state: Rc<FrameState>,
    pub room_session: Option<RoomSession>,
    pub tournament_session: Option<TournamentSession>,
    pub practice: Practice,
    keep_practice_at: f64,
    waiting_link: Option<WaitingLink>,
    /// The link to what was in front in the last frame.
    pub address: Option<Destination>,
    /// The last room, if it was left with no connection to say so.
    left_offline: Option<RoomCode>,
    pub heard: Heard,
    /// Answers and refusals, for the screen in front to take. Refusals that it leaves are toasts.
    pub answers: Vec<ToClient>,
    /// The next replay to come is for saving.
    is_saving_replay: bool,
    /// A screen that must come to the front.
    pub pending_route: Option<Route>,

    /// Seconds since the window opened.
    pub time: f64,
    /// Seconds since 1970. On a server it is the server's, since the device's may be wrong.
    pub date: i64,
    /// The window has the focus.
    pub is_attended: bool,
    has_alert: bool,
    /// A text field had the keyboard at the end of the last frame.
    pub is_typing: bool,
    /// A menu covered the practice board in the last frame, so keys must not move its piece.
    pub is_in_menu: bool,
    /// This window's. The setting is how the next one starts.
    pub is_full_screen: bool,
    pub wants_to_quit: bool,
}

impl App {
    pub fn new(
        platform: Box<dyn Platform>,
        name: Option<Name>,
        server: Option<ServerAddress>,
    ) -> App {
        let (settings_file, settings, problem) =
            SavedFile::<Settings>::load(platform.storage(), settings::FILE);
        let player = platform.recall(KEPT_PLAYER).and_then(|it| it.parse().ok()).unwrap_or(1);
        let password =
            platform.own_server().map(|it| it.to_string()).zip(platform.recall(KEPT_PASSWORD));
        let (identity, problems) = Identity::load(&*platform, player, name.clone());
        let mut app = App {
            // A page may go full screen only in answer to a key or a click.
            is_full_screen: settings.full_screen && platform.own_server().is_none(),
            platform,
            settings,
            settings_file,
            identity,
            account: Default::default(),
            given_name: name,
            refresh_at: 0.0,
            controls: Controls::default(),
            toasts: Toasts::default(),
            chosen_server: server,
            server_passwords: password.into_iter().collect(),
            connection: None,
            frame_state: Rc::default(),
            room_session: None,
            tournament_session: None,
            practice: Practice::default(),
            keep_practice_at: 0.0,
            waiting_link: None,
            address: None,
            left_offline: None,
            heard: Heard::default(),
            answers: Vec::new(),
            is_saving_replay: false,
            pending_route: None,
            time: 0.0,
            date: 0,
            is_attended: true,
            has_alert: false,
            is_typing: false,
            is_in_menu: false,
            wants_to_quit: false,
        };
        app.controls.touch.is_wanted = app.platform.has_only_touch();
        app.recall_practice();
        app.recall_waiting_link();
        app.report_all(problem.into_iter().chain(problems));
        app
    }

    pub fn report_all(&mut self, problems: impl IntoIterator<Item = String>) {
        for problem in problems {
            self.platform.report(&problem);
            self.toasts.add(problem);
        }
    }

    pub fn is_browser(&self) -> bool {
        self.platform.own_server().is_some()
    }

    /// There are no keys to name.
    pub fn is_touch(&self) -> bool {
        self.controls.touch.is_wanted
    }

    /// As the server has it, where we are on one.
    pub fn name(&self) -> String {
        match self.connection.as_ref().filter(|_| self.frame_state.is_online()) {
            Some(connection) => connection.with(|link, _| link.name().into()),
            None => self.identity.name(&self.settings),
        }
    }

    /// Where other people are met: the server that was chosen, that we host, or that was used last.
    pub fn usual_place(&self) -> Option<Place> {
        let chosen = self.platform.own_server().or(self.chosen_server.clone()).map(Place::Remote);
        let hosted = || self.platform.hosting_at().map(|_| Place::Hosted);
        let recent = || Some(Place::Remote(self.settings.servers.first()?.parse().ok()?));
        chosen.or_else(hosted).or_else(recent)
    }

    /// On a server that nobody else can reach.
    pub fn is_alone(&self) -> bool {
        self.connection.as_ref().is_some_and(|connection| connection.place == Place::Local)
    }

    /// It is not simply down for the moment.
    pub fn has_connection_failed(&self) -> bool {
        self.connection.as_ref().is_some_and(|connection| connection.failure.is_some())
    }

    pub fn is_moderator(&self) -> bool {
        self.connection.as_ref().and_then(|it| it.welcome.as_ref()).is_some_and(|it| it.moderator)
    }

    pub fn send(&self, message: ToServer) {
        if let Some(connection) = &self.connection {
            connection.send(message);
        }
    }

    /// Whether a link to the server is known to open the game.
    pub fn has_web_client(&self) -> bool {
        let welcome = self.connection.as_ref().and_then(|connection| connection.welcome.as_ref());
        self.is_browser() || welcome.is_some_and(|welcome| welcome.web_client)
    }

    /// `None` where it would not lead anyone to the game.
    pub fn link_to(&self, destination: Destination) -> Option<String> {
        self.link_ending_in(&destination.query())
    }

    /// As [`App::link_to`].
    pub fn link_ending_in(&self, query: &str) -> Option<String> {
        let Some(connection) = self.connection.as_ref().filter(|it| it.place != Place::Local)
        else {
            return Some(self.platform.own_server()?.page(query));
        };
        self.has_web_client().then(|| connection.public_address().page(query))
    }

    pub fn copy(&mut self, context: &egui::Context, text: &str, what: &str) {
        self.platform.copy(context, text);
        self.toasts.add(format!("The {what} is copied."));
    }

    pub fn play(&mut self, sound: Sound) {
        if self.settings.volume > 0 {
            self.platform.play(sound, (f32::from(self.settings.volume.min(100)) / 100.0).powi(2));
        }
    }

    pub fn toggle_full_screen(&mut self) {
        self.is_full_screen ^= true;
        self.settings.full_screen = self.is_full_screen;
    }

    pub fn save_last_replay(&mut self) {
        self.is_saving_replay = true;
        self.send(ToServer::LastReplay);
    }

    pub fn save_replay(&mut self, replay: &Replay) {
        let saved = self.platform.save_replay(&replay_file::name_for(replay), &replay.to_bytes());
        self.toasts.add(saved.unwrap_or_else(|problem| problem));
    }

    /// Writes our changes, and now and then takes in those of other windows.
    pub fn sync_files(&mut self) {
        let storage = self.platform.storage();
        let settings = self.settings_file.save(storage, &mut self.settings);
        if let Err(problem) = settings.and(self.identity.save(storage)) {
            self.toasts.add(problem);
        }
        // A slow disk must not cost a frame in play.
        if self.time >= self.refresh_at && !self.frame_state.is_in_play() {
            self.refresh_at = self.time + REFRESH_SECONDS;
            self.settings_file.refresh(storage, &mut self.settings);
            self.identity.refresh(storage);
        }
    }
}
