//! Everyone's place and figures at the end, and their attack over time.

use downstack_engine::sorting::sort_by_key;
use downstack_protocol::{PlayerId, SeatResult, t};
use egui::{Color32, Sense, Ui, vec2};

use super::outcome::{Outcome, how_it_ended};
use super::series::{has_won, sides_in_order};
use super::table::{Cell, Column, table};
use super::text::{Text, note};
use super::training;
use crate::draw::{Face, TEXT, attack_graph, finish_of, side_colour};
use crate::words;

/// More lines than this cannot be told apart.
const GRAPH_LINES: usize = 8;

fn figure_columns(is_race: bool) -> Vec<Column<'static>> {
    if is_race {
        vec![
            Column::fixed(t!("time-label"), 84.0),
            Column::optional(t!("pps"), 46.0),
            Column::optional(t!("lines-label"), 44.0),
        ]
    } else {
        vec![
            Column::fixed(t!("apm"), 50.0),
            Column::optional(t!("pps"), 46.0),
            Column::optional(t!("vs"), 50.0),
            Column::optional(t!("lines-label"), 44.0),
            Column::optional(t!("kos"), 36.0),
        ]
    }
}

/// A team, or one player.
struct Placing {
    place: u32,
    team: Option<u8>,
    /// Rounds of the series.
    wins: Option<u32>,
    players: Vec<PlayerId>,
}

/// `has_links` is for players of the server that we are connected to.
pub fn show(ui: &mut Ui, outcome: &Outcome, has_links: bool) {
    let placings = in_order(outcome);
    let everyone: Vec<PlayerId> = placings.iter().flat_map(|it| it.players.clone()).collect();
    let colour_of = |player: PlayerId| match outcome.scene.seat_of(player).and_then(|it| it.team) {
        Some(team) => side_colour(team.into()),
        None => {
            everyone.iter().take(GRAPH_LINES).position(|&it| it == player).map_or(TEXT, side_colour)
        }
    };
    if let [solo] = everyone[..] {
        return solo_figures(ui, outcome, solo);
    }
    let has_wins = placings.iter().any(|placing| placing.wins.is_some());
    let mut columns = vec![Column::fixed(t!("place"), 44.0), Column::main(t!("player"))];
    columns.extend(has_wins.then_some(Column::fixed(t!("wins"), 38.0)));
    let is_race = outcome.scene.info.rules.side_by_side;
    columns.extend(figure_columns(is_race));
    let mut rows = Vec::new();
    for placing in &placings {
        let lead = |main: Cell<()>, is_side: bool| {
            let place = if is_side { words::ordinal(placing.place) } else { String::new() };
            let wins =
                placing.wins.map(|wins| if is_side { wins.to_string() } else { String::new() });
            [Cell::plain(place), main].into_iter().chain(wins.map(Cell::plain))
        };
        if let Some(team) = placing.team {
            let name = Text::new(words::team(team)).face(Face::TITLE);
            rows.push(lead(Cell::Text(name.colour(side_colour(team.into()))), true).collect());
        }
        for &player in &placing.players {
            let name = Text::new(outcome.name_of(player)).colour(colour_of(player));
            let name = if has_links { name.person(player) } else { name };
            let cells =
                lead(Cell::Noted(name, remarks(outcome, player), None), placing.team.is_none());
            rows.push(cells.chain(figures(outcome, player).into_iter().map(Cell::plain)).collect());
        }
    }
    table(ui, &columns, rows);
    if outcome.long_series().is_some() {
        note(ui, t!("figures-are-last-rounds"));
    }
    if is_race {
        note(ui, t!("pps-is-pieces-second"));
    } else {
        let key = t!("apm-is-attack-minute-pps");
        note(ui, key);
        graph(ui, outcome, everyone.iter().take(GRAPH_LINES).map(|&it| (it, colour_of(it))));
    }
    training::in_versus(ui, outcome);
}

