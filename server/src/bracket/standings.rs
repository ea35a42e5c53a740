//! LeaderboardRow a bracket's entrants.

use std::cmp::Reverse;

use downstack_protocol::tournament::{Decision, Format, NO_PLACE, Section};

use super::draw::Source;
use super::{Bracket, MatchIndex, Outcome, SeedIndex, SideIndex};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub place: u32,
    pub is_out: bool,
    /// They left a round robin before half of it, so their matches count for nobody.
    pub is_annulled: bool,
    pub wins: u32,
    pub losses: u32,
    pub rounds_won: u32,
    pub rounds_lost: u32,
}

/// Of an entrant's matches that are over.
#[derive(Clone, Copy, Default)]
struct Turnout {
    attended: usize,
    missed: usize,
}

impl Outcome {
    fn is_attended_by(&self, side: SideIndex) -> bool {
        match self.by {
            Decision::Play => true,
            Decision::Walkover => false,
            _ => self.score != [0; 2] || self.is_earned_by(side),
        }
    }

    pub(super) fn is_earned_by(&self, side: SideIndex) -> bool {
        self.winner == Some(side) && !self.both_missed
    }
}

impl Bracket {
    /// By seed. A match that was won without being played out counts as `first_to` rounds for its
    /// winner, so that a missing opponent does not cost them a tie-break. The disqualified come last,
    /// and those who were below them move up.
    pub fn standings(
        &self,
        first_to: impl Fn(MatchIndex) -> u32,
        is_disqualified: impl Fn(SeedIndex) -> bool,
        is_cancelled: bool,
    ) -> Vec<Standing> {
        let turnouts = self.turnouts();
        let mut standings = self.totals(&turnouts, first_to);
        if self.format == Format::RoundRobin {
            self.place_by_results(&mut standings, &is_disqualified);
        } else {
            self.place_by_elimination(&mut standings);
            let seeds = (0..self.entrant_count()).filter(|&seed| is_disqualified(seed));
            let vacated: Vec<u32> = seeds.map(|seed| standings[seed].place).collect();
            for Standing { place, .. } in &mut standings {
                let above = vacated.iter().filter(|&other| other < place).count();
                *place = place.saturating_sub(above as u32).max(1);
            }
        }
        for seed in (0..self.entrant_count()).filter(|&seed| is_disqualified(seed)) {
            standings[seed].place = self.entrant_count() as u32;
        }
        self.take_away_unearned_places(&mut standings, &turnouts, is_cancelled);
        standings
    }

    /// Of an elimination.
    pub fn is_out(&self, seed: SeedIndex) -> bool {
        let has_lost = |(index, outcome): (MatchIndex, Outcome)| {
            let side = self.slots(index).iter().position(|slot| slot.entrant() == Some(seed));
            side.is_some() && outcome.winner != side
        };
        self.decided().filter(|&(index, _)| self.puts_loser_out(index)).any(has_lost)
    }

    pub fn decided(&self) -> impl Iterator<Item = (MatchIndex, Outcome)> {
        self.matches().zip(self.outcomes.iter()).filter_map(|(index, it)| Some((index, (*it)?)))
    }

    fn turnouts(&self) -> Vec<Turnout> {
        let mut turnouts = vec![Turnout::default(); self.entrant_count()];
        for (index, outcome) in self.decided() {
            for (side, slot) in self.slots(index).into_iter().enumerate() {
                let Some(seed) = slot.entrant() else { continue };
                if outcome.is_attended_by(side) {
                    turnouts[seed].attended += 1;
                } else if !outcome.is_earned_by(side) {
                    turnouts[seed].missed += 1;
                }
            }
        }
        turnouts
    }

    /// Everything but the places.
    fn totals(&self, turnouts: &[Turnout], first_to: impl Fn(MatchIndex) -> u32) -> Vec<Standing> {
        let blank = |(seed, turnout): (SeedIndex, &Turnout)| Standing {
            place: 1,
            is_annulled: self.format == Format::RoundRobin
                && self.withdrawn[seed]
                && turnout.missed > 0
                && 2 * turnout.attended < self.entrant_count() - 1,
            ..Standing::default()
        };
        let mut standings: Vec<Standing> = turnouts.iter().enumerate().map(blank).collect();
        for (index, Outcome { winner, mut score, by, .. }) in self.decided() {
            let seeds = self.slots(index).map(|slot| slot.entrant());
            if seeds.into_iter().flatten().any(|seed| standings[seed].is_annulled) {
                continue;
            }
            if let Some(side) = winner.filter(|_| by != Decision::Play) {
                score[side] = score[side].max(first_to(index));
            }
            for (side, seed) in seeds.into_iter().enumerate() {
                let Some(standing) = seed.map(|seed| &mut standings[seed]) else { continue };
                standing.wins += u32::from(winner == Some(side));
                standing.losses += u32::from(winner != Some(side));
                standing.rounds_won += score[side];
                standing.rounds_lost += score[1 - side];
            }
        }
        standings
    }

