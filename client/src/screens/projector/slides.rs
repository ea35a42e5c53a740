//! What the projector shows between matches: the way in, the bracket, and the podium.

use downstack_link::Destination;
use downstack_protocol::t;
use downstack_protocol::tournament::{
    Entrant, EntrantStatus, MatchInfo, MatchState, NO_PLACE, TournamentInfo,
};
use egui::{Align2, Rect, vec2};

use super::Wall;
use crate::app::Context;
use crate::draw::{AMBER, BUTTON, DIM, NIGHT, PANEL, TEAL, TEXT, Tree, paint_card};
use crate::frame::Frame;
use crate::ui::Qr;
use crate::ui::broadcast::write;
use crate::words;

/// In columns and rows: more than this cannot be read from across a room.
const LARGEST_TREE: egui::Vec2 = vec2(7.0, 9.0);
const PAGE_SECONDS: f64 = 4.0;
pub const MOST_ON_A_STEP: usize = 4;

fn heading(frame: &Frame, wall: Wall, info: &TournamentInfo, line: String) {
    write(
        frame,
        wall.rect(-900.0, 20.0, 900.0, 110.0),
        Align2::CENTER_CENTER,
        &info.settings.name,
        TEXT,
    );
    let colour = if info.paused { AMBER } else { DIM };
    write(frame, wall.rect(-900.0, 110.0, 900.0, 160.0), Align2::CENTER_CENTER, line, colour);
}

/// What does not fit comes round in turn.
fn page_of<T>(items: &[T], size: usize, time: f64) -> &[T] {
    let pages = items.len().div_ceil(size).max(1);
    items.chunks(size).nth((time / PAGE_SECONDS) as usize % pages).unwrap_or_default()
}

/// Down each column in turn.
fn cells(area: Rect, columns: usize, rows: usize) -> impl Iterator<Item = Rect> {
    let cell = area.size() / vec2(columns as f32, rows as f32);
    let at =
        move |index: usize| area.min + cell * vec2((index / rows) as f32, (index % rows) as f32);
    (0..columns * rows).map(move |index| Rect::from_min_size(at(index), cell).shrink(cell.y / 14.0))
}

pub fn invitation(cx: &Context, frame: &Frame, wall: Wall, info: &TournamentInfo, qr: &mut Qr) {
    let start = crate::ui::start_time::sentence(cx, &info.settings, info.phase);
    heading(frame, wall, info, words::dotted([start, Some(words::tournament(&info.settings))]));
    let link = cx.link_to(Destination::Tournament(info.lasting_code()));
    let server =
        cx.connection.as_ref().map(|it| it.public_address().to_string()).unwrap_or_default();
    let way_in = link.clone().unwrap_or(t!(
        "server-code-tournament",
        server = server,
        tournament = info.tournament
    ));
    write(frame, wall.rect(-930.0, 975.0, 930.0, 1040.0), Align2::CENTER_CENTER, way_in, TEAL);
    if let Some(link) = link {
        qr.paint(&frame.canvas.painter, wall.rect(-900.0, 210.0, -180.0, 930.0), link);
    }

    let entered: Vec<&Entrant> =
        info.entrants.iter().filter(|it| it.status == EntrantStatus::In).collect();
    let count = t!("entrants-so-far", entrants = t!("entrant-count", count = entered.len()));
    write(frame, wall.rect(-115.0, 210.0, 930.0, 280.0), Align2::LEFT_CENTER, count, AMBER);
    for (it, cell) in page_of(&entered, 20, cx.time).iter().zip(cells(
        wall.rect(-120.0, 295.0, 930.0, 935.0),
        2,
        10,
    )) {
        write(frame, cell, Align2::LEFT_CENTER, words::entrant(info, it), TEXT);
    }
}

pub fn progress(cx: &Context, frame: &mut Frame, wall: Wall, info: &TournamentInfo) {
    heading(
        frame,
        wall,
        info,
        words::dotted([words::arena_time_left(info, cx.date), Some(words::tournament_state(info))]),
    );
    let area = wall.rect(-930.0, 175.0, 940.0, 1070.0);
    if !info.settings.format.eliminates() {
        table(cx, frame, wall, info);
        return grid(cx, frame, wall.rect(260.0, 190.0, 930.0, 1050.0), 1, info);
    }
    let Some(tree) = readable_tree(info) else { return grid(cx, frame, area, 4, info) };
    let cell = (area.size() / tree.size).min(wall.pixel * vec2(520.0, 190.0));
    for (it, rect) in tree
        .paint_frame(&frame.canvas.painter, Rect::from_center_size(area.center(), cell * tree.size))
    {
        paint_card(&frame.canvas.painter, rect, info, it, None);
    }
}

