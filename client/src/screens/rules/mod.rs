//! The host's form for a room's settings.

mod presets;

use downstack_engine::Mode;
use downstack_protocol::{
    MAX_PASSWORD_CHARS, MAX_ROOM_NAME_CHARS, RoomInfo, RoomOptions, RoomSettings, ToServer,
};
use egui::{Button, Slider, Ui};

use crate::app::App;
use crate::frame::Frame;
use crate::navigation::Navigation;
use crate::screen::Screen;
use crate::ui::{self, Field, Submission, Text, single_rules};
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
    pub fn new(app: &mut App) -> RulesForm {
        let settings =
            app.frame_state.room.as_ref().map(|room| room.settings.clone()).unwrap_or_default();
        RulesForm {
            shows_single_rules: settings.has_changed_rules(),
            settings,
            password: String::new(),
            presets: presets::Presets::load(app),
            submission: Submission::default(),
            asked: RoomOptions::default(),
        }
    }

    /// What keeps the form from being applied.
    fn problem(&self, room: &RoomInfo) -> Option<&'static str> {
        let has_none = self.password.is_empty() && !room.settings.has_password;
        (self.settings.has_password && has_none)
            .then_some("The password is empty, so anyone could come in. Type one, or turn it off.")
    }

    /// In one request, which the server takes whole or not at all.
    fn apply(&mut self, app: &App, room: &RoomInfo) {
        let name = Some(self.settings.name.clone()).filter(|name| *name != room.settings.name);
        // An empty one removes the password, and none keeps it.
        let typed = Some(self.password.clone()).filter(|new| !new.is_empty());
        let password = if self.settings.has_password { typed } else { Some(String::new()) };
        self.asked = RoomOptions { name, password, ..options_of(&self.settings) };
        self.submission.send(app, ToServer::Configure(self.asked.clone()));
    }

    fn has_applied(&mut self, app: &mut App, room: &RoomInfo) -> bool {
        let is_shown = room.settings.with(&self.asked).is_ok_and(|wanted| wanted == room.settings);
        let has_applied = self.submission.is_applied(app, is_shown);
        if let Some(session) =
            app.room_session.as_mut().filter(|_| has_applied && self.asked.password.is_some())
        {
            session.password.clone_from(&self.asked.password);
        }
        has_applied
    }

    fn game(&mut self, ui: &mut Ui) {
        let settings = &mut self.settings;
        mode_choice(ui, settings);
        ui::rule_set_choice(ui, &mut settings.rules);
        ui::note(ui, words::about_rule_set(settings.rules));
        let first_to =
            Slider::new(&mut settings.first_to, RoomSettings::FIRST_TO).logarithmic(true);
        ui::form_row(ui, "Rounds to win", |ui| ui.add(first_to));
        let mut sides = settings.teams.max(1);
        let teams =
            Slider::new(&mut sides, 1..=*RoomSettings::TEAMS.end()).custom_formatter(|sides, _| {
                if sides < 2.0 { "none".into() } else { sides.to_string() }
            });
        ui::form_row(ui, "Teams", |ui| ui.add(teams));
        settings.teams = if sides < 2 { 0 } else { sides };
    }

    fn room(&mut self, ui: &mut Ui, app: &mut App, room: &RoomInfo) {
        let settings = &mut self.settings;
        let fewest = (room.players.len() as u32).max(1);
        let seats = Slider::new(&mut settings.seats, fewest..=*RoomSettings::SEATS.end());
        ui::form_row(ui, "Seats", |ui| ui.add(seats.logarithmic(true)));
        let delay = Slider::new(&mut settings.spectator_delay_s, RoomSettings::SPECTATOR_DELAY_S);
        ui::form_row(ui, "Spectator delay", |ui| ui.add(delay.suffix(" s")));
        let name = Field::new("The room's name", &mut settings.name, MAX_ROOM_NAME_CHARS);
        ui::form_row(ui, "Name", |ui| name.show(ui, app));
        ui.checkbox(&mut settings.private, "Private: not listed, and with a new, longer code");
        ui.checkbox(&mut settings.has_password, "Ask for a password");
        if settings.has_password {
            let hint = if room.settings.has_password { "Unchanged" } else { "Password" };
            Field::new("Password", &mut self.password, MAX_PASSWORD_CHARS)
                .hint(hint)
                .secret()
                .show(ui, app);
        }
    }

    fn form(&mut self, ui: &mut Ui, app: &mut App, room: &RoomInfo) {
        if room.in_series {
            ui::note(ui, "The rules, the teams and the length cannot change during a series.");
        }
        ui.add_enabled_ui(!room.in_series, |ui| self.game(ui));
        self.room(ui, app, room);
        ui.separator();
        ui.add_enabled_ui(!room.in_series, |ui| {
            single_rules::show_if_wanted(ui, &mut self.shows_single_rules, &mut self.settings);
            ui.separator();
            let Some(options) = self.presets.show(ui, app, options_of(&self.settings)) else {
                return;
            };
            match self.settings.with(&options) {
                Ok(settings) => {
                    self.shows_single_rules = settings.has_changed_rules();
                    self.settings = settings;
                    app.toasts.add("The preset is in the form. Apply puts it in force.");
                }
                Err(refusal) => app.toasts.add(format!("That preset cannot be used: {refusal}")),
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
        ui::note(ui, "Side by side, with the same pieces and no attacks. It sets no record.");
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
    fn redirect(&mut self, app: &mut App) -> Navigation {
        if app.frame_state.is_host() { Navigation::Stay } else { Navigation::Back }
    }

    fn show(&mut self, app: &mut App, frame: &mut Frame) -> Navigation {
        let state = app.frame_state.clone();
        let Some(room) = &state.room else { return Navigation::Back };
        let problem = self.problem(room);
        let has_applied = self.has_applied(app, room);
        let can_apply = problem.is_none() && !self.submission.is_waiting();
        let (applies, cancels) = ui::header(frame, "rules", WIDTH, |ui| {
            let clicks = ui::row(ui, Text::heading("Rules"), |ui| {
                let applies = ui.add_enabled(can_apply, ui::primary("Apply")).clicked();
                (applies, ui.add(Button::new("Cancel")).clicked())
            });
            if let Some(problem) = problem {
                ui::problem(ui, problem);
            }
            self.submission.show(ui);
            clicks
        });
        ui::body(frame, "rules", WIDTH, |ui| self.form(ui, app, room));
        if applies {
            self.apply(app, room);
        }
        if has_applied || cancels || frame.escaped_twice() {
            Navigation::Back
        } else {
            Navigation::Stay
        }
    }
}
