//! Sockets: accepting them, counting them, and carrying a client's messages.

mod accept;
mod gate;
mod greeting;
mod outbox;
mod session;
mod socket;
mod stream;
mod tls;

pub use accept::{Peer, serve};
pub use gate::Gate;
pub use outbox::Outbox;
pub use session::upgrade;
pub use tls::acceptor;
