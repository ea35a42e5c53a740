//! Playing a replay, with its controls below the boards.

use downstack_engine::replay::{Playback, Replay};
use downstack_engine::{SeatIndex, TICKS_PER_SECOND, Tick};
use downstack_protocol::{BoardView, RoundInfo, RoundOver};
use egui::{Slider, TopBottomPanel, Ui};

use super::{Exit, Moment, small_button};
use crate::app::App;
use crate::draw::{AMBER, PANEL, Scene, Stage};
use crate::frame::Frame;
use crate::replay_file::ReplayFile;
use crate::ui::boards::present;
use crate::ui::outcome::Outcome;
use crate::ui::{self, Text, placings};
use crate::words;

const SPEEDS: [f64; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const SEEK_TICKS: f64 = 5.0 * TICKS_PER_SECOND as f64;

#[derive(Clone, Copy)]
enum Command {
    PlayOrPause,
    Seek(f64),
    Step(f64),
    Slower,
    Faster,
}

const KEYS: [(&str, Command); 7] = [
    ("Space", Command::PlayOrPause),
    ("Left", Command::Seek(-SEEK_TICKS)),
    ("Right", Command::Seek(SEEK_TICKS)),
    ("Comma", Command::Step(-1.0)),
    ("Period", Command::Step(1.0)),
    ("Down", Command::Slower),
    ("Up", Command::Faster),
];

pub struct Player {
    playback: Playback,
    info: RoundInfo,
    stage: Stage,
    /// In ticks.
    position: f64,
    has_jumped: bool,
    speed: usize,
    is_paused: bool,
    shows_result: bool,
}

impl Player {
    pub fn new(ReplayFile(replay): ReplayFile) -> Player {
        Player {
            info: RoundInfo::of(replay.setup()),
            playback: Playback::with_checkpoints(replay).expect("a replay file has been verified"),
            stage: Stage::default(),
            position: 0.0,
            has_jumped: false,
            speed: 2,
            is_paused: false,
            shows_result: false,
        }
    }

    pub fn replay(&self) -> &Replay {
        self.playback.replay()
    }

    pub fn info(&self) -> &RoundInfo {
        &self.info
    }

    /// The seat that the viewer has picked, or else their own.
    pub fn seat_of_interest(&self, app: &App) -> SeatIndex {
        let player = self.stage.chosen.unwrap_or(app.frame_state.me);
        self.info.seats.iter().position(|seat| seat.player == player).unwrap_or(0)
    }

    pub fn pause_at(&mut self, seat: SeatIndex, tick: Tick) {
        self.jump_to(tick.into());
        self.is_paused = true;
        self.stage.chosen = Some(self.info.seats[seat].player);
    }

    fn moment(&self, app: &App) -> Moment {
        let (seat, round) = (self.seat_of_interest(app), self.playback.round());
        Moment { seat, tick: round.tick(), placed: round.seats()[seat].player().totals().placed }
    }

    fn length(&self) -> f64 {
        self.playback.replay().result().ticks.into()
    }

    fn jump_to(&mut self, position: f64) {
        self.position = position;
        self.has_jumped = true;
        self.shows_result = false;
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::PlayOrPause if self.position >= self.length() => {
                self.jump_to(0.0);
                self.is_paused = false;
            }
            Command::PlayOrPause => self.is_paused ^= true,
            Command::Seek(ticks) => self.jump_to(self.position + ticks),
            Command::Step(ticks) => {
                self.jump_to(self.position.floor() + ticks);
                self.is_paused = true;
            }
            Command::Slower => self.speed = self.speed.saturating_sub(1),
            Command::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
        }
    }

    /// `link` is where others can see it.
    pub fn show(&mut self, app: &mut App, frame: &mut Frame, link: Option<String>) -> Option<Exit> {
        frame.take_keyboard();
        for (_, command) in KEYS.into_iter().filter(|(key, _)| frame.pressed_button(key)) {
            self.obey(command);
        }
        let bar =
            TopBottomPanel::bottom("replay").frame(egui::Frame::new().fill(PANEL).inner_margin(8));
        let exit = bar.show(frame.egui, |ui| self.controls(ui, app, link)).inner;
        let seconds =
            if self.is_paused { 0.0 } else { frame.egui.input(|it| it.unstable_dt).min(0.25) };
        self.advance(seconds.into());

        let (setup, round) = (self.playback.replay().setup(), self.playback.round());
        let boards: Vec<BoardView> =
            (0..setup.seats.len()).map(|seat| BoardView::of(setup, round, seat)).collect();
        let over = (self.position >= self.length()).then(|| RoundOver::of(setup, round));
        let scene = Scene {
            info: &self.info,
            boards: &boards,
            tick: round.tick(),
            me: None,
            room: None,
            replayed_seats: &setup.seats,
            provisional: &[],
            over: over.as_ref(),
            best_splits: None,
            coarse: &[],
        };
        if std::mem::take(&mut self.has_jumped) {
            self.stage.jump_to(&scene, round);
        }
        match over.as_ref().filter(|_| self.shows_result) {
            Some(over) => ui::body(frame, "replay result", 760.0, |ui| {
                let outcome = Outcome { scene: &scene, over, series: None, lineup: None };
                ui.add(Text::heading(outcome.headline()).colour(AMBER));
                ui::label(ui, outcome.reason());
                placings::show(ui, &outcome);
            }),
            None => _ = present(&mut self.stage, app, frame, frame.egui.available_rect(), &scene),
        }
        exit
    }

    fn advance(&mut self, seconds: f64) {
        let ticks = seconds * f64::from(TICKS_PER_SECOND) * SPEEDS[self.speed];
        self.position = (self.position + ticks).clamp(0.0, self.length());
        // A replay file has been verified, so this cannot fail.
        _ = self.playback.seek(self.position as Tick);
    }

    fn controls(&mut self, ui: &mut Ui, app: &mut App, link: Option<String>) -> Option<Exit> {
        ui.spacing_mut().item_spacing = egui::vec2(5.0, 4.0);
        ui.horizontal(|ui| self.timeline(ui));
        let row = |ui: &mut Ui| {
            let is_still = self.is_paused || self.position >= self.length();
            for (label, key, command) in [
                (if is_still { "Play" } else { "Pause" }, "Space", Command::PlayOrPause),
                ("Step back", ",", Command::Step(-1.0)),
                ("Step", ".", Command::Step(1.0)),
                ("Slower", "↓", Command::Slower),
                ("Faster", "↑", Command::Faster),
            ] {
                if small_button(ui, app, label, key) {
                    self.obey(command);
                }
            }
            if small_button(ui, app, if self.shows_result { "Boards" } else { "Result" }, "") {
                let shows_result = !self.shows_result;
                self.jump_to(self.length());
                self.shows_result = shows_result;
            }
            let reviews = small_button(ui, app, "Review", "");
            let retry = small_button(ui, app, "Retry from here", "").then(|| self.moment(app));
            if small_button(ui, app, "Save", "") {
                app.save_replay(self.playback.replay());
            }
            let copied = link.filter(|_| small_button(ui, app, "Copy link", ""));
            let leaves = small_button(ui, app, "Back", "Esc");
            if let Some(link) = &copied {
                app.copy(ui.ctx(), link, "link");
            }
            // Someone who has paused has a moment in mind.
            let moment = self.is_paused.then_some(self.position as Tick);
            reviews
                .then_some(Exit::Review(moment))
                .or(retry.map(Exit::Retry))
                .or(leaves.then_some(Exit::Back))
        };
        ui.horizontal_wrapped(row).inner
    }

    fn timeline(&mut self, ui: &mut Ui) {
        let (mut position, length) = (self.position, self.length());
        ui.spacing_mut().slider_width = ui.available_width() - 215.0;
        if ui
            .add(
                Slider::new(&mut position, 0.0..=length)
                    .show_value(false)
                    .smart_aim(false)
                    .max_decimals(0)
                    .clamping(egui::SliderClamping::Edits),
            )
            .changed()
        {
            self.jump_to(position);
        }
        let (state, end) =
            (words::exact_clock(self.position as Tick), words::exact_clock(length as Tick));
        ui.add(Text::note(format!("{state} / {end} · {}×", SPEEDS[self.speed])).whole());
    }
}
