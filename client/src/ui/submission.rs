//! A form's request, until the server has taken or refused it. The form stays open meanwhile, so
//! that it can say why, and nothing that was typed is lost.

use downstack_protocol::{ToClient, ToServer};
use egui::Ui;

use super::text::problem;
use crate::app::{App, Heard};

#[derive(Default)]
pub struct Submission {
    /// What had been heard when it was sent.
    sent_after: Option<Heard>,
    problem: Option<String>,
}

impl Submission {
    pub fn send(&mut self, app: &App, request: ToServer) {
        if app.frame_state.is_online() {
            app.send(request);
            self.await_answer(app);
        } else {
            self.refuse("There is no connection just now, so nothing was changed. Try again.");
        }
    }

    /// For a request that was sent in another way.
    pub fn await_answer(&mut self, app: &App) {
        *self = Submission { sent_after: Some(app.heard), problem: None };
    }

    pub fn has_problem(&self) -> bool {
        self.problem.is_some()
    }

    pub fn refuse(&mut self, problem: impl Into<String>) {
        *self = Submission { sent_after: None, problem: Some(problem.into()) };
    }

    pub fn is_waiting(&self) -> bool {
        self.sent_after.is_some()
    }

    /// For a request whose answer describes a room, a tournament or our name anew.
    /// `is_shown` says that the description has what was asked for.
    pub fn is_applied(&mut self, app: &mut App, is_shown: bool) -> bool {
        self.settle(app, |before, state| is_shown && state.descriptions != before.descriptions)
    }

    /// For a request that is answered by a notice.
    pub fn is_acknowledged(&mut self, app: &mut App) -> bool {
        self.settle(app, |before, state| state.notices != before.notices)
    }

    fn settle(&mut self, app: &mut App, is_done: impl Fn(Heard, Heard) -> bool) -> bool {
        let Some(before) = self.sent_after else { return false };
        let refusal =
            app.answers.extract_if(.., |answer| matches!(answer, ToClient::Error(_))).next();
        if let Some(ToClient::Error(refusal)) = refusal {
            self.refuse(refusal.message);
        } else if is_done(before, app.heard) {
            self.sent_after = None;
            return true;
        } else if app.heard.welcomes != before.welcomes || !app.frame_state.is_online() {
            self.refuse("The connection was lost just then. Try again.");
        }
        false
    }

    pub fn show(&self, ui: &mut Ui) {
        if let Some(text) = &self.problem {
            problem(ui, text);
        }
    }
}
