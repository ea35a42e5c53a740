//! The way from one connection to its lobby.

use std::sync::Arc;

use downstack_protocol::{Hello, Refusal, ToServer};

use super::Backend;
use super::cluster::Router;
use crate::hub::{Hub, Outbox, closing};
use crate::limits::Address;
use crate::lobby::{Arrival, SessionCommand};
use crate::sessions::{Account, ConnectionId};

pub struct Route<'a> {
    hub: &'a Hub,
    connection: ConnectionId,
    /// In a cluster, where the lobby may be another node's.
    router: Option<Box<Router>>,
}

impl Route<'_> {
    pub fn new<'a>(
        backend: &'a Backend,
        connection: ConnectionId,
        outbox: &Arc<Outbox>,
    ) -> Route<'a> {
        let router = |cluster| Box::new(Router::new(cluster, connection, outbox.clone()));
        Route { hub: &backend.hub, connection, router: backend.cluster.clone().map(router) }
    }

    pub async fn greet(
        &mut self,
        account: Account,
        hello: Hello,
        address: Option<Address>,
        outbox: &Arc<Outbox>,
    ) -> Result<(), Refusal> {
        if let Some(router) = &mut self.router {
            return router.greet(account, hello, address).await;
        }
        let arrival = Arrival::new(account, hello, address);
        self.hub.connect(self.connection, arrival, outbox.clone()).await.ok_or_else(closing)
    }

    /// A lone server's lobby has every room and tournament.
    pub fn can_list(&self) -> bool {
        self.router.is_none()
    }

    pub fn is_relayed(&self) -> bool {
        self.router.as_ref().is_some_and(|router| router.is_relayed())
    }

    pub async fn send(&mut self, message: ToServer) {
        match &mut self.router {
            Some(router) => Box::pin(router.send(message)).await,
            None => self.hub.receive(self.connection, message).await,
        }
    }

    /// The client had patches dropped, and can take more again.
    pub async fn caught_up(&self) {
        match &self.router {
            Some(router) => router.caught_up().await,
            None => self.hub.caught_up(self.connection).await,
        }
    }

    /// Safe to cancel.
    pub async fn next_command(&mut self) -> Option<SessionCommand> {
        self.router.as_mut()?.next_command().await
    }

    pub async fn obey(&mut self, command: SessionCommand) {
        if let Some(router) = &mut self.router {
            Box::pin(router.obey(command)).await;
        }
    }
}
