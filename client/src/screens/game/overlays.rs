//! What lies around and over the boards: the top bar, the countdown, the keys and the result.

use downstack_engine::{Kicks, LockRule, Rules};
use downstack_link::{RoundView, Status};
use downstack_protocol::{RoomInfo, TargetMode, ToServer, Unsaved};

use super::game::{BAR_HEIGHT, HOLD_TO_LEAVE_SECONDS};
use super::{Now, Online};
use crate::app::App;
use crate::controls::{Action, Bindings};
use crate::draw::{AMBER, DIM, Face, NIGHT, PANEL, RED, Scene, TEXT};
use crate::egui::{self, Align, Align2, Layout, Rect, RichText, Ui, vec2};
use crate::frame::Frame;
use crate::sound::Sound;
use crate::ui::result;
use crate::ui::widgets::{centred, note, primary, with_key};
use crate::words;

/// Time to see how it ended before the result covers the boards.
const RESULT_DELAY_SECONDS: f64 = 0.7;

pub fn call_out(frame: &Frame, well: Rect, text: &str, opacity: f32) {
    let size = well.width().min(300.0) * if text.len() > 2 { 0.22 } else { 0.5 };
    frame.canvas.text(
        well.center(),
        Align2::CENTER_CENTER,
        text,
        Face::Display(size),
        AMBER.gamma_multiply(opacity.max(0.0)),
    );
}

/// During the countdown, under its number.
pub fn series_standing(frame: &Frame, now: &Now, well: Rect) {
    let series = now.details.series.as_ref().filter(|series| series.score.len() > 1);
    let Some(series) = series.filter(|_| now.countdown.is_some()) else { return };
    let top = well.center() + vec2(0.0, 0.3 * well.width().min(300.0));
    for (line, text) in (0u8..).zip(words::rated(series).split(": ")) {
        let at = top + vec2(0.0, 20.0 * f32::from(line));
        frame.canvas.text_within(
            well.width(),
            at,
            Align2::CENTER_TOP,
            text,
            Face::Text(15.0),
            TEXT,
        );
    }
}

pub fn link_status(frame: &mut Frame, now: &Now, server_closed: bool) {
    let (text, colour) = match now.status {
        Status::Reconnecting if server_closed => ("Waiting for the server to come back…", RED),
        Status::Reconnecting => ("Connection lost. Reconnecting…", RED),
        _ if now.is_stalled => ("The connection is stalling…", AMBER),
        _ => return,
    };
    let area = egui::Area::new("link".into())
        .order(egui::Order::Foreground)
        .interactable(false)
        .fade_in(false);
    let banner = area.anchor(Align2::CENTER_TOP, [0.0, 3.0]).show(frame.egui, |ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        egui::Frame::new()
            .fill(colour)
            .corner_radius(5)
            .inner_margin(egui::Margin::symmetric(12, 4))
            .show(ui, |ui| ui.colored_label(NIGHT, text));
    });
    frame.banner_bottom = banner.response.rect.bottom();
}

