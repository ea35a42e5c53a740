//! Which of the server's own replays to search for a puzzle next, and keeping what is found.

use downstack_engine::TICKS_PER_SECOND;
use downstack_engine::exercise::Exercise;

use super::Learning;
use super::puzzles::{FOUND_FROM, insert};
use crate::store::properties::Property;
use crate::store::sql;

/// With the seats, it bounds the time and the memory that one search takes.
const LONGEST_TICKS: u32 = 10 * 60 * TICKS_PER_SECOND;
const MOST_SEATS: u32 = 4;
const ROUNDS_AT_ONCE: i64 = 1000;

impl Learning {
    /// The number and the file of a public round that no server has been given before. `None` if
    /// there is none just now, or if `most` puzzles have been found. On a cluster a round can be
    /// stored after one with a higher number, and is then passed over, which only costs a puzzle.
    pub async fn claim_replay_to_search(&self, most: u32) -> sqlx::Result<Option<(u64, Vec<u8>)>> {
        let select = sql::query_as(
            "SELECT (SELECT COALESCE(MAX(id), 0) FROM matches), (SELECT COUNT(*) FROM puzzles WHERE id >= $1)",
        );
        let (latest, found): (i64, u32) =
            select.bind(FOUND_FROM as i64).fetch_one(&self.reader).await?;
        let stored = Property::SEARCHED_THROUGH.get((&self.reader).into()).await?;
        let done: i64 = stored.as_ref().and_then(|it| it.parse().ok()).unwrap_or(0);
        if found >= most || done >= latest {
            return Ok(None);
        }
        // Old replays have made way for new ones, so the search starts at the first that is left.
        let select = sql::query_scalar("SELECT MIN(match_id) FROM replays WHERE match_id > $1");
        let first: Option<i64> = select.bind(done).fetch_one(&self.reader).await?;
        let last = first.map_or(latest, |first| latest.min(first + ROUNDS_AT_ONCE));
        let select = sql::query_as(
            "SELECT id, file FROM matches JOIN replays ON match_id = id
             WHERE id BETWEEN $1 AND $2 AND NOT private AND mode = 'versus' AND seats BETWEEN 2 AND $3 AND ticks <= $4
             ORDER BY id LIMIT 1",
        );
        let select =
            select.bind(first.unwrap_or(last)).bind(last).bind(MOST_SEATS).bind(LONGEST_TICKS);
        let replay: Option<(u64, Vec<u8>)> = select.fetch_optional(&self.reader).await?;

        let (_turn, mut transaction) = self.begin().await?;
        if Property::SEARCHED_THROUGH.get((&mut transaction).into()).await? != stored {
            return Ok(None);
        }
        let through = replay.as_ref().map_or(last, |it| it.0 as i64);
        Property::SEARCHED_THROUGH.set((&mut transaction).into(), through.to_string()).await?;
        transaction.commit().await.map(|()| replay)
    }

    pub async fn add_found_puzzle(
        &self,
        round: u64,
        exercise: &Exercise,
        rating: u32,
    ) -> sqlx::Result<()> {
        let (_turn, mut transaction) = self.begin().await?;
        insert(&mut transaction, FOUND_FROM + round, exercise, rating).await?;
        transaction.commit().await
    }
}
