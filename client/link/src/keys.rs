//! The player's keys: when each moved, and reporting them.

use std::time::Duration;

use downstack_engine::{Key, Tick};
use downstack_protocol::{ToServer, tenths_in, ticks_in};

use crate::prediction::Prediction;
use crate::reporting::Pace;
use crate::{Link, Status};

/// For keys that a caller has yet to pass on. A window that draws no frames must still report.
const LONGEST_WAIT: Duration = Duration::from_millis(250);

impl Link {
    /// A key went down or came up. Call it at any time: what is held is remembered across
    /// countdowns and dropped connections.
    pub fn key(&mut self, now: Duration, key: Key, down: bool) {
        self.key_at(now, now, key, down);
    }

    /// As [`Link::key`], for a key that moved at an earlier time. Give keys in order, and use
    /// [`Link::keys_known_until`], or their ticks may have been reported already.
    pub fn key_at(&mut self, now: Duration, at: Duration, key: Key, down: bool) {
        let at = at.min(now);
        if let Some(until) = &mut self.keys_known_until {
            *until = at.max(*until);
        }
        if now > self.now {
            self.advance(now);
        } else if self.status == Status::Online {
            // With no report between one frame's keys. A late press would make one due, its release
            // would have to come after it, and a tap would become a hold.
            self.run_prediction();
        }
        if key.repeats() && down == self.held.iter().any(|held| held.0 == key) {
            return;
        }
        self.held.retain(|held| held.0 != key);
        if down && !matches!(key, Key::SonicDrop | Key::HardDrop) {
            self.held.push((key, at));
        }
        if !self.hello.stamped {
            if self.own_board().is_some_and(|board| board.ended_on.is_none()) {
                self.send(ToServer::Key { key, down });
            }
            return;
        }
        let is_paused = self.round.as_ref().is_some_and(|round| round.info.paused);
        let [now, at] = [now, at].map(|it| self.round_time_at(it).map_or(0, tenths_in) as u32);
        // A press with no piece on show would move one that the player cannot see.
        let accepts = |prediction: &&mut Prediction| {
            !down || !(is_paused || self.predicts && prediction.is_starved() && !key.repeats())
        };
        if let Some(prediction) = self.prediction.as_mut().filter(accepts) {
            prediction.key(now, now.saturating_sub(at), key, down);
        }
    }

    /// Every key that moved before `at` has been given. From the first call on, later ticks are not
    /// reported until the next, or for a quarter of a second. Call it every frame.
    pub fn keys_known_until(&mut self, at: Duration) {
        self.keys_known_until = self.keys_known_until.max(Some(at));
        self.advance_play();
    }

    /// No key is still to come from before this.
    fn settled_until(&self) -> Duration {
        let earliest = self.now.saturating_sub(LONGEST_WAIT);
        self.keys_known_until.map_or(self.now, |until| until.clamp(earliest, self.now))
    }

    pub(crate) fn advance_play(&mut self) {
        if self.run_prediction() {
            let settled = self.round_time_at(self.settled_until());
            let latest = self.keys_known_until.map(|_| settled.map_or(0, ticks_in) as Tick);
            self.report(latest.unwrap_or(Tick::MAX), false);
        }
    }

    /// Returns whether we have a seat whose clock is running.
    fn run_prediction(&mut self) -> bool {
        let [time, settled] = [self.now, self.settled_until()].map(|it| self.round_time_at(it));
        let (Some(time), Some(prediction)) = (time, &mut self.prediction) else { return false };
        if !prediction.has_begun() && settled.is_some() {
            let start = self.now.saturating_sub(time);
            let charge = |&(key, since): &(Key, Duration)| {
                (key, ticks_in(start.saturating_sub(since)).min(255) as Tick)
            };
            prediction.begin_charged(self.held.iter().map(charge).collect());
        }
        prediction.run_to(ticks_in(time) as Tick);
        true
    }

    pub(crate) fn report(&mut self, latest: Tick, even_if_early: bool) {
        let pace = (!even_if_early).then(|| self.pace());
        let report = self.prediction.as_mut().and_then(|it| it.take_report(latest, pace));
        if let Some(report) = report {
            self.dialer.send(report.encode());
            self.ping_if_nearly_due();
        }
    }

    /// Without prediction we are ourselves a viewer that needs quick reports.
    fn pace(&self) -> Pace {
        let all_play_moves =
            self.room.as_ref().is_some_and(|it| it.all_have_moves) && self.predicts;
        self.round.as_ref().map_or(Pace::Quick, |it| Pace::under(&it.info.rules, all_play_moves))
    }

    /// By then, the keys so far should have been given.
    pub fn report_due_at(&self) -> Option<Duration> {
        let prediction = self
            .prediction
            .as_ref()
            .filter(|_| self.round.as_ref().is_some_and(|round| !round.info.paused))?;
        let due_on =
            if prediction.has_begun() { prediction.report_due_on(self.pace())? } else { 0 };
        self.time_of_tick(due_on)
    }

    pub(crate) fn play_wakes_at(&self) -> Option<Duration> {
        let due = self.report_due_at()?;
        let waits_for_keys = self.keys_known_until.is_some_and(|until| until < due);
        Some(if waits_for_keys { due + LONGEST_WAIT } else { due })
    }
}
