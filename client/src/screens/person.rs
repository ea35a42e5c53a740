//! What can be done about one person in a room.

use downstack_engine::Entrant;
use downstack_protocol::{
    BotInfo, MAX_NAME_CHARS, Name, PlayerInfo, RoomInfo, SeatChange, ToServer,
};

use super::{Now, Online};
use crate::app::App;
use crate::draw::RED;
use crate::egui::{Button, Grid, Slider, Ui};
use crate::frame::Frame;
use crate::ui::widgets::{centred, level_slider, note, primary, text_field};
use crate::words;

impl Online {
    pub(super) fn show_seat_options(
        &mut self,
        app: &mut App,
        frame: &Frame,
        now: &Now,
        room: &RoomInfo,
    ) {
        let Some(seat) = &mut self.room.seat else { return };
        let (player, is_host, original) =
            (seat.player, room.host == now.me, room.player(seat.player));
        let is_in_series =
            room.in_series && now.details.series.as_ref().is_none_or(|it| it.includes(player));
        let requests = centred(frame, "seat", 480.0, |ui| {
            let mut is_entered = false;
            if player == now.me {
                ui.heading("You");
                is_entered = edit_name(ui, app, &mut seat.name);
            } else {
                ui.heading(&seat.name);
            }
            if original.is_some() && (is_host || player == now.me) {
                ui.add_enabled_ui(!is_in_series, |ui| {
                    Grid::new("seat").show(ui, |ui| edit_seat(ui, seat, room, is_host))
                });
            }
            if original.is_some() && is_in_series && (is_host || player == now.me) {
                note(ui, "The seat cannot change until the series is over.");
            }
            if player != now.me && seat.built_in.is_none() {
                self.room.chat.mute_boxes(ui, &self.session, player, is_host);
            }
            let buttons = |ui: &mut Ui| {
                if ui.add(primary("Done")).clicked() || is_entered || frame.escaped() {
                    let is_changed = original
                        .is_some_and(|it| change_of(it, is_host) != change_of(seat, is_host));
                    let is_renamed =
                        player == now.me && self.session.with(|link, _| link.name() != seat.name);
                    let change = is_changed.then(|| ToServer::SetSeat(change_of(seat, is_host)));
                    let rename = is_renamed.then(|| ToServer::Rename { name: seat.name.clone() });
                    return Some(change.into_iter().chain(rename).collect());
                }
                let order =
                    (is_host && player != now.me).then(|| host_order(ui, seat, room, is_in_series));
                order.flatten().map(|order| vec![order])
            };
            ui.horizontal_wrapped(buttons).inner
        });
        if let Some(requests) = requests {
            requests.into_iter().for_each(|request| self.session.send(request));
            self.room.seat = None;
            frame.take_keyboard();
        }
    }
}

/// Returns whether Enter was pressed on a good one.
fn edit_name(ui: &mut Ui, app: &mut App, name: &mut String) -> bool {
    let row = |ui: &mut Ui| {
        ui.label("Name");
        text_field(ui, app, name, "Your name", |field| field.char_limit(MAX_NAME_CHARS)).1
    };
    let is_entered = ui.horizontal(row).inner;
    let fault = name.parse::<Name>().err();
    fault.iter().for_each(|fault| _ = ui.colored_label(RED, &fault.message));
    is_entered && fault.is_none()
}

fn host_order(
    ui: &mut Ui,
    seat: &PlayerInfo,
    room: &RoomInfo,
    is_in_series: bool,
) -> Option<ToServer> {
    let player = seat.player;
    if seat.built_in.is_some() {
        return ui.button("Remove").clicked().then_some(ToServer::Kick { player });
    }
    let is_seated = room.player(player).is_some();
    let (label, can_move) = if is_seated {
        ("Make a spectator", !is_in_series)
    } else {
        ("Give a seat", (room.players.len() as u32) < room.settings.seats)
    };
    let orders = [
        (
            ui.add_enabled(can_move, Button::new(label)),
            ToServer::Seat { player, seated: !is_seated },
        ),
        (ui.button("Make host"), ToServer::PassHost { player }),
        (ui.button("Kick"), ToServer::Kick { player }),
    ];
    orders.into_iter().find(|order| order.0.clicked()).map(|order| order.1)
}

fn edit_seat(ui: &mut Ui, seat: &mut PlayerInfo, room: &RoomInfo, is_host: bool) {
    if let Some(team) = &mut seat.team {
        ui.label("Team");
        ui.add(
            Slider::new(team, 0..=room.settings.teams.saturating_sub(1) as u8)
                .custom_formatter(|team, _| words::team(team as u8)),
        );
        ui.end_row();
    }
    if is_host {
        ui.label("Attack");
        ui.add(
            Slider::new(seat.attack_percent.get_or_insert(100), Entrant::ATTACK_PERCENT)
                .step_by(10.0)
                .suffix("%"),
        );
        ui.end_row();
    }
    if let Some(bot) = seat.built_in.as_mut().filter(|_| is_host) {
        let level = bot.level;
        ui.label("Level");
        level_slider(ui, &mut bot.level);
        ui.end_row();
        if bot.level != level {
            bot.pieces_per_minute = bot.level.pieces_per_minute();
        }
        ui.label("Pieces a minute");
        ui.add(
            Slider::new(&mut bot.pieces_per_minute, BotInfo::PIECES_PER_MINUTE).logarithmic(true),
        );
        ui.end_row();
    }
}

fn change_of(seat: &PlayerInfo, is_host: bool) -> SeatChange {
    SeatChange {
        player: seat.player,
        team: seat.team,
        attack_percent: is_host.then(|| seat.attack_percent.unwrap_or(100)),
        level: seat.built_in.map(|bot| bot.level),
        pieces_per_minute: seat.built_in.map(|bot| bot.pieces_per_minute),
    }
}
