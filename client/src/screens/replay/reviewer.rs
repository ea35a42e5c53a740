//! Going through a replay piece by piece, with the bot's verdicts.

use downstack_engine::bot::review::{Judgement, Review, Verdict};
use downstack_engine::replay::Replay;
use downstack_engine::{SeatIndex, Tick};
use downstack_protocol::RoundInfo;
use egui::{TopBottomPanel, Ui};

use super::reviews::Reviews;
use super::{Exit, Moment, small_button, timeline};
use crate::app::App;
use crate::draw::{PANEL, ReviewBoard};
use crate::frame::Frame;
use crate::ui::{self, Text};
use crate::words;

const WIDTH: f32 = 760.0;

#[derive(Clone, Copy)]
enum Command {
    Step(isize),
    EarlierMistake,
    LaterMistake,
}

/// The label, the key as it is shown, and the key's name.
const COMMANDS: [(&str, &str, &str, Command); 4] = [
    ("Previous", "←", "Left", Command::Step(-1)),
    ("Next", "→", "Right", Command::Step(1)),
    ("Previous mistake", "↑", "Up", Command::EarlierMistake),
    ("Next mistake", "↓", "Down", Command::LaterMistake),
];

#[derive(Default)]
pub struct Reviewer {
    reviews: Reviews,
    seat: SeatIndex,
    /// A place in the seat's moves.
    piece: usize,
    shows_summary: bool,
    /// Of the piece on show, which does not wait for those before it.
    judgement: Option<((SeatIndex, usize), Judgement)>,
}

impl Reviewer {
    /// At the piece that the seat has in play on this tick, or at the summary.
    pub fn open(&mut self, replay: &Replay, seat: SeatIndex, tick: Option<Tick>) {
        self.reviews.open(replay, seat);
        self.seat = seat;
        self.shows_summary = tick.is_none();
        self.go_to(tick.unwrap_or(0));
    }

    fn review(&self) -> Option<&Review> {
        self.reviews.get(self.seat)
    }

    fn go_to(&mut self, tick: Tick) {
        let moves = self.review().map_or(&[][..], Review::moves);
        self.piece = moves.partition_point(|it| it.tick <= tick).min(moves.len().saturating_sub(1));
    }

    /// The last on which the piece shown is in play.
    fn tick(&self) -> Tick {
        self.review().and_then(|it| it.moves().get(self.piece)).map_or(0, |it| it.tick - 1)
    }

    fn obey(&mut self, command: Command) {
        let Some(review) = self.review() else { return };
        let judged = review.judgements();
        let mut mistakes = (0..judged.len()).filter(|&it| judged[it].verdict >= Verdict::Mistake);
        let next = match command {
            Command::Step(by) => {
                self.piece.checked_add_signed(by).filter(|&it| it < review.moves().len())
            }
            Command::EarlierMistake => mistakes.rfind(|&it| it < self.piece),
            Command::LaterMistake => mistakes.find(|&it| it > self.piece),
        };
        self.piece = next.unwrap_or(self.piece);
        self.shows_summary = false;
    }

    pub fn show(
        &mut self,
        app: &App,
        frame: &mut Frame,
        replay: &Replay,
        info: &RoundInfo,
    ) -> Option<Exit> {
        frame.take_keyboard();
        let frame_seconds = frame.egui.input(|input| input.unstable_dt);
        self.reviews.work(self.seat, frame_seconds.into(), || app.platform.clock());
        for (.., key, command) in COMMANDS {
            if frame.pressed_button(key) {
                self.obey(command);
            }
        }
        let bar =
            TopBottomPanel::bottom("review").frame(egui::Frame::new().fill(PANEL).inner_margin(8));
        let exit = bar.show(frame.egui, |ui| self.controls(ui, app, replay)).inner;
        if self.shows_summary {
            ui::body(frame, "review summary", WIDTH, |ui| self.summary(ui, info));
            return exit;
        }
        self.judge_piece_on_show();
        ui::header(frame, "review", WIDTH, |ui| self.verdict(ui, info));
        if let Some(review) = self.review()
            && let Some(played) = review.moves().get(self.piece)
        {
            let line = self.judgement.as_ref().map_or(&[][..], |it| &it.1.line);
            let area = frame.egui.available_rect().shrink(6.0);
            ReviewBoard { info, played, line }.draw(&mut frame.canvas, area, &app.settings);
        }
        exit
    }

    fn judge_piece_on_show(&mut self) {
        let shown = (self.seat, self.piece);
        if self.judgement.as_ref().is_none_or(|it| it.0 != shown) {
            let judge = |review: &Review| {
                review.judgements().get(self.piece).cloned().or_else(|| review.judge(self.piece))
            };
            self.judgement = self.review().and_then(judge).map(|judgement| (shown, judgement));
        }
    }

