//! Saving a round: its result, replay, ratings and record, in one transaction.

use downstack_engine::Seed;
use downstack_protocol::records::{NewRating, PAGE_SIZE, Saved};
use sqlx::SqliteConnection;

use super::ratings::rate;
use super::records::keep_record;
use super::{Store, tallies, unix_time};
use crate::effect::Finished;

impl Store {
    pub async fn save(&self, round: &Finished) -> sqlx::Result<Saved> {
        let mut transaction = self.writer()?.begin_with("BEGIN IMMEDIATE").await?;
        let id = insert_match(&mut transaction, round).await?;
        let ratings = match &round.over.results[..] {
            [one, other] if round.rated => {
                rate(&mut transaction, [one.player, other.player], &round.over.winners).await?
            }
            _ => Vec::new(),
        };
        insert_players(&mut transaction, id, round, &ratings).await?;
        tallies::add(&mut transaction, tallies::ROUNDS, id).await?;
        let (best, new_best) = keep_record(&mut transaction, id, round).await?;
        self.insert_replay(&mut transaction, id, &round.file).await?;
        transaction.commit().await?;
        Ok(Saved { id: id as u64, ratings, best, new_best })
    }

    async fn insert_replay(
        &self,
        database: &mut SqliteConnection,
        id: i64,
        file: &[u8],
    ) -> sqlx::Result<()> {
        let newest =
            sqlx::query_scalar("SELECT ends_at FROM replays ORDER BY starts_at DESC LIMIT 1");
        let starts_at: i64 = newest.fetch_optional(&mut *database).await?.unwrap_or(0);
        let ends_at = starts_at + file.len() as i64;
        let insert = sqlx::query(
            "INSERT INTO replays (match_id, starts_at, ends_at, file) VALUES ($1, $2, $3, $4)",
        );
        insert.bind(id).bind(starts_at).bind(ends_at).bind(file).execute(&mut *database).await?;
        // A record with less than a page of better ones keeps its replay.
        sqlx::query("DELETE FROM replays WHERE starts_at < $1 AND NOT EXISTS (
                SELECT 1 FROM records own WHERE own.match_id = replays.match_id AND NOT EXISTS (
                    SELECT 1 FROM records better WHERE better.rules = own.rules AND better.mode = own.mode
                    AND (better.cost, better.match_id) < (own.cost, own.match_id)
                    AND better.player_id NOT IN (SELECT player_id FROM bans) LIMIT 1 OFFSET $2))")
            .bind(ends_at - self.replay_budget)
            .bind(PAGE_SIZE as i64 - 1)
            .execute(database)
            .await
            .map(drop)
    }
}

pub(super) fn round_key(seed: Seed) -> String {
    format!("{:032x}", seed.0)
}

async fn insert_match(database: &mut SqliteConnection, round: &Finished) -> sqlx::Result<i64> {
    let setup = round.replay.setup();
    sqlx::query_scalar(
        "INSERT INTO matches (id, round_key, played_at, rules, mode, ticks, seats, rated, private)
         VALUES ((SELECT COALESCE(MAX(id), 0) + 1 FROM matches), $1, $2, $3, $4, $5, $6, $7, $8) RETURNING id",
    )
    .bind(round_key(setup.seed))
    .bind(unix_time())
    .bind(setup.preset.name())
    .bind(setup.mode.name())
    .bind(round.replay.result().ticks)
    .bind(setup.seats.len() as i64)
    .bind(round.rated)
    .bind(round.private)
    .fetch_one(database)
    .await
}

async fn insert_players(
    database: &mut SqliteConnection,
    id: i64,
    round: &Finished,
    ratings: &[NewRating],
) -> sqlx::Result<()> {
    for ((seat, result), totals) in
        round.replay.setup().seats.iter().zip(&round.over.results).zip(&round.totals)
    {
        sqlx::query(
            "INSERT INTO match_players (match_id, player_id, name, bot, place, won, placed, lines, attack, score, rating_change)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)",
        )
        .bind(id)
        .bind(seat.player as i64)
        .bind(&seat.name)
        .bind(seat.bot)
        .bind(result.place)
        .bind(round.over.winners.contains(&result.player))
        .bind(totals.placed)
        .bind(totals.lines)
        .bind(totals.attack)
        .bind(i64::try_from(totals.score).unwrap_or(i64::MAX))
        .bind(ratings.iter().find(|new| new.player == result.player).map(|new| new.change))
        .execute(&mut *database)
        .await?;
    }
    Ok(())
}
