//! Rounds between bots with no server and no clock: the game waits while they think.

use std::time::{Duration, Instant};

use downstack_engine::bot::{Action, Brain, Level, Weights};
use downstack_engine::replay::{MAX_TICKS, Participant, Recorder, Replay, Setup};
use downstack_engine::{Input, Mode, Round, RuleSet, Rules, SeatIndex, Seed, Step, Tick};
use downstack_protocol::{MAX_NAME_CHARS, brief};

use crate::driver::{BotDriver, Decision};
use crate::ratings::Z;
use crate::{Bot, BotError};

pub struct Contender {
    pub name: String,
    pub bot: Box<dyn Bot>,
    pub pieces_per_minute: u32,
    pub record: Record,
}

/// Totals over every round played.
#[derive(Debug, Default)]
pub struct Record {
    pub rounds: u32,
    pub wins: u32,
    pub losses: u32,
    pub pieces: u32,
    pub attack: u32,
    pub thinking: Duration,
    pub longest_thought: Duration,
    /// Why each forfeited round was forfeited.
    pub forfeits: Vec<BotError>,
}

/// How one round went.
#[derive(Debug)]
pub struct Played {
    pub ticks: Tick,
    pub winners: Vec<SeatIndex>,
    pub seats: Vec<PlayedSeat>,
}

#[derive(Debug, Default)]
pub struct PlayedSeat {
    pub pieces: u32,
    pub attack: u32,
    /// The numbers, from 1, of the pieces that did not go where the bot wanted.
    pub stand_ins: Vec<u32>,
    /// Why it forfeited, if it did.
    pub forfeit: Option<String>,
}

impl Record {
    pub fn draws(&self) -> u32 {
        self.rounds - self.wins - self.losses
    }

    pub fn attack_per_piece(&self) -> f64 {
        f64::from(self.attack) / f64::from(self.pieces.max(1))
    }
}

impl Contender {
    pub fn new(name: String, bot: impl Bot + 'static, pieces_per_minute: u32) -> Contender {
        Contender { name, bot: Box::new(bot), pieces_per_minute, record: Record::default() }
    }

    /// At its level's own pace.
    pub fn built_in(level: Level, seed: Seed, weights: Weights) -> Contender {
        let brain = Brain::new(level, seed).with_weights(weights);
        Contender::new(format!("Level {}", level.number()), brain, level.pieces_per_minute())
    }

    /// A program's own name, made fit for a room or a replay.
    pub fn player_name(&self) -> String {
        let name = brief(&self.name, MAX_NAME_CHARS);
        if name.is_empty() { "Bot".into() } else { name }
    }

    /// The steps of the next tick.
    fn steps(
        &mut self,
        driver: &mut BotDriver,
        recorder: &Recorder,
        seat: usize,
    ) -> Result<Vec<Step>, BotError> {
        let round = recorder.round();
        if round.tick() == 0 {
            self.bot.begin(recorder.setup().rule_set, round.rules())?;
        }
        match driver.act(round.rules(), round.seats()[seat].player()) {
            Action::Wait | Action::Stuck => Ok(Vec::new()),
            Action::Tap(keys) => {
                Ok(keys.into_iter().map(|key| Step::Input(Input::Tap(key))).collect())
            }
            Action::Think(observation) => {
                let began = Instant::now();
                driver.follow(Decision::ask(&mut *self.bot, round.rules(), &observation)?);
                self.record.thinking += began.elapsed();
                self.record.longest_thought = self.record.longest_thought.max(began.elapsed());
                Ok(Vec::new())
            }
        }
    }
}

/// Plays one round, to its end or until someone has placed `max_pieces`, and adds it to the records.
/// The replay of a round that outlasts the longest replay stops there.
pub fn play_round(
    rule_set: RuleSet,
    rules: Rules,
    seed: Seed,
    contenders: &mut [&mut Contender],
    max_pieces: u32,
) -> (Played, Replay) {
    let participant = |(player, contender): (u64, &&mut Contender)| Participant {
        player,
        name: contender.player_name(),
        bot: true,
        ..Participant::default()
    };
    let seats = (1..).zip(contenders.iter()).map(participant).collect();
    let mut recorder = Recorder::new(Setup { rule_set, mode: Mode::Versus, rules, seed, seats });
    let mut drivers: Vec<BotDriver> =
        contenders.iter().map(|it| BotDriver::new(it.pieces_per_minute)).collect();
    let mut seats: Vec<PlayedSeat> = contenders.iter().map(|_| PlayedSeat::default()).collect();
    let mut full_replay = None;
    while !is_over(recorder.round(), max_pieces) {
        for (seat, (contender, driver)) in contenders.iter_mut().zip(&mut drivers).enumerate() {
            let mut steps = contender.steps(driver, &recorder, seat).unwrap_or_else(|error| {
                seats[seat].forfeit = Some(error.to_string());
                contender.record.forfeits.push(error);
                vec![Step::Forfeit]
            });
            steps.extend((recorder.round().tick() == 0).then_some(Step::Follow(true)));
            for step in steps {
                recorder.apply(seat, step).expect("each seat takes one tick's steps");
            }
        }
        recorder.close_tick().expect("the round is not over");
        if recorder.is_full() {
            full_replay.get_or_insert_with(|| recorder.replay());
        }
    }

    let round = recorder.round();
    let winners = round.outcome().unwrap_or_default().to_vec();
    let losses_count = contenders.len() == 1 || !winners.is_empty();
    for (index, (contender, driver)) in contenders.iter_mut().zip(&mut drivers).enumerate() {
        let (player, seat) = (round.seats()[index].player(), &mut seats[index]);
        driver.watch(player);
        seat.pieces = player.totals().placed;
        seat.attack = player.totals().attack;
        seat.stand_ins = std::mem::take(&mut driver.stand_ins);
        contender.bot.rest();
        let (record, won) = (&mut contender.record, winners.contains(&index));
        record.rounds += 1;
        record.wins += u32::from(won);
        record.losses += u32::from(!won && player.has_lost() && losses_count);
        record.pieces += seat.pieces;
        record.attack += seat.attack;
    }
    let replay = full_replay.unwrap_or_else(|| recorder.replay());
    (Played { ticks: round.tick(), winners, seats }, replay)
}

fn is_over(round: &Round, max_pieces: u32) -> bool {
    round.outcome().is_some()
        || round.tick() >= 10 * MAX_TICKS
        || round.seats().iter().any(|seat| seat.player().totals().placed >= max_pieces)
}

/// The 95% Wilson interval for the share of rounds won.
pub fn confidence_interval(wins: u32, rounds: u32) -> (f64, f64) {
    let (wins, rounds) = (f64::from(wins), f64::from(rounds.max(1)));
    let centre = wins + Z * Z / 2.0;
    let spread = Z * (wins * (rounds - wins) / rounds + Z * Z / 4.0).sqrt();
    let scale = rounds + Z * Z;
    (((centre - spread) / scale).max(0.0), ((centre + spread) / scale).min(1.0))
}
