//! The whole game apart from its window: the stack of screens, and what lies over all of them.

mod stack;
mod start;

use downstack_protocol::t;
use stack::Stack;
use start::Whereabouts;

use crate::address::Address;
use crate::app::{App, Command, Context};
use crate::controls::{Action, Event, Surface};
use crate::draw::{Canvas, Quads};
use crate::frame::Frame;
use crate::launch::Launch;
use crate::navigation::{Navigation, ReplaySource, Route};
use crate::platform::{HistoryMove, OpenedFile};
use crate::replay_file::ReplayFile;
use crate::screen::Screen;
use crate::skin::Skin;
use crate::{draw, import, skin, ui};

/// Screens that sent each other round in a circle would otherwise freeze the window.
const MOST_REDIRECTS: usize = 8;

pub struct Shell {
    pub app: App,
    stack: Stack,
    /// What a link or a flag asked for, until the first frame.
    first_page: Option<Route>,
    widget_had_focus: bool,
    /// Each level's query, as the browser's history was last told.
    history: Vec<String>,
    whereabouts: Option<Whereabouts>,
}

impl Shell {
    pub fn new(Launch { platform, name, server, start }: Launch) -> Shell {
        let mut app = App::new(platform, name, server);
        let first_page = start::begin(&mut app, start);
        Shell {
            app,
            stack: Stack::new(),
            first_page,
            widget_had_focus: false,
            history: Vec::new(),
            whereabouts: None,
        }
    }

    /// It takes effect from the next frame.
    pub fn install(&self, egui: &egui::Context) {
        draw::install_theme(egui);
        draw::install_shaper(egui, self.app.platform.shaper());
    }

    /// For a tab that nobody can see, which stays connected and draws nothing.
    pub fn hidden_frame(&mut self) {
        self.app.follow_language();
        self.app.controls.take_events();
        let strokes = self.app.controls.strokes.take(self.app.time);
        self.app.listen(&strokes, false);
        self.app.sync_files();
    }

    pub fn frame(&mut self, egui: &egui::Context, quads: &mut Quads) {
        let app = &mut self.app;
        app.follow_language();
        let mut events = app.controls.take_events();
        let mut strokes = app.controls.strokes.take(app.time);
        for event in &events {
            if let Event::Menu(key) = event {
                ui::focus::press(egui, *key);
            }
        }
        if app.question.is_some() {
            app.wants_back |= events.contains(&Event::Button("Escape".into()));
            events.retain(|event| *event == Event::Back);
            strokes.retain(|stroke| !stroke.is_down);
        }
        app.wants_back |= events.contains(&Event::Back);
        app.vibrate(&events);
        draw::size_controls(egui, app.is_touch());
        app.listen(&strokes, egui.input(|input| !input.events.is_empty()));
        app.toasts.drop_read(app.time);
        quads.set_skin(app.skin.cells.as_ref());
        let mut frame = Frame {
            egui,
            canvas: Canvas::new(egui, quads),
            events: &events,
            strokes: &strokes,
            widget_has_focus: self.widget_had_focus,
            is_typing: std::mem::take(&mut app.is_typing),
            is_escape_taken: Default::default(),
            are_buttons_taken: Default::default(),
        };
        if frame.pressed(Action::FullScreen) {
            app.toggle_full_screen();
        }
        if let Some(page) = self.first_page.take() {
            self.navigate(egui, Navigation::Push(page));
        }
        self.follow_history(egui);
        self.open_any_file(egui);
        self.settle(egui);
        self.show_screen(&mut frame);
        self.show_question(&frame);
        self.app.controls.is_in_menu =
            !frame.are_buttons_taken.get() || self.app.question.is_some();
        self.finish_frame(egui);
    }

    /// Lends the stack a context, and carries out the commands that were sent.
    fn with_stack(&mut self, egui: &egui::Context, call: impl FnOnce(&mut Stack, &Context)) {
        let cx = Context::new(&self.app);
        call(&mut self.stack, &cx);
        for command in cx.into_commands() {
            self.app.obey(command, egui);
        }
    }

    /// Returns whether the screen in front has made way for another.
    fn with_screen(
        &mut self,
        egui: &egui::Context,
        call: impl FnOnce(&mut dyn Screen, &Context),
    ) -> bool {
        self.with_stack(egui, |stack, cx| call(stack.top(), cx));
        let navigation = self.app.navigation.take();
        navigation.map(|navigation| self.navigate(egui, navigation)).is_some()
    }

    fn navigate(&mut self, egui: &egui::Context, navigation: Navigation) {
        self.app.withdraw_question();
        if matches!(navigation, Navigation::LeaveRoom | Navigation::Home) {
            self.app.leave();
            self.app.open_waiting_link();
        }
        self.with_stack(egui, |stack, cx| stack.navigate(cx, navigation));
    }

    /// Until the screen in front is one that wants to stay.
    fn settle(&mut self, egui: &egui::Context) {
        for _ in 0..MOST_REDIRECTS {
            if let Some(route) = self.app.pending_route.take() {
                self.app.withdraw_question();
                self.with_stack(egui, |stack, cx| stack.bring_to_front(cx, route));
            }
            let has_moved = self.with_screen(egui, |screen, cx| screen.update(cx));
            if !has_moved && self.app.pending_route.is_none() {
                break;
            }
        }
    }

