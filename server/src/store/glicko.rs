//! Glicko-2 ratings, of players and of puzzles. Each whole day without a game is a rating period in
//! which the deviation grows.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::sql::Row;
use crate::sessions::Rating;

pub const DAY_SECONDS: i64 = 86_400;
/// From Glicko-2's own scale to rating points.
const SCALE: f64 = 173.7178;
/// A rating is provisional while its deviation is above this.
const SETTLED_DEVIATION: f64 = 110.0;

pub fn rating_in(row: &Row) -> sqlx::Result<Glicko2Rating> {
    Ok(Glicko2Rating {
        rating: row.try_get("rating")?,
        deviation: row.try_get("deviation")?,
        volatility: row.try_get("volatility")?,
    })
}

pub fn after_days_away(old: Glicko2Rating, days: i64) -> Glicko2Rating {
    let grown = old.deviation.hypot(SCALE * old.volatility * (days as f64).sqrt());
    Glicko2Rating { deviation: grown.min(Glicko2Rating::new().deviation), ..old }
}

/// `None` if it is provisional now.
pub fn days_until_provisional(rating: Glicko2Rating) -> Option<i64> {
    let room = SETTLED_DEVIATION.powi(2) - rating.deviation.powi(2);
    (room >= 0.0).then(|| (room / (SCALE * rating.volatility).powi(2) + 1.0) as i64)
}

pub fn shown(rating: Glicko2Rating) -> Rating {
    Rating {
        value: rating.rating.round() as i32,
        is_provisional: rating.deviation > SETTLED_DEVIATION,
    }
}

/// However lopsided the game, its winner gains a whole point and its loser loses one.
pub fn after_game(before: [Glicko2Rating; 2], outcome: Outcomes) -> [Glicko2Rating; 2] {
    let mut after: [Glicko2Rating; 2] =
        glicko2(&before[0], &before[1], &outcome, &Glicko2Config::new()).into();
    let (winner, loser) = match outcome {
        Outcomes::WIN => (0, 1),
        Outcomes::LOSS => (1, 0),
        Outcomes::DRAW => return after,
    };
    after[winner].rating = after[winner].rating.max(before[winner].rating + 1.0);
    after[loser].rating = after[loser].rating.min(before[loser].rating - 1.0);
    after
}

#[cfg(test)]
mod tests {
    use skillratings::glicko2::decay_deviation;

    use super::*;

    #[test]
    fn the_most_expected_win_still_moves_both_ratings() {
        let settled = |rating| Glicko2Rating { rating, deviation: 50.0, volatility: 0.06 };
        let after = after_game([settled(900.0), settled(2600.0)], Outcomes::LOSS);
        assert_eq!(after.map(|rating| shown(rating).value), [899, 2601]);
    }

    #[test]
    fn each_day_away_is_one_empty_rating_period() {
        let start = Glicko2Rating { rating: 1700.0, deviation: 60.0, volatility: 0.06 };
        for days in [0, 1, 79, 5000] {
            let stepped = (0..days).fold(start, |rating, _| decay_deviation(&rating));
            assert!((after_days_away(start, days).deviation - stepped.deviation).abs() < 1e-6);
        }
        assert_eq!(
            [78, 79].map(|days| shown(after_days_away(start, days)).is_provisional),
            [false, true]
        );
        assert_eq!(days_until_provisional(start), Some(79));
    }
}
