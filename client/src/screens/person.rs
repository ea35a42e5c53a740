//! What can be done about one person in a room.

use downstack_engine::Entrant;
use downstack_protocol::{BotInfo, PlayerId, PlayerInfo, RoomInfo, SeatChange, ToServer, t};
use egui::{Button, Ui};

use crate::app::Context;
use crate::frame::Frame;
use crate::navigation::Route;
use crate::online::FrameState;
use crate::screen::Screen;
use crate::ui::{self, Number, Submission, Text};
use crate::words;

pub struct Person {
    /// As it is being edited. A spectator's has only a number and a name.
    seat: PlayerInfo,
    /// What it was when the editing began.
    original: Option<PlayerInfo>,
    submission: Submission,
    is_confirming_kick: bool,
}

impl Person {
    pub fn new(cx: &Context, player: PlayerId, name: String) -> Person {
        let original = cx.frame_state.room.as_ref().and_then(|room| room.player(player)).cloned();
        Person {
            seat: original.clone().unwrap_or(PlayerInfo { player, name, ..PlayerInfo::default() }),
            original,
            submission: Submission::default(),
            is_confirming_kick: false,
        }
    }

    fn form(&mut self, ui: &mut Ui, cx: &Context, state: &FrameState, room: &RoomInfo) {
        let (player, is_me) = (self.seat.player, self.seat.player == state.me);
        let is_in_series = state.is_in_series(player);
        let name = room.people().find(|it| it.0 == player).map_or(&*self.seat.name, |it| it.1);
        let name = if is_me { cx.name() } else { state.distinct_name(player, name) };
        if self.is_confirming_kick {
            return self.confirm_kick(ui, cx, &name, is_in_series);
        }
        let done =
            |ui: &mut Ui| ui.add_enabled(!Number::is_any_wrong(ui.ctx()), ui::primary(t!("done")));
        let is_done = ui::row(ui, Text::heading(name).person(player), done).clicked();
        self.submission.show(ui);
        if self.submission.has_problem() && ui.button(t!("leave-it-as-it-was")).clicked() {
            return cx.close();
        }
        if self.original.is_some() && (state.is_host() || is_me) {
            ui.add_enabled_ui(!is_in_series, |ui| {
                edit_seat(ui, cx, &mut self.seat, room, state.is_host())
            });
            if is_in_series {
                ui::note(ui, t!("seat-cannot-change-until-series"));
            }
        }
        if is_me && ui.button(t!("change-my-name")).clicked() {
            return cx.push(Route::Name);
        }
        if !is_me && self.seat.built_in.is_none() {
            mute_boxes(ui, cx, player, state.is_host());
            if cx.is_moderator() && ui.button(t!("moderate")).clicked() {
                return cx.replace(Route::Moderation(Some(player)));
            }
        }
        if state.is_host()
            && !is_me
            && let Some(order) =
                ui.horizontal_wrapped(|ui| host_order(ui, &self.seat, state, room)).inner
        {
            self.is_confirming_kick =
                matches!(order, ToServer::Kick { .. }) && self.seat.built_in.is_none();
            if !self.is_confirming_kick {
                cx.send(order);
                return cx.close();
            }
        }
        if is_done {
            self.finish(cx);
        }
    }

    fn confirm_kick(&mut self, ui: &mut Ui, cx: &Context, name: &str, is_in_series: bool) {
        ui::heading(ui, t!("kick-name", name = name));
        ui::label(ui, t!("they-cannot-come-back"));
        if is_in_series {
            ui::problem(ui, t!("they-are-in-series"));
        }
        match ui::yes_or_no(ui, t!("yes-kick"), t!("no")) {
            Some(true) => {
                cx.send(ToServer::Kick { player: self.seat.player });
                cx.close();
            }
            Some(false) => self.is_confirming_kick = false,
            None => {}
        }
    }

