//! The real store with no server around it, for a lobby that runs on a virtual clock.

use std::cell::RefCell;

use base64::prelude::{BASE64_STANDARD, Engine};
use downstack_protocol::records::Answer;
use downstack_protocol::tournament::TournamentCode;
use downstack_protocol::{PlayerId, Refusal, ToClient, ToServer};

use crate::hub::{LobbyCommand, Reply};
use crate::limits::Limits;
use crate::lobby::{
    Action, Finished, FinishedSeries, Lobby, QueryRequest, Request, SaveReport, SaveStatus,
};
use crate::net::{QueryReply, learn, look_up, look_up_error};
use crate::sessions::MessageSink;
use crate::sessions::{ConnectionId, SeatCall, SessionId, erased};
use crate::social::{Lobbies, Social};
use crate::store::{Changes, IfUnwritable, Outcome, Store, Stored};
use crate::tournament::Venue;

/// Its methods panic if the database fails, which one in memory has no cause to.
pub struct RecordsInMemory(Store);

struct OnlyLobby<'a>(RefCell<&'a mut Lobby>);

impl Lobbies for OnlyLobby<'_> {
    async fn order_all(&self, order: LobbyCommand) -> Vec<Reply> {
        order.carry_out(&mut self.0.borrow_mut()).into_iter().collect()
    }

    async fn order_about(&self, _: PlayerId, order: LobbyCommand) -> Vec<Reply> {
        self.order_all(order).await
    }

    async fn order_here(&self, order: LobbyCommand) -> Option<Reply> {
        self.order_all(order).await.pop()
    }

    async fn order_tournament(
        &self,
        _: TournamentCode,
        order: LobbyCommand,
    ) -> Result<Reply, Refusal> {
        Ok(self.order_here(order).await.unwrap_or(Reply::Nothing))
    }

    async fn call_to_seat(&self, call: SeatCall, session: SessionId) {
        self.0.borrow_mut().places.bring(&call, session);
    }
}

impl RecordsInMemory {
    pub async fn open() -> RecordsInMemory {
        RecordsInMemory(
            Store::open(None, &Limits::default(), IfUnwritable::Refuse).await.expect("memory"),
        )
    }

    /// One that is there already gets the name.
    pub async fn add_account(&self, player: PlayerId, name: &str) {
        self.0.insert_numbered(player, &player.to_string(), name).await.expect("memory");
    }

    /// Returns what the lobby is to be told.
    pub async fn save(
        &self,
        rounds: Vec<Finished>,
        series: Vec<FinishedSeries>,
    ) -> Vec<SaveReport> {
        let rounds = rounds.into_iter().map(|round| Outcome::Round(Box::new(round)));
        let results: Vec<Outcome> = rounds
            .chain(series.into_iter().map(|series| Outcome::Series(Box::new(series))))
            .collect();
        let stored = self
            .0
            .write(&results, &Changes::default())
            .await
            .map_err(|fault| fault.error)
            .expect("memory");
        let mut reports = Vec::new();
        for stored in results.iter().zip(stored) {
            match stored {
                (Outcome::Round(round), Stored::Round(saved)) => {
                    reports.push(SaveReport::of_round(round, SaveStatus::Saved(saved)))
                }
                (Outcome::Series(series), Stored::Series(saved)) => {
                    for new in &saved.ratings {
                        reports.push(SaveReport::Rating(
                            new.player,
                            self.0.rating(new.player).await.expect("memory"),
                        ));
                    }
                    reports.push(SaveReport::Series(series.room, saved));
                }
                _ => unreachable!("the store answers each result in kind"),
            }
        }
        reports
    }

    /// Carries out a message about other people, and answers it through the lobby. Returns false for any other.
    pub async fn serve_social(
        &self,
        lobby: &mut Lobby,
        connection: ConnectionId,
        message: &ToServer,
    ) -> bool {
        let Action::Query(QueryRequest::Social(request)) = Request::of(message).action else {
            return false;
        };
        let session = lobby.places.sessions[connection].person.session();
        let lobbies = &OnlyLobby(RefCell::new(lobby));
        let served =
            Social { store: &self.0, lobbies, session, address: None }.serve(request).await;
        if let Some(answer) = served.unwrap_or_else(|refusal| Some(look_up_error(refusal))) {
            lobbies.0.borrow_mut().places.effects.send(connection, &answer);
        }
        true
    }

    /// The JSON that answers a message about records, learning or one's own data, and `None` for any other.
    pub async fn answer(&self, asker: PlayerId, message: &ToServer) -> Option<String> {
        let Action::Query(request) = Request::of(message).action else { return None };
        let reply = match request {
            QueryRequest::Records(query) => look_up(&self.0, asker, None, query).await,
            QueryRequest::Learning(request) => {
                learn(&self.0, asker, request).await.map(|it| QueryReply::Text(it.encode()))
            }
            QueryRequest::Export => {
                let file = self.0.readable_personal_data().export(asker, usize::MAX).await;
                Ok(QueryReply::Export(file.expect("memory")?.into()))
            }
            QueryRequest::Erase => {
                self.0.personal_data().expect("memory").erase(asker).await.expect("memory");
                Err(erased::refusal())
            }
            QueryRequest::FindPlayers { name, page } => {
                let found = self.0.find_players(name, page).await;
                found.map(|found| {
                    QueryReply::Text(ToClient::Answer(Answer::Players(found)).encode())
                })
            }
            _ => return None,
        };
        match reply {
            Ok(QueryReply::Text(text)) => Some(text),
            Ok(QueryReply::Replay(file)) => {
                Some(ToClient::Replay { base64: BASE64_STANDARD.encode(file) }.encode())
            }
            Ok(QueryReply::Export(file)) => {
                Some(ToClient::Export { base64: BASE64_STANDARD.encode(file) }.encode())
            }
            Ok(QueryReply::ForLobby(_) | QueryReply::Nothing) => None,
            Err(refusal) => Some(look_up_error(refusal).encode()),
        }
    }
}
