//! The tournament that this window has open. It stays so through its matches and the rooms that are watched.

use std::sync::Arc;

use downstack_link::Destination;
use downstack_protocol::tournament::{TournamentCode, TournamentInfo};
use downstack_protocol::{ErrorCode, Refusal, ToServer};

use super::{Chat, Connection, FrameState};

pub struct TournamentSession {
    pub code: TournamentCode,
    pub is_projector: bool,
    /// The last that was heard, which stays on show while the connection is down.
    pub info: Option<Arc<TournamentInfo>>,
    /// Why the server will not show it.
    pub problem: Option<String>,
    pub chat: Chat,
    /// The welcome after which the server was asked for it.
    asked_after: Option<u32>,
    is_awaiting_answer: bool,
}

impl TournamentSession {
    pub fn new(code: TournamentCode, is_projector: bool) -> TournamentSession {
        TournamentSession {
            code,
            is_projector,
            info: None,
            problem: None,
            chat: Chat::default(),
            asked_after: None,
            is_awaiting_answer: false,
        }
    }

    pub fn destination(&self) -> Destination {
        let code = self.info.as_ref().map_or(self.code, |info| info.lasting_code());
        if self.is_projector { Destination::Projector(code) } else { Destination::Tournament(code) }
    }

    pub fn follow(&mut self, connection: &Connection, state: &FrameState, welcomes: u32) {
        if !state.is_online() {
            return;
        }
        if self.asked_after.replace(welcomes) != Some(welcomes) {
            connection.send(ToServer::WatchTournament { tournament: Some(self.code) });
            self.is_awaiting_answer = true;
        }
        if let Some(info) = state.tournament(self.code) {
            // It may have been opened by its event's code.
            self.code = info.tournament;
            self.info = Some(info.clone());
            self.problem = None;
            self.is_awaiting_answer = false;
        }
    }

    /// Returns whether it was the answer to our asking.
    pub fn refused(&mut self, refusal: &Refusal) -> bool {
        let is_ours = self.is_awaiting_answer && refusal.code == ErrorCode::NotFound;
        if is_ours {
            self.problem = Some(refusal.message.clone());
            self.is_awaiting_answer = false;
        }
        is_ours
    }
}
