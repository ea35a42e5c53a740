//! A question, as it is shown.

use downstack_protocol::tournament::{EntrantStatus, TournamentInfo, TournamentPhase};
use downstack_protocol::{ToServer, t};
use egui::Ui;

use crate::app::{Command, Context, Question};
use crate::frame::Frame;
use crate::navigation::Navigation;
use crate::ui;

/// Over the screen. `None` until it is answered.
pub fn question(frame: &Frame, question: &Question) -> Option<bool> {
    ui::modal(frame, "question", |ui| {
        ui::heading(ui, &question.heading);
        for line in &question.lines {
            ui::label(ui, line);
        }
        yes_or_no(ui, question.yes, question.no)
    })
}

/// No is the obvious one. `None` until either is chosen.
pub fn yes_or_no(ui: &mut Ui, yes: &str, no: &str) -> Option<bool> {
    let buttons = |ui: &mut Ui| {
        let declines = ui::first_focus(ui.add(ui::primary(no))).clicked();
        ui.add(ui::risky(yes)).clicked().then_some(true).or(declines.then_some(false))
    };
    ui.horizontal_wrapped(buttons).inner
}

/// The button with which an entrant leaves a tournament. It asks first where that loses matches.
pub fn way_out_of(ui: &mut Ui, cx: &Context, info: &TournamentInfo) {
    let leave = ToServer::LeaveTournament { tournament: info.tournament };
    let (label, command): (_, Command) = match info.entrant(cx.frame_state.me).map(|it| it.status) {
        _ if info.phase == TournamentPhase::Open => (t!("take-my-name-off"), leave.into()),
        _ if !info.is_arena() => {
            (t!("drop-out"), Question::of_dropping_out(info.tournament).into())
        }
        Some(EntrantStatus::In) if info.phase == TournamentPhase::Running => {
            let has_match = info.next_match_of(cx.frame_state.me).is_some();
            (if has_match { t!("rest-after-this-match") } else { t!("take-a-rest") }, leave.into())
        }
        _ => return,
    };
    if ui.button(label).clicked() {
        cx.send(command);
    }
}

/// It asks first, if that would lose what was painted or typed.
pub fn close_form(cx: &Context, has_changes: bool) {
    if has_changes {
        let detail = t!("what-you-have-changed-here");
        cx.send(
            Question::new(t!("discard-your-changes"), detail, t!("discard"), Navigation::Close)
                .or(t!("keep-editing")),
        );
    } else {
        cx.close();
    }
}
