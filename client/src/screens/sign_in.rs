//! Opening a sign-in link.

use downstack_link::SignInLink;

use crate::app::App;
use crate::frame::Frame;
use crate::navigation::Navigation;
use crate::screen::Screen;
use crate::ui::{self, server_state};

pub struct SignIn {
    link: SignInLink,
    has_begun: bool,
}

impl SignIn {
    /// Anyone can send a link, so it replaces no account unasked.
    pub fn new(app: &mut App, link: SignInLink) -> SignIn {
        let in_use = app.identity.accounts.tokens.get(&app.place_of(&link).name());
        let has_begun = in_use.is_none_or(|token| *token == link.token);
        if has_begun {
            app.sign_in(&link);
        }
        SignIn { link, has_begun }
    }
}

impl Screen for SignIn {
    fn redirect(&mut self, app: &mut App) -> Navigation {
        if self.has_begun && !app.is_signing_in() { Navigation::Home } else { Navigation::Stay }
    }

    fn show(&mut self, app: &mut App, frame: &mut Frame) -> Navigation {
        let goes_back = ui::dialog(frame, "sign in", |ui| {
            let goes_back = ui::title_row(ui, "Sign in");
            if self.has_begun {
                server_state::show(ui, app);
                return goes_back;
            }
            ui::label(
                ui,
                "This link makes you another player on this device. Use it only if it is your own.",
            );
            ui::note(ui, "The account that you have now stays in Settings, under Account.");
            if ui::first_focus(ui.add(ui::primary("Use this link"))).clicked() {
                self.has_begun = true;
                app.sign_in(&self.link);
            }
            goes_back
        });
        if goes_back || frame.escaped() {
            app.cancel_sign_in();
            return Navigation::Back;
        }
        Navigation::Stay
    }
}
