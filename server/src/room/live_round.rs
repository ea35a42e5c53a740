//! The round in play, and its clock.

use std::time::Duration;

use downstack_engine::replay::Recorder;
use downstack_engine::{SeatIndex, Tick};
use downstack_protocol::{BoardView, RoomCode, ticks_in, time_of};

use super::Context;
use super::driver::{Controls, Need};
use super::feed::RoundFeed;
use super::member::{Member, Presence};
use crate::allowance::Address;
use crate::effect::{Asker, Effect, Question};

/// Clients ping this far apart, so one fault is noticed for each of them within it.
const TOGETHER: Duration = Duration::from_millis(2500);

#[derive(Debug)]
pub struct LiveRound {
    pub recorder: Recorder,
    /// Tick 0, on the server's tick count. Sharing that count lets one timer serve every room.
    pub starts_on: u64,
    /// The countdown is over.
    pub started: bool,
    pub paused: bool,
    pub rated: bool,
    /// Of its players and its host, who may all have left by the time it is saved.
    pub addresses: Vec<Option<Address>>,
    /// For each seat, as of its last view.
    pub published: Vec<Option<ViewInputs>>,
}

/// All that can change a seat's view, and far cheaper to compare than the view is to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ViewInputs {
    tick: Tick,
    keys: u32,
    received: u32,
    sent: u32,
    knockouts: u32,
    trail: Tick,
    target: Option<SeatIndex>,
    has_ended: bool,
    has_started: bool,
}

/// When a duel's two drop together, the fault is more likely the server's than theirs. A later
/// drop must not count, or whoever was losing could void the round by pulling their plug.
fn dropped_together(members: &[Member]) -> bool {
    let mut players =
        members.iter().filter(|member| member.part.is_some()).map(|member| member.presence);
    match (players.next(), players.next()) {
        (Some(Presence::Away { until: one }), Some(Presence::Away { until: other })) => {
            one.abs_diff(other) <= TOGETHER
        }
        _ => false,
    }
}

impl LiveRound {
    pub fn controls(&mut self, seat: SeatIndex) -> Controls<'_> {
        Controls { recorder: &mut self.recorder, seat }
    }

    /// The ticks left, until the round has started.
    pub fn countdown(&self, now: Duration) -> Option<Tick> {
        (!self.started).then(|| self.starts_on.saturating_sub(ticks_in(now)) as Tick)
    }

    /// Runs the room's next tick.
    pub fn step(
        &mut self,
        context: &mut Context,
        members: &mut [Member],
        room: RoomCode,
        round: u64,
    ) {
        self.rated &= !dropped_together(members);
        for member in members {
            let connection = member.connection();
            let Some(part) = &mut member.part else { continue };

            match (
                part.driver.drive(&mut self.controls(part.seat), &mut member.person.epoch),
                connection,
            ) {
                (Some(Need::Refuse(refusal)), Some(to)) => context.effects.refuse(to, refusal),
                (Some(Need::Plan(brain, sight)), _) => {
                    let (asker, rules) = (
                        Asker { room, round, bot: member.person.id },
                        *self.recorder.round().rules(),
                    );
                    context.effects.0.push_back(Effect::Think(Box::new(Question {
                        asker,
                        brain,
                        rules,
                        sight: *sight,
                    })));
                }
                _ => {}
            }
        }

        self.recorder.close_tick().expect("a round that is over is not stepped");
    }

    pub fn view(&self, seat: SeatIndex) -> BoardView {
        let view = BoardView::of(self.recorder.setup(), self.recorder.round(), seat);
        if self.started { view } else { view.before_start() }
    }

    pub fn publish_boards(&mut self, feed: &mut RoundFeed, members: &[Member]) {
        feed.tick = self.recorder.round().tick();
        let mut trails = [0; downstack_engine::MAX_SEATS];
        members
            .iter()
            .filter_map(|member| member.part.as_ref())
            .for_each(|part| trails[part.seat] = part.driver.trail());
        for (seat, board) in feed.boards.iter_mut().enumerate() {
            let state = &self.recorder.round().seats()[seat];
            let (player, ledger) = (state.player(), state.ledger());
            let inputs = Some(ViewInputs {
                tick: player.tick(),
                keys: ledger.keys,
                received: ledger.received,
                sent: ledger.sent,
                knockouts: ledger.knockouts,
                trail: trails[seat],
                target: state.target(),
                has_ended: player.end().is_some(),
                has_started: self.started,
            });
            if std::mem::replace(&mut self.published[seat], inputs) != inputs {
                let mut view = self.view(seat);
                view.trail = trails[seat];
                board.update(view);
            }
        }
    }

    pub fn publish_clock(&self, feed: &mut RoundFeed) {
        (feed.info.starts_at_us, feed.info.paused) =
            (time_of(self.starts_on).as_micros() as u64, self.paused);
        feed.clock_changes += 1;
    }
}
