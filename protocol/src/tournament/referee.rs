//! What an organiser can do.

use downstack_engine::bot::Level;
use serde::{Deserialize, Serialize};

use super::{MatchId, TournamentCode};
use crate::{PlayerId, is_default, yes};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "act", rename_all = "snake_case")]
pub enum Ruling {
    AddBots {
        level: Level,
        count: u32,
    },
    /// Moves an entrant to a seed, from 1. The seeding is by hand from then on.
    Seed {
        player: PlayerId,
        seed: u32,
    },
    /// Rounds in play go on, and no other starts.
    Pause {
        #[serde(default = "yes")]
        paused: bool,
    },
    /// More time to get ready for a called match.
    Extend {
        #[serde(rename = "match")]
        id: MatchId,
        seconds: u32,
    },
    /// From 0–0.
    Replay {
        #[serde(rename = "match")]
        id: MatchId,
    },
    /// Also corrects a result.
    Award {
        #[serde(rename = "match")]
        id: MatchId,
        winner: PlayerId,
        /// In the order of the match's sides. With none, no rounds are counted.
        #[serde(default, skip_serializing_if = "is_default")]
        score: Option<[u32; 2]>,
    },
    /// Before the start, this is also how a bot is removed.
    Disqualify {
        player: PlayerId,
    },
    Reinstate {
        player: PlayerId,
    },
    /// For the projector. With none, it picks a match by itself.
    Feature {
        #[serde(rename = "match", default, skip_serializing_if = "is_default")]
        id: Option<MatchId>,
    },
    CoOrganiser {
        player: PlayerId,
        #[serde(default = "yes")]
        organises: bool,
    },
    /// Answers someone who has asked to enter after the start.
    Admit {
        player: PlayerId,
        #[serde(default = "yes")]
        admitted: bool,
    },
    /// While no match has begun. The tournament is open again.
    TakeBackStart,
    /// Anyone, in the tournament's chat and in its matches' rooms.
    Mute {
        player: PlayerId,
        #[serde(default = "yes")]
        muted: bool,
    },
    /// Of an event, before the start. Its table begins again with this edition.
    NewSeason,
    /// It also ends an event.
    Cancel,
}

/// A ruling was not made, because it would undo other matches. Send it again with `undoes` to go ahead.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct RulingWarning {
    pub tournament: TournamentCode,
    #[serde(flatten)]
    pub ruling: Ruling,
    pub undoes: Vec<MatchId>,
}
