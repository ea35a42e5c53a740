//! The practice board's options. The game stands still behind them.

use downstack_engine::{Diagram, Position};
use downstack_link::Destination;
use egui::{Slider, Ui};

use crate::app::App;
use crate::frame::Frame;
use crate::navigation::Navigation;
use crate::practice::Options;
use crate::screen::Screen;
use crate::ui;

const WIDTH: f32 = 620.0;

pub struct PracticeOptions;

impl Screen for PracticeOptions {
    fn redirect(&mut self, app: &mut App) -> Navigation {
        if app.is_practising() { Navigation::Stay } else { Navigation::Back }
    }

    fn show(&mut self, app: &mut App, frame: &mut Frame) -> Navigation {
        app.is_in_menu = true;
        let goes_back = ui::header(frame, "practice", WIDTH, |ui| ui::title_row(ui, "Practice"));
        let starts = ui::body(frame, "practice", WIDTH, |ui| {
            options(ui, &mut app.practice.options);
            ui.separator();
            let starts = ui.horizontal_wrapped(|ui| new_games(ui, app)).inner;
            ui.separator();
            invitation(ui, app);
            starts
        });
        if goes_back || starts || frame.escaped_twice() {
            Navigation::Back
        } else {
            Navigation::Stay
        }
    }
}

fn options(ui: &mut Ui, options: &mut Options) {
    ui.checkbox(&mut options.gravity, "Gravity");
    ui.checkbox(&mut options.finesse_drill, "Finesse drill");
    ui::note(ui, "The drill takes back a piece that cost too many keys, and shows the fewest.");
    let lines = Slider::new(&mut options.garbage_lines, Options::GARBAGE_LINES).suffix(" lines");
    ui::form_row(ui, "Garbage at a time", |ui| ui.add(lines));
    let rate = Slider::new(&mut options.garbage_rate, Options::GARBAGE_RATE).suffix(" lines");
    ui::form_row(ui, "Garbage a minute", |ui| ui.add(rate));
}

/// Returns whether one was started.
fn new_games(ui: &mut Ui, app: &mut App) -> bool {
    let same_board =
        Position::try_from(Diagram::from(app.practice.start.position.clone()).queue("")).ok();
    let same_board = same_board.filter(|_| ui.button("Same start, new pieces").clicked());
    let chosen = same_board.or(ui.button("Empty board").clicked().then(Position::default));
    chosen.map(|position| app.start_practice_from(position.into())).is_some()
}

fn invitation(ui: &mut Ui, app: &mut App) {
    let Some(code) = app.frame_state.room.as_ref().map(|room| room.room) else { return };
    if app.is_alone() {
        let how = "For a friend to watch, practise on a server: choose one at the foot of Solo.";
        return ui::note(ui, how);
    }
    ui::label(ui, format!("A friend or coach can watch room {code}."));
    let link = app.link_to(Destination::Watch(code));
    if let Some(link) = link.filter(|_| ui.button("Copy the link to watch").clicked()) {
        app.copy(ui.ctx(), &link, "link");
    }
}
