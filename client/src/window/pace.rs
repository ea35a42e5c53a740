//! Frames without vsync. The window reads keys once a frame, so more frames time them better.

use std::time::Duration;

use crate::app::App;
use crate::platform::Platform;
use crate::saved_file;
use crate::settings::{FILE, Settings};

pub struct Pace {
    /// It is fixed when the window opens.
    pub has_vsync: bool,
    frame_ends_at: f64,
}

impl Pace {
    pub fn from_settings(platform: &dyn Platform) -> Pace {
        let settings: Settings = saved_file::read(platform.storage(), FILE).unwrap_or_default();
        Pace { has_vsync: settings.vsync || !Settings::CAN_DROP_VSYNC, frame_ends_at: 0.0 }
    }

    pub(super) fn wait(&mut self, app: &App) {
        if !self.has_vsync {
            std::thread::sleep(self.rest(app.platform.clock(), app.settings.frame_cap));
        }
    }

    /// Counted from the last frame's end, so that oversleeping does not lower the rate.
    fn rest(&mut self, now: f64, frames_per_second: u32) -> Duration {
        self.frame_ends_at = now.max(self.frame_ends_at + 1.0 / f64::from(frames_per_second));
        Duration::from_secs_f64(self.frame_ends_at - now)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quick_frame_rests_and_a_slow_one_is_not_made_up_for() {
        let mut pace = Pace { has_vsync: false, frame_ends_at: 0.0 };
        let rests = [0.001, 0.0065, 0.5, 0.501].map(|now| pace.rest(now, 200).as_secs_f64());
        assert_eq!(rests.map(|rest| (rest * 10_000.0).round()), [40.0, 35.0, 0.0, 40.0]);
    }
}
