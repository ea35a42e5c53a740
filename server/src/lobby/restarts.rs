//! Stopping with every room kept, and starting with them back.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use downstack_protocol::ticks_in;

use super::{BadCheckpoint, Checkpoint, Effect, Listed, Lobby};
use crate::room::{Lookup, Room};

impl Lobby {
    /// Makes a new lobby give out checkpoints, and starts its clock at `origin`. A released client
    /// notices a new clock only if it is over a second from the last, so make each far from any other.
    pub fn keeping_rooms(mut self, origin: Duration) -> Lobby {
        (self.context.keeps_rooms, self.context.now, self.tick) = (true, origin, ticks_in(origin));
        self
    }

    /// Before anyone connects. `outage` is how long the server may have been down.
    pub fn restore(
        &mut self,
        checkpoint: Checkpoint,
        outage: Duration,
    ) -> Result<(), BadCheckpoint> {
        let (code, Checkpoint { room, maker, log }) = (checkpoint.code(), checkpoint);
        let restore = || Room::restore(&mut self.context, room, log, outage);
        let room =
            catch_unwind(AssertUnwindSafe(restore)).unwrap_or(Err(BadCheckpoint::Damaged))?;
        room.windows().for_each(|window| self.windows.set_room(window, Some(code)));
        self.context.bots_left = self.context.bots_left.saturating_sub(room.bot_count());
        let mut listed = Listed::new(room, maker);
        listed.checkpoint_if_due(&mut self.context);
        self.rooms.insert(code, listed);
        Ok(())
    }

    pub(crate) fn lookups(&self) -> Vec<Lookup> {
        self.rooms.values().filter_map(|listed| listed.room.lookup()).collect()
    }

    /// Checkpoints every room with its round, and puts everyone out. The lobby does nothing more.
    pub fn suspend(&mut self) {
        self.context.closing = true;
        for (_, mut listed) in std::mem::take(&mut self.rooms) {
            if let Some(checkpoint) =
                listed.visit(self.tick, |room| room.suspend(&mut self.context))
            {
                let checkpoint = Checkpoint { maker: listed.maker, ..checkpoint };
                self.context.effects.0.push_back(Effect::Checkpoint(Box::new(checkpoint)));
            }
        }
        self.hang_up_on_everyone();
    }

    /// For a stop after which no room is to come back.
    pub(crate) fn forget_rooms(&mut self) {
        if std::mem::take(&mut self.context.keeps_rooms) {
            self.context.effects.0.extend(self.rooms.keys().copied().map(Effect::RoomClosed));
        }
    }
}
