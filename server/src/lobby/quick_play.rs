//! From asking for quick play to a room for two.

use downstack_protocol::{Refusal, RoomSettings, ToClient};

use super::effect::ConnectionId;
use super::queue::Wait;
use super::{Listed, Lobby};
use crate::room::Room;

const UNRATED_PAIRS_AS: i32 = 1500;

impl Lobby {
    pub(crate) fn with_quick_play(self, quick_play_settings: RoomSettings) -> Lobby {
        Lobby { quick_play_settings, ..self }
    }

    pub(super) fn quick_play(&mut self, connection: ConnectionId) -> Result<(), Refusal> {
        let person = &self.clients[&connection].person;
        let (session, rating) =
            (person.session(), person.rating.map_or(UNRATED_PAIRS_AS, |it| it.value));
        self.require_no_other_seat(session)?;
        self.require_space(None)?;
        if self.room_of(session).is_some_and(|room| room.has_finished_series_with(session.player)) {
            self.leave(connection, session);
        }
        self.require_free(session, None)?;
        self.enqueue(connection, Wait::new(self.context.now, rating));
        Ok(())
    }

    pub(super) fn enqueue(&mut self, connection: ConnectionId, wait: Wait) {
        self.queue.add(connection, wait);
        self.pair_waiting();
        self.tell_queue_length(|waiting| waiting == connection);
    }

    pub(super) fn queue_length(&self) -> usize {
        self.queue.len() + self.neighbours().map(|it| it.waits.len()).sum::<usize>()
    }

    /// Once a second, so that a rush of arrivals is not a message to everyone for each.
    pub(super) fn update_queue(&mut self) {
        self.pair_waiting();
        self.tell_queue_length(|_| true);
        self.context.effects.broadcast(self.queue.due_a_bot(self.context.now), &ToClient::BotOffer);
    }

    fn tell_queue_length(&mut self, picks: impl Fn(ConnectionId) -> bool) {
        let length = self.queue_length();
        let message = ToClient::Queue { waiting: length as u32 };
        self.context.effects.broadcast(self.queue.due_its_length(length, picks), &message);
    }

    fn pair_waiting(&mut self) {
        while self.require_space(None).is_ok()
            && let Some(pair) = self.queue.take_pair(self.context.now)
        {
            let code = self.unused_code(false);
            let people =
                pair.map(|connection| (self.clients[&connection].person.clone(), connection));
            people
                .iter()
                .for_each(|(person, _)| self.sessions.set_room(person.session(), Some(code)));
            let room = Room::quick_play(code, self.quick_play_settings.clone());
            self.rooms.insert(code, Listed::new(room, None));
            self.in_room(code, |room, context| room.seat_pair(context, people));
        }
    }
}
