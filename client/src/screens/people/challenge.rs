//! The form for a challenge.

use downstack_engine::RuleSet;
use downstack_protocol::{RoomOptions, RoomSettings, ToServer, Watcher, t};

use crate::app::Context;
use crate::frame::Frame;
use crate::screen::Screen;
use crate::ui::{self, Number, Submission};
use crate::words;

pub struct ChallengeForm {
    other: Watcher,
    rules: RuleSet,
    first_to: u32,
    private: bool,
    submission: Submission,
}

impl ChallengeForm {
    pub fn new(other: Watcher) -> ChallengeForm {
        ChallengeForm {
            other,
            rules: RuleSet::Modern,
            first_to: 2,
            private: false,
            submission: Submission::default(),
        }
    }
}

impl Screen for ChallengeForm {
    fn show(&mut self, cx: &Context, frame: &mut Frame) {
        if self.submission.is_applied(cx, cx.has_challenged(self.other.player)) {
            return cx.close();
        }
        ui::dialog(frame, "challenge form", |ui| {
            ui::title_row(ui, cx, &t!("challenge-name", name = words::name(&self.other.name)));
            ui::rule_set_choice(ui, &mut self.rules);
            ui::note(ui, words::about_rule_set(self.rules));
            Number::new(t!("rounds-to-win"), RoomSettings::FIRST_TO).logarithmic(true).show(
                ui,
                cx,
                &mut self.first_to,
            );
            ui.checkbox(&mut self.private, t!("play-in-private-room"));
            self.submission.show(ui);
            let can_send = !self.submission.is_waiting() && !Number::is_any_wrong(ui.ctx());
            if ui.add_enabled(can_send, ui::primary(t!("send-the-challenge"))).clicked() {
                let (first_to, private) = (Some(self.first_to), Some(self.private));
                let options =
                    RoomOptions { first_to, private, ..RoomOptions::of_rule_set(self.rules) };
                self.submission.send(cx, ToServer::challenge(self.other.player, options));
            }
        });
    }
}
