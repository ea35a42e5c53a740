//! The host's form for a room's settings.

use downstack_engine::{Mode, Setting};
use downstack_protocol::{
    MAX_PASSWORD_CHARS, MAX_ROOM_NAME_CHARS, RoomInfo, RoomOptions, RoomSettings, ToServer,
};

use crate::app::App;
use crate::egui::{Checkbox, Grid, Slider, Ui};
use crate::frame::Frame;
use crate::ui::widgets::{centred, heading, note, preset_choice, primary, text_field};

pub struct RulesEditor {
    settings: RoomSettings,
    password: String,
    shows_details: bool,
}

impl RulesEditor {
    pub fn new(room: &RoomInfo) -> RulesEditor {
        RulesEditor {
            settings: room.settings.clone(),
            password: String::new(),
            shows_details: !room.settings.changes.is_empty(),
        }
    }

    /// Once it is closed: the requests that apply it, if any.
    pub fn show(&mut self, app: &mut App, frame: &Frame, room: &RoomInfo) -> Option<Vec<ToServer>> {
        centred(frame, "rules", 640.0, |ui| {
            // Esc in a field only leaves the field, so that the edits are not lost.
            let goes_back = heading(ui, frame, "Rules and seats")
                && !(frame.escaped() && frame.widget_has_focus);
            let can_change_game = !room.in_series;
            if !can_change_game {
                note(ui, "The rules, the teams and the length cannot change during a series.");
            }
            ui.add_enabled_ui(can_change_game, |ui| preset_choice(ui, &mut self.settings.rules));
            Grid::new("room settings")
                .min_col_width(170.0)
                .show(ui, |ui| self.basics(ui, app, room));
            let label = "Change single rules (the games are then unrated)";
            ui.add_enabled(can_change_game, Checkbox::new(&mut self.shows_details, label));
            if self.shows_details && can_change_game {
                Grid::new("single rules").min_col_width(170.0).show(ui, |ui| {
                    Setting::ALL.iter().for_each(|&setting| self.detail(ui, setting))
                });
            }
            if ui.add(primary("Apply")).clicked() {
                let name = Some(self.settings.name.clone()).filter(|it| *it != room.settings.name);
                let naming = name.map(|name| ToServer::NameRoom { name });
                return Some(
                    naming.into_iter().chain([ToServer::Configure(self.options())]).collect(),
                );
            }
            goes_back.then(Vec::new)
        })
    }

    fn basics(&mut self, ui: &mut Ui, app: &mut App, room: &RoomInfo) {
        let settings = &mut self.settings;
        let fewest = (room.players.len() as u32).max(1);
        ui.label("Name");
        text_field(ui, app, &mut settings.name, "The room's name", |field| {
            field.char_limit(MAX_ROOM_NAME_CHARS)
        });
        ui.end_row();
        let mut row = |label: &str, is_enabled: bool, slider: Slider| {
            ui.label(label);
            ui.add_enabled(is_enabled, slider);
            ui.end_row();
        };
        row(
            "Seats",
            true,
            Slider::new(&mut settings.seats, fewest..=*RoomSettings::SEATS.end()).logarithmic(true),
        );
        row(
            "First to",
            !room.in_series,
            Slider::new(&mut settings.first_to, RoomSettings::FIRST_TO).logarithmic(true),
        );
        let mut sides = settings.teams.max(1);
        row(
            "Teams",
            !room.in_series,
            Slider::new(&mut sides, 1..=*RoomSettings::TEAMS.end()).custom_formatter(|sides, _| {
                if sides < 2.0 { "none".into() } else { sides.to_string() }
            }),
        );
        settings.teams = if sides < 2 { 0 } else { sides };
        row(
            "Spectator delay",
            true,
            Slider::new(&mut settings.spectator_delay_s, RoomSettings::SPECTATOR_DELAY_S)
                .suffix(" s"),
        );
        ui.checkbox(&mut settings.private, "Private");
        note(ui, "Left out of the room list.");
        ui.end_row();
        ui.checkbox(&mut settings.has_password, "Password");
        if settings.has_password {
            let hint = if room.settings.has_password { "unchanged" } else { "Password" };
            text_field(ui, app, &mut self.password, hint, |field| {
                field.password(true).char_limit(MAX_PASSWORD_CHARS)
            });
        }
        ui.end_row();
    }

    fn detail(&mut self, ui: &mut Ui, setting: Setting) {
        let (label, unit) = match setting {
            Setting::Gravity => ("Gravity", "millionths of a row a tick"),
            Setting::LockDelay => ("Lock delay", "ticks"),
            Setting::Previews => ("Previews", "pieces"),
            Setting::Lookahead => ("Known past those", "pieces, for prediction"),
            Setting::Hold => ("Hold", "0 is off"),
            Setting::GarbageDelay => ("Garbage delay", "ticks"),
            Setting::GarbageCap => ("Garbage cap", "lines a lock"),
            Setting::GarbageMessiness => ("Messiness", "percent"),
            Setting::GravityRampAfter => ("Gravity grows after", "seconds"),
            Setting::GravityRamp => ("Gravity grows by", "millionths each second"),
            Setting::AttackRampAfter => ("Attack grows after", "seconds"),
            Setting::AttackRamp => ("Attack grows by", "thousandths each second"),
            Setting::PaceCap => ("Pace cap", "pieces a second"),
            Setting::LagWindow => ("Lag window", "ticks"),
            other => (other.name(), ""),
        };
        let (changes, usual) =
            (&mut self.settings.changes.0, setting.value_in(&self.settings.rules.rules()));
        let mut is_changed = changes.contains_key(&setting);
        let mut value = changes
            .get(&setting)
            .map(|&value| value as u32)
            .or(usual)
            .unwrap_or(*setting.range().start());
        ui.checkbox(&mut is_changed, label);
        is_changed |= ui
            .add(
                Slider::new(&mut value, setting.range()).logarithmic(*setting.range().end() > 1000),
            )
            .changed();
        note(ui, unit);
        ui.end_row();
        if is_changed {
            changes.insert(setting, value.into())
        } else {
            changes.remove(&setting)
        };
    }

    fn options(&self) -> RoomOptions {
        let settings = self.settings.clone();
        RoomOptions {
            rules: Some(settings.rules),
            seats: Some(settings.seats),
            first_to: Some(settings.first_to),
            mode: (settings.seats > 1).then_some(Mode::Versus),
            changes: Some(if self.shows_details { settings.changes } else { Default::default() }),
            teams: Some(settings.teams),
            private: Some(settings.private),
            password: if settings.has_password {
                Some(self.password.clone()).filter(|new| !new.is_empty())
            } else {
                Some(String::new())
            },
            spectator_delay_s: Some(settings.spectator_delay_s),
        }
    }
}
