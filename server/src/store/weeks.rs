//! Each account's totals by week, from which a profile shows how it has improved.

use downstack_engine::TICKS_PER_SECOND;
use downstack_protocol::PlayerId;
use downstack_protocol::records::{Measure, Trend};

use super::glicko::DAY_SECONDS;
use super::sql;
use super::sql::row;
use super::sql::{Pool, Row, Transaction};
use crate::machine::unix_time;
use crate::room::Finished;

const RECENT_WEEKS: i64 = 4;
const WEEKS_CHARTED: usize = 26;
/// Each is its first column over its second, times a factor.
const MEASURES: [(Measure, &str, &str, u32); 5] = [
    (Measure::Pace, "duel_pieces", "duel_ticks", TICKS_PER_SECOND),
    (Measure::Attack, "duel_attack", "duel_ticks", 60 * TICKS_PER_SECOND),
    (Measure::Sprint, "sprint_ticks", "sprints", 1),
    (Measure::Finesse, "faults", "pieces", 100),
    (Measure::PuzzleRating, "puzzle_ratings", "puzzles", 1),
];

/// 1970 began on a Thursday.
fn this_week() -> i64 {
    (unix_time() / DAY_SECONDS + 3) / 7
}

fn start_of(week: i64) -> i64 {
    (7 * week - 3) * DAY_SECONDS
}

/// For those that have just been stored with their players.
pub async fn add_rounds(
    database: &mut Transaction,
    rounds: &[(i64, &Finished)],
) -> sqlx::Result<()> {
    let mut rows = Vec::new();
    for &(id, round) in rounds {
        let seats = round
            .replay
            .setup()
            .seats
            .iter()
            .zip(&round.totals)
            .filter(|(_, totals)| totals.placed > 0);
        // A sprint under changed rules counts no more here than it does for a record.
        let counts = u32::from(round.record.is_some());
        rows.extend(
            seats.map(|(seat, totals)| row![id, seat.player as i64, totals.faults, counts]),
        );
    }
    let upsert = sql::query(
        "WITH given (id, player_id, faults, counts) AS (VALUES {rows})
         INSERT INTO weeks (player_id, week, private, duel_ticks, duel_pieces, duel_attack, sprints, sprint_ticks, pieces, faults)
         SELECT player_id, week, private, SUM(duels * ticks), SUM(duels * placed), SUM(duels * attack),
             SUM(sprints * counts), SUM(sprints * counts * ticks), SUM(placed), SUM(faults)
         FROM given JOIN week_entries USING (id, player_id) GROUP BY player_id, week, private
         ON CONFLICT (player_id, week, private) DO UPDATE SET duel_ticks = weeks.duel_ticks + excluded.duel_ticks,
             duel_pieces = weeks.duel_pieces + excluded.duel_pieces, duel_attack = weeks.duel_attack + excluded.duel_attack,
             sprints = weeks.sprints + excluded.sprints, sprint_ticks = weeks.sprint_ticks + excluded.sprint_ticks,
             pieces = weeks.pieces + excluded.pieces, faults = weeks.faults + excluded.faults",
    );
    upsert.for_rows(database, rows).await.map(drop)
}

pub async fn add_puzzle(
    database: &mut Transaction,
    player: PlayerId,
    rating: i32,
) -> sqlx::Result<()> {
    let upsert = sql::query(
        "INSERT INTO weeks (player_id, week, private, puzzles, puzzle_ratings) VALUES ($1, $2, FALSE, 1, $3)
         ON CONFLICT (player_id, week, private) DO UPDATE
         SET puzzles = weeks.puzzles + 1, puzzle_ratings = weeks.puzzle_ratings + $3",
    );
    upsert.bind(player).bind(this_week()).bind(rating).execute(database).await
}

pub async fn trends(pool: &Pool, player: i64, counts_private: bool) -> sqlx::Result<Vec<Trend>> {
    let select = sql::query(
        "SELECT * FROM weeks WHERE player_id = $1 AND ($2 OR NOT private) ORDER BY week",
    );
    let rows = select.bind(player).bind(counts_private).fetch_all(pool).await?;
    let mut trends = Vec::new();
    for (measure, amount, count, factor) in MEASURES {
        let share =
            |row: &Row| Ok((row.try_get("week")?, row.try_get(amount)?, row.try_get(count)?));
        let shares: Vec<Share> = rows.iter().map(share).collect::<sqlx::Result<_>>()?;
        trends.extend(trend(measure, &shares, factor, this_week()));
    }
    Ok(trends)
}

