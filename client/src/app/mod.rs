//! What every screen shares, and what goes on whichever is in front.
//!
//! A screen reads it through a [`Context`] and changes it with a [`Command`]. What it wants from the
//! server is a [`Query`] of its own.
//!
//! - `rooms` connects, and enters and leaves rooms.
//! - `account` keeps the player's key, and signs in.
//! - `tournaments` opens one, and follows the server to its matches.
//! - `challenges` keeps those that are open, and follows the server to the room of one.
//! - `streaming` connects for a stream view, and keeps a room's code off the screen.
//! - `practice` opens the practice board and keeps it up to date.
//! - `language` keeps the game in the player's.
//! - `learning` takes answers to puzzles to the server.
//! - `waiting_link` keeps a link that was opened during a game.
//! - `listening` reads the server's messages.

mod account;
mod challenges;
mod chats;
mod command;
mod context;
mod language;
mod learning;
mod listening;
mod practice;
mod query;
mod question;
mod rooms;
mod streaming;
mod tournaments;
mod waiting_link;

use std::collections::HashMap;
use std::rc::Rc;

pub use account::FIRST_RATING;
pub use chats::ChatCommand;
pub use command::Command;
pub use context::Context;
use downstack_engine::replay::Replay;
use downstack_link::{Destination, ServerAddress};
use downstack_protocol::{Name, Presence, RoomCode, ToServer, t};
pub use query::Query;
pub use question::Question;
use serde::Serialize;
use serde::de::DeserializeOwned;
use waiting_link::WaitingLink;

use crate::address::Address;
use crate::controls::{Action, Controls, Event};
use crate::draw::{BlockStyle, Rgb};
use crate::identity::Identity;
use crate::navigation::{Navigation, Route};
use crate::online::{
    Connection, FrameState, Pending, Place, Requests, RoomSession, TournamentSession, look_up,
};
use crate::platform::Platform;
use crate::practice::Practice;
use crate::replay_file;
use crate::replay_file::ReplayFile;
use crate::saved_file::SavedFile;
use crate::settings::{self, Settings};
use crate::skin::{Skin, SkinFile};
use crate::sound::Sound;
use crate::stream::Stream;
use crate::toasts::Toasts;

/// How often the files are read, for what other windows have changed.
const REFRESH_SECONDS: f64 = 1.0;
/// What a tab keeps over a reload.
const KEPT_PLAYER: &str = "player";
const KEPT_PASSWORD: &str = "password";

pub struct App {
    pub platform: Box<dyn Platform>,
    pub settings: SavedFile<Settings>,
    pub speaking: language::Speaking,
    pub skin: SavedFile<SkinFile>,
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
    pub challenges: challenges::Challenges,
    /// This window is a stream view.
    pub stream: Option<Stream>,
    pub practice: Practice,
    keep_practice_at: f64,
    pub puzzle_answers: learning::PuzzleAnswers,
    waiting_link: Option<WaitingLink>,
    kept_chats: chats::Kept,
    /// The link to what was in front in the last frame.
    pub address: Option<Address>,
    /// The last room, if it was left with no connection to say so.
    left_offline: Option<RoomCode>,
    /// How many the server has sent. A request from before the latest may have been lost.
    welcomes: u32,
    requests: Requests,
    /// The room's last replay, on its way to a file.
    replay_to_save: Option<look_up::Reply<ReplayFile>>,
    /// What the screen in front has asked of the shell.
    pub navigation: Option<Navigation>,
    pub wants_back: bool,
    pub question: Option<Question>,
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
    pub quits: bool,
}

impl App {
    pub fn new(
        mut platform: Box<dyn Platform>,
        name: Option<Name>,
        server: Option<ServerAddress>,
    ) -> App {
        let mut speaking = language::Speaking::new(&mut *platform);
        let (settings, problem) = SavedFile::<Settings>::load(platform.storage(), settings::FILE);
        let font_problem = speaking.follow(&mut *platform, &settings.language).err();
        let (skin, skin_problem) = SavedFile::load(platform.storage(), crate::skin::FILE);
        let is_new = platform.storage().read(settings::FILE) == Ok(None);
        let player = platform.recall(KEPT_PLAYER).and_then(|it| it.parse().ok()).unwrap_or(1);
        let password =
            platform.own_server().map(|it| it.to_string()).zip(platform.recall(KEPT_PASSWORD));
        let (identity, problems) = Identity::load(&*platform, player, name.clone());
        let mut app = App {
            // A page may go full screen only in answer to a key or a click.
            is_full_screen: settings.full_screen && platform.own_server().is_none(),
            platform,
            settings,
            speaking,
            skin,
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
            challenges: Default::default(),
            stream: None,
            practice: Practice::default(),
            keep_practice_at: 0.0,
            puzzle_answers: Default::default(),
            waiting_link: None,
            kept_chats: Default::default(),
            address: None,
            left_offline: None,
            welcomes: 0,
            requests: Requests::default(),
            replay_to_save: None,
            navigation: None,
            wants_back: false,
            question: None,
            pending_route: None,
            time: 0.0,
            date: 0,
            is_attended: true,
            has_alert: false,
            is_typing: false,
            is_in_menu: false,
            quits: false,
        };
        app.controls.touch.is_wanted = app.platform.has_only_touch();
        app.settings.reduced_motion |= is_new && app.platform.prefers_reduced_motion();
        app.recall_practice();
        app.recall_chats();
        app.recall_waiting_link();
        app.report_all(problem.into_iter().chain(font_problem).chain(skin_problem).chain(problems));
        app
    }

