//! A tournament as the database keeps it, in the envelope of a room's checkpoint.

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use super::Tournament;
use crate::checkpoint::{BadCheckpoint, seal, unseal};

impl Tournament {
    /// Too slow for the tick.
    pub fn to_bytes(&self) -> Vec<u8> {
        seal(self, &[])
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Tournament, BadCheckpoint> {
        let (tournament, _): (Tournament, _) = unseal(bytes)?;
        tournament.completed()
    }

    /// For one that comes from another node, with no envelope.
    pub(crate) fn read_whole<'de, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Box<Tournament>, D::Error> {
        Tournament::deserialize(from)?.completed().map(Box::new).map_err(D::Error::custom)
    }

    /// With what is not written down.
    fn completed(mut self) -> Result<Tournament, BadCheckpoint> {
        if !self.is_consistent() {
            return Err(BadCheckpoint::Damaged);
        }
        self.change_bracket(|_| ());
        Ok(self)
    }

    fn is_consistent(&self) -> bool {
        let Some(bracket) = &self.bracket else { return self.calls.is_empty() };
        let can_be_played =
            |index: &usize| bracket.matches().contains(index) && bracket.entrants(*index).is_some();
        bracket.entrant_count() == self.entries.len() && self.calls.keys().all(can_be_played)
    }
}
