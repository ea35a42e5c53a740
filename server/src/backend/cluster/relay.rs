//! A channel that carries one session: the front has its socket, and the owner its lobby.

use serde::{Deserialize, Serialize};
use tokio::time::{Instant, Interval, MissedTickBehavior, interval_at};

use super::channel::BEAT_EVERY;
use crate::lobby::{NodeRequest, SessionCommand, SessionTransfer};

/// The kinds of frame. A message goes either way as the client's or the lobby's own JSON.
pub(super) const MESSAGE: u8 = b'm';
pub(super) const PATCH: u8 = b'p';
pub(super) const REPLAY_PIECE: u8 = b'r';

#[derive(Serialize, Deserialize)]
pub enum ToOwner {
    Request(NodeRequest),
    /// The front has dropped patches, and can take more again.
    CaughtUp,
    Depart,
}

#[derive(Serialize, Deserialize)]
pub(super) enum ToFront {
    #[serde(rename = "Prompt")]
    Command(SessionCommand),
    /// The patches that follow know of the gap.
    CaughtUp,
    EndOfReplay,
    /// All that the lobby had to say has come before it.
    Departed(Option<Box<SessionTransfer>>),
    Close,
}

pub(super) fn beats() -> Interval {
    let mut beats = interval_at(Instant::now() + BEAT_EVERY, BEAT_EVERY);
    beats.set_missed_tick_behavior(MissedTickBehavior::Delay);
    beats
}

pub(super) enum End {
    /// By the front's own wish.
    Parted,
    Closed,
}
