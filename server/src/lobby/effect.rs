//! What the lobby wants done. It decides; whoever drives it carries that out.

use std::collections::VecDeque;

use downstack_protocol::RoomCode;

use crate::room::{BotRequest, Checkpoint, Finished, FinishedSeries};
use crate::sessions::{ConnectionId, MessageSink, Outgoing};
use crate::tournament::TournamentChange;

#[derive(Debug)]
pub enum Effect {
    To(ConnectionId, Outgoing),
    /// Run it off the tick and give the result to `Lobby::follow_plan`.
    Think(Box<BotRequest>),
    /// Store it and tell `Lobby::take_report`.
    Save(Box<Finished>),
    /// It comes after the `Save` of each of its rounds.
    SaveSeries(Box<FinishedSeries>),
    /// Store it in place of the room's last, in one transaction with the results just before it.
    Checkpoint(Box<Checkpoint>),
    /// Delete the room's checkpoint.
    RoomClosed(RoomCode),
    /// Store it in one transaction with the results just before it.
    SaveTournament(TournamentChange),
}

impl Effect {
    pub(crate) fn is_result(&self) -> bool {
        matches!(self, Effect::Save(_) | Effect::SaveSeries(_))
    }
}

#[derive(Default)]
pub struct Effects(pub VecDeque<Effect>);

impl MessageSink for Effects {
    fn push(&mut self, to: ConnectionId, outgoing: Outgoing) {
        self.0.push_back(Effect::To(to, outgoing));
    }
}
