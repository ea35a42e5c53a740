//! Why something was not done.

use downstack_engine::OutOfRange;
use serde::{Deserialize, Serialize};

use crate::{Phrase, RoomCode, Wording, phrase, words};

/// For programs. Codes are never renamed, but new ones may be added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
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
    /// The account has been deleted. Forget its token.
    Erased,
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
    LookUpFailed,
    /// A code from a later version.
    #[serde(other)]
    #[cfg_attr(feature = "schema", schemars(skip))]
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[error("{message}")]
pub struct Refusal {
    pub code: ErrorCode,
    /// For a person: the cause and what to do.
    pub message: String,
    /// The server is about to close the connection, and coming straight back would not help.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub fatal: bool,
    #[serde(flatten)]
    pub unsaved: Option<Box<UnsavedRound>>,
    #[serde(flatten)]
    pub wording: Option<Box<Wording>>,
}

/// In a `notice` or an `error` that says why a round's `saved` has not come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct UnsavedRound {
    pub room: RoomCode,
    /// As in its `round_over`.
    pub round: u64,
    pub result: Unsaved,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Unsaved {
    /// The server cannot write it yet, and keeps trying.
    Waiting,
    GivenUp,
}

impl Refusal {
    pub fn new(code: ErrorCode, Phrase { text, wording }: Phrase) -> Refusal {
        Refusal { code, message: text, fatal: false, unsaved: None, wording: Some(wording) }
    }

    /// The message in this thread's language.
    pub fn text(&self) -> String {
        crate::reworded(&self.message, self.wording.as_deref())
    }

    pub fn fatal(self) -> Refusal {
        Refusal { fatal: true, ..self }
    }
}

impl From<OutOfRange> for Refusal {
    fn from(error: OutOfRange) -> Refusal {
        Refusal::new(
            ErrorCode::OutOfRange,
            phrase!("sentence", clause = words::out_of_range(&error)),
        )
    }
}
