//! A timed run. The server keeps its clock and its count.

use downstack_engine::TICKS_PER_SECOND;
use downstack_engine::exercise::Slip;
use downstack_protocol::puzzles::{PuzzleRun, RUN_MISSES, WhichPuzzle};
use downstack_protocol::{ToServer, t};

use crate::app::{Command, Context, Query};
use crate::draw::TEAL;
use crate::frame::Frame;
use crate::navigation::Route;
use crate::online::{Place, look_up};
use crate::screen::Screen;
use crate::sound::Sound;
use crate::ui::briefing::{Briefing, Choice};
use crate::ui::exercise_board::{ExerciseBoard, ask_how_to_touch};
use crate::ui::server_state;
use crate::{ui, words};

/// To see how a puzzle ended, and for a last key to come up.
const PAUSE_SECONDS: f64 = 0.5;
/// To read why, and so that hurried drops do not cost the next puzzle too.
const PAUSE_AFTER_MISS_SECONDS: f64 = 1.2;

pub struct Run {
    place: Place,
    /// Until its answer has been taken.
    request: Option<ToServer>,
    reply: Query<Box<PuzzleRun>>,
    state: Option<Box<PuzzleRun>>,
    board: Option<ExerciseBoard>,
    ends_at: f64,
    missed: Vec<u64>,
}

impl Run {
    pub fn new(place: Place) -> Run {
        let (reply, state, board, ends_at, missed) = Default::default();
        Run { place, request: Some(ToServer::StartRun), reply, state, board, ends_at, missed }
    }

    fn ask(&mut self, cx: &Context) {
        let Some(request) = self.request.clone() else { return };
        self.reply.ask_once(cx, look_up::run(request));
        let is_ready = self.board.as_ref().is_none_or(|board| {
            let is_solved = board.attempt.outcome() == Some(Ok(()));
            let pause = if is_solved { PAUSE_SECONDS } else { PAUSE_AFTER_MISS_SECONDS };
            board.has_been_over_for(pause, cx)
        });
        let Some(state) = is_ready.then(|| self.reply.take_answer()).flatten() else { return };
        if self.state.is_none() {
            self.ends_at = cx.time + f64::from(state.seconds_left);
        }
        match (state.puzzle.as_ref().map(|it| it.exercise()), &mut self.board) {
            (Some(exercise), Some(board)) => board.begin(exercise, None),
            (exercise, board) => *board = exercise.map(|it| ExerciseBoard::new(cx, it)),
        }
        self.state = Some(state);
        self.request = None;
        self.reply = Query::default();
    }

    fn play(&mut self, cx: &Context, frame: &mut Frame) -> Option<()> {
        let (state, board) = self.state.as_ref().zip(self.board.as_mut())?;
        let seconds = (self.ends_at - cx.time).ceil();
        if (seconds <= 0.0 && self.request.is_none()) || self.reply.problem().is_some() {
            return None;
        }
        if let Some(outcome) = board.play(cx, frame) {
            cx.send(Command::Play(if outcome.is_ok() { Sound::Go } else { Sound::KnockOut }));
            let (puzzle, line) = (state.puzzle.as_ref()?.id, board.attempt.line().to_vec());
            self.missed.extend(outcome.is_err().then_some(puzzle));
            self.request = Some(ToServer::AnswerRun { puzzle, line });
        }
        let briefing = Briefing {
            title: t!("timed-run").into(),
            text: words::learning::goal(board.exercise()),
            status: (board.attempt.outcome() == Some(Ok(()))).then(|| (t!("solved").into(), TEAL)),
            figures: vec![
                (t!("time-left"), words::clock(seconds as u32 * TICKS_PER_SECOND)),
                (t!("figure-solved"), state.solved.to_string()),
                (t!("figure-misses"), format!("{} / {RUN_MISSES}", state.misses)),
            ],
            choices: vec![(Choice::Show, t!("skip"))],
        };
        if board.show(cx, frame, briefing).is_some() {
            board.attempt.fail(Slip::Skipped);
        }
        Some(())
    }

    fn show_result(&mut self, cx: &Context, frame: &Frame, state: &PuzzleRun) {
        ui::dialog(frame, "run", |ui| {
            ui::heading(ui, t!("run-solved", count = state.solved));
            ui::label(
                ui,
                if state.misses >= RUN_MISSES {
                    t!("run-ended-by-misses")
                } else {
                    t!("run-ended-by-time")
                },
            );
            ui::note(ui, t!("run-best", best = state.best));
            ui.horizontal_wrapped(|ui| {
                for &id in &self.missed {
                    let button =
                        ui::small_button(ui, t!("retry-missed-puzzle", id = id.to_string()));
                    if ui.add(button).clicked() {
                        cx.push(Route::Puzzle(self.place.clone(), WhichPuzzle::Id(id)));
                    }
                }
            });
            server_state::show(ui, cx);
            ui.horizontal_wrapped(|ui| {
                if ui::first_focus(ui.add(ui::primary(t!("run-again")))).clicked() {
                    *self = Run::new(self.place.clone());
                }
                if ui.button(t!("back-label")).clicked() {
                    cx.close();
                }
            });
        });
    }
}

impl Screen for Run {
    fn has_scenery(&self) -> bool {
        false
    }

    fn update(&mut self, cx: &Context) {
        cx.send(Command::Connect(self.place.clone()));
        ask_how_to_touch(cx);
    }

    fn show(&mut self, cx: &Context, frame: &mut Frame) {
        self.ask(cx);
        if self.play(cx, frame).is_some() {
            return;
        }
        match self.state.clone().filter(|_| self.request.is_none()) {
            Some(state) => {
                // A drop that was meant for a piece must not start the next run.
                if (0.0..PAUSE_SECONDS * 2.0).contains(&(cx.time - self.ends_at)) {
                    frame.keep_keys_from_widgets();
                }
                self.show_result(cx, frame, &state);
            }
            None => super::wait_for(cx, frame, t!("timed-run"), &mut self.reply),
        }
    }
}
