//! Start times, and how they repeat in a time zone.

use downstack_protocol::tournament::{Repeat, TournamentSettings};
use downstack_protocol::{ErrorCode, Refusal, brief, phrase};
use jiff::tz::{TimeZone, TimeZoneDatabase};
use jiff::{Span, Timestamp, ZonedDateTime};

/// So that "now" by a client's clock is still accepted.
const CLOCKS_DIFFER_BY_SECONDS: i64 = 60;
/// The year 9000, which is within every calendar program's reach. A time in milliseconds is beyond it.
const LATEST_START: i64 = 221_845_392_000;

/// The built-in ones, so that every node has the same, also in a container.
fn time_zone(name: &str) -> Option<TimeZone> {
    if name.is_empty() { Some(TimeZone::UTC) } else { TimeZoneDatabase::bundled().get(name).ok() }
}

/// `old` are the settings that these replace.
pub fn check(
    settings: &TournamentSettings,
    old: &TournamentSettings,
    date: i64,
) -> Result<(), Refusal> {
    let fault = match settings.starts_at.filter(|_| settings.starts_at != old.starts_at) {
        _ if time_zone(&settings.time_zone).is_none() => {
            let name = brief(&settings.time_zone, 40);
            phrase!("no-such-time-zone", name = name)
        }
        Some(start) if start < date - CLOCKS_DIFFER_BY_SECONDS => phrase!("start-time-is-past"),
        Some(start) if start > LATEST_START => phrase!("start-time-is-too-far"),
        _ => return Ok(()),
    };
    Err(Refusal::new(ErrorCode::OutOfRange, fault))
}

/// In the tournament's own time zone.
pub fn local_time(settings: &TournamentSettings, time: i64) -> Option<ZonedDateTime> {
    Some(Timestamp::from_second(time).ok()?.to_zoned_datetime(time_zone(&settings.time_zone)?))
}

/// The first start after `time`. It counts from `first`, so that one start that falls in the hour
/// that a clock change skips does not move the later ones.
pub fn start_after(settings: &TournamentSettings, first: i64, time: i64) -> Option<i64> {
    let days = match settings.repeats {
        Repeat::Never => return None,
        Repeat::Daily => 1,
        Repeat::Weekly => 7,
    };
    let (local, past) = (local_time(settings, first)?, (time - first).max(0) / (days * 86_400));
    let start = |count: i64| local.checked_add(Span::new().try_days(count * days).ok()?).ok();
    (past..).map_while(start).map(|it| it.timestamp().as_second()).find(|&start| start > time)
}

#[cfg(test)]
mod tests {
    use downstack_protocol::tournament::{Repeat, TournamentSettings};

    use super::{Timestamp, start_after};

    fn starts(repeats: Repeat, zone: &str, first: &str) -> Vec<String> {
        let settings = TournamentSettings { repeats, time_zone: zone.into(), ..Default::default() };
        let first = first.parse::<Timestamp>().unwrap().as_second();
        let all = std::iter::successors(Some(first), |&last| start_after(&settings, first, last));
        all.skip(1).take(2).map(|it| Timestamp::from_second(it).unwrap().to_string()).collect()
    }

    #[test]
    fn the_local_time_stays_across_a_clock_change() {
        let spring = starts(Repeat::Weekly, "Europe/Berlin", "2027-03-19T18:00Z");
        assert_eq!(spring, ["2027-03-26T18:00:00Z", "2027-04-02T17:00:00Z"]);
        let autumn = starts(Repeat::Daily, "America/New_York", "2027-11-05T23:00Z");
        assert_eq!(autumn, ["2027-11-06T23:00:00Z", "2027-11-08T00:00:00Z"]);
    }

    #[test]
    fn a_skipped_hour_moves_one_start_and_a_doubled_hour_has_one() {
        let skipped = starts(Repeat::Daily, "Europe/Berlin", "2027-03-27T01:30Z");
        assert_eq!(skipped, ["2027-03-28T01:30:00Z", "2027-03-29T00:30:00Z"]);
        let doubled = starts(Repeat::Daily, "Europe/Berlin", "2027-10-30T00:30Z");
        assert_eq!(doubled, ["2027-10-31T00:30:00Z", "2027-11-01T01:30:00Z"]);
    }
}
