//! What waits to be written: results in order, within a bound, and the latest state of each room
//! and tournament.

use crate::lobby::{Effect, Tournament};
use crate::store::{Changes, Culprit, Outcome, TournamentChange};

/// Roughly what a result takes besides its replay.
const BYTES_PER_SEAT: usize = 1 << 10;

pub struct Backlog {
    results: Vec<Outcome>,
    /// How many of those, from the first, are known to be late.
    delayed: usize,
    bytes: usize,
    most_bytes: usize,
    changes: Changes,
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
        Backlog {
            results: Vec::new(),
            delayed: 0,
            bytes: 0,
            most_bytes,
            changes: Changes::default(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.results.is_empty() && self.changes.is_empty()
    }

    /// People have been shown something that a crash must not take back.
    pub fn is_urgent(&self) -> bool {
        !self.results.is_empty() || !self.changes.tournaments.is_empty()
    }

    pub fn results(&self) -> &[Outcome] {
        &self.results
    }

    pub fn changes(&self) -> &Changes {
        &self.changes
    }

    /// Gives back a result that there is no room for. One alone always fits.
    pub fn add(&mut self, effect: Effect) -> Option<Outcome> {
        match effect {
            Effect::Save(round) => return self.add_result(Outcome::Round(round)),
            Effect::SaveSeries(series) => return self.add_result(Outcome::Series(series)),
            Effect::Checkpoint(checkpoint) => {
                _ = self.changes.rooms.insert(checkpoint.code(), Some(checkpoint))
            }
            Effect::RoomClosed(code) => _ = self.changes.rooms.insert(code, None),
            Effect::SaveTournament(tournament) => self.add_tournament(tournament, true),
            Effect::TournamentClosed(tournament) => self.add_tournament(tournament, false),
            Effect::To(..) | Effect::Think(_) => {}
        }
        None
    }

    fn add_tournament(&mut self, tournament: Box<Tournament>, is_live: bool) {
        self.changes
            .tournaments
            .insert(tournament.code(), TournamentChange { tournament, is_live });
    }

    fn add_result(&mut self, result: Outcome) -> Option<Outcome> {
        let always_fits = match (self.results.last(), &result) {
            (None, _) => true,
            // Or players would hear that their round was saved, and its ratings would be dropped.
            (Some(Outcome::Round(round)), Outcome::Series(series)) => {
                series.seeds.last() == Some(&round.replay.setup().seed)
            }
            _ => false,
        };
        if self.bytes + bytes(&result) > self.most_bytes && !always_fits {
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
            Culprit::Room(code) => self.changes.rooms.remove(&code).and(None),
            Culprit::Tournament(code) => self.changes.tournaments.remove(&code).and(None),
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
