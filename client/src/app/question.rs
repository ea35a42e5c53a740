//! Asking before something that is hard to take back. The shell shows it over any screen.

use downstack_protocol::tournament::{Ruling, RulingWarning, TournamentCode, TournamentInfo};
use downstack_protocol::{ToServer, t};

use super::Command;
use crate::words;

/// Of the matches that a correction undoes.
const MOST_LISTED: usize = 8;

pub struct Question {
    pub heading: String,
    pub lines: Vec<String>,
    /// The buttons' labels. No is the obvious one.
    pub yes: &'static str,
    pub no: &'static str,
    pub on_yes: Command,
}

impl Question {
    pub fn new(
        heading: impl Into<String>,
        detail: impl Into<String>,
        yes: &'static str,
        on_yes: impl Into<Command>,
    ) -> Question {
        Question {
            heading: heading.into(),
            lines: vec![detail.into()],
            yes,
            no: t!("no"),
            on_yes: on_yes.into(),
        }
    }

    pub fn or(self, no: &'static str) -> Question {
        Question { no, ..self }
    }

    pub fn of_ruling(
        info: &TournamentInfo,
        heading: impl Into<String>,
        detail: &str,
        ruling: Ruling,
    ) -> Question {
        Question::new(heading, detail, t!("go-ahead"), ToServer::referee(info.tournament, ruling))
    }

    pub fn of_dropping_out(tournament: TournamentCode) -> Question {
        let detail = t!("you-lose-any-match");
        Question::new(
            t!("drop-out-of-tournament"),
            detail,
            t!("yes-drop-out"),
            ToServer::LeaveTournament { tournament },
        )
    }

    pub(super) fn of_warning(info: &TournamentInfo, warning: RulingWarning) -> Question {
        let RulingWarning { tournament, ruling, undoes, .. } = warning;
        let undone = undoes.iter().filter_map(|&id| info.match_numbered(id)).take(MOST_LISTED);
        let mut lines: Vec<String> = undone
            .map(|it| {
                t!(
                    "title-match-id-pairing",
                    title = it.heading(),
                    id = it.id,
                    pairing = words::pairing(info, it)
                )
            })
            .collect();
        lines.extend(
            (undoes.len() > lines.len())
                .then(|| t!("and-more-undone", count = undoes.len() - lines.len())),
        );
        lines.push(t!("their-results-are-removed").into());
        let heading = match undoes.len() {
            1 => t!("undoes-another-match").into(),
            count => t!("undoes-other-matches", count = count),
        };
        let request = ToServer::Referee { tournament, ruling, undoes };
        Question { lines, ..Question::new(heading, "", t!("undo-and-go-ahead"), request) }
    }
}
