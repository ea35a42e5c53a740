//! Fine handling: keys, repeats and the fall on a clock of tenths of a tick.

use serde::{Deserialize, Serialize};

use super::Player;
use crate::handling::nearest_tenth;
use crate::packed::pack_fields;
use crate::{Key, Rules, SoftDrop, TENTHS_PER_TICK, Tick, is_default};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Fine {
    #[serde(skip_serializing_if = "is_default")]
    cancel_das: bool,
    /// How much of the open tick has run.
    #[serde(skip_serializing_if = "is_default")]
    pub tenth: u32,
    /// The piece's last attempt to shift failed.
    #[serde(skip_serializing_if = "is_default")]
    blocked: bool,
}

pack_fields!(Fine: cancel_das, tenth, blocked);

impl Player {
    /// From here on the player has fine handling, as `docs/play/controls.md` describes it. With
    /// `cancel_das`, pressing one direction takes away the other's charge.
    pub fn use_fine_handling(&mut self, cancel_das: bool) {
        self.state.fine.get_or_insert_default().cancel_das = cancel_das;
    }

    pub(crate) fn use_whole_ticks(&mut self) {
        self.state.fine = None;
    }

    pub fn has_fine_handling(&self) -> bool {
        self.state.fine.is_some()
    }

    /// Runs the repeats and the fall up to a tenth of the open tick, from 0 to 9, so that the next
    /// key acts then. Time never goes back, and without fine handling this does nothing.
    pub fn run_to_tenth(&mut self, rules: &Rules, tenth: u32) {
        if self.has_fine_handling() && self.state.end.is_none() {
            self.act_on_waiting_keys(rules);
            self.move_until(rules, tenth.min(TENTHS_PER_TICK - 1));
        }
    }

    pub(super) fn move_until(&mut self, rules: &Rules, until: u32) {
        let Some(fine) = self.state.fine.as_mut().filter(|fine| fine.tenth < until) else { return };
        let from = core::mem::replace(&mut fine.tenth, until % TENTHS_PER_TICK);
        let (direction, repeats) =
            self.state.held.repeat_finely(&self.state.handling, until - from);
        self.slide(rules, direction, repeats);
        self.fall(rules, from..until);
    }

    /// The shift that a press gives at once.
    pub(super) fn shift_finely(&mut self, rules: &Rules, direction: i8) {
        if self.state.fine.is_some_and(|fine| fine.cancel_das) {
            self.state.held.put_off(-direction, self.das_tenths());
        }
        self.slide(rules, direction, 1);
    }

    /// One cell at a time, so that an instant soft drop finds each gap on the way.
    fn slide(&mut self, rules: &Rules, direction: i8, cells: u32) {
        let drops = self.state.held.soft_drop && self.state.handling.soft_drop == SoftDrop::Instant;
        for _ in 0..cells {
            let has_moved = self.shift(rules, direction);
            if let Some(fine) = &mut self.state.fine {
                fine.blocked = !has_moved;
            }
            if !has_moved {
                break;
            } else if drops {
                self.descend(rules, i8::MAX, 1);
            }
        }
    }

    /// DCD, after a turn or a spawn.
    pub(super) fn cut_das(&mut self) {
        if self.state.fine.is_some_and(|fine| fine.blocked) {
            let held = &mut self.state.held;
            held.put_off(held.active_direction(), nearest_tenth(self.state.handling.dcd_ms));
        }
    }

    pub(super) fn cut_das_for_new_piece(&mut self) {
        self.cut_das();
        if let Some(fine) = &mut self.state.fine {
            fine.blocked = false;
        }
    }

    /// A key that went down `ticks` before tick 0 and is still down. With fine handling a
    /// direction, a turn or hold acts on the first piece; without, this is [`Player::charge`].
    pub fn start_with(&mut self, rules: &Rules, key: Key, ticks: Tick) {
        if !self.has_fine_handling() {
            return self.charge(key, ticks);
        } else if self.state.end.is_some() || self.state.held.is_down(key) {
            return;
        }
        let das_left = self.das_tenths().saturating_sub(ticks.saturating_mul(TENTHS_PER_TICK));
        let arr = nearest_tenth(self.state.handling.arr_ms);
        self.state.held.press_finely(key, if das_left > 0 { das_left } else { arr });
        if !matches!(key, Key::SoftDrop | Key::SonicDrop | Key::HardDrop) {
            self.strike(rules, key);
        }
        if let Some(direction) = key.direction().filter(|_| das_left == 0 && arr == 0) {
            self.slide(rules, direction, u32::MAX);
        }
    }

    pub(super) fn das_tenths(&self) -> u32 {
        nearest_tenth(self.state.handling.das_ms)
    }
}
