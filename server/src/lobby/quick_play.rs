//! Entering quick play, as a player or as a bot that stands by, and seating the pairs that it makes.

use downstack_protocol::{ErrorCode, PlayerId, Refusal, ToClient, Watcher, phrase};

use super::matchmaking::Wait;
use super::neighbours::RemoteState;
use super::places::Places;
use crate::room::{Departure, Room};
use crate::sessions::{ConnectionId, MessageSink};

impl Places {
    pub(super) fn quick_play(
        &mut self,
        connection: ConnectionId,
        remote: &RemoteState,
    ) -> Result<(), Refusal> {
        self.free_for_quick_play(connection, remote)?;
        let wait = Wait::new(self.context.now, &self.sessions[connection].person);
        self.enqueue(connection, wait);
        Ok(())
    }

    pub(super) fn stand_by(
        &mut self,
        connection: ConnectionId,
        remote: &RemoteState,
    ) -> Result<(), Refusal> {
        let person = &self.sessions[connection].person;
        if !person.bot {
            return Err(Refusal::new(ErrorCode::NotAllowed, phrase!("only-bots-stand-by")));
        }
        let bot = Watcher { player: person.id, name: person.name.clone() };
        self.free_for_quick_play(connection, remote)?;
        self.matchmaking.stand_by(connection, bot);
        let (waiting, rules) = (self.queue_length() as u32, Some(self.matchmaking.settings.rules));
        self.effects.send(connection, &ToClient::Queue { waiting, rules });
        Ok(())
    }

    pub(super) fn accept_bot(
        &mut self,
        connection: ConnectionId,
        bot: PlayerId,
    ) -> Result<(), Refusal> {
        if !self.matchmaking.accept_bot(connection, bot) {
            return Err(Refusal::new(ErrorCode::OutOfTurn, phrase!("no-bot-was-offered")));
        }
        self.pair_waiting(|_| false);
        Ok(())
    }

    fn free_for_quick_play(
        &mut self,
        connection: ConnectionId,
        remote: &RemoteState,
    ) -> Result<(), Refusal> {
        let session = self.sessions[connection].person.session();
        self.require_no_other_seat(session, remote)?;
        self.rooms.require_space(&self.context, None)?;
        if self.room_of(session).is_some_and(|room| room.has_finished_series_with(session.player)) {
            self.leave(session, Departure::Chosen);
        }
        self.require_free(session, None)
    }

    pub(super) fn enqueue(&mut self, connection: ConnectionId, wait: Wait) {
        self.matchmaking.add(connection, wait);
        self.pair_waiting(|waiting| waiting == connection);
    }

    /// Once a second, so that a rush of arrivals is not a message to everyone for each.
    pub(super) fn update_queue(&mut self) {
        self.pair_waiting(|_| true);
        let elsewhere: Vec<&Watcher> = self.neighbours.others().flat_map(|it| &it.bots).collect();
        for (connection, bot) in self.matchmaking.new_offers(self.context.now, &elsewhere) {
            self.effects.send(connection, &ToClient::BotOffer { bot });
        }
    }

    pub(super) fn queue_length(&self) -> usize {
        self.matchmaking.len() + self.neighbours.others().map(|it| it.waits.len()).sum::<usize>()
    }

    /// Then tells the queue's length to those left whom `is_told` picks.
    fn pair_waiting(&mut self, is_told: impl Fn(ConnectionId) -> bool) {
        while self.rooms.require_space(&self.context, None).is_ok()
            && let Some(pair) = self.matchmaking.take_pair(self.context.now)
        {
            let code = self.rooms.unused_code(false, &mut self.context.random);
            let people = pair.map(|it| (self.sessions[it].person.clone(), it));
            for (person, _) in &people {
                self.sessions.set_room(person.session(), Some(code));
            }
            self.rooms.insert(Room::quick_play(code, self.matchmaking.settings.clone()), None);
            self.in_room(code, |room, context| room.seat_pair(context, people));
        }
        let length = self.queue_length();
        let message = ToClient::Queue { waiting: length as u32, rules: None };
        self.effects.broadcast(self.matchmaking.due_its_length(length, is_told), &message);
    }
}
