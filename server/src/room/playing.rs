//! Messages from a seat during a round.

use downstack_engine::{Key, Step, Targeting};
use downstack_protocol::{ErrorCode, Inputs, PlayerId, Refusal, TargetMode};

use super::driver::Driver;
use super::live_round::LiveRound;
use super::member::Part;
use super::{Context, Room, Stage, not_seated};
use crate::effect::Thought;

impl Room {
    fn in_play(&mut self, index: usize) -> Result<(&mut LiveRound, &mut Part, &mut u64), Refusal> {
        let member = &mut self.members[index];
        match (&mut self.stage, &mut member.part) {
            _ if member.seating.is_none() => Err(not_seated()),
            (Stage::Round(live), Some(part)) => Ok((live, part, &mut member.person.epoch)),
            (Stage::Round(_), None) => {
                Err(Refusal::new(ErrorCode::OutOfTurn, "You play from the next round on."))
            }
            _ => Err(Refusal::new(
                ErrorCode::OutOfTurn,
                "No round is being played. Get ready first.",
            )),
        }
    }

    pub(super) fn report(&mut self, index: usize, inputs: Inputs) -> Result<(), Refusal> {
        // Reports are still on their way when a round ends.
        if self.members[index].part.is_some() && self.live().is_none() {
            return Ok(());
        }
        let (live, part, epoch) = self.in_play(index)?;
        let Driver::Stamped(stamped) = &mut part.driver else {
            return Err(Refusal::new(
                ErrorCode::OutOfTurn,
                "Only a client that said \"stamped\" in its hello sends inputs.",
            ));
        };
        stamped.report(inputs, epoch, &mut live.controls(part.seat))
    }

    pub(super) fn tap(&mut self, index: usize, keys: &[Key]) -> Result<(), Refusal> {
        let (live, part, _) = self.in_play(index)?;
        let Driver::Plain(plain) = &mut part.driver else { return Err(not_plain()) };
        if !live.started {
            return Err(Refusal::new(
                ErrorCode::OutOfTurn,
                "The countdown is still running. Wait for your piece.",
            ));
        }
        let controls = live.controls(part.seat);
        if controls.player().end().is_some() { Ok(()) } else { plain.tap(controls.player(), keys) }
    }

    pub(super) fn key(
        &mut self,
        context: &Context,
        index: usize,
        key: Key,
        down: bool,
    ) -> Result<(), Refusal> {
        // Fingers come off the keys after a round has ended.
        if !down && self.members[index].part.is_some() && self.live().is_none() {
            return Ok(());
        }
        let (live, part, _) = self.in_play(index)?;
        let Driver::Plain(plain) = &mut part.driver else { return Err(not_plain()) };
        let has_ended = live.controls(part.seat).player().end().is_some();
        if has_ended { Ok(()) } else { plain.key(key, down, live.countdown(context.now)) }
    }

    pub(super) fn target(
        &mut self,
        index: usize,
        mode: TargetMode,
        player: Option<PlayerId>,
    ) -> Result<(), Refusal> {
        let (live, part, _) = self.in_play(index)?;
        let targeting = match mode {
            TargetMode::Even => Targeting::Even,
            TargetMode::Random => Targeting::Random,
            TargetMode::Payback => Targeting::Payback,
            TargetMode::Weakest => Targeting::Weakest,
            TargetMode::Manual => {
                let seats = &live.recorder.setup().seats;
                let missing = Refusal::new(
                    ErrorCode::NoSuchPlayer,
                    "\"player\" must name someone in this round.",
                );
                let target = seats
                    .iter()
                    .position(|seat| Some(PlayerId(seat.player)) == player)
                    .ok_or(missing)?;
                let team = seats[part.seat].entrant.team;
                if target == part.seat || (team.is_some() && team == seats[target].entrant.team) {
                    return Err(Refusal::new(
                        ErrorCode::NotAllowed,
                        "You cannot attack yourself or a team-mate.",
                    ));
                }
                Targeting::Seat(target)
            }
        };
        live.controls(part.seat).apply(Step::Target(targeting));
        Ok(())
    }

    pub(super) fn give_up(&mut self, index: usize) -> Result<(), Refusal> {
        let (live, part, _) = self.in_play(index)?;
        live.controls(part.seat).apply(Step::Forfeit);
        self.set_paused(false);
        Ok(())
    }

    pub(super) fn pause(&mut self, index: usize, paused: bool) -> Result<(), Refusal> {
        self.in_play(index)?;
        if !self.members[index].person.can_pause || self.settings.seats != 1 {
            return Err(Refusal::new(
                ErrorCode::NotAllowed,
                "Only a solo game on your own machine can be paused.",
            ));
        }
        self.set_paused(paused);
        Ok(())
    }

    pub(super) fn set_paused(&mut self, paused: bool) {
        if let (Stage::Round(live), Some(feed)) = (&mut self.stage, &mut self.feed)
            && live.paused != paused
        {
            live.paused = paused;
            live.publish_clock(feed);
        }
    }

    /// The server itself stood still for this many ticks. The round's clock skips them, so that
    /// nobody's pieces fall unseen, and the round no longer counts for ratings.
    pub fn skip(&mut self, ticks: u64) {
        let (Stage::Round(live), Some(feed)) = (&mut self.stage, &mut self.feed) else { return };
        live.starts_on += ticks;
        live.rated = false;
        live.publish_clock(feed);
        for member in &mut self.members {
            if let Some(Part { seat, driver: Driver::Stamped(stamped) }) =
                member.part.as_deref_mut()
            {
                stamped.new_epoch(&mut member.person.epoch, &mut live.controls(*seat));
            }
        }
    }

    pub fn thought(&mut self, thought: Thought) {
        let member = self.members.iter_mut().find(|member| member.person.id == thought.asker.bot);
        if let Some(Part { driver: Driver::Bot { pilot, .. }, .. }) =
            member.and_then(|member| member.part.as_deref_mut())
            && thought.asker.round == self.rounds_started
        {
            pilot.follow(thought.placed, thought.plan);
        }
    }
}

fn not_plain() -> Refusal {
    Refusal::new(ErrorCode::OutOfTurn, "A stamped client sends its keys as \"inputs\".")
}
