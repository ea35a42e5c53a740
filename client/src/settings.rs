//! What the player has chosen.

use downstack_engine::bot::Level;
use downstack_engine::{Handling, Preset};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use crate::controls::Bindings;
use crate::draw::Palette;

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
    pub solo_rules: Preset,
    pub prediction: bool,
    pub palette: Palette,
    pub classic_palette: Palette,
    pub ghost: bool,
    pub grid: bool,
    pub reduced_motion: bool,
    pub full_screen: bool,
    /// In percent.
    pub volume: u8,
    /// Until a first game has been played, the keys are shown beside the well.
    pub show_keys: bool,
    #[serde(deserialize_with = "checked_handling")]
    pub handling: Handling,
    pub keys: Bindings,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            name: DEFAULT_NAME.into(),
            servers: Vec::new(),
            bot_level: Level::try_from(2).unwrap_or(Level::LOWEST),
            solo_rules: Preset::Modern,
            prediction: true,
            palette: Palette::Harbour,
            classic_palette: Palette::Bright,
            ghost: true,
            grid: true,
            reduced_motion: false,
            full_screen: false,
            volume: 60,
            show_keys: true,
            handling: Handling::default(),
            keys: Bindings::default(),
        }
    }
}

impl Settings {
    pub fn remember_server(&mut self, address: String) {
        self.servers.retain(|known| *known != address);
        self.servers.insert(0, address);
        self.servers.truncate(RECENT_SERVERS);
    }
}

/// The wire ignores fields that it does not know, but in a file one is a slip to be reported.
fn checked_handling<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Handling, D::Error> {
    const FIELDS: &[&str] = &["das_ms", "arr_ms", "dcd_ms", "soft_drop"];
    let table = toml::Table::deserialize(deserializer)?;
    if let Some(unknown) = table.keys().find(|key| !FIELDS.contains(&key.as_str())) {
        return Err(D::Error::unknown_field(unknown, FIELDS));
    }
    let handling: Handling =
        table.try_into().map_err(|error: toml::de::Error| D::Error::custom(error.message()))?;
    handling.check().map(|()| handling).map_err(D::Error::custom)
}
