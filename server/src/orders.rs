//! What is done to, or asked of, every lobby that it concerns. A lone server has one lobby, and a
//! cluster has one on each node.

use std::collections::BTreeMap;

use downstack_protocol::records::Page;
use downstack_protocol::tournament::{TournamentCode, TournamentListing};
use downstack_protocol::{ErrorCode, PlayerId, Refusal, RoomCode, RoomInfo, RoomListing, Watcher};
use serde::{Deserialize, Serialize};

use crate::lobby::{Account, Address, Lobby, Stakes, Tournament};
use crate::room::Rating;
use crate::{Hub, Shared};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Order {
    Announce(String),
    Notify(PlayerId, String),
    Rename(PlayerId, String),
    TellOfName(PlayerId, String),
    RenameRoom(RoomCode, String),
    RenameTournament(TournamentCode, String),
    Stakes,
    Rate(PlayerId, Rating),
    Kick(PlayerId, Refusal),
    Ban(PlayerId, Refusal),
    SignOut(PlayerId),
    Has(PlayerId),
    People,
    Rooms,
    Tournaments { page: u32 },
    Tournament(TournamentCode),
    TakeCharge(TournamentCode, Watcher),
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Reply {
    Nothing,
    /// With where they were connected from, if limits apply to it.
    Found(Option<Address>),
    People(BTreeMap<PlayerId, String>),
    Rooms(Vec<RoomInfo>),
    Tournaments(Page<TournamentListing>),
    Tournament(#[serde(deserialize_with = "Tournament::read_whole")] Box<Tournament>),
    TookCharge(Result<String, Refusal>),
    /// With the old name.
    Renamed(Result<String, Refusal>),
    Stakes(Stakes),
}

impl Order {
    /// `None` once the server has stopped.
    pub async fn give_to(self, hub: &Hub) -> Option<Reply> {
        hub.ask(move |lobby| self.carry_out(lobby).unwrap_or(Reply::Nothing)).await
    }

    fn carry_out(self, lobby: &mut Lobby) -> Option<Reply> {
        match self {
            Order::Announce(message) => lobby.announce(message),
            Order::Notify(player, message) => lobby.notify(player, message),
            Order::Rename(player, name) => lobby.rename(player, &name),
            Order::TellOfName(player, name) => lobby.tell_everyone_of_name(player, name),
            Order::RenameRoom(code, name) => {
                return lobby.rename_room(code, name).map(Ok).map(Reply::Renamed);
            }
            Order::RenameTournament(code, name) => {
                return lobby.rename_tournament(code, &name).map(Reply::Renamed);
            }
            Order::Stakes => return Some(Reply::Stakes(lobby.stakes())),
            Order::Rate(player, rating) => lobby.change_rating(player, |_| rating),
            Order::Kick(player, why) => return lobby.remove_player(player, why).map(Reply::Found),
            Order::Ban(player, why) => {
                let address = lobby.remove_player(player, why);
                lobby.disqualify_everywhere(player);
                return address.map(Reply::Found);
            }
            Order::SignOut(player) => lobby.sign_out(player),
            Order::Has(player) => return lobby.has_player(player).then_some(Reply::Found(None)),
            Order::People => return Some(Reply::People(lobby.people_online())),
            Order::Rooms => return Some(Reply::Rooms(lobby.all_rooms())),
            Order::Tournaments { page } => {
                return Some(Reply::Tournaments(lobby.public_tournaments(page)));
            }
            Order::Tournament(code) => {
                return Some(Reply::Tournament(lobby.tournament(code)?.without_password().into()));
            }
            Order::TakeCharge(code, moderator) => {
                return Some(Reply::TookCharge(lobby.take_charge(code, moderator)));
            }
        }
        None
    }
}

pub fn closing() -> Refusal {
    Refusal::new(ErrorCode::ServerClosing, "The server is shutting down.")
}

impl Shared {
    /// The replies of those that answered.
    pub async fn order_all(&self, order: Order) -> Vec<Reply> {
        match &self.cluster {
            Some(cluster) => cluster.order(cluster.nodes(), order).await,
            None => order.give_to(&self.hub).await.into_iter().collect(),
        }
    }

    /// Refused unless every room was in a lobby that replied.
    pub async fn require_complete(&self, replies: &[Reply]) -> Result<(), Refusal> {
        match &self.cluster {
            Some(cluster) => cluster.require_all_rooms(replies.len()).await,
            None => Ok(()),
        }
    }

    /// To those on which the account has a window.
    pub async fn order_about(&self, player: PlayerId, order: Order) -> Vec<Reply> {
        match &self.cluster {
            Some(cluster) => cluster.order_about(player, order).await,
            None => self.order_all(order).await,
        }
    }

    /// To the one that runs the tournaments.
    pub async fn order_tournaments(&self, order: Order) -> Result<Reply, Refusal> {
        match &self.cluster {
            Some(cluster) => cluster.order_tournaments(order).await,
            None => order.give_to(&self.hub).await.ok_or_else(closing),
        }
    }

    /// The lobby that the request is on its way to needs no order.
    pub async fn rename(&self, account: &Account, name: &str) {
        self.store.rename(account, name).await;
        if self.cluster.is_some() {
            self.order_about(account.id, Order::Rename(account.id, name.into())).await;
        }
    }

    /// Closes the connections that came with the account's old key.
    pub async fn retire_old_key(&self, player: PlayerId, new_key: &str) {
        if let Some(cluster) = &self.cluster {
            cluster.spread_new_key(player, new_key.into()).await;
        }
        self.order_about(player, Order::SignOut(player)).await;
    }

    pub async fn stakes(&self) -> Stakes {
        let mut all = Stakes::default();
        for reply in self.order_all(Order::Stakes).await {
            if let Reply::Stakes(stakes) = reply {
                all.add(stakes);
            }
        }
        all
    }

    pub async fn has_player(&self, player: PlayerId) -> bool {
        let replies = self.order_about(player, Order::Has(player)).await;
        replies.iter().any(|reply| matches!(reply, Reply::Found(_)))
    }

    pub async fn public_rooms(&self, page: u32) -> Result<Page<RoomListing>, Refusal> {
        match &self.cluster {
            Some(cluster) => cluster.read(|directory| directory.public_rooms(page)).await,
            None => self.hub.ask(move |lobby| lobby.public_rooms(page)).await.ok_or_else(closing),
        }
    }

    pub async fn public_tournaments(&self, page: u32) -> Result<Page<TournamentListing>, Refusal> {
        match self.order_tournaments(Order::Tournaments { page }).await? {
            Reply::Tournaments(list) => Ok(list),
            _ => Err(closing()),
        }
    }
}
