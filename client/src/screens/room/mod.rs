//! The room screen: who is here, who is ready, and what the host can do about them.

use downstack_protocol::{PlayerInfo, RoomInfo, ToServer};

use super::chat::Chat;
use super::rules::RulesEditor;
use super::{Now, Online, invitation};
use crate::app::App;
use crate::controls::Action;
use crate::draw::{AMBER, DIM, TEAL, TEXT, side_colour};
use crate::egui::{Align, Button, Label, Layout, RichText, Ui};
use crate::frame::Frame;
use crate::ui::series;
use crate::ui::widgets::{centred, note, primary, scrolling, with_key};
use crate::words;

#[derive(Default)]
pub struct RoomScreen {
    pub chat: Chat,
    invitation: invitation::Card,
    rules: Option<RulesEditor>,
    /// The seat whose options are open, as they are being edited.
    pub seat: Option<PlayerInfo>,
}

pub fn what_is_awaited(now: &Now, room: &RoomInfo) -> String {
    let unready: Vec<&str> = room
        .players
        .iter()
        .filter(|player| !player.ready)
        .map(|player| player.name.as_str())
        .collect();
    match unready[..] {
        _ if now.waits_for_series() => "A series is under way. You play in the next one.".into(),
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
            if let Some(requests) = editor.show(app, frame, room) {
                requests.into_iter().for_each(|request| self.session.send(request));
                self.room.rules = None;
                frame.take_keyboard();
            }
            return false;
        }
        if self.room.seat.is_some() {
            self.show_seat_options(app, frame, now, room);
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
            if !room.settings.name.is_empty() {
                ui.add(Label::new(&room.settings.name).truncate());
            }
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
        let (seat, is_host) = (now.seat(), room.host == now.me);
        let has_space = (room.players.len() as u32) < room.settings.seats;
        let mut queues = false;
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
            queues = now.can_queue_again() && ui.button("New opponent").clicked();
            self.prefers_room &= !(now.round.is_some() && ui.button("Show the boards").clicked());
        });
        note(ui, what_is_awaited(now, room));
        series_line(ui, now, room);
        ui.label(format!("Players, {} of {}", room.players.len(), room.settings.seats));
        scrolling(ui, "seats", 250.0, |ui| {
            for player in &room.players {
                if seat_row(ui, now, room, player) {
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
        if is_host && !now.details.kicked.is_empty() {
            ui.horizontal_wrapped(|ui| {
                for kicked in &now.details.kicked {
                    let button = ui.small_button(format!("Let {} back", kicked.name));
                    send(button.clicked(), ToServer::Unkick { player: kicked.player });
                }
            });
        }
        if queues {
            self.queue_again();
        }
    }
}

/// Whether the series under way is rated, or how the last one ended.
fn series_line(ui: &mut Ui, now: &Now, room: &RoomInfo) {
    let Some(info) = now.details.series.as_ref().filter(|series| series.score.len() > 1) else {
        return;
    };
    let Some(finished) = &now.finished_series else {
        if room.in_series {
            note(ui, words::rated(info));
        }
        return;
    };
    let name_of = |player| {
        let in_round =
            now.round.iter().flat_map(|it| &it.info.seats).find(|it| it.player == player);
        room.player(player)
            .map(|it| &it.name)
            .or(in_round.map(|it| &it.name))
            .cloned()
            .unwrap_or_default()
    };
    let (headline, reason) = series::outcome(&finished.over, name_of);
    ui.colored_label(AMBER, format!("{headline}. {}", reason.unwrap_or_default()));
}

/// Returns whether its options were asked for.
fn seat_row(ui: &mut Ui, now: &Now, room: &RoomInfo, player: &PlayerInfo) -> bool {
    let name = words::distinct_name(
        player.player,
        &player.name,
        room.players.iter().map(|other| other.name.as_str()),
    );
    let tags = [
        (player.player == now.me).then(|| "you".into()),
        (room.host == player.player).then(|| "host".into()),
        player.bot.then(|| "bot".into()),
        player.team.map(words::team),
        player.rating.map(|it| words::rating(it, now.details.provisional.contains(&player.player))),
        player.attack_percent.map(|percent| format!("{percent}% attack")),
        (player.wins > 0).then(|| words::count(player.wins.into(), "win")),
    ];
    let (state, colour) = match player {
        PlayerInfo { away: true, .. } => ("away", AMBER),
        PlayerInfo { ready: true, .. } => ("✓ ready", TEAL),
        _ => ("not ready", DIM),
    };
    let row = |ui: &mut Ui| {
        let is_asked =
            ui.small_button("…").on_hover_text("Name, team, handicap, mute, kick").clicked();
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
