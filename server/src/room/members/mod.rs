//! Who is in a room, seated or watching.

mod password;
mod roster;

use std::time::Duration;

use downstack_engine::{Handling, SeatIndex};
use downstack_protocol::{BotInfo, Feature, Features, PlayerId, Watcher};
pub use password::Password;
pub use roster::{FIRST_BOT_ID, MemberIndex, Roster};
use serde::{Deserialize, Serialize};

use crate::limits::{Address, TokenBucket};
use crate::lobby::ConnectionId;

/// One of an account's presences on the server. It outlasts a dropped connection.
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

/// What goes with a window from room to room.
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
}

impl Person {
    pub fn session(&self) -> SessionId {
        SessionId { player: self.id, number: self.window_number }
    }

    pub fn has_fine_handling(&self) -> bool {
        self.features.has(Feature::Fine)
    }

    pub fn has_moves(&self) -> bool {
        self.features.has(Feature::Moves)
    }

    /// Returns the old one if it changed. Someone with none still has none.
    pub fn change_rating(&mut self, change: impl Fn(Rating) -> Rating) -> Option<Rating> {
        let (old, new) = self.rating.map(|old| (old, change(old)))?;
        self.rating = Some(new);
        (new != old).then_some(old)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Here(ConnectionId),
    Away { until: Duration },
    BuiltIn(BotInfo),
}

#[derive(Clone, Copy, Debug)]
pub struct Seating {
    pub ready: bool,
    pub team: Option<u8>,
    pub attack_percent: u32,
}

#[derive(Debug)]
pub struct Member {
    pub person: Person,
    pub presence: Presence,
    pub seating: Option<Seating>,
    /// Their board in the room's latest round, unless they have given it up.
    pub round_seat: Option<SeatIndex>,
    pub chat: TokenBucket,
    pub muted: Vec<PlayerId>,
}

impl Member {
    pub fn new(person: Person, presence: Presence, seating: Option<Seating>) -> Member {
        let (chat, muted) = Default::default();
        Member { person, presence, seating, round_seat: None, chat, muted }
    }

    pub fn connection(&self) -> Option<ConnectionId> {
        match self.presence {
            Presence::Here(connection) => Some(connection),
            _ => None,
        }
    }

    pub fn built_in(&self) -> Option<BotInfo> {
        match self.presence {
            Presence::BuiltIn(bot) => Some(bot),
            _ => None,
        }
    }

    pub fn as_watcher(&self) -> Watcher {
        Watcher { player: self.person.id, name: self.person.name.clone() }
    }

    pub fn is_away(&self) -> bool {
        matches!(self.presence, Presence::Away { .. })
    }

    pub fn is_ready(&self) -> bool {
        self.built_in().is_some() || self.seating.is_some_and(|seating| seating.ready)
    }
}
