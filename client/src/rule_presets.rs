//! Room settings that the player has saved under a name.

use std::collections::BTreeMap;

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
}
