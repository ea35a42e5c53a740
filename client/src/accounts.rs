//! One player's tokens, as they are stored.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::saved_file::Versioned;

/// After the server's name, in the key of an account that is no longer the one in use there.
const SPARE: &str = " (replaced, ";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Accounts {
    /// The server on which we have a seat. At launch, it is where to look for a game to go back to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub in_room_on: Option<String>,
    /// By server.
    pub tokens: BTreeMap<String, String>,
}

impl Accounts {
    /// Servers and tokens, the spare ones included.
    pub fn all(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tokens.iter().map(|(key, token)| {
            (key.split_once(SPARE).map_or(key.as_str(), |parts| parts.0), token.as_str())
        })
    }

    /// The account that was in use there is kept as a spare.
    pub fn switch_to(&mut self, server: &str, token: &str) {
        if let Some(old) = self.tokens.insert(server.into(), token.into()) {
            self.keep_spare(server, &old);
        }
    }

    pub fn keep_spare(&mut self, server: &str, token: &str) {
        if !self.all().any(|known| known == (server, token)) {
            let keys = (self.tokens.len()..).map(|number| format!("{server}{SPARE}{number})"));
            let mut free = keys.filter(|key| !self.tokens.contains_key(key));
            let key = free.next().expect("there are only so many accounts");
            self.tokens.insert(key, token.into());
        }
    }
}

impl Versioned for Accounts {}
