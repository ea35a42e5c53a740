//! All that is stored about one player: handing it over, erasing it, and removing accounts that
//! have none.

mod erase;
mod export;
mod log;
mod unused;

use std::collections::BTreeSet;
use std::time::Duration;

use downstack_protocol::PlayerId;

pub use erase::reopen_erasures;

use super::formats::names;
use super::sql::{self, Pool};

/// The server and the operator's commands do the same things, with pools of their own.
pub struct PersonalData<'a> {
    pub(super) reader: &'a Pool,
    pub(super) writer: &'a Pool,
}

/// One whose rows each belong to one player, and to nobody else's history.
struct OwnTable {
    name: &'static str,
    select: &'static str,
    delete: &'static str,
}

macro_rules! own_tables {
    ($($name:literal),*) => {
        &[$(OwnTable {
            name: $name,
            select: concat!("SELECT * FROM ", $name, " WHERE player_id = $1"),
            delete: concat!("DELETE FROM ", $name, " WHERE player_id = $1"),
        }),*]
    };
}

const OWN_TABLES: &[OwnTable] = own_tables![
    "records",
    "rating_history",
    "tallies",
    "weeks",
    "missed_series",
    "puzzle_players",
    "puzzle_tries",
    "lessons",
    "season_results",
    "relations",
    "privacy",
    "reports",
    "moderators",
    "sanctions",
    "next_keys",
    "retired_keys"
];

/// Rows that are read or changed in one go, so that no game waits long for the database.
const AT_ONCE: i64 = 100;

/// Between those, since a server in another process only looks for SQLite's lock now and then.
const PAUSE: Duration = Duration::from_millis(30);

impl PersonalData<'_> {
    /// Calls `visit` with a tournament's code for each organiser and entrant whose record is like
    /// the pattern, and perhaps for others.
    async fn visit_tournaments(
        &self,
        like: &str,
        mut visit: impl FnMut(&str, PlayerId),
    ) -> sqlx::Result<()> {
        let mut after = String::new();
        loop {
            let select = sql::query_as(
                "SELECT code, state FROM tournaments WHERE code > $1 ORDER BY code LIMIT $2",
            );
            let heads: Vec<(String, Vec<u8>)> =
                select.bind(&after).bind(AT_ONCE).fetch_all(self.reader).await?;
            let Some((last, _)) = heads.last() else { return Ok(()) };
            let select = sql::query_as(
                "SELECT code, record FROM tournament_records
                 WHERE code > $1 AND code <= $2 AND kind = 'entrant' AND record LIKE $3",
            );
            let entrants: Vec<(String, String)> =
                select.bind(&after).bind(last).bind(like).fetch_all(self.reader).await?;
            let in_heads =
                heads.iter().map(|(code, head)| (code, names::players_in_envelope(head)));
            let in_records =
                entrants.iter().map(|(code, record)| (code, names::players_in_record(record)));
            for (code, players) in in_heads.chain(in_records) {
                for player in players {
                    visit(code, player);
                }
            }
            after.clone_from(last);
        }
    }

    async fn tournaments_of(&self, wanted: PlayerId) -> sqlx::Result<BTreeSet<String>> {
        let mut codes = BTreeSet::new();
        let visit = |code: &str, player| codes.extend((player == wanted).then(|| code.to_owned()));
        self.visit_tournaments(&format!("%\"player\":{wanted},%"), visit).await?;
        Ok(codes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::in_memory;

    #[tokio::test]
    async fn every_table_that_has_a_player_is_thought_of() {
        let select = sqlx::query_scalar(
            "SELECT tables.name FROM sqlite_schema tables, pragma_table_info(tables.name) columns
             WHERE tables.type = 'table' AND columns.name LIKE '%player_id' ORDER BY 1",
        );
        let tables: Vec<String> = select.fetch_all(&in_memory().await.unwrap()).await.unwrap();
        let shared = ["match_players", "series_players", "bans"];
        // They count bytes by number, and say nothing of who that was.
        let nameless = ["new_replays", "replay_makers", "replay_shares"];
        let mut listed: Vec<_> =
            OWN_TABLES.iter().map(|it| it.name).chain(shared).chain(nameless).collect();
        listed.sort_unstable();
        assert_eq!(tables, listed);
    }
}
