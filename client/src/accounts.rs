//! One profile's tokens.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Accounts {
    /// The server on which we have a place in a room. If it is set at launch, we were cut short.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub in_room_on: Option<String>,
    /// By server.
    pub tokens: BTreeMap<String, String>,
}
