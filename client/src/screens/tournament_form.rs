//! The form for a new tournament, or for changing one that has not started.

use std::sync::Arc;

use downstack_protocol::tournament::{
    Format, Seeding, TournamentCode, TournamentInfo, TournamentOptions, TournamentSettings,
};
use downstack_protocol::{MAX_PASSWORD_CHARS, MAX_ROOM_NAME_CHARS, RoomSettings, ToServer, t};
use egui::Ui;

use crate::app::{Command, Context};
use crate::frame::Frame;
use crate::screen::Screen;
use crate::ui::{self, Field, Number, Submission, Text, single_rules};
use crate::words;

const WIDTH: f32 = 680.0;

pub struct TournamentForm {
    /// `None` for a new one.
    code: Option<TournamentCode>,
    settings: TournamentSettings,
    /// As it was opened.
    first_settings: TournamentSettings,
    password: String,
    shows_single_rules: bool,
    /// Those that we had before asking for a new one.
    known: Vec<TournamentCode>,
    submission: Submission,
}

impl TournamentForm {
    pub fn new(cx: &Context, edits: bool) -> TournamentForm {
        let info = cx.tournament().filter(|_| edits);
        let settings =
            TournamentSettings { first_to: 2, finals_first_to: 3, ..TournamentSettings::default() };
        let settings = info.as_ref().map_or(settings, |info| info.settings.clone());
        TournamentForm {
            code: info.map(|info| info.tournament),
            first_settings: settings.clone(),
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
            (true, true) if self.first_settings.has_password => None,
            (true, true) => return Err(t!("password-is-empty-type-one").into()),
        };
        let options = TournamentOptions {
            finals_first_to: Some(settings.finals_first_to.max(settings.first_to)),
            description: Some(settings.description.clone()),
            starts_at: Some(settings.starts_at.unwrap_or(0)),
            repeats: Some(settings.repeats),
            time_zone: Some(settings.time_zone.clone()),
            minutes: Some(settings.minutes),
            seeding: Some(settings.seeding),
            break_s: Some(settings.break_s),
            show_up_s: Some(settings.show_up_s),
            rules: Some(settings.rules),
            changes: Some(settings.changes.clone()),
            password,
            bars_bots: Some(settings.bars_bots),
            ..TournamentOptions::new(&settings.name, settings.format, settings.first_to)
        };
        settings.with(&options).map_err(|refusal| refusal.message)?;
        Ok(Box::new(options))
    }

    fn submit(&mut self, cx: &Context) {
        self.known = cx.frame_state.tournaments.iter().map(|it| it.tournament).collect();
        match (self.options(), self.code) {
            (Err(problem), _) => self.submission.refuse(problem),
            (Ok(options), Some(tournament)) => {
                self.submission.send(cx, ToServer::ConfigureTournament { tournament, options })
            }
            (Ok(options), None) => self.submission.send(cx, ToServer::CreateTournament(options)),
        }
    }

    /// Returns whether the changes are in force. A new tournament is opened instead.
    fn await_answer(&mut self, cx: &Context) -> bool {
        let state = cx.frame_state.clone();
        if let Some(code) = self.code {
            let is_shown = |(info, options): (&Arc<TournamentInfo>, Box<TournamentOptions>)| {
                info.settings.with(&options).is_ok_and(|wanted| wanted == info.settings)
            };
            let is_shown = state.tournament(code).zip(self.options().ok()).is_some_and(is_shown);
            return self.submission.is_applied(cx, is_shown);
        }
        let new = state
            .tournaments
            .iter()
            .find(|it| !self.known.contains(&it.tournament) && it.is_organiser(state.me));
        if self.submission.is_applied(cx, new.is_some())
            && let Some(info) = new
        {
            cx.send(Command::OpenTournament(info.tournament));
        }
        false
    }

