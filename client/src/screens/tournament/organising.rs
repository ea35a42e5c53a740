//! An organiser's buttons for the tournament as a whole.

use downstack_protocol::moderation::Act;
use downstack_protocol::tournament::{
    Decision, EntrantStatus, MatchState, Ruling, TournamentInfo, TournamentPhase,
};
use downstack_protocol::{PlayerId, ToServer, Watcher};
use egui::{Button, Ui};

use crate::app::App;
use crate::navigation::Route;
use crate::ui::{self, Cell, Column, Field, Question};
use crate::words;

#[derive(Default)]
pub struct Tools {
    shows_more: bool,
    helper: String,
}

fn has_play(info: &TournamentInfo) -> bool {
    info.matches.iter().any(|it| {
        it.state == MatchState::Playing
            || it.decided_by == Some(Decision::Organiser)
            || it.sides.iter().any(|side| side.wins > 0)
    })
}

fn latecomers(ui: &mut Ui, app: &App, info: &TournamentInfo) {
    let row = |it: &Watcher| {
        let answer =
            |label, admitted| Cell::Button(label, Ruling::Admit { player: it.player, admitted });
        let name = words::numbered(&it.name, Some(words::number_of(it.player)));
        vec![Cell::plain(name), answer("Let in", true), answer("No", false)]
    };
    let columns =
        [Column::main("Asking to enter"), Column::fixed("", 66.0), Column::fixed("", 46.0)];
    if !info.latecomers.is_empty()
        && let Some(ruling) = ui::table(ui, &columns, info.latecomers.iter().map(row))
    {
        app.rule(ruling);
    }
}

impl Tools {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        app: &mut App,
        info: &TournamentInfo,
        question: &mut Option<Question>,
    ) -> Option<Route> {
        let organises = info.is_organiser(app.frame_state.me) && !info.cancelled;
        if !organises && !app.is_moderator() {
            return None;
        }
        let buttons = |ui: &mut Ui| {
            let route = organises.then(|| self.main_buttons(ui, app, info, question)).flatten();
            (app.is_moderator() && ui.button("Moderate").clicked())
                .then_some(Route::Moderation(None))
                .or(route)
        };
        let route = ui.horizontal_wrapped(buttons).inner;
        if app.is_moderator()
            && !info.is_organiser(app.frame_state.me)
            && ui.button("Take charge of it").clicked()
        {
            let request = ToServer::Moderate(Act::TakeCharge { tournament: info.tournament });
            let detail = "You become its first organiser, and can referee or cancel it.";
            *question =
                Some(Question::new("Take charge of this tournament?", detail, "Go ahead", request));
        }
        if organises && info.phase == TournamentPhase::Open {
            ui::form_row(ui, "Level of new bots", |ui| {
                ui::level_slider(ui, &mut app.settings.bot_level)
            });
        } else if organises {
            ui::note(
                ui,
                "To referee or mute, choose a match, or someone's options in the standings.",
            );
            latecomers(ui, app, info);
        }
        if organises && self.shows_more {
            ui::card().show(ui, |ui| self.rare_tools(ui, app, info, question));
        }
        route
    }

    fn main_buttons(
        &mut self,
        ui: &mut Ui,
        app: &App,
        info: &TournamentInfo,
        question: &mut Option<Question>,
    ) -> Option<Route> {
        let mut edits = false;
        if info.phase == TournamentPhase::Open {
            let entered = info.entrants.iter().filter(|it| it.status == EntrantStatus::In).count();
            if ui.add_enabled(entered >= 2, ui::primary("Start the tournament")).clicked() {
                let heading = format!("Start with {}?", words::count(entered as u64, "entrant"));
                let start = ToServer::StartTournament { tournament: info.tournament };
                *question = Some(Question::new(
                    heading,
                    "After that, a latecomer can enter only if you let them in.",
                    "Start now",
                    start,
                ));
            }
            if ui.button("Add a bot").clicked() {
                app.rule(Ruling::AddBots { level: app.settings.bot_level, count: 1 });
            }
            let full = (entered + 1).next_power_of_two().max(4);
            if entered < 256 && ui.button(format!("Fill to {full} with bots")).clicked() {
                app.rule(Ruling::AddBots {
                    level: app.settings.bot_level,
                    count: (full - entered) as u32,
                });
            }
            edits = ui.button("Edit").clicked();
        } else if info.phase == TournamentPhase::Running {
            let button = if info.paused { ui::primary("Go on") } else { Button::new("Pause") };
            if ui.add(button).clicked() {
                app.rule(Ruling::Pause { paused: !info.paused });
            }
        }
        if info.phase != TournamentPhase::Open
            && !has_play(info)
            && ui.button("Take the start back").clicked()
        {
            let detail =
                "The tournament is open again, and anyone who has asked to enter is in it.";
            *question = Some(Question::of_ruling(
                info,
                "Take the start back?",
                detail,
                Ruling::TakeBackStart,
            ));
        }
        self.shows_more ^= ui.add(Button::new("More").selected(self.shows_more)).clicked();
        edits.then_some(Route::TournamentForm { edits })
    }

    fn rare_tools(
        &mut self,
        ui: &mut Ui,
        app: &mut App,
        info: &TournamentInfo,
        question: &mut Option<Question>,
    ) {
        let names: Vec<String> = info
            .organisers
            .iter()
            .map(|it| words::distinct_name(it.player, &it.name, &info.namesakes))
            .collect();
        ui::label(ui, format!("Organised by {}.", names.join(", ")));
        ui::note(
            ui,
            "Make an entrant a co-organiser in their options. Anyone else opens the tournament and tells you the number that it shows under the organisers.",
        );
        if Field::new("Their player number", &mut self.helper, 20).submit(
            ui,
            app,
            Button::new("Add co-organiser"),
            180.0,
        ) {
            match std::mem::take(&mut self.helper).trim().trim_start_matches('#').parse() {
                Ok(number) => {
                    app.rule(Ruling::CoOrganiser { player: PlayerId(number), organises: true })
                }
                Err(_) => app.toasts.add("A player number is digits, such as 7."),
            }
        }
        if info.phase != TournamentPhase::Finished && ui.button("Cancel the tournament").clicked() {
            let detail = "Every match stops, and it cannot be started again.";
            *question =
                Some(Question::of_ruling(info, "Cancel the tournament?", detail, Ruling::Cancel));
        }
    }
}
