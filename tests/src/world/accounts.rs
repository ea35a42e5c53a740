//! What the real server asks its store. A token here is the account's number, with leading zeros.

use downstack_protocol::records::{Saved, SeriesSaved};
use downstack_protocol::{ErrorCode, Hello, PlayerId, Refusal, ToClient, ToServer, TokenStatus};
use downstack_server::lobby::{Account, Arrival, ConnectionId, Rating, SaveReport, SaveStatus};

use super::{Client, World};

fn not_found(message: &str) -> Refusal {
    Refusal {
        code: ErrorCode::NotFound,
        message: message.into(),
        fatal: false,
        unsaved: None,
        wording: None,
    }
}

fn token_of(player: PlayerId) -> String {
    format!("{:032}", player.0)
}

impl World {
    /// Reports the last round to the lobby as the real server does, and then its series if that is over.
    pub fn save_last_round(&mut self, saved: Saved) {
        let round = self.finished.last().expect("a round has ended");
        for new in &saved.ratings {
            let rating = Rating { value: new.rating, is_provisional: false };
            self.lobby.take_report(SaveReport::Rating(new.player, rating));
        }
        let ratings = saved.ratings.clone();
        self.lobby.take_report(SaveReport::of_round(round, SaveStatus::Saved(saved)));
        let seed = round.replay.setup().seed;
        if let Some(series) =
            self.finished_series.last().filter(|it| it.seeds.last() == Some(&seed))
        {
            let (id, number) = (self.finished_series.len() as u64, series.over.series.number);
            self.lobby
                .take_report(SaveReport::Series(series.room, SeriesSaved { id, number, ratings }));
        }
    }

    /// Returns any refusal.
    pub(super) fn greet(
        &mut self,
        client: usize,
        connection: ConnectionId,
        mut hello: Hello,
    ) -> Option<String> {
        let own = PlayerId(client as u64 + 1);
        let number = |token: &String| PlayerId(token.parse().expect("this world's token"));
        let own = if hello.projector { PlayerId((1 << 39) + own.0) } else { own };
        let player = hello.token.as_ref().map_or(own, number);
        if hello.sign_in && !self.names.contains_key(&player) {
            let unknown = not_found("This world knows no account with that key.");
            return Some(ToClient::Error(unknown.fatal()).encode());
        }
        if let Some(stored) = self.names.get(&player).filter(|_| hello.keep_name) {
            hello.name.clone_from(stored);
        }
        self.set_name(player, &hello.name);
        let (Client { rating, address, is_moderator, .. }, now) =
            (&self.clients[client], self.server_time());
        let account = Account::rated(player, token_of(player), *rating).moderating(*is_moderator);
        self.lobby.connect(now, connection, Arrival::new(account, hello, *address));
        None
    }

    /// `None` for a message that goes on to the lobby.
    pub(super) fn ask_store(&mut self, client: usize, message: &ToServer) -> Option<String> {
        match message {
            ToServer::Rename { name } => {
                self.set_name(self.clients[client].link.me()?, name);
                None
            }
            ToServer::CheckToken { token } => {
                let mut status = TokenStatus::default();
                let stored = self.names.iter().find(|(player, _)| token_of(**player) == *token);
                if let Some((&player, name)) = stored {
                    status.known = true;
                    status.player = Some(player);
                    status.name = Some(name.clone());
                }
                Some(ToClient::TokenStatus(status).encode())
            }
            ToServer::Query(_)
            | ToServer::FindPlayers { .. }
            | ToServer::GetPuzzle { .. }
            | ToServer::SolvePuzzle { .. }
            | ToServer::StartRun
            | ToServer::AnswerRun { .. }
            | ToServer::Progress { .. }
            | ToServer::PlayerCard { .. }
            | ToServer::Friends { .. }
            | ToServer::FindGame(_)
            | ToServer::ReportReplay { .. }
            | ToServer::Export
            | ToServer::Erase
            | ToServer::Moderate(_)
            | ToServer::Moderation { .. } => {
                let missing = not_found("This world has no such record.");
                let asker = self.clients[client].link.me().unwrap_or_default();
                let stored =
                    self.records.as_ref().and_then(|records| records.answer(asker, message));
                Some(
                    stored
                        .or_else(|| (self.moderation)(message))
                        .unwrap_or_else(|| ToClient::Error(missing).encode()),
                )
            }
            _ => None,
        }
    }
}
