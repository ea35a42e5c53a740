//! Running a replay, one room tick at a time.

use super::file::FINE_VERSION;
use super::log::Entry;
use super::{Replay, ReplayError};
use crate::{Round, SeatIndex, Tick};

#[derive(Clone, Debug)]
pub struct Playback {
    replay: Replay,
    round: Round,
    offset: usize,
    seat: SeatIndex,
    /// Ticks of the last `CloseTicks` still to close.
    quiet_ticks: Tick,
}

impl Playback {
    pub fn new(replay: Replay) -> Playback {
        let round = replay.setup.start(&replay.positions);
        Playback { round, replay, offset: 0, seat: 0, quiet_ticks: 0 }
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The round as the room had it on this tick.
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// Goes to a room tick, or to the end. Going back runs from the start again.
    pub fn seek(&mut self, tick: Tick) -> Result<(), ReplayError> {
        if tick < self.round.tick() {
            *self = Playback::new(self.replay.clone());
        }
        while self.round.tick() < tick.min(self.replay.result.ticks) {
            self.run_tick()?;
        }
        Ok(())
    }

    pub(super) fn is_exhausted(&self) -> bool {
        self.offset == self.replay.log.len() && self.quiet_ticks == 0
    }

    fn run_tick(&mut self) -> Result<(), ReplayError> {
        while self.quiet_ticks == 0 {
            let mut rest = &self.replay.log[self.offset..];
            let entry = Entry::read(&mut rest)
                .filter(|entry| {
                    self.replay.version >= FINE_VERSION || !matches!(entry, Entry::Fine(_))
                })
                .ok_or(ReplayError::BadLog(self.offset))?;
            self.offset = self.replay.log.len() - rest.len();
            match entry {
                Entry::Seat(seat) => self.seat = seat,
                Entry::Step(step) => self.round.apply(self.seat, step)?,
                Entry::Fine(step) => self.round.apply_fine(self.seat, step)?,
                Entry::CloseTicks(ticks) => self.quiet_ticks = ticks,
            }
        }
        self.quiet_ticks -= 1;
        Ok(self.round.close_tick()?)
    }
}
