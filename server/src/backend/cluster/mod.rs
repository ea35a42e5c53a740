//! One server as a node of several that share a PostgreSQL. `docs/internals/cluster-design.md` has the reasons.
//!
//! - `membership` keeps the lease, `clock` the common time, and `failover` takes on rooms that have no node.
//! - A client's socket ends at its *front* node, whose `router` attaches its session to the lobby of
//!   an *owner* node. An `attachment` is the owner's side of that, and a `relay` joins the two.
//! - `tournaments` finds each one's node, a `follower` attaches a session there too, and `match_calls`
//!   calls their entrants.
//! - `questions` are what nodes ask each other over a `channel`, and `listener` takes both kinds of caller.
//! - `search` finds an account's sessions, and `register` keeps the rows that lead it to this node.
//! - `peer_check` checks that each new node can be reached, and has the same settings.
//! - `logins` lets players back into their rooms while the database is away, and `database_failover`
//!   puts back what a replica lacks.

mod attachment;
mod channel;
mod clock;
mod database_failover;
mod failover;
mod follower;
mod listener;
mod logins;
mod maintenance;
mod match_calls;
mod membership;
mod peer_check;
mod questions;
mod register;
mod relay;
mod relay_front;
mod relay_owner;
mod router;
mod search;
mod tournaments;

use std::convert::Infallible;
use std::net::SocketAddr;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use channel::Tls;
pub use clock::read_clock;
use downstack_protocol::tournament::TournamentListing;
use downstack_protocol::{ErrorCode, Refusal, phrase};
use logins::Logins;
pub use membership::View;
use peer_check::Settings;
use register::Register;
pub use router::Router;
use rustc_hash::FxHashMap;
use search::Searches;
use tokio::net::TcpListener;
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, timeout};

use crate::config::{Config, local_address};
use crate::hub::{Hub, LobbyCommand, Metrics, Outbox, Reply};
use crate::limits::{Address, Limits};
use crate::lobby::{Lobby, SessionCommand};
use crate::lock::locked;
use crate::sessions::ConnectionId;
use crate::store::{Batcher, Directory, Node, SharedLimit, Store, StoreError};

/// How long a request waits for rooms that are changing nodes. A client takes five seconds of
/// silence for a dead connection.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(2);
const RETRY_EVERY: Duration = Duration::from_millis(250);

pub struct Cluster {
    node: Node,
    directory: Arc<Directory>,
    store: Arc<Store>,
    hub: Hub,
    metrics: Arc<Metrics>,
    limits: Limits,
    settings: Settings,
    tls: Tls,
    view: Mutex<View>,
    register: Register,
    searches: Searches,
    logins: Mutex<Logins>,
    polls: Batcher<LobbyCommand, Vec<Reply>, Infallible>,
    listings: Batcher<(), Arc<Vec<TournamentListing>>, Infallible>,
    /// Of the sessions that are attached here.
    commands: Mutex<FxHashMap<ConnectionId, mpsc::Sender<SessionCommand>>>,
    /// Of the clients whose sockets end here.
    fronts: Mutex<FxHashMap<ConnectionId, Arc<Outbox>>>,
    is_leaving: AtomicBool,
    is_evicted: AtomicBool,
    has_lost_time: AtomicBool,
}

impl Cluster {
    /// `address` is where this node listens for the others.
    pub async fn join(
        config: &Config,
        address: SocketAddr,
        (store, hub, metrics): (Arc<Store>, Hub, Arc<Metrics>),
    ) -> Result<Arc<Cluster>, StoreError> {
        let directory = store.directory().expect("the store is PostgreSQL").clone();
        let own_ip = address
            .ip()
            .is_unspecified()
            .then(|| local_address().unwrap_or(std::net::Ipv4Addr::LOCALHOST.into()));
        let reached_at = SocketAddr::new(own_ip.unwrap_or(address.ip()), address.port());
        let address = config.cluster_address.clone().unwrap_or(reached_at.to_string());
        let node = Node { id: directory.node, address, name: config.node_name.clone() };
        let tls = Tls::new(&directory.identity).map_err(|error| directory.failed(error))?;
        directory.join(&node).await.map_err(|error| directory.failed(error))?;
        tracing::info!(node = node.id.0, address = node.address, "joined the cluster");
        Ok(Arc::new(Cluster {
            node,
            directory,
            store,
            hub,
            metrics,
            limits: config.limits.clone(),
            settings: Settings::of(config),
            tls,
            view: Mutex::default(),
            register: Register::default(),
            searches: Searches::default(),
            logins: Mutex::default(),
            polls: Batcher::default(),
            listings: Batcher::default(),
            commands: Mutex::default(),
            fronts: Mutex::default(),
            is_leaving: AtomicBool::new(false),
            is_evicted: AtomicBool::new(false),
            has_lost_time: AtomicBool::new(false),
        }))
    }

