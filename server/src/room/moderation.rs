//! What the host can do about people: seat, unseat, kick and let back, or make one of them host.

use downstack_protocol::{ErrorCode, Phrase, PlayerId, Refusal, RoomAccess, ToClient, phrase};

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
        let index = self.find_person(player, phrase!("bot-cannot-watch-add"))?;
        if seated == self.roster[index].seating.is_some() {
            return Ok(());
        } else if seated {
            self.roster[index].seating = Some(self.free_seat(player)?);
        } else if self.is_in_series(player) {
            let message = phrase!("player-keeps-their-seat-until");
            return Err(Refusal::new(ErrorCode::OutOfTurn, message));
        } else {
            self.vacate(index, Departure::ByHost);
        }
        if player != sender {
            let message = if seated {
                phrase!("host-moved-you-to-seat")
            } else {
                phrase!("host-moved-you-to-audience")
            };
            self.notify(context, index, message);
        }
        Ok(())
    }

    pub(super) fn pass_host(&mut self, sender: PlayerId, player: PlayerId) -> Result<(), Refusal> {
        self.require_host(sender)?;
        let index = self.find_person(player, phrase!("servers-bots-cannot-host"))?;
        if self.roster[index].is_away() {
            let message = phrase!("player-has-lost-their-connection");
            return Err(Refusal::new(ErrorCode::NotAllowed, message));
        }
        self.roster.host = Some(player);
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
                phrase!("you-cannot-kick-yourself-leave"),
            ));
        }
        if self.series_under_way().is_some_and(|series| series.rated && series.includes(player)) {
            return Err(Refusal::new(
                ErrorCode::NotAllowed,
                phrase!("opponent-in-rated-series-can"),
            ));
        }
        if self.roster[index].built_in().is_none() {
            self.roster.remember_kick(index);
        }
        self.put_out(context, player);
        Ok(())
    }

    /// In each of their windows.
    pub(super) fn put_out(&mut self, context: &mut Context, player: PlayerId) {
        while let Ok(index) = self.roster.find(player) {
            let member = &self.roster[index];
            if let Some(to) = member.connection() {
                let message = phrase!("host-removed-you-from-room-code", code = self.code);
                context.events.refuse(to, Refusal::new(ErrorCode::Kicked, message));
                context.events.send(to, &ToClient::Left);
            }
            self.leave(context, member.person.session(), Departure::ByHost);
        }
    }

    pub(super) fn unkick(&mut self, sender: PlayerId, player: PlayerId) -> Result<(), Refusal> {
        self.require_host(sender)?;
        if !self.roster.is_kicked(player) {
            let message = phrase!("player-has-not-been", player = player);
            return Err(Refusal::new(ErrorCode::NoSuchPlayer, message));
        }
        self.roster.forget_kick(player);
        Ok(())
    }

    fn find_person(&self, player: PlayerId, if_bot: Phrase) -> Result<MemberIndex, Refusal> {
        let index = self.roster.find(player)?;
        let fault = match &self.roster[index] {
            it if it.built_in().is_some() => if_bot,
            it if it.person.is_projector() => phrase!("projector-can-only-watch"),
            _ => return Ok(index),
        };
        Err(Refusal::new(ErrorCode::NotAllowed, fault))
    }

    pub(super) fn notify(&self, context: &mut Context, index: MemberIndex, message: Phrase) {
        if let Some(to) = self.roster[index].connection() {
            context.events.send(to, &ToClient::notice(message));
        }
    }

    pub fn is_host(&self, player: PlayerId) -> bool {
        self.roster.host == Some(player)
    }

    pub fn access(&self, player: PlayerId) -> RoomAccess {
        if self.keeps_out(player) { RoomAccess::Kicked } else { RoomAccess::Open }
    }

    pub fn has_spectator(&self, player: PlayerId) -> bool {
        self.roster.find(player).is_ok_and(|index| self.roster[index].seating.is_none())
    }
}
