//! Bots outside the server.
//!
//! - [`Bot`]: whatever chooses placements, the built-in bot or an [`outside`] program.
//! - `driver` turns its plans into keys.
//! - [`seat`] plays with one in a room, as an ordinary client.
//! - [`arena`] plays them against each other with no server, and [`tune`] improves the built-in
//!   bot's weights that way.

pub mod arena;
mod bot;
mod driver;
pub mod outside;
pub mod seat;
pub mod tune;
mod unaware;

pub use bot::{Bot, BotError};
pub use unaware::Unaware;
