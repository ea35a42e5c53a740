//! The practice board's buttons, and their keys.

use egui::{Margin, TopBottomPanel, Ui, vec2};

use crate::app::App;
use crate::controls::Action;
use crate::frame::Frame;
use crate::navigation::{Navigation, Route};
use crate::practice::Command;
use crate::ui;

const COMMANDS: [(&str, Action, Command); 4] = [
    ("Undo", Action::Undo, Command::Undo),
    ("Redo", Action::Redo, Command::Redo),
    ("Hint", Action::Hint, Command::Hint),
    ("Garbage", Action::Garbage, Command::Garbage),
];

pub fn show(app: &mut App, frame: &Frame) -> Navigation {
    let edge = egui::Frame::new().inner_margin(Margin::symmetric(10, 3));
    let panel = TopBottomPanel::top("practice").frame(edge).show_separator_line(false);
    let row = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing = vec2(5.0, 4.0);
        for (label, action, command) in COMMANDS {
            let can_redo = || app.practice_game().is_some_and(|it| app.practice.can_redo(&it));
            let button = ui::small_button(ui, ui::with_key(app, label, action));
            let is_clicked =
                ui.add_enabled(command != Command::Redo || can_redo(), button).clicked();
            if is_clicked || frame.pressed(action) {
                app.command_practice(command);
            }
        }
        ways_out(ui, app)
    };
    panel.show(frame.egui, |ui| ui.horizontal_wrapped(row).inner).inner
}

fn ways_out(ui: &mut Ui, app: &mut App) -> Navigation {
    let mut is_clicked = |label| {
        let button = ui::small_button(ui, label);
        ui.add(button).clicked()
    };
    let (edits, opens_options) = (is_clicked("Board"), is_clicked("Options"));
    if app.practice.origin.is_some() && is_clicked("Back to the review") {
        app.leave_for_review().map_or(Navigation::Stay, Navigation::Replace)
    } else if edits {
        Navigation::Push(Route::BoardEditor(None))
    } else if opens_options {
        Navigation::Push(Route::PracticeOptions)
    } else {
        Navigation::Stay
    }
}
