//! Being on a server: getting into a room, then its room screen and its rounds.

mod chat;
mod game;
mod invitation;
mod now;
mod overlays;
mod room;
mod rules;
mod seat_options;

use downstack_link::{Failure, Status};
use downstack_protocol::{ErrorCode, RoomCode, RoomInfo, ToClient, ToServer};
use now::Now;

use crate::app::App;
use crate::frame::Frame;
use crate::intent::{self, Intent};
use crate::navigation::{Navigation, Route, Screen};
use crate::session::{Place, Session};
use crate::ui::widgets::{centred, first_focus, note, primary};
use crate::words;

pub struct Online {
    session: Session,
    intent: Intent,
    progress: intent::Progress,
    has_been_in_room: bool,
    offers_bot: bool,
    /// For quick play, with us counted.
    waiting: Option<u32>,
    /// What the page's address was last set to watch.
    watched_room: Option<RoomCode>,
    /// The server said that it is going, so the loss of the link needs no other explanation.
    server_closed: bool,
    server_fault: Option<String>,
    /// The room screen is in front although there is a round to show.
    prefers_room: bool,
    game: game::Game,
    room: room::RoomScreen,
}

impl Online {
    pub fn start(app: &mut App, place: &Place, intent: Intent) -> Result<Online, String> {
        let session = Session::open(app, place, intent.only_watches())?;
        Ok(Online {
            session,
            intent,
            progress: intent::Progress::Connecting,
            has_been_in_room: false,
            offers_bot: false,
            waiting: None,
            watched_room: None,
            server_closed: false,
            server_fault: None,
            prefers_room: false,
            game: game::Game::default(),
            room: room::RoomScreen::default(),
        })
    }

    fn trouble(&self, failure: Failure) -> Option<Navigation> {
        Some(Navigation::Replace(Route::Failure(
            self.session.place.clone(),
            self.intent.clone(),
            failure,
        )))
    }

    fn hear(&mut self, app: &mut App, frame: &Frame, message: ToClient) -> Option<Navigation> {
        match message {
            ToClient::Error(refusal)
                if refusal.code == ErrorCode::ServerClosing && self.has_been_in_room =>
            {
                self.server_closed = true;
                app.toast(refusal.message);
            }
            ToClient::Error(refusal)
                if !self.has_been_in_room || refusal.fatal || refusal.code == ErrorCode::Kicked =>
            {
                return self.trouble(Failure::Refused(refusal));
            }
            // The link recovers from these by itself.
            ToClient::Error(refusal)
                if matches!(refusal.code, ErrorCode::BadInputs | ErrorCode::TooFarAhead) => {}
            // It ends the room only if `left` follows.
            ToClient::Error(refusal) if refusal.code == ErrorCode::ServerError => {
                self.server_fault = Some(refusal.message.clone());
                app.toast(refusal.message);
            }
            ToClient::Error(refusal) => app.toast(refusal.message),
            ToClient::Notice { message } => app.toast(message),
            ToClient::Left if self.has_been_in_room => {
                let detail = "You are connected again, but your place in the room is gone: you were away too long, or the server did not keep it.";
                return Some(Navigation::Replace(Route::Problem(
                    "The room is gone",
                    self.server_fault.take().unwrap_or_else(|| detail.into()),
                    self.session.place.clone(),
                )));
            }
            // A dropped connection loses its place in the queue.
            ToClient::Welcome(_) if !self.has_been_in_room => {
                self.progress = intent::Progress::Connecting
            }
            ToClient::Welcome(_) => {
                if self.server_closed {
                    app.clear_toasts();
                }
                (self.server_closed, self.server_fault) = (false, None);
            }
            // They would cover the piece in play.
            ToClient::Resuming { .. } => app.clear_toasts(),
            ToClient::Queue { waiting } => self.waiting = Some(waiting),
            ToClient::Renamed { name } => {
                app.given_name = app.given_name.take().and(name.parse().ok());
                app.settings.name = name;
            }
            ToClient::Saved(saved) if saved.new_best => {
                // After a restart there is no result screen to say it.
                let restarted = self.session.with(|link, _| {
                    link.round().filter(|it| it.over.is_none()).map(|it| it.info.mode)
                });
                if let Some((mode, best)) = restarted.zip(saved.best) {
                    app.toast(format!("A new personal best: {}.", words::record(mode, best)));
                }
            }
            ToClient::BotOffer => self.offers_bot = true,
            ToClient::Room(room) => {
                let names = room
                    .players
                    .iter()
                    .map(|player| &player.name)
                    .chain(room.audience.iter().map(|watcher| &watcher.name));
                let names = names.chain([&room.settings.name]);
                names.for_each(|name| app.platform.cover(frame.egui, name));
            }
            ToClient::Chat { player, name, text } => {
                self.room.chat.hear(app, frame, player, name, text)
            }
            ToClient::RoundStart(_) => {
                (self.game, self.prefers_room) = (game::Game::default(), false)
            }
            ToClient::Replay { base64 } => return self.take_replay(app, &base64),
            _ => {}
        }
        None
    }

