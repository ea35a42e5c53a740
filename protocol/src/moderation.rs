//! What a server's moderators can see and do.

use serde::{Deserialize, Serialize};

use crate::tournament::TournamentCode;
use crate::{PlayerId, RoomCode, Watcher, is_default, yes};

/// How long a mute, a moderator's choice of name, or closing the server to new accounts lasts.
pub const EVENING_HOURS: u32 = 12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "act", rename_all = "snake_case")]
pub enum Act {
    /// In every room and tournament. They cannot name anything either.
    Mute {
        player: PlayerId,
    },
    /// Also lets them choose their own name again.
    Unmute {
        player: PlayerId,
    },
    Rename {
        player: PlayerId,
        name: String,
    },
    /// Its host cannot change it back. An empty name removes it.
    RenameRoom {
        room: RoomCode,
        name: String,
    },
    /// Also one that is finished. Its organisers cannot change it back.
    RenameTournament {
        tournament: TournamentCode,
        name: String,
    },
    Kick {
        player: PlayerId,
        #[serde(default, skip_serializing_if = "is_default")]
        reason: String,
    },
    Ban {
        player: PlayerId,
        #[serde(default, skip_serializing_if = "is_default")]
        reason: String,
    },
    Unban {
        player: PlayerId,
    },
    Announce {
        message: String,
    },
    /// Makes the moderator its first organiser.
    TakeCharge {
        tournament: TournamentCode,
    },
    /// Deletes it, with its evidence.
    CloseReport {
        report: u64,
    },
    CloseToNewAccounts {
        #[serde(default = "yes")]
        closed: bool,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Overview {
    /// Those who are online or under a sanction, and with a search also others.
    pub people: Vec<PersonStatus>,
    /// A search would find more.
    #[serde(skip_serializing_if = "is_default")]
    pub more: bool,
    /// Seconds until new accounts are let in again.
    #[serde(skip_serializing_if = "is_default")]
    pub closed_for_s: Option<u64>,
    /// The latest acts, newest first.
    pub log: Vec<LogEntry>,
    /// The oldest few.
    #[serde(skip_serializing_if = "is_default")]
    pub reports: Vec<OpenReport>,
    #[serde(skip_serializing_if = "is_default")]
    pub report_count: u32,
}

/// What a player says of another.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Report {
    pub player: PlayerId,
    #[serde(default)]
    pub reason: ReportReason,
    #[serde(default, skip_serializing_if = "is_default")]
    pub note: String,
    /// A round that they played. With none, a report of cheating has the latest.
    #[serde(default, skip_serializing_if = "is_default")]
    pub replay: Option<u64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum ReportReason {
    Chat,
    Name,
    Cheating,
    #[default]
    Other,
}

/// A report, with the evidence that the server added.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct OpenReport {
    pub report: u64,
    /// Seconds since 1970.
    pub at: i64,
    pub reporter: Watcher,
    /// With the name that they had then.
    pub reported: Watcher,
    pub reason: ReportReason,
    pub note: String,
    pub chat: Vec<Said>,
    /// For `report_replay`.
    pub has_replay: bool,
}

/// A line of chat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Said {
    /// Seconds since 1970.
    pub at: i64,
    pub player: PlayerId,
    pub name: String,
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct PersonStatus {
    pub player: PlayerId,
    pub name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub online: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub muted: bool,
    /// By a moderator, and they cannot change it yet.
    #[serde(skip_serializing_if = "is_default")]
    pub renamed: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub banned: bool,
    /// What a kick or a ban would forfeit.
    #[serde(skip_serializing_if = "is_default")]
    pub playing: Option<Playing>,
    /// A ban would disqualify them.
    #[serde(skip_serializing_if = "is_default")]
    pub in_tournament: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Playing {
    Series,
    /// A tournament's.
    Match,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct LogEntry {
    /// Seconds since 1970.
    pub at: i64,
    /// `None` for the operator.
    #[serde(skip_serializing_if = "is_default")]
    pub moderator: Option<Watcher>,
    /// What they did, such as "muted Bo (#9)".
    pub text: String,
}

impl LogEntry {
    /// In English, as the log is kept.
    pub fn sentence(&self) -> String {
        match &self.moderator {
            Some(Watcher { player, name }) => format!("{name} (#{player}) {}", self.text),
            None => format!("The operator {}", self.text),
        }
    }
}
