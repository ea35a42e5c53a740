//! Ending a round: its result, whether it is rated, and the score of its series.

use std::time::Duration;

use downstack_engine::Mode;
use downstack_engine::replay::Recorder;
use downstack_protocol::{ErrorCode, PlayerId, Refusal, RoundOver, ToClient};

use super::live_round::LiveRound;
use super::member::Member;
use super::{Context, Room, Stage};
use crate::effect::{Effect, Finished};

/// Time to read the result before a series goes on.
const INTERVAL: Duration = Duration::from_secs(3);

impl Room {
    /// Ends the round now, if there is one. `reason` is given out if that leaves it undecided.
    pub fn stop_round(&mut self, context: &mut Context, reason: &str) {
        let Stage::Round(live) = &mut self.stage else { return };
        live.close_last_tick();
        let stopped = live.round().outcome().is_none().then(|| reason.to_owned());
        let may_save = take_results(live, context);
        let Some(finished) = self.finish_round(context, stopped) else { return };
        if may_save {
            return context.effects.0.push_back(Effect::Save(Box::new(finished)));
        }
        let message = "That round was not saved: too many results came from your address. \
            Wait a minute.";
        let players = self.roster.in_round();
        let refusal = ToClient::Error(Refusal::new(ErrorCode::TooFast, message));
        context.effects.broadcast(players.filter_map(Member::connection), &refusal);
    }

    /// For when the server, not the player, ends someone's round.
    pub fn spoil_rating_of(&mut self, player: PlayerId) {
        if self
            .roster
            .iter()
            .any(|member| member.person.id == player && member.round_seat.is_some())
        {
            self.spoil_rating();
        }
    }

    pub fn spoil_rating(&mut self) {
        if let Stage::Round(live) = &mut self.stage {
            live.rated = false;
        }
    }

    pub(super) fn finish_round(
        &mut self,
        context: &mut Context,
        stopped: Option<String>,
    ) -> Option<Finished> {
        let Stage::Round(live) = &mut self.stage else { return None };
        self.broadcast.publish_boards(live);
        let (setup, round) = (live.recorder().setup(), live.round());
        let mut over = RoundOver::of(setup, round);
        over.stopped = stopped;
        let replay = live.recorder().replay();
        let is_standard = self.settings.changes.is_empty() && replay.positions().is_empty();
        let mut finished = Finished {
            room: self.code,
            file: replay.to_bytes().into(),
            replay,
            totals: round.seats().iter().map(|seat| *seat.player().totals()).collect(),
            private: self.settings.private,
            rated: live.rated && over.stopped.is_none(),
            record: record_of(live.recorder()).filter(|_| is_standard),
            over,
        };
        let goes_on = self.score(&mut finished.over) && !context.closing;
        self.last_replay = Ok(finished.file.clone());
        let (broadcast, state) = self.broadcasting();
        broadcast.end_round(state, context, &finished.over);
        if goes_on {
            self.stage = Stage::Interval { until: context.now + INTERVAL };
        } else {
            self.end_series();
        }
        self.announce_phase(context);
        Some(finished)
    }

    /// Counts the wins, and returns whether the series needs another round.
    fn score(&mut self, over: &mut RoundOver) -> bool {
        let mut most_wins = 0;
        for member in
            self.roster.iter_mut().filter(|member| over.winners.contains(&member.person.id))
        {
            if let Some(seating) = &mut member.seating {
                seating.wins += 1;
                most_wins = most_wins.max(seating.wins);
            }
        }
        if most_wins >= self.settings.first_to || !self.has_opponents(|_| true) {
            over.series_winners.clone_from(&over.winners);
            return false;
        }
        // A drawn single game is over; only a longer series plays on through a draw.
        self.settings.first_to > 1 && self.settings.seats > 1 && over.stopped.is_none()
    }
}

/// Any one address's allowance will do, so that nobody can void a loss by using up their own.
fn take_results(live: &LiveRound, context: &mut Context) -> bool {
    let seats = live.round().seats().len() as u32;
    live.addresses.iter().any(|&address| context.results.spend_many(seats, context.now, address))
}

/// A race counts only if it was finished; a score counts however the game ended.
fn record_of(recorder: &Recorder) -> Option<i64> {
    let (mode, player) = (recorder.setup().mode, recorder.round().seats()[0].player());
    match mode {
        _ if recorder.setup().seats[0].bot => None,
        Mode::Versus | Mode::Practice => None,
        _ if mode.is_race() => player.end().filter(|end| end.finished).map(|end| end.tick.into()),
        _ => i64::try_from(player.totals().score).ok().filter(|&score| score > 0),
    }
}