    /// Returns whether the screen in front has gone.
    fn go_back(&mut self, egui: &egui::Context) -> bool {
        self.app.question.take().is_none() && self.with_screen(egui, |screen, cx| screen.back(cx))
    }

    /// The browser has moved already. If we do not follow, it is put back at the end of the frame.
    fn follow_history(&mut self, egui: &egui::Context) {
        let Some(HistoryMove { level, query }) = self.app.platform.take_history_move() else {
            return;
        };
        self.history.clear();
        if level < self.stack.depth() {
            for _ in level + 1..self.stack.depth() {
                if self.stack.depth() == level + 1 || !self.go_back(egui) {
                    break;
                }
            }
        } else if let (Ok(Some(address)), Some(place), None) =
            (Address::find_in(&query), self.app.usual_place(), &self.app.room_session)
            && self.app.address.as_ref() != Some(&address)
            && let Some(page) = start::open(&mut self.app, &place, address)
        {
            self.navigate(egui, Navigation::Push(page));
        }
    }

    fn show_screen(&mut self, frame: &mut Frame) {
        let egui = frame.egui;
        if !self.app.is_transparent() {
            frame.canvas.backdrop();
        }
        self.app.controls.touch.surface = Surface::Nothing;
        self.app.is_in_menu = self.stack.top().covers_game();
        let mut has_moved = self.with_screen(egui, |screen, cx| {
            if screen.has_scenery() {
                draw::quay(&mut frame.canvas);
            }
            if !screen.shows_own_news() {
                ui::news::banner(cx, frame);
            }
            if screen.has_room_for_challenges(cx) {
                ui::challenges::strip(cx, frame);
            }
            screen.show(cx, frame);
            cx.open_people(ui::Text::take_clicked_people(egui));
            if !screen.shows_own_news() {
                ui::news::toasts(cx, frame);
            }
        });
        if (std::mem::take(&mut self.app.wants_back) || frame.take_escape()) && !has_moved {
            has_moved = self.go_back(egui);
        }
        if has_moved && !self.app.is_typing {
            frame.drop_focus();
        }
    }

    fn show_question(&mut self, frame: &Frame) {
        let answer = self.app.question.as_ref().and_then(|question| ui::question(frame, question));
        if let Some(question) = self.app.question.take_if(|_| answer.is_some())
            && answer == Some(true)
        {
            self.with_screen(frame.egui, |_, cx| cx.send(question.on_yes));
        }
    }

    /// A replay, a skin or a settings file can be dropped on any screen.
    fn open_any_file(&mut self, egui: &egui::Context) {
        let Some(file) = self.app.platform.take_file() else { return };
        self.with_screen(egui, |screen, cx| {
            if let Err(problem) = file.and_then(|file| open_file(screen, cx, file)) {
                cx.toast(problem);
            }
        });
    }

    /// The window's own button, or the system's.
    pub fn close_window(&mut self, egui: &egui::Context) {
        self.app.obey(self.app.quit(), egui);
    }

    fn finish_frame(&mut self, egui: &egui::Context) {
        // While the app is about to bring a screen forward, the stack is not yet what it will be.
        if self.app.pending_route.is_none() {
            self.write_history();
        }
        let app = &mut self.app;
        let has_changes = self.stack.top().has_changes(&Context::new(app));
        app.platform.set_has_changes(has_changes);
        let focused = egui.memory(|memory| memory.focused());
        self.widget_had_focus = focused.is_some();
        // A slider's number can be typed too.
        app.is_typing |= focused.is_some_and(|id| egui::TextEdit::load_state(egui, id).is_some());
        if app.is_touch() {
            app.controls.touch.widgets = ui::touch::clickable_rects(egui);
        }
        draw::finish_text(egui);
        app.platform.frame_built(egui);
        // A slider that is being dragged is saved when it is let go.
        if !egui.input(|input| input.pointer.any_down()) {
            app.sync_files();
        }
    }

    fn write_history(&mut self) {
        let app = &mut self.app;
        let mut addresses = self.stack.addresses(&Context::new(app), app.room_address());
        let history: Vec<String> = addresses
            .iter()
            .map(|it| it.as_ref().map(Address::query).unwrap_or_default())
            .collect();
        app.address = addresses.pop().flatten();
        let whereabouts = Whereabouts::of(app, &history[history.len() - 1]);
        if self.whereabouts.as_ref() != Some(&whereabouts) {
            self.whereabouts.insert(whereabouts).keep(app);
        }
        if self.history != history {
            app.platform.set_history(&history);
            self.history = history;
        }
    }

    pub fn shut_down(mut self) {
        self.app.leave();
        self.app.sync_files();
        self.app.connection = None;
        self.app.platform.shut_down();
    }
}

fn open_file(screen: &mut dyn Screen, cx: &Context, file: OpenedFile) -> Result<(), String> {
    if cx.frame_state.is_in_play() {
        return Err(t!("finish-round-before-opening-file").into());
    }
    match screen.take_file(cx, file) {
        Some(file) if skin::is_png(&file) => cx.send(Command::SetSkin(Skin::from_strip(&file)?)),
        Some(file) if import::is_meant_by(&file) => cx.push(Route::Import(Some(file))),
        Some(file) => {
            cx.push(Route::Replay(ReplaySource::File(Box::new(ReplayFile::from_file(&file)?))))
        }
        None => {}
    }
    Ok(())
}
