//! The single values that a room may change, with their ranges.

use alloc::collections::BTreeMap;
use core::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Gravity, LockRule, Rules};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{name} must be from {} to {}, not {value}", range.start(), range.end())]
pub struct OutOfRange {
    pub name: &'static str,
    pub value: i64,
    pub range: RangeInclusive<u32>,
}

impl OutOfRange {
    pub fn check(
        name: &'static str,
        value: impl Into<i64>,
        range: RangeInclusive<u32>,
    ) -> Result<(), OutOfRange> {
        let value = value.into();
        if u32::try_from(value).is_ok_and(|value| range.contains(&value)) {
            Ok(())
        } else {
            Err(OutOfRange { name, value, range })
        }
    }
}

/// Declares each setting once: its variant, wire name and range.
macro_rules! settings {
    ($($variant:ident $name:literal $range:expr,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum Setting {
            $(#[serde(rename = $name)] $variant,)*
        }

        impl Setting {
            pub const ALL: &[Setting] = &[$(Setting::$variant,)*];

            pub fn name(self) -> &'static str {
                match self { $(Setting::$variant => $name,)* }
            }

            pub fn range(self) -> RangeInclusive<u32> {
                match self { $(Setting::$variant => $range,)* }
            }
        }
    };
}

settings! {
    // Never 0: a piece that does not fall could be kept from locking for ever.
    Gravity "gravity" 1_000..=20_000_000,
    LockDelay "lock_delay" 10..=300,
    Previews "previews" 0..=6,
    Lookahead "lookahead" 1..=6,
    Hold "hold" 0..=1,
    GarbageDelay "garbage_delay" 0..=600,
    GarbageCap "garbage_cap" 1..=12,
    GarbageMessiness "garbage_messiness" 0..=100,
    GravityRampAfter "gravity_ramp_after_s" 0..=3_600,
    GravityRamp "gravity_ramp" 0..=100_000,
    AttackRampAfter "attack_ramp_after_s" 0..=3_600,
    AttackRamp "attack_ramp" 0..=100,
    PaceCap "pace_cap" 1..=60,
    LagWindow "lag_window" 20..=300,
}

impl Setting {
    /// `None` where the rules have no such number: gravity by level, or no lock delay.
    pub fn value_in(self, rules: &Rules) -> Option<u32> {
        match (self, rules.gravity, rules.lock) {
            (Setting::Gravity, Gravity::Fixed(speed), _) => Some(speed),
            (Setting::LockDelay, _, LockRule::Delay { ticks, .. }) => Some(ticks),
            (Setting::Hold, ..) => Some(rules.hold.into()),
            _ => self.number_in(&mut rules.clone()).copied(),
        }
    }

    fn set(self, rules: &mut Rules, value: u32) {
        match self {
            Setting::Gravity => rules.gravity = Gravity::Fixed(value),
            Setting::LockDelay => rules.lock = LockRule::Delay { ticks: value, resets: 15 },
            Setting::Hold => rules.hold = value == 1,
            _ => {
                if let Some(number) = self.number_in(rules) {
                    *number = value;
                }
            }
        }
    }

    fn number_in(self, rules: &mut Rules) -> Option<&mut u32> {
        Some(match self {
            Setting::Gravity | Setting::LockDelay | Setting::Hold => return None,
            Setting::Previews => &mut rules.previews,
            Setting::Lookahead => &mut rules.lookahead,
            Setting::GarbageDelay => &mut rules.garbage_delay,
            Setting::GarbageCap => &mut rules.garbage_cap,
            Setting::GarbageMessiness => &mut rules.garbage_messiness,
            Setting::GravityRampAfter => &mut rules.gravity_ramp.after_s,
            Setting::GravityRamp => &mut rules.gravity_ramp.per_second,
            Setting::AttackRampAfter => &mut rules.attack_ramp.after_s,
            Setting::AttackRamp => &mut rules.attack_ramp.per_second,
            Setting::PaceCap => &mut rules.pace_cap,
            Setting::LagWindow => &mut rules.lag_window,
        })
    }
}

/// A room's departures from its rule set. Values are wide so that a negative one is refused by name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Changes(pub BTreeMap<Setting, i64>);

impl Changes {
    pub fn applied_to(&self, mut rules: Rules) -> Result<Rules, OutOfRange> {
        for (&setting, &value) in &self.0 {
            OutOfRange::check(setting.name(), value, setting.range())?;
            setting.set(&mut rules, value as u32);
        }
        Ok(rules)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl<const N: usize> From<[(Setting, i64); N]> for Changes {
    fn from(changes: [(Setting, i64); N]) -> Changes {
        Changes(changes.into())
    }
}
