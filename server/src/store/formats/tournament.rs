//! A tournament as the database keeps it, in the envelope of a room's checkpoint.

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use super::envelope::{read, seal, unseal};
use crate::room::BadCheckpoint;
use crate::tournament::Tournament;

const VERSION: u32 = 2;

impl Tournament {
    /// Too slow for the tick.
    pub fn to_bytes(&self) -> Vec<u8> {
        seal(VERSION, self, &[])
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Tournament, BadCheckpoint> {
        read::<Tournament>(unseal(bytes, VERSION)?.1)?.completed()
    }

    /// For one that comes from another node, with no envelope.
    pub(crate) fn read_whole<'de, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Box<Tournament>, D::Error> {
        Tournament::deserialize(from)?.completed().map(Box::new).map_err(D::Error::custom)
    }
}
