//! Profiles, leaderboards and rounds in full. [`Profile`], [`Standing`] and [`Match`] cannot take
//! more fields without breaking their users, so they are read from the same JSON as these.

use downstack_engine::{RuleSet, Variant};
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
    /// In the races' other lengths, which would pass for the usual ones.
    #[serde(default, deserialize_with = "readable_items", skip_serializing_if = "is_default")]
    pub race_records: Vec<Best>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Best {
    pub variant: Variant,
    pub rules: RuleSet,
    /// The ticks of a race, or a score.
    pub value: i64,
}

impl Career {
    /// The ticks of a race, or a score.
    pub fn best(&self, variant: impl Into<Variant>, rules: RuleSet) -> Option<i64> {
        let wanted = (variant.into(), rules);
        self.bests().into_iter().find(|it| (it.variant, it.rules) == wanted).map(|it| it.value)
    }

    /// From all three lists, in the order of [`Variant::ALL`].
    pub fn bests(&self) -> Vec<Best> {
        let best = |it: &Record, rules| Best { variant: it.mode.into(), rules, value: it.value };
        let of_presets = self.profile.records.iter().map(|it| best(it, it.rules.into()));
        let of_league = self.league_records.iter().map(|it| best(it, RuleSet::League));
        let mut bests: Vec<Best> =
            of_presets.chain(of_league).chain(self.race_records.iter().copied()).collect();
        bests.sort_by_key(|best| best.variant as usize);
        bests
    }

    /// Puts it in the oldest list that can hold it.
    pub fn add_best(&mut self, variant: Variant, rules: RuleSet, value: i64) {
        let record = Record { mode: variant.mode(), rules: rules.preset(), value };
        match rules {
            _ if !variant.is_usual() => self.race_records.push(Best { variant, rules, value }),
            RuleSet::League => self.league_records.push(record),
            _ => self.profile.records.push(record),
        }
    }
}

impl From<Profile> for Career {
    fn from(profile: Profile) -> Career {
        let (rounds, series, rating_history, league_records, race_records) = Default::default();
        Career {
            profile,
            provisional: false,
            rounds,
            series,
            averages: None,
            rating_history,
            league_records,
            race_records,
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
    /// Seconds since 1970. In someone else's profile it is rounded down to the day.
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
    /// Of a race, unless it is the usual one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub length: Option<u32>,
}

impl StoredRound {
    pub fn rule_set(&self) -> RuleSet {
        RuleSet::of(self.round.rules, self.league)
    }

    pub fn variant(&self) -> Variant {
        Variant::of(self.round.mode, self.length)
    }
}

impl From<Match> for StoredRound {
    fn from(round: Match) -> StoredRound {
        StoredRound { round, league: false, length: None }
    }
}
