//! Profiles, leaderboards and rounds in full. [`Profile`], [`Standing`] and [`Match`] cannot take
//! more fields without breaking their users, so they are read from the same JSON as these.

use downstack_engine::{Mode, RuleSet};
use serde::{Deserialize, Serialize};

use super::{Match, Page, Profile, Record, Standing};
use crate::features::readable_items;
use crate::{PlayerId, is_default};

/// An [`Answer`](super::Answer) with all that the server said in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "for", rename_all = "snake_case")]
#[non_exhaustive]
pub enum FullAnswer {
    Leaderboard(Page<Ranking>),
    Profile(Career),
    Matches(Page<StoredRound>),
}

impl FullAnswer {
    /// A whole `answer` message.
    pub fn encode(&self) -> String {
        let mut message = serde_json::json!(self);
        message["type"] = "answer".into();
        message.to_string()
    }

    /// `None` for an answer that has no fuller form.
    pub fn decode(text: &str) -> Option<FullAnswer> {
        serde_json::from_str(text).ok()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Ranking {
    #[serde(flatten)]
    pub standing: Standing,
    /// A rating that has not settled. It ranks below those that have.
    #[serde(default, skip_serializing_if = "is_default")]
    pub provisional: bool,
    /// A record whose replay is private or gone, so that nobody can check it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unchecked: bool,
}

impl From<Standing> for Ranking {
    fn from(standing: Standing) -> Ranking {
        Ranking { standing, provisional: false, unchecked: false }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Career {
    #[serde(flatten)]
    pub profile: Profile,
    #[serde(default, skip_serializing_if = "is_default")]
    pub provisional: bool,
    /// Versus rounds, rated or not.
    #[serde(default)]
    pub rounds: Tally,
    #[serde(default)]
    pub series: Tally,
    /// Over rounds of two. `None` until there has been one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub averages: Option<Averages>,
    /// Oldest first. A long one is thinned out evenly.
    #[serde(default)]
    pub rating_history: Vec<RatingPoint>,
    /// Apart from the profile's, where they would pass for `modern`.
    #[serde(default, deserialize_with = "readable_items", skip_serializing_if = "is_default")]
    pub league_records: Vec<Record>,
}

impl Career {
    /// The ticks of a race, or a score.
    pub fn best(&self, mode: Mode, rules: RuleSet) -> Option<i64> {
        let records =
            if rules == RuleSet::League { &self.league_records } else { &self.profile.records };
        records.iter().find(|it| (it.mode, it.rules) == (mode, rules.preset())).map(|it| it.value)
    }
}

impl From<Profile> for Career {
    fn from(profile: Profile) -> Career {
        let (rounds, series, rating_history, league_records) = Default::default();
        Career {
            profile,
            provisional: false,
            rounds,
            series,
            averages: None,
            rating_history,
            league_records,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    /// All that nobody won.
    pub draws: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Averages {
    pub pieces_per_second: f64,
    pub attack_per_minute: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct RatingPoint {
    /// Seconds since 1970.
    pub at: i64,
    pub rating: i32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct FoundPlayer {
    pub player: PlayerId,
    pub name: String,
    pub rating: i32,
    #[serde(skip_serializing_if = "is_default")]
    pub provisional: bool,
    pub rated_games: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct StoredRound {
    #[serde(flatten)]
    pub round: Match,
    #[serde(default, skip_serializing_if = "is_default")]
    pub league: bool,
}

impl StoredRound {
    pub fn rule_set(&self) -> RuleSet {
        RuleSet::of(self.round.rules, self.league)
    }
}

impl From<Match> for StoredRound {
    fn from(round: Match) -> StoredRound {
        StoredRound { round, league: false }
    }
}
