//! The password of a room or a tournament. It is stored under Argon2, which is too slow for the
//! tick. So the tick compares a quick digest that is only ever in memory, and other threads work out
//! each of the two from the other.

use std::sync::{Arc, OnceLock};

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize, Serializer};
use sha2::{Digest, Sha256};

#[derive(Clone, Debug, Deserialize)]
#[serde(from = "Stored")]
pub struct Password(Arc<Hashes>);

/// At least one of the two is known.
#[derive(Debug)]
struct Hashes {
    salt: String,
    /// After a restart it is unknown until someone gives the password.
    digest: OnceLock<String>,
    /// Of the digest, as a PHC string.
    argon2: OnceLock<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Stored {
    Argon2 {
        salt: String,
        argon2: String,
    },
    /// In version 1.
    Digest {
        salt: String,
        hash: String,
    },
}

impl From<Stored> for Password {
    fn from(stored: Stored) -> Password {
        let (salt, digest, argon2) = match stored {
            Stored::Argon2 { salt, argon2 } => (salt, OnceLock::new(), argon2.into()),
            Stored::Digest { salt, hash } => (salt, hash.into(), OnceLock::new()),
        };
        Password(Arc::new(Hashes { salt, digest, argon2 }))
    }
}

/// Slow, the first time.
impl Serialize for Password {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Hashes { salt, digest, argon2 } = &*self.0;
        let argon2 = argon2.get_or_init(|| {
            let digest = digest.get().expect("one of the two is known");
            let salt = &Sha256::digest(salt)[..16];
            let hashed = Argon2::default().hash_password_with_salt(digest.as_bytes(), salt);
            hashed.expect("both have fixed lengths").to_string()
        });
        Stored::Argon2 { salt: salt.clone(), argon2: argon2.clone() }.serialize(serializer)
    }
}

impl Password {
    pub fn new(text: &str, random: &mut impl Rng) -> Password {
        let salt = hex::encode(random.random::<[u8; 16]>());
        Stored::Digest { hash: digest(&salt, text), salt }.into()
    }

    /// Always false while it [`Password::needs_slow_check`].
    pub fn matches(&self, text: &str) -> bool {
        self.0.digest.get() == Some(&digest(&self.0.salt, text))
    }

    pub fn needs_slow_check(&self) -> bool {
        self.0.digest.get().is_none()
    }

    /// If it is the password, [`Password::matches`] knows it from then on, in every copy.
    pub fn check_slowly(&self, text: &str) {
        let Some(stored) = self.0.argon2.get().filter(|_| self.needs_slow_check()) else { return };
        let given = digest(&self.0.salt, text);
        let verify = |stored| Argon2::default().verify_password(given.as_bytes(), &stored).is_ok();
        if PasswordHash::new(stored).is_ok_and(verify) {
            _ = self.0.digest.set(given);
        }
    }

    /// False for one that was read from version 1, until it is stored again.
    pub fn has_slow_hash(&self) -> bool {
        self.0.argon2.get().is_some()
    }
}

fn digest(salt: &str, text: &str) -> String {
    hex::encode(Sha256::new().chain_update(salt).chain_update(text).finalize())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn one_of_version_1_is_stored_again_without_its_quick_hash_and_still_opens() {
        let hash = digest("salt", "sesame");
        let old: Password = serde_json::from_value(json!({"salt": "salt", "hash": hash})).unwrap();
        assert!(old.matches("sesame") && !old.matches("other"));
        let stored = serde_json::to_string(&old).unwrap();
        assert!(stored.contains("$argon2id$v=19$m=19456,t=2,p=1$") && !stored.contains(&hash));

        let read: Password = serde_json::from_str(&stored).unwrap();
        for (text, is_right) in [("other", false), ("", false), ("sesame", true), ("other", false)]
        {
            read.clone().check_slowly(text);
            assert_eq!(read.matches(text), is_right, "{text}");
        }
    }
}
