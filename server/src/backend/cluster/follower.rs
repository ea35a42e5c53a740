//! A connection's second attachment, to the node that runs the tournaments. It is made again when
//! they change nodes, and the client only sees each of its tournaments sent in full.

use std::sync::Arc;

use downstack_protocol::{ErrorCode, Refusal, ToClient, ToServer, phrase};
use tokio::sync::mpsc;
use tokio::time::sleep;

use super::attachment::Entry;
use super::relay::ToOwner;
use super::relay_front::Relay;
use super::{Cluster, REQUEST_TIMEOUT, RETRY_EVERY, restarting, retry};
use crate::hub::Outbox;
use crate::lobby::{NodeRequest, SessionTransfer};

const WAITING: usize = 32;

/// It ends when it is dropped.
pub struct Follower {
    messages: mpsc::Sender<ToServer>,
}

struct Task {
    cluster: Arc<Cluster>,
    transfer: SessionTransfer,
    outbox: Arc<Outbox>,
    messages: mpsc::Receiver<ToServer>,
    /// The last `watch_tournament`.
    watching: Option<ToServer>,
}

impl Follower {
    pub fn start(
        cluster: Arc<Cluster>,
        transfer: SessionTransfer,
        outbox: Arc<Outbox>,
    ) -> Follower {
        let (sender, messages) = mpsc::channel(WAITING);
        tokio::spawn(Task { cluster, transfer, outbox, messages, watching: None }.run());
        Follower { messages: sender }
    }

    /// It never waits, since the same connection may be playing.
    pub fn send(&self, message: ToServer) -> Result<(), Refusal> {
        let refusal = phrase!("too-many-of-your-tournament");
        self.messages.try_send(message).map_err(|_| Refusal::new(ErrorCode::TooFast, refusal))
    }
}

impl Task {
    async fn run(mut self) {
        while !(self.messages.is_closed() && self.messages.is_empty()) {
            match Box::pin(retry(REQUEST_TIMEOUT, || self.attach())).await {
                Ok(relay) => self.carry(relay).await,
                Err(refusal) => {
                    while let Ok(message) = self.messages.try_recv() {
                        if !self.note_watching(&message) {
                            self.outbox.send(&ToClient::Error(refusal.clone()));
                        }
                    }
                }
            }
            sleep(RETRY_EVERY).await;
        }
    }

    async fn attach(&self) -> Result<Relay, Refusal> {
        let Cluster { store, .. } = &*self.cluster;
        self.cluster.require_database()?;
        let node = self.cluster.tournaments_node().ok_or_else(restarting)?;
        // These may have changed since the hello.
        let mut transfer = self.transfer.clone();
        let person = transfer.person();
        if let Ok(Some(name)) = store.name_of(person.id).await {
            person.name = name;
        }
        if person.rating.is_some() {
            person.rating = store.rating(person.id).await.ok().or(person.rating);
        }
        if let Ok(privacy) = store.privacy(person.id).await {
            person.privacy = privacy;
        }
        let entry = Entry::Follow(transfer);
        Ok(Relay::open(&self.cluster, &node, &self.outbox, entry).await?.0)
    }

    async fn carry(&mut self, mut relay: Relay) {
        let mut next = self.watching.clone();
        loop {
            if let Some(message) = next.take() {
                self.note_watching(&message);
                relay.send(ToOwner::Request(NodeRequest::Message(message))).await;
            }
            tokio::select! {
                biased;
                command = relay.commands.recv() => if command.is_none() { return },
                message = self.messages.recv() => match message {
                    Some(message) => next = Some(message),
                    None => return,
                },
            }
        }
    }

    /// Returns whether it was a request to watch.
    fn note_watching(&mut self, message: &ToServer) -> bool {
        let is_watch = matches!(message, ToServer::WatchTournament { .. });
        if is_watch {
            self.watching = Some(message.clone());
        }
        is_watch
    }
}
