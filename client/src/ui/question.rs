//! Asking before something that is hard to take back.

use downstack_protocol::tournament::{Ruling, RulingWarning, TournamentCode, TournamentInfo};
use downstack_protocol::{ToClient, ToServer};

use super::buttons::{first_focus, primary};
use super::page::modal;
use super::text::{heading, label};
use crate::app::App;
use crate::frame::Frame;
use crate::words;

/// Of the matches that a correction undoes.
const MOST_LISTED: usize = 8;

pub struct Question {
    heading: String,
    detail: String,
    /// What the button that goes ahead says, and sends.
    yes: &'static str,
    request: ToServer,
}

impl Question {
    pub fn new(
        heading: impl Into<String>,
        detail: impl Into<String>,
        yes: &'static str,
        request: ToServer,
    ) -> Question {
        Question { heading: heading.into(), detail: detail.into(), yes, request }
    }

    pub fn of_ruling(
        info: &TournamentInfo,
        heading: impl Into<String>,
        detail: &str,
        ruling: Ruling,
    ) -> Question {
        Question::new(heading, detail, "Go ahead", ToServer::referee(info.tournament, ruling))
    }

    pub fn of_dropping_out(tournament: TournamentCode) -> Question {
        let detail = "You lose any match that is due, and your later opponents get walkovers.";
        Question::new(
            "Drop out of the tournament?",
            detail,
            "Yes, drop out",
            ToServer::LeaveTournament { tournament },
        )
    }

    /// From a warning that the server has just sent.
    pub fn of_warning(app: &App, info: &TournamentInfo) -> Option<Question> {
        let RulingWarning { tournament, ruling, undoes, .. } =
            app.answers.iter().find_map(|answer| {
                if let ToClient::RulingWarning(warning) = answer {
                    Some(warning.clone())
                } else {
                    None
                }
            })?;
        let undone = undoes.iter().filter_map(|&id| info.match_numbered(id)).take(MOST_LISTED);
        let mut lines: Vec<String> = undone
            .map(|it| format!("{}, match {}: {}", it.title, it.id, words::pairing(info, it)))
            .collect();
        lines.extend(
            (undoes.len() > lines.len())
                .then(|| format!("And {} more.", undoes.len() - lines.len())),
        );
        lines.push(
            "Their results are removed, and any in play are stopped. Ratings stay as they are."
                .into(),
        );
        let heading = match undoes.len() {
            1 => "That undoes another match".into(),
            count => format!("That undoes {count} other matches"),
        };
        Some(Question::new(
            heading,
            lines.join("\n"),
            "Undo and go ahead",
            ToServer::Referee { tournament, ruling, undoes },
        ))
    }

    /// Over the screen, until it is answered. Returns whether there was one, which has then had any Esc.
    pub fn show(question: &mut Option<Question>, app: &App, frame: &Frame) -> bool {
        let Some(asked) = question else { return false };
        let answer = modal(frame, "question", |ui| {
            heading(ui, &asked.heading);
            for line in asked.detail.lines() {
                label(ui, line);
            }
            yes_or_no(ui, asked.yes)
        });
        if answer == Some(true) {
            app.send(asked.request.clone());
        }
        question.take_if(|_| answer.is_some() || frame.escaped());
        true
    }
}

/// No is the obvious one. `None` until either is chosen.
pub fn yes_or_no(ui: &mut egui::Ui, yes: &str) -> Option<bool> {
    let buttons = |ui: &mut egui::Ui| {
        let declines = first_focus(ui.add(primary("No"))).clicked();
        ui.button(yes).clicked().then_some(true).or(declines.then_some(false))
    };
    ui.horizontal_wrapped(buttons).inner
}
