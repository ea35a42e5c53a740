//! One match of a tournament: watching it, and refereeing it.

use downstack_protocol::tournament::{
    EntrantStatus, MatchId, MatchInfo, MatchState, Ruling, TournamentInfo,
};
use egui::{Button, Slider, Ui};

use crate::app::App;
use crate::frame::Frame;
use crate::navigation::Navigation;
use crate::online::Intent;
use crate::screen::Screen;
use crate::ui::{self, Question, Text};
use crate::words;

const MORE_SECONDS: u32 = 120;

pub struct MatchOptions {
    id: MatchId,
    /// For an award: the loser's rounds, if a score is to be recorded.
    losers_rounds: Option<u32>,
    question: Option<Question>,
}

impl MatchOptions {
    pub fn new(id: MatchId) -> MatchOptions {
        MatchOptions { id, losers_rounds: None, question: None }
    }

    /// Returns whether it is done with.
    fn form(&mut self, ui: &mut Ui, app: &mut App, info: &TournamentInfo, it: &MatchInfo) -> bool {
        let is_done = ui::row(ui, Text::heading(format!("Match {}", it.id)), |ui| {
            ui.button("Done").clicked()
        });
        ui::note(ui, format!("{} · first to {}", it.title, it.first_to));
        ui::label(ui, words::pairing(info, it));
        ui::note(ui, format!("{}.", words::match_state(info, it, app.frame_state.server_time)));
        if let Some(room) = it.room.filter(|_| app.is_free_to_watch(info))
            && ui.add(ui::primary("Watch")).clicked()
        {
            app.start_here(Intent::Watch(room, None));
        }
        if info.is_organiser(app.frame_state.me) && !info.cancelled {
            ui.separator();
            ui.horizontal_wrapped(|ui| self.rulings(ui, app, info, it));
            self.awards(ui, info, it);
        }
        is_done
    }

    fn rulings(&mut self, ui: &mut Ui, app: &App, info: &TournamentInfo, it: &MatchInfo) {
        let id = it.id;
        let mut is_featured = info.featured == Some(id);
        if it.state != MatchState::Over
            && ui.checkbox(&mut is_featured, "Feature on the projector").changed()
        {
            app.rule(Ruling::Feature { id: is_featured.then_some(id) });
        }
        if it.state == MatchState::Called && ui.button("Give two more minutes").clicked() {
            app.rule(Ruling::Extend { id, seconds: MORE_SECONDS });
        }
        let has_begun =
            it.state != MatchState::Waiting && it.sides.iter().all(|side| side.player.is_some());
        if has_begun && ui.button("Play it again").clicked() {
            let (heading, detail) =
                (format!("Play match {id} again?"), "Its score goes back to 0–0.");
            self.question = Some(Question::of_ruling(info, heading, detail, Ruling::Replay { id }));
        }
    }

    fn awards(&mut self, ui: &mut Ui, info: &TournamentInfo, it: &MatchInfo) {
        let [Some(one), Some(other)] = it.sides.map(|side| side.player) else { return };
        ui::label(
            ui,
            if it.state == MatchState::Over { "Correct the result" } else { "Award the match" },
        );
        let mut has_score = self.losers_rounds.is_some();
        if ui.checkbox(&mut has_score, "With a score").changed() {
            self.losers_rounds = has_score.then_some(0);
        }
        if let Some(rounds) = self.losers_rounds.as_mut().filter(|_| it.first_to > 1) {
            ui::form_row(ui, "The loser's rounds", |ui| {
                ui.add(Slider::new(rounds, 0..=it.first_to - 1))
            });
        }
        for (index, winner) in [one, other].into_iter().enumerate() {
            let name = words::side(info, &it.sides[index]);
            if info.entrant(winner).is_some_and(|it| it.status == EntrantStatus::Disqualified) {
                ui::note(ui, format!("{name} is disqualified, and cannot be given a match."));
                continue;
            }
            if ui::row(ui, Text::new(&name), |ui| ui.add(Button::new("Wins")).clicked()) {
                let score = self
                    .losers_rounds
                    .map(|lost| [0, 1].map(|side| if side == index { it.first_to } else { lost }));
                let detail = match self.losers_rounds {
                    Some(lost) => format!("The score is recorded as {}–{lost}.", it.first_to),
                    None => "No score is recorded.".into(),
                };
                let (heading, ruling) =
                    (format!("Give it to {name}?"), Ruling::Award { id: it.id, winner, score });
                self.question = Some(Question::of_ruling(info, heading, &detail, ruling));
            }
        }
    }
}

impl Screen for MatchOptions {
    fn show(&mut self, app: &mut App, frame: &mut Frame) -> Navigation {
        let info = app.tournament();
        let Some((info, it)) =
            info.as_ref().and_then(|info| Some((info, info.match_numbered(self.id)?)))
        else {
            return Navigation::Back;
        };
        let is_done = ui::dialog(frame, "match options", |ui| self.form(ui, app, info, it));
        self.question = Question::of_warning(app, info).or(self.question.take());
        let was_asking = Question::show(&mut self.question, app, frame);
        if is_done || (frame.escaped() && !was_asking) {
            Navigation::Back
        } else {
            Navigation::Stay
        }
    }
}
