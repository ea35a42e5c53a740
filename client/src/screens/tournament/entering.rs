//! Entering a tournament, with a newcomer's name and any password.

use downstack_protocol::tournament::TournamentInfo;
use downstack_protocol::{MAX_PASSWORD_CHARS, ToServer};
use egui::Ui;

use crate::app::App;
use crate::settings::DEFAULT_NAME;
use crate::ui::name_form::NameForm;
use crate::ui::{self, Field};

#[derive(Default)]
pub struct Form {
    name: NameForm,
    password: String,
}

impl Form {
    pub fn show(&mut self, ui: &mut Ui, app: &mut App, info: &TournamentInfo) {
        let is_organiser = info.is_organiser(app.now.me);
        let needs_password = info.settings.has_password && !is_organiser;
        let enters = if app.name() == DEFAULT_NAME {
            ui::label(
                ui,
                if is_organiser {
                    "To play too, give your name."
                } else {
                    "To enter, give your name."
                },
            );
            self.name.show(ui, app, if needs_password { "Next" } else { "Enter" }, false)
                && !needs_password
        } else if needs_password {
            let field =
                Field::new("The tournament's password", &mut self.password, MAX_PASSWORD_CHARS);
            field.secret().submit(ui, app, ui::primary("Enter"), 90.0)
        } else if is_organiser {
            ui.button("Play in it too").clicked()
        } else {
            ui.add(ui::primary("Enter the tournament")).clicked()
        };
        if enters {
            let password = Some(self.password.clone()).filter(|typed| !typed.is_empty());
            app.send(ToServer::JoinTournament { tournament: info.tournament, password });
        }
    }
}
