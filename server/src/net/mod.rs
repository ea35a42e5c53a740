//! Sockets: accepting them, counting them, and carrying a client's messages.

mod accept;
mod connection;
mod gate;
mod greeting;
mod missed_series;
mod outbox;
mod proxies;
mod quota;
mod rations;
mod socket;
mod store_requests;
mod stream;
mod tls;

pub use accept::{Peer, serve};
pub use connection::{new_connection_id, upgrade};
pub use gate::Gate;
pub use outbox::Outbox;
pub use tls::{Tls, crypto_provider};

/// For a replay, or a connection that never becomes a WebSocket: enough for the web client on a
/// poor line.
const LONGEST_DOWNLOAD: std::time::Duration = std::time::Duration::from_mins(3);
