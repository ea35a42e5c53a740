//! How a round came out, for the result screen and the end of a replay.

use downstack_link::SeriesView;
use downstack_protocol::records::Saved;
use downstack_protocol::{BoardView, RoundOver, SeatResult};

use super::series;
use super::widgets::note;
use crate::draw::{AMBER, Scene, TEAL, attack_graph, side_colour};
use crate::egui::{Grid, Label, RichText, Sense, Ui, vec2};
use crate::words;

const ROWS_SHOWN: usize = 6;

/// `series` is the one that this round ended, or that ended after it.
pub fn summary(
    ui: &mut Ui,
    scene: &Scene,
    over: &RoundOver,
    saved: Option<&Saved>,
    series: Option<&SeriesView>,
) {
    let series = series.filter(|series| series.over.series.first_to > 1);
    let (headline, detail) = match (scene.boards, series) {
        ([solo], _) => solo_headline(scene, over, solo),
        (_, Some(series)) => {
            let (headline, reason) = series::outcome(&series.over, |player| scene.name_of(player));
            (headline, reason.filter(|_| over.stopped.is_none()).map(String::from))
        }
        (_, None) => versus_headline(scene, over),
    };
    let kept = series.and_then(|series| series::rating_change(series, scene.me));
    let kept = kept.or_else(|| saved_line(scene, saved?));
    ui.vertical_centered(|ui| {
        ui.heading(RichText::new(headline).color(AMBER));
        detail.into_iter().chain(over.stopped.clone()).for_each(|line| _ = ui.label(line));
        kept.into_iter().for_each(|line| _ = ui.colored_label(TEAL, line));
    });
    ui.add_space(4.0);

    let mut ranked: Vec<&SeatResult> = over.results.iter().collect();
    ranked.sort_by_key(|result| result.place);
    let shown = ranked
        .into_iter()
        .enumerate()
        .filter(|(rank, result)| *rank < ROWS_SHOWN || Some(result.player) == scene.me);
    let shown: Vec<(&SeatResult, &BoardView)> =
        shown.filter_map(|(_, result)| Some((result, scene.board_of(result.player)?))).collect();
    table(ui, scene, &shown, series);

    let running_total = |result: &SeatResult| {
        (1..=result.attack_graph.len()).map(|end| result.attack_graph[..end].iter().sum()).collect()
    };
    let lines: Vec<_> = shown
        .iter()
        .enumerate()
        .map(|(index, (result, _))| (running_total(result), side_colour(index)))
        .collect();
    note(ui, format!("Attack over time ({})", words::clock(scene.tick)));
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 70.0), Sense::hover());
    attack_graph(ui.painter(), rect, &lines);
}

fn solo_headline(scene: &Scene, over: &RoundOver, board: &BoardView) -> (String, Option<String>) {
    let headline = match (over.winners.is_empty(), scene.info.mode.is_race()) {
        (true, _) => "Game over".into(),
        (false, true) => words::exact_clock(board.ended_on.unwrap_or(scene.tick)),
        (false, false) => "Finished".into(),
    };
    let who = if scene.me.is_some() { "You".into() } else { scene.name_of(board.player) };
    (
        headline,
        Some(format!(
            "{who} cleared {} for {}.",
            words::count(board.lines.into(), "line"),
            words::count(board.score, "point")
        )),
    )
}

fn versus_headline(scene: &Scene, over: &RoundOver) -> (String, Option<String>) {
    let first_to = scene.room.map_or(1, |room| room.settings.first_to);
    let prize = if first_to > 1 && !over.series_winners.is_empty() { " the series" } else { "" };
    let headline = match over.winners.first() {
        None if over.stopped.is_some() => "Stopped".into(),
        None => "Draw".into(),
        Some(&winner) => {
            let team = scene.seat_of(winner).and_then(|seat| seat.team).map(words::team);
            format!("{} wins{prize}", team.unwrap_or_else(|| scene.name_of(winner)))
        }
    };
    let own_place = over
        .results
        .iter()
        .find(|result| Some(result.player) == scene.me)
        .filter(|_| over.results.len() > 2);
    (headline, own_place.map(|own| format!("You came {}.", words::ordinal(own.place))))
}

fn saved_line(scene: &Scene, saved: &Saved) -> Option<String> {
    let rating = saved.ratings.iter().find(|new| Some(new.player) == scene.me);
    Some(match (rating, saved.best) {
        (Some(new), _) => format!("Saved. Your rating is {} ({:+}).", new.rating, new.change),
        (_, Some(_)) if saved.new_best => "A new personal best!".into(),
        (_, Some(best)) => format!("Your best is {}.", words::record(scene.info.mode, best)),
        _ => return None,
    })
}

fn table(
    ui: &mut Ui,
    scene: &Scene,
    rows: &[(&SeatResult, &BoardView)],
    series: Option<&SeriesView>,
) {
    let is_series = scene.room.is_some_and(|room| room.settings.first_to > 1);
    let titles = ["Pieces/s", "Attack/min", "Lines", "Spins", "Combo", "KOs", "Wins"];
    let columns = if ui.available_width() < 520.0 {
        3
    } else {
        5 + usize::from(scene.boards.len() > 1) + usize::from(is_series)
    };
    let name_width = ui.available_width() - 68.0 * columns as f32 - 30.0;
    Grid::new("results")
        .spacing([16.0, 0.0])
        .min_row_height(26.0)
        .min_col_width(46.0)
        .striped(true)
        .show(ui, |ui| {
            ui.allocate_space(vec2(name_width, 0.0));
            titles[..columns].iter().for_each(|title| _ = note(ui, *title));
            ui.end_row();
            for (index, (result, board)) in rows.iter().enumerate() {
                let place = if scene.boards.len() > 2 {
                    format!("{}. ", result.place)
                } else {
                    String::new()
                };
                ui.add(
                    Label::new(
                        RichText::new(place + &scene.name_of(result.player))
                            .color(side_colour(index)),
                    )
                    .truncate(),
                );
                let side = series.and_then(|series| series.over.series.side_of(result.player));
                let seated = || Some(scene.room?.player(result.player)?.wins);
                let wins = side.map(|side| side.wins).or_else(seated).unwrap_or(0);
                let rates = [
                    words::pieces_per_second(board.placed, result.ticks),
                    words::attack_per_minute(board.attack, result.ticks),
                ];
                let counts = [board.lines, board.spins, board.best_combo, board.knockouts, wins]
                    .map(|count| count.to_string());
                rates
                    .into_iter()
                    .chain(counts)
                    .take(columns)
                    .for_each(|figure| _ = ui.label(figure));
                ui.end_row();
            }
        });
}
