//! What a server takes from the machine that it runs on: the date, chance, threads and the network.
//! A [`Simulation`] stands in for all of them, so the rest of the server takes them only from here.

mod network;
mod simulation;

use std::time::{Duration, SystemTime};

pub use network::{Listener, Socket, bind_tcp, connect};
pub use simulation::Simulation;
use tokio::task::JoinError;

pub fn is_simulated() -> bool {
    Simulation::current().is_some()
}

/// Seconds since 1970.
pub fn unix_time() -> i64 {
    match Simulation::current() {
        Some(simulation) => simulation.unix_time(),
        None => SystemTime::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_secs() as i64),
    }
}

pub fn age_of(unix_time_then: i64) -> Duration {
    Duration::from_secs(unix_time().saturating_sub(unix_time_then).max(0) as u64)
}

pub fn cores() -> usize {
    if is_simulated() { 1 } else { std::thread::available_parallelism().map_or(1, usize::from) }
}

/// Fit for secrets.
pub fn random_bytes<const N: usize>() -> [u8; N] {
    Simulation::current().map_or_else(rand::random, |simulation| simulation.random_bytes())
}

/// Does slow work on a thread that runs no tick.
pub async fn off_thread<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, JoinError> {
    // Another thread would finish at a different point of each run.
    if is_simulated() { Ok(work()) } else { tokio::task::spawn_blocking(work).await }
}
