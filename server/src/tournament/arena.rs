//! An arena: for a set time, anyone joins or rests, and whoever is free is paired again.

use std::cmp::Reverse;
use std::time::Duration;

use downstack_protocol::tournament::{Decision, MAX_ENTRANTS};
use downstack_protocol::{PlayerId, phrase};

use super::Tournament;
use super::schedule::SeedIndex;
use crate::tournament::Entrant;

/// Those who come free within this time are paired together, so there is a choice of opponents.
const PAIRED_EVERY: Duration = Duration::from_secs(2);
/// After waiting this long, an entrant chooses before the others.
const LONG_WAIT: Duration = Duration::from_secs(8);
/// No match could be finished in it.
const LAST_SECONDS: i64 = 10;
/// As many as the largest round robin has.
const MOST_MATCHES: usize = MAX_ENTRANTS * (MAX_ENTRANTS - 1) / 2;

#[derive(Clone, Copy, Debug)]
pub struct ArenaClock {
    /// Seconds since 1970, so that it runs on while the server is down.
    pub ends_at: i64,
    pub is_over: bool,
    pub next_pairing_at: Duration,
}

impl ArenaClock {
    pub(super) fn new(started_at: i64, minutes: u32) -> ArenaClock {
        let ends_at = started_at + 60 * i64::from(minutes);
        ArenaClock { ends_at, is_over: false, next_pairing_at: Duration::ZERO }
    }
}

impl Tournament {
    pub(super) fn is_running_arena(&self) -> bool {
        self.arena.is_some() && !self.is_finished()
    }

    /// All that an arena does by itself. Returns whether anything changed.
    pub(super) fn run_arena(
        &mut self,
        now: Duration,
        date: i64,
        is_connected: impl Fn(PlayerId) -> bool,
    ) -> bool {
        let Some(clock) = self.arena.as_mut().filter(|_| !self.is_cancelled) else { return false };
        if date >= clock.ends_at && !clock.is_over {
            clock.is_over = true;
            self.end_arena(now);
            return true;
        } else if self.is_paused
            || now < clock.next_pairing_at
            || date >= clock.ends_at - LAST_SECONDS
        {
            return false;
        }
        clock.next_pairing_at = now + PAIRED_EVERY;
        let pairs = self.next_pairs(now, is_connected);
        if !pairs.is_empty() {
            self.change_schedule(|schedule| schedule.add_matches(&pairs));
        }
        !pairs.is_empty()
    }

    fn next_pairs(
        &self,
        now: Duration,
        is_connected: impl Fn(PlayerId) -> bool,
    ) -> Vec<[SeedIndex; 2]> {
        let Some(schedule) = &self.schedule else { return Vec::new() };
        let entrants = &self.entrants;
        let is_active = |it: &Entrant| {
            !it.is_disqualified
                && !it.has_dropped_out
                && (it.level.is_some() || is_connected(it.player))
        };
        let mut free: Vec<SeedIndex> =
            (0..entrants.len()).filter(|&it| is_active(&entrants[it])).collect();
        let allows_rematch = free.len() == 2;
        free.retain(|&seed| !schedule.has_match(seed) && entrants[seed].rests_until <= now);
        if free.len() < 2 {
            return Vec::new();
        }
        let standings = self.standings();
        free.sort_by_key(|&seed| Reverse((standings[seed].points, entrants[seed].rating)));
        let waiting = free.into_iter().map(|seed| Waiting {
            seed,
            last_opponent: schedule.last_opponent(seed).filter(|_| !allows_rematch),
            // A bot does not mind waiting.
            time: entrants[seed].level.map_or(now - entrants[seed].rests_until, |_| Duration::ZERO),
        });
        let mut pairs = pair(&waiting.collect::<Vec<_>>());
        pairs.truncate(MOST_MATCHES.saturating_sub(schedule.matches().len()));
        pairs
    }

    /// A series that has begun is played out, or stalling would be a way out of a rated loss.
    fn end_arena(&mut self, now: Duration) {
        let Some(schedule) = &self.schedule else { return };
        let open: Vec<_> =
            schedule.matches().filter(|&it| schedule.outcome(it).is_none()).collect();
        let (begun, unplayed): (Vec<_>, Vec<_>) =
            open.into_iter().partition(|&it| self.has_begun(it));
        for &index in &unplayed {
            self.end_call(now, index, Some(phrase!("arena-time-is-up")), None);
        }
        self.change_schedule(|schedule| {
            for &index in begun.iter().chain(&unplayed) {
                schedule.make_void(index);
            }
            for index in unplayed {
                let outcome = schedule.missed_by_both(index, [0; 2], Decision::Walkover);
                schedule.set_outcome(index, Some(outcome));
            }
        });
    }
}

struct Waiting {
    seed: SeedIndex,
    last_opponent: Option<SeedIndex>,
    time: Duration,
}

/// Given the best first. Each takes the nearest whom they may meet: those who have waited long
/// first, and then the rest from the top.
fn pair(waiting: &[Waiting]) -> Vec<[SeedIndex; 2]> {
    let mut order: Vec<usize> = (0..waiting.len()).collect();
    order.sort_by_key(|&rank| Reverse(Some(waiting[rank].time).filter(|&time| time >= LONG_WAIT)));
    let (mut pairs, mut is_taken) = (Vec::new(), vec![false; waiting.len()]);
    for rank in order {
        let own = &waiting[rank];
        let may_meet = |&other: &usize| {
            other != rank
                && !is_taken[rank]
                && !is_taken[other]
                && own.last_opponent != Some(waiting[other].seed)
                && waiting[other].last_opponent != Some(own.seed)
        };
        if let Some(other) = (0..waiting.len()).filter(may_meet).min_by_key(|it| it.abs_diff(rank))
        {
            is_taken[rank] = true;
            is_taken[other] = true;
            pairs.push([waiting[rank.min(other)].seed, waiting[rank.max(other)].seed]);
        }
    }
    pairs
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ranked(count: usize) -> Vec<Waiting> {
        (0..count).map(|seed| Waiting { seed, last_opponent: None, time: Duration::ZERO }).collect()
    }

    #[test]
    fn neighbours_meet_unless_they_just_have() {
        let mut waiting = ranked(5);
        assert_eq!(pair(&waiting), [[0, 1], [2, 3]]);
        waiting[1].last_opponent = Some(0);
        assert_eq!(pair(&waiting), [[0, 2], [1, 3]]);
    }

    #[test]
    fn whoever_has_waited_long_is_not_left_over_again() {
        let mut waiting = ranked(5);
        waiting[4].time = LONG_WAIT;
        assert_eq!(pair(&waiting), [[3, 4], [0, 1]]);
    }
}
