//! The authoritative server.
//!
//! - [`lobby`], `room` and `tournament` are plain state machines that decide everything, and
//!   `bracket` is a tournament's pairings and results.
//! - `hub` is the task that ticks them; `net` and `http` carry bytes to and from it.
//! - `store` keeps accounts and results, `saver` feeds it, and `bot_worker` runs the bots, all off
//!   the tick.
//! - `moderation` is what moderators and the operator do about people.
//! - A `checkpoint` is a room as the store keeps it, and `recovery` brings rooms back at a start.
//! - `cluster` makes several servers on one PostgreSQL act as one, and `orders` reach all their lobbies.
//! - [`Server`] starts and stops all of that, as a [`Config`] says, and [`runtime()`] suits it best.

mod allowance;
mod batcher;
mod bot_worker;
mod bracket;
mod cluster;
mod config;
mod effect;
mod http;
mod hub;
mod limits;
pub mod lobby;
mod local_network;
mod log_throttle;
mod metrics;
mod moderation;
mod net;
mod orders;
mod recovery;
mod replay_file;
mod room;
mod runtime;
mod saver;
mod server;
mod server_password;
mod store;
mod tournament;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub use config::{AddressRange, Config, LogFormat};
pub use hub::Hub;
pub use limits::Limits;
pub use replay_file::read_replay;
pub use runtime::runtime;
pub use saver::Losses;
pub use server::{Server, StartError};
use sha2::{Digest, Sha256};
pub use store::{Operator, SIGN_IN_DAYS, StoreError, backup, copy_to_postgres};

/// What every connection's task can reach.
struct Shared {
    config: Config,
    hub: Hub,
    store: Arc<store::Store>,
    /// `None` for a server that is alone.
    cluster: Option<Arc<cluster::Cluster>>,
    gate: Arc<net::Gate>,
    metrics: Arc<metrics::Metrics>,
    web: http::WebClient,
    /// Held while a tournament is made into a page or a file.
    report_turn: Arc<tokio::sync::Mutex<()>>,
    /// Only for a server inside a game.
    host_key: Option<String>,
}

/// Lets the process open all the files it may: the usual soft limit of 1,024 is
/// below the default limit on connections.
pub fn raise_file_limit() {
    _ = rlimit::increase_nofile_limit(u64::MAX);
}

/// Compares hashes, so that the time taken says nothing of the secret.
fn is_same_secret(one: &str, other: &str) -> bool {
    Sha256::digest(one) == Sha256::digest(other)
}

/// Ignores poisoning, so that a panic in one task does not spread to the others.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
