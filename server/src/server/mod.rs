//! A running server. `start` puts it together, and `stop` takes it apart.

mod start;
mod stop;

use std::net::SocketAddr;
use std::sync::{Arc, OnceLock};

pub use start::StartError;
#[cfg(feature = "acme")]
pub(crate) use start::listen;
use tokio::sync::mpsc;
use tokio::task::{AbortHandle, JoinSet};
use tokio::time::Instant;

use crate::backend::{Backend, Lock};
use crate::config::Config;
use crate::gate::Tls;
use crate::hub::{Hub, Saving};
use crate::lan::Announcement;
use crate::tasks::TaskScope;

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
