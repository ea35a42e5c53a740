//! The head of a result: who won, the score, and what it counted for.

use downstack_engine::sorting::sort_by_key;
use downstack_link::RoundView;
use downstack_protocol::records::NewRating;
use downstack_protocol::{Unsaved, t};
use egui::{Color32, Ui};

use crate::draw::{AMBER, DIM, Face, RED, TEAL, TEXT, change_colour, space};
use crate::online::FrameState;
use crate::ui::Text;
use crate::ui::outcome::Outcome;
use crate::{ui, words};

/// The rating counts up or down for this long, after a moment to find it.
const COUNT_SECONDS: f64 = 1.2;
const COUNT_DELAY_SECONDS: f64 = 0.4;

/// `rating_age` is the seconds since our new rating came.
pub fn show(ui: &mut Ui, state: &FrameState, outcome: &Outcome, rating_age: f64) {
    ui.spacing_mut().item_spacing.y = space::TINY;
    let (word, colour) = match outcome.has_won() {
        Some(true) => (t!("victory").into(), AMBER),
        Some(false) => (t!("defeat").into(), RED),
        None => (outcome.headline(), if outcome.over.winners.is_empty() { TEXT } else { AMBER }),
    };
    ui.add(Text::new(word).face(Face::HERO).colour(colour).whole());
    if let Some(score) = score(state, outcome) {
        ui.add(Text::heading(score).whole());
    }
    let headline = outcome.has_won().map(|_| outcome.headline());
    let others = outcome.scene.info.seats.iter().filter(|seat| seat.player != state.me);
    let sentence = Text::note(words::dotted([headline, Some(outcome.reason())]));
    ui.add(sentence.people(others.map(|seat| (seat.player, seat.name.as_str()))));
    if let Some(new) = own_rating(state, outcome) {
        let progress = ((rating_age - COUNT_DELAY_SECONDS) / COUNT_SECONDS).clamp(0.0, 1.0);
        let so_far = (f64::from(new.change) * (1.0 - (1.0 - progress).powi(3))).round() as i32;
        let (rating, change) = (new.rating - new.change + so_far, words::change(so_far));
        ui.add(
            Text::new(t!("rating-change", rating = rating, change = change))
                .face(Face::TITLE)
                .colour(change_colour(new.change)),
        );
    }
    if let Some((text, colour)) =
        state.round.as_ref().and_then(|round| about_the_record(round, outcome))
    {
        ui.add(Text::new(text).colour(colour));
    }
}

pub fn own_rating<'a>(state: &'a FrameState, outcome: &Outcome<'a>) -> Option<&'a NewRating> {
    let of_series =
        outcome.series.and_then(|series| series.saved.as_ref()).map(|saved| &saved.ratings);
    let of_round = state
        .round
        .as_ref()?
        .saved
        .as_ref()
        .filter(|_| outcome.long_series().is_none())
        .map(|saved| &saved.ratings);
    of_series.or(of_round)?.iter().find(|new| new.player == state.me)
}

/// Between two sides, with ours first, as the boards are.
fn score(state: &FrameState, outcome: &Outcome) -> Option<String> {
    let mut sides = ui::series::sides_in_order(&outcome.series?.over);
    sort_by_key(&mut sides, |side| !side.players.contains(&state.me));
    let [one, other] = sides[..] else { return None };
    Some(format!("{} – {}", one.wins, other.wins))
}

fn about_the_record(round: &RoundView, outcome: &Outcome) -> Option<(String, Color32)> {
    // Only those who played are told.
    outcome.scene.me.filter(|_| !outcome.over.discarded)?;
    Some(match (&round.saved, round.unsaved) {
        (Some(saved), _) if saved.new_best => (t!("new-personal-best").into(), TEAL),
        (Some(saved), _) => {
            let best = words::record(round.info.mode, saved.best?);
            (t!("your-best-is-best", best = best), DIM)
        }
        (None, None) => (t!("saving").into(), DIM),
        (None, Some(Unsaved::Waiting)) => (t!("not-saved-yet-server-keeps").into(), AMBER),
        (None, Some(_)) => (t!("round-was-not-saved").into(), RED),
    })
}
