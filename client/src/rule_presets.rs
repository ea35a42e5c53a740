//! Room settings that the player has saved under a name.

use std::collections::BTreeMap;

use downstack_engine::Setting;
use downstack_protocol::RoomOptions;
use serde::{Deserialize, Serialize};

use crate::saved_file::Versioned;

pub const FILE: &str = "rule-presets.toml";
pub const MOST_PRESETS: usize = 20;

/// They never hold a password.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct RulePresets {
    pub presets: BTreeMap<String, RoomOptions>,
}

impl Versioned for RulePresets {
    const NEWEST: i64 = 2;

    fn version(&self) -> i64 {
        let mut changes = self.presets.values().flat_map(|options| &options.changes);
        if changes.any(|changes| changes.0.contains_key(&Setting::League)) { 2 } else { 1 }
    }
}