/// A week, an amount, and what that is divided by.
type Share = (i64, i64, i64);

fn trend(measure: Measure, shares: &[Share], factor: u32, this_week: i64) -> Option<Trend> {
    let mean = |shares: &[Share]| {
        let (amount, count) = shares.iter().fold((0, 0), |sum, it| (sum.0 + it.1, sum.1 + it.2));
        (count > 0)
            .then(|| (100.0 * amount as f64 * f64::from(factor) / count as f64).round() / 100.0)
    };
    let by_week = shares.chunk_by(|one, next| one.0 == next.0);
    let mut weeks: Vec<_> = by_week.filter_map(|it| Some((start_of(it[0].0), mean(it)?))).collect();
    weeks.drain(..weeks.len().saturating_sub(WEEKS_CHARTED));
    let recent = &shares[shares.partition_point(|it| it.0 <= this_week - RECENT_WEEKS)..];
    Some(Trend { measure, weeks, recent: mean(recent), lifetime: mean(shares)? })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::migrations::{MIGRATIONS, migrator};
    use crate::store::opening::{blank, migrate};

    #[test]
    fn a_trend_weighs_each_week_by_how_much_was_played() {
        let shares =
            [(90, 100, 100), (96, 30, 10), (97, 0, 0), (97, 50, 10), (100, 10, 10), (100, 50, 10)];
        let weeks = [(90, 1.0), (96, 3.0), (97, 5.0), (100, 3.0)].map(|it| (start_of(it.0), it.1));
        let expected = Trend {
            measure: Measure::Pace,
            weeks: weeks.into(),
            recent: Some(3.67),
            lifetime: 1.71,
        };
        assert_eq!(trend(Measure::Pace, &shares, 1, 100), Some(expected));
        assert_eq!(trend(Measure::Pace, &shares, 1, 104).unwrap().recent, None);
        assert_eq!(trend(Measure::Pace, &[(100, 0, 0)], 1, 100), None);
    }

    #[tokio::test]
    async fn rounds_from_before_the_table_are_counted() {
        let pool = blank().await.unwrap();
        migrator((1..=12).zip(MIGRATIONS)).run(&pool).await.unwrap();
        let rounds = "
            INSERT INTO players (id, token_hash, name, rating, deviation, volatility, rated_games, created_at)
                VALUES (1, '', 'Ana', 0, 0, 0, 0, 0);
            INSERT INTO matches VALUES (1, 'a', 345599, 'modern', 'versus', 3600, 2, FALSE, FALSE),
                (2, 'b', 345600, 'modern', 'versus', 1800, 2, FALSE, FALSE), (3, 'c', 345600, 'modern', 'sprint', 2400, 1, FALSE, FALSE),
                (4, 'd', 345600, 'modern', 'sprint', 100, 1, FALSE, FALSE), (5, 'e', 345600, 'modern', 'versus', 60, 2, FALSE, TRUE);
            INSERT INTO match_players SELECT id, 1, '', FALSE, 1, TRUE, 90, CASE WHEN id = 3 THEN 41 ELSE 5 END, 30, 0, NULL FROM matches;";
        sqlx::raw_sql(rounds).execute(&pool).await.unwrap();
        migrate(&pool).await.unwrap();
        let trends = trends(&Pool::Sqlite(pool), 1, false).await.unwrap();
        let (first, second) = (start_of(0), 345_600);
        assert_eq!(
            trends.into_iter().map(|it| (it.measure, it.weeks, it.lifetime)).collect::<Vec<_>>(),
            [
                (Measure::Pace, vec![(first, 1.5), (second, 3.0)], 2.0),
                (Measure::Attack, vec![(first, 30.0), (second, 60.0)], 40.0),
                (Measure::Sprint, vec![(second, 2400.0)], 2400.0),
            ]
        );
    }

    #[test]
    fn a_week_starts_on_monday() {
        let start = jiff::Timestamp::from_second(start_of(2974)).unwrap();
        assert_eq!(start.strftime("%a, %d %b %Y %T").to_string(), "Mon, 28 Dec 2026 00:00:00");
    }
}
