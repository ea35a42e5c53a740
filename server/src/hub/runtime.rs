//! The runtime that a server is best run on. Waking a sleeping core costs more than reading a report
//! does, and a report acts on the next tick whenever it is read. So a thread that has read one and
//! has nothing else to do lets a few more gather before it listens again.

use std::cell::Cell;
use std::time::{Duration, Instant};

use tokio::runtime::{Builder, Runtime};

/// It is also the most that this adds to any other message's wait.
const LONGEST_REST: Duration = Duration::from_millis(2);
/// Enough to read what has gathered in time for the tick.
const BEFORE_TICK: Duration = Duration::from_millis(1);

thread_local! {
    /// When the last report that this thread read will act.
    static REPORT_ACTS_AT: Cell<Option<Instant>> = const { Cell::new(None) };
}

/// A [`Server`](crate::Server) runs on any runtime, but a busy one uses less CPU on this.
pub fn runtime() -> std::io::Result<Runtime> {
    let rest = || std::thread::sleep(take_rest(Instant::now()));
    Builder::new_multi_thread().enable_all().on_thread_park(rest).build()
}

pub(crate) fn note_report(acts_at: Instant) {
    REPORT_ACTS_AT.set(Some(acts_at));
}

/// Each rest needs a new report. Tokio may call the hook many times without looking at its sockets
/// and timers, and rests in a row would make the tick late.
pub(crate) fn take_rest(now: Instant) -> Duration {
    let until_tick = REPORT_ACTS_AT.take().map(|at| at.saturating_duration_since(now));
    until_tick.unwrap_or_default().saturating_sub(BEFORE_TICK).min(LONGEST_REST)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_thread_rests_once_after_a_report_and_never_into_the_tick() {
        let now = Instant::now();
        assert_eq!(take_rest(now), Duration::ZERO);
        for (until_tick_us, rest_us) in [(12_000, 2000), (2500, 1500), (900, 0)] {
            note_report(now + Duration::from_micros(until_tick_us));
            assert_eq!(take_rest(now), Duration::from_micros(rest_us));
            assert_eq!(take_rest(now), Duration::ZERO);
        }
    }
}
