//! Ending a round, and ending a series.

use std::time::Duration;

use downstack_engine::replay::Recorder;
use downstack_engine::{Mode, Step, TICKS_PER_SECOND};
use downstack_protocol::{RoundOver, SeriesEnding};

use super::checkpoint::Due;
use super::live_round::LiveRound;
use super::series::Series;
use super::{Context, Room, Stage};
use crate::effect::{Effect, Finished};

/// Time to read the result before a series goes on.
pub(super) const INTERVAL: Duration = Duration::from_secs(3);

/// Why a round is cut short. It matters only if that leaves the round undecided.
#[derive(Clone, Copy, Debug)]
pub enum Stop {
    Deserted,
    Outage,
    TimeLimit,
    Memory,
    Shutdown,
    CalledOff,
}

impl Stop {
    fn message(self) -> &'static str {
        match self {
            Stop::Deserted => "Too few players were left.",
            Stop::Outage => "Both players lost their connection.",
            Stop::TimeLimit => "The round reached the server's time limit.",
            Stop::Memory => "The server had no more memory for recording this round.",
            Stop::Shutdown => "The server shut down.",
            Stop::CalledOff => "The tournament ended this match.",
        }
    }

    fn ending(self) -> SeriesEnding {
        match self {
            Stop::Deserted | Stop::Outage => SeriesEnding::Abandoned,
            Stop::TimeLimit | Stop::Memory | Stop::Shutdown | Stop::CalledOff => {
                SeriesEnding::Stopped
            }
        }
    }
}

impl Room {
    /// Ends the series now, if there is one.
    pub fn stop_series(&mut self, context: &mut Context, stop: Stop) {
        self.stop_round(context, stop);
        if matches!(self.stage, Stage::Interval { .. }) {
            let decided = self.series.as_ref().and_then(Series::decided);
            self.end_series(context, decided.unwrap_or(stop.ending()));
        }
    }

    /// Ends the round now, if there is one.
    pub(super) fn stop_round(&mut self, context: &mut Context, stop: Stop) {
        let Stage::Round(live) = &mut self.stage else { return };
        live.close_last_tick();
        let stop = live.round().outcome().is_none().then_some(stop);
        self.finish_round(context, stop, |_| true);
    }

    /// Racers restart dozens of times a run, and those are not worth a line of history. A score
    /// may be a personal best, so it is kept.
    pub(super) fn abandon_solo_game(&mut self, context: &mut Context) {
        let Stage::Round(live) = &mut self.stage else { return };
        live.apply(0, Step::Forfeit);
        live.close_last_tick();
        self.finish_round(context, None, |round| round.record.is_some());
    }

    pub(super) fn finish_round(
        &mut self,
        context: &mut Context,
        stop: Option<Stop>,
        is_worth_saving: impl Fn(&Finished) -> bool,
    ) {
        let Some(mut round) = self.result(context.now, stop) else { return };
        let (Stage::Round(live), Some(series)) = (&self.stage, &mut self.series) else { return };
        self.broadcast.publish_boards(live);
        let is_wanted = is_worth_saving(&round);
        let is_saved = is_wanted && (take_results(live, context) || is_always_saved(&round));
        series.record(&round, is_saved);
        let ending = series.decided().or(stop.map(Stop::ending)).or_else(|| {
            if live.is_unattended() {
                Some(SeriesEnding::Abandoned)
            } else {
                series.can_be_drawn().then_some(SeriesEnding::Draw)
            }
        });
        round.over.series_winners = ending.map(|it| series.winners(it)).unwrap_or_default();

        self.last_replay = Ok(round.file.clone());
        self.receipts.expect(is_saved.then_some(round.replay.setup().seed));
        (self.hold, self.checkpoint_due) = (None, Due::Now);
        let (broadcast, state) = self.broadcasting();
        broadcast.end_round(state, context, &round.over);
        context.effects.0.extend(is_saved.then(|| Effect::Save(Box::new(round))));
        if let Some(ending) = ending {
            self.end_series(context, ending);
        } else {
            self.stage = Stage::Interval { until: context.now + INTERVAL };
            self.announce_phase(context);
        }
        if is_wanted && !is_saved {
            self.refuse_to_save(context);
        }
    }

    /// Of the round in play, as it stands.
    fn result(&self, now: Duration, stop: Option<Stop>) -> Option<Finished> {
        let (live, series) = (self.stage.live()?, self.series.as_ref()?);
        let mut over = RoundOver::of(live.recorder().setup(), live.round());
        over.round = live.number;
        over.stopped = stop.map(|stop| stop.message().into());
        let replay = live.recorder().replay();
        let is_standard = !self.settings.has_changed_rules() && replay.positions().is_empty();
        Some(Finished {
            room: self.code,
            file: replay.to_bytes().into(),
            replay,
            totals: live.round().seats().iter().map(|seat| *seat.player().totals()).collect(),
            private: series.is_private(),
            rated: series.info().rated && stop.is_none() && self.is_fair_result(now, live),
            record: record_of(live.recorder()).filter(|_| is_standard),
            over,
        })
    }

    /// Trouble that has passed does not count, and nobody can use trouble to give up for free.
    fn is_fair_result(&self, now: Duration, live: &LiveRound) -> bool {
        let is_troubled = live.exits.interrupted
            || live.has_just_stalled()
            || self.roster.has_duel_dropped_together(now);
        !self.has_excused_player()
            && (live.exits.conceded || !(is_troubled || live.is_unattended()))
    }

    /// For after someone has left. In a round, the round's end sees to it.
    pub(super) fn end_series_if_decided(&mut self, context: &mut Context) {
        if matches!(self.stage, Stage::Interval { .. })
            && let Some(ending) = self.series.as_ref().and_then(Series::decided)
        {
            self.end_series(context, ending);
        }
    }

    fn end_series(&mut self, context: &mut Context, ending: SeriesEnding) {
        let Some(series) = &mut self.series else { return };
        let (over, finished) = series.finish(self.code, ending, self.stage.live().is_none());
        (self.stage, self.hold, self.checkpoint_due) = (Stage::Waiting, None, Due::Now);
        self.roster.set_everyone_ready(false);
        context.effects.0.extend(finished.map(|series| Effect::SaveSeries(Box::new(series))));
        self.report_series(context, &over);
        let (broadcast, state) = self.broadcasting();
        broadcast.end_series(state, context, over);
        self.announce_phase(context);
    }
}

/// Any one address's allowance will do, so that nobody can void a loss by using up their own.
fn take_results(live: &LiveRound, context: &mut Context) -> bool {
    let seats = live.round().seats().len() as u32;
    live.addresses.iter().any(|&address| context.results.spend_many(seats, context.now, address))
}

/// Or a player could void a loss to someone at the same address by using up its allowance. Such
/// rounds are too slow to flood with.
fn is_always_saved(round: &Finished) -> bool {
    round.rated && round.replay.result().ticks >= 10 * TICKS_PER_SECOND
}

/// A race counts only if it was finished; a score counts however the game ended.
fn record_of(recorder: &Recorder) -> Option<i64> {
    let (mode, player) = (recorder.setup().mode, recorder.round().seats()[0].player());
    match mode {
        _ if recorder.setup().seats[0].bot => None,
        // A faster player's board shows the pieces to come.
        _ if recorder.setup().seats.len() > 1 => None,
        Mode::Versus | Mode::Practice => None,
        _ if mode.is_race() => player.end().filter(|end| end.finished).map(|end| end.tick.into()),
        _ => i64::try_from(player.totals().score).ok().filter(|&score| score > 0),
    }
}
