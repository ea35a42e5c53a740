//! Who won. Losses are compared on the seats' own ticks, so lag and seat order decide nothing.

use alloc::vec::Vec;

use super::{Round, Seat, SeatIndex};
use crate::Tick;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Empty for a draw, and for a solo game that did not reach its goal.
    pub winners: Vec<SeatIndex>,
}

impl Round {
    /// Each seat's placing from 1, as the round stands. Team-mates share theirs, and so do sides
    /// that went out on the same tick or are still in.
    pub fn places(&self) -> Vec<u32> {
        let mut sides: Vec<(usize, Tick)> =
            self.seats.iter().map(|seat| (seat.side, self.out_on(seat.side))).collect();
        let own = sides.clone();
        sides.sort_unstable();
        sides.dedup();
        own.iter()
            .map(|&(_, out)| 1 + sides.iter().filter(|side| side.1 > out).count() as u32)
            .collect()
    }

    pub(super) fn decide(&self) -> Option<Outcome> {
        if let [solo] = &self.seats[..] {
            return solo
                .player
                .end()
                .map(|end| Outcome { winners: end.finished.then_some(0).into_iter().collect() });
        }
        let mut playing = self.seats.iter().filter(|seat| seat.is_playing());
        let winning_side = match playing.next() {
            Some(first) if playing.any(|seat| seat.side != first.side) => return None,
            Some(first) => {
                // A survivor that trails could still turn out to have lost earlier.
                let last_loss =
                    self.seats.iter().filter(|seat| seat.side != first.side).map(out_on).max();
                let outlived = |seat: &Seat| {
                    seat.side == first.side
                        && out_on(seat) > last_loss.unwrap_or(0)
                        && Some(seat.player.tick()) >= last_loss
                };
                self.seats.iter().any(outlived).then_some(Some(first.side))?
            }
            None => {
                let last = self.seats.iter().max_by_key(|seat| out_on(seat))?;
                let tied = self
                    .seats
                    .iter()
                    .any(|seat| seat.side != last.side && out_on(seat) == out_on(last));
                (!tied).then_some(last.side)
            }
        };
        let winners = (0..self.seats.len())
            .filter(|&index| Some(self.seats[index].side) == winning_side)
            .collect();
        Some(Outcome { winners })
    }

    fn out_on(&self, side: usize) -> Tick {
        self.seats.iter().filter(|seat| seat.side == side).map(out_on).max().unwrap_or(0)
    }
}

fn out_on(seat: &Seat) -> Tick {
    seat.player.end().map_or(Tick::MAX, |end| end.tick)
}
