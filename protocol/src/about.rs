//! What a server says of itself.

use serde::{Deserialize, Serialize};

use crate::brief;

/// Any of the texts may be empty. `welcome` and `house_rules` can have several lines.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct About {
    pub name: String,
    pub welcome: String,
    pub house_rules: String,
    pub contact: String,
    pub links: Vec<WebLink>,
    pub retention: Retention,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct WebLink {
    pub label: String,
    pub url: String,
}

/// How long it keeps things.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Retention {
    /// After its last visit, for an account that has done nothing. With 0 it stays.
    pub unused_account_days: u32,
    /// That the server makes by itself, one a day.
    pub backups: u32,
}

impl About {
    pub const MOST_NAME_CHARS: usize = 40;
    pub const MOST_LINKS: usize = 8;

    /// For a name that came from a server, which may be anything.
    pub fn short_name(name: &str) -> String {
        brief(name, About::MOST_NAME_CHARS)
    }
}

impl WebLink {
    /// Any other kind of address could run something.
    pub fn is_safe(&self) -> bool {
        let rest = self.url.strip_prefix("https://").or(self.url.strip_prefix("http://"));
        rest.is_some_and(|it| {
            !it.is_empty() && it.bytes().all(|it| it.is_ascii_graphic() && it != b'"')
        })
    }
}
