//! The board of a lesson, a puzzle or a drill. It is played on this device, with no room.

mod demo;

use demo::Demo;
use downstack_engine::bot::Placement;
use downstack_engine::exercise::{Attempt, Exercise, Search, Slip};
use downstack_engine::{Input, Key, Mode, RuleSet, TENTHS_PER_TICK, TICKS_PER_SECOND};
use downstack_protocol::{BoardView, PlayerId, RoundInfo, RoundSeat, t};
use egui::{Color32, Rect};

use crate::app::Context;
use crate::draw::{AMBER, Look, RED, Scene, Stage, notice, outline_piece, outline_place};
use crate::frame::Frame;
use crate::navigation::Route;
use crate::ui::boards::present;
use crate::ui::briefing::{Briefing, Choice};
use crate::ui::{key_strip, touch};
use crate::words;

/// A few milliseconds' worth.
const POSITIONS_A_FRAME: u32 = 1000;
/// After a longer gap between frames, the clock goes on from where it was.
const LONGEST_GAP_TICKS: u32 = TICKS_PER_SECOND;

pub struct ExerciseBoard {
    exercise: Exercise,
    /// A way to its goal, if that was given.
    written: Option<Vec<Placement>>,
    pub attempt: Attempt,
    /// For a way on from the piece in play.
    search: Option<Search>,
    demo: Option<Demo>,
    /// The next placement is outlined, whenever one is known.
    pub is_guided: bool,
    /// Why the last attempt failed. It stands until a piece of the next has locked.
    pub remark: Option<String>,
    ended_at: Option<f64>,
    /// The time of the attempt's tick 0.
    origin: f64,
    stage: Stage,
}

/// For a screen's `update`.
pub fn ask_how_to_touch(cx: &Context) {
    if cx.lacks_touch_scheme() {
        cx.push(Route::TouchTrial(None));
    }
}

impl ExerciseBoard {
    pub fn new(cx: &Context, exercise: Exercise) -> ExerciseBoard {
        let attempt = Attempt::new(&exercise, cx.settings.handling);
        ExerciseBoard {
            exercise,
            written: None,
            search: Search::of(&attempt),
            attempt,
            demo: None,
            is_guided: false,
            remark: None,
            ended_at: None,
            origin: cx.time,
            stage: Stage::default(),
        }
    }

    pub fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    /// `written` is a way to its goal, for one that no search settles.
    pub fn begin(&mut self, exercise: Exercise, written: Option<Vec<Placement>>) {
        self.exercise = exercise;
        self.written = written;
        self.begin_again();
    }

    pub fn begin_again(&mut self) {
        self.attempt.begin(&self.exercise);
        self.search = self.written.clone().map(Search::Found).or_else(|| Search::of(&self.attempt));
        self.demo = None;
        self.ended_at = None;
        self.stage = Stage::default();
    }

    /// Ends the attempt, and plays a way to the goal from the start.
    pub fn demonstrate(&mut self, cx: &Context) {
        self.begin_again();
        self.demo = self.search.take().map(|search| Demo::new(&self.exercise, search, cx.time));
        self.attempt.fail(Slip::Skipped);
        self.ended_at = Some(cx.time);
        self.remark = None;
    }

    pub fn is_demonstrating(&self) -> bool {
        self.demo.is_some()
    }

    /// Whether the attempt, and any demonstration after it, has been over for this long.
    pub fn has_been_over_for(&self, seconds: f64, cx: &Context) -> bool {
        let ended_at = self.demo.as_ref().map_or(self.ended_at, Demo::ended_at);
        ended_at.is_some_and(|at| cx.time >= at + seconds)
    }

    /// Plays this frame's keys. Returns the outcome in the frame in which the attempt ends.
    pub fn play(&mut self, cx: &Context, frame: &Frame) -> Option<Result<(), Slip>> {
        frame.take_keyboard();
        let placed = self.attempt.player().totals().placed;
        for stroke in frame.strokes {
            if let Some(key) = stroke.action.key(self.attempt.rules()) {
                self.run_to(stroke.at);
                self.attempt.input(Input::new(key, stroke.is_down));
            }
        }
        self.run_to(cx.time);
        if let new @ 1.. = self.attempt.player().totals().placed - placed {
            self.follow_locks(new as usize);
        }
        self.search_on();
        if let Some(demo) = &mut self.demo {
            demo.play(cx.time, POSITIONS_A_FRAME);
        }
        let outcome = self.attempt.outcome().filter(|_| self.ended_at.is_none())?;
        self.ended_at = Some(cx.time);
        self.remark = outcome.err().map(|slip| words::learning::slip(slip).into());
        Some(outcome)
    }

