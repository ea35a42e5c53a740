//! A replay, from a file or fetched from the server.

mod player;

use downstack_link::Destination;
use downstack_protocol::records::Query;
use downstack_protocol::{ToClient, ToServer};
use player::Player;

use crate::app::App;
use crate::frame::Frame;
use crate::navigation::{Navigation, ReplaySource};
use crate::replay_file::ReplayFile;
use crate::screen::Screen;
use crate::ui::{self, server_state};

enum State {
    /// With the welcome after which it was asked for.
    Fetching(ToServer, Option<u32>),
    Failed(String),
    Playing(Box<Player>),
}

pub struct ReplayScreen {
    state: State,
    /// On the server.
    id: Option<u64>,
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
        ReplayScreen { state, id }
    }

    fn fetch(&mut self, app: &mut App) {
        let State::Fetching(request, asked_after) = &mut self.state else { return };
        if app.now.is_online() && asked_after.replace(app.welcomes) != Some(app.welcomes) {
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
            State::Playing(player) => player.show(app, frame, link),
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
        if goes_back || frame.escaped() { Navigation::Back } else { Navigation::Stay }
    }

    fn address(&self) -> Option<Destination> {
        self.id.map(Destination::Replay)
    }
}
