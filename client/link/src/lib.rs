//! A client without a window or a socket. The game, the bot program, the simulated clients and the
//! load tool all drive this.
//!
//! - [`Link`] is the state machine: feed it socket events, keys and the time; take [`Command`]s.
//! - `direct_route` moves the link to the node that has its room.
//! - `dialer` decides when to connect, `clock` follows the server's, `keys` times the player's
//!   keys, `prediction` shows them at once, and `reporting` says when to send them.
//! - `playback` shows the other boards' moves at their own rhythm.
//! - [`ServerAddress`] reads an address as people type it, and [`Destination`] what a link leads to.
//! - `tournaments` merges the news of brackets.
//! - With the `socket` feature, [`socket::Connection`] runs a link over real WebSockets.

mod address;
mod clock;
mod destination;
mod dialer;
mod direct_route;
mod keys;
mod link;
mod messages;
mod play;
mod playback;
mod prediction;
mod reporting;
mod sign_in;
#[cfg(feature = "socket")]
pub mod socket;
mod tournaments;

pub use address::{BadAddress, ServerAddress};
pub use destination::Destination;
pub use dialer::{Command, SocketId};
use downstack_protocol::Catalogue;
pub use link::{Failure, Link, RoundView, SeriesView, Status};
pub use sign_in::SignInLink;

static CATALOGUE: Catalogue = Catalogue::new(&[Catalogue::SHARED]);
