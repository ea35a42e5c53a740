//! A bot in a room, as an ordinary stamped client.

use std::time::Duration;

use downstack_engine::bot::{Action, Observation};
use downstack_engine::{RuleSet, Rules, Tick};
use downstack_link::socket::Connection;
use downstack_link::{Failure, Link, Status};
use downstack_protocol::{ToClient, ToServer, time_of};
use tokio::task::{JoinHandle, spawn_blocking};

use crate::driver::{BotDriver, Decision, list_stand_ins};
use crate::entry::{Entry, EntryError};
use crate::{Bot, BotError, say};

#[derive(Debug, thiserror::Error)]
pub enum SeatError {
    #[error(transparent)]
    Link(#[from] Failure),
    #[error(transparent)]
    Entry(#[from] EntryError),
    #[error("{0}, so it forfeits")]
    Bot(#[from] BotError),
    #[error("{0}. It leaves")]
    Rules(BotError),
}

/// The bot comes back from its thread with its answer.
type Thinking = JoinHandle<(Box<dyn Bot>, Result<Decision, BotError>)>;

struct Seat {
    pieces_per_minute: u32,
    driver: BotDriver,
    acted_on: Option<Tick>,
    /// The bot has not been told of this round yet.
    is_new_round: bool,
    /// It has been in a round whose result it has not printed. A new connection is told old results too.
    owes_result: bool,
    has_resigned: bool,
    asked_ready: bool,
    question: Option<(RuleSet, Rules, Box<Observation>)>,
}

/// Plays wherever `entry` leads, readying for every series, until there is nothing left to play.
/// It prints how each round went.
pub async fn play(
    connection: &Connection,
    entry: &mut Entry,
    bot: Box<dyn Bot>,
    pieces_per_minute: u32,
) -> Result<(), SeatError> {
    let mut seat = Seat {
        pieces_per_minute,
        driver: BotDriver::new(pieces_per_minute),
        acted_on: None,
        is_new_round: true,
        owes_result: false,
        has_resigned: false,
        asked_ready: false,
        question: None,
    };
    let (mut bot, mut thinking): (_, Option<Thinking>) = (Some(bot), None);
    let mut is_rested = true;
    loop {
        let pause = connection.with(|link, now| -> Result<_, SeatError> {
            seat.attend(link, entry)?;
            if entry.update(link, now)? {
                return Ok(None);
            }
            if let Some(bot) = &bot {
                check_rules(link, entry, &**bot)?;
                seat.ready_if_due(link);
            }
            Ok(Some(seat.act(link, now)))
        });
        let Some(pause) = pause? else { return Ok(()) };
        if let Some(idle) = bot.as_mut().filter(|_| seat.is_new_round && !is_rested) {
            idle.rest();
            is_rested = true;
        }
        if let Some(mut bot) = bot.take_if(|_| seat.question.is_some())
            && let Some((rule_set, rules, observation)) = seat.question.take()
        {
            let begins = std::mem::take(&mut seat.is_new_round);
            is_rested = false;
            thinking = Some(spawn_blocking(move || {
                let decision = if begins { bot.begin(rule_set, &rules) } else { Ok(()) }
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
                connection.with(|link, _| seat.take(link, decision))?;
            }
            () = connection.changed() => {}
            () = tokio::time::sleep(pause) => {}
        }
    }
}

fn check_rules(link: &Link, entry: &Entry, bot: &dyn Bot) -> Result<(), SeatError> {
    let rules = link.room().and_then(|room| room.settings.whole_rules().ok()).or(entry.rules(link));
    rules.map_or(Ok(()), |rules| bot.accepts(&rules).map_err(SeatError::Rules))
}

impl Seat {
    fn attend(&mut self, link: &mut Link, entry: &mut Entry) -> Result<(), SeatError> {
        if let Status::Failed(failure) = link.status() {
            return Err(failure.clone().into());
        }
        while let Some(message) = link.next_message() {
            entry.hear(&message)?;
            match message {
                ToClient::Left => self.close_round(),
                ToClient::RoundStart(_) => {
                    self.close_round();
                    self.owes_result = true;
                }
                ToClient::RoundInfo(_) => self.look_again(),
                ToClient::RoundOver(over) => {
                    self.close_round();
                    let verdict = match link.me() {
                        _ if over.winners.is_empty() => "no winner",
                        Some(me) if over.winners.contains(&me) => "won",
                        _ => "lost",
                    };
                    if std::mem::take(&mut self.owes_result) {
                        say(&format!("round over: {verdict}"));
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn ready_if_due(&mut self, link: &mut Link) {
        let should_ready = link.must_get_ready();
        if should_ready && !self.asked_ready {
            link.send(ToServer::ready());
        }
        self.asked_ready = should_ready && *link.status() == Status::Online;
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
                eprintln!("{}", BotError::Resigned);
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
        if !driver.stand_ins.is_empty() {
            eprintln!("{}", list_stand_ins(&driver.stand_ins));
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
        let (tick, rule_set, rules) = (player.tick(), round.info.rule_set, round.info.rules);
        self.owes_result |= round.over.is_none();
        if self.acted_on.replace(tick) != Some(tick) {
            match self.driver.act(&rules, player) {
                Action::Think(observation) => self.question = Some((rule_set, rules, observation)),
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
impl Drop for Seat {
    fn drop(&mut self) {
        self.report_stand_ins();
    }
}
