//! Which node's lobby a client's session is attached to, and moving it to where its next room is.

use std::sync::Arc;
use std::time::Duration;

use downstack_protocol::{Feature, Hello, Refusal, RoomCode, ToClient, ToServer};
use tokio::time::Instant;

use super::attachment::{Attachment, Entry};
use super::follower::Follower;
use super::relay::ToOwner;
use super::relay_front::Relay;
use super::search::Search;
use super::{Cluster, REQUEST_TIMEOUT, no_database, restarting, retry};
use crate::hub::Outbox;
use crate::limits::{TokenBucket, too_many_guesses, too_many_room_requests};
use crate::lobby::{
    Action, Arrival, Cost, LobbyRequest, NodeRequest, Request, SessionCommand, SessionTransfer,
    node_has_gone,
};
use crate::lock::locked;
use crate::sessions::{Account, ConnectionId, SessionId};
use crate::store::{Node, SharedLimit};

/// Long enough for a dead node's rooms to come back. A client gives its first hello twelve seconds.
const HELLO_TIMEOUT: Duration = Duration::from_secs(9);

enum Owner {
    Here(Attachment),
    There(Node, Relay),
}

pub struct Router {
    cluster: Arc<Cluster>,
    connection: ConnectionId,
    outbox: Arc<Outbox>,
    /// `None` only between two.
    owner: Option<Owner>,
    /// The session as it was welcomed, unless it was turned away.
    welcomed: Option<SessionTransfer>,
    account: Option<Account>,
    follower: Option<Follower>,
    is_told_routes: bool,
    /// The lobby has the same limit, but sees a request only after the database has been asked.
    entries: TokenBucket,
}

impl Router {
    pub fn new(cluster: Arc<Cluster>, connection: ConnectionId, outbox: Arc<Outbox>) -> Router {
        locked(&cluster.fronts).insert(connection, outbox.clone());
        Router {
            cluster,
            connection,
            outbox,
            owner: None,
            welcomed: None,
            account: None,
            follower: None,
            is_told_routes: false,
            entries: TokenBucket::default(),
        }
    }

    /// Attaches the session to the lobby that has its place, or else to this node's.
    pub async fn greet(&mut self, arrival: Arrival) -> Result<(), Refusal> {
        let Arrival { account, hello, address, .. } = arrival;
        self.is_told_routes = hello.features.has(Feature::Routes);
        let attempt = || async {
            // Its client had better try another node than wait here.
            if let Some(farewell) = self.cluster.farewell_if_stopped().await {
                return Err(farewell);
            }
            let node = self.node_for(&account, &hello).await?;
            let entry = Entry::Hello { account: account.clone(), hello: hello.clone(), address };
            self.attach(node, entry).await
        };
        let (owner, welcomed) = retry(HELLO_TIMEOUT, attempt).await?;
        self.owner = Some(owner);
        self.welcomed = welcomed;
        self.account = Some(account);
        Ok(())
    }

    /// The same choice as the lobby's, among all of the account's sessions.
    async fn node_for(&self, account: &Account, hello: &Hello) -> Result<Node, Refusal> {
        let knows_windows = hello.features.has(Feature::Windows);
        let number = hello.window.filter(|_| knows_windows);
        if number.is_none() && hello.watch && knows_windows {
            return Ok(self.cluster.node.clone());
        }
        let (Search { found, is_partial }, has_database) =
            match self.cluster.search(account.id, None).await {
                Ok(search) => (search, true),
                Err(_) => {
                    (self.cluster.search_among(self.cluster.nodes(), account.id).await, false)
                }
            };
        let places =
            found.iter().flat_map(|(node, it)| it.places.iter().map(move |place| (node, place)));
        let wanted = places.filter(|(_, place)| match number {
            Some(number) => place.number == number,
            None => place.is_playing || place.number == 0,
        });
        match wanted.max_by_key(|(_, place)| (place.is_playing, place.is_connected)) {
            Some((node, place)) if !is_partial || number.is_some() || place.is_playing => {
                Ok(node.clone())
            }
            None if !has_database => Err(no_database()),
            None if !is_partial => Ok(self.cluster.node.clone()),
            _ => Err(restarting()),
        }
    }

    async fn attach(
        &self,
        node: Node,
        entry: Entry,
    ) -> Result<(Owner, Option<SessionTransfer>), Refusal> {
        let Router { cluster, connection, outbox, .. } = self;
        if node.id == cluster.node.id {
            let (attachment, transfer) =
                Attachment::open(cluster, *connection, outbox, entry).await?;
            Ok((Owner::Here(attachment), transfer))
        } else {
            let (relay, transfer) = Relay::open(cluster, &node, outbox, entry).await?;
            Ok((Owner::There(node, relay), transfer))
        }
    }

    /// `None` if it was turned away.
    pub fn session(&mut self) -> Option<SessionId> {
        Some(self.welcomed.as_mut()?.person().session())
    }

    pub fn is_relayed(&self) -> bool {
        matches!(self.owner, Some(Owner::There(..)))
    }

    fn tell_route(&self) {
        let name =
            if let Some(Owner::There(node, _)) = &self.owner { node.name.clone() } else { None };
        if self.is_told_routes && self.cluster.node.name.is_some() {
            self.outbox.send(&ToClient::Route { node: name });
        }
    }

