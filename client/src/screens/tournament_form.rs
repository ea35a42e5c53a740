//! The form for a new tournament, or for changing one that has not started.

use std::sync::Arc;

use downstack_protocol::tournament::{
    Format, Seeding, TournamentCode, TournamentInfo, TournamentOptions, TournamentSettings,
};
use downstack_protocol::{MAX_PASSWORD_CHARS, MAX_ROOM_NAME_CHARS, RoomSettings, ToServer};
use egui::{Slider, Ui};

use crate::app::App;
use crate::frame::Frame;
use crate::navigation::Navigation;
use crate::screen::Screen;
use crate::ui::{self, Field, Submission, Text, single_rules};
use crate::words;

const WIDTH: f32 = 680.0;

pub struct TournamentForm {
    /// `None` for a new one.
    code: Option<TournamentCode>,
    settings: TournamentSettings,
    had_password: bool,
    password: String,
    shows_single_rules: bool,
    /// Those that we had before asking for a new one.
    known: Vec<TournamentCode>,
    submission: Submission,
}

impl TournamentForm {
    pub fn new(app: &App, edits: bool) -> TournamentForm {
        let info = app.tournament().filter(|_| edits);
        let settings =
            TournamentSettings { first_to: 2, finals_first_to: 3, ..TournamentSettings::default() };
        let settings = info.as_ref().map_or(settings, |info| info.settings.clone());
        TournamentForm {
            code: info.map(|info| info.tournament),
            had_password: settings.has_password,
            shows_single_rules: settings.room_settings().has_changed_rules(),
            settings,
            password: String::new(),
            known: Vec::new(),
            submission: Submission::default(),
        }
    }

    fn options(&self) -> Result<Box<TournamentOptions>, String> {
        let settings = &self.settings;
        let password = match (settings.has_password, self.password.is_empty()) {
            (false, _) => Some(String::new()),
            (true, false) => Some(self.password.clone()),
            (true, true) if self.had_password => None,
            (true, true) => return Err("The password is empty. Type one, or turn it off.".into()),
        };
        let options = TournamentOptions {
            finals_first_to: Some(settings.finals_first_to),
            seeding: Some(settings.seeding),
            break_s: Some(settings.break_s),
            show_up_s: Some(settings.show_up_s),
            rules: Some(settings.rules),
            changes: Some(settings.changes.clone()),
            password,
            ..TournamentOptions::new(&settings.name, settings.format, settings.first_to)
        };
        settings.with(&options).map_err(|refusal| refusal.message)?;
        Ok(Box::new(options))
    }

    fn submit(&mut self, app: &App) {
        self.known = app.frame_state.tournaments.iter().map(|it| it.tournament).collect();
        match (self.options(), self.code) {
            (Err(problem), _) => self.submission.refuse(problem),
            (Ok(options), Some(tournament)) => {
                self.submission.send(app, ToServer::ConfigureTournament { tournament, options })
            }
            (Ok(options), None) => self.submission.send(app, ToServer::CreateTournament(options)),
        }
    }

    /// Returns whether the changes are in force. A new tournament is opened instead.
    fn await_answer(&mut self, app: &mut App) -> bool {
        let state = app.frame_state.clone();
        if let Some(code) = self.code {
            let is_shown = |(info, options): (&Arc<TournamentInfo>, Box<TournamentOptions>)| {
                info.settings.with(&options).is_ok_and(|wanted| wanted == info.settings)
            };
            let is_shown = state.tournament(code).zip(self.options().ok()).is_some_and(is_shown);
            return self.submission.is_applied(app, is_shown);
        }
        let new = state
            .tournaments
            .iter()
            .find(|it| !self.known.contains(&it.tournament) && it.is_organiser(state.me));
        if self.submission.is_applied(app, new.is_some())
            && let Some(info) = new
        {
            app.open_tournament_here(info.tournament);
        }
        false
    }

