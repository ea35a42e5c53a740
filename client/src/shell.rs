//! The whole game apart from its window: the stack of screens, and what lies over all of them.

use std::collections::HashMap;

use downstack_protocol::RoomOptions;

use crate::accounts::Accounts;
use crate::app::App;
use crate::controls::{Action, Controls, Event};
use crate::draw::{self, Canvas, Quads};
use crate::frame::Frame;
use crate::intent::Intent;
use crate::launch::{Launch, Start};
use crate::navigation::{Navigation, Route, Screen};
use crate::session::Place;
use crate::settings::{SavedFile, Settings};
use crate::ui::widgets;
use crate::{egui, screens};

const TOASTS_SHOWN: usize = 3;

pub struct Shell {
    pub app: App,
    /// The title is always at the bottom.
    screens: Vec<Box<dyn Screen>>,
    settings_file: SavedFile<Settings>,
    accounts_file: SavedFile<Accounts>,
    pub quits: bool,
}

impl Shell {
    pub fn new(Launch { platform, name, server, start }: Launch) -> Shell {
        let (settings_file, settings, settings_trouble) =
            SavedFile::load(platform.storage(), "settings.toml");
        let (accounts_file, accounts, accounts_trouble) =
            SavedFile::load(platform.storage(), &platform.accounts_file());
        let mut app = App {
            platform,
            settings,
            accounts,
            controls: Controls::new(),
            given_name: name,
            given_server: server,
            server_passwords: HashMap::new(),
            wants_to_quit: false,
            time: 0.0,
            toasts: Vec::new(),
        };
        for trouble in settings_trouble.into_iter().chain(accounts_trouble) {
            app.platform.report(&trouble);
            app.toast(trouble);
        }
        app.controls.touch.is_wanted = app.platform.has_only_touch();
        let mut screens = vec![screens::title()];
        screens.extend(first_route(&app, start).map(|route| screens::open(&mut app, route)));
        Shell { app, screens, settings_file, accounts_file, quits: false }
    }

    /// `has_focus` and `is_typing` are from before egui took this frame's keys.
    pub fn frame(
        &mut self,
        context: &egui::Context,
        quads: &mut Quads,
        mut events: Vec<Event>,
        (widget_has_focus, is_typing): (bool, bool),
    ) {
        let app = &mut self.app;
        let is_under_dialog = app.wants_to_quit;
        if is_under_dialog {
            app.wants_to_quit = !events.contains(&Event::Button("Escape".into()));
            events.retain(|event| matches!(event, Event::Up(_)));
        }
        app.settings.full_screen ^= !is_typing && events.contains(&Event::Down(Action::FullScreen));
        let mut frame = Frame {
            egui: context,
            canvas: Canvas::new(context, quads),
            events: &events,
            widget_has_focus,
            is_typing,
            is_under_dialog,
            banner_bottom: 0.0,
        };
        frame.canvas.backdrop();
        if let Some(next) = self.screens.last_mut().and_then(|top| top.show(app, &mut frame)) {
            self.navigate(next);
            context.memory_mut(|memory| memory.stop_text_input());
        }
        self.show_toasts(context, frame.banner_bottom);
        self.quits = self.confirm_quit(context);
        self.app.platform.add_found_fonts(context);
        if self.quits || !context.input(|input| input.pointer.any_down()) {
            self.save();
        }
    }

    fn navigate(&mut self, navigation: Navigation) {
        let below = (self.screens.len() - 1).max(1);
        let (kept, route) = match navigation {
            Navigation::Push(route) => (self.screens.len(), Some(route)),
            Navigation::Replace(route) => (below, Some(route)),
            Navigation::Back => (below, None),
            Navigation::Home => (1, None),
        };
        self.screens.truncate(kept);
        self.screens.extend(route.map(|route| screens::open(&mut self.app, route)));
    }

    fn save(&mut self) {
        let app = &mut self.app;
        app.accounts.in_room_on.take_if(|_| self.quits);
        let saved = self.settings_file.save(app.platform.storage(), &app.settings);
        saved
            .and(self.accounts_file.save(app.platform.storage(), &app.accounts))
            .unwrap_or_else(|trouble| app.toast(trouble));
    }

    pub fn shut_down(self) {
        drop(self.screens);
        self.app.platform.shut_down();
    }

    fn show_toasts(&mut self, context: &egui::Context, top: f32) {
        self.app.toasts.retain(|toast| toast.1 > self.app.time);
        let area = egui::Area::new("toasts".into()).order(egui::Order::Tooltip).interactable(false);
        area.anchor(egui::Align2::CENTER_TOP, [0.0, top + 6.0]).show(context, |ui| {
            ui.set_max_width(context.screen_rect().width().min(680.0) - 40.0);
            for (text, _) in self.app.toasts.iter().rev().take(TOASTS_SHOWN) {
                widgets::card()
                    .inner_margin(9)
                    .stroke((1.0, draw::AMBER))
                    .show(ui, |ui| ui.label(text));
            }
        });
    }

    /// Returns true once it is settled that the program ends.
    fn confirm_quit(&mut self, context: &egui::Context) -> bool {
        let guests =
            if self.app.wants_to_quit { self.app.platform.guests() } else { return false };
        guests == 0
            || egui::Modal::new("quit".into())
                .frame(widgets::card())
                .show(context, |ui| {
                    ui.heading("Close the server too?");
                    ui.label(format!(
                        "You are hosting {}. Quitting ends their games.",
                        crate::words::count(guests as u64, "other player")
                    ));
                    ui.horizontal(|ui| {
                        self.app.wants_to_quit =
                            !widgets::first_focus(ui.button("Keep hosting")).clicked();
                        ui.button("Quit anyway").clicked()
                    })
                    .inner
                })
                .inner
    }
}

fn first_route(app: &App, start: Start) -> Option<Route> {
    let usual = Place::Remote(
        app.usual_server().unwrap_or_else(|| "127.0.0.1".parse().expect("an address")),
    );
    Some(match start {
        Start::Replay(replay) => Route::Replay(replay, None),
        Start::Title => {
            let server = app.accounts.in_room_on.as_ref()?.parse().ok()?;
            Route::Online(Place::Remote(server), Intent::Resume)
        }
        Start::Invited(invitation) => Route::Online(usual, invitation.into()),
        Start::Quick => Route::Online(usual, Intent::Quick),
        Start::Host => Route::Online(
            app.given_server.clone().map_or(Place::Hosted, Place::Remote),
            Intent::Create(RoomOptions::default()),
        ),
    })
}
