//! Following and blocking, and seeing who is on.

use downstack_protocol::social::{Friends, PlayerCard, PlayerStatus};
use downstack_protocol::{PlayerId, Refusal};

use super::{Lobbies, Social};
use crate::hub::{LobbyCommand, Reply};
use crate::store::Relation;

impl<L: Lobbies> Social<'_, L> {
    pub(super) async fn card(&self, player: PlayerId) -> Result<PlayerCard, Refusal> {
        let (name, relation) =
            (self.name_of(player).await?, self.store.relation(self.me(), player).await?);
        let (following, blocked) =
            (relation == Some(Relation::Follows), relation == Some(Relation::Blocks));
        let mut cards = [PlayerCard { player, name, following, blocked, ..PlayerCard::default() }];
        let order = LobbyCommand::Cards { players: vec![player], asker: self.me() };
        add_statuses(&mut cards, self.lobbies.order_about(player, order).await);
        let [card] = cards;
        Ok(card)
    }

    pub(super) async fn relate(
        &self,
        player: PlayerId,
        relation: Relation,
        holds: bool,
    ) -> Result<PlayerCard, Refusal> {
        self.name_of_other(player).await?;
        self.store.set_relation(self.me(), player, relation, holds).await?;
        // Following someone lifts a block too.
        self.spread_privacy().await?;
        if relation == Relation::Blocks && holds {
            self.end_challenges_with(player).await?;
        }
        self.card(player).await
    }

    pub(super) async fn friends(
        &self,
        challenges_from_followed: Option<bool>,
        appear_offline: Option<bool>,
    ) -> Result<Friends, Refusal> {
        if challenges_from_followed.or(appear_offline).is_some() {
            self.store.set_privacy(self.me(), challenges_from_followed, appear_offline).await?;
            self.spread_privacy().await?;
        }
        let mut friends = self.store.friends(self.me()).await?;
        friends.stream_key = self.store.stream_key(self.me()).await?.unwrap_or_default();
        let players: Vec<PlayerId> = friends.following.iter().map(|card| card.player).collect();
        if !players.is_empty() {
            let replies =
                self.lobbies.poll_all(LobbyCommand::Cards { players, asker: self.me() }).await;
            add_statuses(&mut friends.following, replies);
            friends.following.sort_by_key(|card| card.status == PlayerStatus::Offline);
        }
        Ok(friends)
    }

    async fn spread_privacy(&self) -> Result<(), Refusal> {
        let order = LobbyCommand::SetPrivacy(self.me(), self.store.privacy(self.me()).await?);
        self.lobbies.order_about(self.me(), order).await;
        Ok(())
    }
}

fn add_statuses(cards: &mut [PlayerCard], replies: Vec<Reply>) {
    let found = replies
        .into_iter()
        .flat_map(|it| if let Reply::Cards(cards) = it { cards } else { Vec::new() });
    for PlayerCard { player, status, room, .. } in found {
        if let Some(card) = cards.iter_mut().find(|it| it.player == player && it.status < status) {
            card.status = status;
            card.room = room;
        }
    }
}
