//! A client's requests that wait for the store. They are answered in order, one at a time, while
//! its other messages go on to the hub.

use std::collections::VecDeque;
use std::sync::Arc;

use bytes::Bytes;
use downstack_engine::{Mode, RuleSet};
use downstack_protocol::records::{Answer, Query};
use downstack_protocol::{ErrorCode, Name, PlayerId, Refusal, ToClient, ToServer, phrase};
use futures_util::future::BoxFuture;
use tokio::task::JoinSet;

use crate::backend::Backend;
use crate::hub::closing;
use crate::limits::Address;
use crate::lobby::{Action, LearningRequest, QueryRequest, Request, SocialRequest};
use crate::moderation;
use crate::sessions::{Account, SessionId, erased};
use crate::social::Social;
use crate::store::Store;

const MOST_WAITING: usize = 48;

pub enum QueryReply {
    Text(String),
    Replay(Bytes),
    Export(Bytes),
    ForLobby(ToServer),
    Nothing,
}

pub struct Asker {
    pub account: Account,
    pub session: SessionId,
    pub address: Option<Address>,
}

pub struct StoreRequests {
    backend: Arc<Backend>,
    pub asker: Arc<Asker>,
    /// Only the first has begun.
    waiting: VecDeque<BoxFuture<'static, QueryReply>>,
}

impl StoreRequests {
    pub fn new(backend: Arc<Backend>, asker: Asker) -> StoreRequests {
        StoreRequests { backend, asker: Arc::new(asker), waiting: VecDeque::new() }
    }

