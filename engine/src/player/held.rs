//! The keys that are down, and when a held direction repeats.

use serde::{Deserialize, Serialize};

use crate::handling::nearest_tenth;
use crate::packed::pack_fields;
use crate::{Handling, Key, TENTHS_PER_TICK, Tick, is_default};

/// Repeats are timed in thirds of a millisecond, which both ticks and milliseconds divide into.
const TICK: i32 = 50;
const MS: i32 = 3;
const TENTH: i32 = TICK / TENTHS_PER_TICK as i32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct HeldKeys {
    /// For each direction that is down, the time until it repeats. Each keeps its own charge, so
    /// that tapping one does not cost the other its slide.
    #[serde(skip_serializing_if = "is_default")]
    left: Option<i32>,
    #[serde(skip_serializing_if = "is_default")]
    right: Option<i32>,
    #[serde(skip_serializing_if = "is_default")]
    right_wins: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub soft_drop: bool,
}

pack_fields!(HeldKeys: left, right, right_wins, soft_drop);

impl HeldKeys {
    pub(crate) fn is_down(&self, key: Key) -> bool {
        match key {
            Key::Left => self.left.is_some(),
            Key::Right => self.right.is_some(),
            Key::SoftDrop => self.soft_drop,
            _ => false,
        }
    }

    /// `charged` is how many ticks before the open one the key went down.
    pub(crate) fn press(&mut self, key: Key, handling: &Handling, charged: Tick) {
        // One more than DAS, because the timers of the press's own tick are still to run.
        self.hold_down(key, (handling.das_ticks().saturating_sub(charged) as i32 + 1) * TICK);
    }

    /// A direction first repeats after `tenths`.
    pub(crate) fn press_finely(&mut self, key: Key, tenths: u32) {
        self.hold_down(key, tenths.max(1) as i32 * TENTH);
    }

    fn hold_down(&mut self, key: Key, wait: i32) {
        match key {
            Key::Left => {
                self.left = Some(wait);
                self.right_wins = false;
            }
            Key::Right => {
                self.right = Some(wait);
                self.right_wins = true;
            }
            Key::SoftDrop => self.soft_drop = true,
            _ => {}
        }
    }

    pub(crate) fn release(&mut self, key: Key) {
        match key {
            Key::Left => {
                self.left = None;
                self.right_wins = self.right.is_some();
            }
            Key::Right => {
                self.right = None;
                self.right_wins = false;
            }
            Key::SoftDrop => self.soft_drop = false,
            _ => {}
        }
    }

    /// Runs one tick. Returns the direction pressed last, negative for left, and how often it repeats.
    pub(crate) fn repeat(&mut self, handling: &Handling, paused: bool) -> (i8, u32) {
        let (winner, loser, direction) = if self.right_wins {
            (&mut self.right, &mut self.left, 1)
        } else {
            (&mut self.left, &mut self.right, -1)
        };
        // A direction that cannot act still charges, but saves up no more than one repeat.
        let charge = |wait: &mut i32| *wait = (*wait - TICK).max(TICK);
        if let Some(loser) = loser {
            charge(loser);
        }
        let Some(wait) = winner else { return (direction, 0) };
        if paused {
            charge(wait);
            return (direction, 0);
        }
        *wait -= TICK;
        (direction, take_repeats(wait, handling.arr_ms as i32 * MS, TICK))
    }

    /// Runs the direction pressed last for some tenths of a tick. Returns it, negative for left, and
    /// how often it repeats in that time.
    pub(crate) fn repeat_finely(&mut self, handling: &Handling, tenths: u32) -> (i8, u32) {
        let (winner, direction) =
            if self.right_wins { (&mut self.right, 1) } else { (&mut self.left, -1) };
        let Some(wait) = winner else { return (direction, 0) };
        *wait -= tenths as i32 * TENTH;
        (direction, take_repeats(wait, nearest_tenth(handling.arr_ms) as i32 * TENTH, TENTH))
    }

    /// The one pressed last, negative for left.
    pub(crate) fn active_direction(&self) -> i8 {
        if self.right_wins { 1 } else { -1 }
    }

    /// Puts the next repeat of a direction, if it is down, at least `tenths` away.
    pub(crate) fn put_off(&mut self, direction: i8, tenths: u32) {
        let wait = if direction < 0 { &mut self.left } else { &mut self.right };
        if let Some(wait) = wait {
            *wait = (*wait).max(tenths as i32 * TENTH);
        }
    }

    pub(crate) fn is_plausible(&self) -> bool {
        [self.left, self.right].into_iter().flatten().all(|wait| (1..=100 * TICK).contains(&wait))
    }
}

/// Returns the repeats that are due, and sets `wait` for the next. With no `period` they never end,
/// and are due again after one `step` of the clock.
fn take_repeats(wait: &mut i32, period: i32, step: i32) -> u32 {
    if *wait > 0 {
        return 0;
    }
    if period == 0 {
        *wait = step;
        return u32::MAX;
    }
    let repeats = 1 - *wait / period;
    *wait += repeats * period;
    repeats as u32
}
