//! Coming, going, dropping and resuming.

use downstack_protocol::{ErrorCode, PlayerId, Refusal, SEAT_HELD_FOR, ToClient, phrase};

use super::Room;
use super::checkpoint::Due;
use super::ending::Stop;
use super::events::{Context, Event};
use super::members::{Member, MemberIndex, Presence, Seating};
use super::round::Stage;
use super::series::Departure;
use crate::sessions::MessageSink;
use crate::sessions::{ConnectionId, Person, SessionId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Player,
    Spectator,
}

impl Room {
    /// Also moves someone who is already here between a seat and the audience.
    pub fn enter(
        &mut self,
        context: &mut Context,
        person: &Person,
        connection: ConnectionId,
        role: Role,
        password: &str,
    ) -> Result<(), Refusal> {
        let known = self.roster.find_session(person.session()).ok();
        if self.roster.find(person.id).is_err() {
            self.check_entry(person.id, password)?;
        }
        let is_seated = known.is_some_and(|index| self.roster[index].seating.is_some());
        let seat = || self.require_unreserved(person.id).and_then(|()| self.free_seat(person.id));
        let new_seat = (role == Role::Player && !is_seated).then(seat).transpose()?;
        let index = known.unwrap_or_else(|| {
            self.admit(Member::new(person.clone(), Presence::Here(connection), None))
        });
        self.note_return(person.id);
        if new_seat.is_some() {
            self.roster[index].seating = new_seat;
            self.reserved.note_seated(person.id);
        } else if role == Role::Spectator {
            self.vacate(index, Departure::Chosen);
        }
        self.broadcast.viewer(index).introduce_again();
        self.settle(context, Some(person.id));
        let (broadcast, state) = self.broadcasting();
        broadcast.serve(state, context, index);
        self.recall_mutes(context, index);
        Ok(())
    }

    /// Quick play's two, whose round starts by itself.
    pub fn seat_pair(&mut self, context: &mut Context, pair: [(Person, ConnectionId); 2]) {
        for (person, connection) in pair {
            let seating =
                self.free_seat(person.id).ok().map(|seating| Seating { ready: true, ..seating });
            self.admit(Member::new(person, Presence::Here(connection), seating));
        }
        self.settle(context, None);
    }

    /// Members come only through here and go only through [`Room::leave`], which keeps the
    /// broadcast's viewers in step with the roster.
    pub(super) fn admit(&mut self, member: Member) -> MemberIndex {
        self.broadcast.add_viewer();
        self.roster.add(member)
    }

    fn check_entry(&self, player: PlayerId, password: &str) -> Result<(), Refusal> {
        let code = self.code;
        if self.roster.is_kicked(player) {
            Err(Refusal::new(ErrorCode::Kicked, phrase!("you-were-removed-from-room", code = code)))
        } else if self.keeps_out(player) {
            Err(Refusal::new(ErrorCode::Kicked, phrase!("host-does-not-let-you-in", code = code)))
        } else if self.reserved.admits(player)
            || self.password.as_ref().is_none_or(|own| own.matches(password))
        {
            Ok(())
        } else if password.is_empty() {
            Err(Refusal::new(
                ErrorCode::WrongPassword,
                phrase!("room-code-needs-password-ask", code = code),
            ))
        } else {
            Err(Refusal::new(
                ErrorCode::WrongPassword,
                phrase!("is-not-password-of-room", code = code),
            ))
        }
    }

    pub(super) fn free_seat(&self, player: PlayerId) -> Result<Seating, Refusal> {
        let taken = self.roster.seated().count() + self.reserved.seats_for_others_than(player);
        if taken >= self.settings.seats as usize {
            return Err(Refusal::new(
                ErrorCode::RoomFull,
                phrase!("room-code-is-full-you", code = self.code),
            ));
        }
        Ok(self.roster.new_seating(self.settings.teams))
    }

    /// Gives up the seat, and with it any place in the series.
    pub(super) fn vacate(&mut self, index: MemberIndex, departure: Departure) {
        // Nobody has to wait for an opponent who is not expected back.
        let is_free = departure != Departure::ByHost && self.has_excused_player();
        let departure = if is_free { Departure::ByServer } else { departure };
        let member = &mut self.roster[index];
        let (player, seating, round_seat) =
            (member.person.id, member.seating.take(), member.round_seat.take());
        if seating.is_some() && self.is_in_series(player) {
            if let Some(series) = &mut self.series {
                series.depart(player, departure);
            }
            self.checkpoint_due = Due::Now;
        }
        if let (Some(seat), Stage::Round(live)) = (round_seat, &mut self.stage) {
            live.exits.conceded |= departure == Departure::Chosen;
            live.exits.interrupted |= departure == Departure::ByServer;
            live.abandon(seat);
            // A paused round closes no ticks, and so would never end.
            self.set_players_pause(false);
        }
    }

