//! Entering a tournament, with a newcomer's name and any password. After the start it is a request.

use downstack_protocol::tournament::{TournamentInfo, TournamentPhase};
use downstack_protocol::{MAX_PASSWORD_CHARS, ToServer, t};
use egui::Ui;

use crate::app::Context;
use crate::draw::AMBER;
use crate::navigation::Route;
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
    pub fn show(&mut self, ui: &mut Ui, cx: &Context, info: &TournamentInfo) {
        let (tournament, is_late) =
            (info.tournament, info.phase != TournamentPhase::Open && !info.is_arena());
        // Now, since an arena would pair them at once.
        if info.is_arena() && info.phase == TournamentPhase::Running && cx.lacks_touch_scheme() {
            if ui.add(ui::primary(t!("choose-controls-and-enter"))).clicked() {
                cx.push(Route::TouchTrial(None));
            }
            return;
        }
        if info.latecomers.iter().any(|it| it.player == cx.frame_state.me) {
            let waiting = Text::new(t!("you-have-asked-to-enter")).colour(AMBER);
            ui.add(waiting);
            if ui.button(t!("just-watch")).clicked() {
                cx.send(ToServer::LeaveTournament { tournament });
            }
            return;
        }
        let is_organiser = info.is_organiser(cx.frame_state.me);
        let needs_password = info.settings.has_password && !is_organiser;
        let needs_name = cx.name() == DEFAULT_NAME;
        // Most who open it after the start have come to watch, so they are asked nothing yet.
        let enters = if is_late && !(self.is_wanted_late && (needs_name || needs_password)) {
            self.is_wanted_late = ui.button(t!("ask-to-enter")).clicked();
            self.is_wanted_late && !needs_name && !needs_password
        } else if needs_name {
            ui::label(
                ui,
                if is_organiser { t!("to-play-too-give") } else { t!("to-enter-give-your-name") },
            );
            self.name.show(
                ui,
                cx,
                if needs_password { t!("next-step") } else { t!("enter") },
                false,
            ) && !needs_password
        } else if needs_password {
            let field =
                Field::new(t!("tournaments-password"), &mut self.password, MAX_PASSWORD_CHARS);
            field.secret().submit(ui, cx, t!("enter"))
        } else if is_organiser {
            ui.button(t!("play-in-it-too")).clicked()
        } else {
            ui.add(ui::primary(t!("enter-the-tournament"))).clicked()
        };
        if enters {
            let password = Some(self.password.clone()).filter(|typed| !typed.is_empty());
            cx.send(ToServer::AskToEnter { tournament, password });
        }
    }
}
