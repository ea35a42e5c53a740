//! The form for a report. The server adds the evidence.

use downstack_protocol::moderation::{Report, ReportReason};
use downstack_protocol::{MAX_CHAT_CHARS, ToServer, Watcher, t};

use crate::app::Context;
use crate::frame::Frame;
use crate::screen::Screen;
use crate::ui::{self, Field, Submission};
use crate::words;

pub struct ReportForm {
    name: String,
    report: Report,
    submission: Submission,
}

impl ReportForm {
    pub fn new(Watcher { player, name }: Watcher) -> ReportForm {
        let report =
            Report { player, reason: ReportReason::Chat, note: String::new(), replay: None };
        ReportForm { name, report, submission: Submission::default() }
    }
}

impl Screen for ReportForm {
    fn show(&mut self, cx: &Context, frame: &mut Frame) {
        if self.submission.is_acknowledged(cx) {
            return cx.close();
        }
        ui::dialog(frame, "report form", |ui| {
            ui::title_row(ui, cx, &t!("report-name", name = words::name(&self.name)));
            let reasons = [
                ReportReason::Chat,
                ReportReason::Name,
                ReportReason::Cheating,
                ReportReason::Other,
            ];
            ui::choice(
                ui,
                &mut self.report.reason,
                reasons.map(|it| (it, words::people::reason(it))),
            );
            Field::new(t!("what-happened"), &mut self.report.note, MAX_CHAT_CHARS).show(ui, cx);
            ui::note(ui, t!("report-has-evidence"));
            self.submission.show(ui);
            if ui
                .add_enabled(!self.submission.is_waiting(), ui::primary(t!("send-the-report")))
                .clicked()
            {
                self.submission.send(cx, ToServer::Report(self.report.clone()));
            }
        });
    }

    fn has_changes(&self, _: &Context) -> bool {
        !self.report.note.is_empty()
    }
}
