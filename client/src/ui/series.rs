//! How a series came out, in words. It may have ended with no round to show.

use std::cmp::Reverse;

use downstack_protocol::records::NewRating;
use downstack_protocol::{PlayerId, SeriesEnding, SeriesOver, Side};

use super::text::Text;
use crate::draw::change_colour;
use crate::words;

pub fn has_won(series: &SeriesOver, side: &Side) -> bool {
    series.winners.first().is_some_and(|winner| side.players.contains(winner))
}

/// The winner first, even with fewer rounds, and then by rounds won.
pub fn sides_in_order(series: &SeriesOver) -> Vec<&Side> {
    let mut sides: Vec<&Side> = series.series.score.iter().collect();
    sides.sort_by_key(|side| (!has_won(series, side), Reverse(side.wins)));
    sides
}

pub fn headline(series: &SeriesOver, name_of: impl Fn(PlayerId) -> String) -> String {
    let sides = sides_in_order(series);
    let score = match sides[..] {
        [one, other] => format!(", {}–{}", one.wins, other.wins),
        _ => String::new(),
    };
    let winner = match (series.winners.first(), sides.first().and_then(|side| side.team)) {
        (None, _) => "Nobody".into(),
        (Some(_), Some(team)) => words::team(team),
        (Some(&player), None) => name_of(player),
    };
    format!("{winner} wins the series{score}")
}

/// `None` where its last round gives the reason.
pub fn reason(series: &SeriesOver, name_of: impl Fn(PlayerId) -> String) -> Option<String> {
    Some(match (series.reason, &series.series.left[..]) {
        (SeriesEnding::Forfeit, &[gone]) => format!("{} left.", name_of(gone)),
        (SeriesEnding::Forfeit, _) => "Everyone else left.".into(),
        (SeriesEnding::Abandoned, _) => "Nobody was playing any more.".into(),
        (SeriesEnding::Stopped, _) => "The series was stopped.".into(),
        _ => return None,
    })
}

/// `None` if ours is not among them.
pub fn own_rating(ratings: &[NewRating], me: PlayerId) -> Option<Text> {
    let new = ratings.iter().find(|new| new.player == me)?;
    let sentence = format!("Your rating is {} ({}).", new.rating, words::change(new.change));
    Some(Text::new(sentence).colour(change_colour(new.change)))
}
