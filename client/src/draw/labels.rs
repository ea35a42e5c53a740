//! What is written on and around a board: whose it is, how it ended, and who attacks whom.

use downstack_engine::{Goal, Spin, Tick};
use downstack_protocol::{BoardView, t, time_of};
use egui::{Align2, Color32, Stroke, pos2, vec2};

use super::happenings::Happenings;
use super::layout::{Shape, Slot};
use super::panel::FEAT_SECONDS;
use super::well::Well;
use super::{
    AMBER, Canvas, DIM, Face, Fit, RED, Scene, TEAL, TEXT, finish_of, lay_out, rows_to_dig,
};
use crate::words;

/// Points. Smaller boards go without a name.
const SMALLEST_NAMED_CELL: f32 = 4.0;
/// Ticks. An honest seat trails by its one-way delay; more than this is worth showing.
const NOTABLE_TRAIL: Tick = 15;

pub fn draw_caption(
    canvas: &Canvas,
    well: &Well,
    slot: Slot,
    scene: &Scene,
    view: &BoardView,
    team: Option<Color32>,
    news: Option<String>,
) {
    if well.cell < SMALLEST_NAMED_CELL {
        return;
    }
    let member = scene.room.and_then(|room| room.player(view.player));
    let series = scene
        .room
        .map(|room| room.settings.first_to)
        .filter(|&first_to| first_to > 1 && slot.has_columns());
    let notes = [
        member.filter(|member| member.away).map(|_| t!("away").into()),
        (view.trail >= NOTABLE_TRAIL && view.ended_on.is_none())
            .then(|| t!("ms-behind", ms = time_of(view.trail.into()).as_millis())),
        race_progress(scene, view).filter(|_| !slot.has_columns()).or(news),
        scene.seat_of(view.player).filter(|seat| seat.bot).map(|_| t!("bot").into()),
        member
            .and_then(|it| it.attack_percent)
            .map(|percent| t!("percent-attack", percent = percent)),
        member
            .zip(series)
            .map(|(member, first_to)| t!("wins-of-goal", wins = member.wins, first_to = first_to)),
        (view.knockouts > 0 && scene.boards.len() > 2)
            .then(|| t!("knockouts-ko", knockouts = view.knockouts)),
    ];
    let (size, at) =
        (well.cell.max(11.0), well.rect().center_bottom() + vec2(0.0, 0.3 * well.cell));
    let (name, colour) = match scene.name_of(view.player) {
        // Below the well, the one place where no piece can be.
        name if scene.has_won(view.player) => (t!("winner-name", name = name), AMBER),
        name if view.alive => (name, team.unwrap_or(TEXT)),
        name => (name, DIM),
    };
    let (name_face, face) = (Face::Display(1.05 * size), Face::Text((0.72 * size).max(10.0)));
    let notes_colour = if notes[..3].iter().any(Option::is_some) { AMBER } else { DIM };
    let width = slot.rect.width();
    if slot.shape == Shape::Compact {
        let notes = notes_within(canvas, width / 2.0, &notes, face);
        let egui = canvas.painter.ctx();
        let notes = lay_out(egui, &notes, face.font(), notes_colour, Fit::Shrink(width / 2.0));
        let room = Fit::Truncate(width - notes.size.x - size);
        let name = lay_out(egui, &name, name_face.font(), colour, room);
        let left = at - vec2((name.size.x + notes.size.x) / 2.0, 0.0);
        name.paint(&canvas.painter, left);
        return notes.paint(
            &canvas.painter,
            left + vec2(name.size.x + size / 3.0, (name.size.y - notes.size.y) / 2.0),
        );
    }
    let name =
        canvas.text_within(Fit::Truncate(width), at, Align2::CENTER_TOP, name, name_face, colour);
    let notes = notes_within(canvas, width, &notes, face);
    // In a crowd a board has room for one line below it, and uses its top for the other.
    let has_room = slot.has_columns() || scene.boards.len() == 2;
    let at = if has_room { name.center_bottom() } else { well.rect().center_top() };
    canvas.text_within(Fit::Shrink(width), at, Align2::CENTER_TOP, notes, face, notes_colour);
}

