//! The authoritative server.
//!
//! Each layer imports only those above it in this list:
//!
//! - [`machine`] is the date, chance, threads and the network, whether real or simulated.
//! - [`languages`] has the translations.
//! - `limits` and `sessions` are who is connected and what they may use.
//! - `room`, `tournament` and [`lobby`] are plain state machines that decide everything.
//! - `store` keeps accounts and results, and `hub` is the task that ticks the lobby.
//! - `gate` turns away those over a limit, and `backend` is all that a connection can reach, on one
//!   server or on a cluster.
//! - `saver` writes off the tick, `puzzle_finder` searches replays, `social` has challenges, friends
//!   and reports, `moderation` acts on people, and `net` and `http` carry bytes.
//! - [`Server`] starts and stops all of that, as a [`Config`] says, and [`runtime()`] suits it best.
//! - Beside it, `acme` keeps its certificate fresh, and `lan` lets games nearby find it.

#[cfg(feature = "acme")]
mod acme;
mod backend;
mod config;
mod gate;
mod http;
mod hub;
mod lan;
pub mod languages;
mod limits;
pub mod lobby;
mod lock;
mod log_throttle;
pub mod machine;
mod moderation;
mod net;
mod puzzle_finder;
mod records_in_memory;
mod room;
mod saver;
mod server;
mod sessions;
mod social;
mod store;
mod tasks;
mod tournament;

#[cfg(feature = "acme")]
pub use acme::Acme;
pub use backend::ERASURES_CHECKED_EVERY;
pub use config::{AddressRange, Config, LogFormat};
use downstack_protocol::Catalogue;
pub use hub::{Hub, Losses, runtime};
pub use lan::LanSearch;
pub use limits::Limits;
pub use records_in_memory::RecordsInMemory;
pub use server::{Server, StartError};
pub use store::{
    Operator, SIGN_IN_DAYS, StoreError, StoredTournament, backup, copy_to_postgres, newest_backup,
    read_replay, restore,
};

static CATALOGUE: Catalogue =
    Catalogue::new(&[Catalogue::SHARED, include_str!("../../locales/en/server.ftl")]);

/// Lets the process open all the files it may: the usual soft limit of 1,024 is
/// below the default limit on connections.
pub fn raise_file_limit() {
    _ = rlimit::increase_nofile_limit(u64::MAX);
}
