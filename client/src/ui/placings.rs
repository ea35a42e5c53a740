//! Everyone's place and figures at the end, and their attack over time.

use downstack_protocol::{PlayerId, SeatResult};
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

const VERSUS_COLUMNS: &[Column] = &[
    Column::fixed("APM", 50.0),
    Column::optional("PPS", 46.0),
    Column::optional("VS", 50.0),
    Column::optional("Lines", 44.0),
    Column::optional("KOs", 36.0),
];
const RACE_COLUMNS: &[Column] =
    &[Column::fixed("Time", 84.0), Column::optional("PPS", 46.0), Column::optional("Lines", 44.0)];

/// A team, or one player.
struct Placing {
    place: u32,
    team: Option<u8>,
    /// Rounds of the series.
    wins: Option<u32>,
    players: Vec<PlayerId>,
}

pub fn show(ui: &mut Ui, outcome: &Outcome) {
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
    let mut columns = vec![Column::fixed("Place", 44.0), Column::main("Player")];
    columns.extend(has_wins.then_some(Column::fixed("Wins", 38.0)));
    let is_race = outcome.scene.info.rules.side_by_side;
    columns.extend(if is_race { RACE_COLUMNS } else { VERSUS_COLUMNS });
    let mut rows = Vec::new();
    for placing in &placings {
        let lead = |main: Cell<()>, is_side: bool| {
            let place = if is_side { words::ordinal(placing.place) } else { String::new() };
            let wins =
                placing.wins.map(|wins| if is_side { wins.to_string() } else { String::new() });
            [Cell::plain(place), main].into_iter().chain(wins.map(Cell::plain))
        };
        if let Some(team) = placing.team {
            let name = Text::new(words::team(team)).face(Face::Display(19.0));
            rows.push(lead(Cell::Text(name.colour(side_colour(team.into()))), true).collect());
        }
        for &player in &placing.players {
            let name = Text::new(outcome.name_of(player)).colour(colour_of(player));
            let cells =
                lead(Cell::Noted(name, remarks(outcome, player), None), placing.team.is_none());
            rows.push(cells.chain(figures(outcome, player).into_iter().map(Cell::plain)).collect());
        }
    }
    table(ui, &columns, rows);
    let round =
        if outcome.long_series().is_some() { " The figures are the last round's." } else { "" };
    if is_race {
        note(ui, format!("PPS is pieces a second.{round}"));
    } else {
        let key = "APM is attack a minute, PPS is pieces a second, and VS is attack and garbage cleared in 100 seconds.";
        note(ui, format!("{key}{round}"));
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
        results.sort_by_key(|result| result.place);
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
        placing.players.sort_by_key(place_in_round);
    }
    placings
}

fn remarks(outcome: &Outcome, player: PlayerId) -> String {
    let (result, board) = (outcome.result_of(player), outcome.scene.board_of(player));
    let is_out = board.is_some_and(|board| !board.alive);
    let ending = |it: &SeatResult| {
        // A race also stops the bots that are not waited for.
        let is_stopped = it.forfeited && outcome.scene.info.rules.side_by_side;
        let how = if is_stopped { "stopped" } else { how_it_ended(it) };
        format!("{how} at {}", words::clock(it.ticks))
    };
    let ratings = outcome.series.and_then(|series| series.saved.as_ref()).map(|it| &it.ratings);
    let rating = ratings.and_then(|ratings| ratings.iter().find(|it| it.player == player));
    words::dotted([
        (outcome.scene.me == Some(player)).then(|| "you".into()),
        outcome.scene.seat_of(player).filter(|seat| seat.bot).map(|_| "bot".into()),
        rating.map(|new| format!("{} ({})", new.rating, words::change(new.change))),
        result.and_then(|it| it.attack_percent).map(words::handicap),
        result.map_or(Some("left earlier".into()), |it| is_out.then(|| ending(it))),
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
        ("Time", words::exact_clock(result.ticks)),
        ("Lines", board.lines.to_string()),
        ("Score", words::number(board.score)),
        ("Pieces", board.placed.to_string()),
        ("Pieces a second", words::pieces_per_second(board.placed, result.ticks)),
        ("Attack a minute", words::attack_per_minute(board.attack, result.ticks)),
        ("Spins", board.spins.to_string()),
        ("Best combo", board.best_combo.to_string()),
    ];
    training::splits(ui, outcome.scene, board);
    let figures = figures.into_iter().chain(training::effort(board));
    let rows = figures.map(|(name, value)| vec![Cell::<()>::plain(name), Cell::plain(value)]);
    table(ui, &[Column::main("Figure"), Column::fixed("This game", 130.0)], rows);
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
    let lines: Vec<_> = players.filter_map(line).collect();
    note(ui, format!("Attack over the round's {}", words::clock(outcome.scene.tick)));
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 110.0), Sense::hover());
    attack_graph(ui.painter(), rect, &lines);
}
