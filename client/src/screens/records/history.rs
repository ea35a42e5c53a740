//! One line for each stored round or series.

use downstack_protocol::records::{Match, StoredSeries};
use downstack_protocol::{PlayerId, SeriesEnding};

use crate::draw::{RED, TEAL};
use crate::egui::{Align, Button, Label, Layout, Ui};
use crate::ui::widgets::note;
use crate::words;

/// Returns whether its replay was asked for.
pub fn match_row(ui: &mut Ui, played: &Match, player: PlayerId) -> bool {
    let Some(own) = played.players.iter().find(|it| it.player == player) else { return false };
    let what = match (played.players.iter().find(|it| it.player != player), played.seats) {
        (Some(other), 2) if own.won => format!("Beat {}", other.name),
        (Some(other), 2) if other.won => format!("Lost to {}", other.name),
        (Some(other), 2) => format!("Drew with {}", other.name),
        (Some(_), seats) => format!("{} of {seats}", words::ordinal(own.place)),
        (None, _) => format!(
            "{}: {}, {}",
            words::mode(played.mode),
            words::count(own.lines.into(), "line"),
            words::count(own.score as u64, "point")
        ),
    };
    let when = ago(played.played_at);
    let row = |ui: &mut Ui| {
        let is_asked = ui.add_enabled(played.has_replay, Button::new("Replay")).clicked();
        note(
            ui,
            format!("{} · {} · {when}", words::preset(played.rules), words::clock(played.ticks)),
        );
        rating_change(ui, own.rating_change);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add(Label::new(what).truncate())
        });
        is_asked
    };
    ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), row).inner).inner
}

/// Returns the round whose replay was asked for.
pub fn series_row(ui: &mut Ui, series: &StoredSeries, player: Option<PlayerId>) -> Option<u64> {
    let what = match &series.players[..] {
        [one, other] if series.seats == 2 => {
            format!("{} {} – {} {}", one.name, one.wins, other.wins, other.name)
        }
        players => {
            let winners: Vec<&str> =
                players.iter().filter(|it| it.won).map(|it| it.name.as_str()).collect();
            let winners = if winners.is_empty() { "Nobody".into() } else { winners.join(" and ") };
            format!("{winners} won, of {}", series.seats)
        }
    };
    let ending = match (series.reason, series.players.first()) {
        (SeriesEnding::Forfeit, Some(winner)) => format!("{} won by forfeit · ", winner.name),
        (SeriesEnding::Abandoned, _) => "abandoned · ".into(),
        (SeriesEnding::Stopped, _) => "stopped · ".into(),
        _ => String::new(),
    };
    ui.horizontal_wrapped(|ui| {
        ui.label(what);
        let own = series.players.iter().find(|it| Some(it.player) == player);
        rating_change(ui, own.and_then(|own| own.rating_change));
        let rated = if series.rated { "rated" } else { "unrated" };
        note(
            ui,
            format!("{ending}first to {} · {rated} · {}", series.first_to, ago(series.ended_at)),
        );
        let mut asked = None;
        for (number, &id) in (1..).zip(&series.rounds) {
            asked = ui.small_button(format!("Round {number}")).clicked().then_some(id).or(asked);
        }
        asked
    })
    .inner
}

fn rating_change(ui: &mut Ui, change: Option<i32>) {
    if let Some(change) = change {
        ui.colored_label(if change < 0 { RED } else { TEAL }, format!("{change:+}"));
    }
}

fn ago(unix_time: i64) -> String {
    words::ago(macroquad::miniquad::date::now() as i64 - unix_time)
}
