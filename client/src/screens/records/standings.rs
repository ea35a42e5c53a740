//! Tables of players: a leaderboard, and what a search found.

use downstack_engine::Mode;
use downstack_protocol::PlayerId;
use downstack_protocol::records::{FoundPlayer, LeaderboardRow};
use egui::Ui;

use super::link::Link;
use crate::draw::AMBER;
use crate::ui::{self, Cell, Column, Text};
use crate::words;

fn player_cell(player: PlayerId, name: &str, remark: Option<String>) -> Cell<Link> {
    let below = words::dotted([Some(format!("#{player}")), remark]);
    Cell::Noted(Text::new(name), below, Some(Link::Profile(player)))
}

pub fn leaders(ui: &mut Ui, rankings: &[LeaderboardRow], mode: Mode) -> Option<Link> {
    let figure = match mode {
        Mode::Versus => "Rating",
        mode if mode.is_race() => "Time",
        _ => "Score",
    };
    let mut columns =
        vec![Column::fixed("Rank", 44.0), Column::main("Player"), Column::fixed(figure, 92.0)];
    columns.extend((mode != Mode::Versus).then_some(Column::fixed("", 66.0)));
    let row = |standing: &LeaderboardRow| {
        let value = match mode {
            Mode::Versus => words::rating(standing.value, standing.provisional),
            _ => words::record(mode, standing.value),
        };
        let remark = standing
            .unchecked
            .then_some("no replay to check")
            .or(standing.provisional.then_some("provisional"));
        vec![
            Cell::plain(standing.rank.to_string()),
            player_cell(standing.player, &standing.name, remark.map(String::from)),
            Cell::Text(Text::new(value).colour(AMBER)),
            standing.replay.map_or(Cell::Empty, |id| Cell::Button("Replay", Link::Replay(id))),
        ]
    };
    ui::table(ui, &columns, rankings.iter().map(row))
}

pub fn found(ui: &mut Ui, players: &[FoundPlayer]) -> Option<Link> {
    let row = |found: &FoundPlayer| {
        let rounds = words::count(found.rated_games.into(), "rated game");
        let rating = Text::new(words::rating(found.rating, found.provisional)).colour(AMBER);
        vec![player_cell(found.player, &found.name, Some(rounds)), Cell::Text(rating)]
    };
    ui::table(ui, &[Column::main("Player"), Column::fixed("Rating", 64.0)], players.iter().map(row))
}
