//! The practice board's options. The game stands still behind them.

use downstack_engine::{Diagram, Position};
use downstack_link::Destination;
use downstack_protocol::t;
use egui::Ui;

use crate::app::{Command, Context};
use crate::frame::Frame;
use crate::practice::Options;
use crate::screen::Screen;
use crate::ui::{self, Number};

const WIDTH: f32 = 620.0;

pub struct PracticeOptions;

impl Screen for PracticeOptions {
    fn update(&mut self, cx: &Context) {
        if !cx.is_practising() {
            cx.close();
        }
    }

    fn show(&mut self, cx: &Context, frame: &mut Frame) {
        ui::page(cx, frame, t!("practice"), WIDTH, |ui| {
            let mut edited = cx.practice.options;
            options(ui, cx, &mut edited);
            cx.send(Command::SetPracticeOptions(edited));
            ui.separator();
            ui.horizontal_wrapped(|ui| new_games(ui, cx));
            ui.separator();
            invitation(ui, cx);
        });
    }

    fn covers_game(&self) -> bool {
        true
    }
}

fn options(ui: &mut Ui, cx: &Context, options: &mut Options) {
    ui.checkbox(&mut options.gravity, t!("gravity"));
    ui.checkbox(&mut options.finesse_drill, t!("finesse-drill"));
    ui::note(ui, t!("drill-takes-back-piece-cost"));
    for (label, range, lines) in [
        (t!("garbage-at-time"), Options::GARBAGE_LINES, &mut options.garbage_lines),
        (t!("garbage-a-minute"), Options::GARBAGE_RATE, &mut options.garbage_rate),
    ] {
        Number::new(label, range).unit(t!("lines-unit")).show(ui, cx, lines);
    }
}

fn new_games(ui: &mut Ui, cx: &Context) {
    let same_board =
        Position::try_from(Diagram::from(cx.practice.start.position.clone()).queue("")).ok();
    let same_board = same_board.filter(|_| ui.button(t!("same-start-new-pieces")).clicked());
    let chosen = same_board.or(ui.button(t!("empty-board")).clicked().then(Position::default));
    if let Some((position, room)) = chosen.zip(cx.frame_state.room.as_ref()) {
        cx.send(Command::Practise(Box::new(position), room.settings.rules));
        cx.close();
    }
}

fn invitation(ui: &mut Ui, cx: &Context) {
    let Some(code) = cx.frame_state.room.as_ref().map(|room| room.room) else { return };
    if cx.is_alone() {
        let how = t!("for-friend-to-watch-practise");
        return ui::note(ui, how);
    }
    ui::label(ui, cx.without_code(&t!("friend-or-coach-can-watch", code = code)));
    let link = cx.link_to(Destination::Watch(code));
    if let Some(link) = link.filter(|_| ui.button(t!("copy-link-to-watch")).clicked()) {
        cx.copy(&link, t!("link-is-copied"));
    }
}