    fn bracket(&mut self, ui: &mut Ui, app: &mut App) {
        let settings = &mut self.settings;
        let name = Field::new("The tournament's name", &mut settings.name, MAX_ROOM_NAME_CHARS);
        ui::form_row(ui, "Name", |ui| name.first().show(ui, app));
        ui::choice(ui, &mut settings.format, Format::ALL.iter().map(|&it| (it, it.title())));
        ui::note(ui, about(settings.format));
        let first_to =
            Slider::new(&mut settings.first_to, RoomSettings::FIRST_TO).logarithmic(true);
        ui::form_row(ui, "Rounds to win a match", |ui| ui.add(first_to));
        if settings.format.eliminates() {
            let finals = Slider::new(&mut settings.finals_first_to, RoomSettings::FIRST_TO);
            ui::form_row(ui, "Rounds to win the final", |ui| ui.add(finals.logarithmic(true)));
        }
        settings.finals_first_to = settings.finals_first_to.max(settings.first_to);
        let seedings = [
            (Seeding::Rating, "Seed by rating"),
            (Seeding::Random, "At random"),
            (Seeding::Manual, "By hand"),
        ];
        ui::choice(ui, &mut settings.seeding, seedings);
    }

    fn evening(&mut self, ui: &mut Ui, app: &mut App) {
        let settings = &mut self.settings;
        for (label, seconds, range) in [
            ("Break between matches", &mut settings.break_s, TournamentSettings::BREAK_S),
            ("Time to show up", &mut settings.show_up_s, TournamentSettings::SHOW_UP_S),
        ] {
            ui::form_row(ui, label, |ui| {
                ui.add(Slider::new(seconds, range).step_by(10.0).suffix(" s"))
            });
        }
        ui.checkbox(&mut settings.has_password, "Ask entrants for a password");
        if settings.has_password {
            let hint = if self.had_password { "Unchanged" } else { "Password" };
            Field::new("Password", &mut self.password, MAX_PASSWORD_CHARS)
                .hint(hint)
                .secret()
                .show(ui, app);
        }
    }

    fn rules(&mut self, ui: &mut Ui) {
        let mut room = self.settings.room_settings();
        ui::rule_set_choice(ui, &mut room.rules);
        ui::note(ui, words::about_rule_set(room.rules));
        single_rules::show_if_wanted(ui, &mut self.shows_single_rules, &mut room);
        self.settings.rules = room.rules;
        self.settings.changes = room.changes;
    }
}

fn about(format: Format) -> &'static str {
    match format {
        Format::DoubleElimination => {
            "Two lost matches put you out. Twelve entrants play 22 or 23 matches."
        }
        Format::RoundRobin => "Everyone meets everyone once. Twelve entrants play 66 matches.",
        Format::SingleElimination => {
            "One lost match puts you out. Twelve entrants play 11 matches."
        }
    }
}

impl Screen for TournamentForm {
    fn show(&mut self, app: &mut App, frame: &mut Frame) -> Navigation {
        let has_applied = self.await_answer(app);
        let verb = if self.code.is_some() { "Apply" } else { "Create" };
        let can_submit = !self.submission.is_waiting() && app.frame_state.is_online();
        let (submits, cancels) = ui::header(frame, "tournament form", WIDTH, |ui| {
            let clicks = ui::row(ui, Text::heading("Tournament"), |ui| {
                (
                    ui.add_enabled(can_submit, ui::primary(verb)).clicked(),
                    ui.button("Cancel").clicked(),
                )
            });
            self.submission.show(ui);
            clicks
        });
        ui::body(frame, "tournament form", WIDTH, |ui| {
            self.bracket(ui, app);
            ui.separator();
            self.evening(ui, app);
            ui.separator();
            self.rules(ui);
        });
        if submits {
            self.submit(app);
        }
        if has_applied || cancels || frame.escaped_twice() {
            Navigation::Back
        } else {
            Navigation::Stay
        }
    }
}
