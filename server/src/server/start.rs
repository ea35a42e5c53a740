//! Starting a server.

use std::io;
use std::net::SocketAddr;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::task::JoinSet;

use crate::backend::{
    Backend, Cluster, Lock, WebClient, distant_origin, read_clock, restore_rooms,
    restore_tournaments,
};
use crate::config::{Config, local_address};
use crate::gate::{Gate, Tls};
use crate::hub::{BotWorker, Hub, HubTask, Metrics, repeat_save_statuses};
use crate::lan::Announcement;
use crate::lobby::{Lobby, ServerInfo};
use crate::machine::{Listener, bind_tcp, is_simulated, random_bytes};
use crate::room::Room;
use crate::store::{Backups, IfUnwritable, Store, StoreError};
use crate::tasks::TaskScope;
use crate::{http, machine, net, puzzle_finder, saver};

use super::{Server, url_of};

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
