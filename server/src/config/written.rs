//! A [`Config`] as a file has it. One key there fills both of quick play's rule fields.

use std::path::PathBuf;

use downstack_engine::{Preset, RuleSet};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{AddressRange, Config, LogFormat};
use crate::Limits;

/// Deriving on `Config` itself would give it public functions that hide the traits' own.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Config", default = "Config::default", deny_unknown_fields)]
struct Fields {
    version: u32,
    listen: String,
    data: Option<PathBuf>,
    database: Option<String>,
    cluster_listen: Option<String>,
    cluster_address: Option<String>,
    node_name: Option<String>,
    password: Option<String>,
    public_records: bool,
    public_url: Option<String>,
    #[serde(deserialize_with = "AddressRange::read_list", skip_serializing_if = "Vec::is_empty")]
    trusted_proxy: Vec<AddressRange>,
    web: Option<PathBuf>,
    tls_cert: Option<PathBuf>,
    tls_key: Option<PathBuf>,
    admin_listen: Option<String>,
    admin_token: Option<String>,
    log_format: LogFormat,
    #[serde(skip)]
    quick_play_rules: Preset,
    #[serde(rename = "quick_play_rules")]
    quick_play_rule_set: RuleSet,
    quick_play_first_to: u32,
    limits: Limits,
    #[serde(skip)]
    embedded: bool,
    #[serde(skip)]
    seed: Option<[u8; 32]>,
}

impl Serialize for Config {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let whole = Config { quick_play_rule_set: self.quick_play_rule_set(), ..self.clone() };
        Fields::serialize(&whole, serializer)
    }
}

impl<'de> Deserialize<'de> for Config {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Config, D::Error> {
        let read = Fields::deserialize(deserializer)?;
        Ok(Config { quick_play_rules: read.quick_play_rule_set.preset(), ..read })
    }
}
