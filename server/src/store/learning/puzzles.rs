//! Choosing a puzzle, judging an answer, and rating both sides. A first try is one Glicko-2 game
//! between the player and the puzzle.

use downstack_engine::bot::Placement;
use downstack_engine::exercise::Exercise;
use downstack_protocol::puzzles::{Puzzle, PuzzleResult, WhichPuzzle};
use downstack_protocol::{ErrorCode, PlayerId, Refusal, phrase};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::puzzler::{Puzzler, today};
use super::{Learning, failed, shipped};
use crate::machine::{random_bytes, unix_time};
use crate::store::glicko::{DAY_SECONDS, after_game, rating_in, shown};
use crate::store::sql::{self, Row, Transaction};
use crate::store::weeks;

/// A puzzle from a game has this plus the game's number.
pub(super) const FOUND_FROM: u64 = 1_000_000;
/// Less than a newcomer's, since a puzzle's first rating is an informed guess.
const FIRST_DEVIATION: f64 = 200.0;
/// How far from the player's rating the next puzzle is aimed, either way.
const SPREAD: u64 = 100;
/// For someone who began the daily puzzle just before midnight.
const DAILY_GRACE_SECONDS: i64 = 3600;

impl Learning {
    pub async fn puzzle(
        &self,
        which: WhichPuzzle,
        asker: Option<PlayerId>,
    ) -> Result<Puzzle, Refusal> {
        self.has_shipped.get_or_try_init(|| self.add_shipped()).await.map_err(failed)?;
        let id = match which {
            WhichPuzzle::Id(id) => id,
            WhichPuzzle::Daily => shipped::daily(today()).id,
            WhichPuzzle::Next => self.next_for(asker.unwrap_or_default()).await.map_err(failed)?,
        };
        let select = sql::query("SELECT * FROM puzzles WHERE id = $1").bind(id as i64);
        let missing = || Refusal::new(ErrorCode::NotFound, phrase!("no-such-puzzle", id = id));
        let found = select.try_map(read_puzzle).fetch_optional(&self.reader).await;
        found.map_err(failed)?.ok_or_else(missing)
    }

    /// Not at the start, which most servers in a game or a test would pay for in vain.
    async fn add_shipped(&self) -> sqlx::Result<()> {
        let select = sql::query_scalar("SELECT COALESCE(MAX(id), 0) FROM puzzles WHERE id < $1");
        let stored: u64 = select.bind(FOUND_FROM as i64).fetch_one(&self.reader).await?;
        let Some(missing @ [_, ..]) = shipped::ALL.get(stored as usize..) else { return Ok(()) };
        let (_turn, mut transaction) = self.begin().await?;
        for puzzle in missing {
            insert(&mut transaction, puzzle.id, &puzzle.exercise, puzzle.rating).await?;
        }
        transaction.commit().await
    }

    /// It does not depend on chance, or a player could pass over each one that looks hard.
    async fn next_for(&self, player: PlayerId) -> sqlx::Result<u64> {
        // For a guest, and for someone who has tried them all, nothing is rated.
        let any = || 1 + u64::from_le_bytes(random_bytes()) % shipped::ALL.len() as u64;
        let Some(puzzler) = Puzzler::read((&self.reader).into(), player).await? else {
            return Ok(any());
        };
        let offset = (player.0 * 61 + u64::from(puzzler.tried) * 127) % (2 * SPREAD);
        let select = sql::query_scalar(
            "SELECT id FROM (
                SELECT * FROM (SELECT id, rating - $2 AS gap FROM puzzles WHERE rating >= $2
                    AND NOT EXISTS (SELECT 1 FROM puzzle_tries WHERE player_id = $1 AND puzzle_id = id)
                    ORDER BY rating, id LIMIT 1) AS harder
                UNION ALL
                SELECT * FROM (SELECT id, $2 - rating AS gap FROM puzzles WHERE rating < $2
                    AND NOT EXISTS (SELECT 1 FROM puzzle_tries WHERE player_id = $1 AND puzzle_id = id)
                    ORDER BY rating DESC, id DESC LIMIT 1) AS easier) AS nearest
             ORDER BY gap LIMIT 1",
        );
        let aim = puzzler.rating.rating + offset as f64 - SPREAD as f64;
        let untried = select.bind(player).bind(aim).fetch_optional(&self.reader).await?;
        Ok(untried.unwrap_or_else(any))
    }

    pub async fn solve_puzzle(
        &self,
        player: PlayerId,
        id: u64,
        line: &[Placement],
    ) -> Result<PuzzleResult, Refusal> {
        let solved = self.puzzle(WhichPuzzle::Id(id), None).await?.exercise().is_solved_by(line);
        let write = async {
            let (_turn, mut transaction) = self.begin().await?;
            let Some(before) = Puzzler::read((&mut transaction).into(), player).await? else {
                return Ok((None, Puzzler::default()));
            };
            let mut puzzler = before.clone();
            let change = rate(&mut transaction, player, &mut puzzler, id, solved).await?;
            for day in [(unix_time() - DAILY_GRACE_SECONDS) / DAY_SECONDS, today()] {
                if solved && shipped::daily(day).id == id {
                    puzzler.solve_daily(day);
                }
            }
            if puzzler != before {
                puzzler.write(&mut transaction, player).await?;
            }
            transaction.commit().await.map(|()| (change, puzzler))
        };
        let (rating_change, puzzler) = write.await.map_err(failed)?;
        Ok(PuzzleResult { puzzle: id, solved, rating_change, record: puzzler.record() })
    }
}

