//! `--frame-report`: the time from a frame's first input to its last shape, before any of it is
//! handed to the graphics driver.

use std::time::{Duration, Instant};

const FRAMES_PER_REPORT: usize = 300;

#[derive(Default)]
pub struct FrameReport {
    began: Option<Instant>,
    times: Vec<Duration>,
}

impl FrameReport {
    pub fn begin(&mut self) {
        self.began = Some(Instant::now());
    }

    pub fn end(&mut self) {
        self.times.extend(self.began.map(|began| began.elapsed()));
        if self.times.len() == FRAMES_PER_REPORT {
            self.times.sort();
            let [median, slow] =
                [50, 99].map(|percent| self.times[FRAMES_PER_REPORT * percent / 100]);
            eprintln!("{FRAMES_PER_REPORT} frames built: median {median:.2?}, p99 {slow:.2?}");
            self.times.clear();
        }
    }
}
