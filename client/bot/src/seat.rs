//! A bot in a room, as an ordinary stamped client.

use std::time::Duration;

use downstack_engine::bot::{Action, Pilot, Plan, Sight};
use downstack_engine::{Rules, Tick};
use downstack_link::socket::Connection;
use downstack_link::{Failure, Link, Status};
use downstack_protocol::{ErrorCode, Refusal, RoundOver, ToClient, ToServer, time_of};
use tokio::task::{JoinHandle, spawn_blocking};

use crate::{Mind, MindError};

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SeatError {
    #[error(transparent)]
    Link(#[from] Failure),
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("the room is gone")]
    RoomGone,
    #[error("{0}, so it forfeits")]
    Mind(#[from] MindError),
}

/// The mind comes back from its thread with the pieces placed that it planned for.
type Thinking = JoinHandle<(Box<dyn Mind>, u32, Result<Plan, MindError>)>;

struct Seat {
    pieces_per_minute: u32,
    pilot: Pilot,
    acted_on: Option<Tick>,
    /// The mind has not been told of this round yet.
    is_new_round: bool,
    asked_ready: bool,
    question: Option<(Rules, Box<Sight>)>,
}

/// Plays in the room that `connection` has been told to join, readying after every series, until
/// something goes wrong. `on_result` hears of each round, and whether the bot won it.
pub async fn play(
    connection: &Connection,
    mind: Box<dyn Mind>,
    pieces_per_minute: u32,
    mut on_result: impl FnMut(&RoundOver, bool),
) -> SeatError {
    let pilot = Pilot::new(pieces_per_minute);
    let mut seat = Seat {
        pieces_per_minute,
        pilot,
        acted_on: None,
        is_new_round: true,
        asked_ready: false,
        question: None,
    };
    let (mut mind, mut thinking): (_, Option<Thinking>) = (Some(mind), None);
    let mut is_rested = true;
    loop {
        let pause = match connection
            .with(|link, now| seat.attend(link, &mut on_result).map(|()| seat.act(link, now)))
        {
            Ok(pause) => pause,
            Err(error) => return error,
        };
        if let Some(idle) = mind.as_mut().filter(|_| seat.is_new_round && !is_rested) {
            idle.rest();
            is_rested = true;
        }
        if let Some(mut mind) = mind.take_if(|_| seat.question.is_some())
            && let Some((rules, sight)) = seat.question.take()
        {
            let begins = std::mem::take(&mut seat.is_new_round);
            is_rested = false;
            thinking = Some(spawn_blocking(move || {
                let plan = if begins { mind.begin(&rules) } else { Ok(()) }
                    .and_then(|()| mind.plan(&rules, &sight));
                (mind, sight.placed, plan)
            }));
        }
        tokio::select! {
            Some(thought) = futures_util::future::OptionFuture::from(thinking.as_mut()) => match thought {
                Ok((returned, placed, Ok(plan))) => {
                    (mind, thinking) = (Some(returned), None);
                    if !seat.is_new_round {
                        seat.pilot.follow(placed, plan);
                    }
                }
                Ok((_, _, Err(error))) => return error.into(),
                Err(panic) => std::panic::resume_unwind(panic.into_panic()),
            },
            () = connection.changed() => {}
            () = tokio::time::sleep(pause) => {}
        }
    }
}

impl Seat {
    fn attend(
        &mut self,
        link: &mut Link,
        on_result: &mut impl FnMut(&RoundOver, bool),
    ) -> Result<(), SeatError> {
        if let Status::Failed(failure) = link.status() {
            return Err(failure.clone().into());
        }
        while let Some(message) = link.next_message() {
            match message {
                ToClient::Error(refusal)
                    if link.room().is_none() || refusal.code == ErrorCode::Kicked =>
                {
                    return Err(refusal.into());
                }
                ToClient::Left => return Err(SeatError::RoomGone),
                ToClient::RoundStart(_) | ToClient::RoundInfo(_) => self.start_afresh(),
                ToClient::RoundOver(over) => {
                    self.start_afresh();
                    on_result(&over, link.me().is_some_and(|me| over.winners.contains(&me)));
                }
                _ => {}
            }
        }
        let should_ready = link.room().zip(link.me()).is_some_and(|(room, me)| {
            !room.in_series && room.player(me).is_some_and(|me| !me.ready)
        });
        if should_ready && !self.asked_ready {
            link.send(ToServer::ready());
        }
        self.asked_ready = should_ready && *link.status() == Status::Online;
        Ok(())
    }

    fn start_afresh(&mut self) {
        (self.pilot, self.is_new_round) = (Pilot::new(self.pieces_per_minute), true);
        (self.acted_on, self.question, self.asked_ready) = (None, None, false);
    }

    /// Presses this tick's keys, and returns the time until there may be more.
    fn act(&mut self, link: &mut Link, now: Duration) -> Duration {
        let (Some(player), Some(round)) = (link.predicted(), link.round()) else {
            return time_of(3);
        };
        let (tick, rules) = (player.tick(), round.info.ruleset);
        if self.acted_on.replace(tick) != Some(tick) {
            match self.pilot.act(&rules, player) {
                Action::Think(sight) => self.question = Some((rules, sight)),
                Action::Tap(keys) => keys.into_iter().for_each(|key| {
                    [true, false].into_iter().for_each(|down| link.key(now, key, down))
                }),
                Action::Wait | Action::Stuck => {}
            }
        }
        link.time_of_tick(link.room_tick() + 1).map_or(time_of(1), |next| next.saturating_sub(now))
    }
}
