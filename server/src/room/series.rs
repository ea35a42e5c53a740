//! A series: sides that are fixed at its start, their score, and what ends it.

use downstack_engine::{RuleSet, Seed};
use downstack_protocol::{
    PlayerId, RoomCode, RoomSettings, SeriesEnding, SeriesInfo, SeriesOver, Side, Unrated,
};
use serde::{Deserialize, Serialize};

use super::Ticket;
use super::member::Member;
use crate::effect::{Finished, FinishedSeries};

/// Why someone gave up their seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Departure {
    Chosen,
    TimedOut,
    ByHost,
    ByServer,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Series {
    info: SeriesInfo,
    rules: RuleSet,
    names: Vec<(PlayerId, String)>,
    last_departure: Option<Departure>,
    has_kick: bool,
    has_rated_round: bool,
    /// As the room was at the start, so that a host who is losing cannot hide it.
    is_private: bool,
    saved_seeds: Vec<Seed>,
    #[serde(default)]
    ticket: Option<Ticket>,
}

impl Series {
    pub fn new(
        number: u64,
        settings: &RoomSettings,
        players: &[&Member],
        unrated: Option<Unrated>,
    ) -> Series {
        let mut info = SeriesInfo::default();
        info.number = number;
        // A solo game is over when it is over.
        info.first_to = if players.len() == 1 { 1 } else { settings.first_to };
        (info.rated, info.unrated) = (unrated.is_none(), unrated);
        for member in players {
            let team = member.seating.and_then(|seating| seating.team);
            match info.score.iter_mut().find(|side| team.is_some() && side.team == team) {
                Some(side) => side.players.push(member.person.id),
                None => {
                    let mut side = Side::default();
                    (side.players, side.team) = (vec![member.person.id], team);
                    info.score.push(side);
                }
            }
        }
        Series {
            info,
            rules: settings.rule_set(),
            names: players.iter().map(|it| (it.person.id, it.person.name.clone())).collect(),
            last_departure: None,
            has_rated_round: false,
            has_kick: false,
            is_private: settings.private,
            saved_seeds: Vec::new(),
            ticket: None,
        }
    }

    /// Makes it a tournament's, starting at the score that the match has reached.
    pub fn play_for(&mut self, ticket: Ticket, score: impl Iterator<Item = (PlayerId, u32)>) {
        self.ticket = Some(ticket);
        for (player, wins) in score {
            let sides = self.info.score.iter_mut().filter(|side| side.players.contains(&player));
            sides.for_each(|side| side.wins = wins);
        }
    }

    /// A longer one plays on, and so does a tournament's.
    pub fn can_be_drawn(&self) -> bool {
        self.info.first_to == 1 && self.ticket.is_none()
    }

    pub fn info(&self) -> &SeriesInfo {
        &self.info
    }

    pub fn is_private(&self) -> bool {
        self.is_private
    }

    /// The seeds that the store knows its saved rounds by.
    pub fn saved_seeds(&self) -> &[Seed] {
        &self.saved_seeds
    }

    pub fn depart(&mut self, player: PlayerId, departure: Departure) {
        self.info.left.push(player);
        self.last_departure = Some(departure);
        self.has_kick |= departure == Departure::ByHost;
    }

    pub fn record(&mut self, round: &Finished, is_saved: bool) {
        let has_won =
            |side: &&mut Side| side.players.iter().any(|it| round.over.winners.contains(it));
        self.info.score.iter_mut().filter(has_won).for_each(|side| side.wins += 1);
        self.has_rated_round |= round.rated && is_saved;
        self.saved_seeds.extend(is_saved.then_some(round.replay.setup().seed));
    }

    /// The ending that the score and the departures make, if they make one.
    pub fn decided(&self) -> Option<SeriesEnding> {
        if self.side_with_enough_wins().is_some() {
            return Some(SeriesEnding::Won);
        }
        match self.sides_still_in().count() {
            0 => Some(SeriesEnding::Abandoned),
            1 if self.info.score.len() == 1 => Some(SeriesEnding::GameOver),
            // A host must not win by kicking.
            1 if self.has_kick => Some(SeriesEnding::Stopped),
            1 => Some(SeriesEnding::Forfeit),
            _ => None,
        }
    }

    pub fn winners(&self, ending: SeriesEnding) -> Vec<PlayerId> {
        let side = match ending {
            SeriesEnding::Won => self.side_with_enough_wins(),
            SeriesEnding::Forfeit => self.sides_still_in().next(),
            _ => None,
        };
        side.map(|side| side.players.clone()).unwrap_or_default()
    }

    /// Returns what everyone is told, and what is to be stored, if anything.
    pub fn finish(
        &mut self,
        room: RoomCode,
        ending: SeriesEnding,
        is_between_rounds: bool,
    ) -> (SeriesOver, Option<FinishedSeries>) {
        // Leaving in the pause costs what leaving in the countdown after it would.
        let has_forfeited_round = self.info.rated
            && is_between_rounds
            && !self.saved_seeds.is_empty()
            && ending == SeriesEnding::Forfeit
            && self.last_departure != Some(Departure::ByServer);
        if self.info.rated && !self.has_rated_round && !has_forfeited_round {
            (self.info.rated, self.info.unrated) = (false, Some(Unrated::NoRoundCounted));
        }
        let mut over = SeriesOver::default();
        (over.winners, over.reason, over.series) =
            (self.winners(ending), ending, self.info.clone());
        // Stored series are listed and counted as versus.
        let is_versus = self.info.score.len() > 1 && self.info.unrated != Some(Unrated::Race);
        let is_stored = is_versus && !self.saved_seeds.is_empty();
        let finished = is_stored.then(|| FinishedSeries {
            room,
            over: over.clone(),
            has_forfeited_round,
            rules: self.rules,
            private: self.is_private,
            names: std::mem::take(&mut self.names),
            seeds: self.saved_seeds.clone(),
            ticket: self.ticket,
        });
        (over, finished)
    }

    fn side_with_enough_wins(&self) -> Option<&Side> {
        self.info.score.iter().find(|side| side.wins >= self.info.first_to)
    }

    fn sides_still_in(&self) -> impl Iterator<Item = &Side> {
        let has_stayed = |player| !self.info.left.contains(player);
        self.info.score.iter().filter(move |side| side.players.iter().any(has_stayed))
    }
}
