//! Coming, going, dropping and resuming.

use downstack_engine::Step;
use downstack_protocol::records::Saved;
use downstack_protocol::{ErrorCode, PlayerId, Refusal, SEAT_HELD_FOR, ToClient};

use super::driver::Driver;
use super::member::{Member, Person, Presence, Seating};
use super::viewer::Viewer;
use super::{Context, Room, Stage};
use crate::effect::ConnectionId;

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
        let known = self.index_of(person.id).ok();
        if known.is_none() {
            self.check_entry(person.id, password)?;
        }
        let is_seated = known.is_some_and(|index| self.members[index].seating.is_some());
        let new_seat =
            if role == Role::Player && !is_seated { Some(self.free_seat()?) } else { None };
        let index = known.unwrap_or_else(|| {
            let viewer =
                Viewer::arriving_after(self.rounds_started - u64::from(self.live().is_some()));
            self.members
                .push(Member { viewer, ..Member::new(person.clone(), Presence::Here(connection)) });
            self.members.len() - 1
        });
        if new_seat.is_some() {
            self.members[index].seating = new_seat;
        } else if role == Role::Spectator {
            self.vacate(index);
        }
        self.members[index].viewer.introduce_again();
        self.settle(context, Some(person.id));
        self.serve(context, index);
        Ok(())
    }

    /// Quick play's two, whose round starts by itself.
    pub fn seat_pair(&mut self, context: &mut Context, pair: [(Person, ConnectionId); 2]) {
        for (person, connection) in pair {
            let seating = self.free_seat().ok().map(|seating| Seating { ready: true, ..seating });
            self.members
                .push(Member { seating, ..Member::new(person, Presence::Here(connection)) });
        }
        self.settle(context, None);
    }

    fn check_entry(&self, player: PlayerId, password: &str) -> Result<(), Refusal> {
        let code = self.code;
        if self.kicked.contains(&player) {
            Err(Refusal::new(
                ErrorCode::Kicked,
                format!("You were removed from room {code} and cannot come back in."),
            ))
        } else if self.password.is_empty() || password == self.password {
            Ok(())
        } else if password.is_empty() {
            Err(Refusal::new(
                ErrorCode::WrongPassword,
                format!("Room {code} needs a password. Ask its host."),
            ))
        } else {
            Err(Refusal::new(
                ErrorCode::WrongPassword,
                format!("That is not the password of room {code}."),
            ))
        }
    }

    pub(super) fn free_seat(&self) -> Result<Seating, Refusal> {
        if self.seated().count() >= self.settings.seats as usize {
            return Err(Refusal::new(
                ErrorCode::RoomFull,
                format!("Room {} is full. You can still watch it.", self.code),
            ));
        }
        let size = |team: &u8| {
            self.seated().filter_map(|member| member.seating?.team).filter(|it| it == team).count()
        };
        let team = (0..self.settings.teams as u8).min_by_key(size);
        Ok(Seating { ready: false, wins: 0, team, attack_percent: 100 })
    }

    /// Gives up the seat, and with it any round in play.
    fn vacate(&mut self, index: usize) {
        let member = &mut self.members[index];
        member.seating = None;
        if let (Some(part), Stage::Round(live)) = (member.part.take(), &mut self.stage) {
            live.controls(part.seat).apply(Step::Forfeit);
            // A paused round closes no ticks, and so would never end.
            self.set_paused(false);
        }
    }

    pub fn leave(&mut self, context: &mut Context, player: PlayerId) {
        let Ok(index) = self.index_of(player) else { return };
        self.vacate(index);
        let member = self.members.remove(index);
        if member.built_in().is_some() {
            context.bots_left += 1;
        } else {
            context.departed.push(member.person);
        }
        if self.host == Some(player) {
            let people = self.members.iter().filter(|member| member.built_in().is_none());
            let heir = people.min_by_key(|member| {
                (member.is_away(), member.person.bot, member.seating.is_none())
            });
            self.host = heir.map(|member| member.person.id);
        }
        if self.is_empty() {
            self.stop_round(context, "Everyone left.");
        }
        self.settle(context, None);
    }

    /// The connection is gone, but the member keeps their place for a while.
    pub fn drop_out(&mut self, context: &mut Context, player: PlayerId) {
        let Ok(index) = self.index_of(player) else { return };
        let member = &mut self.members[index];
        member.presence = Presence::Away { until: context.now + SEAT_HELD_FOR };
        if let Some(seating) = &mut member.seating {
            seating.ready &= !matches!(self.stage, Stage::Waiting);
        }
        // A stamped seat still has reported ticks to run, and the lag window then lets its keys go.
        if !member.person.stamped {
            self.hand_over(index);
        }
        self.announce(context, None);
    }

    pub fn resume(&mut self, context: &mut Context, person: &Person, connection: ConnectionId) {
        let Ok(index) = self.index_of(person.id) else { return };
        let member = &mut self.members[index];
        member.person = Person { epoch: member.person.epoch + 1, ..person.clone() };
        member.presence = Presence::Here(connection);
        member.viewer.start_over();
        self.hand_over(index);
        self.announce(context, Some(person.id));
        self.serve(context, index);
    }

    /// Gives a seat in play a fresh driver, so that nothing of the old connection acts on it.
    fn hand_over(&mut self, index: usize) {
        let member = &mut self.members[index];
        if let Some(part) = &mut member.part {
            part.driver = Driver::for_client(member.person.stamped);
            if let Stage::Round(live) = &mut self.stage {
                part.driver.take_over(&mut live.controls(part.seat));
            }
        }
    }

    pub fn holds_seat(&self, player: PlayerId) -> bool {
        self.seated().any(|member| member.person.id == player)
    }

    pub fn fell_behind(&mut self, player: PlayerId) {
        if let Ok(index) = self.index_of(player) {
            self.members[index].viewer.fell_behind();
        }
    }

    pub fn saved(&mut self, context: &mut Context, saved: &Saved) {
        for new in &saved.ratings {
            if let Ok(index) = self.index_of(new.player) {
                self.members[index].person.rating = Some(new.rating);
            }
        }
        let players = self.members.iter().filter(|member| member.part.is_some());
        context
            .effects
            .broadcast(players.filter_map(Member::connection), &ToClient::Saved(saved.clone()));
        if !saved.ratings.is_empty() {
            self.announce(context, None);
        }
    }
}