    pub async fn send(&mut self, message: ToServer) {
        let Request { action, seats, guess, cost, .. } = Request::of(&message);
        let asks_database = cost == Cost::Change && (seats.is_some() || guess.is_some());
        let (now, rate) = (|| self.cluster.hub.clock(), || self.cluster.limits.room_request_rate());
        let sent = match action {
            Action::Tournament(_) => self.follower().map_or(Ok(()), |it| it.send(message)),
            _ if asks_database && !self.entries.spend(now(), rate()) => {
                Err(too_many_room_requests())
            }
            Action::Lobby(LobbyRequest::Enter { code, .. }) => {
                let code = code.parse().ok();
                Box::pin(self.guess_room(code, message)).await
            }
            // A new room is opened where its host needs no relay.
            Action::Lobby(
                LobbyRequest::CreateRoom(_) | LobbyRequest::QuickPlay | LobbyRequest::StandBy,
            ) => Box::pin(self.send_at_home(NodeRequest::Message(message))).await,
            _ => return self.request(NodeRequest::Message(message)).await,
        };
        sent.unwrap_or_else(|refusal| self.outbox.send(&ToClient::Error(refusal)));
    }

    async fn request(&self, request: NodeRequest) {
        match &self.owner {
            Some(Owner::Here(attachment)) => attachment.take(request).await,
            Some(Owner::There(_, relay)) => relay.send(ToOwner::Request(request)).await,
            None => {}
        }
    }

    async fn send_at_home(&mut self, request: NodeRequest) -> Result<(), Refusal> {
        self.cluster.require_database()?;
        self.move_to(self.cluster.node.clone()).await?;
        self.request(request).await;
        Ok(())
    }

    /// A move shows that the code is in use, so the limit on guesses comes before it.
    async fn guess_room(
        &mut self,
        code: Option<RoomCode>,
        message: ToServer,
    ) -> Result<(), Refusal> {
        let address = self.welcomed.as_ref().and_then(|session| session.address);
        if !self.cluster.has_allowance(SharedLimit::Codes, address).await {
            return Err(too_many_guesses());
        }
        self.send_to_room(code, NodeRequest::Message(message)).await
    }

    /// With no such room, the lobby that has the session says so.
    async fn send_to_room(
        &mut self,
        code: Option<RoomCode>,
        request: NodeRequest,
    ) -> Result<(), Refusal> {
        if let Some(code) = code {
            let deadline = Instant::now() + REQUEST_TIMEOUT;
            while let Err(refusal) = self.move_to_owner(code).await {
                super::wait_to_retry(refusal, deadline).await?;
            }
        }
        self.request(request).await;
        Ok(())
    }

    async fn move_to_owner(&mut self, code: RoomCode) -> Result<(), Refusal> {
        match self.cluster.owner_of(code).await? {
            Some(owner) => self.move_to(owner).await,
            None => Ok(()),
        }
    }

    /// A session that is in a room stays, and its lobby refuses what it asks for next.
    async fn move_to(&mut self, node: Node) -> Result<(), Refusal> {
        let departed = match &mut self.owner {
            Some(Owner::Here(attachment)) if node.id != self.cluster.node.id => {
                attachment.depart().await
            }
            Some(Owner::There(owner, relay)) if owner.id != node.id => relay.depart().await,
            _ => None,
        };
        let Some((transfer, account)) = departed.zip(self.account.clone()) else { return Ok(()) };
        self.owner = None;
        self.outbox.take_patches_again();
        let (wait, entry) = (transfer.wait.clone(), Entry::Move(transfer, account));
        let (mut attached, mut moved) = (self.attach(node, entry.clone()).await, Ok(()));
        if attached.is_err() {
            attached = self.attach(self.cluster.node.clone(), entry).await;
            moved = Err(restarting());
        }
        let Ok((owner, _)) = attached else {
            self.outbox.hang_up(node_has_gone());
            return Ok(());
        };
        self.owner = Some(owner);
        self.tell_route();
        if let Some(wait) = wait {
            self.request(NodeRequest::Wait(wait)).await;
        }
        moved
    }

    fn follower(&mut self) -> Option<&Follower> {
        let Router { cluster, outbox, welcomed, follower, .. } = self;
        let session = welcomed.as_ref()?;
        Some(follower.get_or_insert_with(|| {
            Follower::start(cluster.clone(), session.clone(), outbox.clone())
        }))
    }

    /// Safe to cancel.
    pub async fn next_command(&mut self) -> Option<SessionCommand> {
        match self.owner.as_mut()? {
            Owner::Here(attachment) => attachment.commands.recv().await,
            Owner::There(_, relay) => relay.commands.recv().await,
        }
    }

    /// One that fails comes again.
    pub async fn obey(&mut self, command: SessionCommand) {
        match command {
            SessionCommand::TellRoute => self.tell_route(),
            SessionCommand::Follow => _ = self.follower(),
            SessionCommand::Meet(node) => {
                if let Some(node) = self.cluster.node_numbered(node) {
                    _ = self.move_to(node).await;
                }
            }
            SessionCommand::Attend(call) => {
                _ = self.send_to_room(Some(call.room), NodeRequest::Attend(call)).await
            }
        }
    }

    /// The client had patches dropped, and can take more again.
    pub async fn caught_up(&self) {
        match &self.owner {
            Some(Owner::There(_, relay)) => relay.send(ToOwner::CaughtUp).await,
            _ => self.cluster.hub.caught_up(self.connection).await,
        }
    }
}

impl Drop for Router {
    fn drop(&mut self) {
        locked(&self.cluster.fronts).remove(&self.connection);
    }
}
