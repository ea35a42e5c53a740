//! The way from one connection to its lobby.

use std::sync::Arc;

use downstack_protocol::{Refusal, ToServer};

use super::Backend;
use super::cluster::Router;
use crate::hub::{Hub, Outbox, closing};
use crate::lobby::{Arrival, SessionCommand};
use crate::sessions::{ConnectionId, SessionId};

pub struct Route<'a> {
    hub: &'a Hub,
    connection: ConnectionId,
    pub outbox: Arc<Outbox>,
    /// In a cluster, where the lobby may be another node's.
    router: Option<Box<Router>>,
}

impl<'a> Route<'a> {
    pub fn new(backend: &'a Backend, connection: ConnectionId) -> Route<'a> {
        let outbox = Arc::<Outbox>::default();
        let router = |cluster| Box::new(Router::new(cluster, connection, outbox.clone()));
        let router = backend.cluster.clone().map(router);
        Route { hub: &backend.hub, connection, outbox, router }
    }

    pub async fn greet(&mut self, arrival: Arrival) -> Result<(), Refusal> {
        if let Some(router) = &mut self.router {
            return router.greet(arrival).await;
        }
        self.hub.connect(self.connection, arrival, self.outbox.clone()).await.ok_or_else(closing)
    }

    /// Once it has been greeted. `None` if it was turned away.
    pub async fn session(&mut self) -> Option<SessionId> {
        let connection = self.connection;
        match &mut self.router {
            Some(router) => router.session(),
            None => {
                self.hub
                    .ask(move |it| Some(it.places.sessions.client(connection)?.person.session()))
                    .await?
            }
        }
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
