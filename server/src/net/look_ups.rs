//! Answering a client from the store. The hub has no part in it.

use std::time::Duration;

use downstack_protocol::records::{Answer, FullAnswer, Query};
use downstack_protocol::{ErrorCode, PlayerId, Refusal, ToClient, ToServer};
use tokio::time::Instant;

use super::socket::{Closing, Frames, Socket};
use crate::allowance::{Allowance, Rate};
use crate::store::Store;

/// A connection's limits on what costs far more than keys do.
pub struct LookUps {
    opened: Instant,
    reads: Allowance,
    renames: Allowance,
}

impl LookUps {
    pub fn new() -> LookUps {
        LookUps {
            opened: Instant::now(),
            reads: Allowance::default(),
            renames: Allowance::default(),
        }
    }

    pub fn ration(&mut self, message: ToServer) -> Result<ToServer, Refusal> {
        let (allowance, rate, refusal) = match &message {
            ToServer::Rename { .. } => (
                &mut self.renames,
                Rate::new(1, Duration::from_secs(10), 5),
                "You are changing your name too often. Wait a moment.",
            ),
            it if is_for_store(it)
                || matches!(it, ToServer::ListRooms { .. } | ToServer::LastReplay) =>
            {
                (
                    &mut self.reads,
                    Rate::new(4, Duration::from_secs(1), 40),
                    "Too many look-ups. Wait a moment.",
                )
            }
            _ => return Ok(message),
        };
        let is_allowed = allowance.spend(self.opened.elapsed(), rate);
        is_allowed.then_some(message).ok_or_else(|| Refusal::new(ErrorCode::TooFast, refusal))
    }
}

pub fn is_for_store(message: &ToServer) -> bool {
    matches!(
        message,
        ToServer::Query(_) | ToServer::FindPlayers { .. } | ToServer::CheckToken { .. }
    )
}

pub async fn answer(
    socket: &mut Socket,
    store: &Store,
    asker: PlayerId,
    request: ToServer,
) -> Result<(), Closing> {
    let answer = match request {
        ToServer::Query(Query::Replay { id }) => match store.replay(id, Some(asker)).await {
            Ok(file) => return socket.send_replay(&file).await,
            Err(refusal) => Err(refusal),
        },
        request => encoded_answer(store, Some(asker), request).await,
    };
    let text = answer.unwrap_or_else(|refusal| ToClient::Error(refusal).encode());
    socket.send_all(Frames::from_iter([text.into()])).await
}

async fn encoded_answer(
    store: &Store,
    asker: Option<PlayerId>,
    request: ToServer,
) -> Result<String, Refusal> {
    let encode = |answer| ToClient::Answer(answer).encode();
    Ok(match request {
        ToServer::Query(Query::Leaderboard { mode, rules, page }) => {
            FullAnswer::Leaderboard(store.leaderboard(mode, rules, page).await?).encode()
        }
        ToServer::Query(Query::Profile { player }) => {
            FullAnswer::Profile(store.career(player, asker).await?).encode()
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