    pub fn add(&mut self, request: ToServer) -> Result<(), Refusal> {
        if self.waiting.len() == MOST_WAITING {
            let message = phrase!("too-many-of-your-look");
            return Err(Refusal::new(ErrorCode::TooFast, message));
        }
        let (backend, asker) = (self.backend.clone(), self.asker.clone());
        self.waiting.push_back(Box::pin(async move {
            // A task of its own, or it would hold its database connection while the client is slow.
            let mut task = JoinSet::new();
            task.spawn(async move { serve(&backend, &asker, request).await });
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

/// `server_error` would mean the end of the client's room.
pub fn look_up_error(mut refusal: Refusal) -> ToClient {
    if refusal.code == ErrorCode::ServerError {
        refusal.code = ErrorCode::LookUpFailed;
    }
    ToClient::Error(refusal)
}

async fn serve(
    backend: &Backend,
    &Asker { ref account, session, address }: &Asker,
    message: ToServer,
) -> Result<QueryReply, Refusal> {
    let store = &backend.store;
    let Action::Query(request) = Request::of(&message).action else {
        return Ok(QueryReply::ForLobby(message));
    };
    let answer = match request {
        QueryRequest::Records(query) => return look_up(store, account.id, address, query).await,
        QueryRequest::Learning(request) => {
            if !matches!(request, LearningRequest::Puzzle(_) | LearningRequest::Progress([])) {
                backend.gate.allow_answer(address)?;
            }
            learn(store, account.id, request).await?
        }
        QueryRequest::Social(request) => {
            match request {
                SocialRequest::Report(_) => backend.gate.allow_report(address)?,
                SocialRequest::Challenge(_, options) => {
                    backend.gate.allow_social_change(address)?;
                    if options.password.as_ref().is_some_and(|it| !it.is_empty()) {
                        let allowed = backend.hub.ask(move |it| it.allow_new_password(address));
                        allowed.await.ok_or_else(closing)??;
                    }
                }
                SocialRequest::Follow(..)
                | SocialRequest::Block(..)
                | SocialRequest::Friends { challenges_from_followed: Some(_), .. }
                | SocialRequest::Friends { appear_offline: Some(_), .. } => {
                    backend.gate.allow_social_change(address)?
                }
                _ => {}
            }
            let answer =
                Social { store, lobbies: backend, session, address }.serve(request).await?;
            return Ok(answer.map_or(QueryReply::Nothing, |it| QueryReply::Text(it.encode())));
        }
        QueryRequest::ReportReplay(id) => {
            return moderation::report_replay(backend, account, id, address)
                .await
                .map(QueryReply::Replay);
        }
        QueryRequest::FindPlayers { name, page } => {
            ToClient::Answer(Answer::Players(store.find_players(name, page).await?))
        }
        QueryRequest::CheckToken(token) => ToClient::TokenStatus(store.token_status(token).await?),
        QueryRequest::ReplaceToken => ToClient::NewToken { token: store.new_key(account).await? },
        QueryRequest::Export => {
            return backend.export(account.id, address).await.map(QueryReply::Export);
        }
        QueryRequest::Erase => {
            backend.erase(account.id, address).await.map(|()| ToClient::Error(erased::refusal()))?
        }
        // Stored first, so that a profile asked for afterwards has it.
        QueryRequest::Rename(name) => {
            backend.rename(account, name.parse::<Name>()?.as_str()).await;
            return Ok(QueryReply::ForLobby(message));
        }
        QueryRequest::Moderate(act) => moderation::moderate(backend, account, act.clone()).await?,
        QueryRequest::Moderation { name } => {
            moderation::overview_for(backend, account, name).await?
        }
        QueryRequest::ListRooms { page } => ToClient::Rooms(backend.public_rooms(page).await?),
        QueryRequest::ListTournaments { page } => {
            ToClient::Tournaments(backend.public_tournaments(page).await?)
        }
    };
    Ok(QueryReply::Text(answer.encode()))
}

pub async fn learn(
    store: &Store,
    own: PlayerId,
    request: LearningRequest<'_>,
) -> Result<ToClient, Refusal> {
    Ok(match request {
        LearningRequest::Puzzle(which) => {
            ToClient::Puzzle(store.learning.puzzle(which, Some(own)).await?.into())
        }
        LearningRequest::Solve(id, line) => {
            ToClient::PuzzleResult(store.learning.solve_puzzle(own, id, line).await?)
        }
        LearningRequest::StartRun => ToClient::Run(store.learning.start_run(own).await?.into()),
        LearningRequest::AnswerRun(id, line) => {
            ToClient::Run(store.learning.answer_run(own, id, line).await?.into())
        }
        LearningRequest::Progress(lessons) => {
            ToClient::Progress(store.learning.progress(own, lessons).await?)
        }
    })
}

pub async fn look_up(
    store: &Store,
    own: PlayerId,
    address: Option<Address>,
    query: Query,
) -> Result<QueryReply, Refusal> {
    let asker = Some(own);
    let answer = match query {
        Query::Replay { id } => {
            return store.replay(id, asker, address).await.map(QueryReply::Replay);
        }
        Query::Leaderboard { mode, rules, page }
        | Query::RaceLeaderboard { variant: mode, rules, page } => {
            Answer::Leaderboard(store.leaderboard(mode, rules, page).await?)
        }
        Query::LeagueLeaderboard { mode, page } => {
            Answer::Leaderboard(store.leaderboard(mode, RuleSet::League, page).await?)
        }
        Query::Splits { rules, length } => {
            let ticks = store.best_splits(own, Mode::Sprint.with_length(length), rules).await?;
            Answer::Splits { rules, length, ticks }
        }
        Query::FriendsLeaderboard { mode, rules, page } => {
            Answer::Leaderboard(store.friends_leaderboard(own, mode, rules, page).await?)
        }
        Query::HeadToHead { players } => {
            Answer::HeadToHead(store.head_to_head(players, own).await?)
        }
        Query::Season { event, season } => Answer::Season(store.season(event, season).await?),
        Query::Profile { player } => Answer::Profile(store.profile(player, asker).await?),
        Query::Matches { player, page } => {
            Answer::Matches(store.matches(player, page, asker).await?)
        }
        Query::Series { player, page } => Answer::Series(store.series(player, page, asker).await?),
    };
    Ok(QueryReply::Text(ToClient::Answer(answer).encode()))
}
