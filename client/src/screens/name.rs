//! Changing one's name.

use crate::app::App;
use crate::frame::Frame;
use crate::navigation::Navigation;
use crate::screen::Screen;
use crate::ui::name_form::NameForm;
use crate::ui::{self, Submission};

pub struct ChooseName {
    form: NameForm,
    /// The server may not let a player rename themselves.
    submission: Submission,
}

impl ChooseName {
    pub fn new(app: &App) -> ChooseName {
        ChooseName { form: NameForm::new(app), submission: Submission::default() }
    }
}

impl Screen for ChooseName {
    fn show(&mut self, app: &mut App, frame: &mut Frame) -> Navigation {
        let was_waiting = self.submission.is_waiting();
        let is_shown = app.name() == app.identity.name(&app.settings);
        let has_applied = self.submission.is_applied(app, is_shown);
        if was_waiting && self.submission.has_problem() {
            app.renamed(&app.name());
        }
        let (is_given, goes_back) = ui::dialog(frame, "name", |ui| {
            let goes_back = ui::title_row(ui, "Your name");
            ui::note(ui, "Others see it in rooms and records. Your rating stays yours.");
            let is_given = self.form.show(ui, app, "Save", true);
            self.submission.show(ui);
            (is_given, goes_back)
        });
        // With no server to ask, or nothing to change, it is ours at once.
        let is_ours = app.name() == app.identity.name(&app.settings);
        if is_given && !is_ours {
            self.submission.await_answer(app);
        }
        let is_done = has_applied || goes_back || (is_given && is_ours);
        if is_done || frame.escaped() { Navigation::Back } else { Navigation::Stay }
    }
}
