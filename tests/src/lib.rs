//! Tools for testing Downstack, and for testing your own programs against it. They panic with an
//! explanation when something goes wrong, as tests want.
//!
//! - Over real sockets: a [`TestServer`] on a free loopback port, [`SimClient`]s that play on it,
//!   a raw [`Wire`] for exact JSON, and a delaying [`Proxy`].
//! - On a virtual clock: a seeded [`world::World`] of the real lobby and links.
//! - For whole programs: a [`Process`].
//! - For either: a [`Diagram`] to start a seat from, and a [`Typist`] that presses keys at a human
//!   rhythm.
//! - The types that these take and give are in [`engine`], [`protocol`] and [`link`].
//!
//! ```
//! use downstack_tests::{Diagram, TestServer};
//!
//! # #[tokio::main] async fn main() {
//! let server = TestServer::start().await;
//! let [ana, bo] = server.duel_from(Diagram::default().queue("O"), Diagram::default()).await;
//! ana.place_at([(0, 0), (1, 0), (0, 1), (1, 1)]).await;
//! let seen = bo.board_where(ana.id(), "Ana's first piece", |board| board.placed == 1).await;
//! assert_eq!(seen.rows.0.rows(), ["OO........", "OO........"]);
//! ana.leave();
//! assert_eq!(bo.result().await.winners, [bo.id()]);
//! # }
//! ```

mod client;
pub mod fuzz;
mod picture;
mod planning;
mod playing;
mod process;
mod proxy;
mod server;
mod typist;
mod wire;
pub mod world;

use std::time::Duration;

pub use client::SimClient;
pub use downstack_engine::{self as engine, Diagram, Key, Spin};
pub use downstack_link as link;
pub use downstack_protocol::{self as protocol, Hello, RoomOptions, ToClient, ToServer};
pub use downstack_server::{Config, Limits};
pub use picture::boards_seen_by;
pub use process::Process;
pub use proxy::Proxy;
pub use serde_json::json;
pub use server::{Response, TestServer, http};
pub use typist::{InputLog, Typist};
pub use wire::Wire;

/// How long a test waits for anything before it fails. It is never waited out in a passing test.
pub const TIMEOUT: Duration = Duration::from_secs(90);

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
    tokio::time::timeout(TIMEOUT, poll)
        .await
        .unwrap_or_else(|_| panic!("gave up waiting for {what}"))
}
