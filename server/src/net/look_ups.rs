//! Answering a client from the store. The hub has no part in it.

use downstack_protocol::records::{Answer, FullAnswer, Query};
use downstack_protocol::{ErrorCode, PlayerId, Refusal, ToClient, ToServer};

use super::socket::{Closing, Frames, Socket};
use crate::store::Store;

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
