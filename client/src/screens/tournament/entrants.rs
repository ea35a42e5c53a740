//! Who has entered, or once it has started, the standings.

use downstack_engine::sorting::sort_by_key;
use downstack_protocol::tournament::{
    Entrant, EntrantStatus, Ruling, Seeding, TournamentInfo, TournamentPhase,
};
use downstack_protocol::{PlayerId, t};
use egui::Ui;

use crate::app::Context;
use crate::draw::{AMBER, TEAL, TEXT};
use crate::navigation::Route;
use crate::ui::{self, Cell, Column, Text};
use crate::words;

const OPTIONS: Column = Column::fixed("", 78.0);

enum Click {
    Options(PlayerId),
    Rule(Ruling),
}

pub fn show(ui: &mut Ui, cx: &Context, info: &TournamentInfo) {
    let me = cx.frame_state.me;
    let clicked = if info.entrants.is_empty() {
        ui::note(ui, t!("nobody-has-entered-yet"));
        None
    } else if info.phase == TournamentPhase::Open {
        by_seed(ui, info, me)
    } else {
        by_place(ui, info, me)
    };
    let organisers = info.organisers.iter().map(|it| {
        vec![
            Cell::Text(
                Text::new(words::distinct_name(it.player, &it.name, &info.namesakes))
                    .person(it.player),
            ),
            Cell::Button(t!("options"), Click::Options(it.player)),
        ]
    });
    let clicked = ui::table(ui, &[Column::main(t!("organisers")), OPTIONS], organisers).or(clicked);
    let clicked = watchers(ui, cx, info).or(clicked);
    ui::note(ui, t!("your-player-number-is-me", player = me));
    match clicked {
        Some(Click::Options(player)) => cx.push(Route::EntrantOptions(player)),
        Some(Click::Rule(ruling)) => cx.rule(ruling),
        None => {}
    }
}

/// Those who have chatted or are muted, and are in neither of the other tables.
fn watchers(ui: &mut Ui, cx: &Context, info: &TournamentInfo) -> Option<Click> {
    let mut players: Vec<PlayerId> =
        cx.speakers().map(|it| it.0).chain(info.muted.iter().copied()).collect();
    players.retain(|&it| {
        it != cx.frame_state.me && info.entrant(it).is_none() && !info.is_organiser(it)
    });
    sort_by_key(&mut players, |&it| it);
    players.dedup();
    if players.is_empty() {
        return None;
    }
    let row = |player: PlayerId| {
        let tags = if info.muted.contains(&player) { t!("muted") } else { "" };
        vec![
            Cell::Noted(Text::new(cx.watcher_name(player)).person(player), tags.into(), None),
            Cell::Button(t!("options"), Click::Options(player)),
        ]
    };
    ui::table(ui, &[Column::main(t!("watching")), OPTIONS], players.into_iter().map(row))
}

fn by_seed(ui: &mut Ui, info: &TournamentInfo, me: PlayerId) -> Option<Click> {
    let is_drawn_later = info.settings.seeding == Seeding::Random || info.is_arena();
    let is_by_hand = info.settings.seeding == Seeding::Manual && info.is_organiser(me);
    let mut columns = vec![
        Column::fixed(if is_drawn_later { "" } else { t!("seed") }, 42.0),
        Column::main(t!("entrants")),
    ];
    columns.extend(is_by_hand.then_some(Column::fixed("", 42.0)).into_iter().chain([OPTIONS]));
    let row = |it: &Entrant| {
        let is_seeded = !is_drawn_later && it.status == EntrantStatus::In;
        let seed = if is_seeded { Cell::plain(it.seed.to_string()) } else { Cell::Empty };
        let up = Click::Rule(Ruling::Seed { player: it.player, seed: it.seed.saturating_sub(1) });
        let up = if it.seed > 1 && is_seeded { Cell::Button(t!("up"), up) } else { Cell::Empty };
        let options = Cell::Button(t!("options"), Click::Options(it.player));
        [seed, name_cell(info, it, me)]
            .into_iter()
            .chain(is_by_hand.then_some(up))
            .chain([options])
            .collect()
    };
    let clicked = ui::table(ui, &columns, info.entrants.iter().map(row));
    if is_drawn_later && !info.is_arena() {
        ui::note(ui, t!("seeds-are-drawn-at-start"));
    }
    clicked
}

fn by_place(ui: &mut Ui, info: &TournamentInfo, me: PlayerId) -> Option<Click> {
    let eliminates = info.settings.format.eliminates();
    let figure = if info.is_arena() {
        Column::fixed(t!("points"), 50.0)
    } else {
        Column::optional(t!("rounds"), 66.0)
    };
    let columns = [
        Column::fixed(t!("place"), 50.0),
        Column::main(t!("entrants")),
        Column::optional(t!("matches"), 66.0),
        figure,
        OPTIONS,
    ];
    let row = |it: &Entrant| {
        let is_undecided = eliminates && it.place == 1 && info.phase == TournamentPhase::Running;
        vec![
            Cell::plain(if is_undecided { t!("in-lower").into() } else { words::place(it.place) }),
            name_cell(info, it, me),
            Cell::plain(format!("{}–{}", it.wins, it.losses)),
            if info.is_arena() {
                Cell::Text(Text::new(it.points.to_string()).colour(AMBER))
            } else {
                Cell::plain(format!("{}–{}", it.rounds_won, it.rounds_lost))
            },
            Cell::Button(t!("options"), Click::Options(it.player)),
        ]
    };
    let clicked = ui::table(ui, &columns, info.standings().into_iter().map(row));
    ui::note(ui, words::how_it_is_ranked(info.settings.format).unwrap_or_default());
    clicked
}

fn name_cell(info: &TournamentInfo, it: &Entrant, me: PlayerId) -> Cell<Click> {
    let tags = words::dotted([
        (it.player == me).then(|| t!("you").into()),
        info.moderators.contains(&it.player).then(|| t!("moderator").into()),
        it.rating.map(|rating| words::rating(rating, it.provisional)),
        words::absence(it.status).map(String::from),
        it.on_streak.then(|| t!("on-a-streak").into()),
        info.muted.contains(&it.player).then(|| t!("muted").into()),
    ]);
    let colour = match info.phase {
        TournamentPhase::Finished if it.place == 1 => AMBER,
        _ if it.player == me => TEAL,
        _ => TEXT,
    };
    Cell::Noted(Text::new(words::entrant(info, it)).colour(colour).person(it.player), tags, None)
}
