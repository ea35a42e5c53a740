//! The fields of a `room` message that [`RoomInfo`] cannot take without breaking its users.

use serde::{Deserialize, Serialize};

use crate::{PlayerId, RoomInfo, SeriesInfo, ToClient, Watcher, is_default};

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
    /// The last few who were kicked, and have not been let back.
    #[serde(skip_serializing_if = "is_default")]
    pub kicked: Vec<Watcher>,
    /// The windows that only watch, of players who have a seat in another.
    #[serde(skip_serializing_if = "is_default")]
    pub watching_windows: Vec<(PlayerId, u32)>,
}

impl RoomDetails {
    /// A whole `room` message.
    pub fn encode_with(&self, room: RoomInfo) -> String {
        #[derive(Serialize)]
        struct Whole<'a> {
            #[serde(flatten)]
            room: ToClient,
            #[serde(flatten)]
            details: &'a RoomDetails,
        }
        serde_json::to_string(&Whole { room: ToClient::Room(room), details: self })
            .expect("messages have only strings as keys")
    }

    /// From a whole `room` message.
    pub fn decode(text: &str) -> Result<RoomDetails, serde_json::Error> {
        serde_json::from_str(text)
    }
}
