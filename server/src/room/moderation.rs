//! What the host can do about people: seat, unseat, kick and let back, or make one of them host.

use downstack_protocol::{ErrorCode, PlayerId, Refusal, RoomAccess, ToClient};

use super::Room;
use super::events::Context;
use super::members::MemberIndex;
use super::series::Departure;
use crate::sessions::MessageSink;

impl Room {
    pub(super) fn seat(
        &mut self,
        context: &mut Context,
        sender: PlayerId,
        player: PlayerId,
        seated: bool,
    ) -> Result<(), Refusal> {
        self.require_host(sender)?;
        let index = self.find_person(player, "A bot cannot watch. Add or remove it instead.")?;
        if seated == self.roster[index].seating.is_some() {
            return Ok(());
        } else if seated {
            self.roster[index].seating = Some(self.free_seat()?);
        } else if self.is_in_series(player) {
            let message = "A player keeps their seat until the series is over.";
            return Err(Refusal::new(ErrorCode::OutOfTurn, message));
        } else {
            self.vacate(index, Departure::ByHost);
        }
        if player != sender {
            let place = if seated { "a seat" } else { "the audience" };
            self.notify(context, index, format!("The host moved you to {place}."));
        }
        Ok(())
    }

    pub(super) fn pass_host(&mut self, sender: PlayerId, player: PlayerId) -> Result<(), Refusal> {
        self.require_host(sender)?;
        let index = self.find_person(player, "The server's bots cannot host.")?;
        if self.roster[index].is_away() {
            let message = "That player has lost their connection. Wait until they are back.";
            return Err(Refusal::new(ErrorCode::NotAllowed, message));
        }
        self.roster.set_host(player);
        Ok(())
    }

    /// Also how a bot is removed.
    pub(super) fn kick(
        &mut self,
        context: &mut Context,
        sender: PlayerId,
        player: PlayerId,
    ) -> Result<(), Refusal> {
        self.require_host(sender)?;
        let index = self.roster.find(player)?;
        if player == sender {
            return Err(Refusal::new(
                ErrorCode::NotAllowed,
                "You cannot kick yourself. Leave instead.",
            ));
        }
        if self.series_under_way().is_some_and(|series| series.rated && series.includes(player)) {
            return Err(Refusal::new(
                ErrorCode::NotAllowed,
                "An opponent in a rated series can be kicked only after it.",
            ));
        }
        if self.roster[index].built_in().is_none() {
            self.roster.remember_kick(index);
        }
        while let Ok(index) = self.roster.find(player) {
            let member = &self.roster[index];
            if let Some(to) = member.connection() {
                let message = format!("The host removed you from room {}.", self.code);
                context.events.refuse(to, Refusal::new(ErrorCode::Kicked, message));
                context.events.send(to, &ToClient::Left);
            }
            self.leave(context, member.person.session(), Departure::ByHost);
        }
        Ok(())
    }

    pub(super) fn unkick(&mut self, sender: PlayerId, player: PlayerId) -> Result<(), Refusal> {
        self.require_host(sender)?;
        if !self.roster.is_kicked(player) {
            let message = format!("Player {player} has not been kicked from this room.");
            return Err(Refusal::new(ErrorCode::NoSuchPlayer, message));
        }
        self.roster.forget_kick(player);
        Ok(())
    }

    fn find_person(&self, player: PlayerId, if_bot: &str) -> Result<MemberIndex, Refusal> {
        let index = self.roster.find(player)?;
        match self.roster[index].built_in() {
            Some(_) => Err(Refusal::new(ErrorCode::NotAllowed, if_bot)),
            None => Ok(index),
        }
    }

    pub(super) fn notify(&self, context: &mut Context, index: MemberIndex, message: String) {
        if let Some(to) = self.roster[index].connection() {
            context.events.send(to, &ToClient::notice(message));
        }
    }

    pub fn is_host(&self, player: PlayerId) -> bool {
        self.roster.host() == Some(player)
    }

    pub fn access(&self, player: PlayerId) -> RoomAccess {
        if self.roster.is_kicked(player) { RoomAccess::Kicked } else { RoomAccess::Open }
    }

    pub fn has_spectator(&self, player: PlayerId) -> bool {
        self.roster.find(player).is_ok_and(|index| self.roster[index].seating.is_none())
    }
}
