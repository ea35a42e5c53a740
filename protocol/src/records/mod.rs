//! What a server remembers. The same shapes answer a `query` message and the HTTP routes.

mod profile;
mod series;
mod trend;

use downstack_engine::{Mode, RuleSet, Splits, Tick};
pub use profile::{Averages, FoundPlayer, Profile, RatingPoint, Record, Tally};
use serde::{Deserialize, Serialize};
pub use series::{SeriesPlayer, SeriesSaved, StoredSeries};
pub use trend::{Measure, Trend};

use crate::features::readable_items;
use crate::social::HeadToHead;
use crate::tournament::{Season, TournamentCode};
use crate::{PlayerId, RoomCode, is_default};

pub const PAGE_SIZE: usize = 20;

/// Pages count from 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "{T}Page"))]
pub struct Page<T> {
    #[serde(deserialize_with = "readable_items", bound(deserialize = "T: Deserialize<'de>"))]
    pub items: Vec<T>,
    pub page: u32,
    pub more: bool,
}

impl<T> Page<T> {
    /// `items` starts at this page and may run past it.
    pub fn new(page: u32, items: impl IntoIterator<Item = T>) -> Page<T> {
        let mut items: Vec<T> = items.into_iter().take(PAGE_SIZE + 1).collect();
        let more = items.len() > PAGE_SIZE;
        items.truncate(PAGE_SIZE);
        Page { items, page, more }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "for", rename_all = "snake_case")]
pub enum Query {
    /// Ratings for `versus`, else that mode's records under these rules.
    Leaderboard {
        #[serde(default)]
        mode: Mode,
        #[serde(default)]
        rules: RuleSet,
        #[serde(default)]
        page: u32,
    },
    Profile {
        player: PlayerId,
    },
    Matches {
        player: PlayerId,
        #[serde(default)]
        page: u32,
    },
    /// Answered by a `replay` message.
    Replay {
        id: u64,
    },
    /// A mode's records under the league's rules.
    LeagueLeaderboard {
        mode: Mode,
        #[serde(default)]
        page: u32,
    },
    /// The records of a race's other lengths.
    RaceLeaderboard {
        variant: Mode,
        #[serde(default)]
        rules: RuleSet,
        #[serde(default)]
        page: u32,
    },
    /// Those of the asker's best sprint.
    Splits {
        #[serde(default)]
        rules: RuleSet,
        /// The usual one, if it is left out.
        #[serde(default, skip_serializing_if = "is_default")]
        length: Option<u32>,
    },
    /// The asker and those whom they follow, on any leaderboard.
    FriendsLeaderboard {
        #[serde(default)]
        mode: Mode,
        #[serde(default)]
        rules: RuleSet,
        #[serde(default)]
        page: u32,
    },
    HeadToHead {
        players: [PlayerId; 2],
    },
    /// An event's table.
    Season {
        event: TournamentCode,
        /// The latest that has a result, if it is left out.
        #[serde(default, skip_serializing_if = "is_default")]
        season: Option<u32>,
    },
    /// A player's, or with none the whole server's.
    Series {
        #[serde(default, skip_serializing_if = "is_default")]
        player: Option<PlayerId>,
        #[serde(default)]
        page: u32,
    },
}

impl Query {
    /// The one of the three leaderboard queries that can ask for it.
    pub fn leaderboard(mode: Mode, rules: RuleSet, page: u32) -> Query {
        match rules {
            _ if mode != mode.base() => Query::RaceLeaderboard { variant: mode, rules, page },
            RuleSet::League if mode != Mode::Versus => Query::LeagueLeaderboard { mode, page },
            _ => Query::Leaderboard { mode, rules: rules.base(), page },
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "for", rename_all = "snake_case")]
pub enum Answer {
    Leaderboard(Page<LeaderboardRow>),
    Profile(Profile),
    Matches(Page<StoredRound>),
    Series(Page<StoredSeries>),
    Season(Season),
    HeadToHead(HeadToHead),
    /// To `find_players`.
    Players(Page<FoundPlayer>),
    Splits {
        rules: RuleSet,
        /// As it was asked for.
        #[serde(default, skip_serializing_if = "is_default")]
        length: Option<u32>,
        /// `None` with no best, or with one that is too old to have them.
        ticks: Option<Splits>,
    },
    #[serde(other)]
    #[cfg_attr(feature = "schema", schemars(skip))]
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct LeaderboardRow {
    pub rank: u64,
    pub player: PlayerId,
    pub name: String,
    /// A rating, the ticks of a race, or a score.
    pub value: i64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub replay: Option<u64>,
    /// A rating that has not settled. It ranks below those that have.
    #[serde(default, skip_serializing_if = "is_default")]
    pub provisional: bool,
    /// A record whose replay is private or gone, so that nobody can check it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unchecked: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct StoredRound {
    pub id: u64,
    /// Seconds since 1970.
    pub played_at: i64,
    #[serde(flatten, with = "crate::spelling::rules_and_league")]
    #[cfg_attr(feature = "schema", schemars(with = "crate::spelling::rules_and_league::Fields"))]
    pub rules: RuleSet,
    #[serde(flatten, with = "crate::spelling::mode_and_length")]
    #[cfg_attr(feature = "schema", schemars(with = "crate::spelling::mode_and_length::Fields"))]
    pub mode: Mode,
    pub ticks: Tick,
    pub rated: bool,
    /// False once the replay has made way for newer ones.
    pub has_replay: bool,
    pub seats: u32,
    /// The best placed few, and always the player asked about.
    pub players: Vec<MatchPlayer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct MatchPlayer {
    pub player: PlayerId,
    pub name: String,
    pub bot: bool,
    pub place: u32,
    pub won: bool,
    pub placed: u32,
    pub lines: u32,
    pub attack: u32,
    pub score: i64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rating_change: Option<i32>,
}

/// A round's result has reached the disk.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Saved {
    pub id: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub room: Option<RoomCode>,
    /// As in its `round_over`.
    #[serde(default)]
    pub round: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub ratings: Vec<NewRating>,
    /// For a solo game: the player's best in this mode, this game included.
    #[serde(default, skip_serializing_if = "is_default")]
    pub best: Option<i64>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub new_best: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct NewRating {
    pub player: PlayerId,
    pub rating: i32,
    pub change: i32,
}
