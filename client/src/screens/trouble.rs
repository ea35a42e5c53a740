//! What went wrong, and what can be done about it.

use downstack_link::{Failure, Invitation};
use downstack_protocol::{ErrorCode, Refusal};

use crate::app::App;
use crate::frame::Frame;
use crate::intent::Intent;
use crate::navigation::{Navigation, Purpose, Route, Screen};
use crate::platform::IS_BROWSER;
use crate::session::Place;
use crate::ui::widgets::{centred, first_focus, text_field};

/// A player in mid-round is still pressing keys, and a hard drop must not dismiss the news.
const DEAF_SECONDS: f64 = 1.0;

pub struct Trouble {
    shown_at: Option<f64>,
    headline: &'static str,
    detail: String,
    place: Place,
    /// What the first button says and does.
    remedy: Option<(&'static str, Intent)>,
    password: Option<Password>,
}

struct Password {
    is_for_server: bool,
    typed: String,
}

impl Trouble {
    pub fn new(app: &App, place: Place, intent: Intent, failure: Failure) -> Trouble {
        let again = |label| Some((label, intent.clone()));
        let (headline, detail, remedy, password) = match failure {
            Failure::Unreachable(cause) => {
                let server = if let Place::Remote(address) = &place {
                    address.to_string()
                } else {
                    "this computer".into()
                };
                let detail = format!(
                    "No server answers at {server}: {cause}. Check the address, and that the server is running."
                );
                ("Cannot connect", detail, again("Try again"), None)
            }
            Failure::Refused(Refusal { code, message, fatal }) => {
                let (headline, remedy) = match (code, &intent) {
                    (ErrorCode::RoomFull, Intent::Enter(Invitation::Join(code), password)) => (
                        "The room is full",
                        Some((
                            "Watch instead",
                            Intent::Enter(Invitation::Watch(*code), password.clone()),
                        )),
                    ),
                    (ErrorCode::WrongPassword, _) => ("Password needed", again("Go in")),
                    (ErrorCode::NoSuchRoom, _) => ("No such room", None),
                    (ErrorCode::NotFound, _) => ("Not found", None),
                    (ErrorCode::Kicked | ErrorCode::Banned, _) => ("You were removed", None),
                    (ErrorCode::UnsupportedProtocol, _) => ("Another version", None),
                    (ErrorCode::Replaced, _) => {
                        ("Playing elsewhere", Some(("Play here instead", Intent::Resume)))
                    }
                    (ErrorCode::ServerClosing, _) => ("The server is closing", again("Try again")),
                    _ => ("That did not work", again("Try again")),
                };
                let reload = if IS_BROWSER && code == ErrorCode::UnsupportedProtocol {
                    " Reloading this page should do it."
                } else {
                    ""
                };
                let password = (code == ErrorCode::WrongPassword)
                    .then(|| Password { is_for_server: fatal, typed: String::new() });
                (headline, message + reload, remedy, password)
            }
        };
        app.platform.report(&detail);
        Trouble { shown_at: None, headline, detail, place, remedy, password }
    }

    pub fn plain(headline: &'static str, detail: String, place: Place) -> Trouble {
        Trouble { shown_at: None, headline, detail, place, remedy: None, password: None }
    }

    fn retry(&mut self, app: &mut App) -> Option<Navigation> {
        let (_, mut intent) = self.remedy.take()?;
        match (self.password.take(), &mut intent, &self.place) {
            (Some(Password { is_for_server: true, typed }), _, Place::Remote(server)) => {
                _ = app.server_passwords.insert(server.to_string(), typed)
            }
            (Some(Password { typed, .. }), Intent::Enter(_, password), _) => {
                *password = Some(typed)
            }
            _ => {}
        }
        Some(Navigation::Replace(Route::Online(self.place.clone(), intent)))
    }
}

impl Screen for Trouble {
    fn show(&mut self, app: &mut App, frame: &mut Frame) -> Option<Navigation> {
        let is_fresh = app.time < *self.shown_at.get_or_insert(app.time) + DEAF_SECONDS;
        centred(frame, "trouble", 540.0, |ui| {
            if is_fresh && self.password.is_none() {
                frame.keep_keys_from_widgets();
            }
            ui.heading(self.headline);
            ui.label(&self.detail);
            let entered = self.password.as_mut().is_some_and(|password| {
                let (field, entered) =
                    text_field(ui, app, &mut password.typed, "Password", |field| {
                        field.password(true)
                    });
                first_focus(field);
                entered
            });
            ui.add_space(6.0);
            ui.horizontal_wrapped(|ui| {
                if self
                    .remedy
                    .as_ref()
                    .is_some_and(|remedy| first_focus(ui.button(remedy.0)).clicked())
                    || entered
                {
                    self.retry(app)
                } else if first_focus(ui.button("Find another game")).clicked() {
                    Some(Navigation::Replace(Route::Browse(Purpose::Join)))
                } else {
                    (ui.button("Main menu").clicked() || frame.escaped())
                        .then_some(Navigation::Home)
                }
            })
            .inner
        })
    }
}
