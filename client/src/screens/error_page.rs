//! What went wrong, and what can be done about it.

use downstack_link::Destination;
use egui::Ui;

use crate::app::App;
use crate::frame::Frame;
use crate::navigation::{Navigation, Purpose, Route};
use crate::online::{ErrorPage, Intent, Password};
use crate::screen::Screen;
use crate::ui::server_state::LONGEST_PASSWORD;
use crate::ui::{self, Field};

/// A player in mid-round is still pressing keys, and a hard drop must not dismiss the news.
const DEAF_SECONDS: f64 = 1.0;

pub struct ErrorScreen {
    error_page: ErrorPage,
    shown_at: f64,
    password: String,
}

impl ErrorScreen {
    pub fn new(app: &App, error_page: ErrorPage) -> ErrorScreen {
        ErrorScreen { error_page, shown_at: app.time, password: String::new() }
    }

    fn try_remedy(&mut self, app: &mut App) {
        let Some((_, place, mut intent)) = self.error_page.remedy.clone() else { return };
        let typed = std::mem::take(&mut self.password);
        match (self.error_page.password, &mut intent) {
            (Some(Password::Server), _) => _ = app.server_passwords.insert(place.name(), typed),
            (Some(Password::Room), Intent::Join(_, password) | Intent::Watch(_, password)) => {
                *password = Some(typed)
            }
            _ => {}
        }
        if intent == Intent::Resume {
            app.move_game_here(&place, intent)
        } else {
            app.start(&place, intent)
        }
    }

    fn buttons(&mut self, ui: &mut Ui, app: &mut App) -> Navigation {
        let first = |button| {
            if self.error_page.password.is_some() { button } else { ui::first_focus(button) }
        };
        let remedy = self.error_page.remedy.as_ref();
        let is_tried =
            remedy.is_some_and(|(label, ..)| first(ui.add(ui::primary(label))).clicked());
        let (browses, leaves) =
            (first(ui.button("Find another game")).clicked(), ui.button("Main menu").clicked());
        if is_tried {
            self.try_remedy(app);
        } else if browses {
            return Navigation::Replace(Route::Browse(Purpose::Join));
        } else if leaves {
            return Navigation::Home;
        }
        Navigation::Stay
    }
}

impl Screen for ErrorScreen {
    fn show(&mut self, app: &mut App, frame: &mut Frame) -> Navigation {
        let is_deaf = app.time < self.shown_at + DEAF_SECONDS && self.error_page.password.is_none();
        if is_deaf {
            frame.keep_keys_from_widgets();
        } else if frame.escaped() {
            return Navigation::Home;
        }
        ui::dialog(frame, "error", |ui| {
            ui::heading(ui, &self.error_page.headline);
            ui::label(ui, &self.error_page.detail);
            if self.error_page.password.is_some() {
                let field =
                    Field::new("Password", &mut self.password, LONGEST_PASSWORD).secret().first();
                if field.show(ui, app).entered.is_some() {
                    self.try_remedy(app);
                }
            }
            ui.add_space(6.0);
            ui.horizontal_wrapped(|ui| self.buttons(ui, app)).inner
        })
    }

    fn address(&self) -> Option<Destination> {
        self.error_page.remedy.as_ref()?.2.destination()
    }
}
