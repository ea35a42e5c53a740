//! What can be done about one person in a room.

use downstack_engine::Entrant;
use downstack_protocol::{BotInfo, PlayerId, PlayerInfo, RoomInfo, SeatChange, ToServer};
use egui::{Button, Slider, Ui};

use crate::app::App;
use crate::frame::Frame;
use crate::navigation::{Navigation, Route};
use crate::online::FrameState;
use crate::screen::Screen;
use crate::ui::{self, Submission, Text};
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
    pub fn new(app: &App, player: PlayerId, name: String) -> Person {
        let original = app.frame_state.room.as_ref().and_then(|room| room.player(player)).cloned();
        Person {
            seat: original.clone().unwrap_or(PlayerInfo { player, name, ..PlayerInfo::default() }),
            original,
            submission: Submission::default(),
            is_confirming_kick: false,
        }
    }

    fn form(
        &mut self,
        ui: &mut Ui,
        app: &mut App,
        state: &FrameState,
        room: &RoomInfo,
    ) -> Navigation {
        let (player, is_me) = (self.seat.player, self.seat.player == state.me);
        let is_in_series = state.is_in_series(player);
        let name = room.people().find(|it| it.0 == player).map_or(&*self.seat.name, |it| it.1);
        let name = if is_me { app.name() } else { state.distinct_name(player, name) };
        if self.is_confirming_kick {
            return self.confirm_kick(ui, app, &name, is_in_series);
        }
        let is_done = ui::row(ui, Text::heading(name), |ui| ui.add(ui::primary("Done")).clicked());
        self.submission.show(ui);
        if self.submission.has_problem() && ui.button("Leave it as it was").clicked() {
            return Navigation::Back;
        }
        if self.original.is_some() && (state.is_host() || is_me) {
            ui.add_enabled_ui(!is_in_series, |ui| {
                edit_seat(ui, &mut self.seat, room, state.is_host())
            });
            if is_in_series {
                ui::note(ui, "The seat cannot change until the series is over.");
            }
        }
        if is_me && ui.button("Change my name").clicked() {
            return Navigation::Push(Route::Name);
        }
        if !is_me && self.seat.built_in.is_none() {
            mute_boxes(ui, app, player, state.is_host());
            if app.is_moderator() && ui.button("Moderate").clicked() {
                return Navigation::Replace(Route::Moderation(Some(player)));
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
                app.send(order);
                return Navigation::Back;
            }
        }
        if is_done { self.finish(app) } else { Navigation::Stay }
    }

    fn confirm_kick(
        &mut self,
        ui: &mut Ui,
        app: &App,
        name: &str,
        is_in_series: bool,
    ) -> Navigation {
        ui::heading(ui, format!("Kick {name}?"));
        ui::label(ui, "They cannot come back to this room until you let them.");
        if is_in_series {
            ui::problem(ui, "They are in the series, and will forfeit their place in it.");
        }
        match ui::yes_or_no(ui, "Yes, kick") {
            Some(true) => {
                app.send(ToServer::Kick { player: self.seat.player });
                return Navigation::Back;
            }
            Some(false) => self.is_confirming_kick = false,
            None => {}
        }
        Navigation::Stay
    }

    /// The change to the seat, unless the room shows it already.
    fn change(&self, state: &FrameState) -> Option<SeatChange> {
        let change = change_of(&self.seat, state.is_host());
        let is_other = |seat: &PlayerInfo| change_of(seat, state.is_host()) != change;
        let present = state.room.as_ref()?.player(self.seat.player)?;
        (self.original.as_ref().is_some_and(is_other) && is_other(present)).then_some(change)
    }

    fn finish(&mut self, app: &App) -> Navigation {
        let Some(change) = self.change(&app.frame_state) else { return Navigation::Back };
        self.submission.send(app, ToServer::SetSeat(change));
        Navigation::Stay
    }
}

impl Screen for Person {
    fn redirect(&mut self, app: &mut App) -> Navigation {
        if app.frame_state.room.is_some() { Navigation::Stay } else { Navigation::Back }
    }

    fn show(&mut self, app: &mut App, frame: &mut Frame) -> Navigation {
        let state = app.frame_state.clone();
        let Some(room) = &state.room else { return Navigation::Back };
        let is_shown = self.change(&state).is_none();
        // After a refusal, Esc gives the change up.
        if self.submission.is_applied(app, is_shown)
            || (frame.escaped() && self.submission.has_problem())
        {
            Navigation::Back
        } else if frame.escaped() {
            self.finish(app)
        } else {
            ui::dialog(frame, "person", |ui| self.form(ui, app, &state, room))
        }
    }
}

fn mute_boxes(ui: &mut Ui, app: &App, player: PlayerId, is_host: bool) {
    let boxes = [(false, "Mute for me"), (true, "Mute for everyone")];
    for (everyone, label) in boxes.into_iter().take(if is_host { 2 } else { 1 }) {
        let list = if everyone {
            app.frame_state.listed(|room| &room.muted)
        } else {
            &app.frame_state.muted
        };
        let mut muted = list.contains(&player);
        if ui.checkbox(&mut muted, label).changed() {
            app.send(ToServer::Mute { player, muted, everyone });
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
        return ui.button("Remove").clicked().then_some(ToServer::Kick { player });
    }
    let is_seated = room.player(player).is_some();
    let (label, can_move) = if is_seated {
        ("Make a spectator", !state.is_in_series(player))
    } else {
        ("Give a seat", state.has_free_seat())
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
        let teams = 0..=room.settings.teams.saturating_sub(1) as u8;
        let slider = Slider::new(team, teams).custom_formatter(|team, _| words::team(team as u8));
        ui::form_row(ui, "Team", |ui| ui.add(slider));
    }
    if !is_host {
        return;
    }
    let attack = Slider::new(seat.attack_percent.get_or_insert(100), Entrant::ATTACK_PERCENT);
    ui::form_row(ui, "Attack (a handicap unless 100%)", |ui| {
        ui.add(attack.step_by(10.0).suffix("%"))
    });
    if let Some(bot) = &mut seat.built_in {
        let level = bot.level;
        ui::form_row(ui, "Level", |ui| ui::level_slider(ui, &mut bot.level));
        if bot.level != level {
            bot.pieces_per_minute = bot.level.pieces_per_minute();
        }
        let pace = Slider::new(&mut bot.pieces_per_minute, BotInfo::PIECES_PER_MINUTE);
        ui::form_row(ui, "Pieces a minute", |ui| ui.add(pace.logarithmic(true)));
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