    /// Returns once the node can take clients. A task ends if the node is evicted or loses the common time.
    pub async fn start(self: &Arc<Cluster>, listener: TcpListener, tasks: &mut JoinSet<()>) {
        tasks.spawn(listener::serve(self.clone(), listener));
        _ = self.beat().await;
        _ = self.reserve_codes().await;
        tasks.spawn(self.clone().keep_lease());
        self.adopt_orphans().await;
        _ = self.beat().await;
        tasks.spawn(self.clone().keep_adopting());
        tasks.spawn(self.clone().keep_sharing_accounts());
        tasks.spawn(self.clone().keep_maintaining());
        tasks.spawn(self.clone().keep_calling_entrants());
    }

    pub fn address(&self) -> &str {
        &self.node.address
    }

    pub fn is_evicted(&self) -> bool {
        self.is_evicted.load(Ordering::Relaxed)
    }

    pub fn has_lost_time(&self) -> bool {
        self.has_lost_time.load(Ordering::Relaxed)
    }

    /// From here on it takes on no more rooms.
    pub async fn begin_leaving(&self) {
        self.is_leaving.store(true, Ordering::Relaxed);
        _ = timeout(REQUEST_TIMEOUT, self.register.change()).await;
    }

    /// Once its rooms are stored. Otherwise the others would have to wait for its lease to run out.
    pub async fn leave(&self) {
        if let Err(error) = self.directory.leave().await {
            tracing::warn!(%error, "the other nodes will take this one's rooms only when its lease runs out");
        }
    }

    /// Those too whose sessions are attached to other nodes.
    pub async fn hang_up_on_everyone(&self) {
        let Some(farewell) = self.hub.ask(|lobby| lobby.farewell()).await else { return };
        for outbox in locked(&self.fronts).values() {
            outbox.hang_up(farewell.clone());
        }
    }

    /// As [`Hub::ask`], but `None` also while a lobby that has stopped hands over its rooms.
    async fn ask_if_running<T: Send + 'static>(
        &self,
        call: impl FnOnce(&mut Lobby) -> T + Send + 'static,
    ) -> Option<T> {
        self.hub.ask(|lobby| (!lobby.has_stopped).then(|| call(lobby))).await?
    }

    async fn farewell_if_stopped(&self) -> Option<Refusal> {
        self.hub.ask(|lobby| lobby.require_running().err()).await?
    }

    /// Refused at once while the database is known to be away.
    pub async fn read<'a, T, F: Future<Output = sqlx::Result<T>>>(
        &'a self,
        call: impl FnOnce(&'a Directory) -> F,
    ) -> Result<T, Refusal> {
        self.require_database()?;
        call(&self.directory).await.map_err(|error| {
            tracing::warn!(%error, "a request was refused, because the database did not answer");
            no_database()
        })
    }

    pub fn require_database(&self) -> Result<(), Refusal> {
        if locked(&self.view).is_cut_off() { Err(no_database()) } else { Ok(()) }
    }

    /// Each node's own limit still holds when the database cannot say.
    pub async fn has_allowance(&self, limit: SharedLimit, address: Option<Address>) -> bool {
        let Some(address) = address else { return true };
        self.read(|it| it.has_allowance(limit, address, &self.limits)).await != Ok(false)
    }

    pub async fn spend_allowance(&self, limit: SharedLimit, address: Option<Address>) -> bool {
        let Some(address) = address else { return true };
        self.read(|it| it.spend_allowance(limit, address, &self.limits)).await != Ok(false)
    }

    /// One that finds its connection too busy is dropped.
    fn command(&self, connection: ConnectionId, command: SessionCommand) {
        locked(&self.commands).get(&connection).inspect(|commands| _ = commands.try_send(command));
    }
}

/// `server_error` means the end of the client's room, so these two do not use it.
pub fn no_database() -> Refusal {
    let message = phrase!("server-cannot-reach-its-database");
    Refusal::new(ErrorCode::LookUpFailed, message)
}

fn restarting() -> Refusal {
    Refusal::new(ErrorCode::LookUpFailed, phrase!("part-of-server-is-restarting"))
}

/// Tries again for as long as the answer is that part of the server is restarting.
async fn retry<T, F: Future<Output = Result<T, Refusal>>>(
    limit: Duration,
    mut attempt: impl FnMut() -> F,
) -> Result<T, Refusal> {
    let deadline = Instant::now() + limit;
    loop {
        match attempt().await {
            Ok(done) => return Ok(done),
            Err(refusal) => wait_to_retry(refusal, deadline).await?,
        }
    }
}

/// Gives the refusal back if there is to be no other try.
async fn wait_to_retry(refusal: Refusal, deadline: Instant) -> Result<(), Refusal> {
    if refusal != restarting() || Instant::now() >= deadline {
        return Err(refusal);
    }
    sleep(RETRY_EVERY).await;
    Ok(())
}
