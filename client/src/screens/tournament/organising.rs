//! An organiser's buttons for the tournament as a whole.

use downstack_protocol::moderation::Act;
use downstack_protocol::tournament::{
    Decision, EntrantStatus, MatchState, Repeat, Ruling, TournamentInfo, TournamentPhase,
};
use downstack_protocol::{PlayerId, ToServer, Watcher, half_width, t};
use egui::{Button, Ui};

use crate::app::{Context, Question};
use crate::navigation::Route;
use crate::ui::{self, Cell, Column, Field, Text};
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

fn latecomers(ui: &mut Ui, cx: &Context, info: &TournamentInfo) {
    let row = |it: &Watcher| {
        let answer =
            |label, admitted| Cell::Button(label, Ruling::Admit { player: it.player, admitted });
        let name = words::with_number(it.player, &it.name);
        vec![
            Cell::Text(Text::new(name).person(it.player)),
            answer(t!("let-in"), true),
            answer(t!("no"), false),
        ]
    };
    let columns =
        [Column::main(t!("asking-to-enter")), Column::fixed("", 66.0), Column::fixed("", 46.0)];
    if !info.latecomers.is_empty()
        && let Some(ruling) = ui::table(ui, &columns, info.latecomers.iter().map(row))
    {
        cx.rule(ruling);
    }
}

impl Tools {
    pub fn show(&mut self, ui: &mut Ui, cx: &Context, info: &TournamentInfo) {
        let organises = info.is_organiser(cx.frame_state.me) && !info.cancelled;
        if !organises && !cx.is_moderator() {
            return;
        }
        ui.horizontal_wrapped(|ui| {
            if organises {
                self.main_buttons(ui, cx, info);
            }
            if cx.is_moderator() && ui.button(t!("moderate")).clicked() {
                cx.push(Route::Moderation(None));
            }
        });
        if cx.is_moderator()
            && !info.is_organiser(cx.frame_state.me)
            && ui.button(t!("take-charge-of-it")).clicked()
        {
            let request = ToServer::Moderate(Act::TakeCharge { tournament: info.tournament });
            let detail = t!("you-become-its-first-organiser");
            cx.send(Question::new(
                t!("take-charge-of-tournament"),
                detail,
                t!("go-ahead"),
                request,
            ));
        }
        if organises && info.phase == TournamentPhase::Open {
            cx.edit_settings(|it| {
                ui::level_choice(ui, cx, t!("level-of-new-bots"), &mut it.bot_level)
            });
        } else if organises {
            ui::note(ui, t!("to-referee-or-mute-choose"));
            latecomers(ui, cx, info);
        }
        if organises && self.shows_more {
            ui::card().show(ui, |ui| self.rare_tools(ui, cx, info));
        }
    }

    fn main_buttons(&mut self, ui: &mut Ui, cx: &Context, info: &TournamentInfo) {
        if info.phase == TournamentPhase::Open {
            let start = match info.settings.starts_at {
                Some(_) => Button::new(t!("start-now")),
                None => ui::primary(t!("start-the-tournament")),
            };
            let entered = info.entrants.iter().filter(|it| it.status == EntrantStatus::In).count();
            if ui.add_enabled(entered >= 2 || info.is_arena(), start).clicked() {
                let heading =
                    t!("start-with-entrants", entrants = t!("entrant-count", count = entered));
                let start = ToServer::StartTournament { tournament: info.tournament };
                cx.send(Question::new(
                    heading,
                    if info.is_arena() {
                        t!("about-arena")
                    } else {
                        t!("after-latecomer-can-enter-only")
                    },
                    t!("start-now"),
                    start,
                ));
            }
            if ui.button(t!("add-a-bot")).clicked() {
                cx.rule(Ruling::AddBots { level: cx.settings.bot_level, count: 1 });
            }
            let full = (entered + 1).next_power_of_two().max(4);
            if entered < 256
                && !info.is_arena()
                && ui.button(t!("fill-to-full-with-bots", full = full)).clicked()
            {
                cx.rule(Ruling::AddBots {
                    level: cx.settings.bot_level,
                    count: (full - entered) as u32,
                });
            }
            if ui.button(t!("edit")).clicked() {
                cx.push(Route::TournamentForm { edits: true });
            }
        } else if info.phase == TournamentPhase::Running {
            let button =
                if info.paused { ui::primary(t!("go-on")) } else { Button::new(t!("pause")) };
            if ui.add(button).clicked() {
                cx.rule(Ruling::Pause { paused: !info.paused });
            }
        }
        if info.phase != TournamentPhase::Open
            && !has_play(info)
            && info.next_edition.is_none()
            && ui.button(t!("take-start-back-label")).clicked()
        {
            let detail = t!("tournament-is-open-again");
            cx.send(Question::of_ruling(
                info,
                t!("take-start-back"),
                detail,
                Ruling::TakeBackStart,
            ));
        }
        self.shows_more ^= ui.add(ui::toggle(t!("more"), self.shows_more)).clicked();
    }

    fn rare_tools(&mut self, ui: &mut Ui, cx: &Context, info: &TournamentInfo) {
        let names: Vec<String> = info
            .organisers
            .iter()
            .map(|it| words::distinct_name(it.player, &it.name, &info.namesakes))
            .collect();
        ui::label(ui, t!("organised-by-names", names = words::list(&names)));
        ui::note(ui, t!("make-entrant-co-organiser"));
        if Field::new(t!("their-player-number"), &mut self.helper, 20).with_button(
            ui,
            cx,
            t!("add-co-organiser"),
        ) {
            match half_width(&std::mem::take(&mut self.helper))
                .trim()
                .trim_start_matches('#')
                .parse()
            {
                Ok(number) => {
                    cx.rule(Ruling::CoOrganiser { player: PlayerId(number), organises: true })
                }
                Err(_) => cx.toast(t!("player-number-is-digits-such")),
            }
        }
        if info.phase == TournamentPhase::Open
            && info.event.is_some()
            && ui.button(t!("begin-new-season")).clicked()
        {
            cx.send(Question::of_ruling(
                info,
                t!("begin-new-season-question"),
                t!("table-starts-again"),
                Ruling::NewSeason,
            ));
        }
        if info.phase != TournamentPhase::Finished
            && ui.button(t!("cancel-the-tournament-label")).clicked()
        {
            let repeats = info.settings.repeats != Repeat::Never;
            let detail = if repeats { t!("it-ends-the-event") } else { t!("every-match-stops") };
            cx.send(Question::of_ruling(info, t!("cancel-the-tournament"), detail, Ruling::Cancel));
        }
    }
}
