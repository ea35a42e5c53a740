//! Ending a round, and ending a series.

use std::time::Duration;

use downstack_engine::replay::Recorder;
use downstack_engine::{Mode, Step, TICKS_PER_SECOND};
use downstack_protocol::{Phrase, RoundOver, SeriesEnding, phrase};

use super::Room;
use super::checkpoint::Due;
use super::events::{Context, Event};
use super::round::{LiveRound, Stage};
use super::series::{Finished, Series, Storage};
use crate::lock::locked;

/// Why a round is cut short. It matters only if that leaves the round undecided.
#[derive(Clone, Copy, Debug)]
pub enum Stop {
    Deserted,
    Outage,
    TimeLimit,
    Memory,
    Shutdown,
    CalledOff,
    Paused,
}

impl Stop {
    fn message(self) -> Phrase {
        match self {
            Stop::Deserted => phrase!("too-few-players-were-left"),
            Stop::Outage => phrase!("both-players-lost-their-connection"),
            Stop::TimeLimit => phrase!("round-reached-servers-time-limit"),
            Stop::Memory => phrase!("server-had-no-more-memory"),
            Stop::Shutdown => phrase!("server-shut-down"),
            Stop::CalledOff => phrase!("tournament-ended-match"),
            Stop::Paused => phrase!("tournament-is-paused"),
        }
    }

    /// `None` if the series goes on.
    fn ending(self, series: &Series) -> Option<SeriesEnding> {
        match self {
            Stop::Deserted | Stop::Outage => Some(SeriesEnding::Abandoned),
            Stop::Paused => None,
            // A player can use up memory on purpose.
            Stop::Memory if series.info.rated => None,
            Stop::TimeLimit | Stop::Memory | Stop::Shutdown | Stop::CalledOff => {
                Some(SeriesEnding::Stopped)
            }
        }
    }
}

impl Room {
    /// Ends the series now, if there is one.
    pub fn stop_series(&mut self, context: &mut Context, stop: Stop) {
        self.stop_round(context, stop);
        if matches!(self.stage, Stage::Interval { .. })
            && let Some(series) = &self.series
            && let Some(ending) = series.decided().or(stop.ending(series))
        {
            self.end_series(context, ending);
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
        let storage = if !is_worth_saving(&round) || is_empty(&round, live, series) {
            Storage::Discarded
        } else if take_results(live, context) || is_always_saved(&round) {
            Storage::Saved
        } else {
            Storage::Refused
        };
        let is_saved = storage == Storage::Saved;
        series.record(&round, storage);
        let ending = series.decided().or_else(|| match stop {
            Some(stop) => stop.ending(series),
            None if live.is_unattended() => Some(SeriesEnding::Abandoned),
            None => series.can_be_drawn().then_some(SeriesEnding::Draw),
        });
        round.over.discarded = storage == Storage::Discarded;
        round.over.series_winners = ending.map(|it| series.winners(it)).unwrap_or_default();

        self.last_replay = Ok(round.file.clone());
        self.in_last_replay = round.players();
        self.save_statuses.expect(is_saved.then_some(round.replay.setup().seed));
        self.resume_wait = None;
        self.checkpoint_due = Due::Now;
        let (broadcast, state) = self.broadcasting();
        broadcast.end_round(state, context, &round.over);
        context.events.0.extend(is_saved.then(|| Event::RoundOver(Box::new(round))));
        if let Some(ending) = ending {
            self.end_series(context, ending);
        } else {
            self.stage = Stage::Interval { until: context.now + context.countdown };
            self.announce_phase(context);
        }
        if storage == Storage::Refused {
            self.refuse_to_save(context);
        }
    }

    /// Of the round in play, as it stands.
    fn result(&self, now: Duration, stop: Option<Stop>) -> Option<Finished> {
        let (live, series) = (self.stage.live()?, self.series.as_ref()?);
        let mut over = RoundOver::of(live.recorder().setup(), live.round());
        over.round = live.number;
        if let Some(Phrase { text, wording }) = stop.map(Stop::message) {
            over.stopped = Some(text);
            over.stopped_wording = Some(wording);
        }
        let replay = live.recorder().replay();
        let is_standard = !self.settings.has_changed_rules() && replay.positions().is_empty();
        Some(Finished {
            room: self.code,
            file: replay.to_bytes().into(),
            replay,
            totals: live.round().seats().iter().map(|seat| *seat.player().totals()).collect(),
            private: series.is_private,
            is_match: self.match_ref().is_some(),
            address: live.addresses.iter().copied().find_map(|address| address),
            rated: series.info.rated && stop.is_none() && self.is_fair_result(now, live),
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

    pub(super) fn end_series(&mut self, context: &mut Context, ending: SeriesEnding) {
        let is_undecided_match = self.match_ref().is_some();
        let Some(series) = &mut self.series else { return };
        if is_undecided_match && series.winners(ending).is_empty() {
            return self.interrupt_match(context);
        }
        let live = self.stage.live();
        let is_present = |player| {
            self.roster.iter().any(|member| {
                let is_silent =
                    live.zip(member.round_seat).is_some_and(|(live, seat)| live.is_silent(seat));
                member.person.id == player && !member.is_away() && !is_silent
            })
        };
        let (over, finished) = series.finish(self.code, ending, live.is_none(), is_present);
        self.stage = Stage::Waiting;
        self.resume_wait = None;
        self.checkpoint_due = Due::Now;
        self.roster.set_everyone_ready(false);
        context.events.0.extend(finished.map(|series| Event::SeriesOver(Box::new(series))));
        self.report_series(context, &over);
        let (broadcast, state) = self.broadcasting();
        broadcast.end_series(state, context, over);
        self.announce_phase(context);
    }
}

/// A solo game in which nothing was placed or painted, or a countdown that decided nothing worth keeping.
fn is_empty(round: &Finished, live: &LiveRound, series: &Series) -> bool {
    let info = &series.info;
    let has_bot = round.replay.setup().seats.iter().any(|seat| seat.bot);
    match live.round().seats() {
        [solo] if info.score.len() == 1 => {
            solo.player().totals().placed == 0 && solo.ledger().edits == 0
        }
        _ if live.has_started() => false,
        [_, _] if has_bot && !info.left.is_empty() && !series.has_saved_round() => true,
        _ => round.over.winners.is_empty(),
    }
}

/// Any one address's allowance will do, so that nobody can void a loss by using up their own.
fn take_results(live: &LiveRound, context: &Context) -> bool {
    let seats = live.round().seats().len() as u32;
    live.addresses
        .iter()
        .any(|&address| locked(&context.results).spend_many(seats, context.now, address))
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