    fn bracket(&mut self, ui: &mut Ui, cx: &Context) {
        let settings = &mut self.settings;
        let name = Field::new(t!("tournaments-name"), &mut settings.name, MAX_ROOM_NAME_CHARS);
        ui::form_row(ui, t!("name-of-thing"), |ui| name.first().show(ui, cx));
        let description = Field::new(
            t!("description"),
            &mut settings.description,
            TournamentSettings::MOST_DESCRIPTION_CHARS,
        );
        ui::form_row(ui, t!("description"), |ui| description.hint(t!("optional")).show(ui, cx));
        let was_arena = settings.format == Format::Arena;
        ui::choice(ui, &mut settings.format, Format::ALL.iter().map(|&it| (it, it.title())));
        ui::note(ui, about(settings.format));
        let is_arena = settings.format == Format::Arena;
        if is_arena != was_arena {
            [settings.break_s, settings.show_up_s] = settings.format.usual_waits();
            (settings.minutes, settings.first_to) =
                if is_arena { (TournamentSettings::USUAL_MINUTES, 1) } else { (0, 2) };
        }
        if is_arena {
            Number::new(t!("minutes-that-it-lasts"), TournamentSettings::MINUTES)
                .logarithmic(true)
                .show(ui, cx, &mut settings.minutes);
        }
        Number::new(t!("rounds-to-win-match"), RoomSettings::FIRST_TO).logarithmic(true).show(
            ui,
            cx,
            &mut settings.first_to,
        );
        if settings.format.eliminates() {
            let range = settings.first_to..=*RoomSettings::FIRST_TO.end();
            // It is raised only for show, or a half-typed length above would raise it for good.
            let mut finals = settings.finals_first_to.max(settings.first_to);
            if Number::new(t!("rounds-to-win-final"), range).logarithmic(true).show(
                ui,
                cx,
                &mut finals,
            ) {
                settings.finals_first_to = finals;
            }
        }
        let seedings = [
            (Seeding::Rating, t!("seed-by-rating")),
            (Seeding::Random, t!("at-random-label")),
            (Seeding::Manual, t!("by-hand")),
        ];
        if !is_arena {
            ui::choice(ui, &mut settings.seeding, seedings);
        }
    }

    fn evening(&mut self, ui: &mut Ui, cx: &Context) {
        let settings = &mut self.settings;
        for (label, seconds, range) in [
            (t!("break-between-matches"), &mut settings.break_s, TournamentSettings::BREAK_S),
            (t!("time-to-show-up"), &mut settings.show_up_s, TournamentSettings::SHOW_UP_S),
        ] {
            Number::new(label, range).step(10.0).unit(t!("s")).show(ui, cx, seconds);
        }
        ui.checkbox(&mut settings.bars_bots, t!("keep-out-peoples-bots"));
        ui.checkbox(&mut settings.has_password, t!("ask-entrants-for-password"));
        if settings.has_password {
            let hint =
                if self.first_settings.has_password { t!("unchanged") } else { t!("password") };
            Field::new(t!("password"), &mut self.password, MAX_PASSWORD_CHARS)
                .hint(hint)
                .secret()
                .show(ui, cx);
        }
    }

    fn rules(&mut self, ui: &mut Ui, cx: &Context) {
        let mut room = self.settings.room_settings();
        ui::rule_set_choice(ui, &mut room.rules);
        ui::note(ui, words::about_rule_set(room.rules));
        single_rules::show_if_wanted(ui, cx, &mut self.shows_single_rules, &mut room);
        self.settings.rules = room.rules;
        self.settings.changes = room.changes;
    }
}

fn about(format: Format) -> &'static str {
    match format {
        Format::DoubleElimination => {
            t!("two-lost-matches-put-you")
        }
        Format::Arena => t!("about-arena"),
        Format::RoundRobin => t!("everyone-meets-everyone-once-twelve"),
        Format::SingleElimination => {
            t!("one-lost-match-puts-you")
        }
    }
}

impl Screen for TournamentForm {
    fn show(&mut self, cx: &Context, frame: &mut Frame) {
        let has_applied = self.await_answer(cx);
        let verb = if self.code.is_some() { t!("apply") } else { t!("create") };
        let can_submit = !self.submission.is_waiting()
            && cx.frame_state.is_online()
            && !Number::is_any_wrong(frame.egui);
        let (submits, cancels) = ui::header(frame, "tournament form", WIDTH, |ui| {
            let clicks = ui::row(ui, Text::heading(t!("tournament")), |ui| {
                (
                    ui.add_enabled(can_submit, ui::primary(verb)).clicked(),
                    ui.button(t!("cancel")).clicked(),
                )
            });
            self.submission.show(ui);
            clicks
        });
        ui::body(frame.egui, "tournament form", WIDTH, |ui| {
            self.bracket(ui, cx);
            ui.separator();
            ui::start_time::choose(ui, cx, &mut self.settings);
            ui.separator();
            self.evening(ui, cx);
            ui.separator();
            self.rules(ui, cx);
        });
        if submits {
            self.submit(cx);
        }
        if has_applied || cancels {
            cx.close();
        }
    }

    fn has_changes(&self, _: &Context) -> bool {
        !self.password.is_empty() || self.settings != self.first_settings
    }
}