    pub fn leave(&mut self, context: &mut Context, session: SessionId, departure: Departure) {
        let Ok(index) = self.roster.find_session(session) else { return };
        let is_host = self.is_host(session.player);
        if is_host {
            self.host_silence = None;
        }
        self.vacate(index, departure);
        self.remove(context, index);
        // Or a stream view would keep the room open, and be its host.
        if !self.is_match() && self.roster.people().all(|it| it.person.is_projector()) {
            while let Some(index) = self.roster.iter().position(|it| it.person.is_projector()) {
                context.events.broadcast(self.roster[index].connection(), &ToClient::Left);
                self.remove(context, index);
            }
        }
        if self.is_empty() {
            self.stop_series(context, Stop::Deserted);
        }
        self.settle(context, None);
        if !is_host {
            self.keep_open_if_deserted(context.now);
        }
    }

    fn remove(&mut self, context: &mut Context, index: MemberIndex) {
        self.broadcast.remove_viewer(index);
        let member = self.roster.remove(index);
        if member.built_in().is_some() {
            context.events.0.push(Event::BotLeft);
        } else {
            context.events.0.push(Event::Left(Box::new(member.person)));
        }
    }

    pub(super) fn remove_timed_out(&mut self, context: &mut Context) {
        let now = context.now;
        let has_timed_out =
            |member: &&Member| matches!(member.presence, Presence::Away { until } if until <= now);
        loop {
            let Some(gone) = self.roster.iter().find(has_timed_out) else { return };
            let (session, round_seat) = (gone.person.session(), gone.round_seat);
            // Being slow to return after a restart must not cost a tournament's match.
            let is_owed_time =
                self.is_match() && self.resume_wait.is_some() && gone.seating.is_some();
            if is_owed_time || (round_seat.is_some() && self.roster.has_duel_dropped_together(now))
            {
                self.stop_series(context, Stop::Outage);
            } else if let Some(seat) = round_seat.filter(|_| self.is_match_paused()) {
                self.forfeit_round_before_pause(context, seat);
            }
            self.leave(context, session, Departure::TimedOut);
        }
    }

    /// The connection is gone, but the member keeps their place for a while.
    pub fn drop_out(&mut self, context: &mut Context, session: SessionId) {
        let Ok(index) = self.roster.find_session(session) else { return };
        let member = &mut self.roster[index];
        member.presence = Presence::Away { until: context.now + SEAT_HELD_FOR };
        if let Some(seating) = &mut member.seating {
            seating.ready &= !matches!(self.stage, Stage::Waiting);
        }
        // A stamped seat still has reported ticks to run, and the lag window then lets its keys go.
        if !member.person.stamped {
            self.hand_over(index);
        }
        self.keep_open_if_deserted(context.now);
        self.announce(context, None);
    }

    pub fn resume(&mut self, context: &mut Context, person: &Person, connection: ConnectionId) {
        let Ok(index) = self.roster.find_session(person.session()) else { return };
        let member = &mut self.roster[index];
        // A crash may have come between a result and the room's hearing of its ratings.
        if let Some(before) = member.person.rating.filter(|&it| Some(it) != person.rating) {
            self.broadcast.hold_back_rating(context.now, person.id, before);
        }
        member.person = Person { epoch: member.person.epoch + 1, ..person.clone() };
        member.presence = Presence::Here(connection);
        self.note_return(person.id);
        self.broadcast.viewer(index).start_over();
        self.hand_over(index);
        self.announce(context, Some(person.id));
        let (broadcast, state) = self.broadcasting();
        broadcast.serve(state, context, index);
        self.send_save_statuses(context, index);
        self.recall_mutes(context, index);
        self.explain_resume_wait(context, index);
    }

    fn note_return(&mut self, player: PlayerId) {
        if let Some(series) = &mut self.series {
            series.note_return(player);
        }
    }

    fn hand_over(&mut self, index: MemberIndex) {
        let member = &self.roster[index];
        if let (Some(seat), Stage::Round(live)) = (member.round_seat, &mut self.stage) {
            live.hand_over(seat, &member.person);
        }
    }

    /// A guest has been given an account. A series would not know them, so they leave any.
    pub fn renumber(&mut self, context: &mut Context, guest: SessionId, player: PlayerId) {
        let Ok(index) = self.roster.find_session(guest) else { return };
        if self.is_in_series(guest.player) {
            self.vacate(index, Departure::ByServer);
        }
        self.roster.renumber(index, player);
        self.settle(context, None);
    }

    pub fn renumber_session(&mut self, session: SessionId, number: u32) {
        if let Ok(index) = self.roster.find_session(session) {
            self.roster[index].person.window_number = number;
            self.checkpoint_due = Due::Now;
        }
    }

    pub fn has_sanctioned(&self, player: PlayerId) -> bool {
        self.roster.is_kicked(player) || self.roster.silenced.contains(&player)
    }

    pub fn renumber_sanctions(&mut self, guest: PlayerId, player: PlayerId) {
        self.roster.renumber_sanctions(guest, player);
        self.note_change();
    }

    pub fn holds_seat(&self, session: SessionId) -> bool {
        self.roster.seated().any(|member| member.person.session() == session)
    }

    pub fn person(&self, session: SessionId) -> Option<&Person> {
        self.roster.people().map(|member| &member.person).find(|it| it.session() == session)
    }

    pub fn fell_behind(&mut self, session: SessionId) {
        if let Ok(index) = self.roster.find_session(session) {
            self.broadcast.viewer(index).fell_behind();
        }
    }
}
