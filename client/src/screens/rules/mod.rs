//! The host's form for a room's settings.

mod presets;

use downstack_engine::Mode;
use downstack_protocol::{
    MAX_PASSWORD_CHARS, MAX_ROOM_NAME_CHARS, RoomInfo, RoomOptions, RoomSettings, ToServer, t,
};
use egui::{Button, Ui};

use crate::app::{Command, Context};
use crate::frame::Frame;
use crate::screen::Screen;
use crate::ui::{self, Field, Number, Submission, Text, single_rules};
use crate::words;

const WIDTH: f32 = 680.0;

pub struct RulesForm {
    settings: RoomSettings,
    password: String,
    shows_single_rules: bool,
    presets: presets::Presets,
    submission: Submission,
    /// What the last request asked for.
    asked: RoomOptions,
}

impl RulesForm {
    pub fn new(cx: &Context) -> RulesForm {
        let settings =
            cx.frame_state.room.as_ref().map(|room| room.settings.clone()).unwrap_or_default();
        RulesForm {
            shows_single_rules: settings.has_changed_rules(),
            settings,
            password: String::new(),
            presets: presets::Presets::load(cx),
            submission: Submission::default(),
            asked: RoomOptions::default(),
        }
    }

    /// What keeps the form from being applied.
    fn problem(&self, room: &RoomInfo) -> Option<&'static str> {
        let has_none = self.password.is_empty() && !room.settings.has_password;
        (self.settings.has_password && has_none).then_some(t!("password-is-empty-so-anyone"))
    }

    /// In one request, which the server takes whole or not at all.
    fn apply(&mut self, cx: &Context, room: &RoomInfo) {
        let name = Some(self.settings.name.clone()).filter(|name| *name != room.settings.name);
        // An empty one removes the password, and none keeps it.
        let typed = Some(self.password.clone()).filter(|new| !new.is_empty());
        let password = if self.settings.has_password { typed } else { Some(String::new()) };
        self.asked = RoomOptions { name, password, ..options_of(&self.settings) };
        self.submission.send(cx, ToServer::Configure(self.asked.clone()));
    }

    fn has_applied(&mut self, cx: &Context, room: &RoomInfo) -> bool {
        let is_shown = room.settings.with(&self.asked).is_ok_and(|wanted| wanted == room.settings);
        let has_applied = self.submission.is_applied(cx, is_shown);
        if let Some(password) = self.asked.password.clone().filter(|_| has_applied) {
            cx.send(Command::SetRoomPassword(password));
        }
        has_applied
    }

    fn game(&mut self, ui: &mut Ui, cx: &Context) {
        let settings = &mut self.settings;
        mode_choice(ui, settings);
        ui::rule_set_choice(ui, &mut settings.rules);
        ui::note(ui, words::about_rule_set(settings.rules));
        Number::new(t!("rounds-to-win"), RoomSettings::FIRST_TO).logarithmic(true).show(
            ui,
            cx,
            &mut settings.first_to,
        );
        let mut sides = settings.teams.max(1);
        let unit = if sides < 2 { t!("no-teams") } else { "" };
        Number::new(t!("teams"), 1..=*RoomSettings::TEAMS.end())
            .unit(unit)
            .show(ui, cx, &mut sides);
        settings.teams = if sides < 2 { 0 } else { sides };
    }

    fn room(&mut self, ui: &mut Ui, cx: &Context, room: &RoomInfo) {
        let settings = &mut self.settings;
        let fewest = (room.players.len() as u32).max(1);
        Number::new(t!("seats"), fewest..=*RoomSettings::SEATS.end()).logarithmic(true).show(
            ui,
            cx,
            &mut settings.seats,
        );
        Number::new(t!("spectator-delay"), RoomSettings::SPECTATOR_DELAY_S).unit(t!("s")).show(
            ui,
            cx,
            &mut settings.spectator_delay_s,
        );
        let name = Field::new(t!("rooms-name"), &mut settings.name, MAX_ROOM_NAME_CHARS);
        ui::form_row(ui, t!("name-of-thing"), |ui| name.show(ui, cx));
        ui.checkbox(&mut settings.private, t!("private-not-listed"));
        ui.checkbox(&mut settings.has_password, t!("ask-for-password"));
        if settings.has_password {
            let hint = if room.settings.has_password { t!("unchanged") } else { t!("password") };
            Field::new(t!("password"), &mut self.password, MAX_PASSWORD_CHARS)
                .hint(hint)
                .secret()
                .show(ui, cx);
        }
    }

    fn form(&mut self, ui: &mut Ui, cx: &Context, room: &RoomInfo) {
        if room.in_series {
            ui::note(ui, t!("rules-teams-and-length-cannot"));
        }
        ui.add_enabled_ui(!room.in_series, |ui| self.game(ui, cx));
        self.room(ui, cx, room);
        ui.separator();
        ui.add_enabled_ui(!room.in_series, |ui| {
            single_rules::show_if_wanted(ui, cx, &mut self.shows_single_rules, &mut self.settings);
            ui.separator();
            let Some(options) = self.presets.show(ui, cx, options_of(&self.settings)) else {
                return;
            };
            match self.settings.with(&options) {
                Ok(settings) => {
                    self.shows_single_rules = settings.has_changed_rules();
                    self.settings = settings;
                    cx.toast(t!("preset-is-in-form-apply"));
                }
                Err(refusal) => {
                    cx.toast(t!("preset-cannot-be-used-refusal", refusal = refusal.message))
                }
            }
        });
    }
}

