//! What the player has chosen.

use std::ops::RangeInclusive;

use downstack_engine::bot::Level;
use downstack_engine::{Handling, OutOfRange, RuleSet};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use crate::controls::Bindings;
use crate::draw::Palette;
use crate::saved_file::Versioned;

pub const FILE: &str = "settings.toml";
/// Of someone who has not chosen one.
pub const DEFAULT_NAME: &str = "Player";
const RECENT_SERVERS: usize = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub name: String,
    /// The most recent first.
    pub servers: Vec<String>,
    pub bot_level: Level,
    pub solo_rules: RuleSet,
    pub prediction: bool,
    pub palette: Palette,
    pub classic_palette: Palette,
    pub ghost: bool,
    pub grid: bool,
    pub reduced_motion: bool,
    pub full_screen: bool,
    pub vsync: bool,
    /// Frames a second, without vsync.
    #[serde(deserialize_with = "checked_frame_cap")]
    pub frame_cap: u32,
    /// In percent.
    pub volume: u8,
    /// Until a first game has been played, the keys are shown beside the well.
    pub show_keys: bool,
    #[serde(deserialize_with = "checked_handling")]
    pub handling: Handling,
    pub keys: Bindings,
}

impl Versioned for Settings {
    const NEWEST: i64 = 2;
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            name: DEFAULT_NAME.into(),
            servers: Vec::new(),
            bot_level: Level::try_from(2).unwrap_or(Level::LOWEST),
            solo_rules: RuleSet::Modern,
            prediction: true,
            palette: Palette::Harbour,
            classic_palette: Palette::Bright,
            ghost: true,
            grid: true,
            reduced_motion: false,
            full_screen: false,
            vsync: true,
            frame_cap: 240,
            volume: 60,
            show_keys: true,
            handling: Handling::default(),
            keys: Bindings::default(),
        }
    }
}

impl Settings {
    pub const FRAME_CAP: RangeInclusive<u32> = 60..=1000;
    /// A browser paces its own frames, and so does miniquad on macOS.
    pub const CAN_DROP_VSYNC: bool = !cfg!(any(target_arch = "wasm32", target_os = "macos"));

    pub fn remember_server(&mut self, address: String) {
        self.servers.retain(|known| *known != address);
        self.servers.insert(0, address);
        self.servers.truncate(RECENT_SERVERS);
    }
}

fn checked_frame_cap<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    let cap = u32::deserialize(deserializer)?;
    OutOfRange::check("frame_cap", cap, Settings::FRAME_CAP).map(|()| cap).map_err(D::Error::custom)
}

/// The wire ignores fields that it does not know, but in a file one is a slip to be reported.
fn checked_handling<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Handling, D::Error> {
    const FIELDS: &[&str] = &["das_ms", "arr_ms", "dcd_ms", "soft_drop", "cancel_das"];
    let table = toml::Table::deserialize(deserializer)?;
    if let Some(unknown) = table.keys().find(|key| !FIELDS.contains(&key.as_str())) {
        return Err(D::Error::unknown_field(unknown, FIELDS));
    }
    let handling: Handling =
        table.try_into().map_err(|error: toml::de::Error| D::Error::custom(error.message()))?;
    handling.check().map(|()| handling).map_err(D::Error::custom)
}
