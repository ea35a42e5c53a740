//! A tournament's matches, as they are described.

use serde::{Deserialize, Serialize};

use super::TournamentCode;
use crate::{PlayerId, RoomCode, is_default, t};

/// From 1, in the order of play.
pub type MatchId = u32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Section {
    /// All of any format but a double elimination.
    #[default]
    Main,
    Winners,
    Losers,
    /// Its second round is the reset.
    GrandFinal,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum MatchState {
    /// For earlier matches, a break, or the end of a pause.
    #[default]
    Waiting,
    /// It has a room, and its entrants are to get ready.
    Called,
    Playing,
    Over,
}

/// How a match got its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Decision {
    Play,
    /// Someone left during it.
    Forfeit,
    /// One side, or both, did not get ready in time.
    NoShow,
    /// It was never called, because a side had dropped out or was empty.
    Walkover,
    Organiser,
    /// From a later version.
    #[serde(other)]
    #[cfg_attr(feature = "schema", schemars(skip))]
    Unknown,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct MatchSide {
    /// `None` until it is known, and where nobody came through.
    #[serde(skip_serializing_if = "is_default")]
    pub player: Option<PlayerId>,
    #[serde(skip_serializing_if = "is_default")]
    pub winner_of: Option<MatchId>,
    #[serde(skip_serializing_if = "is_default")]
    pub loser_of: Option<MatchId>,
    #[serde(skip_serializing_if = "is_default")]
    pub wins: u32,
    /// While the match is called.
    #[serde(skip_serializing_if = "is_default")]
    pub ready: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct MatchInfo {
    #[serde(rename = "match")]
    pub id: MatchId,
    pub section: Section,
    /// From 1 in each section.
    pub round: u32,
    /// Of its round, such as "Semi-final".
    pub title: String,
    #[serde(skip_serializing_if = "is_default")]
    pub title_wording: Option<Box<crate::Wording>>,
    pub first_to: u32,
    pub sides: [MatchSide; 2],
    pub state: MatchState,
    #[serde(skip_serializing_if = "is_default")]
    pub room: Option<RoomCode>,
    /// On the server's clock: when a waiting match's break ends, or a called one is forfeited.
    #[serde(skip_serializing_if = "is_default")]
    pub until_us: Option<u64>,
    /// `None` in a match that is over means that both lost.
    #[serde(skip_serializing_if = "is_default")]
    pub winner: Option<PlayerId>,
    #[serde(skip_serializing_if = "is_default")]
    pub decided_by: Option<Decision>,
    /// It counts for nobody: one of its entrants left a round robin early, or an arena's time ran out.
    #[serde(skip_serializing_if = "is_default")]
    pub annulled: bool,
    /// Only over HTTP: its stored series.
    #[serde(skip_serializing_if = "is_default")]
    pub series: Vec<u64>,
}

impl MatchInfo {
    /// Its `title` in this thread's language.
    pub fn heading(&self) -> String {
        crate::reworded(&self.title, self.title_wording.as_deref())
    }

    pub fn side_of(&self, player: PlayerId) -> Option<usize> {
        self.sides.iter().position(|side| side.player == Some(player))
    }

    /// A few words for a result that was not played out, or does not count.
    pub fn remark(&self) -> Option<&'static str> {
        if self.annulled {
            return Some(t!("does-not-count"));
        }
        Some(match self.decided_by? {
            Decision::Play | Decision::Unknown => return None,
            Decision::Forfeit => t!("forfeit"),
            Decision::NoShow if self.winner.is_none() => t!("neither-came"),
            Decision::NoShow => t!("no-show"),
            Decision::Walkover => t!("walkover"),
            Decision::Organiser => t!("awarded"),
        })
    }
}

/// What a match's room says of it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct RoomMatch {
    pub tournament: TournamentCode,
    #[serde(rename = "match")]
    pub id: MatchId,
    /// No round starts until an organiser goes on.
    #[serde(default, skip_serializing_if = "is_default")]
    pub paused: bool,
    /// Nothing more is played here, and the room soon closes.
    #[serde(default, skip_serializing_if = "is_default")]
    pub over: bool,
}
