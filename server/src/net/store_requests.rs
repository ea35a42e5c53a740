//! A client's requests that wait for the store. They are answered in order, one at a time, while
//! its other messages go on to the hub.

use std::collections::VecDeque;
use std::sync::Arc;

use bytes::Bytes;
use downstack_engine::{Mode, RuleSet};
use downstack_protocol::records::{Answer, Query};
use downstack_protocol::{ErrorCode, Name, PlayerId, Refusal, ToClient, ToServer};
use futures_util::future::BoxFuture;
use tokio::task::JoinSet;

use crate::backend::Backend;
use crate::limits::Address;
use crate::lobby::Account;
use crate::moderation;
use crate::store::Store;

const MOST_WAITING: usize = 48;

pub enum QueryReply {
    Text(String),
    Replay(Bytes),
    ForLobby(ToServer),
}

pub struct StoreRequests {
    backend: Arc<Backend>,
    account: Arc<Account>,
    pub address: Option<Address>,
    /// Only the first has begun.
    waiting: VecDeque<BoxFuture<'static, QueryReply>>,
}

pub fn is_for_store(message: &ToServer) -> bool {
    use ToServer::*;
    matches!(
        message,
        Query(_)
            | FindPlayers { .. }
            | CheckToken { .. }
            | ReplaceToken
            | Rename { .. }
            | Moderate(_)
            | Moderation { .. }
    )
}

/// In a cluster, no one lobby can answer these.
pub fn is_listing(message: &ToServer) -> bool {
    matches!(message, ToServer::ListRooms { .. } | ToServer::ListTournaments { .. })
}

impl StoreRequests {
    pub fn new(backend: Arc<Backend>, account: Account, address: Option<Address>) -> StoreRequests {
        StoreRequests { backend, account: Arc::new(account), address, waiting: VecDeque::new() }
    }

    pub fn player(&self) -> PlayerId {
        self.account.id
    }

    pub fn add(&mut self, request: ToServer) -> Result<(), Refusal> {
        if self.waiting.len() == MOST_WAITING {
            let message = "Too many of your look-ups are still waiting. Wait for their answers.";
            return Err(Refusal::new(ErrorCode::TooFast, message));
        }
        let (backend, account) = (self.backend.clone(), self.account.clone());
        let address = self.address;
        self.waiting.push_back(Box::pin(async move {
            // A task of its own, or it would hold its database connection while the client is slow.
            let mut task = JoinSet::new();
            task.spawn(async move { serve(&backend, &account, address, request).await });
            let reply = task.join_all().await.remove(0);
            reply.unwrap_or_else(|refusal| QueryReply::Text(look_up_error(refusal).encode()))
        }));
        Ok(())
    }

    /// Safe to cancel.
    pub async fn next_reply(&mut self) -> QueryReply {
        let Some(first) = self.waiting.front_mut() else { return std::future::pending().await };
        let reply = first.await;
        self.waiting.pop_front();
        reply
    }
}

/// Older games take `server_error` for the end of their room.
pub fn look_up_error(mut refusal: Refusal) -> ToClient {
    if refusal.code == ErrorCode::ServerError {
        refusal.code = ErrorCode::LookUpFailed;
    }
    ToClient::Error(refusal)
}

async fn serve(
    backend: &Backend,
    account: &Account,
    address: Option<Address>,
    request: ToServer,
) -> Result<QueryReply, Refusal> {
    let (store, asker) = (&backend.store, Some(account.id));
    Ok(match request {
        ToServer::Moderate(_) | ToServer::Moderation { .. } => {
            QueryReply::Text(moderation::serve(backend, account, request).await?.encode())
        }
        ToServer::Query(Query::Replay { id }) => {
            QueryReply::Replay(store.replay(id, asker, address).await?)
        }
        ToServer::ListRooms { page } => {
            QueryReply::Text(ToClient::Rooms(backend.public_rooms(page).await?).encode())
        }
        ToServer::ListTournaments { page } => {
            let list = backend.public_tournaments(page).await?;
            QueryReply::Text(ToClient::Tournaments(list).encode())
        }
        ToServer::ReplaceToken => {
            QueryReply::Text(ToClient::NewToken { token: store.new_key(account).await? }.encode())
        }
        // Stored first, so that a profile asked for afterwards has it.
        ToServer::Rename { name } => {
            backend.rename(account, name.parse::<Name>()?.as_str()).await;
            QueryReply::ForLobby(ToServer::Rename { name })
        }
        request => QueryReply::Text(encoded_answer(store, account.id, request).await?),
    })
}

async fn encoded_answer(
    store: &Store,
    own: PlayerId,
    request: ToServer,
) -> Result<String, Refusal> {
    let asker = Some(own);
    let encode = |answer| ToClient::Answer(answer).encode();
    let leaderboard = async |mode, rules, page| {
        let rankings = store.leaderboard(mode, rules, page).await;
        rankings.map(|rankings| encode(Answer::Leaderboard(rankings)))
    };
    Ok(match request {
        ToServer::Query(Query::Leaderboard { mode, rules, page }) => {
            leaderboard(mode, rules, page).await?
        }
        ToServer::Query(Query::LeagueLeaderboard { mode, page }) => {
            leaderboard(mode, RuleSet::League, page).await?
        }
        ToServer::Query(Query::RaceLeaderboard { variant: mode, rules, page }) => {
            leaderboard(mode, rules, page).await?
        }
        ToServer::Query(Query::Splits { rules, length }) => {
            let ticks = store.best_splits(own, Mode::Sprint.with_length(length), rules).await?;
            encode(Answer::Splits { rules, length, ticks })
        }
        ToServer::Query(Query::Profile { player }) => {
            encode(Answer::Profile(store.profile(player, asker).await?))
        }
        ToServer::Query(Query::Matches { player, page }) => {
            encode(Answer::Matches(store.matches(player, page, asker).await?))
        }
        ToServer::Query(Query::Series { player, page }) => {
            encode(Answer::Series(store.series(player, page, asker).await?))
        }
        ToServer::CheckToken { token } => {
            ToClient::TokenStatus(store.token_status(&token).await?).encode()
        }
        ToServer::FindPlayers { name, page } => {
            encode(Answer::Players(store.find_players(&name, page).await?))
        }
        _ => {
            return Err(Refusal::new(
                ErrorCode::BadMessage,
                "This server does not know that query.",
            ));
        }
    })
}
