//! Tables of stored games and series.

use downstack_engine::{Goal, Mode};
use downstack_protocol::records::{MatchPlayer, SeriesPlayer, StoredRound, StoredSeries};
use downstack_protocol::{PlayerId, SeriesEnding, namesakes, t};
use egui::Ui;

use super::link::Link;
use crate::draw::{DIM, TEXT, change_colour};
use crate::ui::{self, Cell, Column, Text};
use crate::words;

const REPLAY: Column = Column::fixed("", 72.0);

/// `date` is in seconds since 1970.
pub fn games(ui: &mut Ui, games: &[StoredRound], player: PlayerId, date: i64) -> Option<Link> {
    let players = games.iter().flat_map(|game| &game.players);
    let namesakes = namesakes(players.map(|it| (it.player, it.name.as_str())));
    let row = |game: &StoredRound| {
        let own = game.players.iter().find(|it| it.player == player)?;
        let is_unfinished_race = game.mode.is_race() && game.seats == 1 && !own.won;
        let headline = Text::new(headline(game, own, &namesakes))
            .colour(if is_unfinished_race { DIM } else { TEXT })
            .people(
                game.players
                    .iter()
                    .filter(|it| it.player != player)
                    .map(|it| (it.player, it.name.as_str())),
            );
        let about = words::dotted([
            (game.mode != Mode::Versus).then(|| words::mode(game.mode).into()),
            Some(words::rule_set(game.rules).into()),
            (is_unfinished_race || !game.mode.is_race()).then(|| words::clock(game.ticks)),
            Some(words::ago(date - game.played_at)),
        ]);
        let button =
            |label, link| if game.has_replay { Cell::Button(label, link) } else { Cell::Empty };
        Some(vec![
            Cell::Noted(headline, about, None),
            change(own.rating_change),
            button(t!("replay"), Link::Replay(game.id)),
            button(t!("review"), Link::Review(game.id)),
        ])
    };
    // A review leads on to the replay, so a narrow screen can do without that button.
    let columns = [
        Column::main(t!("game")),
        Column::fixed(t!("rating"), 52.0),
        Column::optional("", 72.0),
        REPLAY,
    ];
    ui::table(ui, &columns, games.iter().filter_map(row))
}

/// A solo game leads with the figure that its mode is played for.
fn headline(game: &StoredRound, own: &MatchPlayer, namesakes: &[PlayerId]) -> String {
    let name = |it: &MatchPlayer| words::distinct_name(it.player, &it.name, namesakes);
    let other = game.players.iter().find(|it| it.player != own.player);
    match (other, game.seats, game.mode.applied_to(game.rules.rules()).goal) {
        (Some(other), 2, _) if own.won => t!("beat-name", name = name(other)),
        (Some(other), 2, _) if other.won => t!("lost-to-name", name = name(other)),
        (Some(other), 2, _) => t!("drew-with-name", name = name(other)),
        (Some(_), seats, _) => {
            t!("place-of-seats", place = words::ordinal(own.place), seats = seats)
        }
        _ if game.mode.is_race() && own.won => words::exact_clock(game.ticks),
        (.., Goal::Lines(goal)) if game.mode.is_race() => {
            t!("not-finished-lines-of-goal", lines = own.lines, goal = goal)
        }
        _ if game.mode.is_race() => t!("not-finished").into(),
        _ if matches!(game.mode, Mode::Practice | Mode::Versus) => {
            t!("line-count", count = own.lines)
        }
        _ => t!("point-count", count = own.score.max(0)),
    }
}

pub fn series(
    ui: &mut Ui,
    all: &[StoredSeries],
    player: Option<PlayerId>,
    date: i64,
) -> Option<Link> {
    let players = all.iter().flat_map(|series| &series.players);
    let namesakes = namesakes(players.map(|it| (it.player, it.name.as_str())));
    let name = |it: &SeriesPlayer| words::distinct_name(it.player, &it.name, &namesakes);
    let row = |series: &StoredSeries| {
        let ending = match (series.reason, series.players.iter().find(|it| it.won)) {
            (SeriesEnding::Forfeit, Some(winner)) => {
                Some(t!("name-won-by-forfeit", name = name(winner)))
            }
            (SeriesEnding::Abandoned, _) => Some(t!("abandoned").into()),
            (SeriesEnding::Stopped, _) => Some(t!("stopped").into()),
            _ => None,
        };
        let about = words::dotted([
            ending,
            Some(words::rule_set(series.rules).into()),
            Some(t!("first-to", first_to = series.first_to)),
            Some(if series.rated { t!("rated-lower") } else { t!("unrated") }.into()),
            Some(words::ago(date - series.ended_at)),
        ]);
        let own = series.players.iter().find(|it| Some(it.player) == player);
        let replay = match series.rounds[..] {
            [] => Cell::Empty,
            [only] => Cell::Button(t!("replay"), Link::Replay(only)),
            _ => Cell::Button(t!("rounds"), Link::Rounds(series.rounds.clone())),
        };
        let rating = player.map(|_| change(own.and_then(|own| own.rating_change)));
        let others = series.players.iter().filter(|it| Some(it.player) != player);
        let headline =
            Text::new(score(series, name)).people(others.map(|it| (it.player, it.name.as_str())));
        [Cell::Noted(headline, about, None)].into_iter().chain(rating).chain([replay]).collect()
    };
    let columns: Vec<Column> = [Column::main(t!("series"))]
        .into_iter()
        .chain(player.map(|_| Column::fixed(t!("rating"), 52.0)))
        .chain([REPLAY])
        .collect();
    ui::table(ui, &columns, all.iter().map(row))
}

fn score(series: &StoredSeries, name: impl Fn(&SeriesPlayer) -> String) -> String {
    if let ([one, other], 2) = (&series.players[..], series.seats) {
        return format!("{} {} – {} {}", name(one), one.wins, other.wins, name(other));
    }
    let winners: Vec<String> = series.players.iter().filter(|it| it.won).map(name).collect();
    let winners = if winners.is_empty() { t!("nobody").into() } else { winners.join(t!("and")) };
    t!("winners-won-of-seats", winners = winners, seats = series.seats)
}

fn change(change: Option<i32>) -> Cell<Link> {
    change.map_or(Cell::Empty, |change| {
        Cell::Text(Text::new(words::change(change)).colour(change_colour(change)))
    })
}
