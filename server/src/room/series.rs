//! Starting a series, and moving it from round to round.

use downstack_engine::bot::{Brain, Pilot};
use downstack_engine::replay::{Participant, Recorder, Setup};
use downstack_engine::{Entrant, Handling, Position, Seed, Step, TICKS_PER_SECOND};
use downstack_protocol::{ErrorCode, PlayerId, Refusal, RoundInfo, ticks_in};
use rand::RngExt;

use super::driver::Driver;
use super::feed::{BoardFeed, FeedId, RoundFeed};
use super::live_round::LiveRound;
use super::member::{Member, Part};
use super::viewer::SNAPSHOT_GAP;
use super::{Context, Room, Stage, not_seated};

const COUNTDOWN: u64 = 3 * TICKS_PER_SECOND as u64;
/// Just long enough to read the queue.
const RESTART_COUNTDOWN: u64 = TICKS_PER_SECOND as u64;

/// How a round begins.
pub(super) enum Opening {
    /// Empty boards, after this many ticks.
    Countdown(u64),
    /// One for each seat, checked against the room's rules. Play begins on the next tick.
    Positions(Vec<Position>),
}

impl Room {
    pub(super) fn ready(
        &mut self,
        context: &Context,
        index: usize,
        ready: bool,
        handling: Option<Handling>,
    ) -> Result<(), Refusal> {
        let member = &mut self.members[index];
        let seating = member.seating.as_mut().ok_or_else(not_seated)?;
        if member.part.is_some() && matches!(self.stage, Stage::Round(_)) {
            return Err(Refusal::new(
                ErrorCode::OutOfTurn,
                "You are already playing. Get ready when the round is over.",
            ));
        }
        require_open(context)?;
        if let Some(handling) = handling {
            handling.check()?;
            member.person.handling = handling;
        }
        seating.ready = ready;
        Ok(())
    }

    pub(super) fn start_if_ready(&mut self, context: &mut Context) {
        let is_due = matches!(self.stage, Stage::Waiting)
            && self.seated().all(Member::is_ready)
            // Bots are always ready, and would play on for ever by themselves.
            && self.seated().any(|member| member.built_in().is_none());
        if is_due && !context.closing && self.has_opponents(|_| true) {
            self.start_series(context, Opening::Countdown(COUNTDOWN), |_| true);
        }
    }

    pub(super) fn force_start(
        &mut self,
        context: &mut Context,
        sender: PlayerId,
    ) -> Result<(), Refusal> {
        self.require_host(sender)?;
        require_open(context)?;
        let is_present = |member: &Member| !member.is_away();
        self.require_series_can_start(is_present)?;
        let host = self.index_of(sender)?;
        self.members[host].seating.iter_mut().for_each(|seating| seating.ready = true);
        self.start_series(context, Opening::Countdown(COUNTDOWN), is_present);
        Ok(())
    }

    pub(super) fn require_series_can_start(
        &self,
        plays: impl Fn(&Member) -> bool,
    ) -> Result<(), Refusal> {
        if !matches!(self.stage, Stage::Waiting) {
            Err(Refusal::new(ErrorCode::OutOfTurn, "The series has already started."))
        } else if !self.has_opponents(plays) {
            let message = "A round needs two sides. Invite someone or add a bot.";
            Err(Refusal::new(ErrorCode::NotAllowed, message))
        } else {
            Ok(())
        }
    }

    pub(super) fn restart(&mut self, context: &mut Context, index: usize) -> Result<(), Refusal> {
        self.members[index].seating.ok_or_else(not_seated)?;
        require_open(context)?;
        if self.settings.seats != 1 {
            return Err(Refusal::new(ErrorCode::NotAllowed, "Only a solo game can be restarted."));
        }
        self.abandon_solo_game(context);
        self.start_series(context, Opening::Countdown(RESTART_COUNTDOWN), |_| true);
        Ok(())
    }

    /// Racers restart dozens of times a run, and those are not worth a line of history.
    pub(super) fn abandon_solo_game(&mut self, context: &mut Context) {
        if let Stage::Round(live) = &mut self.stage {
            live.controls(0).apply(Step::Forfeit);
            _ = live.recorder.close_tick();
            self.finish_round(context, None);
        }
    }

    /// Whether the seated members that `counts` picks make up a round.
    pub(super) fn has_opponents(&self, counts: impl Fn(&Member) -> bool) -> bool {
        let mut teams = self
            .members
            .iter()
            .filter(|member| counts(member))
            .filter_map(|member| Some(member.seating?.team));
        teams.next().is_some_and(|first| {
            self.settings.seats == 1 || teams.any(|team| team.is_none() || team != first)
        })
    }

    pub(super) fn start_series(
        &mut self,
        context: &mut Context,
        opening: Opening,
        plays: impl Fn(&Member) -> bool,
    ) {
        self.members
            .iter_mut()
            .filter_map(|member| member.seating.as_mut())
            .for_each(|seating| seating.wins = 0);
        self.start_round(context, opening, plays);
    }

    pub(super) fn end_series(&mut self) {
        self.stage = Stage::Waiting;
        self.members
            .iter_mut()
            .filter_map(|member| member.seating.as_mut())
            .for_each(|seating| seating.ready = false);
    }

