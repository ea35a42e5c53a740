//! Tools for testing Downstack, and for testing your own programs against it. They panic with an
//! explanation when something goes wrong, as tests want.
//!
//! - Over real sockets: a [`TestServer`] on a free loopback port, [`SimClient`]s that play on it,
//!   a raw [`Wire`] for exact JSON, and a delaying [`Proxy`].
//! - On a virtual clock: a seeded [`world::World`] of the real lobby and links.
//! - For whole programs: a [`Process`].
//! - For either: a [`Typist`] that presses keys at a human rhythm.
//!
//! ```
//! use downstack_engine::Key;
//! use downstack_tests::TestServer;
//!
//! # #[tokio::main] async fn main() {
//! let server = TestServer::start().await;
//! let [ana, bo] = server.duel().await;
//! ana.tap(&[Key::HardDrop]);
//! let seen = bo.until("Ana's first piece", |link| link.board(ana.id()).filter(|board| board.placed == 1)).await;
//! assert_eq!(seen.rows.0.grid().filled_cells(), 4);
//! ana.leave();
//! assert_eq!(bo.result().await.winners, [bo.id()]);
//! # }
//! ```

mod client;
pub mod fuzz;
mod planning;
mod process;
mod proxy;
mod server;
mod typist;
mod wire;
pub mod world;

use std::time::Duration;

pub use client::SimClient;
pub use process::Process;
pub use proxy::Proxy;
pub use server::{Response, TestServer, http};
pub use typist::{Diary, Typist};
pub use wire::Wire;

/// How long a test waits for anything before it fails. It is never waited out in a passing test.
pub const PATIENCE: Duration = Duration::from_secs(90);

/// Polls until `check` has an answer, for state that announces no changes.
pub async fn eventually<T>(what: &str, mut check: impl AsyncFnMut() -> Option<T>) -> T {
    let poll = async {
        loop {
            match check().await {
                Some(answer) => return answer,
                None => tokio::time::sleep(Duration::from_millis(10)).await,
            }
        }
    };
    tokio::time::timeout(PATIENCE, poll)
        .await
        .unwrap_or_else(|_| panic!("gave up waiting for {what}"))
}