fn in_order(outcome: &Outcome) -> Vec<Placing> {
    let place_in_round =
        |player: &PlayerId| outcome.result_of(*player).map_or(u32::MAX, |it| it.place);
    let mut placings: Vec<Placing> = Vec::new();
    if let Some(series) = outcome.long_series() {
        let sides = sides_in_order(series);
        for side in &sides {
            let standing = |side: &_| (has_won(series, side), side.wins);
            let ahead = sides.iter().filter(|other| standing(other) > standing(side)).count();
            let (team, wins, players) = (side.team, Some(side.wins), side.players.clone());
            placings.push(Placing { place: ahead as u32 + 1, team, wins, players });
        }
    } else {
        let mut results: Vec<&SeatResult> = outcome.over.results.iter().collect();
        sort_by_key(&mut results, |result| result.place);
        for result in results {
            let team = outcome.scene.seat_of(result.player).and_then(|seat| seat.team);
            let place = result.place;
            match placings.iter_mut().find(|it| team.is_some() && it.team == team) {
                Some(placing) => placing.players.push(result.player),
                None => {
                    placings.push(Placing { place, team, wins: None, players: vec![result.player] })
                }
            }
        }
    }
    for placing in &mut placings {
        sort_by_key(&mut placing.players, place_in_round);
    }
    placings
}

fn remarks(outcome: &Outcome, player: PlayerId) -> String {
    let (result, board) = (outcome.result_of(player), outcome.scene.board_of(player));
    let is_out = board.is_some_and(|board| !board.alive);
    let ending = |it: &SeatResult| {
        // A race also stops the bots that are not waited for.
        let is_stopped = it.forfeited && outcome.scene.info.rules.side_by_side;
        let how = if is_stopped { t!("stopped") } else { how_it_ended(it) };
        t!("how-at-time", how = how, time = words::clock(it.ticks))
    };
    let ratings = outcome.series.and_then(|series| series.saved.as_ref()).map(|it| &it.ratings);
    let rating = ratings.and_then(|ratings| ratings.iter().find(|it| it.player == player));
    words::dotted([
        (outcome.scene.me == Some(player)).then(|| t!("you").into()),
        outcome.scene.seat_of(player).filter(|seat| seat.bot).map(|_| t!("bot").into()),
        rating.map(|new| format!("{} ({})", new.rating, words::change(new.change))),
        result.and_then(|it| it.attack_percent).map(words::handicap),
        result.map_or(Some(t!("left-earlier").into()), |it| is_out.then(|| ending(it))),
    ])
}

fn figures(outcome: &Outcome, player: PlayerId) -> Vec<String> {
    let Some((result, board)) = outcome.result_of(player).zip(outcome.scene.board_of(player))
    else {
        return Vec::new();
    };
    let pace = words::pieces_per_second(board.placed, result.ticks);
    if outcome.scene.info.rules.side_by_side {
        let time = finish_of(board).map_or("–".into(), words::exact_clock);
        return vec![time, pace, board.lines.to_string()];
    }
    vec![
        words::attack_per_minute(board.attack, result.ticks),
        pace,
        words::versus_score(board, result.ticks),
        board.lines.to_string(),
        board.knockouts.to_string(),
    ]
}

fn solo_figures(ui: &mut Ui, outcome: &Outcome, player: PlayerId) {
    let Some((result, board)) = outcome.result_of(player).zip(outcome.scene.board_of(player))
    else {
        return;
    };
    let figures = [
        (t!("time-label"), words::exact_clock(result.ticks)),
        (t!("lines-label"), board.lines.to_string()),
        (t!("score-label"), words::number(board.score)),
        (t!("pieces"), board.placed.to_string()),
        (t!("pieces-a-second"), words::pieces_per_second(board.placed, result.ticks)),
        (t!("attack-a-minute"), words::attack_per_minute(board.attack, result.ticks)),
        (t!("spins"), board.spins.to_string()),
        (t!("best-combo"), board.best_combo.to_string()),
    ];
    training::splits(ui, outcome.scene, board);
    let figures = figures.into_iter().chain(training::effort(board));
    let rows = figures.map(|(name, value)| vec![Cell::<()>::plain(name), Cell::plain(value)]);
    table(ui, &[Column::main(t!("figure")), Column::fixed(t!("this-game"), 130.0)], rows);
    training::explain(ui);
}

fn graph(ui: &mut Ui, outcome: &Outcome, players: impl Iterator<Item = (PlayerId, Color32)>) {
    let line = |(player, colour)| {
        let running_total =
            outcome.result_of(player)?.attack_graph.iter().scan(0, |total, lines| {
                *total += lines;
                Some(*total)
            });
        Some((running_total.collect(), colour))
    };
    let lines: Vec<(Vec<u32>, _)> = players.filter_map(line).collect();
    if lines.iter().all(|(totals, _)| totals.last().is_none_or(|&total| total == 0)) {
        return;
    }
    note(ui, t!("attack-over-rounds-time", time = words::clock(outcome.scene.tick)));
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 110.0), Sense::hover());
    attack_graph(ui.painter(), rect, &lines);
}
