//! When to show each of a board's ticks: late enough that the next has nearly always come, and no
//! later. It goes by arrivals on our own clock, so a new reading of the server's cannot jolt it.

use std::collections::VecDeque;
use std::time::Duration;

use downstack_engine::Tick;
use downstack_protocol::time_of;

const SAMPLES: usize = 32;
/// Seconds later than the median past which an arrival is a stall, and is not waited for.
const LONGEST_JITTER: f64 = 0.07;
/// Seconds by which a patch must be quicker than earlier ones to show that those were held up. One
/// that shares a message with a lock is quicker than usual, but by less.
const RECOVERY: f64 = 0.3;
/// Seconds by which a patch may be late, being less than a frame.
const TOLERANCE: f64 = 0.015;
/// Seconds added to the first arrival, while the jitter is not known.
const FIRST_MARGIN: f64 = 0.03;
/// Seconds by which each patch may bring the playing forward. Too little to see.
const EASING: f64 = 0.002;

#[derive(Debug, Default)]
pub(crate) struct Rhythm {
    /// For each recent patch, the earliest `start` at which it would have been in time.
    needs: VecDeque<f64>,
    /// When tick 0 is shown, in seconds on our clock.
    start: Option<f64>,
}

impl Rhythm {
    /// A patch has come whose oldest move is on this tick, or might have been.
    pub(crate) fn heard(&mut self, now: Duration, oldest: Tick) {
        let need = now.as_secs_f64() - time_of(oldest.into()).as_secs_f64();
        self.needs.retain(|&earlier| earlier < need + RECOVERY);
        if self.needs.len() == SAMPLES {
            self.needs.pop_front();
        }
        self.needs.push_back(need);
        let mut needs = Vec::from(self.needs.clone());
        let middle = (needs.len() - 1) / 2;
        let latest = *needs.select_nth_unstable_by(middle, f64::total_cmp).1 + LONGEST_JITTER;
        let enough = needs.into_iter().filter(|&need| need <= latest).fold(f64::MIN, f64::max);
        let eased = self.start.map_or(need + FIRST_MARGIN, |start| start - EASING);
        self.start = Some(eased.max(enough - TOLERANCE).min(latest));
    }

    pub(crate) fn time_of(&self, tick: Tick) -> Duration {
        let seconds = self.start.unwrap_or_default() + time_of(tick.into()).as_secs_f64();
        Duration::try_from_secs_f64(seconds).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many milliseconds after its time each patch's tick is shown, given how late each came.
    fn delays(late_ms: impl IntoIterator<Item = u64>) -> Vec<u128> {
        let mut rhythm = Rhythm::default();
        let hear = |(index, late_ms): (u32, u64)| {
            let (tick, time) = (12 * index, Duration::from_millis(200) * index);
            rhythm.heard(time + Duration::from_micros(1000 * late_ms + 500), tick);
            (rhythm.time_of(tick) - time).as_millis()
        };
        (0..).zip(late_ms).map(hear).collect()
    }

    #[test]
    fn it_waits_for_jitter_and_not_for_a_stall() {
        let jittery = (0..100).map(|index| [200, 240, 180, 210][index % 4]);
        assert!(delays(jittery)[3..].iter().all(|&delay| delay == 225));
        let stalling = (0..100).map(|index| if index % 20 == 19 { 900 } else { 200 });
        assert!(delays(stalling)[23..].iter().all(|&delay| delay == 185));
    }

    #[test]
    fn it_is_back_in_time_as_soon_as_a_long_stall_or_absence_ends() {
        let all_at_once = (0..24).rev().map(|waited| 200 + 200 * waited).collect();
        for trouble in [all_at_once, vec![1200; 40]] {
            let delays = delays([vec![200; 80], trouble, vec![200]].concat());
            assert!(delays.last() <= Some(&270), "{delays:?}");
        }
    }

    #[test]
    fn it_follows_a_link_that_gets_slower_or_quicker_for_good() {
        let changing = [200, 500, 100].into_iter().flat_map(|late| [late; 80]);
        let delays = delays(changing);
        assert_eq!([delays[79], delays[159], delays[239]], [185, 485, 85]);
    }
}
