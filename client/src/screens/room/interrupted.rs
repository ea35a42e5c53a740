//! A solo game that a crash of the server has ended. There is no round for the result screen to show.

use crate::app::App;
use crate::controls::Action;
use crate::frame::Frame;
use crate::navigation::Navigation;
use crate::online::FrameState;
use crate::ui;

pub fn is_due(state: &FrameState) -> bool {
    let is_for_one = state.room.as_ref().is_some_and(|room| room.settings.seats == 1);
    is_for_one && state.finished_series.is_some() && state.round.is_none()
}

pub fn show(app: &mut App, frame: &Frame) -> Navigation {
    let is_seated = app.frame_state.is_seated;
    let (plays_again, leaves) = ui::dialog(frame, "interrupted", |ui| {
        ui::heading(ui, "The game was interrupted");
        ui::label(ui, "The server stopped without warning, so that game could not be kept.");
        let buttons = |ui: &mut egui::Ui| {
            let again = ui::primary(ui::with_key(app, "Play again", Action::Ready));
            (
                is_seated && ui.add(again).clicked(),
                ui.button(ui::with_key(app, "Leave", Action::Leave)).clicked(),
            )
        };
        ui.horizontal_wrapped(buttons).inner
    });
    if is_seated && (plays_again || frame.pressed(Action::Ready)) {
        app.toggle_ready();
    }
    if leaves || frame.escaped_twice() { Navigation::Home } else { Navigation::Stay }
}