    fn run_to(&mut self, time: f64) {
        let tenths_by =
            |origin: f64| ((time - origin) * f64::from(TICKS_PER_SECOND * TENTHS_PER_TICK)) as u32;
        let tick = self.attempt.player().tick();
        if tenths_by(self.origin) / TENTHS_PER_TICK > tick + LONGEST_GAP_TICKS {
            self.origin = time - f64::from(tick + 1) / f64::from(TICKS_PER_SECOND);
            // They may have come up while the tab was hidden.
            for key in Key::ALL {
                self.attempt.input(Input::Release(key));
            }
        }
        let tenths = tenths_by(self.origin);
        for _ in tick..tenths / TENTHS_PER_TICK {
            self.attempt.advance();
        }
        if tenths / TENTHS_PER_TICK >= tick {
            self.attempt.run_to_tenth(tenths % TENTHS_PER_TICK);
        }
    }

    /// A line that the player keeps to stays the one that is shown.
    fn follow_locks(&mut self, count: usize) {
        let line = self.attempt.line();
        let new = &line[line.len().saturating_sub(count)..];
        let known =
            self.search.as_ref().and_then(Search::line).and_then(|it| it.split_at_checked(count));
        let kept = known
            .filter(|(first, _)| first.iter().zip(new).all(|(one, other)| one.is_same(*other)));
        self.search =
            kept.map(|it| Search::Found(it.1.to_vec())).or_else(|| Search::of(&self.attempt));
        self.remark = None;
    }

    fn search_on(&mut self) {
        let Some(search) = &mut self.search else { return };
        search.work(POSITIONS_A_FRAME);
        // The solver takes the league's extra cancelling for granted, so there it proves nothing.
        let is_proof =
            self.exercise.rules != RuleSet::League || self.attempt.player().incoming() == 0;
        if matches!(search, Search::Impossible) && is_proof {
            self.attempt.fail(Slip::Impossible);
        }
    }

    fn guide(&self) -> Option<Placement> {
        let is_shown = self.is_guided && self.attempt.outcome().is_none();
        self.search.as_ref().filter(|_| is_shown)?.line()?.first().copied()
    }

    fn status(&self) -> Option<(String, Color32)> {
        if let Some(demo) = &self.demo {
            return Some((
                if demo.is_in_vain() { t!("no-solution") } else { t!("watch-a-solution") }.into(),
                AMBER,
            ));
        }
        let in_play = self.attempt.player().piece().zip(self.guide());
        let hint = in_play
            .map(|(piece, next)| (words::practice::hint(Some(next), None, piece.kind), AMBER));
        let remark = self.remark.clone().map(|remark| match self.attempt.outcome() {
            Some(_) => (remark, RED),
            None => (t!("on-the-last-try", remark = remark), AMBER),
        });
        remark.or(hint)
    }

    /// The whole screen. Returns the button that was chosen.
    pub fn show(&mut self, cx: &Context, frame: &mut Frame, briefing: Briefing) -> Option<Choice> {
        let chosen = briefing.show(cx, frame);
        let attempt = self.demo.as_ref().map_or(&self.attempt, |demo| &demo.attempt);
        let (rules, rest) = (*attempt.rules(), frame.egui.available_rect());
        let area = if cx.is_touch() {
            touch::area_for_boards(cx, frame, touch::scheme(cx))
        } else if cx.settings.show_keys {
            key_strip::show(frame, &cx.settings.keys, &rules, rest)
        } else {
            rest
        };
        let player = PlayerId::default();
        let info = RoundInfo {
            starts_in_ms: 0,
            starts_at_us: 0,
            rule_set: self.exercise.rules,
            mode: Mode::Practice,
            rules,
            seats: vec![RoundSeat { player, name: String::new(), team: None, bot: false }],
            paused: false,
        };
        let mut boards =
            [BoardView { last_lock: attempt.player().last_lock(), ..BoardView::default() }];
        boards[0].show(attempt.player(), &rules);
        let figures = [briefing.figures, words::learning::figures(attempt)].concat();
        let scene =
            Scene { me: Some(player), figures: Some(&figures), ..Scene::new(&info, &boards, 0) };
        present(&mut self.stage, cx, frame, area, &scene);
        if let Some(well) = self.stage.front_well(&scene) {
            let blocks = Look::of(&info, &cx.settings, cx.time).blocks;
            for &piece in attempt.goal().outlines() {
                outline_place(&mut frame.canvas, well, blocks, piece);
            }
            if let Some(next) = self.guide() {
                outline_piece(&mut frame.canvas, well, next.piece);
            }
            if let Some((text, colour)) = briefing.status.or_else(|| self.status()) {
                let rows = self.exercise.position.board().grid().height();
                notice(&mut frame.canvas, well, rows, &text, colour);
            }
        }
        if cx.is_touch() {
            touch::offer(cx, frame, Rect::NOTHING);
        }
        chosen
    }
}
