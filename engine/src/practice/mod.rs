//! What a practice board can do that no other can. `docs/play/training.md` describes it.
//!
//! - An [`Edit`] changes a game in play. Undoing is a return to an earlier [`Moment`].
//! - A [`Retry`] is a moment of a replay, to play on from.
//! - [`shortest_keys`] answers a finesse fault.

mod edit;
mod finesse;
mod retry;

pub use edit::{Edit, Moment};
pub(crate) use finesse::fewest_presses;
pub use finesse::{Press, shortest_keys};
pub use retry::{Arrival, Retry};
