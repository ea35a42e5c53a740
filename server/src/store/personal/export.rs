//! All that is stored about a player, as a JSON file. `docs/play/accounts.md` describes it.

use base64::prelude::{BASE64_STANDARD, Engine};
use downstack_protocol::PlayerId;
use serde_json::{Map, Value, json};

use super::{OWN_TABLES, PersonalData, log};
use crate::machine::off_thread;
use crate::store::sql::{self, Row};

const VERSION: u32 = 1;
/// They say nothing about the player, and the first is best kept from everyone.
const LEFT_OUT: [&str; 8] = [
    "token_hash",
    "replay",
    "player_id",
    "search_name",
    "erasure",
    "round_key",
    "series_key",
    "match_id",
];

const SHARED: [(&str, &str); 3] = [
    (
        "rounds",
        "SELECT * FROM match_players JOIN matches ON id = match_id WHERE player_id = $1 ORDER BY id",
    ),
    (
        "series",
        "SELECT * FROM series_players JOIN series ON id = series_id WHERE player_id = $1 ORDER BY id",
    ),
    ("bans", "SELECT * FROM bans WHERE player_id = $1"),
];

fn described(row: &Row) -> Map<String, Value> {
    let mut fields = row.to_json();
    fields.retain(|name, _| !LEFT_OUT.contains(&name.as_str()));
    fields
}

/// A row to a line, and one at a time, since a long history would be large as a tree.
fn list(items: impl IntoIterator<Item = Value>) -> String {
    let lines: Vec<String> = items.into_iter().map(|it| format!("\n  {it}")).collect();
    format!("[{}]", lines.join(","))
}

impl PersonalData<'_> {
    pub async fn rounds_played(&self, player: PlayerId) -> sqlx::Result<u64> {
        let select = sql::query_scalar("SELECT COUNT(*) FROM match_players WHERE player_id = $1");
        select.bind(player).fetch_one(self.reader).await
    }

    /// `None` if there is no such account. Replays go in from the newest, while they fit in
    /// `replay_bytes`; the rest are only listed.
    pub async fn export(
        &self,
        player: PlayerId,
        replay_bytes: usize,
    ) -> sqlx::Result<Option<String>> {
        let select =
            sql::query("SELECT * FROM players WHERE id = $1 AND erasure IS NULL").bind(player);
        let Some(account) = select.fetch_optional(self.reader).await? else { return Ok(None) };
        let mut parts = vec![
            ("version", VERSION.to_string()),
            ("account", json!(described(&account)).to_string()),
        ];
        for (name, select) in
            SHARED.into_iter().chain(OWN_TABLES.iter().map(|it| (it.name, it.select)))
        {
            let rows = sql::query(select).bind(player).fetch_all(self.reader).await?;
            let rows = off_thread(move || list(rows.iter().map(|row| described(row).into()))).await;
            parts.push((name, rows.map_err(|error| sqlx::Error::Encode(error.into()))?));
        }
        parts.push(("tournaments", json!(self.tournaments_of(player).await?).to_string()));
        parts.push(("moderation_log", list(self.log_of(player).await?)));
        parts.push(("replays", list(self.replays_of(player, replay_bytes).await?)));
        let parts: Vec<String> =
            parts.iter().map(|(name, json)| format!("\n\"{name}\": {json}")).collect();
        Ok(Some(format!("{{{}\n}}", parts.join(","))))
    }

    /// What was done to them, without who did it, and what they did as a moderator.
    async fn log_of(&self, player: PlayerId) -> sqlx::Result<Vec<Value>> {
        let theirs = |log::Entry { at, moderator, subject, text, .. }| {
            let is_own = moderator == Some(player);
            (is_own || subject == Some(player))
                .then(|| json!({"at": at, "own": is_own, "text": text}))
        };
        Ok(log::entries(self.reader.into()).await?.into_iter().filter_map(theirs).collect())
    }

    async fn replays_of(
        &self,
        player: PlayerId,
        mut bytes_left: usize,
    ) -> sqlx::Result<Vec<Value>> {
        let select = sql::query_as(
            "SELECT match_id, ends_at - starts_at FROM match_players JOIN replays USING (match_id)
             WHERE match_players.player_id = $1 ORDER BY match_id DESC",
        );
        let (kept, mut replays): (Vec<(i64, u64)>, _) =
            (select.bind(player).fetch_all(self.reader).await?, Vec::new());
        for (id, bytes) in kept {
            let mut file: Option<Vec<u8>> = None;
            if let Some(left) = bytes_left.checked_sub(bytes as usize) {
                bytes_left = left;
                let select = sql::query_scalar("SELECT file FROM replays WHERE match_id = $1");
                file = select.bind(id).fetch_optional(self.reader).await?;
            }
            replays.push(json!({"id": id, "base64": file.map(|it| BASE64_STANDARD.encode(it))}));
        }
        Ok(replays)
    }
}
