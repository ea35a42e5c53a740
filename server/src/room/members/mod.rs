//! Who is in a room, seated or watching.

mod password;
mod roster;

use std::time::Duration;

use downstack_engine::SeatIndex;
use downstack_protocol::{BotInfo, PlayerId, Watcher};
pub use password::Password;
pub use roster::{FIRST_BOT_ID, MemberIndex, Roster};

use crate::limits::TokenBucket;
use crate::sessions::{ConnectionId, Person};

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

/// One for each seat or member. A duel's are inline, because following a pointer to memory that was
/// last touched several ticks ago costs more than the work that is done there.
pub type Few<T> = smallvec::SmallVec<[T; 2]>;
