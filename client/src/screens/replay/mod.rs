//! A replay, from a file or fetched from the server.

mod player;
mod reviewer;
mod reviews;
mod timeline;

use downstack_engine::{SeatIndex, Tick};
use downstack_link::Destination;
use downstack_protocol::records::Query;
use downstack_protocol::{ToClient, ToServer};
use egui::Ui;
use player::Player;
use reviewer::Reviewer;

use crate::app::App;
use crate::frame::Frame;
use crate::navigation::{Navigation, ReplaySource};
use crate::practice::Origin;
use crate::replay_file::ReplayFile;
use crate::screen::Screen;
use crate::ui::{self, server_state};

enum State {
    /// With the welcome after which it was asked for.
    Fetching(ToServer, Option<u32>),
    Failed(String),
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
    /// It outlasts its view, so that nothing is judged twice.
    reviewer: Reviewer,
    /// On the server.
    id: Option<u64>,
    /// While the player is asked whether to leave their room for it.
    retry: Option<Moment>,
}

impl ReplayScreen {
    pub fn new(source: ReplaySource) -> ReplayScreen {
        let (state, id) = match source {
            ReplaySource::File(file) => (State::Playing(Box::new(Player::new(*file))), None),
            ReplaySource::Stored(id) => {
                (State::Fetching(ToServer::Query(Query::Replay { id }), None), Some(id))
            }
            ReplaySource::LastRound => (State::Fetching(ToServer::LastReplay, None), None),
        };
        ReplayScreen { state, view: View::Watching, reviewer: Reviewer::default(), id, retry: None }
    }

    pub fn reviewing(source: ReplaySource) -> ReplayScreen {
        ReplayScreen { view: View::AboutToReview, ..ReplayScreen::new(source) }
    }

    pub fn back_at(Origin { replay, seat, tick }: Origin) -> ReplayScreen {
        let mut reviewer = Reviewer::default();
        reviewer.open(&replay, seat, Some(tick));
        let source = ReplaySource::File(Box::new(ReplayFile(replay)));
        ReplayScreen { view: View::Reviewing, reviewer, ..ReplayScreen::new(source) }
    }

    /// A practice board is a room of its own, so going there leaves any other.
    fn confirm_retry(&mut self, app: &mut App, frame: &Frame) {
        let (Some(Moment { seat, tick, placed }), State::Playing(player)) =
            (self.retry, &self.state)
        else {
            return;
        };
        let shared_room =
            app.frame_state.room.as_ref().filter(|_| !app.frame_state.is_solo() && !app.is_alone());
        let others = shared_room.filter(|room| {
            room.players.iter().any(|it| it.player != app.frame_state.me && !it.bot)
        });
        let question = |ui: &mut Ui| {
            ui::heading(ui, "Leave this room?");
            let cost = if app.frame_state.would_forfeit() { ", and loses its series" } else { "" };
            ui::label(
                ui,
                format!("A retry is played in a room of its own, so it leaves this one{cost}."),
            );
            ui.horizontal_wrapped(|ui| {
                let stays = ui::first_focus(ui.button("Stay")).clicked();
                self.retry.take_if(|_| stays || frame.escaped());
                ui.button("Leave and retry").clicked()
            })
            .inner
        };
        if (others.is_none() && !app.frame_state.would_forfeit())
            || ui::modal(frame, "retry", question)
        {
            app.retry(Origin { replay: player.replay().clone(), seat, tick }, placed);
            self.retry = None;
        }
    }

    fn fetch(&mut self, app: &mut App) {
        let State::Fetching(request, asked_after) = &mut self.state else { return };
        if app.frame_state.is_online()
            && asked_after.replace(app.heard.welcomes) != Some(app.heard.welcomes)
        {
            return app.send(request.clone());
        }
        for answer in app.answers.drain(..) {
            self.state = match answer {
                ToClient::Error(refusal) => State::Failed(refusal.message),
                ToClient::Replay { base64 } => ReplayFile::from_message(&base64)
                    .map_or_else(State::Failed, |file| State::Playing(Box::new(Player::new(file)))),
                _ => continue,
            };
        }
    }
}

impl Screen for ReplayScreen {
    fn show(&mut self, app: &mut App, frame: &mut Frame) -> Navigation {
        self.fetch(app);
        let link = self.address().and_then(|invitation| app.link_to(invitation));
        let goes_back = match &mut self.state {
            State::Playing(player) => {
                if self.view == View::AboutToReview {
                    self.reviewer.open(player.replay(), player.seat_of_interest(app), None);
                    self.view = View::Reviewing;
                }
                let exit = match self.view {
                    View::Watching => player.show(app, frame, link),
                    _ => self.reviewer.show(app, frame, player.replay(), player.info()),
                };
                match exit {
                    Some(Exit::Review(tick)) => {
                        self.reviewer.open(player.replay(), player.seat_of_interest(app), tick);
                        self.view = View::Reviewing;
                    }
                    Some(Exit::Watch(seat, tick)) => {
                        player.pause_at(seat, tick);
                        self.view = View::Watching;
                    }
                    Some(Exit::Retry(moment)) => self.retry = Some(moment),
                    Some(Exit::Back) | None => {}
                }
                matches!(exit, Some(Exit::Back))
            }
            waiting => ui::dialog(frame, "replay", |ui| {
                if let State::Failed(problem) = waiting {
                    ui::heading(ui, "No replay to show");
                    ui::label(ui, &*problem);
                } else {
                    ui::heading(ui, "Fetching the replay…");
                    server_state::show(ui, app);
                }
                ui::first_focus(ui.button("Back")).clicked()
            }),
        };
        let escapes = frame.escaped() && self.retry.is_none();
        self.confirm_retry(app, frame);
        if goes_back || escapes { Navigation::Back } else { Navigation::Stay }
    }

    fn address(&self) -> Option<Destination> {
        self.id.map(Destination::Replay)
    }
}

/// `key` is its shortcut as it is shown, or empty.
fn small_button(ui: &mut Ui, app: &App, label: &str, key: &str) -> bool {
    let label: String =
        if app.is_touch() || key.is_empty() { label.into() } else { format!("{label} ({key})") };
    let button = ui::small_button(ui, label);
    ui.add(button).clicked()
}
