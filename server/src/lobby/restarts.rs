//! Stopping with every room kept, and starting with them back.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use downstack_protocol::{RoomCode, ticks_in};

use super::effect::Effect;
use super::{Listed, Lobby};
use crate::room::{BadCheckpoint, Checkpoint, Departure, Lookup, Room, SessionId};

impl Lobby {
    /// Makes a new lobby give out checkpoints, and starts its clock at `origin`. A released client
    /// notices a new clock only if it is over a second from the last, so make each far from any other.
    pub fn keeping_rooms(mut self, origin: Duration) -> Lobby {
        (self.context.keeps_rooms, self.context.now, self.tick) = (true, origin, ticks_in(origin));
        self.keep_tournaments(true);
        self
    }

    /// `outage` is how long the server may have been down.
    pub fn restore(
        &mut self,
        checkpoint: Checkpoint,
        outage: Duration,
    ) -> Result<(), BadCheckpoint> {
        let (code, Checkpoint { room, maker, log, .. }) = (checkpoint.code(), checkpoint);
        let restore = || Room::restore(&mut self.context, room, log, outage);
        let room =
            catch_unwind(AssertUnwindSafe(restore)).unwrap_or(Err(BadCheckpoint::Damaged))?;
        let sessions: Vec<SessionId> = room.sessions().collect();
        self.context.bots_left -= i64::from(room.bot_count());
        let is_orphan =
            room.match_ref().is_some_and(|match_ref| !self.tournaments.has_call(match_ref));
        let mut listed = Listed::new(room, maker);
        listed.checkpoint_if_due(&mut self.context);
        self.rooms.insert(code, listed);
        sessions.into_iter().for_each(|session| self.return_to(session, code));
        if is_orphan {
            let reason = "The tournament no longer has this match.";
            self.in_room(code, |room, context| room.call_off(context, reason, None));
        }
        Ok(())
    }

    /// Someone who changed rooms just before a crash may be in the checkpoints of both. Leaving a
    /// series is checkpointed at once, so a place in one is the true one.
    fn return_to(&mut self, session: SessionId, code: RoomCode) {
        let other = self.sessions.room(session);
        // In a cluster, it may have come to this node before its old one died.
        let stays = self.sessions.connection(session).is_some()
            || self.room_of(session).is_some_and(|room| room.is_in_series(session.player));
        let (home, stale) = if stays { (other, Some(code)) } else { (Some(code), other) };
        if let Some(stale) = stale {
            self.in_room(stale, |room, context| room.leave(context, session, Departure::ByServer));
        }
        self.sessions.set_room(session, home);
    }

    /// The next server takes the newest checkpoint's age for the length of the outage.
    pub(super) fn refresh_a_checkpoint(&mut self) {
        if let Some(&code) = self.rooms.keys().next().filter(|_| self.context.keeps_rooms) {
            self.in_room(code, |room, _| room.note_change());
        }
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
                listed.store(&mut self.context, checkpoint);
            }
        }
        self.update_tournaments();
        self.hang_up_on_everyone();
    }

    /// For one that could not be restored.
    pub(crate) fn forget_room(&mut self, code: RoomCode) {
        self.context.effects.0.push_back(Effect::RoomClosed(code));
    }

    /// For a stop after which no room is to come back.
    pub(crate) fn forget_rooms(&mut self) {
        if std::mem::take(&mut self.context.keeps_rooms) {
            self.context.effects.0.extend(self.rooms.keys().copied().map(Effect::RoomClosed));
        }
    }
}

#[cfg(test)]
mod tests {
    use downstack_protocol::PlayerId;

    use super::*;
    use crate::limits::Limits;

    #[test]
    fn a_guest_who_reconnects_to_a_stopping_server_keeps_their_number() {
        let mut lobby = Lobby::new(Limits::default(), [0; 32]);
        assert!(lobby.can_promote(PlayerId(1 << 40)));
        lobby.suspend();
        assert!(!lobby.can_promote(PlayerId(1 << 40)));
    }
}