/// A strip of the keys along the bottom. Returns what is left of `area`.
pub fn keys(frame: &mut Frame, bindings: &Bindings, rules: &Rules, area: Rect) -> Rect {
    let is_classic = rules.lock == LockRule::OnStep;
    let hint = |actions: &[Action]| {
        actions.iter().map(|&action| bindings.hint(action, 2)).collect::<Vec<_>>().join(" ")
    };
    let entries = [
        Some((hint(&[Action::Left, Action::Right]), "move")),
        Some((hint(&[Action::SoftDrop]), "soft drop")),
        Some((
            hint(if is_classic && !rules.hold {
                &[Action::HardDrop, Action::Hold]
            } else {
                &[Action::HardDrop]
            }),
            "drop",
        )),
        Some((hint(&[Action::Cw, Action::Ccw]), "turn")),
        (rules.kicks == Kicks::SrsPlus).then(|| (hint(&[Action::Flip]), "flip")),
        rules.hold.then(|| (hint(&[Action::Hold]), "hold")),
    ];
    let (rest, strip) = area.split_top_bottom_at_y(area.bottom() - 36.0);
    frame.canvas.fill(strip, PANEL);
    let count = entries.iter().flatten().count() as f32;
    for (index, (keys, what)) in entries.into_iter().flatten().enumerate() {
        let at = strip.center()
            + vec2((index as f32 + 0.5 - count / 2.0) * (strip.width() / count).min(240.0), 0.0);
        frame.canvas.text(
            at - vec2(4.0, 0.0),
            Align2::RIGHT_CENTER,
            keys,
            Face::Display(17.0),
            AMBER,
        );
        frame.canvas.text(at + vec2(4.0, 0.0), Align2::LEFT_CENTER, what, Face::Text(16.0), TEXT);
    }
    rest
}