    /// The change to the seat, unless the room shows it already.
    fn change(&self, state: &FrameState) -> Option<SeatChange> {
        let change = change_of(&self.seat, state.is_host());
        let is_other = |seat: &PlayerInfo| change_of(seat, state.is_host()) != change;
        let present = state.room.as_ref()?.player(self.seat.player)?;
        (self.original.as_ref().is_some_and(is_other) && is_other(present)).then_some(change)
    }

    fn finish(&mut self, cx: &Context) {
        let Some(change) = self.change(&cx.frame_state) else { return cx.close() };
        self.submission.send(cx, ToServer::SetSeat(change));
    }
}

impl Screen for Person {
    fn update(&mut self, cx: &Context) {
        if cx.frame_state.room.is_none() {
            cx.close();
        }
    }

    fn show(&mut self, cx: &Context, frame: &mut Frame) {
        let state = cx.frame_state.clone();
        let Some(room) = &state.room else { return cx.close() };
        let is_shown = self.change(&state).is_none();
        if self.submission.is_applied(cx, is_shown) {
            return cx.close();
        }
        ui::dialog(frame, "person", |ui| self.form(ui, cx, &state, room));
    }

    /// After a refusal, it gives the change up.
    fn back(&mut self, cx: &Context) {
        if self.submission.has_problem() { cx.close() } else { self.finish(cx) }
    }
}

fn mute_boxes(ui: &mut Ui, cx: &Context, player: PlayerId, is_host: bool) {
    let boxes = [(false, t!("mute-for-me")), (true, t!("mute-for-everyone"))];
    for (everyone, label) in boxes.into_iter().take(if is_host { 2 } else { 1 }) {
        let list = if everyone {
            cx.frame_state.listed(|room| &room.muted)
        } else {
            &cx.frame_state.muted
        };
        let mut muted = list.contains(&player);
        if ui.checkbox(&mut muted, label).changed() {
            cx.send(ToServer::Mute { player, muted, everyone });
        }
    }
}

fn host_order(
    ui: &mut Ui,
    seat: &PlayerInfo,
    state: &FrameState,
    room: &RoomInfo,
) -> Option<ToServer> {
    let player = seat.player;
    if seat.built_in.is_some() {
        return ui.button(t!("remove")).clicked().then_some(ToServer::Kick { player });
    }
    let is_seated = room.player(player).is_some();
    let (label, can_move) = if is_seated {
        (t!("make-a-spectator"), !state.is_in_series(player))
    } else {
        (t!("give-a-seat"), state.has_free_seat())
    };
    let orders = [
        (
            ui.add_enabled(can_move, Button::new(label)),
            ToServer::Seat { player, seated: !is_seated },
        ),
        (ui.button(t!("make-host")), ToServer::PassHost { player }),
        (ui.button(t!("kick")), ToServer::Kick { player }),
    ];
    orders.into_iter().find(|order| order.0.clicked()).map(|order| order.1)
}

fn edit_seat(ui: &mut Ui, cx: &Context, seat: &mut PlayerInfo, room: &RoomInfo, is_host: bool) {
    if let Some(team) = &mut seat.team {
        let teams = 0..=room.settings.teams.saturating_sub(1) as u8;
        ui::choice(ui, team, teams.map(|team| (team, words::team(team))));
    }
    if !is_host {
        return;
    }
    Number::new(t!("attack-handicap-unless-100"), Entrant::ATTACK_PERCENT)
        .step(10.0)
        .unit("%")
        .show(ui, cx, seat.attack_percent.get_or_insert(100));
    if let Some(bot) = &mut seat.built_in {
        let level = bot.level;
        ui::level_choice(ui, cx, t!("level-label"), &mut bot.level);
        if bot.level != level {
            bot.pieces_per_minute = bot.level.pieces_per_minute();
        }
        Number::new(t!("pieces-a-minute"), BotInfo::PIECES_PER_MINUTE).logarithmic(true).show(
            ui,
            cx,
            &mut bot.pieces_per_minute,
        );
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
