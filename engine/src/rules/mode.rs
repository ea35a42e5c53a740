//! What a round is played for.

use serde::{Deserialize, Serialize};

use super::{Ramp, Rules};
use crate::{TICKS_PER_SECOND, Tick};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    Survive,
    Lines(u32),
    Ticks(Tick),
    /// Clear this many rows of garbage, which the board starts with.
    Dig(u32),
    /// Topping out empties the board and play goes on.
    Endless,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    #[default]
    Versus,
    Marathon,
    Sprint,
    ScoreAttack,
    Dig,
    Practice,
}

impl Mode {
    pub(super) const SPRINT_LINES: u32 = 40;
    pub(super) const DIG_ROWS: u32 = 10;
    pub const SOLO: [Mode; 5] =
        [Mode::Marathon, Mode::Sprint, Mode::ScoreAttack, Mode::Dig, Mode::Practice];

    pub fn name(self) -> &'static str {
        match self {
            Mode::Versus => "versus",
            Mode::Marathon => "marathon",
            Mode::Sprint => "sprint",
            Mode::ScoreAttack => "score_attack",
            Mode::Dig => "dig",
            Mode::Practice => "practice",
        }
    }

    pub fn from_name(name: &str) -> Option<Mode> {
        Mode::SOLO.into_iter().chain([Mode::Versus]).find(|mode| mode.name() == name)
    }

    /// Whether the best result is the shortest time, not the highest score.
    pub fn is_race(self) -> bool {
        matches!(self, Mode::Sprint | Mode::Dig)
    }

    pub fn applied_to(self, rules: Rules) -> Rules {
        let goal = match self {
            Mode::Versus => Goal::Survive,
            Mode::Marathon if rules.endless_marathon => Goal::Survive,
            Mode::Marathon => Goal::Lines(150),
            Mode::Sprint => Goal::Lines(Mode::SPRINT_LINES),
            Mode::ScoreAttack => Goal::Ticks(120 * TICKS_PER_SECOND),
            Mode::Dig => Goal::Dig(Mode::DIG_ROWS),
            Mode::Practice => {
                let gravity_ramp = Ramp { per_second: 0, ..rules.gravity_ramp };
                return Rules { goal: Goal::Endless, gravity_ramp, lines_per_level: 0, ..rules };
            }
        };
        Rules { goal, ..rules }
    }
}
