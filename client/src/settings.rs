//! What the player has chosen.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use downstack_engine::bot::Level;
use downstack_engine::{Handling, OutOfRange, RuleSet};
use downstack_protocol::t;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use crate::controls::{Bindings, TouchSettings};
use crate::draw::{BlockStyle, Blocks, HARBOUR, Palette, Rgb};
use crate::figure::Figure;
use crate::ladder::Rung;
use crate::saved_file::Versioned;
use crate::sound::{Mix, Sound};

pub const FILE: &str = "settings.toml";
/// Of someone who has not chosen one.
pub const DEFAULT_NAME: &str = "Player";
const RECENT_SERVERS: usize = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub name: String,
    /// A tag such as `ja`. With none, the game follows the system or the browser.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub language: String,
    /// The most recent first.
    pub servers: Vec<String>,
    /// What they call themselves, by their addresses.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub server_names: BTreeMap<String, String>,
    /// The ladder's next opponent, and any bot that is added to a room.
    pub bot_level: Level,
    pub bot_rules: RuleSet,
    /// Home's Play starts quick play, since that and not a bot was played last.
    pub plays_people: bool,
    pub solo_rules: RuleSet,
    pub prediction: bool,
    pub palette: Palette,
    pub classic_palette: Palette,
    pub own_colours: [Rgb; 8],
    /// The averages of the imported skin's cells.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skin_colours: Option<[Rgb; 8]>,
    pub block_style: BlockStyle,
    pub patterns: bool,
    pub ghost: bool,
    /// In percent.
    #[serde(deserialize_with = "checked_percent")]
    pub ghost_opacity: u8,
    pub figures: BTreeSet<Figure>,
    pub grid: bool,
    pub reduced_motion: bool,
    /// For someone whose screen is broadcast.
    pub hide_room_code: bool,
    pub full_screen: bool,
    pub vsync: bool,
    /// Frames a second, without vsync.
    #[serde(deserialize_with = "checked_frame_cap")]
    pub frame_cap: u32,
    /// In percent.
    pub volume: u8,
    /// In percent of `volume`.
    pub mix: Mix,
    /// Until a first game has been played, the keys are shown beside the well.
    pub show_keys: bool,
    #[serde(deserialize_with = "checked_handling")]
    pub handling: Handling,
    pub keys: Bindings,
    #[serde(deserialize_with = "checked_touch")]
    pub touch: TouchSettings,
}

impl Versioned for Settings {
    const NEWEST: i64 = 3;

    /// Before version 3, the palette also chose the style and the patterns.
    fn upgrade(&mut self) {
        self.patterns |= [self.palette, self.classic_palette].contains(&Palette::ColourBlind);
        if !matches!(self.palette, Palette::Harbour | Palette::Own)
            && self.block_style == BlockStyle::Crate
        {
            self.block_style = BlockStyle::Flat;
        }
    }
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            name: DEFAULT_NAME.into(),
            language: String::new(),
            servers: Vec::new(),
            server_names: BTreeMap::new(),
            bot_level: Level::LOWEST,
            bot_rules: RuleSet::Modern,
            plays_people: false,
            solo_rules: RuleSet::Modern,
            prediction: true,
            palette: Palette::Harbour,
            classic_palette: Palette::Bright,
            own_colours: HARBOUR.map(Rgb::from),
            skin_colours: None,
            block_style: BlockStyle::Crate,
            patterns: false,
            ghost: true,
            ghost_opacity: 50,
            figures: BTreeSet::new(),
            grid: true,
            reduced_motion: false,
            hide_room_code: false,
            full_screen: false,
            vsync: true,
            frame_cap: 240,
            volume: 60,
            mix: Mix::default(),
            show_keys: true,
            handling: Handling::default(),
            keys: Bindings::default(),
            touch: TouchSettings::default(),
        }
    }
}

impl Settings {
    pub const FRAME_CAP: RangeInclusive<u32> = 60..=1000;
    /// A browser paces its own frames, and so does miniquad on macOS.
    pub const CAN_DROP_VSYNC: bool = !cfg!(any(target_arch = "wasm32", target_os = "macos"));

    pub fn rung(&self) -> Rung {
        Rung { level: self.bot_level, rules: self.bot_rules }
    }

    pub fn shows(&self, figure: Figure) -> bool {
        self.figures.contains(&figure)
    }

    pub fn blocks(&self, palette: Palette) -> Blocks {
        let of_skin = self
            .skin_colours
            .filter(|_| self.block_style == BlockStyle::Skin)
            .map(|it| it.map(Into::into));
        let colours = of_skin.or(palette.colours()).unwrap_or(self.own_colours.map(Into::into));
        Blocks { style: self.block_style, colours, has_patterns: self.patterns }
    }

    /// From 0 to 1. It is squared, since that is nearer to how loud it seems.
    pub fn gain_of(&self, sound: Sound) -> f32 {
        let share = |percent: u8| f32::from(percent.min(100)) / 100.0;
        (share(self.volume) * share(self.mix.percent_for(sound))).powi(2)
    }

    pub fn remember_server(&mut self, address: String) {
        self.servers.retain(|known| *known != address);
        self.servers.insert(0, address);
        self.servers.truncate(RECENT_SERVERS);
    }

    /// The names of those that have been forgotten go at the same time.
    pub fn name_server(&mut self, address: String, name: String) {
        self.server_names.insert(address, name);
        self.server_names
            .retain(|address, name| !name.is_empty() && self.servers.contains(address));
    }
}

fn checked_frame_cap<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    let cap = u32::deserialize(deserializer)?;
    OutOfRange::check("frame_cap", cap, Settings::FRAME_CAP).map(|()| cap).map_err(D::Error::custom)
}

fn checked_percent<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u8, D::Error> {
    let percent = u32::deserialize(deserializer)?;
    OutOfRange::check(t!("a-percentage"), percent, 0..=100)
        .map(|()| percent as u8)
        .map_err(D::Error::custom)
}

fn checked_touch<'de, D: Deserializer<'de>>(deserializer: D) -> Result<TouchSettings, D::Error> {
    let touch = TouchSettings::deserialize(deserializer)?;
    touch.check().map(|()| touch).map_err(D::Error::custom)
}

/// The wire ignores fields that it does not know, but in a file one is a slip to be reported.
fn checked_handling<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Handling, D::Error> {
    const FIELDS: &[&str] =
        &["das_ms", "arr_ms", "dcd_ms", "soft_drop", "cancel_das", "drop_guard"];
    let table = toml::Table::deserialize(deserializer)?;
    if let Some(unknown) = table.keys().find(|key| !FIELDS.contains(&key.as_str())) {
        return Err(D::Error::unknown_field(unknown, FIELDS));
    }
    let handling: Handling =
        table.try_into().map_err(|error: toml::de::Error| D::Error::custom(error.message()))?;
    handling.check().map(|()| handling).map_err(D::Error::custom)
}
