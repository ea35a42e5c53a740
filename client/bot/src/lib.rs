//! Bots outside the server.
//!
//! - [`Mind`]: whatever chooses placements, the built-in bot or an [`outside`] program.
//! - [`seat`] plays with one in a room, as an ordinary client.
//! - [`arena`] plays them against each other with no server, and [`tune`] improves the built-in
//!   bot's weights that way.

pub mod arena;
mod helm;
mod mind;
pub mod outside;
pub mod seat;
pub mod tune;
mod unaware;

pub use mind::{Mind, MindError};
pub use unaware::Unaware;