    fn take_replay(&mut self, app: &mut App, base64: &str) -> Option<Navigation> {
        match (crate::replay_file::decode(base64), self.has_been_in_room) {
            (Ok((_, replay)), false) => {
                return Some(Navigation::Replace(Route::Replay(Box::new(replay), None)));
            }
            (Err(problem), false) => {
                return Some(Navigation::Replace(Route::Problem(
                    "That did not work",
                    problem,
                    self.session.place.clone(),
                )));
            }
            (Ok((file, replay)), true) => {
                let (setup, result) = (replay.setup(), replay.result());
                let names: String = setup
                    .seats
                    .iter()
                    .take(2)
                    .flat_map(|seat| seat.name.chars().filter(|c| c.is_alphanumeric()).chain(['-']))
                    .collect();
                let name = format!(
                    "{}-{names}{}-{:08x}",
                    setup.mode.name(),
                    words::clock(result.ticks).replace(':', "m"),
                    result.checksum
                );
                app.toast(app.platform.save_replay(&name, &file).unwrap_or_else(|problem| problem));
            }
            (Err(problem), true) => app.toast(problem),
        }
        None
    }

    fn queue_again(&mut self) {
        self.session.send(ToServer::Leave);
        (self.intent, self.progress) = (Intent::Quick, intent::Progress::Free);
        (self.has_been_in_room, self.offers_bot, self.waiting) = (false, false, None);
        self.room = room::RoomScreen::default();
    }

    /// A player is found again by their account, and a watcher by the page's address.
    fn prepare_for_reload(&mut self, app: &App, room: &RoomInfo) {
        let is_resumed = app.accounts.in_room_on.is_some();
        if !is_resumed && !self.intent.only_watches() {
            // A guest has only the invitation to come back by.
            self.has_been_in_room = true;
            return;
        }
        let watched = (!is_resumed).then_some(room.room);
        let is_new = !std::mem::replace(&mut self.has_been_in_room, true);
        if std::mem::replace(&mut self.watched_room, watched) != watched || is_new {
            app.platform.set_watched_room(watched);
        }
    }

    fn show_waiting(&mut self, app: &mut App, frame: &Frame, now: &Now) -> Option<Navigation> {
        let is_searching = now.status == Status::Online && self.intent == Intent::Quick;
        centred(frame, "waiting", 460.0, |ui| {
            ui.heading(if is_searching { "Finding an opponent…" } else { "Connecting…" });
            note(ui, self.session.address.to_string());
            match self.waiting.filter(|_| is_searching) {
                Some(0 | 1) => _ = ui.label("You are the only one waiting."),
                Some(count) => _ = ui.label(format!("{count} players are waiting.")),
                None => {}
            }
            if self.offers_bot {
                ui.label("You can wait on, or play a bot.");
                if ui.add(primary("Play a bot")).clicked() {
                    (self.intent, self.progress, self.offers_bot) =
                        (Intent::Bot, intent::Progress::Free, false);
                }
            }
            app.controls.touch.hide();
            (first_focus(ui.button("Cancel")).clicked() || frame.escaped())
                .then_some(Navigation::Home)
        })
    }
}

impl Screen for Online {
    fn show(&mut self, app: &mut App, frame: &mut Frame) -> Option<Navigation> {
        while let Some(message) = self.session.with(|link, _| link.next_message()) {
            if let Some(next) = self.hear(app, frame, message) {
                return Some(next);
            }
        }
        if !self.session.with(|link, _| self.progress.pursue(&self.intent, link, &app.settings)) {
            return Some(Navigation::Home);
        }
        // Keys first, so that they show in this very frame.
        let is_steering = !self.prefers_room && !frame.is_typing;
        let now = self.session.with(|link, time| {
            game::send_keys(link, time, frame.events, is_steering);
            Now::of(link)
        });
        self.session.remember(app);
        if let Status::Failed(failure) = &now.status {
            return if self.intent == Intent::Resume {
                Some(Navigation::Home)
            } else {
                self.trouble(failure.clone())
            };
        }
        let Some(room) =
            now.room.as_ref().filter(|_| self.progress != intent::Progress::Connecting)
        else {
            return self.show_waiting(app, frame, &now);
        };
        self.prepare_for_reload(app, room);
        let leaves =
            match now.round.as_ref().filter(|_| !self.prefers_room && !now.boards.is_empty()) {
                Some(round) => self.show_game(app, frame, &now, room, round),
                None => self.show_room(app, frame, &now, room),
            };
        overlays::link_status(frame, &now, self.server_closed);
        if leaves {
            app.platform.set_watched_room(None);
        }
        leaves.then_some(Navigation::Home)
    }
}