/// Returns the player's change, or `None` if they have tried it before.
async fn rate(
    database: &mut Transaction,
    player: PlayerId,
    puzzler: &mut Puzzler,
    id: u64,
    solved: bool,
) -> sqlx::Result<Option<i32>> {
    let insert = sql::query(
        "INSERT INTO puzzle_tries (player_id, puzzle_id, solved) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
    );
    if insert.bind(player).bind(id as i64).bind(solved).change_rows(&mut *database).await? == 0 {
        return Ok(None);
    }
    let select = sql::query("SELECT * FROM puzzles WHERE id = $1").bind(id as i64);
    let before = [puzzler.rating, rating_in(&select.fetch_one(&mut *database).await?)?];
    let outcome = if solved { Outcomes::WIN } else { Outcomes::LOSS };
    // A player always moves by a point. A puzzle must not, or hopeless tries could drive it anywhere.
    let (own, its) = (
        after_game(before, outcome)[0],
        glicko2(&before[0], &before[1], &outcome, &Glicko2Config::new()).1,
    );
    let update =
        sql::query("UPDATE puzzles SET rating = $1, deviation = $2, volatility = $3 WHERE id = $4");
    let update = update.bind(its.rating).bind(its.deviation).bind(its.volatility).bind(id as i64);
    update.execute(&mut *database).await?;
    puzzler.rating = own;
    puzzler.tried += 1;
    puzzler.solved += u32::from(solved);
    weeks::add_puzzle(database, player, shown(own).value).await?;
    Ok(Some(shown(own).value - shown(before[0]).value))
}

/// It does nothing if the same puzzle is there already.
pub(super) async fn insert(
    database: &mut Transaction,
    id: u64,
    exercise: &Exercise,
    rating: u32,
) -> sqlx::Result<()> {
    sql::query(
        "INSERT INTO puzzles (id, exercise, rating, deviation, volatility) VALUES ($1, $2, $3, $4, $5)
         ON CONFLICT DO NOTHING",
    )
    .bind(id as i64)
    .bind(serde_json::json!(exercise).to_string())
    .bind(f64::from(rating))
    .bind(FIRST_DEVIATION)
    .bind(Glicko2Rating::new().volatility)
    .execute(database)
    .await
}

pub(super) fn puzzle_of(
    id: u64,
    Exercise { rules, position, goal }: Exercise,
    rating: i32,
) -> Puzzle {
    Puzzle { id, rules, position, goal, rating, replay: id.checked_sub(FOUND_FROM) }
}

fn read_puzzle(row: Row) -> sqlx::Result<Puzzle> {
    let exercise = serde_json::from_str(&row.try_get::<String>("exercise")?);
    let rating = shown(rating_in(&row)?).value;
    Ok(puzzle_of(row.try_get("id")?, exercise.map_err(sqlx::Error::decode)?, rating))
}
