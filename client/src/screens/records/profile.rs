//! The head of a profile: rating, record, progress and personal bests.

use downstack_protocol::records::Profile;
use downstack_protocol::t;
use egui::Ui;

use super::charts;
use crate::ui::{self, Cell, Column};
use crate::words;

pub fn show(ui: &mut Ui, profile: &Profile, is_own: bool, date: i64) {
    let rating = words::rating(profile.rating, profile.provisional);
    ui::label(ui, t!("rating-deviation", rating = rating, deviation = 2 * profile.deviation));
    ui::note(
        ui,
        words::dotted([
            Some(t!("player-with-number-label", player = profile.player)),
            Some(t!("rated-game-count", count = profile.rated_games)),
            profile.provisional.then(|| t!("question-mark-goes-when-rating").into()),
        ]),
    );
    if let Some(first) = profile.rating_history.first() {
        // The server tells other people only the day.
        let when = if is_own { words::ago } else { words::days_ago };
        ui::note(ui, t!("rating-game-by-game-first", when = when(date - first.at)));
        charts::rating(ui, &profile.rating_history);
    }
    let columns = [
        Column::main(t!("record")),
        Column::fixed(t!("won"), 60.0),
        Column::fixed(t!("lost"), 60.0),
        Column::fixed(t!("undecided"), 84.0),
    ];
    let rows =
        [(t!("rounds"), profile.rounds), (t!("series"), profile.series)].map(|(name, tally)| {
            let counts = [tally.wins, tally.losses, tally.draws].map(|count| count.to_string());
            [name.into()].into_iter().chain(counts).map(Cell::<()>::plain).collect()
        });
    ui::table(ui, &columns, rows);
    if let Some(record) = &profile.puzzles {
        ui::label(ui, words::progress::puzzles(record));
    }
    charts::trends(ui, &profile.trends, date);
    let bests = profile.bests();
    if !bests.is_empty() {
        let rows = bests.into_iter().map(|best| {
            let cells = [
                words::mode(best.mode).into(),
                words::rule_set(best.rules).into(),
                words::record(best.mode, best.value),
            ];
            cells.map(Cell::<()>::plain).into()
        });
        ui::table(
            ui,
            &[
                Column::main(t!("personal-bests")),
                Column::fixed(t!("rules"), 88.0),
                Column::fixed(t!("best"), 100.0),
            ],
            rows,
        );
    }
}
