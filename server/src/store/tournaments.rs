//! Tournaments: those to restore, and those that are only there to be looked at.

use std::collections::HashMap;
use std::time::Duration;

use downstack_protocol::tournament::TournamentCode;
use downstack_protocol::{ErrorCode, Refusal, phrase};

use super::formats::head_of;
use super::tournament_records::{load_tournament, save_records, tournament_codes};
use super::{Store, sql};
use crate::tournament::Tournament;

/// One series of a tournament's match.
pub struct MatchSeries {
    pub id: u64,
    /// Each round's id, if its replay is still kept.
    pub replays: Vec<Option<u64>>,
}

impl Store {
    /// Each with its age, if it is to be restored.
    pub async fn tournament_codes(&self) -> sqlx::Result<Vec<(TournamentCode, Option<Duration>)>> {
        tournament_codes((&self.reader).into()).await
    }

    pub async fn tournament(&self, code: TournamentCode) -> Result<Tournament, Refusal> {
        let stored = load_tournament(&self.reader, code).await;
        let stored = stored.map_err(|error| self.unreadable(error))?.ok_or_else(|| {
            Refusal::new(ErrorCode::NotFound, phrase!("there-is-no-tournament-code", code = code))
        })?;
        stored.read().map_err(|fault| {
            Refusal::new(
                ErrorCode::ServerError,
                phrase!("tournament-code-cannot-be-read", code = code, fault = fault.to_string()),
            )
        })
    }

    /// For one that no lobby has. Returns its old name.
    pub async fn rename_tournament(
        &self,
        code: TournamentCode,
        name: &str,
    ) -> Result<String, Refusal> {
        let previous = self.tournament(code).await?;
        let mut tournament = Tournament { revision: previous.revision + 1, ..previous.clone() };
        let old = tournament.fix_name(name)?;
        let update = sql::query(
            "UPDATE tournaments SET name = $1, state = $2, revision = $3 WHERE code = $4",
        );
        let update = update.bind(&tournament.settings.name).bind(head_of(&tournament));
        let update = update.bind(tournament.revision as i64).bind(code);
        let previous = (previous.revision > 0).then(|| previous.into());
        let written = async {
            let mut transaction = self.writer()?.begin().await?;
            save_records(&mut transaction, tournament.into(), previous).await?;
            update.execute(&mut transaction).await?;
            transaction.commit().await
        }
        .await;
        written.map(|()| old).map_err(super::not_done)
    }

    /// The code, name and time of the latest to finish.
    pub async fn finished_tournaments(&self) -> Result<Vec<(String, String, i64)>, Refusal> {
        let select = sql::query_as(
            "SELECT code, name, finished_at FROM tournaments WHERE finished_at IS NOT NULL
             ORDER BY finished_at DESC LIMIT 20",
        );
        self.read_all(select).await
    }

    /// By the number of the call that they were played in, oldest first.
    pub async fn tournament_series(
        &self,
        code: TournamentCode,
    ) -> Result<HashMap<u32, Vec<MatchSeries>>, Refusal> {
        let select = sql::query_as(
            "SELECT call_number, series_id, replays.match_id FROM tournament_series
             JOIN series_rounds USING (series_id) LEFT JOIN replays USING (match_id)
             WHERE code = $1 ORDER BY series_id, series_rounds.match_id",
        );
        let rounds: Vec<(u32, u64, Option<u64>)> = self.read_all(select.bind(code)).await?;
        let mut by_call: HashMap<u32, Vec<MatchSeries>> = HashMap::new();
        for rounds in rounds.chunk_by(|one, other| one.1 == other.1) {
            let (call, id, _) = rounds[0];
            let replays = rounds.iter().map(|round| round.2).collect();
            by_call.entry(call).or_default().push(MatchSeries { id, replays });
        }
        Ok(by_call)
    }

    /// The tournament's code and the call's number, for a series that was a match.
    pub async fn call_of_series(&self, id: u64) -> Result<Option<(String, u32)>, Refusal> {
        let select =
            sql::query_as("SELECT code, call_number FROM tournament_series WHERE series_id = $1");
        self.read_first(select.bind(id as i64)).await
    }
}
