//! All nodes keep one time, the database's, so that a client can be moved between them unawares.

use std::time::Duration;

use tokio::time::Instant;

use super::Cluster;
use crate::store::Directory;

const FIRST_READINGS: usize = 5;
/// At each correction: enough for any drift, and too little for a round or a client to notice.
const LARGEST_STEP: Duration = Duration::from_millis(5);
/// With much more, other nodes would take this one's calls for expired.
const LARGEST_ERROR: Duration = Duration::from_secs(1);

/// The quickest reading is the least blurred.
pub async fn read_clock(directory: &Directory) -> sqlx::Result<Duration> {
    let mut readings = Vec::new();
    for _ in 0..FIRST_READINGS {
        let asked_at = Instant::now();
        let time = directory.clock().await?;
        readings.push((asked_at.elapsed(), asked_at, time));
    }
    let (trip, asked_at, time) = readings.into_iter().min().expect("there are some");
    Ok(time + asked_at.elapsed() - trip / 2)
}

impl Cluster {
    /// Returns false if it is too far out, as when the database's own has been set.
    pub(super) async fn correct_clock(&self) -> sqlx::Result<bool> {
        let asked_at = self.hub.clock();
        let time = self.directory.clock().await?;
        let heard_at = self.hub.clock();
        self.hub.move_clock(correction(asked_at, time, heard_at));
        Ok(asked_at < time + LARGEST_ERROR && time < heard_at + LARGEST_ERROR)
    }
}

/// In microseconds. The true time was read between our two, so only what no delay explains is corrected.
fn correction(asked_at: Duration, time: Duration, heard_at: Duration) -> i64 {
    let step = |error: Duration| error.min(LARGEST_STEP).as_micros() as i64;
    step(time.saturating_sub(heard_at)) - step(asked_at.saturating_sub(time))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_proven_error_is_corrected_and_only_by_a_step() {
        let ms = Duration::from_millis;
        for (time, moved) in
            [(100, 0), (400, 0), (402, 2000), (9000, 5000), (99, -1000), (0, -5000)]
        {
            assert_eq!(correction(ms(100), ms(time), ms(400)), moved, "{time}");
        }
    }
}
