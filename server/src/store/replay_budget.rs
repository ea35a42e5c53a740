//! Keeping replays within their budget. It is done apart from saving, so that no result waits for it.

use std::sync::Arc;
use std::time::Duration;

use downstack_protocol::records::PAGE_SIZE;
use tokio::time::{sleep, timeout};

use super::properties::Property;
use super::replay_shares::{self, Entry, Kind};
use super::sql::{Lock, Pool, Target, Transaction};
use super::{Store, sql};

const DEFAULT_MEGABYTES: i64 = 1024;
/// Or once the other kinds had filled the budget, every casual replay would go as it was saved.
const CASUAL_KEEP_PERCENT: i64 = 10;
/// Rewriting the file takes a while, so it is not done for less than this share of it.
const LEAST_FREED_PERCENT: i64 = 5;
/// New replays are counted once they are this fraction of the budget, or this old.
const UNCOUNTED_PART: i64 = 1000;
const UNCOUNTED_FOR: Duration = Duration::from_secs(5);
/// In one transaction.
const STEPS_AT_ONCE: usize = 10;
pub(super) const EVICTIONS_LOGGED_EVERY: Duration = Duration::from_mins(10);

/// What one transaction did.
struct Pass {
    budget: i64,
    evicted: usize,
    has_more_to_do: bool,
}

impl Store {
    pub(super) fn note_new_replay(&self, bytes: usize) {
        self.uncounted_bytes.send_modify(|uncounted| *uncounted += bytes as i64);
    }

    pub async fn keep_replay_budget(self: Arc<Store>) {
        let (mut uncounted, mut slack) = (self.uncounted_bytes.subscribe(), 0);
        loop {
            _ = uncounted.wait_for(|&bytes| bytes > 0).await;
            _ = timeout(UNCOUNTED_FOR, uncounted.wait_for(|&bytes| bytes > slack)).await;
            self.uncounted_bytes.send_replace(0);
            match self.settle_replays().await {
                Ok(pass) => slack = pass.budget / UNCOUNTED_PART,
                Err(error) => {
                    tracing::warn!(%error, "cannot delete the replays that are over the budget yet");
                    sleep(UNCOUNTED_FOR).await;
                    self.note_new_replay(1);
                }
            }
        }
    }

    /// For a start. The budget is stored, so that one start without the config deletes nothing.
    pub(super) async fn settle_replay_budget(&self, given: Option<u32>) -> sqlx::Result<()> {
        let writer = self.writer()?;
        let held =
            Kind::Casual.bytes(writer.into()).await? + Kind::Valued.bytes(writer.into()).await?;
        let first = given.map_or(DEFAULT_MEGABYTES.max((held >> 20) + 1), i64::from).to_string();
        let stored = Property::REPLAY_MEGABYTES.get_or_set(writer, first).await?;
        if let Some(given) = given.map(|it| it.to_string()).filter(|given| *given != stored) {
            tracing::info!(was = stored, now = given, "limits.replay_megabytes is changed");
            Property::REPLAY_MEGABYTES.set(writer.into(), given).await?;
        }
        // PostgreSQL's are deleted a few at a time, as results come.
        if writer.is_sqlite()
            && let Err(error) = self.give_back_disk(writer).await
        {
            tracing::warn!(%error, "cannot shrink the database to limits.replay_megabytes");
        }
        Ok(())
    }

    /// SQLite alone would keep the space.
    async fn give_back_disk(&self, writer: &Pool) -> sqlx::Result<()> {
        let evicted = self.settle_replays().await?.evicted;
        let select = sql::query_scalar(
            "SELECT 100 * freelist_count / page_count FROM pragma_freelist_count, pragma_page_count",
        );
        let free_percent: i64 = select.fetch_one(writer).await?;
        if evicted > 0 && free_percent >= LEAST_FREED_PERCENT {
            tracing::info!(
                evicted,
                "replays were over limits.replay_megabytes, so the database is being shrunk"
            );
            sql::query("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)").execute(writer).await?;
        }
        Ok(())
    }

    async fn settle_replays(&self) -> sqlx::Result<Pass> {
        let mut evicted = 0;
        loop {
            let pass = self.count_and_evict().await?;
            evicted += pass.evicted;
            if !pass.has_more_to_do {
                return Ok(Pass { evicted, ..pass });
            }
        }
    }

    async fn count_and_evict(&self) -> sqlx::Result<Pass> {
        let writer = self.writer()?;
        // So that a start with nothing to do needs no lock.
        let (usage, select) =
            (Usage::read(writer).await?, sql::query("SELECT 1 FROM new_replays LIMIT 1"));
        let mut pass = Pass { budget: usage.budget, evicted: 0, has_more_to_do: false };
        if usage.excess().is_none() && select.fetch_optional(writer).await?.is_none() {
            return Ok(pass);
        }
        let mut transaction = writer.begin_sharing(Lock::Results).await?;
        transaction.lock(Lock::Replays).await?;
        let counted = replay_shares::count_new(&mut transaction).await?;
        for id in counted.bests {
            release_beaten_records(&mut transaction, id).await?;
        }
        let (mut last, mut excess) = (None, Usage::read(&mut transaction).await?.excess());
        for _ in 0..STEPS_AT_ONCE {
            let Some((kind, bytes)) = excess else { break };
            let entries = Entry::next_to_go(&mut transaction, kind, bytes).await?;
            let deleted = evict(&mut transaction, kind, entries).await?;
            pass.evicted += deleted.len();
            last = deleted.last().map(|entry| (kind, entry.player)).or(last);
            excess = Usage::read(&mut transaction).await?.excess();
        }
        transaction.commit().await?;
        if let Some((kind, player)) = last
            && let Some(deleted) = self.evictions.count(pass.evicted)
        {
            tracing::warn!(
                deleted,
                ?kind,
                player,
                "limits.replay_megabytes is used up, so replays are deleted"
            );
        }
        Ok(Pass { has_more_to_do: counted.has_more || excess.is_some(), ..pass })
    }
}

