//! The room screen: who is here, who is ready, and what the host can do about them.

use downstack_engine::Entrant;
use downstack_protocol::{BotInfo, PlayerInfo, RoomInfo, SeatChange, ToServer};

use super::chat::Chat;
use super::rules::RulesEditor;
use super::{Now, Online, invitation};
use crate::app::{App, Frame};
use crate::controls::Action;
use crate::draw::{AMBER, DIM, TEAL, TEXT, side_colour};
use crate::egui::{Align, Button, Grid, Label, Layout, RichText, Slider, Ui};
use crate::screens::widgets::{centred, level_slider, note, primary, scrolling, with_key};
use crate::words;

#[derive(Default)]
pub struct RoomScreen {
    pub chat: Chat,
    invitation: invitation::Card,
    rules: Option<RulesEditor>,
    /// The seat whose options are open, as they are being edited.
    seat: Option<PlayerInfo>,
}

pub fn what_is_awaited(room: &RoomInfo) -> String {
    let unready: Vec<&str> = room
        .players
        .iter()
        .filter(|player| !player.ready)
        .map(|player| player.name.as_str())
        .collect();
    match unready[..] {
        _ if room.in_series => "The next round starts by itself.".into(),
        _ if room.settings.seats == 1 => String::new(),
        _ if room.players.len() < 2 => "Waiting for another player.".into(),
        [] => "Waiting for a second side, or for the host to start.".into(),
        [_] | [_, _] | [_, _, _] => format!("Waiting for {} to be ready.", unready.join(" and ")),
        _ => format!("Waiting for {} players to be ready.", unready.len()),
    }
}

