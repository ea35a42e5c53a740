//! Starting a server, and stopping it without losing anything.

use std::io;
use std::net::SocketAddr;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use tokio::sync::{mpsc, oneshot};
use tokio::task::{AbortHandle, JoinSet};
use tokio::time::{Instant, sleep, timeout};

use crate::backend::{
    Backend, Cluster, Lock, WebClient, distant_origin, read_clock, restore_rooms,
    restore_tournaments,
};
use crate::config::{Config, local_address};
use crate::gate::{Gate, Tls};
use crate::hub::{BotWorker, Hub, HubTask, Losses, Metrics, Saving, repeat_save_statuses};
use crate::lan::Announcement;
use crate::lobby::{Lobby, ServerInfo};
use crate::machine::{Listener, bind_tcp, is_simulated, random_bytes};
use crate::room::Room;
use crate::store::{Backups, IfUnwritable, Store, StoreError};
use crate::tasks::TaskScope;
use crate::{http, machine, net, puzzle_finder, saver};

const POLL: Duration = Duration::from_millis(20);
/// For a last write, when the rounds have used up `limits.shutdown_seconds`.
const LEAST_TIME_TO_SAVE: Duration = Duration::from_secs(3);

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("{0}")]
    Config(String),
    #[error("cannot listen on {0}: the port is in use. Stop what is using it, or choose another")]
    PortInUse(String),
    #[error("cannot listen on {0}: {1}")]
    Listen(String, io::Error),
    #[error(transparent)]
    Store(#[from] StoreError),
}

/// A running server. Dropping it stops it as a crash would; [`Server::suspend`] and
/// [`Server::stop`] do so with care.
pub struct Server {
    backend: Arc<Backend>,
    address: SocketAddr,
    admin_address: Option<SocketAddr>,
    node_address: Option<SocketAddr>,
    tls: Option<Arc<Tls>>,
    savings: mpsc::UnboundedSender<Saving>,
    /// `None` if this server's rooms end with it.
    rooms_lock: Option<Lock>,
    tournaments_lock: Option<Lock>,
    tasks: JoinSet<()>,
    /// Those that may end while the server goes on, as a connection's does.
    short_tasks: TaskScope,
    accepting: AbortHandle,
    stop_began_at: OnceLock<Instant>,
    _announcement: Option<Announcement>,
}