/// Returns those that were deleted. The others are on the first page of a leaderboard.
async fn evict(
    database: &mut Transaction,
    kind: Kind,
    entries: Vec<Entry>,
) -> sqlx::Result<Vec<Entry>> {
    replay_shares::remove(database, kind, &entries).await?;
    let select =
        sql::query_scalar::<i64>("SELECT match_id FROM records WHERE match_id IN ({rows})");
    let mut top = Vec::new();
    for id in select.for_rows(&mut *database, Entry::ids(&entries)).await? {
        top.extend(is_top_record(database, id).await?.then_some(id));
    }
    let (kept, deleted): (Vec<_>, Vec<_>) =
        entries.into_iter().partition(|it| top.contains(&it.id));
    replay_shares::add(database, Kind::Record, &kept).await?;
    let delete = sql::query("DELETE FROM replays WHERE match_id IN ({rows})");
    delete.for_rows(database, Entry::ids(&deleted)).await.map(|_| deleted)
}

/// In bytes.
struct Usage {
    budget: i64,
    casual: i64,
    valued: i64,
    tournament: i64,
}

impl Usage {
    async fn read<'a>(database: impl Into<Target<'a>>) -> sqlx::Result<Usage> {
        let select = sql::query_as(
            "SELECT kind, bytes FROM replay_shares
             WHERE kind IN ('casual', 'valued', 'tournament') AND origin = '' AND player_id = -1
             UNION ALL SELECT 'megabytes', CAST(value AS BIGINT) FROM properties WHERE name = 'replay_megabytes'",
        );
        let rows: Vec<(String, i64)> = select.fetch_all(database).await?;
        let value = |name: &str| rows.iter().find(|row| row.0 == name).map(|row| row.1);
        Ok(Usage {
            budget: value("megabytes").ok_or(sqlx::Error::RowNotFound)? << 20,
            casual: value("casual").unwrap_or(0),
            valued: value("valued").unwrap_or(0),
            tournament: value("tournament").unwrap_or(0),
        })
    }

    /// The kind that is to make way next, and by how much.
    fn excess(&self) -> Option<(Kind, i64)> {
        let over = self.casual + self.valued - self.budget;
        let spare_casual = self.casual - self.budget * CASUAL_KEEP_PERCENT / 100;
        if over > 0 {
            return Some(if spare_casual > 0 {
                (Kind::Casual, over.min(spare_casual))
            } else {
                (Kind::Valued, over)
            });
        }
        // Anyone can hold a tournament, so theirs need a bound too.
        let over = self.tournament - self.budget.max(DEFAULT_MEGABYTES << 20);
        (over > 0).then_some((Kind::Tournament, over))
    }
}

/// It has less than a page of better ones.
async fn is_top_record(database: &mut Transaction, id: i64) -> sqlx::Result<bool> {
    let select = sql::query(
        "SELECT 1 FROM records own WHERE own.match_id = $1 AND NOT EXISTS (
             SELECT 1 FROM records better WHERE better.rules = own.rules AND better.mode = own.mode
             AND (better.cost, better.match_id) < (own.cost, own.match_id)
             AND better.player_id NOT IN (SELECT player_id FROM bans) LIMIT 1 OFFSET $2)",
    );
    Ok(select.bind(id).bind(PAGE_SIZE as i64 - 1).fetch_optional(database).await?.is_some())
}

/// Those that a new record has pushed off the first page count towards the budget again.
async fn release_beaten_records(database: &mut Transaction, new: i64) -> sqlx::Result<()> {
    for entry in Entry::records_beside(database, new).await? {
        if !is_top_record(database, entry.id).await? {
            let entry = [entry];
            replay_shares::remove(database, Kind::Record, &entry).await?;
            replay_shares::add(database, Kind::Valued, &entry).await?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn casual_replays_go_first_down_to_a_tenth_and_tournaments_have_a_budget_of_their_own() {
        for ([casual, valued, tournament], kind) in [
            ([50, 50, 1024], None),
            ([11, 90, 0], Some((Kind::Casual, 1 << 20))),
            ([10, 91, 0], Some((Kind::Valued, 1 << 20))),
            ([0, 0, 1025], Some((Kind::Tournament, 1 << 20))),
        ] {
            let [budget, casual, valued, tournament] =
                [100, casual, valued, tournament].map(|it| it << 20);
            assert_eq!(Usage { budget, casual, valued, tournament }.excess(), kind);
        }
    }
}
