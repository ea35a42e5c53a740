//! How much of the replays' disk each address and each player has taken.

use super::sql::{self, Row, Target, Transaction};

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
    fn name(self) -> &'static str {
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

    /// Accounts cost nothing, so it is the address with the most first, and then the player there.
    pub async fn oldest_of_largest_share(
        database: &mut Transaction,
        kind: Kind,
    ) -> sqlx::Result<Option<Entry>> {
        let select = sql::query(
            "SELECT * FROM replay_makers WHERE kind = $1 AND (origin, player_id) = (
                 SELECT origin, player_id FROM replay_shares WHERE kind = $1 AND player_id <> -1 AND origin = (
                     SELECT origin FROM replay_shares WHERE kind = $1 AND player_id = -1 AND origin <> ''
                     ORDER BY bytes DESC LIMIT 1)
                 ORDER BY bytes DESC LIMIT 1)
             ORDER BY match_id LIMIT 1",
        );
        select.bind(kind.name()).try_map(Entry::read).fetch_optional(database).await
    }

    /// Those of [`Kind::Record`] on the leaderboard of a round.
    pub async fn records_beside(database: &mut Transaction, id: i64) -> sqlx::Result<Vec<Entry>> {
        let select = sql::query(
            "SELECT replay_makers.* FROM replay_makers JOIN matches ON id = match_id
             WHERE kind = 'record' AND (rules, mode) = (SELECT rules, mode FROM matches WHERE id = $1)",
        );
        select.bind(id).try_map(Entry::read).fetch_all(database).await
    }

    pub async fn add(&self, database: &mut Transaction, kind: Kind) -> sqlx::Result<()> {
        let insert = sql::query(
            "INSERT INTO replay_makers (kind, origin, player_id, bytes, match_id) VALUES ($1, $2, $3, $4, $5)",
        );
        self.bound(insert, kind).bind(self.bytes).bind(self.id).execute(&mut *database).await?;
        self.count(database, kind, self.bytes).await
    }

    pub async fn remove(&self, database: &mut Transaction, kind: Kind) -> sqlx::Result<()> {
        let delete = sql::query("DELETE FROM replay_makers WHERE match_id = $1");
        delete.bind(self.id).execute(&mut *database).await?;
        self.count(database, kind, -self.bytes).await?;
        let delete = sql::query(
            "DELETE FROM replay_shares WHERE kind = $1 AND origin = $2 AND player_id IN ($3, -1) AND bytes = 0",
        );
        self.bound(delete, kind).execute(database).await.map(drop)
    }

    async fn count(&self, database: &mut Transaction, kind: Kind, bytes: i64) -> sqlx::Result<()> {
        let upsert = sql::query(
            "INSERT INTO replay_shares (kind, origin, player_id, bytes)
             VALUES ($1, $2, $3, $4), ($1, $2, -1, $4), ($1, '', -1, $4)
             ON CONFLICT (kind, origin, player_id) DO UPDATE SET bytes = replay_shares.bytes + $4",
        );
        self.bound(upsert, kind).bind(bytes).execute(database).await.map(drop)
    }

    fn bound(&self, query: sql::Query<Row>, kind: Kind) -> sql::Query<Row> {
        query.bind(kind.name()).bind(&self.origin).bind(self.player)
    }
}
