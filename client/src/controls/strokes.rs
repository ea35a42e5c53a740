//! When each action went down or came up. A browser says; for the window it is estimated.

use super::Action;

/// Seconds. A key from longer ago than this has a time from some other clock, or is past saving.
const OLDEST: f64 = 1.0;
/// Seconds. Spread over the whole of a long frame, a tap would become a hold.
const WIDEST_SPREAD: f64 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub action: Action,
    /// Otherwise the last of the action's buttons came up.
    pub is_down: bool,
    /// On the app's clock.
    pub at: f64,
}

#[derive(Default)]
pub struct Strokes {
    /// Of the event that is being read, if the system has said.
    pub event_time: Option<f64>,
    waiting: Vec<(Action, bool, Option<f64>)>,
    taken_at: f64,
}

impl Strokes {
    pub(super) fn add(&mut self, action: Action, is_down: bool) {
        self.waiting.push((action, is_down, self.event_time));
    }

    /// Those with no time came at some point since the last call, so they are spread evenly over it.
    pub fn take(&mut self, now: f64) -> Vec<Stroke> {
        let span = (now - std::mem::replace(&mut self.taken_at, now)).min(WIDEST_SPREAD);
        let gap = span / (self.waiting.len() + 1) as f64;
        let stroke = |(number, (action, is_down, told)): (u32, (_, _, Option<f64>))| {
            let told = told.filter(|told| (now - told).abs() < OLDEST);
            Stroke { action, is_down, at: told.unwrap_or(now - span + gap * f64::from(number)) }
        };
        (1..).zip(self.waiting.drain(..)).map(stroke).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// In milliseconds before the frame.
    fn ages(frame_ms: f64, told_ages: &[Option<f64>]) -> Vec<f64> {
        let mut strokes = Strokes::default();
        strokes.take(100.0 - frame_ms / 1000.0);
        for age in told_ages {
            strokes.event_time = age.map(|age| 100.0 - age / 1000.0);
            strokes.add(Action::Left, true);
        }
        strokes.take(100.0).iter().map(|it| ((100.0 - it.at) * 1000.0).round()).collect()
    }

    #[test]
    fn a_key_has_its_own_time_or_else_its_share_of_the_frame() {
        assert_eq!(ages(16.0, &[Some(70.0), Some(1.0)]), [70.0, 1.0]);
        assert_eq!(ages(16.0, &[None]), [8.0]);
        assert_eq!(ages(16.0, &[None; 3]), [12.0, 8.0, 4.0]);
        assert_eq!(ages(900.0, &[None]), [25.0]);
        assert_eq!(ages(16.0, &[Some(60_000.0)]), [8.0]);
    }
}
