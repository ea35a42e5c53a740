//! Each account's running totals, so that a profile need not read all of its rounds.

use downstack_engine::TICKS_PER_SECOND;
use downstack_protocol::records::{Averages, Tally};

use super::sql;
use super::sql::row;
use super::sql::{Pool, Transaction};

pub const ROUNDS: &str = "rounds";
pub const SERIES: &str = "series";

/// Adds rounds or series that have just been stored with their players.
pub async fn add(database: &mut Transaction, kind: &str, ids: &[i64]) -> sqlx::Result<()> {
    let upsert = sql::query(
        "INSERT INTO tallies (player_id, kind, private, played, wins, draws, ticks, placed, attack)
         SELECT player_id, kind, private, COUNT(*), SUM(wins), SUM(draws), SUM(ticks), SUM(placed), SUM(attack)
         FROM tally_entries WHERE kind = $1 AND id IN ({rows}) GROUP BY player_id, kind, private
         ON CONFLICT (player_id, kind, private) DO UPDATE SET played = tallies.played + excluded.played,
             wins = tallies.wins + excluded.wins, draws = tallies.draws + excluded.draws, ticks = tallies.ticks + excluded.ticks,
             placed = tallies.placed + excluded.placed, attack = tallies.attack + excluded.attack",
    );
    upsert.bind(kind).for_rows(database, ids.iter().map(|&id| row![id]).collect()).await.map(drop)
}

/// Takes back what [`add`] added, before its players are deleted.
pub async fn remove(database: &mut Transaction, kind: &str, id: i64) -> sqlx::Result<()> {
    let update = sql::query(
        "UPDATE tallies SET played = tallies.played - 1, wins = tallies.wins - gone.wins, draws = tallies.draws - gone.draws,
            ticks = tallies.ticks - gone.ticks, placed = tallies.placed - gone.placed, attack = tallies.attack - gone.attack
         FROM (SELECT * FROM tally_entries WHERE kind = $1 AND id = $2) AS gone
         WHERE (tallies.player_id, tallies.kind, tallies.private) = (gone.player_id, gone.kind, gone.private)",
    );
    update.bind(kind).bind(id).execute(database).await
}

pub async fn read(
    pool: &Pool,
    player: i64,
    kind: &str,
    counts_private: bool,
) -> sqlx::Result<(Tally, Option<Averages>)> {
    let select = sql::query_as(
        "SELECT CAST(SUM(played) AS BIGINT), CAST(SUM(wins) AS BIGINT), CAST(SUM(draws) AS BIGINT),
            CAST(SUM(ticks) AS BIGINT), CAST(SUM(placed) AS BIGINT), CAST(SUM(attack) AS BIGINT) FROM tallies
         WHERE player_id = $1 AND kind = $2 AND ($3 OR NOT private) GROUP BY player_id",
    );
    let sums = select.bind(player).bind(kind).bind(counts_private).fetch_optional(pool).await?;
    let (played, wins, draws, ticks, placed, attack): (u32, u32, u32, i64, i64, i64) =
        sums.unwrap_or_default();
    let tally = Tally { wins, losses: played - wins - draws, draws };

    let seconds = ticks as f64 / f64::from(TICKS_PER_SECOND);
    let hundredths = |rate: f64| (rate * 100.0).round() / 100.0;
    let averages = Averages {
        pieces_per_second: hundredths(placed as f64 / seconds),
        attack_per_minute: hundredths(attack as f64 / seconds * 60.0),
    };
    Ok((tally, (ticks > 0).then_some(averages)))
}
