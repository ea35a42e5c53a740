//! How held keys repeat: each player's own choice.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use serde::{Deserialize, Deserializer, Serialize, de};

use crate::packed::{Packed, pack_fields};
use crate::{OutOfRange, Tick};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Handling {
    /// From a press to its first repeat.
    pub das_ms: u32,
    /// Between repeats; 0 goes to the wall.
    pub arr_ms: u32,
    /// How long repeats pause after a turn or a spawn.
    pub dcd_ms: u32,
    pub soft_drop: SoftDrop,
    /// Only with fine handling: pressing one direction takes away the other's charge.
    #[serde(skip_serializing_if = "crate::is_default")]
    pub cancel_das: bool,
    /// A hard drop is ignored just after a piece has locked by itself.
    #[serde(skip_serializing_if = "is_on")]
    pub drop_guard: bool,
}

pack_fields!(Handling: das_ms, arr_ms, dcd_ms, soft_drop, cancel_das, drop_guard);

fn is_on(choice: &bool) -> bool {
    *choice
}

impl Default for Handling {
    fn default() -> Handling {
        Handling {
            das_ms: 167,
            arr_ms: 33,
            dcd_ms: 0,
            soft_drop: SoftDrop::Factor(6),
            cancel_das: false,
            drop_guard: true,
        }
    }
}

impl Handling {
    pub const DAS_MS: RangeInclusive<u32> = 17..=333;
    pub const ARR_MS: RangeInclusive<u32> = 0..=83;
    pub const DCD_MS: RangeInclusive<u32> = 0..=333;
    pub const SOFT_DROP: RangeInclusive<u32> = 5..=40;

    pub fn check(&self) -> Result<(), OutOfRange> {
        OutOfRange::check("das_ms", self.das_ms, Self::DAS_MS)?;
        OutOfRange::check("arr_ms", self.arr_ms, Self::ARR_MS)?;
        OutOfRange::check("dcd_ms", self.dcd_ms, Self::DCD_MS)?;
        match self.soft_drop {
            SoftDrop::Factor(factor) => OutOfRange::check("soft_drop", factor, Self::SOFT_DROP),
            SoftDrop::Instant => Ok(()),
        }
    }

    pub(crate) fn das_ticks(&self) -> Tick {
        nearest_tick(self.das_ms)
    }

    pub(crate) fn dcd_ticks(&self) -> Tick {
        nearest_tick(self.dcd_ms)
    }
}

fn nearest_tick(ms: u32) -> Tick {
    (ms * 3 + 25) / 50
}

pub(crate) fn nearest_tenth(ms: u32) -> u32 {
    (ms * 6 + 5) / 10
}

/// Written as a number, or as `"instant"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum SoftDrop {
    Instant,
    #[serde(untagged)]
    Factor(u32),
}

impl Packed for SoftDrop {
    fn pack(&self, bytes: &mut Vec<u8>) {
        match *self {
            SoftDrop::Instant => None,
            SoftDrop::Factor(factor) => Some(factor),
        }
        .pack(bytes);
    }

    fn unpack(bytes: &mut &[u8]) -> Option<SoftDrop> {
        Some(Option::unpack(bytes)?.map_or(SoftDrop::Instant, SoftDrop::Factor))
    }
}

impl<'de> Deserialize<'de> for SoftDrop {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<SoftDrop, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged)]
        enum Written {
            Factor(u32),
            Word(alloc::string::String),
        }
        match Written::deserialize(deserializer) {
            Ok(Written::Factor(factor)) => Ok(SoftDrop::Factor(factor)),
            Ok(Written::Word(word)) if word == "instant" => Ok(SoftDrop::Instant),
            _ => Err(de::Error::custom("soft_drop must be a whole number or \"instant\"")),
        }
    }
}
