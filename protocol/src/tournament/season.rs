//! An event's table, over the editions of one season.

use serde::{Deserialize, Serialize};

use super::TournamentCode;
use crate::PlayerId;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Season {
    /// From 1.
    pub season: u32,
    /// The best, in order.
    pub standings: Vec<SeasonRow>,
    /// The latest, newest first.
    pub editions: Vec<Edition>,
}

impl Season {
    /// From first place on. Any later place gets one point.
    pub const POINTS: [u32; 6] = [10, 7, 5, 4, 3, 2];
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SeasonRow {
    pub place: u32,
    pub player: PlayerId,
    pub name: String,
    pub points: u32,
    /// Editions won, and played in.
    pub wins: u32,
    pub played: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Edition {
    pub tournament: TournamentCode,
    pub name: String,
    /// Seconds since 1970.
    pub finished_at: i64,
}
