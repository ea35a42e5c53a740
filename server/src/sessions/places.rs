//! Where an account's sessions are, as one node tells another.

use downstack_protocol::{PlayerId, RoomCode};
use serde::{Deserialize, Serialize};

/// An account's sessions, on one node or several.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct AccountSessions {
    pub places: Vec<SessionPlace>,
    /// A request for a seat is on its way to the lobby.
    pub is_sitting_down: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct SessionPlace {
    pub number: u32,
    pub room: Option<RoomCode>,
    pub is_connected: bool,
    /// It holds a seat or waits for quick play.
    pub is_playing: bool,
    /// Leaving would spoil someone else's game.
    pub is_needed: bool,
}

/// A room has a seat for someone, who may be anywhere.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SeatCall {
    pub player: PlayerId,
    pub room: RoomCode,
    pub opponent: String,
}

impl AccountSessions {
    pub fn is_playing(&self) -> bool {
        self.is_sitting_down || self.places.iter().any(|place| place.is_playing)
    }
}
