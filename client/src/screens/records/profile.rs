//! The head of a profile: rating, tallies, averages, the rating's history and personal bests.

use downstack_protocol::records::{Career, RatingPoint, Tally};

use crate::draw::{AMBER, TEAL, WELL};
use crate::egui::{Sense, Shape, Stroke, Ui, pos2, vec2};
use crate::ui::widgets::note;
use crate::words;

pub fn show(ui: &mut Ui, career: &Career) {
    let profile = &career.profile;
    let rating = words::rating(profile.rating, career.provisional);
    let games = words::count(profile.rated_games.into(), "rated round");
    let (name, number, spread) = (&profile.name, profile.player, 2 * profile.deviation);
    ui.colored_label(AMBER, format!("{name} #{number}  ·  rating {rating} ± {spread}  ·  {games}"));
    if career.provisional {
        note(ui, "A rating with a question mark has not settled yet.");
    }
    for (what, tally) in [("Rounds", career.rounds), ("Series", career.series)] {
        if tally != Tally::default() {
            note(
                ui,
                format!(
                    "{what}: {} won, {} lost, {} undecided",
                    tally.wins, tally.losses, tally.draws
                ),
            );
        }
    }
    if let Some(averages) = career.averages {
        let (pace, attack) = (averages.pieces_per_second, averages.attack_per_minute);
        note(ui, format!("In duels: {pace:.2} pieces a second, {attack:.1} attack a minute"));
    }
    for record in &profile.records {
        let (mode, rules) = (words::mode(record.mode), words::preset(record.rules));
        note(ui, format!("{mode}, {rules}: {}", words::record(record.mode, record.value)));
    }
    if career.rating_history.len() > 1 {
        rating_graph(ui, &career.rating_history);
    }
}

fn rating_graph(ui: &mut Ui, history: &[RatingPoint]) {
    let ratings = || history.iter().map(|point| point.rating);
    let (lowest, highest) = (ratings().min().unwrap_or(0), ratings().max().unwrap_or(0));
    note(ui, format!("Rating over the rounds, between {lowest} and {highest}"));
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 60.0), Sense::hover());
    ui.painter().rect_filled(rect, 3.0, WELL);
    let plot = rect.shrink(6.0);
    let point = |(step, rating): (usize, i32)| {
        let across = step as f32 / (history.len() - 1) as f32;
        let up = (rating - lowest) as f32 / (highest - lowest).max(1) as f32;
        pos2(plot.left() + across * plot.width(), plot.bottom() - up * plot.height())
    };
    ui.painter()
        .add(Shape::line(ratings().enumerate().map(point).collect(), Stroke::new(2.0, TEAL)));
}
