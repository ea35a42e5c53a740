//! Skipping the ticks on which nothing can happen. Stamped seats move only when they report, so
//! most ticks of a duel are empty, and visiting a room costs far more in cache misses than its
//! rules do. The round is the same either way: the empty ticks are closed when it next wakes.

use downstack_engine::TICKS_PER_SECOND;

use super::Room;
use super::checkpoint::Due;
use super::events::Context;
use super::round::{Driver, Stage};

impl Room {
    /// The server's tick before which [`Room::tick`] would do nothing, unless the room is touched.
    pub fn idle_until(&self, context: &Context) -> Option<u64> {
        // A forfeit late in the countdown is still open until the first tick closes.
        let live = self.stage.live().filter(|live| live.round().tick() > 0 && !live.paused)?;
        if self.checkpoint_due != Due::No && context.keeps_rooms {
            return None;
        }
        let round = live.round();
        // Trails are measured on the second.
        let next_second = (round.tick() + 1).next_multiple_of(TICKS_PER_SECOND);
        let mut until = live.starts_on() + u64::from(next_second.min(context.longest_round));
        for (index, member) in self.roster.iter().enumerate() {
            let seat = member.round_seat.filter(|_| !member.is_away())?;
            let Driver::Stamped(stamped) = live.driver(seat) else { return None };
            let player = round.seats()[seat].player();
            if player.end().is_none() {
                let moves_on = stamped.next_due(player.tick(), round.rules().lag_window);
                until = until.min(live.starts_on() + u64::from(moves_on));
            }
            until = until.min(self.broadcast.next_due(context.now, live, index, member)?);
        }
        Some(until)
    }

    /// Closes the ticks that were skipped. Call it before anything else touches the room.
    pub fn wake(&mut self, last_tick: u64) {
        if let Stage::Round(live) = &mut self.stage {
            live.close_ticks_through(last_tick);
        }
    }
}
