//! What players do about each other. The store has the facts, and the lobbies act on them.
//!
//! - `challenges` offers a game and seats the two, and `friends` follows and blocks.
//! - `reports` gathers the evidence for moderators, and `watching` finds a game to watch.

mod challenges;
mod friends;
mod reports;
mod watching;

pub use challenges::{keep_lapsing, remind};

use downstack_protocol::tournament::TournamentCode;
use downstack_protocol::{ErrorCode, PlayerId, Refusal, ToClient, phrase};

use crate::backend::Backend;
use crate::hub::{LobbyCommand, Reply};
use crate::limits::Address;
use crate::lobby::SocialRequest;
use crate::sessions::{SeatCall, SessionId};
use crate::store::{Relation, Store, no_record_of};
use crate::tournament::Venue;

/// The lobbies of a server or a cluster, or the one of a simulated world.
pub trait Lobbies {
    async fn order_all(&self, order: LobbyCommand) -> Vec<Reply>;
    /// The same, for what clients ask every few seconds.
    async fn poll_all(&self, order: LobbyCommand) -> Vec<Reply> {
        self.order_all(order).await
    }

    async fn order_about(&self, player: PlayerId, order: LobbyCommand) -> Vec<Reply>;
    async fn order_here(&self, order: LobbyCommand) -> Option<Reply>;
    async fn order_tournament(
        &self,
        code: TournamentCode,
        order: LobbyCommand,
    ) -> Result<Reply, Refusal>;
    /// For a room that was opened here.
    async fn call_to_seat(&self, call: SeatCall, session: SessionId);
}

impl Lobbies for Backend {
    async fn order_all(&self, order: LobbyCommand) -> Vec<Reply> {
        Backend::order_all(self, order).await
    }

    async fn poll_all(&self, order: LobbyCommand) -> Vec<Reply> {
        match &self.cluster {
            Some(cluster) => cluster.poll_all(order).await,
            None => Backend::order_all(self, order).await,
        }
    }

    async fn order_about(&self, player: PlayerId, order: LobbyCommand) -> Vec<Reply> {
        Backend::order_about(self, player, order).await
    }

    async fn order_here(&self, order: LobbyCommand) -> Option<Reply> {
        order.give_to(&self.hub).await
    }

    async fn order_tournament(
        &self,
        code: TournamentCode,
        order: LobbyCommand,
    ) -> Result<Reply, Refusal> {
        Backend::order_tournament(self, code, order).await
    }

    async fn call_to_seat(&self, call: SeatCall, session: SessionId) {
        match self.cluster.clone() {
            Some(cluster) => {
                self.tasks.spawn(async move { cluster.call_to_seat(call, session).await })
            }
            None => self.hub.tell(move |lobby| lobby.places.bring(&call, session)).await,
        }
    }
}

/// One session's requests.
pub struct Social<'a, L> {
    pub store: &'a Store,
    pub lobbies: &'a L,
    pub session: SessionId,
    pub address: Option<Address>,
}

impl<L: Lobbies> Social<'_, L> {
    /// `None` if the answer has gone to all of the account's windows.
    pub async fn serve(&self, request: SocialRequest<'_>) -> Result<Option<ToClient>, Refusal> {
        let only_looks = matches!(request, SocialRequest::Card(_) | SocialRequest::FindGame(_));
        if !only_looks && !self.me().has_account() {
            return Err(Refusal::new(ErrorCode::NotAllowed, phrase!("guest-cannot-do-that")));
        }
        let answer = match request {
            SocialRequest::Challenge(player, options) => {
                return self.challenge(player, options).await.map(|()| None);
            }
            SocialRequest::Accept(id) => return self.accept(id).await.map(|()| None),
            SocialRequest::Decline(id) => return self.decline(id).await.map(|()| None),
            SocialRequest::Withdraw(id) => return self.withdraw(id).await.map(|()| None),
            SocialRequest::Follow(player, holds) => {
                ToClient::PlayerCard(self.relate(player, Relation::Follows, holds).await?)
            }
            SocialRequest::Block(player, holds) => {
                ToClient::PlayerCard(self.relate(player, Relation::Blocks, holds).await?)
            }
            SocialRequest::Card(player) => ToClient::PlayerCard(self.card(player).await?),
            SocialRequest::Friends { challenges_from_followed, appear_offline } => {
                ToClient::Friends(
                    self.friends(challenges_from_followed, appear_offline).await?.into(),
                )
            }
            SocialRequest::Report(report) => ToClient::notice(self.report(report).await?),
            SocialRequest::FindGame(wanted) => {
                ToClient::Game { room: self.find_game(wanted).await? }
            }
        };
        Ok(Some(answer))
    }

    fn me(&self) -> PlayerId {
        self.session.player
    }

    /// Of a player who is not the asker.
    async fn name_of_other(&self, player: PlayerId) -> Result<String, Refusal> {
        if player == self.me() {
            return Err(Refusal::new(ErrorCode::NotAllowed, phrase!("that-is-you")));
        }
        self.name_of(player).await
    }

    async fn name_of(&self, player: PlayerId) -> Result<String, Refusal> {
        let name = if player.has_account() { self.store.name_of(player).await? } else { None };
        name.ok_or_else(|| no_record_of(player))
    }
}
