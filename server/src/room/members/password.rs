//! The password of a room or a tournament. It is stored under Argon2, which is too slow for the
//! tick. So the tick compares a quick digest that is only ever in memory, and other threads work out
//! each of the two from the other.

use std::sync::{Arc, OnceLock};

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use rand::{Rng, RngExt};
use sha2::{Digest, Sha256};

#[derive(Clone, Debug)]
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

impl Password {
    pub fn new(text: &str, random: &mut impl Rng) -> Password {
        let salt = hex::encode(random.random::<[u8; 16]>());
        let digest = digest(&salt, text);
        Password::of_digest(salt, digest)
    }

    pub fn of_digest(salt: String, digest: String) -> Password {
        Password(Arc::new(Hashes { salt, digest: digest.into(), argon2: OnceLock::new() }))
    }

    pub fn of_argon2(salt: String, argon2: String) -> Password {
        Password(Arc::new(Hashes { salt, digest: OnceLock::new(), argon2: argon2.into() }))
    }

    /// Slow, the first time.
    pub fn salt_and_slow_hash(&self) -> (&str, &str) {
        let Hashes { salt, digest, argon2 } = &*self.0;
        let argon2 = argon2.get_or_init(|| {
            let digest = digest.get().expect("one of the two is known");
            let salt = &Sha256::digest(salt)[..16];
            let hashed = Argon2::default().hash_password_with_salt(digest.as_bytes(), salt);
            hashed.expect("both have fixed lengths").to_string()
        });
        (salt, argon2)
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