    /// Match wins, then wins among those who are level, then the difference in rounds, then again
    /// wins among those who are still level. After that they share the place.
    fn place_by_results(
        &self,
        standings: &mut [Standing],
        is_disqualified: impl Fn(SeedIndex) -> bool,
    ) {
        let by_wins =
            |(seed, it): (SeedIndex, &Standing)| (!is_disqualified(seed), !it.is_annulled, it.wins);
        let merits =
            self.with_wins_among_level(standings.iter().enumerate().map(by_wins).collect());
        let difference = |it: &Standing| i64::from(it.rounds_won) - i64::from(it.rounds_lost);
        let merits = self.with_wins_among_level(
            merits.into_iter().zip(standings.iter().map(difference)).collect(),
        );
        let mut sorted = merits.clone();
        sorted.sort_unstable_by_key(|&merit| Reverse(merit));
        // Those whose matches do not count share a place, whatever they did to each other.
        let counted = standings
            .iter()
            .enumerate()
            .filter(|(seed, it)| !it.is_annulled && !is_disqualified(*seed))
            .count();
        for (standing, merit) in standings.iter_mut().zip(merits) {
            standing.place = 1 + sorted.partition_point(|&other| other > merit).min(counted) as u32;
        }
    }

    /// Both are by seed.
    fn with_wins_among_level<T: PartialEq>(&self, merits: Vec<T>) -> Vec<(T, u32)> {
        let mut wins = vec![0; merits.len()];
        for (index, outcome) in self.decided() {
            if let Some((seeds, side)) = self.entrants(index).zip(outcome.winner)
                && merits[seeds[0]] == merits[seeds[1]]
            {
                wins[seeds[side]] += 1;
            }
        }
        merits.into_iter().zip(wins).collect()
    }

    /// Those who go out in one round share the best place that is left, which is known at once.
    fn place_by_elimination(&self, standings: &mut [Standing]) {
        let stage = |index: MatchIndex| (self.pairings[index].section, self.pairings[index].round);
        let mut knockouts: Vec<_> =
            self.matches().filter(|&index| self.puts_loser_out(index)).map(stage).collect();
        knockouts.sort_unstable();
        for (index, outcome) in self.decided().filter(|&(index, _)| self.puts_loser_out(index)) {
            let later = knockouts.len() - knockouts.partition_point(|&other| other <= stage(index));
            for (side, slot) in self.slots(index).into_iter().enumerate() {
                if let Some(seed) = slot.entrant().filter(|_| outcome.winner != Some(side)) {
                    (standings[seed].place, standings[seed].is_out) = (later as u32 + 2, true);
                }
            }
        }
    }

    fn puts_loser_out(&self, index: MatchIndex) -> bool {
        let last = &self.pairings[self.matches().end - 1];
        self.pairings[index].section != Section::Winners
            && !last.sources.contains(&Source::Loser(index))
    }

    fn take_away_unearned_places(
        &self,
        standings: &mut [Standing],
        turnouts: &[Turnout],
        is_cancelled: bool,
    ) {
        let is_round_robin = self.format == Format::RoundRobin;
        let is_over = is_cancelled || self.playable().is_empty();
        let has_nobody_come = turnouts.iter().all(|turnout| turnout.attended == 0);
        let is_first_shared = standings.iter().filter(|it| it.place == 1).count() > 1;
        for (standing, turnout) in standings.iter_mut().zip(turnouts) {
            let is_unearned = match standing.place {
                _ if has_nobody_come => is_over || is_round_robin,
                _ if is_cancelled => is_round_robin || !standing.is_out || standing.place == 1,
                1 if standing.is_annulled => true,
                1 if is_over && is_first_shared => standing.wins == 0,
                1 if is_over => turnout.attended == 0 && turnout.missed > 0,
                _ => false,
            };
            if is_unearned {
                standing.place = NO_PLACE;
            }
        }
    }
}
