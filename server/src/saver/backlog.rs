//! What waits to be written: results in order, within a bound, and each room's latest checkpoint.

use crate::lobby::Effect;
use crate::store::{Culprit, Outcome, RoomChanges};

/// Roughly what a result takes besides its replay.
const BYTES_PER_SEAT: usize = 1 << 10;

pub struct Backlog {
    results: Vec<Outcome>,
    /// How many of those, from the first, are known to be late.
    delayed: usize,
    bytes: usize,
    most_bytes: usize,
    rooms: RoomChanges,
}

fn bytes(result: &Outcome) -> usize {
    match result {
        // It holds both the log and the file.
        Outcome::Round(round) => 2 * round.file.len() + BYTES_PER_SEAT * round.over.results.len(),
        Outcome::Series(series) => BYTES_PER_SEAT * series.names.len(),
    }
}

impl Backlog {
    pub fn new(most_bytes: usize) -> Backlog {
        Backlog { results: Vec::new(), delayed: 0, bytes: 0, most_bytes, rooms: RoomChanges::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.results.is_empty() && self.rooms.is_empty()
    }

    pub fn results(&self) -> &[Outcome] {
        &self.results
    }

    pub fn rooms(&self) -> &RoomChanges {
        &self.rooms
    }

    /// Gives back a result that there is no room for. One alone always fits.
    pub fn add(&mut self, effect: Effect) -> Option<Outcome> {
        match effect {
            Effect::Save(round) => return self.add_result(Outcome::Round(round)),
            Effect::SaveSeries(series) => return self.add_result(Outcome::Series(series)),
            Effect::Checkpoint(checkpoint) => {
                _ = self.rooms.insert(checkpoint.code(), Some(checkpoint))
            }
            Effect::RoomClosed(code) => _ = self.rooms.insert(code, None),
            Effect::To(..) | Effect::Think(_) => {}
        }
        None
    }

    fn add_result(&mut self, result: Outcome) -> Option<Outcome> {
        if self.bytes + bytes(&result) > self.most_bytes && !self.results.is_empty() {
            return Some(result);
        }
        self.bytes += bytes(&result);
        self.results.push(result);
        None
    }

    /// Each result is given once.
    pub fn newly_delayed(&mut self) -> &[Outcome] {
        &self.results[std::mem::replace(&mut self.delayed, self.results.len())..]
    }

    /// Returns it if it is a result.
    pub fn remove(&mut self, culprit: Culprit) -> Option<Outcome> {
        match culprit {
            Culprit::Room(code) => self.rooms.remove(&code).and(None),
            Culprit::Result(index) => {
                let result = self.results.remove(index);
                self.bytes -= bytes(&result);
                self.delayed -= usize::from(index < self.delayed);
                Some(result)
            }
        }
    }

    /// Empties it, and returns the results.
    pub fn take_all(&mut self) -> Vec<Outcome> {
        std::mem::replace(self, Backlog::new(self.most_bytes)).results
    }
}
