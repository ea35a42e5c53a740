//! Making a report. The evidence is the server's own, so a reporter cannot make any up.

use downstack_engine::OutOfRange;
use downstack_protocol::moderation::{ReportReason, Said};
use downstack_protocol::{
    ErrorCode, MAX_CHAT_CHARS, Phrase, Refusal, ToClient, clean_text, phrase,
};

use super::{Lobbies, Social};
use crate::hub::{LobbyCommand, Reply};
use downstack_protocol::moderation::Report;

/// From all nodes together.
const MOST_LINES: usize = 120;

impl<L: Lobbies> Social<'_, L> {
    /// Returns what to tell the reporter.
    pub(super) async fn report(&self, report: &Report) -> Result<Phrase, Refusal> {
        let (reporter, reported) = (self.me(), report.player);
        let name = self.name_of_other(reported).await?;
        let note = clean_text(&report.note);
        OutOfRange::check("note length", note.chars().count() as u32, 0..=MAX_CHAT_CHARS as u32)?;
        let mut replay = None;
        if report.replay.is_some() || report.reason == ReportReason::Cheating {
            replay = self.store.round_to_report(reporter, reported, report.replay).await?;
        }
        if let (Some(id), None) = (report.replay, replay) {
            return Err(Refusal::new(
                ErrorCode::NotFound,
                phrase!("no-replay-of-name", id = id, name = name),
            ));
        }
        let replies =
            self.lobbies.order_all(LobbyCommand::Evidence { reporter, reported }).await.into_iter();
        let mut chat: Vec<Said> = replies
            .flat_map(|it| if let Reply::Evidence(it) = it { it } else { Vec::new() })
            .collect();
        chat.sort_by_key(|line| line.at);
        chat.drain(..chat.len().saturating_sub(MOST_LINES));

        self.store.add_report(reporter, &Report { note, replay, ..*report }, &name, &chat).await?;
        tracing::info!(%reporter, %reported, reason = ?report.reason, "a player was reported");
        let news = ToClient::notice(phrase!("there-is-a-new-report"));
        self.lobbies
            .order_all(LobbyCommand::TellModerators { about: reported, message: news.into() })
            .await;
        Ok(match (chat.is_empty(), replay) {
            (true, None) => phrase!("report-is-sent"),
            (false, None) => phrase!("report-is-sent-with-chat"),
            (true, Some(_)) => phrase!("report-is-sent-with-replay"),
            (false, Some(_)) => phrase!("report-is-sent-with-both"),
        })
    }
}
