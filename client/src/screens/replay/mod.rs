//! Choosing a replay file, and playing one.

use downstack_engine::replay::{Playback, Replay};
use downstack_engine::{TICKS_PER_SECOND, Tick};
use downstack_protocol::{BoardView, RoundInfo, RoundOver};

use crate::app::App;
use crate::controls::Event;
use crate::draw::{PANEL, RED, Scene, Stage};
use crate::egui::{self, Button, Slider, TopBottomPanel, Ui};
use crate::frame::Frame;
use crate::navigation::{Navigation, Route, Screen};
use crate::ui::result;
use crate::ui::widgets::{centred, first_focus, heading, note, primary, text_field};
use crate::words;

const SPEEDS: [f64; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const SEEK_TICKS: f64 = 5.0 * TICKS_PER_SECOND as f64;

pub struct Files {
    saved: Vec<(String, String)>,
    path: String,
    problem: Option<String>,
}

impl Files {
    pub fn new(app: &App) -> Files {
        Files { saved: app.platform.saved_replays(), path: String::new(), problem: None }
    }
}

impl Screen for Files {
    fn show(&mut self, app: &mut App, frame: &mut Frame) -> Option<Navigation> {
        centred(frame, "replays", 600.0, |ui| {
            if heading(ui, frame, "Replays") {
                return Some(Navigation::Home);
            }
            let typed = ui.horizontal(|ui| {
                let (_, entered) =
                    text_field(ui, app, &mut self.path, "The path of a replay file", |field| {
                        field.desired_width(480.0)
                    });
                (ui.add(primary("Open")).clicked() || entered)
                    .then(|| self.path.trim().trim_matches('"').to_owned())
            });
            self.problem.iter().for_each(|problem| _ = ui.colored_label(RED, problem));
            note(
                ui,
                "Replays that you save from a result screen are listed here. Recent games are also under Records.",
            );
            let mut is_chosen = |name: &str| {
                first_focus(ui.add_sized([ui.available_width(), 34.0], Button::new(name))).clicked()
            };
            let listed = self
                .saved
                .iter()
                .filter(|saved| is_chosen(&saved.0))
                .fold(None, |_, saved| Some(saved.1.clone()));
            let opened = app.platform.open_replay(&listed.or(typed.inner)?);
            let replay = opened.inspect_err(|problem| self.problem = Some(problem.clone())).ok()?;
            Some(Navigation::Push(Route::Replay(Box::new(replay), None)))
        })
    }
}

pub struct Player {
    playback: Playback,
    info: RoundInfo,
    stage: Stage,
    /// In ticks.
    position: f64,
    speed: usize,
    is_paused: bool,
    /// Where others can see this replay.
    pub link: Option<String>,
}

impl Player {
    pub fn new(replay: Replay, link: Option<String>) -> Player {
        let info = RoundInfo::of(replay.setup());
        Player {
            playback: Playback::new(replay),
            info,
            stage: Stage::default(),
            position: 0.0,
            speed: 2,
            is_paused: false,
            link,
        }
    }

    fn length(&self) -> Tick {
        self.playback.replay().result().ticks
    }

    fn jump_to(&mut self, position: f64) {
        self.position = position;
        self.stage.forget_effects();
    }

    fn obey(&mut self, button: &str) {
        match button {
            "Space" if self.position >= self.length().into() => self.jump_to(0.0),
            "Space" => self.is_paused ^= true,
            "Left" => self.jump_to(self.position - SEEK_TICKS),
            "Right" => self.jump_to(self.position + SEEK_TICKS),
            "Comma" => (self.position, self.is_paused) = (self.position.floor() - 1.0, true),
            "Period" => (self.position, self.is_paused) = (self.position.floor() + 1.0, true),
            "Up" => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            "Down" => self.speed = self.speed.saturating_sub(1),
            _ => {}
        }
    }

    /// Returns whether to leave.
    fn controls(&mut self, ui: &mut Ui, app: &mut App) -> bool {
        let mut position = self.position;
        ui.spacing_mut().slider_width = ui.available_width();
        if ui
            .add(Slider::new(&mut position, 0.0..=self.length().into()).show_value(false))
            .changed()
        {
            self.jump_to(position);
        }
        let row = |ui: &mut Ui| {
            let play = if self.is_paused || self.position >= self.length().into() {
                "Play (Space)"
            } else {
                "Pause (Space)"
            };
            for (label, button) in [
                (play, "Space"),
                ("Step back (,)", "Comma"),
                ("Step (.)", "Period"),
                ("Slower (↓)", "Down"),
                ("Faster (↑)", "Up"),
            ] {
                if ui.small_button(label).clicked() {
                    self.obey(button);
                }
            }
            if let Some(link) =
                self.link.as_ref().filter(|_| ui.small_button("Copy link").clicked())
            {
                app.platform.copy(link);
                app.toast("The link is copied.");
            }
            let leaves = ui.small_button("Back (Esc)").clicked();
            note(
                ui,
                format!(
                    "{}×  {} / {}",
                    SPEEDS[self.speed],
                    words::exact_clock(self.position as Tick),
                    words::clock(self.length())
                ),
            );
            leaves
        };
        ui.horizontal_wrapped(row).inner
    }
}

impl Screen for Player {
    fn show(&mut self, app: &mut App, frame: &mut Frame) -> Option<Navigation> {
        frame.take_keyboard();
        frame
            .events
            .iter()
            .filter_map(|event| if let Event::Button(button) = event { Some(button) } else { None })
            .for_each(|button| self.obey(button));
        let bar =
            TopBottomPanel::bottom("replay").frame(egui::Frame::new().fill(PANEL).inner_margin(8));
        if bar.show(frame.egui, |ui| self.controls(ui, app)).inner || frame.escaped() {
            return Some(Navigation::Back);
        }
        if !self.is_paused {
            self.position += f64::from(frame.egui.input(|input| input.unstable_dt).min(0.25))
                * f64::from(TICKS_PER_SECOND)
                * SPEEDS[self.speed];
        }
        self.position = self.position.clamp(0.0, self.length().into());
        // Every replay is verified before it gets here.
        _ = self.playback.seek(self.position as Tick);

        let (setup, round) = (self.playback.replay().setup(), self.playback.round());
        let boards: Vec<BoardView> =
            (0..setup.seats.len()).map(|seat| BoardView::of(setup, round, seat)).collect();
        let over = (round.tick() == self.length()).then(|| RoundOver::of(setup, round));
        let scene = Scene {
            info: &self.info,
            boards: &boards,
            tick: round.tick(),
            me: None,
            room: None,
            over: over.as_ref(),
        };
        crate::ui::boards::present(
            &mut self.stage,
            app,
            frame,
            frame.egui.available_rect(),
            &scene,
        );
        if let Some(over) = over.as_ref().filter(|_| !self.is_paused) {
            centred(frame, "replay result", 600.0, |ui| {
                result::summary(ui, &scene, over, None, None)
            });
        }
        None
    }
}
