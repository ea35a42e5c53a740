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

mod backend;
mod config;
mod gate;
mod http;
mod hub;
mod limits;
pub mod lobby;
mod lock;
mod log_throttle;
mod moderation;
mod net;
mod room;
mod saver;
mod server;
mod sessions;
mod store;
mod tournament;

pub use config::{AddressRange, Config, LogFormat};
pub use hub::{Hub, Losses, runtime};
pub use limits::Limits;
pub use server::{Server, StartError};
pub use store::{
    Operator, SIGN_IN_DAYS, StoreError, StoredTournament, backup, copy_to_postgres, read_replay,
};

/// Lets the process open all the files it may: the usual soft limit of 1,024 is
/// below the default limit on connections.
pub fn raise_file_limit() {
    _ = rlimit::increase_nofile_limit(u64::MAX);
}
