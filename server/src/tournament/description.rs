//! A tournament as everyone is shown it.

use std::collections::BTreeSet;

use downstack_protocol::tournament::{
    Decision, Entrant, EntrantStatus, MatchInfo, MatchSide, MatchState, NO_PLACE, TournamentInfo,
};
use downstack_protocol::{Watcher, namesakes};

use super::Tournament;
use super::entrants::Entry;
use crate::bracket::{Bracket, MatchIndex, Source, Standing, id_of};
use crate::room::Attendance;

/// The largest elimination fits, and so does a round robin of 32.
const MATCHES_LISTED: usize = 512;

#[derive(Clone, Copy, PartialEq)]
pub enum Listed {
    All,
    /// All, or if those are too many, each entrant's last, called and next.
    Nearest,
}

/// Why a match's series is not its result.
pub enum Overruling {
    /// With the score, the winner's first, unless none was given.
    Awarded { winner: Watcher, score: Option<[u32; 2]> },
    /// The match was to be played again, or by other entrants.
    Undone,
}

impl Tournament {
    pub(crate) fn info(&self, listed: Listed) -> TournamentInfo {
        let mut info = TournamentInfo::new(self.code, self.settings.clone());
        (info.phase, info.paused, info.cancelled) =
            (self.phase(), self.is_paused(), self.is_cancelled);
        (info.organisers, info.featured) = (self.organisers.clone(), self.featured);
        info.muted.clone_from(&self.muted);
        if !self.is_finished() {
            info.latecomers = self.latecomers.iter().map(Entry::as_watcher).collect();
        }
        let standings = self.standings();
        let entrant = |(seed, entry)| self.entrant(seed, entry, standings.get(seed).copied());
        info.entrants = self.by_seed().into_iter().enumerate().map(entrant).collect();
        info.namesakes = namesakes(info.people());
        info.moderators.clone_from(&self.moderators);
        let Some(bracket) = &self.bracket else { return info };

        info.match_count = bracket.matches().len() as u32;
        info.matches_over = bracket.decided().count() as u32;
        let describe = |index| {
            let mut info = self.match_info(bracket, index);
            let mut seeds = bracket.entrants(index).into_iter().flatten();
            info.annulled = seeds.any(|seed| standings[seed].is_annulled);
            info
        };
        info.matches = if listed == Listed::All || bracket.matches().len() <= MATCHES_LISTED {
            bracket.matches().map(describe).collect()
        } else {
            let mut nearest: BTreeSet<MatchIndex> = self.calls.keys().copied().collect();
            nearest.extend(bracket.nearest_matches(|index| self.calls.contains_key(&index)));
            nearest.into_iter().map(describe).collect()
        };
        info
    }

    /// By seed. Empty until the start.
    pub(super) fn standings(&self) -> Vec<Standing> {
        let is_disqualified = |seed: usize| self.entries[seed].is_disqualified;
        let rank = |bracket: &Bracket| {
            bracket.standings(|it| self.first_to(it), is_disqualified, self.is_cancelled)
        };
        self.bracket.as_ref().map(rank).unwrap_or_default()
    }

    /// The call in which a match is being played, or was.
    pub(crate) fn call_number(&self, index: MatchIndex) -> Option<u32> {
        let call = self.calls.get(&index).or(self.set_aside.get(&index));
        call.map(|call| call.number).or(self.tickets.get(&index).copied())
    }

    /// What an organiser has made of a call's match. `None` if nothing.
    pub(crate) fn overruling(&self, call: u32) -> Option<Overruling> {
        let Some(bracket) = &self.bracket else { return Some(Overruling::Undone) };
        let Some(index) = bracket.matches().find(|&index| self.call_number(index) == Some(call))
        else {
            return Some(Overruling::Undone);
        };
        let outcome = bracket.outcome(index).filter(|it| it.by == Decision::Organiser)?;
        let side = outcome.winner?;
        let score = Some([outcome.score[side], outcome.score[1 - side]]).filter(|it| *it != [0; 2]);
        Some(Overruling::Awarded { winner: self.sides(index)[side].as_watcher(), score })
    }

    fn entrant(&self, seed: usize, entry: &Entry, standing: Option<Standing>) -> Entrant {
        let place = if self.is_cancelled { NO_PLACE } else { 1 };
        let standing = standing.unwrap_or(Standing { place, ..Standing::default() });
        let mut entrant = Entrant::default();
        (entrant.player, entrant.name) = (entry.player, entry.name.clone());
        (entrant.seed, entrant.place) = (seed as u32 + 1, standing.place);
        (entrant.rating, entrant.bot) = (entry.rating, entry.is_bot);
        entrant.provisional = entry.is_provisional;
        (entrant.wins, entrant.losses) = (standing.wins, standing.losses);
        (entrant.rounds_won, entrant.rounds_lost) = (standing.rounds_won, standing.rounds_lost);
        entrant.status = match &self.bracket {
            _ if entry.is_disqualified => EntrantStatus::Disqualified,
            Some(bracket) if bracket.has_withdrawn(seed) => EntrantStatus::Withdrawn,
            _ if standing.is_out => EntrantStatus::Out,
            _ => EntrantStatus::In,
        };
        entrant
    }

    fn match_info(&self, bracket: &Bracket, index: MatchIndex) -> MatchInfo {
        let (pairing, slots) = (bracket.pairing(index), bracket.slots(index));
        let mut info = MatchInfo::default();
        (info.id, info.section, info.round) = (id_of(index), pairing.section, pairing.round);
        (info.title, info.first_to) = (bracket.title(index), self.first_to(index));
        info.sides = [0, 1].map(|at| {
            let mut side = MatchSide::default();
            side.player = slots[at].entrant().map(|seed| self.entries[seed].player);
            match pairing.sources[at] {
                Source::Winner(feeder) => side.winner_of = Some(id_of(feeder)),
                Source::Loser(feeder) => side.loser_of = Some(id_of(feeder)),
                Source::Seed(_) => {}
            }
            side
        });
        let mut until = None;
        if let Some(outcome) = bracket.outcome(index) {
            (info.state, info.decided_by) = (MatchState::Over, Some(outcome.by));
            info.winner = outcome.winner.and_then(|side| info.sides[side].player);
            [info.sides[0].wins, info.sides[1].wins] = outcome.score;
        } else if let Some(call) = self.calls.get(&index) {
            info.room = Some(call.room);
            [info.sides[0].wins, info.sides[1].wins] = call.wins;
            info.state = if call.is_playing() { MatchState::Playing } else { MatchState::Called };
            if !call.is_playing() {
                [info.sides[0].ready, info.sides[1].ready] =
                    call.progress.attendance.map(|it| it == Attendance::Ready);
                until = Some(call.deadline());
            }
        } else if self.playable.binary_search(&index).is_ok() {
            [info.sides[0].wins, info.sides[1].wins] =
                self.set_aside.get(&index).map_or([0; 2], |call| call.wins);
            until = Some(self.break_ends_at(index)).filter(|time| !time.is_zero());
        }
        let is_clock_running = !self.is_match_paused(index) && !self.is_cancelled;
        info.until_us = until.filter(|_| is_clock_running).map(|time| time.as_micros() as u64);
        info
    }
}
