//! Playing a replay, with its controls below the boards.

use downstack_engine::replay::{Playback, Replay};
use downstack_engine::{SeatIndex, TICKS_PER_SECOND, Tick};
use downstack_protocol::{BoardView, RoundInfo, RoundOver, t};
use egui::{Slider, TopBottomPanel, Ui, Vec2};

use super::{Exit, Moment, small_button};
use crate::app::{Command, Context};
use crate::draw::{AMBER, PANEL, Scene, Stage, space};
use crate::frame::Frame;
use crate::replay_file::ReplayFile;
use crate::ui::boards::present;
use crate::ui::outcome::Outcome;
use crate::ui::{self, Text, placings};
use crate::words;

const SPEEDS: [f64; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const SEEK_TICKS: f64 = 5.0 * TICKS_PER_SECOND as f64;

#[derive(Clone, Copy)]
enum Control {
    PlayOrPause,
    Seek(f64),
    Step(f64),
    Slower,
    Faster,
}

const KEYS: [(&str, Control); 7] = [
    ("Space", Control::PlayOrPause),
    ("Left", Control::Seek(-SEEK_TICKS)),
    ("Right", Control::Seek(SEEK_TICKS)),
    ("Comma", Control::Step(-1.0)),
    ("Period", Control::Step(1.0)),
    ("Down", Control::Slower),
    ("Up", Control::Faster),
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
    /// A file's players may have the numbers of quite other people here.
    pub is_from_server: bool,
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
            is_from_server: false,
        }
    }

    pub fn replay(&self) -> &Replay {
        self.playback.replay()
    }

    pub fn info(&self) -> &RoundInfo {
        &self.info
    }

    /// The seat that the viewer has picked, or else their own.
    pub fn seat_of_interest(&self, cx: &Context) -> SeatIndex {
        let player = self.stage.chosen.unwrap_or(cx.frame_state.me);
        self.info.seats.iter().position(|seat| seat.player == player).unwrap_or(0)
    }

    pub fn pause_at(&mut self, seat: SeatIndex, tick: Tick) {
        self.jump_to(tick.into());
        self.is_paused = true;
        self.stage.chosen = Some(self.info.seats[seat].player);
    }

    fn moment(&self, cx: &Context) -> Moment {
        let (seat, round) = (self.seat_of_interest(cx), self.playback.round());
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

    fn obey(&mut self, control: Control) {
        match control {
            Control::PlayOrPause if self.position >= self.length() => {
                self.jump_to(0.0);
                self.is_paused = false;
            }
            Control::PlayOrPause => self.is_paused ^= true,
            Control::Seek(ticks) => self.jump_to(self.position + ticks),
            Control::Step(ticks) => {
                self.jump_to(self.position.floor() + ticks);
                self.is_paused = true;
            }
            Control::Slower => self.speed = self.speed.saturating_sub(1),
            Control::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
        }
    }

    /// `link` is where others can see it.
    pub fn show(&mut self, cx: &Context, frame: &mut Frame, link: Option<String>) -> Option<Exit> {
        // A pad has no shortcuts here, and uses the buttons.
        if !cx.controls.is_using_pad {
            frame.drop_focus();
        }
        for (_, control) in KEYS.into_iter().filter(|(key, _)| frame.pressed_button(key)) {
            self.obey(control);
        }
        let bar = TopBottomPanel::bottom("replay")
            .frame(egui::Frame::new().fill(PANEL).inner_margin(space::SMALL));
        let exit = bar.show(frame.egui, |ui| self.controls(ui, cx, link)).inner;
        let seconds =
            if self.is_paused { 0.0 } else { frame.egui.input(|it| it.unstable_dt).min(0.25) };
        self.advance(seconds.into());

        let (setup, round) = (self.playback.replay().setup(), self.playback.round());
        let boards: Vec<BoardView> =
            (0..setup.seats.len()).map(|seat| BoardView::of(setup, round, seat)).collect();
        let over = (self.position >= self.length()).then(|| RoundOver::of(setup, round));
        let scene = Scene::new(&self.info, &boards, round.tick());
        let scene = Scene { replayed_seats: &setup.seats, over: over.as_ref(), ..scene };
        if std::mem::take(&mut self.has_jumped) {
            self.stage.jump_to(&scene, round);
        }
        match over.as_ref().filter(|_| self.shows_result) {
            Some(over) => ui::body(frame.egui, "replay result", 760.0, |ui| {
                let outcome = Outcome { scene: &scene, over, series: None, lineup: None };
                ui.add(Text::heading(outcome.headline()).colour(AMBER));
                ui::label(ui, outcome.reason());
                placings::show(ui, &outcome, self.is_from_server);
            }),
            None => _ = present(&mut self.stage, cx, frame, frame.egui.available_rect(), &scene),
        }
        exit
    }

    fn advance(&mut self, seconds: f64) {
        let ticks = seconds * f64::from(TICKS_PER_SECOND) * SPEEDS[self.speed];
        self.position = (self.position + ticks).clamp(0.0, self.length());
        // A replay file has been verified, so this cannot fail.
        _ = self.playback.seek(self.position as Tick);
    }

    fn controls(&mut self, ui: &mut Ui, cx: &Context, link: Option<String>) -> Option<Exit> {
        ui.spacing_mut().item_spacing = Vec2::splat(space::TINY);
        ui.horizontal(|ui| self.timeline(ui));
        let row = |ui: &mut Ui| {
            let is_still = self.is_paused || self.position >= self.length();
            for (label, key, control) in [
                (
                    if is_still { t!("play-replay") } else { t!("pause") },
                    "Space",
                    Control::PlayOrPause,
                ),
                (t!("step-back"), ",", Control::Step(-1.0)),
                (t!("step"), ".", Control::Step(1.0)),
                (t!("slower"), "↓", Control::Slower),
                (t!("faster"), "↑", Control::Faster),
            ] {
                if small_button(ui, cx, label, key) {
                    self.obey(control);
                }
            }
            if small_button(ui, cx, if self.shows_result { t!("boards") } else { t!("result") }, "")
            {
                let shows_result = !self.shows_result;
                self.jump_to(self.length());
                self.shows_result = shows_result;
            }
            let reviews = small_button(ui, cx, t!("review"), "");
            let retry = small_button(ui, cx, t!("retry-from-here"), "").then(|| self.moment(cx));
            if small_button(ui, cx, t!("save"), "") {
                cx.send(Command::SaveReplay(Box::new(self.replay().clone())));
            }
            let copied = link.filter(|_| small_button(ui, cx, t!("copy-link"), ""));
            let leaves = small_button(ui, cx, t!("back-label"), "Esc");
            if let Some(link) = &copied {
                cx.copy(link, t!("link-is-copied"));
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
        ui.add(
            Text::note(format!(
                "{state} / {end} · {}×",
                words::decimal(&SPEEDS[self.speed].to_string())
            ))
            .whole(),
        );
    }
}