impl Server {
    /// Call it inside a tokio runtime, which the server's tasks then run on.
    pub async fn start(mut config: Config) -> Result<Server, StartError> {
        config.check().map_err(StartError::Config)?;
        let tls = match (&config.tls_cert, &config.tls_key) {
            (Some(cert), Some(key)) => {
                Some(Arc::new(Tls::load(cert, key).map_err(StartError::Config)?))
            }
            _ => None,
        };
        let web = WebClient::load(&config).map_err(|error| {
            StartError::Config(format!(
                "cannot read the web client in {}: {error}",
                config.web.clone().unwrap_or_default().display()
            ))
        })?;
        let (listener, address) = listen(&config.listen).await?;
        let admin = match &config.admin_listen {
            Some(address) => Some(listen(address).await?),
            None => None,
        };
        let (store, for_nodes) = match &config.database {
            Some(url) => {
                let address = config.cluster_listen.as_deref().unwrap_or("127.0.0.1:0");
                let for_nodes = bind_tcp(address).await.map_err(|it| cannot_listen(address, it))?;
                (Store::open_postgres(url, &config.limits).await?, Some(for_nodes))
            }
            None => {
                let if_unwritable =
                    if config.embedded { IfUnwritable::ReadOnly } else { IfUnwritable::Refuse };
                (Store::open(config.data.as_deref(), &config.limits, if_unwritable).await?, None)
            }
        };
        let store = Arc::new(store);
        if config.public_url.is_none()
            && config.announce
            && address.ip().is_unspecified()
            && config.trusted_proxy.is_empty()
            && tls.is_none()
        {
            config.public_url =
                local_address().map(|ip| format!("http://{}", SocketAddr::new(ip, address.port())));
        }

        if store.health().can_write && !(config.embedded && address.ip().is_loopback()) {
            store.note_url(url_of(&config, address)).await;
        }
        let mut lobby = Lobby::new(config.limits.clone(), config.seed.unwrap_or_else(random_bytes));
        lobby.info = ServerInfo {
            is_embedded: config.embedded,
            public_url: config.public_url.clone(),
            has_web_client: web.is_present(),
            about: config.about(),
        };
        if !config.embedded {
            lobby.add_threads(machine::cores() - 1);
        }
        lobby.places.matchmaking.settings = config.quick_play_settings();
        // A game's own server ends when its player quits, and nobody waits for its rooms to come
        // back. One that is open to others is worth starting again for a tournament.
        let folder =
            config.data.as_deref().filter(|_| store.health().can_write && for_nodes.is_none());
        let lock = |kept, is_wanted: bool| Lock::take(folder.filter(|_| is_wanted)?, kept);
        let rooms_lock = lock("rooms", !config.embedded);
        let is_hosted = config.embedded && !address.ip().is_loopback();
        let tournaments_lock = lock("tournaments", rooms_lock.is_some() || is_hosted);
        let mut origin = Duration::ZERO;
        if let Some(directory) = store.directory() {
            origin = read_clock(directory).await.map_err(|error| directory.failed(error))?;
            lobby = lobby.keeping_rooms(origin);
            lobby.places.neighbours.own = Some(directory.node);
            lobby.places.rooms.join_cluster();
            lobby.tournaments.reserve(Vec::new());
        } else if rooms_lock.is_some() {
            origin = distant_origin();
            lobby = lobby.keeping_rooms(origin);
            restore_tournaments(&mut lobby, &store, tournaments_lock.is_some()).await;
            restore_rooms(&mut lobby, &store).await;
        } else {
            restore_tournaments(&mut lobby, &store, tournaments_lock.is_some()).await;
        }
        let lookups = lobby.places.rooms.iter().filter_map(Room::lookup).collect();

        let (hub, commands) = Hub::new(origin);
        let (savings, to_save) = mpsc::unbounded_channel();
        let metrics = Arc::new(Metrics::new());
        let bots = BotWorker::spawn(hub.clone(), config.limits.bot_cpu_percent)
            .map_err(|error| StartError::Config(format!("cannot start a thread: {error}")))?;
        let hub_task = HubTask {
            lobby,
            metrics: metrics.clone(),
            bots: bots.clone(),
            savings: savings.clone(),
            outboxes: Default::default(),
            replay_watcher: None,
        };
        let handshake = config.limits.handshake();
        let parts = (store.clone(), hub.clone(), metrics.clone());
        let cluster = match &for_nodes {
            Some((_, address)) => Some(Cluster::join(&config, *address, parts).await?),
            None => None,
        };
        let short_tasks = TaskScope::new();
        let backend = Arc::new(Backend {
            tasks: short_tasks.spawner(),
            gate: Arc::new(Gate::new(&config)),
            report_turn: Arc::default(),
            export_turn: Default::default(),
            erasure_turn: Default::default(),
            host_key: config.embedded.then(|| hex::encode(random_bytes::<16>())),
            about: config.about(),
            config,
            hub,
            store,
            cluster,
            metrics,
            web,
        });

        let mut tasks = JoinSet::new();
        tasks.spawn(hub_task.run(commands));
        tasks.spawn(saver::run(backend.clone(), to_save));
        backend.tasks.spawn(repeat_save_statuses(
            backend.store.clone(),
            backend.hub.clone(),
            lookups,
        ));
        spawn_upkeep(&backend, bots, tls.clone(), rooms_lock.is_some());
        let node_address = for_nodes.as_ref().map(|(_, address)| *address);
        if let Some((cluster, (listener, _))) = backend.cluster.as_ref().zip(for_nodes) {
            cluster.start(listener, &mut tasks).await;
        }
        let routes = http::public_routes(backend.clone());
        let gate = backend.gate.clone();
        let accepting = tasks.spawn(net::serve(
            listener,
            short_tasks.spawner(),
            routes,
            gate,
            tls.clone(),
            handshake,
        ));
        let admin_address = admin.map(|(listener, address)| {
            let routes = http::admin_routes(backend.clone());
            // A gate of its own, so that a full server can still be managed.
            let gate = Arc::new(Gate::new(&Config::default()));
            tasks.spawn(net::serve(listener, short_tasks.spawner(), routes, gate, None, handshake));
            address
        });
        Ok(Server {
            _announcement: Announcement::of(&backend.config, address),
            backend,
            address,
            admin_address,
            node_address,
            tls,
            savings,
            rooms_lock,
            tournaments_lock,
            tasks,
            short_tasks,
            accepting,
            stop_began_at: OnceLock::new(),
        })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    pub fn admin_address(&self) -> Option<SocketAddr> {
        self.admin_address
    }

    /// Where the other nodes of its cluster reach it.
    pub fn cluster_address(&self) -> Option<&str> {
        self.backend.cluster.as_ref().map(|cluster| cluster.address())
    }

    /// Where friends reach it, if that is known.
    pub fn public_url(&self) -> Option<&str> {
        self.backend.config.public_url.as_deref()
    }

    /// The public one, or else one for this machine.
    pub fn url(&self) -> String {
        url_of(&self.backend.config, self.address)
    }

    pub fn has_web_client(&self) -> bool {
        self.backend.web.is_present()
    }

    /// For an embedded server: a hello with this as its `host_key` is a moderator's. Coming from
    /// loopback would not do, since so does everyone who comes through a tunnel.
    pub fn host_key(&self) -> Option<&str> {
        self.backend.host_key.as_deref()
    }

    pub fn hub(&self) -> &Hub {
        &self.backend.hub
    }

    /// Reads `tls_cert` and `tls_key` again, for new connections, and logs how that went.
    pub fn reload_certificate(&self) {
        match &self.tls {
            Some(tls) => tls.reload(),
            None => tracing::info!("there is no certificate to reload; the server goes on"),
        }
    }

    /// Returns if a task that the server cannot do without has died, or if it must rejoin its cluster.
    pub async fn failed(&mut self) {
        self.tasks.join_next().await;
    }

    /// It cannot go on as the same node: the others have given it up, or their clocks disagree.
    pub fn must_rejoin(&self) -> bool {
        self.backend.cluster.as_ref().is_some_and(|it| it.is_evicted() || it.has_lost_time())
    }

    /// For one that must rejoin. It sends its clients to the other nodes, and its rooms too if they
    /// are still its own. Returns the settings that start a new node on the same addresses.
    pub async fn withdraw(mut self) -> Config {
        let mut config = self.backend.config.clone();
        config.listen = self.address.to_string();
        [config.admin_listen, config.cluster_listen] =
            [self.admin_address, self.node_address].map(|it| it.map(|it| it.to_string()));
        if let Some(cluster) = self.backend.cluster.clone().filter(|it| it.is_evicted()) {
            self.stop_accepting().await;
            self.hub().ask(Lobby::hang_up_on_everyone).await;
            cluster.hang_up_on_everyone().await;
            // So that the log names the results that are lost.
            self.flush_by(Instant::now()).await;
            self.close().await;
        } else {
            self.suspend().await;
        }
        config
    }

    /// Starts no more rounds, and returns when those in play are over or their time is up. A node
    /// returns at once if there is another to hand them to.
    pub async fn drain(&self) {
        if self.backend.cluster.as_ref().is_some_and(|cluster| cluster.has_heir()) {
            return;
        }
        let (seconds, deadline) = (self.backend.config.limits.shutdown_seconds, self.deadline());
        self.hub().ask(move |lobby| lobby.begin_closing(seconds)).await;
        let rounds_over = async {
            while self.hub().ask(|lobby| lobby.stats().rounds > 0).await == Some(true) {
                sleep(POLL).await;
            }
        };
        _ = tokio::time::timeout_at(deadline, rounds_over).await;
    }

    /// The first call starts the time that a stop is allowed.
    fn deadline(&self) -> Instant {
        let allowed = Duration::from_secs(self.backend.config.limits.shutdown_seconds.into());
        *self.stop_began_at.get_or_init(Instant::now) + allowed
    }

    /// Ends the rounds in play, unrated, and their rooms; saves everything; and tells the clients.
    pub async fn stop(mut self) -> Losses {
        self.begin_leaving().await;
        self.hub().ask(Lobby::stop_rooms).await;
        let losses = self.flush().await;
        self.stop_accepting().await;
        self.hub().ask(Lobby::hang_up_on_everyone).await;
        self.leave().await;
        self.close().await;
        losses
    }

    /// Stops at once, with every room and round kept for the next server that starts on the same
    /// data, or for the other nodes. Where rooms cannot be kept, it is the same as [`Server::stop`].
    pub async fn suspend(mut self) -> Losses {
        if self.backend.cluster.is_some() {
            // Its clients must come back through the other nodes.
            self.stop_accepting().await;
            self.begin_leaving().await;
        } else if self.rooms_lock.is_none() {
            return self.stop().await;
        }
        // Whoever has just finished hears now that it was saved, unless the disk is slow.
        _ = timeout(Duration::from_millis(200), self.flush()).await;
        if !self.backend.store.health().can_write {
            let seconds = self.deadline().saturating_duration_since(Instant::now()).as_secs();
            tracing::warn!(
                seconds,
                "waiting for the database, to save results and rooms; only SIGKILL stops the server sooner"
            );
            // While players can still be told that a result is given up.
            self.flush().await;
        }
        self.hub().ask(Lobby::suspend).await;
        let losses = self.flush().await;
        self.leave().await;
        // The next server can have the port only once it can have the rooms.
        self.rooms_lock = None;
        self.tournaments_lock = None;
        self.stop_accepting().await;
        self.close().await;
        losses
    }

    async fn flush(&self) -> Losses {
        self.flush_by(self.deadline()).await
    }

    async fn flush_by(&self, deadline: Instant) -> Losses {
        // The hub passes on a command's effects before it takes the next, so this waits for those.
        self.hub().ask(|_| ()).await;
        let (flushed, on_flushed) = oneshot::channel();
        let gives_up_at = deadline.max(Instant::now() + LEAST_TIME_TO_SAVE);
        _ = self.savings.send(Saving::Flush(gives_up_at, flushed));
        let losses = on_flushed.await.unwrap_or_default();
        self.hub().ask(|_| ()).await;
        losses
    }

    async fn stop_accepting(&mut self) {
        self.accepting.abort();
        while !self.accepting.is_finished() {
            self.tasks.join_next().await;
        }
    }

    async fn begin_leaving(&self) {
        if let Some(cluster) = &self.backend.cluster {
            cluster.begin_leaving().await;
        }
    }

    async fn leave(&self) {
        if let Some(cluster) = &self.backend.cluster {
            cluster.hang_up_on_everyone().await;
            cluster.leave().await;
        }
    }

    /// Stops as a crash would. Its ports and its data are free by the time that this returns.
    pub async fn kill(mut self) {
        self.tasks.abort_all();
        self.short_tasks.shutdown().await;
        self.tasks.shutdown().await;
        self.backend.store.close().await;
    }

    async fn close(self) {
        let hung_up = async {
            while self.backend.gate.open_sockets() > 0 {
                sleep(POLL).await;
            }
        };
        _ = timeout(Duration::from_millis(500), hung_up).await;
        self.kill().await;
    }
}

/// What a server does now and then, and could play on without. `owns_data` is whether it is the one
/// server that keeps its rooms in its data folder.
fn spawn_upkeep(backend: &Arc<Backend>, bots: BotWorker, tls: Option<Arc<Tls>>, owns_data: bool) {
    let Backend { config, tasks, store, metrics, .. } = &**backend;
    tasks.spawn(backend.clone().keep_finishing_erasures());
    tasks.spawn(backend.clone().keep_removing_unused_accounts());
    tasks.spawn(store.clone().keep_replay_budget());
    tasks.spawn(crate::social::keep_lapsing(backend.clone()));
    if let Some(tls) = tls {
        tasks.spawn(tls.reload_when_changed());
    }
    // A server inside a game would take the time from its player's frames.
    if config.limits.found_puzzles > 0 && !config.embedded {
        tasks.spawn(puzzle_finder::run(store.clone(), bots, config.limits.found_puzzles));
    }
    let folder = config.data.as_deref().filter(|_| owns_data && !is_simulated());
    if let Some(backups) = folder.and_then(|folder| Backups::of(folder, &config.limits)) {
        let failing = metrics.backups_failing.clone();
        tasks.spawn(backups.take_daily(move |has_failed| _ = failing.set(has_failed.into())));
    }
}

fn url_of(config: &Config, address: SocketAddr) -> String {
    let scheme = if config.tls_cert.is_some() { "https" } else { "http" };
    match &config.public_url {
        Some(url) => url.trim_end_matches('/').into(),
        // 0.0.0.0 is not an address that anyone can open.
        None if address.ip().is_unspecified() => format!("{scheme}://localhost:{}", address.port()),
        None => format!("{scheme}://{address}"),
    }
}

pub(crate) async fn listen(address: &str) -> Result<(Listener, SocketAddr), StartError> {
    Listener::bind(address).await.map_err(|error| cannot_listen(address, error))
}

fn cannot_listen(address: &str, error: io::Error) -> StartError {
    match error.kind() {
        io::ErrorKind::AddrInUse => StartError::PortInUse(address.into()),
        io::ErrorKind::PermissionDenied => StartError::Config(format!(
            "cannot listen on {address}: permission denied. A port below 1024 needs root, or the capability CAP_NET_BIND_SERVICE"
        )),
        io::ErrorKind::InvalidInput => StartError::Config(format!(
            "cannot listen on {address}: write it as ADDRESS:PORT, such as 0.0.0.0:7744"
        )),
        _ => StartError::Listen(address.into(), error),
    }
}
