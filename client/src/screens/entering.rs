//! The way into a room, with its questions: a newcomer's name, and what to do about another tab.

use downstack_protocol::Elsewhere;
use egui::Ui;

use crate::app::App;
use crate::frame::Frame;
use crate::navigation::{Navigation, Route};
use crate::online::{Intent, Step};
use crate::screen::Screen;
use crate::ui::name_form::NameForm;
use crate::ui::{self};
use crate::words;

#[derive(Default)]
pub struct Entering {
    name: NameForm,
}

impl Screen for Entering {
    fn redirect(&mut self, app: &mut App) -> Navigation {
        match app.room_session.as_ref().map(|session| (session.step, &session.intent)) {
            None => Navigation::Home,
            Some((Step::Inside, _)) if app.frame_state.room.is_some() => {
                Navigation::Replace(Route::Room)
            }
            Some((Step::Asked, Intent::Quick)) => Navigation::Replace(Route::Queue),
            Some(_) => Navigation::Stay,
        }
    }

    fn show(&mut self, app: &mut App, frame: &mut Frame) -> Navigation {
        let Some((step, intent)) = app.room_session.as_ref().map(|it| (it.step, it.intent.clone()))
        else {
            return Navigation::Home;
        };
        let server = app.connection.as_ref().map(|it| it.place.name()).unwrap_or_default();
        let cancels = ui::dialog(frame, "entering", |ui| {
            match step {
                Step::Naming => self.ask_name(ui, app, &intent),
                Step::Elsewhere(Some(elsewhere)) => ask_where(ui, app, intent, elsewhere),
                Step::Elsewhere(None) => offer_to_go_on(ui, app),
                _ => {
                    ui::heading(ui, "Connecting…");
                    ui::note(ui, server);
                }
            }
            ui.button("Main menu").clicked()
        });
        if cancels || frame.escaped() { Navigation::Home } else { Navigation::Stay }
    }
}

impl Entering {
    fn ask_name(&mut self, ui: &mut Ui, app: &mut App, intent: &Intent) {
        ui::heading(ui, "What is your name?");
        if let Some(code) = intent.room() {
            ui::label(ui, format!("You are invited to play in room {code}."));
        }
        ui::note(ui, "Others will see it. There is no sign-up, and you can change it later.");
        self.name.show(ui, app, "Play", true);
    }
}

fn offer_to_go_on(ui: &mut Ui, app: &mut App) {
    ui::heading(ui, "Your other tab has stopped playing");
    if ui::first_focus(ui.add(ui::primary("Go on here"))).clicked()
        && let Some(session) = &mut app.room_session
    {
        session.takes_over = true;
    }
}

fn ask_where(ui: &mut Ui, app: &mut App, intent: Intent, elsewhere: Elsewhere) {
    ui::heading(ui, "You are already playing");
    ui::label(ui, words::elsewhere(elsewhere));
    if intent != Intent::Resume && elsewhere.room.is_some_and(|room| intent.room() != Some(room)) {
        ui::note(ui, "Moving here leaves that room, unless its series is under way.");
    }
    ui.horizontal_wrapped(|ui| {
        if ui::first_focus(ui.add(ui::primary("Move the game here"))).clicked()
            && let Some(session) = &mut app.room_session
        {
            session.takes_over = true;
        }
        if ui.button("Play as a second player").clicked() {
            app.become_player(app.identity.next_player());
            match (intent, elsewhere.room) {
                (Intent::Resume, Some(code)) => app.start_here(Intent::Join(code, None)),
                (Intent::Resume, None) => {}
                (intent, _) => app.start_here(intent),
            }
        }
        if let Some(code) = elsewhere.room
            && ui.button("Watch that room").clicked()
        {
            app.start_here(Intent::Watch(code, None));
        }
    });
    ui::note(ui, "A second player has an account and a rating of their own.");
}
