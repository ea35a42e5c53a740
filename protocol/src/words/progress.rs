//! A player's figures over time, and their puzzles.

use downstack_engine::Tick;

use super::{dotted, exact_clock};
use crate::puzzles::PuzzleRecord;
use crate::records::{Measure, Trend};
use crate::t;

pub fn measure(measure: Measure) -> &'static str {
    match measure {
        Measure::Pace => t!("measure-pace"),
        Measure::Attack => t!("measure-attack"),
        Measure::Sprint => t!("measure-sprint"),
        Measure::Finesse => t!("measure-finesse"),
        Measure::PuzzleRating => t!("measure-puzzle-rating"),
    }
}

pub fn figure(measure: Measure, value: f64) -> String {
    match measure {
        Measure::Pace => super::fixed(value, 2),
        Measure::Attack | Measure::Finesse => super::fixed(value, 1),
        Measure::Sprint => exact_clock(value.round() as Tick),
        Measure::PuzzleRating => format!("{value:.0}"),
    }
}

/// The recent figure beside the lifetime one.
pub fn comparison(trend: &Trend) -> String {
    let recent = trend.recent.map_or("–".into(), |it| figure(trend.measure, it));
    t!("recent-and-lifetime", recent = recent, lifetime = figure(trend.measure, trend.lifetime))
}

/// For a sentence, in which a question mark would read as a question.
pub fn puzzle_rating(record: &PuzzleRecord) -> String {
    let rating = record.rating.to_string();
    if record.provisional { t!("about-rating-of", rating = rating) } else { rating }
}

pub fn puzzles(record: &PuzzleRecord) -> String {
    dotted([
        Some(t!("puzzle-rating-is", rating = puzzle_rating(record))),
        (record.tried > 0)
            .then(|| t!("solved-of-tried", solved = record.solved, tried = record.tried)),
        (record.streak > 0).then(|| t!("streak-of-days", days = record.streak)),
        (record.best_run > 0).then(|| t!("best-run-is", solved = record.best_run)),
    ])
}