    fn start_round(
        &mut self,
        context: &mut Context,
        opening: Opening,
        plays: impl Fn(&Member) -> bool,
    ) {
        // The audience is served a few at a time, and some may not have had the last result yet.
        self.serve_all(context);
        let mut seats = Vec::new();
        let mut rated = self.settings.changes.is_empty();
        for member in &mut self.members {
            member.part = None;
            let Some(seating) = member.seating.filter(|_| plays(member)) else { continue };
            let driver = match member.built_in() {
                Some(bot) => Driver::Bot {
                    brain: Brain::new(bot.level, Seed(context.random.random())),
                    pilot: Pilot::new(bot.pieces_per_minute),
                },
                None => Driver::for_client(member.person.stamped),
            };
            member.part = Some(Box::new(Part { seat: seats.len(), driver }));
            let person = &mut member.person;
            person.epoch += 1;
            // Whoever never said they were ready must not lose a rating by it.
            rated &= person.rating.is_some() && seating.attack_percent == 100 && seating.ready;
            let entrant = Entrant {
                handling: person.handling,
                team: seating.team,
                attack_percent: seating.attack_percent,
            };
            seats.push(Participant {
                player: person.id.0,
                name: person.name.clone(),
                bot: person.bot,
                entrant,
            });
        }
        rated &= seats.len() == 2;

        let rules = self.settings.whole_rules().expect("settings are checked when they are made");
        let setup = Setup {
            preset: self.settings.rules,
            mode: self.settings.mode,
            rules,
            seed: Seed(context.random.random()),
            seats,
        };
        let info = RoundInfo::of(&setup);
        let (recorder, countdown) = match opening {
            Opening::Countdown(ticks) => (Recorder::new(setup), ticks),
            Opening::Positions(positions) => {
                rated = false;
                (Recorder::from_positions(setup, positions).expect("they were checked"), 1)
            }
        };
        let starts_on = ticks_in(context.now) + countdown;
        let has_stake = |member: &&Member| {
            member.built_in().is_none()
                && (member.part.is_some() || self.host == Some(member.person.id))
        };
        let mut live = LiveRound {
            recorder,
            starts_on,
            started: false,
            paused: false,
            rated,
            addresses: self.members.iter().filter(has_stake).map(|it| it.person.address).collect(),
            published: vec![None; info.seats.len()],
        };
        for part in self.members.iter().filter_map(|member| member.part.as_ref()) {
            part.driver.take_over(&mut live.controls(part.seat));
        }

        self.rounds_started += 1;
        let boards = (0..info.seats.len()).map(|seat| BoardFeed::new(live.view(seat))).collect();
        let id = FeedId { round: self.rounds_started, delayed: false };
        let feed =
            self.feed.insert(RoundFeed { id, info, clock_changes: 0, tick: 0, boards, over: None });
        live.publish_clock(feed);
        self.stage = Stage::Round(Box::new(live));
        self.announce_phase(context);
        if countdown > SNAPSHOT_GAP {
            self.serve_players(context);
        } else {
            // The audience's turns would come too late for `round_start`.
            self.serve_all(context);
        }
    }

    /// The part of a tick that moves the game on.
    pub(super) fn advance_series(&mut self, context: &mut Context) {
        let live = match &mut self.stage {
            Stage::Waiting => return,
            Stage::Interval { until } if context.now < *until => return,
            Stage::Interval { .. } => return self.end_interval(context),
            Stage::Round(live) => live,
        };
        self.last_round_at = context.now;
        let today = ticks_in(context.now);
        let starts_now = !live.started && !live.paused && today >= live.starts_on;
        if live.paused {
            live.starts_on += 1;
        } else if live.started {
            live.step(context, &mut self.members, self.code, self.rounds_started);
        }
        live.started |= starts_now;
        self.feed.iter_mut().for_each(|feed| live.publish_boards(feed, &self.members));

        let (round, started) = (live.recorder.round(), live.started);
        if round.outcome().is_some() {
            self.stop_round(context, "");
        } else if round.tick() >= context.longest_round || live.recorder.is_full() {
            self.stop_round(context, "The round reached the server's time limit.");
        } else if starts_now {
            self.announce_phase(context);
        } else if !started && !self.has_opponents(|member| self.is_still_in(member)) {
            self.stop_round(context, "Too few players were left.");
        }
    }

    fn end_interval(&mut self, context: &mut Context) {
        if self.has_opponents(|_| true) && !context.closing {
            self.start_round(context, Opening::Countdown(COUNTDOWN), |_| true);
        } else {
            self.end_series();
            self.announce(context, None);
        }
    }

    fn is_still_in(&self, member: &Member) -> bool {
        let seat = member
            .part
            .as_ref()
            .zip(self.recorder())
            .map(|(part, recorder)| &recorder.round().seats()[part.seat]);
        seat.is_some_and(|seat| seat.player().end().is_none())
    }
}

pub(super) fn require_open(context: &Context) -> Result<(), Refusal> {
    let closing = Refusal::new(
        ErrorCode::ServerClosing,
        "The server is shutting down and starts no new rounds.",
    );
    if context.closing { Err(closing) } else { Ok(()) }
}
