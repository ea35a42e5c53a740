//! The games that players choose from and keep records in. Messages and replays name a race's other
//! lengths as a change to its mode, because older programs fail on a [`Mode`] that they do not know.

use serde::{Deserialize, Serialize};

use super::{Changes, Goal, Mode, Rules, Setting};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Variant {
    #[default]
    Versus,
    Marathon,
    #[serde(rename = "sprint_20")]
    Sprint20,
    Sprint,
    #[serde(rename = "sprint_100")]
    Sprint100,
    ScoreAttack,
    Dig,
    #[serde(rename = "dig_18")]
    Dig18,
    #[serde(rename = "dig_100")]
    Dig100,
    Practice,
}

impl Variant {
    pub const ALL: &[Variant] = &[
        Variant::Versus,
        Variant::Marathon,
        Variant::Sprint20,
        Variant::Sprint,
        Variant::Sprint100,
        Variant::ScoreAttack,
        Variant::Dig,
        Variant::Dig18,
        Variant::Dig100,
        Variant::Practice,
    ];

    /// A mode's, from the shortest.
    pub fn all_of(mode: Mode) -> impl Iterator<Item = Variant> {
        Variant::ALL.iter().copied().filter(move |it| it.mode() == mode)
    }

    /// With a length that the mode does not come in, it is the usual one.
    pub fn of(mode: Mode, length: Option<u32>) -> Variant {
        Variant::all_of(mode).find(|it| it.length() == length).unwrap_or(mode.into())
    }

    /// The one that a round's rules were made from.
    pub fn behind(mode: Mode, rules: &Rules) -> Variant {
        Variant::of(mode, rules.length())
    }

    pub fn mode(self) -> Mode {
        match self {
            Variant::Versus => Mode::Versus,
            Variant::Marathon => Mode::Marathon,
            Variant::Sprint20 | Variant::Sprint | Variant::Sprint100 => Mode::Sprint,
            Variant::ScoreAttack => Mode::ScoreAttack,
            Variant::Dig | Variant::Dig18 | Variant::Dig100 => Mode::Dig,
            Variant::Practice => Mode::Practice,
        }
    }

    /// A race's lines to clear or rows to dig.
    pub fn length(self) -> Option<u32> {
        match self {
            Variant::Dig => Some(Mode::DIG_ROWS),
            Variant::Dig18 => Some(18),
            Variant::Sprint20 => Some(20),
            Variant::Sprint => Some(Mode::SPRINT_LINES),
            Variant::Sprint100 | Variant::Dig100 => Some(100),
            _ => None,
        }
    }

    /// It is what its mode is with no changes.
    pub fn is_usual(self) -> bool {
        self == self.mode().into()
    }

    /// Its length, unless that is the usual one.
    pub fn other_length(self) -> Option<u32> {
        self.length().filter(|_| !self.is_usual())
    }

    /// What makes this of its mode.
    pub fn changes(self) -> Changes {
        Changes(
            self.other_length()
                .map(|length| (Setting::Length, length.into()))
                .into_iter()
                .collect(),
        )
    }

    pub fn applied_to(self, rules: Rules) -> Rules {
        self.changes().applied_to(self.mode().applied_to(rules)).expect("its changes are in range")
    }

    pub fn name(self) -> &'static str {
        match self {
            Variant::Sprint20 => "sprint_20",
            Variant::Sprint100 => "sprint_100",
            Variant::Dig18 => "dig_18",
            Variant::Dig100 => "dig_100",
            _ => self.mode().name(),
        }
    }

    pub fn from_name(name: &str) -> Option<Variant> {
        Variant::ALL.iter().copied().find(|it| it.name() == name)
    }
}

impl From<Mode> for Variant {
    fn from(mode: Mode) -> Variant {
        match mode {
            Mode::Versus => Variant::Versus,
            Mode::Marathon => Variant::Marathon,
            Mode::Sprint => Variant::Sprint,
            Mode::ScoreAttack => Variant::ScoreAttack,
            Mode::Dig => Variant::Dig,
            Mode::Practice => Variant::Practice,
        }
    }
}

impl Rules {
    /// The lines to clear or rows to dig, where the goal is one of those.
    pub fn length(&self) -> Option<u32> {
        match self.goal {
            Goal::Lines(lines) => Some(lines),
            Goal::Dig(rows) => Some(rows.saturating_add(self.buried_rows)),
            _ => None,
        }
    }

    pub(super) fn set_length(&mut self, length: u32) {
        match &mut self.goal {
            Goal::Lines(lines) => *lines = length,
            Goal::Dig(rows) => self.buried_rows = length.saturating_sub(*rows),
            _ => {}
        }
    }
}
