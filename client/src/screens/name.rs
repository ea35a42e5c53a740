//! Changing one's name.

use crate::app::App;
use crate::frame::Frame;
use crate::navigation::Navigation;
use crate::screen::Screen;
use crate::ui::{self, name_form::NameForm};

pub struct ChooseName(NameForm);

impl ChooseName {
    pub fn new(app: &App) -> ChooseName {
        ChooseName(NameForm::new(app))
    }
}

impl Screen for ChooseName {
    fn show(&mut self, app: &mut App, frame: &mut Frame) -> Navigation {
        let is_done = ui::dialog(frame, "name", |ui| {
            let goes_back = ui::title_row(ui, "Your name");
            ui::note(ui, "Others see it in rooms and records. Your rating stays yours.");
            self.0.show(ui, app, "Save", true) || goes_back
        });
        if is_done || frame.escaped() { Navigation::Back } else { Navigation::Stay }
    }
}
