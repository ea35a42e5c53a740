//! The frame loop, and what every screen shares.

use std::collections::HashMap;

use downstack_link::ServerAddress;
use downstack_protocol::Name;
use macroquad::input::{is_quit_requested, prevent_quit};
use macroquad::miniquad;

use crate::accounts::Accounts;
use crate::controls::{Action, Controls, Event};
use crate::draw::{self, Canvas, Quads};
use crate::egui;
use crate::platform::Platform;
use crate::screens::{self, Screen, Start, widgets};
use crate::settings::{SavedFile, Settings};
use crate::sound::Sound;

const TOAST_SECONDS: f64 = 3.0;
const TOASTS_SHOWN: usize = 3;

/// What the command line or the page's address asks for.
pub struct Launch {
    pub platform: Platform,
    pub name: Option<Name>,
    pub server: Option<ServerAddress>,
    pub start: Start,
}

pub struct App {
    pub platform: Platform,
    pub settings: Settings,
    pub accounts: Accounts,
    pub controls: Controls,
    /// From the command line, for this run only.
    pub given_name: Option<Name>,
    pub given_server: Option<ServerAddress>,
    /// By server. They are never written to disk.
    pub server_passwords: HashMap<String, String>,
    pub wants_to_quit: bool,
    /// Seconds since the window opened.
    pub time: f64,
    toasts: Vec<(String, f64)>,
}

/// One frame, as a screen is given it.
pub struct Frame<'a> {
    pub egui: &'a egui::Context,
    pub canvas: Canvas<'a>,
    pub events: &'a [Event],
    /// Some widget had the keyboard when these events came, so Enter and Space are its.
    pub widget_has_focus: bool,
    pub is_typing: bool,
    pub is_under_dialog: bool,
    /// Toasts start below this.
    pub banner_bottom: f32,
}

impl App {
    pub fn name(&self) -> String {
        let name = self.given_name.clone().or_else(|| self.settings.name.parse().ok());
        name.map_or_else(|| Settings::default().name, |name| name.as_str().into())
    }

    /// The server to offer first.
    pub fn usual_server(&self) -> Option<ServerAddress> {
        self.platform
            .own_server()
            .or(self.given_server.clone())
            .or_else(|| self.settings.servers.first()?.parse().ok())
    }

    pub fn toast(&mut self, text: impl Into<String>) {
        let text = text.into();
        self.toasts.retain(|toast| toast.0 != text);
        // Long enough to read.
        let until = self.time + TOAST_SECONDS + text.len() as f64 / 20.0;
        self.toasts.push((text, until));
    }

    pub fn clear_toasts(&mut self) {
        self.toasts.clear();
    }

    pub fn play(&mut self, sound: Sound) {
        if self.settings.volume > 0 {
            self.platform.play(sound, (f32::from(self.settings.volume.min(100)) / 100.0).powi(2));
        }
    }

    fn show_toasts(&mut self, context: &egui::Context, top: f32) {
        self.toasts.retain(|toast| toast.1 > self.time);
        let area = egui::Area::new("toasts".into()).order(egui::Order::Tooltip).interactable(false);
        area.anchor(egui::Align2::CENTER_TOP, [0.0, top + 6.0]).show(context, |ui| {
            ui.set_max_width(context.screen_rect().width().min(680.0) - 40.0);
            for (text, _) in self.toasts.iter().rev().take(TOASTS_SHOWN) {
                widgets::card()
                    .inner_margin(9)
                    .stroke((1.0, draw::AMBER))
                    .show(ui, |ui| ui.label(text));
            }
        });
    }

    /// Returns true once it is settled that the program ends.
    fn confirm_quit(&mut self, context: &egui::Context) -> bool {
        let guests = if self.wants_to_quit { self.platform.guests() } else { return false };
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
                        self.wants_to_quit =
                            !widgets::first_focus(ui.button("Keep hosting")).clicked();
                        ui.button("Quit anyway").clicked()
                    })
                    .inner
                })
                .inner
    }
}

pub async fn run(Launch { platform, name, server, start }: Launch) {
    platform.window_opened();
    prevent_quit();
    let (mut settings_file, settings, settings_trouble) =
        SavedFile::load(&platform.storage, "settings.toml");
    let (mut accounts_file, accounts, accounts_trouble) =
        SavedFile::load(&platform.storage, &platform.accounts_file());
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
    egui_macroquad::cfg(draw::install_theme);
    let mut screen: Box<dyn Screen> = screens::first(&mut app, start);
    let (mut quads, mut is_full_screen, mut quits) = (Quads::default(), false, false);

    while !quits {
        app.platform.begin_frame();
        app.time = macroquad::time::get_time();
        app.wants_to_quit |= is_quit_requested();
        if std::mem::replace(&mut is_full_screen, app.settings.full_screen) != is_full_screen {
            miniquad::window::set_fullscreen(is_full_screen);
        }
        let mut events = app.controls.poll(&app.settings.keys, app.platform.pad_buttons());
        let is_under_dialog = app.wants_to_quit;
        if is_under_dialog {
            app.wants_to_quit = !events.contains(&Event::Button("Escape".into()));
            events.retain(|event| matches!(event, Event::Up(_)));
        }
        let (mut widget_has_focus, mut is_typing, mut is_dragging) = (false, false, false);
        egui_macroquad::cfg(|context| {
            context.set_pixels_per_point(draw::scale_for(
                miniquad::window::screen_size(),
                miniquad::window::dpi_scale(),
            ));
            let focused = context.memory(|memory| memory.focused());
            is_typing = focused.is_some_and(|id| egui::TextEdit::load_state(context, id).is_some());
            widget_has_focus = focused.is_some();
            is_dragging = context.input(|input| input.pointer.any_down());
        });
        app.settings.full_screen ^= !is_typing && events.contains(&Event::Down(Action::FullScreen));
        egui_macroquad::ui(|context| {
            context.input_mut(|input| app.controls.mend_typing(&mut input.events));
            let mut frame = Frame {
                egui: context,
                canvas: Canvas::new(context, &mut quads),
                events: &events,
                widget_has_focus,
                is_typing,
                is_under_dialog,
                banner_bottom: 0.0,
            };
            frame.canvas.backdrop();
            if let Some(next) = screen.show(&mut app, &mut frame) {
                screen = next;
                context.memory_mut(|memory| memory.stop_text_input());
            }
            app.show_toasts(context, frame.banner_bottom);
            quits = app.confirm_quit(context);
            app.platform.add_found_fonts(context);
            // egui may lay a frame out twice, and a key must act once.
            events.clear();
        });
        quads.draw();
        app.platform.frame_built();
        egui_macroquad::draw();

        if !is_dragging || quits {
            app.accounts.in_room_on.take_if(|_| quits);
            let saved = settings_file.save(&app.platform.storage, &app.settings);
            saved
                .and(accounts_file.save(&app.platform.storage, &app.accounts))
                .unwrap_or_else(|trouble| app.toast(trouble));
        }
        macroquad::window::next_frame().await;
    }
    drop(screen);
    app.platform.shut_down();
}