impl Online {
    /// Returns whether the player leaves the room.
    pub(super) fn show_room(
        &mut self,
        app: &mut App,
        frame: &mut Frame,
        now: &Now,
        room: &RoomInfo,
    ) -> bool {
        app.controls.touch.hide();
        if let Some(editor) = &mut self.room.rules {
            if let Some(applied) = editor.show(app, frame, room) {
                applied
                    .into_iter()
                    .for_each(|options| self.session.send(ToServer::Configure(options)));
                self.room.rules = None;
                frame.take_keyboard();
            }
            return false;
        }
        if self.room.seat.is_some() {
            self.show_seat_options(frame, now, room);
            return false;
        }
        centred(frame, "room", 1000.0, |ui| {
            let leaves = ui.horizontal(|ui| {
                ui.heading("Room");
                ui.heading(RichText::new(room.room.to_string()).color(AMBER));
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    ui.button(with_key(app, "Leave", Action::Leave)).clicked()
                })
                .inner
            });
            let private = if room.settings.private { " · private" } else { "" };
            note(
                ui,
                format!("{}{private} · {} ms", words::room(&room.settings), now.ping.as_millis()),
            );
            ui.separator();
            let mut half = |index: usize, ui: &mut Ui| {
                if index == 0 {
                    return self.show_seats(ui, app, frame, now, room);
                }
                self.room.invitation.show(ui, app, &self.session, room);
                ui.separator();
                self.room.chat.show(ui, app, frame, &self.session, room);
            };
            if ui.available_width() > 760.0 {
                ui.columns(2, |columns| {
                    columns
                        .iter_mut()
                        .enumerate()
                        .for_each(|(index, ui)| _ = ui.vertical(|ui| half(index, ui)))
                });
            } else {
                (0..2).for_each(|index| half(index, ui));
            }
            // Esc first takes the keyboard back from a widget, so that Enter readies again.
            leaves.inner || (frame.escaped() && !frame.widget_has_focus)
        })
    }

    fn show_seats(
        &mut self,
        ui: &mut Ui,
        app: &mut App,
        frame: &Frame,
        now: &Now,
        room: &RoomInfo,
    ) {
        let (seat, is_host) = (room.player(now.me), room.host == now.me);
        let has_space = (room.players.len() as u32) < room.settings.seats;
        let send = |asked: bool, message: ToServer| asked.then(|| self.session.send(message));
        ui.horizontal_wrapped(|ui| {
            if let Some(seat) = seat.filter(|_| !room.in_series) {
                let button = ui.add(primary(with_key(
                    app,
                    if seat.ready { "Not ready" } else { "Ready" },
                    Action::Ready,
                )));
                send(
                    button.clicked() || frame.pressed(Action::Ready),
                    ToServer::Ready { ready: !seat.ready, handling: None },
                );
            }
            send(
                seat.is_some() && ui.button("Just watch").clicked(),
                ToServer::spectate(room.room),
            );
            send(
                seat.is_none() && ui.add_enabled(has_space, primary("Take a seat")).clicked(),
                ToServer::join(room.room),
            );
            self.prefers_room &= !(now.round.is_some() && ui.button("Show the boards").clicked());
        });
        note(ui, what_is_awaited(room));
        ui.label(format!("Players, {} of {}", room.players.len(), room.settings.seats));
        scrolling(ui, "seats", 250.0, |ui| {
            for player in &room.players {
                if seat_row(ui, room, player, player.player == now.me) {
                    self.room.seat = Some(player.clone());
                }
            }
        });
        if room.spectators > 0 {
            ui.horizontal_wrapped(|ui| {
                note(ui, format!("{} watching:", room.spectators));
                for watcher in &room.audience {
                    if ui.small_button(&watcher.name).clicked() {
                        self.room.seat = Some(PlayerInfo {
                            player: watcher.player,
                            name: watcher.name.clone(),
                            ..PlayerInfo::default()
                        });
                    }
                }
            });
        }
        if is_host {
            ui.separator();
            ui.horizontal_wrapped(|ui| {
                if ui.button("Rules and seats").clicked() {
                    self.room.rules = Some(RulesEditor::new(room));
                }
                let bot =
                    ToServer::AddBot { level: app.settings.bot_level, pieces_per_minute: None };
                send(ui.add_enabled(has_space, Button::new("Add a bot")).clicked(), bot);
                send(
                    ui.add_enabled(!room.in_series, Button::new("Start now")).clicked(),
                    ToServer::Start,
                );
            });
        }
    }

    fn show_seat_options(&mut self, frame: &Frame, now: &Now, room: &RoomInfo) {
        let Some(seat) = &mut self.room.seat else { return };
        let (player, is_host, original) =
            (seat.player, room.host == now.me, room.player(seat.player));
        let is_done = centred(frame, "seat", 480.0, |ui| {
            ui.heading(&seat.name);
            if original.is_some() && (is_host || player == now.me) {
                Grid::new("seat").show(ui, |ui| edit_seat(ui, seat, room, is_host));
            }
            if player != now.me && seat.built_in.is_none() {
                self.room.chat.mute_boxes(ui, &self.session, player, is_host);
            }
            let buttons = ui.horizontal(|ui| {
                if ui.add(primary("Done")).clicked() || frame.escaped() {
                    if original.is_some_and(|original| {
                        change_of(original, is_host) != change_of(seat, is_host)
                    }) {
                        self.session.send(ToServer::SetSeat(change_of(seat, is_host)));
                    }
                    return true;
                }
                let kicks = is_host
                    && player != now.me
                    && ui.button(if seat.built_in.is_some() { "Remove" } else { "Kick" }).clicked();
                kicks.then(|| self.session.send(ToServer::Kick { player })).is_some()
            });
            buttons.inner
        });
        if is_done {
            self.room.seat = None;
            frame.take_keyboard();
        }
    }
}

/// Returns whether its options were asked for.
fn seat_row(ui: &mut Ui, room: &RoomInfo, player: &PlayerInfo, is_me: bool) -> bool {
    let name = words::distinct_name(
        player.player,
        &player.name,
        room.players.iter().map(|other| other.name.as_str()),
    );
    let tags = [
        is_me.then(|| "you".into()),
        (room.host == player.player).then(|| "host".into()),
        player.bot.then(|| "bot".into()),
        player.team.map(words::team),
        player.rating.map(|rating| rating.to_string()),
        player.attack_percent.map(|percent| format!("{percent}% attack")),
        (player.wins > 0).then(|| words::count(player.wins.into(), "win")),
    ];
    let (state, colour) = match player {
        PlayerInfo { away: true, .. } => ("away", AMBER),
        PlayerInfo { ready: true, .. } => ("✓ ready", TEAL),
        _ => ("not ready", DIM),
    };
    let row = |ui: &mut Ui| {
        let is_asked = ui.small_button("…").on_hover_text("Team, handicap, mute, kick").clicked();
        ui.colored_label(colour, state);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add(
                Label::new(
                    RichText::new(name)
                        .color(player.team.map_or(TEXT, |team| side_colour(team.into()))),
                )
                .truncate(),
            );
            ui.add(
                Label::new(
                    RichText::new(tags.into_iter().flatten().collect::<Vec<String>>().join(" · "))
                        .small()
                        .color(DIM),
                )
                .truncate(),
            );
        });
        is_asked
    };
    ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), row).inner).inner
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
