//! A replay, from a file or fetched from the server.

mod player;
mod reviewer;
mod reviews;
mod timeline;

use downstack_engine::replay::Replay;
use downstack_engine::{SeatIndex, Tick};
use downstack_link::Destination;
use downstack_protocol::t;
use egui::Ui;
use player::Player;
use reviewer::Reviewer;

use crate::address::Address;
use crate::app::{Command, Context, Query, Question};
use crate::frame::Frame;
use crate::navigation::ReplaySource;
use crate::online::look_up;
use crate::replay_file::ReplayFile;
use crate::screen::Screen;
use crate::ui::{self, server_state};

enum State {
    Fetching(Box<Query<ReplayFile>>),
    Playing(Box<Player>),
}

/// Where the player or the reviewer asks to go.
enum Exit {
    Back,
    /// At a tick, or at the summary.
    Review(Option<Tick>),
    Watch(SeatIndex, Tick),
    Retry(Moment),
}

#[derive(Clone, Copy)]
struct Moment {
    seat: SeatIndex,
    tick: Tick,
    /// The seat's pieces before the one in play.
    placed: u32,
}

#[derive(Clone, Copy, PartialEq)]
enum View {
    Watching,
    /// As soon as the replay has come.
    AboutToReview,
    Reviewing,
}

pub struct ReplayScreen {
    state: State,
    view: View,
    /// Back leads from the other view to this one.
    first_view: View,
    /// It outlasts its view, so that nothing is judged twice.
    reviewer: Reviewer,
    /// On the server.
    id: Option<u64>,
    /// The report whose evidence it is.
    report: Option<u64>,
}

impl ReplayScreen {
    pub fn new(source: ReplaySource) -> ReplayScreen {
        let id = if let ReplaySource::Stored(id) = source { Some(id) } else { None };
        let report = if let ReplaySource::Report(id) = source { Some(id) } else { None };
        let state = match source {
            ReplaySource::File(file) => State::Playing(Box::new(Player::new(*file))),
            _ => State::Fetching(Box::default()),
        };
        let view = View::Watching;
        ReplayScreen { state, view, first_view: view, reviewer: Reviewer::default(), id, report }
    }

    pub fn reviewing(source: ReplaySource) -> ReplayScreen {
        ReplayScreen {
            view: View::AboutToReview,
            first_view: View::Reviewing,
            ..ReplayScreen::new(source)
        }
    }
}

/// A practice board is a room of its own, so going there leaves any other.
fn retry(cx: &Context, replay: &Replay, Moment { seat, placed, .. }: Moment) {
    let state = &cx.frame_state;
    let command = Command::Retry(Box::new(replay.clone()), seat, placed);
    let shared_room = state.room.as_ref().filter(|_| !state.is_solo() && !cx.is_alone());
    let has_company = shared_room
        .is_some_and(|room| room.players.iter().any(|it| it.player != state.me && !it.bot));
    let detail = if state.would_forfeit() {
        t!("retry-is-played-in-room-of-its-own")
    } else if has_company {
        t!("retry-is-played-in-room")
    } else {
        return cx.send(command);
    };
    cx.send(
        Question::new(t!("leave-this-room"), detail, t!("leave-and-retry"), command).or(t!("stay")),
    );
}

impl Screen for ReplayScreen {
    fn has_scenery(&self) -> bool {
        false
    }

    fn update(&mut self, cx: &Context) {
        let State::Fetching(query) = &mut self.state else { return };
        query.ask(cx, self.report.map_or(look_up::replay(self.id), look_up::reported_replay));
        if let Some(file) = query.take_answer() {
            self.state = State::Playing(Box::new(Player::new(file)));
        }
    }

    fn show(&mut self, cx: &Context, frame: &mut Frame) {
        let link = self.id.and_then(|id| cx.link_to(Destination::Replay(id)));
        let goes_back = match &mut self.state {
            State::Playing(player) => {
                if self.view == View::AboutToReview {
                    self.reviewer.open(player.replay(), player.seat_of_interest(cx), None);
                    self.view = View::Reviewing;
                }
                player.is_from_server |= self.id.or(self.report).is_some();
                let exit = match self.view {
                    View::Watching => player.show(cx, frame, link),
                    _ => self.reviewer.show(cx, frame, player.replay(), player.info()),
                };
                match exit {
                    Some(Exit::Review(tick)) => {
                        self.reviewer.open(player.replay(), player.seat_of_interest(cx), tick);
                        self.view = View::Reviewing;
                    }
                    Some(Exit::Watch(seat, tick)) => {
                        player.pause_at(seat, tick);
                        self.view = View::Watching;
                    }
                    Some(Exit::Retry(moment)) => {
                        // It is the review that a retry leads back to.
                        self.reviewer.open(player.replay(), moment.seat, Some(moment.tick));
                        self.view = View::Reviewing;
                        retry(cx, player.replay(), moment);
                    }
                    Some(Exit::Back) | None => {}
                }
                matches!(exit, Some(Exit::Back))
            }
            State::Fetching(query) => ui::dialog(frame, "replay", |ui| {
                if let Some(problem) = query.problem() {
                    ui::heading(ui, t!("no-replay-to-show"));
                    ui::label(ui, problem);
                } else {
                    ui::heading(ui, t!("fetching-the-replay"));
                    server_state::show(ui, cx);
                }
                ui::first_focus(ui.button(t!("back-label"))).clicked()
            }),
        };
        if goes_back {
            cx.send(Command::Back);
        }
    }

    fn back(&mut self, cx: &Context) {
        if [self.first_view, View::AboutToReview].contains(&self.view) {
            cx.close();
        } else {
            self.view = self.first_view;
        }
    }

    fn address(&self, _: &Context) -> Option<Address> {
        let id = self.id?;
        Some(if self.view == View::Watching {
            Address::To(Destination::Replay(id))
        } else {
            Address::Review(id)
        })
    }
}

/// `key` is its shortcut as it is shown, or empty.
fn small_button(ui: &mut Ui, cx: &Context, label: &str, key: &str) -> bool {
    let label: String =
        if cx.is_touch() || key.is_empty() { label.into() } else { format!("{label} ({key})") };
    let button = ui::small_button(ui, label);
    ui.add(button).clicked()
}
