//! Skipping the ticks on which nothing can happen. Stamped seats move only when they report, so
//! most ticks of a duel are empty, and visiting a room costs far more in cache misses than its
//! rules do. The round is the same either way: the empty ticks are closed when it next wakes.

use downstack_engine::TICKS_PER_SECOND;

use super::driver::Driver;
use super::{Context, Room, Stage};

impl Room {
    /// The server's tick before which [`Room::tick`] would do nothing, unless the room is touched.
    pub fn idle_until(&self, context: &Context) -> Option<u64> {
        let (live, feed) =
            (self.live().filter(|live| live.started && !live.paused)?, self.feed.as_ref()?);
        let round = live.recorder.round();
        // Trails are measured on the second.
        let mut until = live.starts_on
            + u64::from(
                (round.tick() + 1).next_multiple_of(TICKS_PER_SECOND).min(context.longest_round),
            );
        for member in &self.members {
            let part = member
                .part
                .as_ref()
                .filter(|_| self.delay.is_none() && !member.is_away() && !member.needs_room)?;
            let (Driver::Stamped(stamped), player) =
                (&part.driver, round.seats()[part.seat].player())
            else {
                return None;
            };
            if player.end().is_none() {
                until = until.min(
                    live.starts_on
                        + u64::from(stamped.next_due(player.tick(), round.rules().lag_window)),
                );
            }
            until = until.min(member.viewer.next_due(feed, part.seat, player, member.person.epoch));
        }
        Some(until)
    }

    /// Closes the ticks that were skipped. Call it before anything else touches the room.
    pub fn wake(&mut self, last_tick: u64) {
        if let Stage::Round(live) = &mut self.stage {
            while live.starts_on + u64::from(live.recorder.round().tick()) < last_tick
                && live.recorder.close_tick().is_ok()
            {}
        }
    }
}
