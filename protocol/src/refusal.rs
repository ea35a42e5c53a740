//! Why something was not done.

use downstack_engine::OutOfRange;
use serde::{Deserialize, Serialize};

/// For programs. Codes are never renamed, but new ones may be added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ErrorCode {
    MalformedJson,
    UnknownType,
    UnknownKey,
    BadMessage,
    UnsupportedProtocol,
    OutOfTurn,
    BadName,
    OutOfRange,
    NoSuchRoom,
    RoomFull,
    WrongPassword,
    NotInRoom,
    NotSeated,
    NotHost,
    NoSuchPlayer,
    NotAllowed,
    BadInputs,
    TooFarAhead,
    TooManyKeys,
    NotFound,
    Kicked,
    Banned,
    Replaced,
    TooLarge,
    TooFast,
    TooManyGuesses,
    ServerFull,
    TimedOut,
    Idle,
    ServerClosing,
    ServerError,
    /// The server could not read its records. Nothing else is affected.
    LookUpFailed = 32,
    /// A code from a later version.
    // serde wants it last, and a released program may have cast it to its number.
    #[serde(other)]
    Unknown = 31,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    pub code: ErrorCode,
    /// For a person: the cause and what to do.
    pub message: String,
    /// The server is about to close the connection, and coming straight back would not help.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub fatal: bool,
}

impl Refusal {
    pub fn new(code: ErrorCode, message: impl Into<String>) -> Refusal {
        Refusal { code, message: message.into(), fatal: false }
    }

    pub fn fatal(self) -> Refusal {
        Refusal { fatal: true, ..self }
    }
}

impl From<OutOfRange> for Refusal {
    fn from(error: OutOfRange) -> Refusal {
        Refusal::new(ErrorCode::OutOfRange, format!("{error}."))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn released_codes_keep_their_numbers() {
        assert_eq!([ErrorCode::ServerError as u8, ErrorCode::Unknown as u8], [30, 31]);
    }
}
