//! One drill, which begins again by itself and counts how often it went well.

use downstack_engine::Seed;
use downstack_engine::exercise::{Drill, Objective, Slip, Trainer};
use downstack_engine::practice::shortest_keys;
use downstack_protocol::t;

use crate::app::{Command, Context};
use crate::draw::TEAL;
use crate::frame::Frame;
use crate::screen::Screen;
use crate::sound::Sound;
use crate::ui::briefing::{Briefing, Choice};
use crate::ui::exercise_board::{ExerciseBoard, ask_how_to_touch};
use crate::words;

pub struct DrillScreen {
    drill: Drill,
    trainer: Trainer,
    board: ExerciseBoard,
    /// Of the attempts that have ended.
    successes: u32,
    failures: u32,
}

impl DrillScreen {
    pub fn new(cx: &Context, drill: Drill) -> DrillScreen {
        // Nothing is at stake, so the moment of the click is chance enough.
        let mut trainer = Trainer::new(drill, Seed(cx.time.to_bits().into()));
        let board = ExerciseBoard::new(cx, trainer.deal());
        DrillScreen { drill, trainer, board, successes: 0, failures: 0 }
    }

    fn count(&mut self, cx: &Context, outcome: Result<(), Slip>) {
        self.successes += u32::from(outcome.is_ok());
        self.failures += u32::from(outcome.is_err());
        let attempt = &self.board.attempt;
        match (outcome, attempt.goal()) {
            (Err(Slip::WastedPresses), &Objective::Finesse(piece)) => {
                let keys = shortest_keys(attempt.rules(), piece);
                self.board.remark = Some(words::practice::fault(&keys, false));
            }
            (Ok(()), _) if self.drill != Drill::Finesse => cx.send(Command::Play(Sound::Go)),
            _ => {}
        }
    }

    fn pause_seconds(&self) -> f64 {
        match (self.drill, self.board.attempt.outcome()) {
            (Drill::Finesse, Some(Ok(()))) => 0.1,
            (Drill::Finesse, _) => 0.4,
            (_, Some(Ok(()))) => 0.7,
            _ => 1.2,
        }
    }

    /// In finesse, a place is asked for until it has been done well.
    fn restart(&mut self) {
        self.successes += self.board.attempt.laps();
        if self.drill == Drill::Finesse
            && self.board.attempt.outcome().is_some_and(|it| it.is_err())
        {
            self.board.begin_again();
        } else {
            self.board.begin(self.trainer.deal(), None);
        }
    }

    fn briefing(&self) -> Briefing {
        let (title, text) = words::learning::drill(self.drill);
        let successes = self.successes + self.board.attempt.laps();
        let tries = successes + self.failures;
        let rate = (100 * successes + tries / 2)
            .checked_div(tries)
            .map_or("–".into(), |it| format!("{it}%"));
        let is_solved =
            self.board.attempt.outcome() == Some(Ok(())) && self.drill != Drill::Finesse;
        let has_hints = matches!(self.board.attempt.goal(), Objective::Build(_) | Objective::Clear);
        let hints = if self.board.is_guided { t!("no-hints") } else { t!("hints") };
        Briefing {
            title: title.into(),
            text: text.into(),
            status: is_solved.then(|| (t!("well-done").into(), TEAL)),
            figures: vec![
                (t!("figure-success"), rate),
                (t!("figure-done"), format!("{successes} / {tries}")),
            ],
            choices: [(Choice::Again, t!("restart"))]
                .into_iter()
                .chain(has_hints.then_some((Choice::Show, hints)))
                .collect(),
        }
    }
}

impl Screen for DrillScreen {
    fn has_scenery(&self) -> bool {
        false
    }

    fn update(&mut self, cx: &Context) {
        ask_how_to_touch(cx);
    }

    fn show(&mut self, cx: &Context, frame: &mut Frame) {
        if self.board.has_been_over_for(self.pause_seconds(), cx) {
            self.restart();
        }
        self.trainer.refill(&mut self.board.attempt);
        if let Some(outcome) = self.board.play(cx, frame) {
            self.count(cx, outcome);
        }
        match self.board.show(cx, frame, self.briefing()) {
            Some(Choice::Again) => {
                let attempt = &self.board.attempt;
                self.failures +=
                    u32::from(attempt.outcome().is_none() && !attempt.line().is_empty());
                self.restart();
            }
            Some(Choice::Show) => self.board.is_guided ^= true,
            _ => {}
        }
    }
}
