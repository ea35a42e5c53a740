//! Counting each entrant's results.

use downstack_protocol::tournament::{Decision, Format, NO_PLACE};

use super::results::Outcome;
use super::{MatchIndex, Schedule, SeedIndex, SideIndex};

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
    pub points: u32,
    pub is_on_streak: bool,
    /// Of their matches that are over.
    pub attended: usize,
    pub missed: usize,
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

impl Schedule {
    /// By seed. A match that was won without being played out counts as `first_to` rounds for its
    /// winner, so that a missing opponent does not cost them a tie-break. The disqualified come last,
    /// and those who were below them move up.
    pub fn standings(
        &self,
        first_to: impl Fn(MatchIndex) -> u32,
        is_disqualified: impl Fn(SeedIndex) -> bool,
        is_cancelled: bool,
    ) -> Vec<Standing> {
        let mut standings = self.turnouts();
        self.add_results(&mut standings, first_to);
        let disqualified: Vec<bool> = (0..self.entrant_count()).map(is_disqualified).collect();
        self.system().place(self, &mut standings, &disqualified);
        for seed in (0..self.entrant_count()).filter(|&seed| disqualified[seed]) {
            standings[seed].place = self.entrant_count() as u32;
        }
        self.take_away_unearned_places(&mut standings, is_cancelled);
        standings
    }

    pub fn is_out(&self, seed: SeedIndex) -> bool {
        let has_lost = |(index, outcome): (MatchIndex, Outcome)| {
            let side = self.slots(index).iter().position(|slot| slot.entrant() == Some(seed));
            side.is_some() && outcome.winner != side
        };
        self.decided().filter(|&(index, _)| self.system().puts_loser_out(self, index)).any(has_lost)
    }

    pub fn decided(&self) -> impl Iterator<Item = (MatchIndex, Outcome)> {
        self.matches().filter_map(|index| Some((index, self.outcome(index)?)))
    }

    pub(super) fn counted(&self) -> impl Iterator<Item = (MatchIndex, Outcome)> {
        self.decided().filter(|&(index, _)| !self.record(index).is_void)
    }

    /// Standings that say only who came, and so whose matches count.
    fn turnouts(&self) -> Vec<Standing> {
        let mut standings =
            vec![Standing { place: 1, ..Standing::default() }; self.entrant_count()];
        for (index, outcome) in self.counted() {
            for (side, slot) in self.slots(index).into_iter().enumerate() {
                let Some(seed) = slot.entrant() else { continue };
                if outcome.is_attended_by(side) {
                    standings[seed].attended += 1;
                } else if !outcome.is_earned_by(side) {
                    standings[seed].missed += 1;
                }
            }
        }
        for (seed, standing) in standings.iter_mut().enumerate() {
            standing.is_annulled = self.format == Format::RoundRobin
                && self.withdrawn[seed]
                && standing.missed > 0
                && 2 * standing.attended < self.entrant_count() - 1;
        }
        standings
    }

    fn add_results(&self, standings: &mut [Standing], first_to: impl Fn(MatchIndex) -> u32) {
        for (index, Outcome { winner, mut score, by, .. }) in self.counted() {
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
    }

    fn take_away_unearned_places(&self, standings: &mut [Standing], is_cancelled: bool) {
        let is_table = !self.format.eliminates();
        let is_over = is_cancelled || self.playable().is_empty();
        let has_nobody_come = standings.iter().all(|it| it.attended == 0);
        let is_first_shared = standings.iter().filter(|it| it.place == 1).count() > 1;
        for standing in standings {
            let is_unearned = match standing.place {
                _ if has_nobody_come => is_over || is_table,
                _ if is_cancelled => is_table || !standing.is_out || standing.place == 1,
                1 if standing.is_annulled => true,
                1 if is_over && is_first_shared => standing.wins == 0,
                1 if is_over => standing.attended == 0 && standing.missed > 0,
                _ => false,
            };
            if is_unearned {
                standing.place = NO_PLACE;
            }
        }
    }
}
