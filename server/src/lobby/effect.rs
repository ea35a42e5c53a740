//! What the lobby and the rooms want done. They decide; whoever drives them carries it out.

use std::collections::VecDeque;

use bytes::Bytes;
use downstack_engine::bot::{Brain, Observation, Plan};
use downstack_engine::replay::Replay;
use downstack_engine::{RuleSet, Rules, Seed};
use downstack_protocol::{PlayerId, Refusal, RoomCode, RoundOver, SeriesOver, ToClient};

use crate::limits::Address;
use crate::room::{Checkpoint, MatchRef};
use crate::tournament::Tournament;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ConnectionId(pub u64);

#[derive(Debug)]
pub enum Effect {
    To(ConnectionId, Outgoing),
    /// Run it off the tick and give the result to `Lobby::planned`.
    Think(Box<BotRequest>),
    /// Store it and tell `Lobby::saved`.
    Save(Box<Finished>),
    /// It comes after the `Save` of each of its rounds.
    SaveSeries(Box<FinishedSeries>),
    /// Store it in place of the room's last, in one transaction with the results just before it.
    Checkpoint(Box<Checkpoint>),
    /// Delete the room's checkpoint.
    RoomClosed(RoomCode),
    /// Store it in place of its last, in one transaction with the results just before it.
    SaveTournament(Box<Tournament>),
    /// Store it for its pages, and never restore it.
    TournamentClosed(Box<Tournament>),
}

impl Effect {
    pub(crate) fn is_result(&self) -> bool {
        matches!(self, Effect::Save(_) | Effect::SaveSeries(_))
    }
}

#[derive(Clone, Debug)]
pub enum Outgoing {
    /// Encoded JSON that must arrive.
    Frame(Bytes),
    /// A snapshot of changes. It may be dropped, if `Lobby::fell_behind` is then called.
    Patch(Bytes),
    /// A replay file, still to be wrapped in its message.
    Replay(Bytes),
    Close,
}

/// A position that a room's bot wants a plan for.
#[derive(Debug)]
pub struct BotRequest {
    pub(crate) asker: Asker,
    pub(crate) brain: Brain,
    pub(crate) rules: Rules,
    pub(crate) observation: Observation,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Asker {
    pub room: RoomCode,
    pub round: u64,
    pub bot: PlayerId,
}

#[derive(Debug)]
pub struct BotPlan {
    pub(crate) asker: Asker,
    pub(crate) placed: u32,
    pub(crate) plan: Plan,
}

impl BotRequest {
    /// `hurry` divides the work done.
    pub fn answer(&self, hurry: usize) -> BotPlan {
        let plan = self.brain.hurried(hurry).plan(&self.rules, &self.observation);
        BotPlan { asker: self.asker, placed: self.observation.placed, plan }
    }
}

/// A round that is over, with all that the store needs.
#[derive(Debug)]
pub struct Finished {
    pub room: RoomCode,
    pub replay: Replay,
    /// The replay, encoded.
    pub(crate) file: Bytes,
    pub over: RoundOver,
    pub(crate) totals: Vec<downstack_engine::Totals>,
    pub(crate) private: bool,
    pub rated: bool,
    /// Of a tournament.
    pub(crate) is_match: bool,
    /// One that its replay counts against.
    pub(crate) address: Option<Address>,
    /// A solo result that may be a personal best: ticks for a race, else a score.
    pub record: Option<i64>,
}

impl Finished {
    pub(crate) fn players(&self) -> Vec<PlayerId> {
        self.over.results.iter().map(|result| result.player).collect()
    }
}

/// A series between two or more sides that is over, with all that the store needs.
#[derive(Debug)]
pub struct FinishedSeries {
    pub room: RoomCode,
    pub over: SeriesOver,
    /// Its players who were offline when it ended, and have yet to hear how.
    pub absent: Vec<PlayerId>,
    /// A stopped series is replaced by a later one with the same key.
    pub key: Seed,
    pub(crate) rules: RuleSet,
    pub(crate) private: bool,
    pub(crate) names: Vec<(PlayerId, String)>,
    /// Of its saved rounds. There are none if a crash took the first, and someone then left.
    pub seeds: Vec<Seed>,
    /// For a tournament's.
    pub(crate) match_ref: Option<MatchRef>,
}

#[derive(Debug, Default)]
pub(crate) struct Effects(pub VecDeque<Effect>);

impl Effects {
    pub fn push(&mut self, to: ConnectionId, outgoing: Outgoing) {
        self.0.push_back(Effect::To(to, outgoing));
    }

    pub fn send(&mut self, to: ConnectionId, message: &ToClient) {
        self.push(to, Outgoing::Frame(message.encode().into()));
    }

    pub fn broadcast(&mut self, to: impl Iterator<Item = ConnectionId>, message: &ToClient) {
        let frame = Bytes::from(message.encode());
        to.for_each(|to| self.push(to, Outgoing::Frame(frame.clone())));
    }

    pub fn refuse(&mut self, to: ConnectionId, refusal: Refusal) {
        self.send(to, &ToClient::Error(refusal));
    }
}
