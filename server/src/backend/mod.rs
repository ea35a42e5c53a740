//! What every connection's task can reach, and all that differs between one server and several.
//!
//! - `local` brings a lone server's rooms back, and `cluster` makes several servers act as one.
//! - A `route` leads from one connection to its lobby, wherever that is.

mod cluster;
mod local;
mod password;
mod personal_data;
mod route;
mod web_client;

use std::sync::Arc;

pub use cluster::{Cluster, no_database, read_clock};
use downstack_protocol::records::Page;
use downstack_protocol::tournament::{TournamentCode, TournamentListing};
use downstack_protocol::{About, PlayerId, Refusal, RoomListing};
pub use local::{Lock, distant_origin, restore_rooms, restore_tournaments};
pub use personal_data::ERASURES_CHECKED_EVERY;
pub use route::Route;
pub use web_client::{INDEX, WebClient, WebFile, site_name};

use crate::config::Config;
use crate::gate::Gate;
use crate::hub::{Hub, LobbyCommand, Metrics, Reply, closing};
use crate::lobby::Stakes;
use crate::sessions::Account;
use crate::store::Store;
use crate::tasks::Spawner;
use crate::tournament::Tournaments;

pub struct Backend {
    pub config: Config,
    pub about: About,
    pub hub: Hub,
    pub store: Arc<Store>,
    /// `None` for a server that is alone.
    pub cluster: Option<Arc<Cluster>>,
    pub gate: Arc<Gate>,
    pub metrics: Arc<Metrics>,
    pub web: WebClient,
    pub tasks: Spawner,
    /// Held while a tournament is made into a page or a file.
    pub report_turn: Arc<tokio::sync::Mutex<()>>,
    /// These go one at a time, since each reads through every tournament.
    pub export_turn: tokio::sync::Mutex<()>,
    pub erasure_turn: tokio::sync::Mutex<()>,
    /// Only for a server inside a game.
    pub host_key: Option<String>,
}

impl Backend {
    /// The replies of those that answered.
    pub async fn order_all(&self, order: LobbyCommand) -> Vec<Reply> {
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

    /// To those on which the account has a session.
    pub async fn order_about(&self, player: PlayerId, order: LobbyCommand) -> Vec<Reply> {
        match &self.cluster {
            Some(cluster) => cluster.order(cluster.nodes_of(player).await, order).await,
            None => self.order_all(order).await,
        }
    }

    /// To the one that runs the tournament.
    pub async fn order_tournament(
        &self,
        code: TournamentCode,
        order: LobbyCommand,
    ) -> Result<Reply, Refusal> {
        match &self.cluster {
            Some(cluster) => cluster.order_tournament(code, order).await,
            None => order.give_to(&self.hub).await.ok_or_else(closing),
        }
    }

    /// The lobby that the request is on its way to needs no order.
    pub async fn rename(&self, account: &Account, name: &str) {
        self.store.rename(account, name).await;
        if self.cluster.is_some() {
            self.order_about(account.id, LobbyCommand::Rename(account.id, name.into())).await;
        }
    }

    /// Closes the connections that came with the account's old key.
    pub async fn retire_old_key(&self, player: PlayerId, new_key: &str) {
        if let Some(cluster) = &self.cluster {
            cluster.spread_new_key(player, new_key.into()).await;
        }
        self.order_about(player, LobbyCommand::SignOut(player)).await;
    }

    pub async fn stakes(&self) -> Stakes {
        let mut all = Stakes::default();
        for reply in self.order_all(LobbyCommand::Stakes).await {
            if let Reply::Stakes(stakes) = reply {
                all.add(stakes);
            }
        }
        all
    }

    pub async fn has_player(&self, player: PlayerId) -> bool {
        let replies = self.order_about(player, LobbyCommand::Has(player)).await;
        replies.iter().any(|reply| matches!(reply, Reply::Found(_)))
    }

    pub async fn public_rooms(&self, page: u32) -> Result<Page<RoomListing>, Refusal> {
        match &self.cluster {
            Some(cluster) => cluster.read(|directory| directory.public_rooms(page)).await,
            None => {
                self.hub.ask(move |lobby| lobby.places.rooms.public(page)).await.ok_or_else(closing)
            }
        }
    }

    pub async fn public_tournaments(&self, page: u32) -> Result<Page<TournamentListing>, Refusal> {
        let listings = match &self.cluster {
            Some(cluster) => cluster.tournaments().await,
            None => self
                .hub
                .ask(|lobby| lobby.tournaments.listings().into())
                .await
                .ok_or_else(closing)?,
        };
        Ok(Tournaments::page_of(&listings, page))
    }

    /// It is only in the store.
    pub async fn is_tournament_closed(&self, code: TournamentCode) -> bool {
        if let Some(cluster) = &self.cluster {
            _ = cluster.node_of_tournament(code).await;
        }
        self.hub.ask(move |lobby| lobby.tournaments.closed.contains(&code)).await == Some(true)
    }
}
