//! How a series came out, in words.

use std::cmp::Reverse;

use downstack_link::SeriesView;
use downstack_protocol::{PlayerId, SeriesEnding, SeriesOver};

use crate::words;

/// A headline, and the reason where the score does not give it.
pub fn outcome(
    over: &SeriesOver,
    name_of: impl Fn(PlayerId) -> String,
) -> (String, Option<&'static str>) {
    let winner =
        over.winners.first().and_then(|&first| over.series.side_of(first).zip(Some(first)));
    let mut sides: Vec<_> = over.series.score.iter().collect();
    sides.sort_by_key(|&side| (winner.is_none_or(|winner| winner.0 != side), Reverse(side.wins)));
    let score = match sides[..] {
        [one, other] => format!(", {}–{}", one.wins, other.wins),
        _ => String::new(),
    };
    let headline = match winner {
        Some((side, first)) => {
            format!(
                "{} wins the series{score}",
                side.team.map_or_else(|| name_of(first), words::team)
            )
        }
        None => format!("Nobody wins the series{score}"),
    };
    let reason = match over.reason {
        SeriesEnding::Forfeit if sides.len() == 2 => Some("The other side left."),
        SeriesEnding::Forfeit => Some("Everyone else left."),
        SeriesEnding::Abandoned => Some("Nobody was playing any more."),
        SeriesEnding::Stopped => Some("It was stopped."),
        _ => None,
    };
    (headline, reason)
}

/// What the whole series did to our rating, once that is known.
pub fn rating_change(series: &SeriesView, me: Option<PlayerId>) -> Option<String> {
    let own = series.saved.as_ref()?.ratings.iter().find(|new| Some(new.player) == me)?;
    Some(format!("Your rating is {} ({:+} in this series).", own.rating, own.change))
}

#[cfg(test)]
mod tests {
    use downstack_protocol::ToClient;

    use super::*;

    #[test]
    fn the_winners_score_comes_first_even_when_it_is_the_lower() {
        let text = r#"{"type":"series_over","winners":[2],"reason":"forfeit",
            "score":[{"players":[1],"wins":1},{"players":[2],"wins":0}]}"#;
        let Ok(ToClient::SeriesOver(over)) = ToClient::decode(text) else { panic!("no ending") };
        assert_eq!(
            outcome(&over, |player| format!("P{player}")),
            ("P2 wins the series, 0–1".into(), Some("The other side left."))
        );
    }
}
