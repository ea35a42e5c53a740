//! The rule sets that players choose from. Messages and replays name the league as a change to
//! `modern`, because older programs fail on a [`Preset`] that they do not know.

use core::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Changes, Extras, Preset, Rules, Setting};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RuleSet {
    #[default]
    Modern,
    League,
    Guideline,
    Classic,
}

impl RuleSet {
    pub const ALL: &[RuleSet] =
        &[RuleSet::Modern, RuleSet::League, RuleSet::Guideline, RuleSet::Classic];

    /// From a preset, and whether the league's rules are laid over it.
    pub fn of(preset: Preset, is_league: bool) -> RuleSet {
        match preset {
            Preset::Modern if is_league => RuleSet::League,
            Preset::Modern => RuleSet::Modern,
            Preset::Guideline => RuleSet::Guideline,
            Preset::Classic => RuleSet::Classic,
        }
    }

    /// The one that a round's rules were made from.
    pub fn behind(preset: Preset, rules: &Rules) -> RuleSet {
        RuleSet::of(preset, rules.extras == Extras::LEAGUE)
    }

    pub fn preset(self) -> Preset {
        match self {
            RuleSet::Modern | RuleSet::League => Preset::Modern,
            RuleSet::Guideline => Preset::Guideline,
            RuleSet::Classic => Preset::Classic,
        }
    }

    /// What makes this of its preset.
    pub fn changes(self) -> Changes {
        if self == RuleSet::League { [(Setting::League, 1)].into() } else { Changes::default() }
    }

    pub fn rules(self) -> Rules {
        self.changes().applied_to(self.preset().rules()).expect("its changes are in range")
    }

    pub fn name(self) -> &'static str {
        if self == RuleSet::League { "league" } else { self.preset().name() }
    }
}

impl From<Preset> for RuleSet {
    fn from(preset: Preset) -> RuleSet {
        RuleSet::of(preset, false)
    }
}

impl FromStr for RuleSet {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<RuleSet, &'static str> {
        let found = RuleSet::ALL.iter().copied().find(|rules| rules.name() == name);
        found.ok_or("the rules are modern, league, guideline and classic")
    }
}
