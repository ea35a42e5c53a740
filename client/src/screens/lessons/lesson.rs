//! Playing the lessons, from one of them on.

use downstack_protocol::t;

use crate::app::{Command, Context};
use crate::draw::TEAL;
use crate::frame::Frame;
use crate::learning::LESSONS;
use crate::navigation::Route;
use crate::screen::Screen;
use crate::sound::Sound;
use crate::ui::briefing::{Briefing, Choice};
use crate::ui::exercise_board::{ExerciseBoard, ask_how_to_touch};
use crate::ui::progress::AccountProgress;
use crate::words::learning::How;

/// After this many, the move is shown.
const MISSES: u32 = 2;
/// To see how a try ended, before the next begins.
const PAUSE_SECONDS: f64 = 1.3;

pub struct LessonScreen {
    lesson: usize,
    step: usize,
    misses: u32,
    board: ExerciseBoard,
    progress: AccountProgress,
}

impl LessonScreen {
    pub fn new(cx: &Context, lesson: usize) -> LessonScreen {
        let board = ExerciseBoard::new(cx, LESSONS[lesson].steps[0].exercise().0);
        let mut screen = LessonScreen {
            lesson,
            step: 0,
            misses: 0,
            board,
            progress: AccountProgress::default(),
        };
        screen.go_to(lesson, 0);
        screen
    }

    fn go_to(&mut self, lesson: usize, step: usize) {
        let (exercise, line) = LESSONS[lesson].steps[step].exercise();
        self.lesson = lesson;
        self.step = step;
        self.misses = 0;
        self.board.begin(exercise, line);
        self.board.is_guided = LESSONS[lesson].steps[step].is_guided;
    }

    fn is_solved(&self) -> bool {
        self.board.attempt.outcome() == Some(Ok(()))
    }

    fn is_done(&self) -> bool {
        self.is_solved() && self.step + 1 == LESSONS[self.lesson].steps.len()
    }

    fn show_the_move(&mut self, cx: &Context) {
        self.misses = 0;
        self.board.demonstrate(cx);
        self.board.is_guided = true;
    }

    fn go_on(&mut self, cx: &Context) {
        if self.is_solved() {
            self.go_to(self.lesson, self.step + 1);
        } else if self.misses >= MISSES {
            self.show_the_move(cx);
        } else {
            self.board.begin_again();
        }
    }

    fn briefing(&self, cx: &Context) -> Briefing {
        let steps = LESSONS[self.lesson].steps;
        let how = How::of(&cx.settings, cx.is_touch(), cx.controls.is_using_pad);
        let mut briefing = Briefing {
            title: super::title(self.lesson),
            text: (steps[self.step].text)(&how),
            status: self.is_solved().then(|| (t!("well-done").into(), TEAL)),
            figures: vec![(t!("figure-step"), format!("{} / {}", self.step + 1, steps.len()))],
            choices: vec![(Choice::Show, t!("show-me")), (Choice::Again, t!("again"))],
        };
        if self.is_done() {
            let next = LESSONS.get(self.lesson + 1);
            briefing.text = next.map_or(t!("lessons-are-done").into(), |it| {
                t!("lesson-is-done", next = (it.title)())
            });
            briefing.choices = vec![(
                Choice::Next,
                if next.is_some() { t!("next-lesson") } else { t!("to-the-bots") },
            )];
        }
        briefing
    }
}

impl Screen for LessonScreen {
    fn has_scenery(&self) -> bool {
        false
    }

    fn update(&mut self, cx: &Context) {
        ask_how_to_touch(cx);
    }

    fn show(&mut self, cx: &Context, frame: &mut Frame) {
        self.progress.sync(cx);
        match self.board.play(cx, frame) {
            Some(Ok(())) if self.is_done() => {
                cx.send(Command::LessonDone(LESSONS[self.lesson].name));
                cx.send(Command::Play(Sound::Win));
            }
            Some(Ok(())) => cx.send(Command::Play(Sound::Go)),
            Some(Err(_)) => self.misses += 1,
            None if self.board.has_been_over_for(PAUSE_SECONDS, cx) && !self.is_done() => {
                self.go_on(cx)
            }
            None => {}
        }
        match self.board.show(cx, frame, self.briefing(cx)) {
            Some(Choice::Next) if self.lesson + 1 == LESSONS.len() => cx.replace(Route::Bots),
            Some(Choice::Next) => self.go_to(self.lesson + 1, 0),
            Some(Choice::Again) => self.board.begin_again(),
            Some(Choice::Show) => self.show_the_move(cx),
            _ => {}
        }
    }
}
