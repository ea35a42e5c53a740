//! One account's standing in puzzles: its rating, its streak and its latest run.

use downstack_protocol::PlayerId;
use downstack_protocol::puzzles::PuzzleRecord;
use skillratings::glicko2::Glicko2Rating;

use crate::machine::unix_time;
use crate::store::glicko::{DAY_SECONDS, rating_in, shown};
use crate::store::sql::{self, Row, Target, Transaction};

/// Lower than a game's, so that a newcomer's first puzzles are easy ones.
const FIRST_RATING: f64 = 1000.0;

#[derive(Clone, PartialEq)]
pub struct Puzzler {
    pub rating: Glicko2Rating,
    pub tried: u32,
    pub solved: u32,
    streak_day: i64,
    streak: u32,
    pub best_run: u32,
    pub run: Run,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Run {
    /// 0 once it is over.
    pub puzzle: u64,
    pub ends: i64,
    pub solved: u32,
    pub misses: u32,
}

pub fn today() -> i64 {
    unix_time() / DAY_SECONDS
}

impl Default for Puzzler {
    fn default() -> Puzzler {
        Puzzler {
            rating: Glicko2Rating { rating: FIRST_RATING, ..Glicko2Rating::new() },
            tried: 0,
            solved: 0,
            streak_day: 0,
            streak: 0,
            best_run: 0,
            run: Run::default(),
        }
    }
}

impl Puzzler {
    /// `None` for a guest.
    pub async fn read(database: Target<'_>, player: PlayerId) -> sqlx::Result<Option<Puzzler>> {
        let select = sql::query(
            "SELECT puzzle_players.* FROM players LEFT JOIN puzzle_players ON player_id = id WHERE id = $1",
        );
        select.bind(player).try_map(Puzzler::of_row).fetch_optional(database).await
    }

    fn of_row(row: Row) -> sqlx::Result<Puzzler> {
        let Some(tried) = row.try_get("tried")? else { return Ok(Puzzler::default()) };
        Ok(Puzzler {
            rating: rating_in(&row)?,
            tried,
            solved: row.try_get("solved")?,
            streak_day: row.try_get("streak_day")?,
            streak: row.try_get("streak")?,
            best_run: row.try_get("best_run")?,
            run: Run {
                puzzle: row.try_get("run_puzzle")?,
                ends: row.try_get("run_ends")?,
                solved: row.try_get("run_solved")?,
                misses: row.try_get("run_misses")?,
            },
        })
    }

    pub(super) async fn write(
        &self,
        database: &mut Transaction,
        player: PlayerId,
    ) -> sqlx::Result<()> {
        let delete = sql::query("DELETE FROM puzzle_players WHERE player_id = $1");
        delete.bind(player).execute(&mut *database).await?;
        sql::query(
            "INSERT INTO puzzle_players (player_id, rating, deviation, volatility, tried, solved, streak_day, streak,
                best_run, run_puzzle, run_ends, run_solved, run_misses)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)",
        )
        .bind(player)
        .bind(self.rating.rating)
        .bind(self.rating.deviation)
        .bind(self.rating.volatility)
        .bind(self.tried)
        .bind(self.solved)
        .bind(self.streak_day)
        .bind(self.streak)
        .bind(self.best_run)
        .bind(self.run.puzzle as i64)
        .bind(self.run.ends)
        .bind(self.run.solved)
        .bind(self.run.misses)
        .execute(database)
        .await
    }

    pub(super) fn solve_daily(&mut self, day: i64) {
        if day > self.streak_day {
            self.streak = if day == self.streak_day + 1 { self.streak + 1 } else { 1 };
            self.streak_day = day;
        }
    }

    pub fn record(&self) -> PuzzleRecord {
        let rating = shown(self.rating);
        PuzzleRecord {
            rating: rating.value,
            provisional: rating.is_provisional,
            tried: self.tried,
            solved: self.solved,
            streak: if self.streak_day + 1 >= today() { self.streak } else { 0 },
            solved_daily: self.streak_day == today(),
            best_run: self.best_run,
        }
    }
}
