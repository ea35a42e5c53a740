//! The way into a room, with its questions: a newcomer's name, and what to do about another tab.

use downstack_protocol::{Elsewhere, t};
use egui::Ui;

use crate::app::{Command, Context};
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
    fn update(&mut self, cx: &Context) {
        match cx.room_session.as_ref().map(|session| (session.step, &session.intent)) {
            None => cx.send(Navigation::LeaveRoom),
            Some((Step::Inside, _)) if cx.frame_state.room.is_some() => cx.replace(Route::Room),
            Some((Step::Asked, Intent::Quick)) => cx.replace(Route::Queue),
            Some(_) => {}
        }
    }

    fn show(&mut self, cx: &Context, frame: &mut Frame) {
        let Some((step, intent)) = cx.room_session.as_ref().map(|it| (it.step, it.intent.clone()))
        else {
            return cx.send(Navigation::LeaveRoom);
        };
        let server = cx.connection.as_ref().map(|it| it.place.label()).unwrap_or_default();
        let cancels = ui::dialog(frame, "entering", |ui| {
            match step {
                Step::Naming => self.ask_name(ui, cx, &intent),
                Step::Elsewhere(Some(elsewhere)) => ask_where(ui, cx, intent, elsewhere),
                Step::Elsewhere(None) => offer_to_go_on(ui, cx),
                _ => {
                    ui::heading(ui, t!("connecting"));
                    ui::note(ui, server);
                }
            }
            ui.button(t!("home")).clicked()
        });
        if cancels {
            cx.send(Navigation::Home);
        }
    }

    fn back(&mut self, cx: &Context) {
        cx.send(Navigation::LeaveRoom);
    }
}

impl Entering {
    fn ask_name(&mut self, ui: &mut Ui, cx: &Context, intent: &Intent) {
        ui::heading(ui, t!("what-is-your-name"));
        if let Some(code) = intent.room() {
            ui::label(ui, cx.without_code(&t!("you-are-invited-to-play", code = code)));
        }
        ui::note(ui, t!("others-will-see-it-there"));
        self.name.show(ui, cx, t!("play"), true);
    }
}

fn offer_to_go_on(ui: &mut Ui, cx: &Context) {
    ui::heading(ui, t!("your-other-tab-has-stopped"));
    if ui::first_focus(ui.add(ui::primary(t!("go-on-here")))).clicked() {
        cx.send(Command::TakeOver);
    }
}

fn ask_where(ui: &mut Ui, cx: &Context, intent: Intent, elsewhere: Elsewhere) {
    ui::heading(ui, t!("you-are-already-playing"));
    ui::label(ui, words::elsewhere(elsewhere, cx.hides_code()));
    if intent != Intent::Resume && elsewhere.room.is_some_and(|room| intent.room() != Some(room)) {
        ui::note(ui, t!("moving-here-leaves-room-unless"));
    }
    ui.horizontal_wrapped(|ui| {
        if ui::first_focus(ui.add(ui::primary(t!("move-game-here")))).clicked() {
            cx.send(Command::TakeOver);
        }
        if ui.button(t!("play-as-second-player")).clicked() {
            cx.send(Command::BecomePlayer(cx.identity.next_player()));
            match (intent, elsewhere.room) {
                (Intent::Resume, Some(code)) => cx.start_here(Intent::Join(code, None)),
                (Intent::Resume, None) => {}
                (intent, _) => cx.start_here(intent),
            }
        }
        if let Some(code) = elsewhere.room
            && ui.button(t!("watch-that-room")).clicked()
        {
            cx.start_here(Intent::Watch(code, None));
        }
    });
    ui::note(ui, t!("second-player-has-account"));
}
