//! The fields of messages that their own types cannot take without breaking their users.

use serde::{Deserialize, Serialize};

use crate::tournament::RoomMatch;
use crate::{PlayerId, RoomCode, RoomInfo, SeriesInfo, ToClient, Watcher, is_default};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct RoomDetails {
    /// The one under way, or else the last.
    #[serde(skip_serializing_if = "is_default")]
    pub series: Option<SeriesInfo>,
    /// The seated players whose ratings have not settled.
    #[serde(skip_serializing_if = "is_default")]
    pub provisional: Vec<PlayerId>,
    /// Those here who moderate the server.
    #[serde(skip_serializing_if = "is_default")]
    pub moderators: Vec<PlayerId>,
    /// Those whom the host has muted for everyone.
    #[serde(skip_serializing_if = "is_default")]
    pub muted: Vec<PlayerId>,
    /// The last few who were kicked, and have not been let back.
    #[serde(skip_serializing_if = "is_default")]
    pub kicked: Vec<Watcher>,
    /// The windows that only watch, of players who have a seat in another.
    #[serde(skip_serializing_if = "is_default")]
    pub watching_windows: Vec<(PlayerId, u32)>,
    /// Everyone here has the feature `moves`, so nobody needs frequent reports to see a piece move.
    #[serde(skip_serializing_if = "is_default")]
    pub all_have_moves: bool,
    /// The tournament's match that the room is for.
    #[serde(skip_serializing_if = "is_default")]
    pub tournament_match: Option<RoomMatch>,
}

impl RoomDetails {
    /// A whole `room` message.
    pub fn encode_with(&self, room: RoomInfo) -> String {
        encode_together(&ToClient::Room(room), self)
    }

    /// From a whole `room` message.
    pub fn decode(text: &str) -> Result<RoomDetails, serde_json::Error> {
        serde_json::from_str(text)
    }
}

/// Which round a `saved` is for, or a `notice` about a result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Receipt {
    #[serde(skip_serializing_if = "is_default")]
    pub room: Option<RoomCode>,
    /// As in its `round_over`. 0 from a server too old to say.
    pub round: u64,
    /// In a `notice` or an `error`.
    #[serde(skip_serializing_if = "is_default")]
    pub result: Option<Unsaved>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Unsaved {
    /// The server cannot write it yet, and keeps trying.
    Waiting,
    GivenUp,
}

impl Receipt {
    pub fn encode_with(&self, message: &ToClient) -> String {
        encode_together(message, self)
    }

    /// From a whole `saved` or `notice` message.
    pub fn decode(text: &str) -> Result<Receipt, serde_json::Error> {
        serde_json::from_str(text)
    }
}

fn encode_together(message: &ToClient, details: &impl Serialize) -> String {
    #[derive(Serialize)]
    struct Whole<'a, T> {
        #[serde(flatten)]
        message: &'a ToClient,
        #[serde(flatten)]
        details: &'a T,
    }
    serde_json::to_string(&Whole { message, details }).expect("messages have only strings as keys")
}
