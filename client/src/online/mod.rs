//! Being on a server, whichever screen is in front. Nothing here draws.
//!
//! - A [`Connection`] is the link to one server, and [`Now`] is what that says in this frame.
//! - A [`Visit`] follows an [`Intent`] into a room, and ends in [`Trouble`] if it cannot stay.
//! - An [`Attendance`] is the tournament that is open, which outlasts the visits to its matches.

mod attendance;
mod best_splits;
mod chat;
mod connection;
mod intent;
mod lineup;
mod now;
mod trouble;
mod visit;

pub use attendance::Attendance;
pub use chat::{Chat, ChatLine, Delivery};
pub use connection::{Connection, Place, THIS_COMPUTER};
pub use intent::Intent;
pub use lineup::Lineup;
pub use now::Now;
pub use trouble::{Password, Trouble};
pub use visit::{Need, Step, Visit};
