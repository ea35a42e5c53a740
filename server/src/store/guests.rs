//! Identities that are not on the disk.

use std::ops::Range;

use downstack_protocol::PlayerId;
use indexmap::IndexMap;

use crate::sessions::PROJECTORS;

/// Results and bans outlast a guest, so its number is one of too many to come up again. They
/// are far above any account's or bot's, and still exact in JavaScript.
const NUMBERS: Range<u64> = 1 << 40..1 << 53;
const REMEMBERED: usize = 50_000;

/// Someone who would have an account, had the database been working.
pub struct Guest {
    pub id: PlayerId,
    pub name: String,
}

/// It follows from the token, so that a guest can claim their seat after a restart.
pub fn number_of(token_hash: &str) -> PlayerId {
    number_in(NUMBERS, token_hash)
}

pub fn projector_number(token_hash: &str) -> PlayerId {
    number_in(PROJECTORS, token_hash)
}

fn number_in(range: Range<u64>, token_hash: &str) -> PlayerId {
    let bits = u64::from_str_radix(&token_hash[..16], 16).expect("a hash is hexadecimal");
    PlayerId(range.start + bits % (range.end - range.start))
}

/// By the hash of their token, oldest first.
#[derive(Default)]
pub struct Guests(IndexMap<String, Guest>);

impl Guests {
    pub fn add(&mut self, token_hash: String, name: &str) -> PlayerId {
        if self.0.len() == REMEMBERED {
            self.0.drain(..REMEMBERED / 2);
        }
        let id = number_of(&token_hash);
        self.0.insert(token_hash, Guest { id, name: name.into() });
        id
    }

    pub fn remove(&mut self, token_hash: &str) {
        self.0.shift_remove(token_hash);
    }

    /// It searches them all, which only moderators have reason to.
    pub fn numbered(&mut self, player: PlayerId) -> Option<&mut Guest> {
        self.0.values_mut().filter(|_| NUMBERS.contains(&player.0)).find(|guest| guest.id == player)
    }

    pub fn get(&mut self, token_hash: &str) -> Option<&mut Guest> {
        self.0.get_mut(token_hash)
    }
}
