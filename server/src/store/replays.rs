//! Keeping replays within their share of the disk.

use downstack_protocol::records::PAGE_SIZE;

use super::Store;
use super::sql::{self, Target, Transaction};

/// Rewriting the file takes a while, so it is not done for less than this share of it.
const LEAST_FREED_PERCENT: i64 = 5;
/// After the limit is lowered on PostgreSQL, all at once could outlast a statement's time limit.
const EVICTED_BY_A_RESULT: i64 = 100;

impl Store {
    pub(super) async fn insert_replay(
        &self,
        database: &mut Transaction,
        id: i64,
        file: &[u8],
    ) -> sqlx::Result<()> {
        let starts_at = end_of_replays(database.into()).await?;
        let ends_at = starts_at + file.len() as i64;
        let insert = sql::query(
            "INSERT INTO replays (match_id, starts_at, ends_at, file) VALUES ($1, $2, $3, $4)",
        );
        insert.bind(id).bind(starts_at).bind(ends_at).bind(file).execute(&mut *database).await?;
        evict(database.into(), ends_at - self.replay_budget, EVICTED_BY_A_RESULT).await.map(drop)
    }

    /// For the start, when the limit may have been lowered. SQLite alone would keep the space.
    pub(super) async fn give_back_disk(&self) -> sqlx::Result<()> {
        let Ok(writer) = self.writer() else { return Ok(()) };
        let Some(sqlite) = writer.sqlite() else { return Ok(()) };
        let ends_at = end_of_replays(writer.into()).await?;
        if ends_at <= self.replay_budget {
            return Ok(());
        }
        let evicted = evict(writer.into(), ends_at - self.replay_budget, i64::MAX).await?;
        let select = sql::query_scalar(
            "SELECT 100 * freelist_count / page_count FROM pragma_freelist_count, pragma_page_count",
        );
        let free_percent: i64 = select.fetch_one(writer).await?;
        if evicted > 0 && free_percent >= LEAST_FREED_PERCENT {
            tracing::info!(
                evicted,
                "replays are over limits.replay_megabytes, so the database is being shrunk"
            );
            sqlx::raw_sql("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)").execute(sqlite).await?;
        }
        Ok(())
    }
}

async fn end_of_replays(database: Target<'_>) -> sqlx::Result<i64> {
    let newest = sql::query_scalar("SELECT ends_at FROM replays ORDER BY starts_at DESC LIMIT 1");
    Ok(newest.fetch_optional(database).await?.unwrap_or(0))
}

/// Returns how many went.
async fn evict(database: Target<'_>, before: i64, most: i64) -> sqlx::Result<u64> {
    // A record with less than a page of better ones keeps its replay.
    let delete = sql::query("DELETE FROM replays WHERE match_id IN (SELECT match_id FROM replays WHERE starts_at < $1 AND NOT EXISTS (
                SELECT 1 FROM records own WHERE own.match_id = replays.match_id AND NOT EXISTS (
                    SELECT 1 FROM records better WHERE better.rules = own.rules AND better.mode = own.mode
                    AND (better.cost, better.match_id) < (own.cost, own.match_id)
                    AND better.player_id NOT IN (SELECT player_id FROM bans) LIMIT 1 OFFSET $2))
                ORDER BY starts_at LIMIT $3)");
    delete.bind(before).bind(PAGE_SIZE as i64 - 1).bind(most).execute(database).await
}
