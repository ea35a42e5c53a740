//! A connection's further attachments, one to each node that runs a tournament of its. When a
//! tournament changes nodes, the client only sees it sent in full.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use downstack_protocol::tournament::TournamentCode;
use downstack_protocol::{ErrorCode, Refusal, ToClient, ToServer, phrase};
use tokio::sync::mpsc;
use tokio::time::{Instant, timeout_at};

use super::attachment::Entry;
use super::membership::BEAT_EVERY;
use super::relay::ToOwner;
use super::relay_front::Relay;
use super::{Cluster, REQUEST_TIMEOUT};
use crate::hub::Outbox;
use crate::lobby::{Action, NodeId, NodeRequest, Request, SessionTransfer};
use crate::store::Node;

const WAITING: usize = 32;
/// The lobby's limits see a request only after the database has been asked where it goes.
const REST_AFTER_LOOK_UP: Duration = Duration::from_millis(50);

/// It ends when it is dropped.
pub struct Follower {
    messages: mpsc::Sender<ToServer>,
}

struct Task {
    cluster: Arc<Cluster>,
    transfer: SessionTransfer,
    outbox: Arc<Outbox>,
    relays: BTreeMap<NodeId, Relay>,
    /// The tournament that was last asked about, while its node has a relay.
    known: Option<(TournamentCode, NodeId)>,
    /// With the node that has been told so, while it has a relay.
    watching: Option<(TournamentCode, Option<NodeId>)>,
    next_look_up_at: Instant,
}

impl Follower {
    pub fn start(
        cluster: Arc<Cluster>,
        transfer: SessionTransfer,
        outbox: Arc<Outbox>,
    ) -> Follower {
        let (sender, messages) = mpsc::channel(WAITING);
        let (relays, next_look_up_at) = (BTreeMap::new(), Instant::now());
        let task = Task {
            cluster,
            transfer,
            outbox,
            relays,
            known: None,
            watching: None,
            next_look_up_at,
        };
        tokio::spawn(task.run(messages));
        Follower { messages: sender }
    }

    /// It never waits, since the same connection may be playing.
    pub fn send(&self, message: ToServer) -> Result<(), Refusal> {
        let refusal = phrase!("too-many-of-your-tournament");
        self.messages.try_send(message).map_err(|_| Refusal::new(ErrorCode::TooFast, refusal))
    }
}

impl Task {
    async fn run(mut self, mut messages: mpsc::Receiver<ToServer>) {
        loop {
            Box::pin(self.attach_where_needed()).await;
            let next_check = Instant::now() + BEAT_EVERY;
            while let Ok(message) = timeout_at(next_check, messages.recv()).await {
                let Some(message) = message else { return };
                if let Err(refusal) = Box::pin(self.take(message)).await {
                    self.outbox.send(&ToClient::Error(refusal));
                }
                if Instant::now() > next_check {
                    break;
                }
            }
        }
    }

    /// What fails is tried again the next time.
    async fn attach_where_needed(&mut self) {
        self.forget_ended_relays();
        for node in self.cluster.nodes_with_tournaments_of(self.transfer.player()) {
            _ = self.attach(&node).await;
        }
        if let Some((code, None)) = self.watching {
            self.watch(Some(code)).await;
        }
    }

    fn forget_ended_relays(&mut self) {
        self.relays.retain(|_, relay| !relay.commands.is_closed());
        self.known.take_if(|(_, node)| !self.relays.contains_key(node));
        if let Some((_, told)) = &mut self.watching {
            told.take_if(|node| !self.relays.contains_key(node));
        }
    }

    async fn take(&mut self, message: ToServer) -> Result<(), Refusal> {
        if let ToServer::WatchTournament { tournament } = message {
            self.watch(tournament).await;
            return Ok(());
        }
        let Action::Tournament(request) = Request::of(&message).action else { return Ok(()) };
        let (code, deadline) = (request.code(), Instant::now() + REQUEST_TIMEOUT);
        loop {
            match self.reach(code).await {
                Ok((node, _)) => {
                    self.send(node, message).await;
                    return Ok(());
                }
                Err(refusal) => super::wait_to_retry(refusal, deadline).await?,
            }
        }
    }

    /// A connection watches one at a time, and goes on with the last if there is no such tournament.
    async fn watch(&mut self, code: Option<TournamentCode>) {
        let mut told = None;
        if code.is_some()
            && let Ok((node, has_it)) = self.reach(code).await
        {
            self.send(node, ToServer::WatchTournament { tournament: code }).await;
            if !has_it {
                self.watching.take_if(|watching| Some(watching.0) == code);
                return;
            }
            told = Some(node);
        }
        let last = std::mem::replace(&mut self.watching, code.map(|code| (code, told)));
        if let Some(node) = last.and_then(|it| it.1).filter(|&node| Some(node) != told) {
            self.send(node, ToServer::WatchTournament { tournament: None }).await;
        }
    }

    /// The node that is to answer about a tournament, or to make a new one, and whether it has it.
    async fn reach(&mut self, code: Option<TournamentCode>) -> Result<(NodeId, bool), Refusal> {
        self.forget_ended_relays();
        let found = match (code, self.known) {
            (Some(code), Some((known, node))) if code == known => return Ok((node, true)),
            (Some(code), _) => {
                tokio::time::sleep_until(self.next_look_up_at).await;
                self.next_look_up_at = Instant::now() + REST_AFTER_LOOK_UP;
                self.cluster.node_of_tournament(code).await?
            }
            (None, _) => Some(self.cluster.node_for_new_tournament()),
        };
        let node = found.as_ref().unwrap_or(&self.cluster.node).clone();
        self.attach(&node).await?;
        self.known = code.zip(found.as_ref().map(|node| node.id));
        Ok((node.id, found.is_some()))
    }

    async fn attach(&mut self, node: &Node) -> Result<(), Refusal> {
        if self.relays.contains_key(&node.id) {
            return Ok(());
        }
        let Cluster { store, .. } = &*self.cluster;
        self.cluster.require_database()?;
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
        let (relay, _) =
            Relay::open(&self.cluster, node, &self.outbox, Entry::Follow(transfer)).await?;
        self.relays.insert(node.id, relay);
        Ok(())
    }

    async fn send(&self, node: NodeId, message: ToServer) {
        if let Some(relay) = self.relays.get(&node) {
            relay.send(ToOwner::Request(NodeRequest::Message(message))).await;
        }
    }
}
