//! Whom each seat attacks.

use super::{Round, SeatIndex};
use crate::Tick;

/// How often the modes that follow the game look again.
const REVIEW_EVERY: Tick = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Targeting {
    /// Each opponent in turn.
    Even,
    Random,
    /// Whoever attacked last; as `Even` until someone has.
    Payback,
    /// The highest stack, counting queued garbage.
    Weakest,
    /// One seat; as `Even` once it is out.
    Seat(SeatIndex),
}

impl Round {
    pub(super) fn review_targets(&mut self) {
        for index in 0..self.seats.len() {
            let seat = &self.seats[index];
            if !seat.is_playing() {
                self.seats[index].target = None;
            } else if seat.targeting == Targeting::Payback
                || (seat.targeting == Targeting::Weakest && self.tick.is_multiple_of(REVIEW_EVERY))
            {
                self.aim(index);
            } else if seat.target.is_some() {
                self.keep_target_valid(index);
            }
        }
    }

    pub(super) fn keep_target_valid(&mut self, from: SeatIndex) {
        if self.seats[from].target.is_none_or(|to| !self.can_attack(from, to)) {
            self.aim(from);
        }
    }

    pub(super) fn aim_after_attack(&mut self, from: SeatIndex) {
        let last = self.seats[from].target.unwrap_or(from);
        let next = self.opponents(from, last + 1).next();
        self.seats[from].target = next;
        self.aim(from);
    }

    pub(super) fn aim(&mut self, from: SeatIndex) {
        let seat = &self.seats[from];
        let current = seat.target.unwrap_or(from);
        let wanted = match seat.targeting {
            Targeting::Even => None,
            Targeting::Payback => seat.last_attacker,
            Targeting::Seat(to) => Some(to),
            // The current target comes first, so a tie does not make the aim flicker.
            Targeting::Weakest => self.opponents(from, current).min_by_key(|&to| {
                let player = &self.seats[to].player;
                core::cmp::Reverse(player.board().grid().height() + player.incoming())
            }),
            Targeting::Random => {
                let count = self.opponents(from, 0).count();
                let pick = self.target_rng.below(count);
                self.opponents(from, 0).nth(pick)
            }
        };
        let target = wanted
            .filter(|&to| self.can_attack(from, to))
            .or_else(|| self.opponents(from, current).next());
        self.seats[from].target = target;
    }

    /// Once round the table, from `start`.
    fn opponents(&self, from: SeatIndex, start: SeatIndex) -> impl Iterator<Item = SeatIndex> {
        let count = self.seats.len();
        (start..start + count)
            .map(move |to| to % count)
            .filter(move |&to| self.can_attack(from, to))
    }

    fn can_attack(&self, from: SeatIndex, to: SeatIndex) -> bool {
        !self.rules.side_by_side
            && self.seats[to].is_playing()
            && self.seats[to].side != self.seats[from].side
    }
}
