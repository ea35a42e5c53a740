//! A practice seat's edits, from when they come until the seat reaches their ticks.

use std::collections::VecDeque;
use std::time::Duration;

use downstack_engine::Tick;
use downstack_engine::practice::Edit;
use downstack_protocol::{ErrorCode, Refusal, time_of};

use super::driver::Controls;
use crate::allowance::{Allowance, Rate};

/// Each can add two kilobytes to the round's log.
const EDITS_PER_SECOND: u32 = 20;
const EDITS_AT_ONCE: u32 = 60;

#[derive(Debug, Default)]
pub struct Edits {
    waiting: VecDeque<(Tick, Edit)>,
    allowance: Allowance,
}

impl Edits {
    pub fn add(&mut self, tick: Tick, edit: Edit, controls: &Controls) -> Result<(), Refusal> {
        edit.check(controls.recorder.round().rules()).map_err(|fault| {
            Refusal::new(ErrorCode::OutOfRange, format!("That edit cannot be made: {fault}."))
        })?;
        let rate = Rate::new(EDITS_PER_SECOND, Duration::from_secs(1), EDITS_AT_ONCE);
        if self.waiting.len() >= EDITS_AT_ONCE as usize
            || !self.allowance.spend(time_of(controls.room_tick().into()), rate)
        {
            let message = format!("A seat may send {EDITS_PER_SECOND} edits a second at most.");
            return Err(Refusal::new(ErrorCode::TooFast, message));
        }
        self.waiting.push_back((tick, edit));
        Ok(())
    }

    /// Those up to a tick that the seat has been reported through. A late one acts at once.
    pub fn make_through(&mut self, last_tick: Tick, controls: &mut Controls) {
        while let Some((tick, edit)) = self.waiting.pop_front_if(|it| it.0 <= last_tick) {
            controls.run_to(tick.saturating_sub(1));
            controls.edit(edit);
        }
    }

    pub fn forget(&mut self) {
        self.waiting.clear();
    }
}
