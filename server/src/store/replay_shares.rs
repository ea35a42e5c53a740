//! How much of the replays' disk each address and each player has taken.

use std::collections::BTreeMap;

use super::sql;
use super::sql::{Row, Target, Transaction};
use super::sql::{Value, row};

/// Of a kind's bytes. Below it the oldest replay goes, whoever made it, or the shares of people who
/// no longer come would stay for good, and each evening's replays would push out each other.
const LARGE_SHARE_PERCENT: i64 = 10;
/// Replays that are counted or deleted in one step.
const AT_ONCE: i64 = 256;

/// How soon a replay makes way for others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Casual,
    /// A rated round, or a personal best.
    Valued,
    Tournament,
    /// It was due to go, and is on the first page of a leaderboard.
    Record,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Kind::Casual => "casual",
            Kind::Valued => "valued",
            Kind::Tournament => "tournament",
            Kind::Record => "record",
        }
    }

    pub async fn bytes(self, database: Target<'_>) -> sqlx::Result<i64> {
        let select = sql::query_scalar(
            "SELECT bytes FROM replay_shares WHERE kind = $1 AND origin = '' AND player_id = -1",
        );
        Ok(select.bind(self.name()).fetch_optional(database).await?.unwrap_or(0))
    }
}

/// One replay's.
pub struct Entry {
    pub id: i64,
    pub origin: String,
    pub player: i64,
    pub bytes: i64,
}

impl Entry {
    fn read(row: Row) -> sqlx::Result<Entry> {
        Ok(Entry {
            id: row.try_get("match_id")?,
            origin: row.try_get("origin")?,
            player: row.try_get("player_id")?,
            bytes: row.try_get("bytes")?,
        })
    }

    /// The oldest, of whoever has a large share. Accounts cost nothing, so that is first an address,
    /// and then a player there. They may not be enough to cover `excess` bytes.
    pub async fn next_to_go(
        database: &mut Transaction,
        kind: Kind,
        excess: i64,
    ) -> sqlx::Result<Vec<Entry>> {
        let held = kind.bytes(database.into()).await?;
        let large = held * LARGE_SHARE_PERCENT / 100;
        let select = sql::query_scalar(
            "SELECT origin FROM replay_shares WHERE kind = $1 AND player_id = -1 AND origin <> '' AND bytes > $2
             ORDER BY bytes DESC LIMIT 1",
        );
        let origin: Option<String> =
            select.bind(kind.name()).bind(large).fetch_optional(&mut *database).await?;
        let select = sql::query_scalar(
            "SELECT player_id FROM replay_shares WHERE kind = $1 AND origin = $2 AND player_id <> -1 AND bytes > $3
             ORDER BY bytes DESC LIMIT 1",
        );
        let select = select.bind(kind.name()).bind(origin.clone()).bind(large);
        let player: Option<i64> = select.fetch_optional(&mut *database).await?;
        let of_kind = |text| sql::query(text).bind(kind.name()).bind(AT_ONCE);
        let oldest = match (origin, player) {
            (None, _) => of_kind("SELECT * FROM replay_makers WHERE kind = $1 ORDER BY match_id LIMIT $2"),
            (origin, None) => {
                of_kind("SELECT * FROM replay_makers WHERE kind = $1 AND origin = $3 ORDER BY match_id LIMIT $2").bind(origin)
            }
            (origin, player) => of_kind(
                "SELECT * FROM replay_makers WHERE kind = $1 AND origin = $3 AND player_id = $4 ORDER BY match_id LIMIT $2",
            )
            .bind(origin)
            .bind(player),
        };
        // Whose share is large is then weighed again.
        let mut left = excess.min(held / 100).max(1);
        let is_needed = |entry: &Entry| {
            left -= entry.bytes;
            left + entry.bytes > 0
        };
        let oldest = oldest.try_map(Entry::read).fetch_all(database).await?;
        let entries: Vec<Entry> = oldest.into_iter().take_while(is_needed).collect();
        if entries.is_empty() { Err(sqlx::Error::RowNotFound) } else { Ok(entries) }
    }