/// Between versus and the races, which are the games for more than one.
fn mode_choice(ui: &mut Ui, settings: &mut RoomSettings) {
    let is_shared = |mode: Mode| mode == Mode::Versus || mode.is_race();
    if settings.seats > 1 && !is_shared(settings.mode) {
        settings.mode = Mode::Versus;
    }
    if !is_shared(settings.mode) {
        return;
    }
    let choices = Mode::ALL.into_iter().filter(|it| is_shared(*it));
    ui::choice(ui, &mut settings.mode, choices.map(|it| (it, words::mode(it))));
    if settings.is_side_by_side() {
        ui::note(ui, t!("side-by-side-with-same"));
    }
    ui.separator();
}

/// All but the name and the password.
fn options_of(settings: &RoomSettings) -> RoomOptions {
    RoomOptions {
        rules: Some(settings.rules),
        seats: Some(settings.seats),
        first_to: Some(settings.first_to),
        mode: Some(settings.mode),
        changes: Some(settings.changes.clone()),
        teams: Some(settings.teams),
        private: Some(settings.private),
        spectator_delay_s: Some(settings.spectator_delay_s),
        ..RoomOptions::default()
    }
}

impl Screen for RulesForm {
    fn update(&mut self, cx: &Context) {
        if !cx.frame_state.is_host() {
            cx.close();
        }
    }

    fn show(&mut self, cx: &Context, frame: &mut Frame) {
        let state = cx.frame_state.clone();
        let Some(room) = &state.room else { return cx.close() };
        let problem = self.problem(room);
        let has_applied = self.has_applied(cx, room);
        let can_apply =
            problem.is_none() && !Number::is_any_wrong(frame.egui) && !self.submission.is_waiting();
        let (applies, cancels) = ui::header(frame, "rules", WIDTH, |ui| {
            let clicks = ui::row(ui, Text::heading(t!("rules")), |ui| {
                let applies = ui.add_enabled(can_apply, ui::primary(t!("apply"))).clicked();
                (applies, ui.add(Button::new(t!("cancel"))).clicked())
            });
            if let Some(problem) = problem {
                ui::problem(ui, problem);
            }
            self.submission.show(ui);
            clicks
        });
        ui::body(frame.egui, "rules", WIDTH, |ui| self.form(ui, cx, room));
        if applies {
            self.apply(cx, room);
        }
        if has_applied || cancels {
            cx.close();
        }
    }

    fn has_changes(&self, cx: &Context) -> bool {
        let room = cx.frame_state.room.as_ref();
        !self.password.is_empty() || room.is_some_and(|it| it.settings != self.settings)
    }
}
