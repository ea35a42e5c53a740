//! Who has a seat, who is watching, and who was kicked.

use downstack_engine::sorting::sort_by_key;
use downstack_protocol::{PlayerId, PlayerInfo, RoomInfo, ToServer, t};
use egui::Ui;

use crate::app::Context;
use crate::draw::{AMBER, DIM, TEAL, TEXT, side_colour};
use crate::navigation::Route;
use crate::online::FrameState;
use crate::ui::{self, Cell, Column, Text};
use crate::words;

const OPTIONS: Column = Column::fixed("", 78.0);

pub fn show(ui: &mut Ui, cx: &Context, state: &FrameState, room: &RoomInfo) {
    let mut players: Vec<&PlayerInfo> = room.players.iter().collect();
    sort_by_key(&mut players, |player| player.team);
    let columns = [Column::main(t!("players")), Column::fixed(t!("state"), 72.0), OPTIONS];
    let mut chosen =
        ui::table(ui, &columns, players.iter().map(|player| seat_row(state, room, player)));
    ui::note(ui, t!("seats-taken", players = room.players.len(), seats = room.settings.seats));
    if !room.audience.is_empty() {
        let rows = room.audience.iter().map(|watcher| {
            let name = Text::new(state.distinct_name(watcher.player, &watcher.name))
                .person(watcher.player);
            let tags = words::dotted(roles(state, room, watcher.player));
            vec![Cell::Noted(name, tags, None), options(watcher.player, &watcher.name)]
        });
        chosen = ui::table(ui, &[Column::main(t!("watching")), OPTIONS], rows).or(chosen);
        let unlisted = room.spectators.saturating_sub(room.audience.len() as u32);
        if unlisted > 0 {
            ui::note(ui, t!("and-unlisted-more", count = unlisted));
        }
    }
    if state.is_host() && !state.listed(|room| &room.kicked).is_empty() {
        let rows = state.listed(|room| &room.kicked).iter().map(|it| {
            vec![
                Cell::Text(Text::new(words::with_number(it.player, &it.name)).person(it.player)),
                Cell::Button(t!("let-back"), it.player),
            ]
        });
        if let Some(player) =
            ui::table(ui, &[Column::main(t!("kicked")), Column::fixed("", 84.0)], rows)
        {
            cx.send(ToServer::Unkick { player });
        }
    }
    if let Some(route) = chosen {
        cx.push(route);
    }
}

fn options(player: PlayerId, name: &str) -> Cell<Route> {
    Cell::Button(t!("options"), Route::Person(player, name.into()))
}

fn roles(state: &FrameState, room: &RoomInfo, player: PlayerId) -> [Option<String>; 3] {
    [
        (player == state.me).then(|| t!("you").into()),
        state.listed(|room| &room.moderators).contains(&player).then(|| t!("moderator").into()),
        (player == room.host).then(|| t!("host-lower").into()),
    ]
}

fn seat_row(state: &FrameState, room: &RoomInfo, player: &PlayerInfo) -> Vec<Cell<Route>> {
    let tags = roles(state, room, player.player).into_iter().chain([
        player.bot.then(|| t!("bot").into()),
        player.team.map(words::team),
        state.rating_of(player),
        player.attack_percent.map(words::handicap),
        (player.wins > 0).then(|| t!("win-count", count = player.wins)),
    ]);
    let (status, colour) = match player {
        PlayerInfo { away: true, .. } => (t!("away"), AMBER),
        _ if state.is_in_series(player.player) => (t!("playing"), TEAL),
        PlayerInfo { ready: true, .. } => (t!("ready"), TEAL),
        _ => (t!("not-ready"), DIM),
    };
    let name = Text::new(state.distinct_name(player.player, &player.name)).person(player.player);
    vec![
        Cell::Noted(
            name.colour(player.team.map_or(TEXT, |team| side_colour(team.into()))),
            words::dotted(tags),
            None,
        ),
        Cell::Text(Text::note(status).colour(colour)),
        options(player.player, &player.name),
    ]
}