impl Online {
    /// Returns whether its way out was clicked.
    pub(super) fn show_bar(
        &mut self,
        app: &App,
        frame: &mut Frame,
        now: &Now,
        room: &RoomInfo,
        is_in_play: bool,
    ) -> bool {
        let bar = frame.canvas.area.with_max_y(BAR_HEIGHT);
        if let Some(since) = self.game.leaving_since {
            let progress = ((app.time - since) / HOLD_TO_LEAVE_SECONDS) as f32;
            frame.canvas.fill(bar.with_max_x(bar.width() * progress), RED.gamma_multiply(0.6));
        }
        let is_narrow = bar.width() < 700.0;
        let middle = self.bar_message(app, now, room, is_in_play);
        if !is_narrow {
            frame.canvas.text(bar.center(), Align2::CENTER_CENTER, middle.0, middle.1, middle.2);
        }
        let about = if is_narrow || now.boards.len() > 2 {
            String::new()
        } else {
            format!(" · {}", words::room(&room.settings))
        };
        let watching = if room.spectators > 0 {
            format!(" · {} watching", room.spectators)
        } else {
            String::new()
        };
        frame.canvas.text_within(
            0.33 * bar.width(),
            bar.left_center() + vec2(12.0, 0.0),
            Align2::LEFT_CENTER,
            format!("{}{about}{watching}", room.room),
            Face::Text(15.0),
            DIM,
        );

        let is_solo = room.settings.seats == 1 && now.is_seated;
        let buttons = |ui: &mut Ui| {
            ui.spacing_mut().interact_size.y = 24.0;
            let flat = |ui: &mut Ui, label: String| {
                ui.add(egui::Button::new(RichText::new(label).small().color(DIM)).frame(false))
                    .clicked()
            };
            let leave = match (is_in_play, is_solo) {
                (true, true) => with_key(app, "End", Action::Leave),
                (true, false) => with_key(app, "Leave", Action::Leave).replace('(', "(hold "),
                (false, _) => with_key(app, "Leave", Action::Leave),
            };
            let leaves = flat(ui, leave);
            self.prefers_room |= !is_in_play && flat(ui, with_key(app, "Room", Action::Room));
            if is_solo && is_in_play && flat(ui, with_key(app, "Restart", Action::Restart)) {
                self.session.send(ToServer::Restart);
            }
            note(ui, format!("{} ms", now.ping.as_millis()));
            leaves
        };
        let area = crate::ui::widgets::area("bar").fixed_pos(bar.center_top()).constrain(false);
        let size = vec2(bar.width() / 2.0 - 12.0, BAR_HEIGHT);
        area.show(frame.egui, |ui| {
            ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), buttons).inner
        })
        .inner
    }

    fn bar_message(
        &self,
        app: &App,
        now: &Now,
        room: &RoomInfo,
        is_in_play: bool,
    ) -> (String, Face, egui::Color32) {
        let wins = |index: usize| now.wins(now.boards[index].player);
        let keys = |action| app.settings.keys.hint(action, 1);
        let text = match now.boards.len() {
            _ if now.waits_for_series() => "You play from the next series".into(),
            2 if room.settings.first_to > 1 => {
                let first = usize::from(now.boards[1].player == now.me);
                return (
                    format!("{} – {}", wins(first), wins(1 - first)),
                    Face::Display(28.0),
                    TEXT,
                );
            }
            1 if is_in_play && now.can_pause => format!("{} pauses", keys(Action::Pause)),
            3.. if is_in_play => {
                let aim = match self.game.targeting {
                    TargetMode::Even => "each in turn",
                    TargetMode::Random => "at random",
                    TargetMode::Payback => "back",
                    TargetMode::Weakest => "the highest stack",
                    TargetMode::Manual => "your pick",
                };
                let attackers =
                    now.boards.iter().filter(|board| board.target == Some(now.me)).count();
                format!(
                    "Attacking {aim} ({}–{}, or click)  ·  {attackers} aiming at you",
                    keys(Action::TargetEven),
                    keys(Action::NextBoard)
                )
            }
            3.. => format!(
                "{} left  ·  click a board, or press {}",
                now.boards.iter().filter(|board| board.alive).count(),
                keys(Action::NextBoard)
            ),
            _ => String::new(),
        };
        (text, Face::Text(15.0), TEXT)
    }

    /// Returns whether the player leaves.
    pub(super) fn show_result(
        &mut self,
        app: &mut App,
        frame: &Frame,
        now: &Now,
        scene: &Scene,
        room: &RoomInfo,
        round: &RoundView,
    ) -> bool {
        let Some(over) = scene.over else { return false };
        if self.game.over_since.is_none() {
            let has_lost = scene.me.is_some_and(|me| !over.winners.contains(&me));
            app.play(if has_lost { Sound::Lose } else { Sound::Win });
            app.settings.show_keys &= scene.me.is_none();
        }
        let seat = now.seat().filter(|_| !room.in_series);
        let mut toggles_ready = frame.pressed(Action::Ready);
        let (mut leaves, mut saves) = (false, frame.pressed(Action::SaveReplay));
        if app.time >= *self.game.over_since.get_or_insert(app.time) + RESULT_DELAY_SECONDS {
            centred(frame, "result", 620.0, |ui| {
                result::summary(
                    ui,
                    scene,
                    over,
                    round.saved.as_ref(),
                    now.finished_series.as_ref(),
                );
                match round.unsaved {
                    Some(Unsaved::Waiting) => {
                        _ = ui.colored_label(AMBER, "Not saved yet. The server keeps trying.")
                    }
                    Some(_) => _ = ui.colored_label(RED, "The server could not save this round."),
                    None => {}
                }
                ui.add_space(4.0);
                ui.horizontal_wrapped(|ui| {
                    if let Some(seat) = seat {
                        let again = if room.settings.seats == 1 { "Play again" } else { "Rematch" };
                        toggles_ready |= ui
                            .add(primary(with_key(
                                app,
                                if seat.ready { "Not ready" } else { again },
                                Action::Ready,
                            )))
                            .clicked();
                    }
                    if now.can_queue_again() && ui.button("New opponent").clicked() {
                        self.queue_again();
                    }
                    saves |= ui.button(with_key(app, "Save replay", Action::SaveReplay)).clicked();
                    self.prefers_room |= ui.button(with_key(app, "Room", Action::Room)).clicked();
                    leaves = ui.button(with_key(app, "Leave", Action::Leave)).clicked();
                });
                note(ui, super::room::what_is_awaited(now, room));
            });
        }
        if saves {
            self.session.send(ToServer::LastReplay);
        }
        if let Some(seat) = seat.filter(|_| toggles_ready) {
            self.session.send(ToServer::Ready { ready: !seat.ready, handling: None });
        }
        leaves
    }
}