    /// Always the same three lines, so that the wells keep their size from piece to piece.
    fn verdict(&self, ui: &mut Ui, info: &RoundInfo) {
        ui.spacing_mut().item_spacing.y = 2.0;
        let name = words::name(&info.seats[self.seat].name);
        let shown = self.review().and_then(|it| Some((it, it.moves().get(self.piece)?)));
        let (Some((review, placed)), Some((_, judgement))) = (shown, &self.judgement) else {
            return ui::label(ui, format!("{name} placed no piece."));
        };
        let (number, count, time) =
            (self.piece + 1, review.moves().len(), words::clock(placed.tick));
        ui.add(Text::note(format!("Piece {number} of {count} · {time} · {name}")).one_line());
        let verdict = Text::new(words::review::verdict(placed, judgement));
        ui.add(verdict.colour(timeline::colour_of(judgement.verdict)).one_line());
        ui.add(Text::note(format!("Keys: {}", words::review::keys(&placed.keys))).one_line());
    }

    fn summary(&mut self, ui: &mut Ui, info: &RoundInfo) {
        ui::heading(ui, "Review");
        let progress = self.reviews.percent_done().map(|it| format!("Judging the pieces: {it}%"));
        ui::note(
            ui,
            progress.unwrap_or("One bot’s opinion, from what each player could see.".into()),
        );
        let mut chosen = None;
        // The viewer's own seat is the one that they came for.
        let mut seats: Vec<_> = self.reviews.iter().collect();
        seats.sort_by_key(|&(seat, _)| seat != self.seat);
        for (seat, review) in seats {
            ui::card().show(ui, |ui| {
                let piece = seat_summary(ui, &words::name(&info.seats[seat].name), review);
                chosen = piece.map(|piece| (seat, piece)).or(chosen);
            });
        }
        ui::note(
            ui,
            "On the timeline, dots are mistakes, bars are attacks, and a red background is danger.",
        );
        if let Some((seat, piece)) = chosen {
            self.seat = seat;
            self.piece = piece;
            self.shows_summary = false;
        }
    }

    fn controls(&mut self, ui: &mut Ui, app: &App, replay: &Replay) -> Option<Exit> {
        ui.spacing_mut().item_spacing = egui::vec2(5.0, 4.0);
        let (rules, length, now) = (&replay.setup().rules, replay.result().ticks, self.tick());
        if let Some(tick) = self.review().and_then(|it| timeline::show(ui, it, rules, length, now))
        {
            self.go_to(tick);
            self.shows_summary = false;
        }
        let row = |ui: &mut Ui| {
            for (label, key, _, command) in COMMANDS {
                if small_button(ui, app, label, key) {
                    self.obey(command);
                }
            }
            let seats = replay.setup().seats.len();
            if seats > 1 && small_button(ui, app, "Next player", "") {
                self.open(replay, (self.seat + 1) % seats, Some(self.tick()));
            }
            let other_view = if self.shows_summary { "Pieces" } else { "Summary" };
            self.shows_summary ^= small_button(ui, app, other_view, "");
            let retries = small_button(ui, app, "Retry from here", "");
            let watches = small_button(ui, app, "Watch from here", "");
            let leaves = small_button(ui, app, "Back", "Esc");
            if let Some(percent) = self.reviews.percent_done().filter(|_| !self.shows_summary) {
                ui.add(Text::note(format!("{percent}%")).whole());
            }
            let watch = watches.then(|| Exit::Watch(self.seat, self.tick()));
            let moment = Moment { seat: self.seat, tick: self.tick(), placed: self.piece as u32 };
            watch.or(retries.then_some(Exit::Retry(moment))).or(leaves.then_some(Exit::Back))
        };
        ui.horizontal_wrapped(row).inner
    }
}

/// Returns the piece that was clicked.
fn seat_summary(ui: &mut Ui, name: &str, review: &Review) -> Option<usize> {
    let accuracy = review.accuracy().map_or("–".into(), |percent| format!("{percent}%"));
    ui::row(ui, Text::new(name), |ui| ui.add(Text::new(format!("Accuracy {accuracy}")).whole()));
    let count = |verdict| review.judgements().iter().filter(|it| it.verdict == verdict).count();
    let counts: Vec<String> =
        Verdict::ALL.iter().map(|&it| format!("{it}\u{a0}{}", count(it))).collect();
    ui::note(ui, counts.join(" · "));
    let mut chosen = None;
    for piece in review.costliest() {
        let (placed, judgement) = (&review.moves()[piece], &review.judgements()[piece]);
        let text =
            format!("{} {}", words::clock(placed.tick), words::review::verdict(placed, judgement));
        if ui.add(Text::new(text).colour(timeline::colour_of(judgement.verdict)).link()).clicked() {
            chosen = Some(piece);
        }
    }
    chosen
}
