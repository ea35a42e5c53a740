//! One match of a tournament: watching it, and refereeing it.

use downstack_protocol::t;
use downstack_protocol::tournament::{
    EntrantStatus, MatchId, MatchInfo, MatchState, Ruling, TournamentInfo,
};
use egui::{Button, Ui};

use crate::app::{Context, Question};
use crate::frame::Frame;
use crate::online::Intent;
use crate::screen::Screen;
use crate::ui::{self, Number, Text};
use crate::words;

const MORE_SECONDS: u32 = 120;

pub struct MatchOptions {
    id: MatchId,
    /// For an award: the loser's rounds, if a score is to be recorded.
    losers_rounds: Option<u32>,
}

impl MatchOptions {
    pub fn new(id: MatchId) -> MatchOptions {
        MatchOptions { id, losers_rounds: None }
    }

    /// Returns whether it is done with.
    fn form(&mut self, ui: &mut Ui, cx: &Context, info: &TournamentInfo, it: &MatchInfo) -> bool {
        let is_done = ui::row(ui, Text::heading(t!("match-id", id = it.id)), |ui| {
            ui.button(t!("done")).clicked()
        });
        ui::note(ui, t!("title-and-first-to", title = it.heading(), first_to = it.first_to));
        ui.add(ui::bracket::pairing(info, it));
        ui::note(
            ui,
            t!("sentence", clause = words::match_state(info, it, cx.frame_state.server_time)),
        );
        if let Some(room) = it.room.filter(|_| cx.is_free_to_watch(info))
            && ui.add(ui::primary(t!("watch"))).clicked()
        {
            cx.start_here(Intent::Watch(room, None));
        }
        if info.is_organiser(cx.frame_state.me) && !info.cancelled {
            ui.separator();
            ui.horizontal_wrapped(|ui| self.rulings(ui, cx, info, it));
            self.awards(ui, cx, info, it);
        }
        is_done
    }

    fn rulings(&mut self, ui: &mut Ui, cx: &Context, info: &TournamentInfo, it: &MatchInfo) {
        let id = it.id;
        let mut is_featured = info.featured == Some(id);
        if it.state != MatchState::Over
            && ui.checkbox(&mut is_featured, t!("feature-on-projector")).changed()
        {
            cx.rule(Ruling::Feature { id: is_featured.then_some(id) });
        }
        if it.state == MatchState::Called && ui.button(t!("give-two-more-minutes")).clicked() {
            cx.rule(Ruling::Extend { id, seconds: MORE_SECONDS });
        }
        let has_begun =
            it.state != MatchState::Waiting && it.sides.iter().all(|side| side.player.is_some());
        if has_begun && ui.button(t!("play-it-again")).clicked() {
            let (heading, detail) = (t!("play-match-id-again", id = id), t!("its-score-goes-back"));
            cx.send(Question::of_ruling(info, heading, detail, Ruling::Replay { id }));
        }
    }

    fn awards(&mut self, ui: &mut Ui, cx: &Context, info: &TournamentInfo, it: &MatchInfo) {
        let [Some(one), Some(other)] = it.sides.map(|side| side.player) else { return };
        ui::label(
            ui,
            if it.state == MatchState::Over {
                t!("correct-the-result")
            } else {
                t!("award-the-match")
            },
        );
        let mut has_score = self.losers_rounds.is_some();
        if ui.checkbox(&mut has_score, t!("with-a-score")).changed() {
            self.losers_rounds = has_score.then_some(0);
        }
        if let Some(rounds) = self.losers_rounds.as_mut().filter(|_| it.first_to > 1) {
            Number::new(t!("losers-rounds"), 0..=it.first_to - 1).show(ui, cx, rounds);
        }
        for (index, winner) in [one, other].into_iter().enumerate() {
            let name = words::side(info, &it.sides[index]);
            if info.entrant(winner).is_some_and(|it| it.status == EntrantStatus::Disqualified) {
                ui::note(ui, t!("name-is-disqualified-and-cannot", name = name));
                continue;
            }
            if ui::row(ui, Text::new(&name), |ui| {
                ui.add_enabled(!Number::is_any_wrong(ui.ctx()), Button::new(t!("make-winner")))
                    .clicked()
            }) {
                let score = self
                    .losers_rounds
                    .map(|lost| [0, 1].map(|side| if side == index { it.first_to } else { lost }));
                let detail = match self.losers_rounds {
                    Some(lost) => {
                        t!("score-is-recorded-as-first", first_to = it.first_to, lost = lost)
                    }
                    None => t!("no-score-is-recorded").into(),
                };
                let (heading, ruling) = (
                    t!("give-it-to-name", name = name),
                    Ruling::Award { id: it.id, winner, score },
                );
                cx.send(Question::of_ruling(info, heading, &detail, ruling));
            }
        }
    }
}

impl Screen for MatchOptions {
    fn show(&mut self, cx: &Context, frame: &mut Frame) {
        let info = cx.tournament();
        let Some((info, it)) =
            info.as_ref().and_then(|info| Some((info, info.match_numbered(self.id)?)))
        else {
            return cx.close();
        };
        let is_done = ui::dialog(frame, "match options", |ui| self.form(ui, cx, info, it));
        if is_done {
            cx.close();
        }
    }
}
