//! A tournament as everyone is shown it.

use std::collections::BTreeSet;

use downstack_protocol::tournament::{
    Decision, EntrantStatus, MatchInfo, MatchSide, MatchState, NO_PLACE, TournamentInfo,
};
use downstack_protocol::{Watcher, namesakes, tournament as wire};

use super::Tournament;
use super::entrants::Entrant;
use super::schedule::{MatchIndex, Schedule, Source, Standing, id_of};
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
        let standings = self.standings();
        let describe = |(seed, entrant)| self.entrant(seed, entrant, standings.get(seed).copied());
        let latecomers = self.latecomers.iter().filter(|_| !self.is_finished());
        let mut info = TournamentInfo {
            tournament: self.code,
            phase: self.phase(),
            paused: self.is_paused(),
            cancelled: self.is_cancelled,
            ends_at: self.arena.map(|clock| clock.ends_at),
            event: self.event.map(|event| event.code),
            season: self.event.map_or(0, |event| event.season),
            next_edition: self.next_edition(),
            settings: self.settings.clone(),
            organisers: self.organisers.clone(),
            featured: self.featured,
            latecomers: latecomers.map(Entrant::as_watcher).collect(),
            muted: self.muted.clone(),
            namesakes: Vec::new(),
            moderators: self.moderators.clone(),
            entrants: self.by_seed().into_iter().enumerate().map(describe).collect(),
            matches: Vec::new(),
            match_count: 0,
            matches_over: 0,
        };
        info.namesakes = namesakes(info.people());
        let Some(schedule) = &self.schedule else { return info };

        info.match_count = schedule.matches().len() as u32;
        info.matches_over = schedule.decided().count() as u32;
        let describe = |index| {
            let mut info = self.match_info(schedule, index);
            let mut seeds = schedule.entrants(index).into_iter().flatten();
            info.annulled =
                schedule.record(index).is_void || seeds.any(|seed| standings[seed].is_annulled);
            info
        };
        info.matches = if listed == Listed::All || schedule.matches().len() <= MATCHES_LISTED {
            schedule.matches().map(describe).collect()
        } else {
            let mut nearest: BTreeSet<MatchIndex> = self.calls.keys().copied().collect();
            nearest.extend(schedule.nearest_matches(|index| self.calls.contains_key(&index)));
            nearest.into_iter().map(describe).collect()
        };
        info
    }

    /// By seed. Empty until the start.
    pub(super) fn standings(&self) -> Vec<Standing> {
        let is_disqualified = |seed: usize| self.entrants[seed].is_disqualified;
        let rank = |schedule: &Schedule| {
            schedule.standings(|it| self.first_to(it), is_disqualified, self.is_cancelled)
        };
        self.schedule.as_ref().map(rank).unwrap_or_default()
    }

    /// The call in which a match is being played, or was.
    pub(crate) fn call_number(&self, index: MatchIndex) -> Option<u32> {
        let call = self.calls.get(&index).or(self.set_aside.get(&index));
        call.map(|call| call.number).or(self.schedule.as_ref()?.record(index).call)
    }

    /// What an organiser has made of a call's match. `None` if nothing.
    pub(crate) fn overruling(&self, call: u32) -> Option<Overruling> {
        let mut matches = self.schedule.iter().flat_map(Schedule::matches);
        let Some(index) = matches.find(|&index| self.call_number(index) == Some(call)) else {
            return Some(Overruling::Undone);
        };
        let outcome = self.outcome(index).filter(|it| it.by == Decision::Organiser)?;
        let side = outcome.winner?;
        let score = Some([outcome.score[side], outcome.score[1 - side]]).filter(|it| *it != [0; 2]);
        Some(Overruling::Awarded { winner: self.sides(index)[side].as_watcher(), score })
    }

    fn entrant(&self, seed: usize, entrant: &Entrant, standing: Option<Standing>) -> wire::Entrant {
        let place = if self.is_cancelled { NO_PLACE } else { 1 };
        let standing = standing.unwrap_or(Standing { place, ..Standing::default() });
        let status = match &self.schedule {
            _ if entrant.is_disqualified => EntrantStatus::Disqualified,
            Some(schedule) if schedule.has_withdrawn(seed) => EntrantStatus::Withdrawn,
            _ if entrant.has_dropped_out && self.is_running_arena() => EntrantStatus::Resting,
            _ if standing.is_out => EntrantStatus::Out,
            _ => EntrantStatus::In,
        };
        wire::Entrant {
            player: entrant.player,
            name: entrant.name.clone(),
            seed: seed as u32 + 1,
            place: standing.place,
            status,
            rating: entrant.rating,
            provisional: entrant.is_provisional,
            bot: entrant.is_bot,
            wins: standing.wins,
            losses: standing.losses,
            rounds_won: standing.rounds_won,
            rounds_lost: standing.rounds_lost,
            points: standing.points,
            on_streak: standing.is_on_streak,
        }
    }

    fn match_info(&self, schedule: &Schedule, index: MatchIndex) -> MatchInfo {
        let (pairing, slots) = (schedule.pairing(index), schedule.slots(index));
        let title = schedule.system().title(schedule, index);
        let mut info = MatchInfo {
            id: id_of(index),
            section: pairing.section,
            round: pairing.round,
            title: title.text,
            title_wording: Some(title.wording),
            first_to: self.first_to(index),
            sides: [0, 1].map(|at| {
                let mut side = MatchSide {
                    player: slots[at].entrant().map(|seed| self.entrants[seed].player),
                    ..MatchSide::default()
                };
                match pairing.sources[at] {
                    Source::Winner(feeder) => side.winner_of = Some(id_of(feeder)),
                    Source::Loser(feeder) => side.loser_of = Some(id_of(feeder)),
                    Source::Seed(_) => {}
                }
                side
            }),
            ..MatchInfo::default()
        };
        let mut until = None;
        if let Some(outcome) = schedule.outcome(index) {
            info.state = MatchState::Over;
            info.decided_by = Some(outcome.by);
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
