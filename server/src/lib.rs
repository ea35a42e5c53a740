//! The authoritative server.
//!
//! - [`lobby`] and `room` are plain state machines that decide everything.
//! - `hub` is the task that ticks them; `net` and `http` carry bytes to and from it.
//! - `store` keeps accounts and results, and `thinker` runs the bots, both off the tick.
//! - [`Server`] starts and stops all of that, as a [`Config`] says.

mod allowance;
mod config;
mod effect;
mod http;
mod hub;
mod limits;
pub mod lobby;
mod metrics;
mod net;
mod replay_file;
mod room;
mod server;
mod store;
mod thinker;

use std::net::IpAddr;
use std::sync::Arc;

use sha2::{Digest, Sha256};

pub use config::{Config, LogFormat};
pub use hub::Hub;
pub use limits::Limits;
pub use replay_file::read_replay;
pub use server::{Server, StartError};
pub use store::{StoreError, backup};

/// What every connection's task can reach.
struct Shared {
    config: Config,
    hub: Hub,
    store: store::Store,
    gate: Arc<net::Gate>,
    metrics: Arc<metrics::Metrics>,
    web: http::WebClient,
}

/// This machine's address on its local network, as far as its interfaces tell.
fn local_network_address() -> Option<IpAddr> {
    let is_virtual = |name: &str| {
        ["docker", "br-", "veth", "virbr", "vmnet", "tun"]
            .iter()
            .any(|start| name.starts_with(start))
    };
    let is_private = |ip: IpAddr| matches!(ip, IpAddr::V4(ip) if ip.is_private());
    let interfaces = if_addrs::get_if_addrs().ok()?.into_iter();
    let usable =
        interfaces.filter(|interface| interface.ip().is_ipv4() && !interface.is_loopback());
    let likeliest =
        usable.min_by_key(|it| (it.is_link_local(), is_virtual(&it.name), !is_private(it.ip())));
    likeliest.map(|interface| interface.ip())
}

/// Lets the process open all the files it may: the usual soft limit of 1,024 is
/// below the default limit on connections.
pub fn raise_file_limit() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource::Nofile, Rlimit, getrlimit, setrlimit};
        let maximum = getrlimit(Nofile).maximum;
        _ = setrlimit(Nofile, Rlimit { current: maximum.or(Some(10_240)), maximum });
    }
}

/// Compares hashes, so that the time taken says nothing of the secret.
fn is_same_secret(one: &str, other: &str) -> bool {
    Sha256::digest(one) == Sha256::digest(other)
}
