//! A room's password, kept only as a salted hash. It is checked on the tick, so the hash is a fast one.

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Password {
    salt: String,
    hash: String,
}

impl Password {
    pub fn new(text: &str, random: &mut impl Rng) -> Password {
        let salt = hex::encode(random.random::<[u8; 16]>());
        Password { hash: hash(&salt, text), salt }
    }

    pub fn matches(&self, text: &str) -> bool {
        hash(&self.salt, text) == self.hash
    }
}

fn hash(salt: &str, text: &str) -> String {
    hex::encode(Sha256::new().chain_update(salt).chain_update(text).finalize())
}
