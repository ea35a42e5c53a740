//! What went wrong, and what can be done about it.

use downstack_protocol::t;
use egui::Ui;

use crate::address::Address;
use crate::app::{Command, Context};
use crate::draw::space;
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
    pub fn new(cx: &Context, error_page: ErrorPage) -> ErrorScreen {
        ErrorScreen { error_page, shown_at: cx.time, password: String::new() }
    }

    fn try_remedy(&mut self, cx: &Context) {
        let Some((_, place, mut intent)) = self.error_page.remedy.clone() else { return };
        let typed = std::mem::take(&mut self.password);
        match (self.error_page.password, &mut intent) {
            (Some(Password::Server), _) => {
                cx.send(Command::SetServerPassword { server: place.name(), password: typed })
            }
            (Some(Password::Room), Intent::Join(_, password) | Intent::Watch(_, password)) => {
                *password = Some(typed)
            }
            _ => {}
        }
        if intent == Intent::Resume {
            cx.send(Command::MoveGameHere(place, intent))
        } else {
            cx.start(&place, intent)
        }
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &Context) {
        let first = |button| {
            if self.error_page.password.is_some() { button } else { ui::first_focus(button) }
        };
        let remedy = self.error_page.remedy.as_ref();
        let is_tried =
            remedy.is_some_and(|(label, ..)| first(ui.add(ui::primary(label))).clicked());
        let (browses, leaves) =
            (first(ui.button(t!("find-another-game"))).clicked(), ui.button(t!("home")).clicked());
        if is_tried {
            self.try_remedy(cx);
        } else if browses {
            cx.replace(Route::Browse(Purpose::Join));
        } else if leaves {
            cx.send(Navigation::Home);
        }
    }
}

impl Screen for ErrorScreen {
    fn show(&mut self, cx: &Context, frame: &mut Frame) {
        let is_deaf = cx.time < self.shown_at + DEAF_SECONDS && self.error_page.password.is_none();
        if is_deaf {
            frame.keep_keys_from_widgets();
            frame.take_escape();
        }
        ui::dialog(frame, "error", |ui| {
            ui::heading(ui, &self.error_page.headline);
            ui::label(ui, &self.error_page.detail);
            if self.error_page.password.is_some() {
                let field = Field::new(t!("password"), &mut self.password, LONGEST_PASSWORD)
                    .secret()
                    .first();
                if field.show(ui, cx).entered.is_some() {
                    self.try_remedy(cx);
                }
            }
            ui.add_space(space::SMALL);
            ui.horizontal_wrapped(|ui| self.buttons(ui, cx));
        });
    }

    fn back(&mut self, cx: &Context) {
        cx.send(Navigation::LeaveRoom);
    }

    fn address(&self, cx: &Context) -> Option<Address> {
        cx.address_of_room(self.error_page.remedy.as_ref()?.2.destination())
    }
}