    /// Those of [`Kind::Record`] on the leaderboard of a round.
    pub async fn records_beside(database: &mut Transaction, id: i64) -> sqlx::Result<Vec<Entry>> {
        let select = sql::query(
            "SELECT replay_makers.* FROM replay_makers JOIN matches ON id = match_id
             WHERE kind = 'record' AND (rules, mode) = (SELECT rules, mode FROM matches WHERE id = $1)",
        );
        select.bind(id).try_map(Entry::read).fetch_all(database).await
    }

    pub fn ids(entries: &[Entry]) -> Vec<Vec<Value>> {
        entries.iter().map(|entry| row![entry.id]).collect()
    }
}

pub struct Counted {
    /// The rounds that set a personal best.
    pub bests: Vec<i64>,
    pub has_more: bool,
}

/// Adds the oldest of `new_replays` to the shares.
pub async fn count_new(database: &mut Transaction) -> sqlx::Result<Counted> {
    let delete = sql::query(
        "DELETE FROM new_replays WHERE match_id IN (SELECT match_id FROM new_replays ORDER BY match_id LIMIT $1) RETURNING *",
    );
    let read = |row: Row| Ok((row.try_get("kind")?, row.try_get("is_best")?, Entry::read(row)?));
    let mut new: Vec<(String, bool, Entry)> =
        delete.bind(AT_ONCE).try_map(read).fetch_all(&mut *database).await?;
    let bests = new.iter().filter(|(_, is_best, _)| *is_best).map(|(.., entry)| entry.id).collect();
    let has_more = new.len() as i64 == AT_ONCE;
    for kind in [Kind::Casual, Kind::Valued, Kind::Tournament] {
        let entries: Vec<Entry> =
            new.extract_if(.., |it| it.0 == kind.name()).map(|it| it.2).collect();
        add(database, kind, &entries).await?;
    }
    Ok(Counted { bests, has_more })
}

pub async fn add(database: &mut Transaction, kind: Kind, entries: &[Entry]) -> sqlx::Result<()> {
    let insert = sql::query(
        "INSERT INTO replay_makers (kind, origin, player_id, bytes, match_id) VALUES {rows}",
    );
    let rows = entries.iter().map(|it| row![kind.name(), &it.origin, it.player, it.bytes, it.id]);
    insert.for_rows(&mut *database, rows.collect()).await?;
    count(database, kind, entries, 1).await
}

pub async fn remove(database: &mut Transaction, kind: Kind, entries: &[Entry]) -> sqlx::Result<()> {
    let delete = sql::query("DELETE FROM replay_makers WHERE match_id IN ({rows})");
    delete.for_rows(&mut *database, Entry::ids(entries)).await?;
    count(database, kind, entries, -1).await
}

async fn count(
    database: &mut Transaction,
    kind: Kind,
    entries: &[Entry],
    sign: i64,
) -> sqlx::Result<()> {
    let mut changes = BTreeMap::<(&str, i64), i64>::new();
    for Entry { origin, player, bytes, .. } in entries {
        for share in [(&**origin, *player), (origin, -1), ("", -1)] {
            *changes.entry(share).or_default() += sign * bytes;
        }
    }
    let upsert = sql::query_as(
        "INSERT INTO replay_shares (kind, origin, player_id, bytes) VALUES {rows}
         ON CONFLICT (kind, origin, player_id) DO UPDATE SET bytes = replay_shares.bytes + excluded.bytes
         RETURNING origin, player_id, bytes",
    );
    let rows = changes
        .into_iter()
        .map(|((origin, player), bytes)| row![kind.name(), origin, player, bytes]);
    let shares: Vec<(String, i64, i64)> = upsert.for_rows(&mut *database, rows.collect()).await?;
    let empty =
        shares.into_iter().filter(|it| it.2 == 0).map(|(origin, player, _)| row![origin, player]);
    let delete = sql::query(
        "DELETE FROM replay_shares WHERE kind = $1 AND (origin, player_id) IN (VALUES {rows})",
    );
    delete.bind(kind.name()).for_rows(database, empty.collect()).await.map(drop)
}