    pub fn follow_language(&mut self) {
        let problem = self.speaking.follow(&mut *self.platform, &self.settings.language).err();
        self.report_all(problem);
    }

    pub fn report_all(&mut self, problems: impl IntoIterator<Item = String>) {
        for problem in problems {
            self.platform.report(&problem);
            self.toasts.add(problem);
        }
    }

    /// What this tab kept before it was reloaded.
    pub fn recall<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        serde_json::from_str(&self.platform.recall(name)?).ok()
    }

    pub fn keep_over_reload(&mut self, name: &str, value: &impl Serialize) {
        let json = serde_json::to_string(value).expect("it has only strings as keys");
        self.platform.keep_over_reload(name, &json);
    }

    /// For when the screen that asked it goes.
    pub fn withdraw_question(&mut self) {
        self.question.take_if(|question| !matches!(question.on_yes, Command::Quit));
    }

    pub fn is_browser(&self) -> bool {
        self.platform.own_server().is_some()
    }

    /// There are no keys to name.
    pub fn is_touch(&self) -> bool {
        self.controls.touch.is_wanted
    }

    /// Buttons or gestures are still to be chosen.
    pub fn lacks_touch_scheme(&self) -> bool {
        self.is_touch() && self.settings.touch.scheme.is_none()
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

    /// Whose account keeps the player's lessons and puzzles.
    pub fn place_to_learn(&self) -> Place {
        self.usual_place().unwrap_or(Place::Local)
    }

    /// On a server that nobody else can reach.
    pub fn is_alone(&self) -> bool {
        self.connection.as_ref().is_some_and(|connection| connection.place == Place::Local)
    }

    /// It is not simply down for the moment.
    pub fn has_connection_failed(&self) -> bool {
        self.connection.as_ref().is_some_and(|connection| connection.failure.is_some())
    }

    /// Of the server where people are met, while we are connected to it.
    pub fn presence(&self) -> Option<&Presence> {
        let is_current = self.frame_state.is_online() && self.usual_place().is_some();
        self.connection.as_ref().filter(|_| is_current)?.presence.as_ref()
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

    fn look_up(&mut self, pending: Pending) {
        // An earlier command of this frame may have changed the connection. It is then asked again.
        if self.frame_state.is_online() {
            self.send(pending.request.clone());
            self.requests.add_look_up(pending);
        }
    }

    /// It asks first if others are playing on our server.
    pub fn quit(&self) -> Command {
        let guests = self.platform.guests();
        if guests == 0 {
            return Command::Quit;
        }
        let guests = t!("other-player-count", count = guests);
        let detail = t!("you-are-hosting-guests-quitting", guests = guests);
        Question::new(t!("close-server-too"), detail, t!("quit-anyway"), Command::Quit)
            .or(t!("keep-hosting"))
            .into()
    }

    pub fn play(&mut self, sound: Sound) {
        let gain = self.settings.gain_of(sound);
        if gain > 0.0 {
            self.platform.play(sound, gain);
        }
    }

    /// Once, for whatever fingers have done in a frame.
    pub fn vibrate(&mut self, events: &[Event]) {
        let ms_for = |event: &Event| match event {
            Event::Touched(Action::HardDrop) => Some(25),
            Event::Touched(_) => Some(8),
            _ => None,
        };
        if let Some(ms) =
            events.iter().filter_map(ms_for).max().filter(|_| self.settings.touch.vibration)
        {
            self.platform.vibrate(ms);
        }
    }

    fn set_skin(&mut self, skin: Skin) {
        self.settings.skin_colours = Some(skin.colours().map(Rgb::from));
        self.settings.block_style = BlockStyle::Skin;
        self.skin.cells = Some(skin);
        self.toasts.add(t!("blocks-now-have-your-skin"));
    }

    pub fn toggle_full_screen(&mut self) {
        self.is_full_screen ^= true;
        self.settings.full_screen = self.is_full_screen;
    }

    pub fn save_last_replay(&mut self) {
        let (pending, reply) = look_up::replay(None).begin();
        self.replay_to_save = Some(reply);
        self.look_up(pending);
    }

    pub fn save_replay(&mut self, replay: &Replay) {
        let saved = self.platform.save_replay(&replay_file::name_for(replay), &replay.to_bytes());
        self.toasts.add(saved.unwrap_or_else(|problem| problem));
    }

    /// Writes our changes, and now and then takes in those of other windows.
    pub fn sync_files(&mut self) {
        let storage = self.platform.storage();
        let settings = self.settings.save(storage);
        if let Err(problem) = settings.and(self.skin.save(storage)).and(self.identity.save(storage))
        {
            self.toasts.add(problem);
        }
        // A slow disk must not cost a frame in play.
        if self.time >= self.refresh_at && !self.frame_state.is_in_play() {
            self.refresh_at = self.time + REFRESH_SECONDS;
            let colours = self.settings.skin_colours;
            self.settings.refresh(storage);
            // It is large, so it is read only on a sign that another window has changed it.
            if self.settings.skin_colours != colours {
                self.skin.refresh(storage);
            }
            self.identity.refresh(storage);
        }
    }
}
