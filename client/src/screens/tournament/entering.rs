//! Entering a tournament, with a newcomer's name and any password. After the start it is a request.

use downstack_protocol::tournament::{TournamentInfo, TournamentPhase};
use downstack_protocol::{MAX_PASSWORD_CHARS, ToServer};
use egui::Ui;

use crate::app::App;
use crate::draw::AMBER;
use crate::settings::DEFAULT_NAME;
use crate::ui::name_form::NameForm;
use crate::ui::{self, Field, Text};

#[derive(Default)]
pub struct Form {
    name: NameForm,
    password: String,
    is_wanted_late: bool,
}

impl Form {
    pub fn show(&mut self, ui: &mut Ui, app: &mut App, info: &TournamentInfo) {
        let (tournament, is_late) = (info.tournament, info.phase != TournamentPhase::Open);
        if info.latecomers.iter().any(|it| it.player == app.frame_state.me) {
            let waiting =
                Text::new("You have asked to enter. An organiser has to let you in.").colour(AMBER);
            ui.add(waiting);
            if ui.button("Just watch").clicked() {
                app.send(ToServer::LeaveTournament { tournament });
            }
            return;
        }
        let is_organiser = info.is_organiser(app.frame_state.me);
        let needs_password = info.settings.has_password && !is_organiser;
        let needs_name = app.name() == DEFAULT_NAME;
        // Most who open it after the start have come to watch, so they are asked nothing yet.
        let enters = if is_late && !(self.is_wanted_late && (needs_name || needs_password)) {
            self.is_wanted_late = ui.button("Ask to enter").clicked();
            self.is_wanted_late && !needs_name && !needs_password
        } else if needs_name {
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
            app.send(ToServer::AskToEnter { tournament, password });
        }
    }
}