/// The first note, and as many more as fit whole.
fn notes_within(canvas: &Canvas, width: f32, notes: &[Option<String>], face: Face) -> String {
    let mut notes: Vec<&str> = notes.iter().flatten().map(String::as_str).collect();
    loop {
        let line = notes.join(" · ");
        let whole = Fit::Truncate(f32::INFINITY);
        if notes.len() < 2
            || lay_out(canvas.painter.ctx(), &line, face.font(), DIM, whole).size.x <= width
        {
            return line;
        }
        notes.pop();
    }
}

/// For a board with no panel.
fn race_progress(scene: &Scene, view: &BoardView) -> Option<String> {
    let rules = &scene.info.rules;
    match rules.goal {
        _ if view.ended_on.is_some() => None,
        Goal::Lines(goal) if rules.side_by_side => Some(format!("{} / {goal}", view.lines)),
        Goal::Dig(_) => Some(t!("left-to-dig", rows = rows_to_dig(rules, view))),
        _ => None,
    }
}

/// What a panel would say of the last clear and the chain, for a board that has none.
pub fn news(well: &Well, happenings: &Happenings, charge: u32) -> Option<String> {
    let feat = happenings.feat.filter(|it| well.look.progress(it.1, FEAT_SECONDS).is_some());
    let spin = feat.filter(|it| it.0.spin != Spin::None).map(|(lock, _)| {
        words::spin(&lock)
            .into_iter()
            .chain(words::clear(&lock).map(String::from))
            .collect::<Vec<_>>()
            .join(" ")
    });
    let surge = well
        .look
        .recent(happenings.surge, FEAT_SECONDS)
        .map(|(lines, _)| t!("surge-lines", lines = lines));
    Some(words::dotted([surge, spin, (charge > 0).then(|| t!("charge-of", charge = charge))]))
        .filter(|news| !news.is_empty())
}

/// On a board that is out.
pub fn draw_verdict(canvas: &Canvas, well: &Well, scene: &Scene, view: &BoardView) {
    let (text, colour) = match view.ended_on {
        Some(_) if scene.info.rules.side_by_side => {
            finish_of(view).map_or((t!("out").into(), RED), |tick| (words::exact_clock(tick), TEAL))
        }
        _ if scene.boards.len() == 1 || scene.has_won(view.player) => return,
        Some(_) if scene.boards.len() == 2 => (t!("k-o").into(), RED),
        Some(_) if scene.info.seats.iter().any(|seat| seat.team.is_some()) => {
            (t!("out").into(), RED)
        }
        Some(tick) => (
            words::ordinal(
                1 + scene
                    .boards
                    .iter()
                    .filter(|other| other.ended_on.is_none_or(|other| other > tick))
                    .count() as u32,
            ),
            RED,
        ),
        None => return,
    };
    let at = well.rect().center_top() + vec2(0.0, 3.0 * well.cell);
    canvas.text_within(
        Fit::Shrink(well.rect().width().max(30.0)),
        at,
        Align2::CENTER_CENTER,
        text,
        Face::Display((2.2 * well.cell).max(10.0)),
        colour,
    );
}

/// Corner brackets on whom the board in front attacks, and a red arrow on each that attacks it.
pub fn draw_aim(canvas: &mut Canvas, well: &Well, front: &BoardView, view: &BoardView) {
    let rect = well.rect().expand(0.3 * well.cell + 1.0);
    if front.target == Some(view.player) {
        let arm = rect.width() / 4.0;
        for corner in [rect.left_top(), rect.right_top(), rect.left_bottom(), rect.right_bottom()] {
            let inward = arm
                * vec2(
                    (rect.center().x - corner.x).signum(),
                    (rect.center().y - corner.y).signum(),
                );
            canvas.painter.line(
                vec![corner + vec2(inward.x, 0.0), corner, corner + vec2(0.0, inward.y)],
                Stroke::new(3.0, TEAL),
            );
        }
    }
    if view.target == Some(front.player) {
        let (tip, size) =
            (pos2(rect.center().x, rect.top() + 4.0 * well.cell), (0.9 * well.cell).max(5.0));
        let arrow = vec![tip - vec2(size, 0.0), tip + vec2(size, -size), tip + vec2(size, size)];
        canvas.painter.add(egui::Shape::convex_polygon(arrow, RED, Stroke::NONE));
    }
}
