//! The whole game apart from its window: the stack of screens, and what lies over all of them.

use downstack_link::Destination;
use downstack_protocol::{RoomOptions, ToClient};

use crate::app::App;
use crate::controls::{Action, Event};
use crate::draw::{self, Canvas, Quads};
use crate::frame::Frame;
use crate::launch::{Launch, Start};
use crate::navigation::{Navigation, ReplaySource, Route};
use crate::online::{ErrorPage, Intent, Place};
use crate::replay_file::ReplayFile;
use crate::screen::Screen;
use crate::ui::{self, news};
use crate::{import, screens, words};

/// Screens that sent each other round in a circle would otherwise freeze the window.
const MOST_REDIRECTS: usize = 8;
const KEPT_QUEUING: &str = "queuing";

pub struct Shell {
    pub app: App,
    /// The title is always at the bottom.
    screens: Vec<Box<dyn Screen>>,
    widget_had_focus: bool,
    /// What the address bar was last told.
    address: Option<Option<Destination>>,
    was_queuing: bool,
    pub quits: bool,
}

impl Shell {
    pub fn new(Launch { platform, name, server, start }: Launch) -> Shell {
        let mut app = App::new(platform, name, server);
        begin(&mut app, start);
        Shell {
            app,
            screens: vec![screens::title()],
            widget_had_focus: false,
            address: None,
            // So that the first frame clears what an earlier page kept.
            was_queuing: true,
            quits: false,
        }
    }

    /// It takes effect from the next frame.
    pub fn install(&self, context: &egui::Context) {
        draw::install_theme(context);
        draw::install_shaper(context, self.app.platform.shaper());
    }

    /// For a tab that nobody can see, which stays connected and draws nothing.
    pub fn hidden_frame(&mut self) {
        self.app.controls.take_events();
        let strokes = self.app.controls.strokes.take(self.app.time);
        self.app.listen(&strokes, false);
        self.app.sync_files();
    }

    pub fn frame(&mut self, context: &egui::Context, quads: &mut Quads) {
        let app = &mut self.app;
        let mut events = app.controls.take_events();
        let mut strokes = app.controls.strokes.take(app.time);
        if app.wants_to_quit {
            app.wants_to_quit = !events.contains(&Event::Button("Escape".into()));
            events.clear();
            strokes.retain(|stroke| !stroke.is_down);
        }
        draw::size_controls(context, app.is_touch());
        app.listen(&strokes, context.input(|input| !input.events.is_empty()));
        let mut frame = Frame {
            egui: context,
            canvas: Canvas::new(context, quads),
            events: &events,
            strokes: &strokes,
            widget_has_focus: self.widget_had_focus,
            is_typing: std::mem::take(&mut app.is_typing),
        };
        if frame.pressed(Action::FullScreen) {
            app.toggle_full_screen();
        }
        self.open_any_file();
        self.show_screen(&mut frame);
        self.quits = self.confirm_quit(&frame);
        self.finish_frame(context);
    }

    fn show_screen(&mut self, frame: &mut Frame) {
        for _ in 0..MOST_REDIRECTS {
            if let Some(route) = self.app.pending_route.take() {
                self.screens.truncate(1);
                self.navigate(Navigation::Push(route));
            }
            match top(&mut self.screens).redirect(&mut self.app) {
                Navigation::Stay if self.app.pending_route.is_none() => break,
                navigation => self.navigate(navigation),
            }
        }
        let (app, screen) = (&mut self.app, top(&mut self.screens));
        frame.canvas.backdrop();
        app.controls.touch.hide();
        if !screen.shows_own_news() {
            news::banner(app, frame);
        }
        let navigation = screen.show(app, frame);
        if !screen.shows_own_news() {
            news::toasts(app, frame);
        }
        if !matches!(navigation, Navigation::Stay) && !app.is_typing {
            frame.take_keyboard();
        }
        self.navigate(navigation);
    }

    fn navigate(&mut self, navigation: Navigation) {
        let below = (self.screens.len() - 1).max(1);
        let (kept, route) = match navigation {
            Navigation::Stay => return,
            Navigation::Push(route) => (self.screens.len(), Some(route)),
            Navigation::Replace(route) => (below, Some(route)),
            Navigation::Back => (below, None),
            Navigation::Home => {
                self.app.leave();
                (1, None)
            }
        };
        self.screens.truncate(kept);
        self.screens.extend(route.map(|route| screens::open(&mut self.app, route)));
    }

