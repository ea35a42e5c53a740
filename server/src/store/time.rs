//! The dates of records.

use std::time::{Duration, SystemTime};

pub(crate) fn unix_time() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_secs() as i64)
}

pub fn age_of(unix_time_then: i64) -> Duration {
    Duration::from_secs(unix_time().saturating_sub(unix_time_then).max(0) as u64)
}
