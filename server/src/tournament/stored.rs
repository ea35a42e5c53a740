//! A tournament as the database keeps it, in the envelope of a room's checkpoint.

use super::Tournament;
use crate::checkpoint::{BadCheckpoint, seal, unseal};

impl Tournament {
    /// Too slow for the tick.
    pub fn to_bytes(&self) -> Vec<u8> {
        seal(self, &[])
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Tournament, BadCheckpoint> {
        let (mut tournament, _): (Tournament, _) = unseal(bytes)?;
        if !tournament.is_consistent() {
            return Err(BadCheckpoint::Damaged);
        }
        tournament.change_bracket(|_| ());
        Ok(tournament)
    }

    fn is_consistent(&self) -> bool {
        let Some(bracket) = &self.bracket else { return self.calls.is_empty() };
        let can_be_played =
            |index: &usize| bracket.matches().contains(index) && bracket.entrants(*index).is_some();
        bracket.entrant_count() == self.entries.len() && self.calls.keys().all(can_be_played)
    }
}
