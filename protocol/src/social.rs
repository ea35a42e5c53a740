//! What people do about each other: challenges, following, blocking, and finding a game to watch.

use serde::{Deserialize, Serialize};

use crate::tournament::TournamentCode;
use crate::{PlayerId, RoomListing, RoomSettings, Watcher, is_default};

pub const MOST_FOLLOWED: usize = 200;
pub const MOST_BLOCKED: usize = 200;
pub const CHALLENGE_SECONDS: u32 = 60;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Challenge {
    pub challenge: u64,
    pub from: PlayerId,
    pub from_name: String,
    pub to: PlayerId,
    pub to_name: String,
    pub lapses_in_s: u32,
    /// Of the room that it would open.
    #[serde(flatten)]
    pub settings: RoomSettings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum ChallengeOutcome {
    Accepted,
    Declined,
    Withdrawn,
    Lapsed,
}

/// The asker's own people and settings.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Friends {
    /// Those who are online come first.
    pub following: Vec<PlayerCard>,
    pub blocked: Vec<Watcher>,
    pub challenges_from_followed: bool,
    pub appear_offline: bool,
    /// With it, a stream view follows the asker into private rooms too.
    pub stream_key: String,
}

/// Someone else, as the asker may see them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct PlayerCard {
    pub player: PlayerId,
    pub name: String,
    /// This and the next are the asker's own doing.
    #[serde(skip_serializing_if = "is_default")]
    pub following: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub blocked: bool,
    pub status: PlayerStatus,
    /// The room that they play or watch in, unless it is private or has a password.
    #[serde(skip_serializing_if = "is_default")]
    pub room: Option<Box<RoomListing>>,
}

/// Of several windows, the one that is last here counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum PlayerStatus {
    #[default]
    Offline,
    /// Also in a private room.
    Online,
    Watching,
    /// For quick play.
    Waiting,
    Seated,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "for", rename_all = "snake_case")]
pub enum WantedGame {
    /// Of the public ones that are on.
    Best,
    /// The one that they have a seat in.
    Player {
        player: PlayerId,
        /// Their `stream_key`.
        #[serde(default, skip_serializing_if = "is_default")]
        key: Option<String>,
    },
    /// The match of the best placed entrant who has one.
    Leader { tournament: TournamentCode },
}

/// Two players' duels, and what another would be worth. Each pair is in the order asked.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct HeadToHead {
    pub players: [PlayerId; 2],
    /// Series won. Private ones count only when one of the two asks.
    pub wins: [u32; 2],
    /// The change of each one's rating if they won a rated series now, and if they lost it.
    pub if_won: [i32; 2],
    pub if_lost: [i32; 2],
}