    /// A replay or a settings file can be dropped on any screen.
    fn open_any_file(&mut self) {
        let Some(file) = self.app.platform.take_file() else { return };
        if self.app.frame_state.is_in_play() {
            return self.app.toasts.add("Finish the round before opening a file.");
        }
        let screen = top(&mut self.screens);
        let unused = file.map(|file| screen.take_file(&mut self.app, file));
        let Some(file) = unused.transpose() else { return };
        let navigation = file.and_then(|file| {
            Ok(if import::is_meant_by(&file) {
                Navigation::Push(Route::Import(Some(file)))
            } else {
                let replay = Box::new(ReplayFile::from_file(&file)?);
                Navigation::Push(Route::Replay(ReplaySource::File(replay)))
            })
        });
        match navigation {
            Ok(navigation) => self.navigate(navigation),
            Err(problem) => self.app.toasts.add(problem),
        }
    }

    /// Returns true once it is settled that the program ends.
    fn confirm_quit(&mut self, frame: &Frame) -> bool {
        let app = &mut self.app;
        let guests = if app.wants_to_quit { app.platform.guests() } else { return false };
        let question = |ui: &mut egui::Ui| {
            ui::heading(ui, "Close the server too?");
            let guests = words::count(guests as u64, "other player");
            ui.label(format!("You are hosting {guests}. Quitting ends their games."));
            ui.horizontal_wrapped(|ui| {
                app.wants_to_quit = !ui::first_focus(ui.button("Keep hosting")).clicked();
                ui.button("Quit anyway").clicked()
            })
            .inner
        };
        guests == 0 || ui::modal(frame, "quit", question)
    }

    fn finish_frame(&mut self, context: &egui::Context) {
        let app = &mut self.app;
        for answer in app.answers.drain(..) {
            if let ToClient::Error(refusal) = answer {
                app.toasts.add(refusal.message);
            }
        }
        let focused = context.memory(|memory| memory.focused());
        self.widget_had_focus = focused.is_some();
        // A slider's number can be typed too.
        app.is_typing |=
            focused.is_some_and(|id| egui::TextEdit::load_state(context, id).is_some());

        // A match's room is soon gone, and its tournament leads back to it.
        let in_room =
            app.room_session.as_ref().filter(|it| !it.is_in_match).and_then(|it| it.destination());
        let in_tournament = app.tournament_session.as_ref().map(|session| session.destination());
        let address = in_room.or(in_tournament).or(top(&mut self.screens).address());
        app.address = address;
        if self.address.replace(address) != Some(address) {
            app.platform.set_address(address);
        }
        let is_queuing = app
            .room_session
            .as_ref()
            .is_some_and(|it| it.way_back() == Intent::Quick && it.waiting.is_some());
        if std::mem::replace(&mut self.was_queuing, is_queuing) != is_queuing {
            app.platform.keep_over_reload(KEPT_QUEUING, &is_queuing.to_string());
        }
        app.platform.frame_built(context);
        // A slider that is being dragged is saved when it is let go.
        if !context.input(|input| input.pointer.any_down()) {
            app.sync_files();
        }
    }

    pub fn shut_down(mut self) {
        self.app.leave();
        self.app.sync_files();
        self.app.connection = None;
        self.app.platform.shut_down();
    }
}

fn top(screens: &mut [Box<dyn Screen>]) -> &mut dyn Screen {
    &mut **screens.last_mut().expect("the title is never removed")
}

fn begin(app: &mut App, start: Start) {
    let this_computer = || Place::Remote("127.0.0.1".parse().expect("an address"));
    let usual = app.usual_place().unwrap_or_else(this_computer);
    let asks_name = matches!(start, Start::Invited(_));
    match start {
        Start::Title if app.platform.recall(KEPT_QUEUING).is_some_and(|it| it == "true") => {
            app.start(&usual, Intent::Quick)
        }
        Start::Title => {
            let seated_on =
                app.identity.accounts.in_room_on.as_ref().and_then(|it| it.parse().ok());
            let is_wanted = |server: &_| app.chosen_server.as_ref().is_none_or(|it| it == server);
            if let Some(server) = seated_on.filter(is_wanted) {
                app.start(&Place::Remote(server), Intent::Resume);
            }
        }
        Start::Invited(destination) | Start::Flagged(destination) => {
            app.follow(&usual, destination)
        }
        Start::SignIn(link) => app.pending_route = Some(Route::SignIn(link)),
        Start::BadLink => {
            let detail = "It has no room code, tournament code, replay number or key. It may have been cut short; ask for it again.";
            app.pending_route =
                Some(Route::ErrorPage(ErrorPage::new("That link is not complete", detail).into()));
        }
        Start::Board(link) => app.open_board(&link),
        Start::Quick => app.start(&usual, Intent::Quick),
        Start::Host => {
            let place = app.chosen_server.clone().map_or(Place::Hosted, Place::Remote);
            app.start(&place, Intent::Create(RoomOptions::default()));
        }
        Start::Replay(replay) => {
            app.pending_route =
                Some(Route::Replay(ReplaySource::File(Box::new(ReplayFile(*replay)))))
        }
    }
    if let Some(session) = &mut app.room_session {
        session.asks_name &= asks_name;
    }
}