/// The whole of it, or else without the rounds that are over.
fn readable_tree(info: &TournamentInfo) -> Option<Tree<'_>> {
    let rounds = || info.matches.chunk_by(|one, other| one.title == other.title);
    let unfinished = rounds().filter(|round| round.iter().any(|it| it.state != MatchState::Over));
    let candidates = [info.matches.iter().collect::<Vec<_>>(), unfinished.flatten().collect()];
    let trees = candidates
        .into_iter()
        .filter(|it| (1..=64).contains(&it.len()))
        .map(|it| Tree::of(it.into_iter()));
    trees.into_iter().find(|tree| tree.size.max(LARGEST_TREE) == LARGEST_TREE)
}

/// The matches that are on or next.
fn grid(cx: &Context, frame: &Frame, area: Rect, columns: usize, info: &TournamentInfo) {
    const ROWS: usize = 7;
    let is_next = |it: &&MatchInfo| {
        let is_next_for = |player| info.next_match_of(player).is_some_and(|next| next.id == it.id);
        it.state != MatchState::Over
            && it.sides.iter().all(|side| side.player.is_some_and(is_next_for))
    };
    let next: Vec<&MatchInfo> = info.matches.iter().filter(is_next).collect();
    for (it, cell) in page_of(&next, columns * ROWS, cx.time).iter().zip(cells(area, columns, ROWS))
    {
        paint_card(&frame.canvas.painter, cell, info, it, None);
    }
}

fn table(cx: &Context, frame: &mut Frame, wall: Wall, info: &TournamentInfo) {
    const ROWS: usize = 12;
    let standings = info.standings();
    for (it, row) in page_of(&standings, ROWS, cx.time).iter().zip(cells(
        wall.rect(-930.0, 190.0, 220.0, 1050.0),
        1,
        ROWS,
    )) {
        frame.canvas.fill(row, PANEL);
        let part = |from: f32, to: f32| {
            Rect::from_x_y_ranges(
                row.lerp_inside(vec2(from, 0.0)).x..=row.lerp_inside(vec2(to, 0.0)).x,
                row.shrink(row.height() / 12.0).y_range(),
            )
        };
        let place = if it.place == NO_PLACE { "–".into() } else { it.place.to_string() };
        write(frame, part(0.0, 0.1), Align2::RIGHT_CENTER, place, DIM);
        write(frame, part(0.13, 0.78), Align2::LEFT_CENTER, words::entrant(info, it), TEXT);
        write(
            frame,
            part(0.78, 0.98),
            Align2::RIGHT_CENTER,
            if info.is_arena() {
                it.points.to_string()
            } else {
                format!("{}–{}", it.wins, it.losses)
            },
            AMBER,
        );
    }
}

pub fn podium(cx: &Context, frame: &mut Frame, wall: Wall, info: &TournamentInfo) {
    heading(frame, wall, info, words::tournament(&info.settings));
    for (place, middle, top, colour) in
        [(1, 0.0, 480.0, AMBER), (2, -620.0, 640.0, TEXT), (3, 620.0, 740.0, TEXT)]
    {
        let is_placed =
            |it: &&Entrant| it.place == place && it.status != EntrantStatus::Disqualified;
        let entrants: Vec<&Entrant> =
            info.entrants.iter().filter(is_placed).take(MOST_ON_A_STEP).collect();
        if entrants.is_empty() {
            continue;
        }
        let step = wall.rect(middle - 300.0, top, middle + 300.0, 950.0);
        frame.canvas.fill(step, if place == 1 { AMBER } else { BUTTON });
        let number = wall.rect(middle - 200.0, top + 20.0, middle + 200.0, top + 190.0);
        write(
            frame,
            number,
            Align2::CENTER_CENTER,
            place.to_string(),
            if place == 1 { NIGHT } else { TEXT },
        );
        // The champion's name is above the others', and so can be wider than its step.
        let (height, half_width) =
            if place == 1 && entrants.len() == 1 { (150.0, 900.0) } else { (75.0, 310.0) };
        for (line, it) in (0u8..).zip(entrants) {
            let bottom = top - 15.0 - height * f32::from(line);
            let name = wall.rect(middle - half_width, bottom - height, middle + half_width, bottom);
            write(frame, name, Align2::CENTER_CENTER, words::entrant(info, it), colour);
        }
    }
    let page =
        cx.connection.as_ref().map(|it| it.public_address().page(&words::page_of(info.tournament)));
    write(
        frame,
        wall.rect(-930.0, 985.0, 930.0, 1040.0),
        Align2::CENTER_CENTER,
        page.unwrap_or_default(),
        TEAL,
    );
}
