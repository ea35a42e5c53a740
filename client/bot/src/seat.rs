//! A bot in a room, as an ordinary stamped client.

use std::time::Duration;

use downstack_engine::bot::{Action, Observation};
use downstack_engine::{Rules, Tick};
use downstack_link::socket::Connection;
use downstack_link::{Failure, Link, Status};
use downstack_protocol::{ErrorCode, Refusal, RoundOver, ToClient, ToServer, time_of};
use tokio::task::{JoinHandle, spawn_blocking};

use crate::driver::{BotDriver, Decision};
use crate::{Bot, BotError};

#[derive(Debug, thiserror::Error)]
pub enum SeatError {
    #[error(transparent)]
    Link(#[from] Failure),
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("the room is gone")]
    RoomGone,
    #[error("{0}, so it forfeits")]
    Bot(#[from] BotError),
    #[error("{0}. It leaves the room")]
    Rules(BotError),
}

/// What a seated bot's owner may want to know.
#[derive(Debug)]
pub enum Event<'a> {
    RoundOver {
        over: &'a RoundOver,
        won: bool,
    },
    /// The numbers, from 1, of a round's pieces that did not go where the bot wanted. It comes as
    /// the round ends, if there were any.
    StandIns(&'a [u32]),
    /// The bot gave up the round in play. It plays the next.
    Resigned,
}

/// The bot comes back from its thread with its answer.
type Thinking = JoinHandle<(Box<dyn Bot>, Result<Decision, BotError>)>;

struct Seat<F: FnMut(Event)> {
    pieces_per_minute: u32,
    driver: BotDriver,
    acted_on: Option<Tick>,
    /// The bot has not been told of this round yet.
    is_new_round: bool,
    has_resigned: bool,
    asked_ready: bool,
    question: Option<(Rules, Box<Observation>)>,
    on_event: F,
}

/// Plays in the room that `connection` has been told to join, readying after every series, until
/// something goes wrong.
pub async fn play(
    connection: &Connection,
    bot: Box<dyn Bot>,
    pieces_per_minute: u32,
    on_event: impl FnMut(Event),
) -> SeatError {
    let mut seat = Seat {
        pieces_per_minute,
        driver: BotDriver::new(pieces_per_minute),
        acted_on: None,
        is_new_round: true,
        has_resigned: false,
        asked_ready: false,
        question: None,
        on_event,
    };
    let (mut bot, mut thinking): (_, Option<Thinking>) = (Some(bot), None);
    let mut is_rested = true;
    loop {
        let pause = connection.with(|link, now| {
            seat.attend(link)?;
            bot.as_deref().map_or(Ok(()), |bot| seat.ready_if_due(link, bot))?;
            Ok(seat.act(link, now))
        });
        let pause = match pause {
            Ok(pause) => pause,
            Err(error) => return error,
        };
        if let Some(idle) = bot.as_mut().filter(|_| seat.is_new_round && !is_rested) {
            idle.rest();
            is_rested = true;
        }
        if let Some(mut bot) = bot.take_if(|_| seat.question.is_some())
            && let Some((rules, observation)) = seat.question.take()
        {
            let begins = std::mem::take(&mut seat.is_new_round);
            is_rested = false;
            thinking = Some(spawn_blocking(move || {
                let decision = if begins { bot.begin(&rules) } else { Ok(()) }
                    .and_then(|()| Decision::ask(&mut *bot, &rules, &observation));
                (bot, decision)
            }));
        }
        tokio::select! {
            Some(thought) = futures_util::future::OptionFuture::from(thinking.as_mut()) => {
                let (returned, decision) =
                    thought.unwrap_or_else(|panic| std::panic::resume_unwind(panic.into_panic()));
                bot = Some(returned);
                thinking = None;
                if let Err(error) = connection.with(|link, _| seat.take(link, decision)) {
                    return error.into();
                }
            }
            () = connection.changed() => {}
            () = tokio::time::sleep(pause) => {}
        }
    }
}

impl<F: FnMut(Event)> Seat<F> {
    fn attend(&mut self, link: &mut Link) -> Result<(), SeatError> {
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
                ToClient::RoundStart(_) => self.close_round(),
                ToClient::RoundInfo(_) => self.look_again(),
                ToClient::RoundOver(over) => {
                    self.close_round();
                    let won = link.me().is_some_and(|me| over.winners.contains(&me));
                    (self.on_event)(Event::RoundOver { over: &over, won });
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn ready_if_due(&mut self, link: &mut Link, bot: &dyn Bot) -> Result<(), SeatError> {
        if let Some(Ok(rules)) = link.room().map(|room| room.settings.whole_rules()) {
            bot.accepts(&rules).map_err(SeatError::Rules)?;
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

    /// An answer that comes after its round has ended is dropped, unless it is a fault.
    fn take(
        &mut self,
        link: &mut Link,
        answer: Result<Decision, BotError>,
    ) -> Result<(), BotError> {
        match answer {
            Ok(_) | Err(BotError::Resigned) if self.is_new_round => {}
            Ok(decision) => self.driver.follow(decision),
            Err(BotError::Resigned) => {
                self.has_resigned = true;
                self.question = None;
                link.send(ToServer::GiveUp);
                (self.on_event)(Event::Resigned);
            }
            Err(error) => return Err(error),
        }
        Ok(())
    }

    fn close_round(&mut self) {
        self.report_stand_ins();
        self.look_again();
    }

    fn report_stand_ins(&mut self) {
        let driver = std::mem::replace(&mut self.driver, BotDriver::new(self.pieces_per_minute));
        if !driver.stand_ins().is_empty() {
            (self.on_event)(Event::StandIns(driver.stand_ins()));
        }
    }

    /// A new round, or the same one after a break, in which `give_up` may have been lost. The bot
    /// is asked afresh either way.
    fn look_again(&mut self) {
        self.driver.look_again(self.pieces_per_minute);
        self.is_new_round = true;
        self.has_resigned = false;
        self.acted_on = None;
        self.question = None;
        self.asked_ready = false;
    }

    /// Presses this tick's keys, and returns the time until there may be more.
    fn act(&mut self, link: &mut Link, now: Duration) -> Duration {
        let (Some(player), Some(round), false) =
            (link.predicted(), link.round(), self.has_resigned)
        else {
            return time_of(3);
        };
        let (tick, rules) = (player.tick(), round.info.rules);
        if self.acted_on.replace(tick) != Some(tick) {
            match self.driver.act(&rules, player) {
                Action::Think(observation) => self.question = Some((rules, observation)),
                Action::Tap(keys) => {
                    for key in keys {
                        for down in [true, false] {
                            link.key(now, key, down);
                        }
                    }
                }
                Action::Wait | Action::Stuck => {}
            }
        }
        if let Some(player) = link.predicted() {
            self.driver.watch(player);
        }
        link.time_of_tick(link.room_tick() + 1).map_or(time_of(1), |next| next.saturating_sub(now))
    }
}

/// A round that the bot is stopped in has its stand-in moves too.
impl<F: FnMut(Event)> Drop for Seat<F> {
    fn drop(&mut self) {
        self.report_stand_ins();
    }
}
