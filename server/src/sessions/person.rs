//! What goes with a session from room to room.

use downstack_engine::Handling;
use downstack_protocol::{Feature, Features, PlayerId};
use serde::{Deserialize, Serialize};

use crate::limits::Address;

/// The numbers of projectors and stream views, which can only watch.
pub const PROJECTORS: std::ops::Range<u64> = 1 << 39..1 << 40;

/// One of an account's presences on the server, which the wire calls a window. It outlasts a dropped connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SessionId {
    pub player: PlayerId,
    pub number: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    pub value: i32,
    pub is_provisional: bool,
}

/// The part of an account's choices about others that the lobby enforces.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Privacy {
    pub blocks: Vec<PlayerId>,
    pub appears_offline: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Person {
    pub id: PlayerId,
    pub window_number: u32,
    pub name: String,
    /// `None` is exempt from the limits per address.
    pub address: Option<Address>,
    /// `None` for guests and bots, whose games are unrated.
    pub rating: Option<Rating>,
    pub is_moderator: bool,
    pub bot: bool,
    pub stamped: bool,
    pub can_pause: bool,
    pub handling: Handling,
    pub features: Features,
    pub epoch: u64,
    pub privacy: Privacy,
}

impl Person {
    pub fn session(&self) -> SessionId {
        SessionId { player: self.id, number: self.window_number }
    }

    /// They are not counted or named among those who are online.
    pub fn is_unseen(&self) -> bool {
        self.is_projector() || self.privacy.appears_offline
    }

    pub fn is_projector(&self) -> bool {
        PROJECTORS.contains(&self.id.0)
    }

    pub fn blocks(&self, other: PlayerId) -> bool {
        self.privacy.blocks.contains(&other)
    }

    pub fn hides_from(&self, other: PlayerId) -> bool {
        self.privacy.appears_offline || self.blocks(other)
    }

    pub fn has_fine_handling(&self) -> bool {
        self.features.has(Feature::Fine)
    }

    pub fn has_moves(&self) -> bool {
        self.features.has(Feature::Moves)
    }

    /// Returns the old one if it changed. Someone with none still has none.
    pub fn set_rating(&mut self, new: Rating) -> Option<Rating> {
        Some(std::mem::replace(self.rating.as_mut()?, new)).filter(|&old| old != new)
    }
}
