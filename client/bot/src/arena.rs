//! Rounds between bots with no server and no clock: the game waits while they think.

use std::time::{Duration, Instant};

use downstack_engine::bot::{Action, Pilot};
use downstack_engine::replay::MAX_TICKS;
use downstack_engine::{Entrant, Input, Round, Rules, Seed, Step};

use crate::{Mind, MindError};

pub struct Contender {
    pub mind: Box<dyn Mind>,
    pub pieces_per_minute: u32,
    pub record: Record,
}

/// Totals over every round played.
#[derive(Debug, Default)]
pub struct Record {
    pub wins: u32,
    pub losses: u32,
    pub pieces: u32,
    pub attack: u32,
    pub thinking: Duration,
    pub longest_thought: Duration,
    /// Why each forfeited round was forfeited.
    pub forfeits: Vec<MindError>,
}

impl Record {
    pub fn attack_per_piece(&self) -> f64 {
        f64::from(self.attack) / f64::from(self.pieces.max(1))
    }
}

impl Contender {
    pub fn new(mind: impl Mind + 'static, pieces_per_minute: u32) -> Contender {
        Contender { mind: Box::new(mind), pieces_per_minute, record: Record::default() }
    }

    /// The steps of the next tick.
    fn steps(
        &mut self,
        pilot: &mut Pilot,
        round: &Round,
        seat: usize,
    ) -> Result<Vec<Step>, MindError> {
        match pilot.act(round.rules(), round.seats()[seat].player()) {
            Action::Wait | Action::Stuck => Ok(Vec::new()),
            Action::Tap(keys) => {
                Ok(keys.into_iter().map(|key| Step::Input(Input::Tap(key))).collect())
            }
            Action::Think(sight) => {
                let began = Instant::now();
                pilot.follow(sight.placed, self.mind.plan(round.rules(), &sight)?);
                self.record.thinking += began.elapsed();
                self.record.longest_thought = self.record.longest_thought.max(began.elapsed());
                Ok(Vec::new())
            }
        }
    }
}

/// Plays one round, to its end or until someone has placed `max_pieces`, and adds it to the records.
pub fn play_round(rules: Rules, seed: Seed, contenders: &mut [Contender], max_pieces: u32) {
    let mut round = Round::new(rules, seed, &vec![Entrant::default(); contenders.len()]);
    let mut pilots: Vec<Pilot> =
        contenders.iter().map(|contender| Pilot::new(contender.pieces_per_minute)).collect();
    let most_placed =
        |round: &Round| round.seats().iter().map(|seat| seat.player().totals().placed).max();
    while round.outcome().is_none()
        && most_placed(&round) < Some(max_pieces)
        && round.tick() < 10 * MAX_TICKS
    {
        for (seat, (contender, pilot)) in contenders.iter_mut().zip(&mut pilots).enumerate() {
            let begun = if round.tick() == 0 { contender.mind.begin(&rules) } else { Ok(()) };
            let steps =
                begun.and_then(|()| contender.steps(pilot, &round, seat)).unwrap_or_else(|error| {
                    contender.record.forfeits.push(error);
                    vec![Step::Forfeit]
                });
            for step in steps.into_iter().chain([Step::Run(1)]) {
                round.apply(seat, step).expect("each seat takes one tick's steps");
            }
        }
        round.close_tick().expect("the round is not over");
    }
    let winners = round.outcome().map(|outcome| outcome.winners.as_slice()).unwrap_or_default();
    let alone = contenders.len() == 1;
    for (index, (contender, seat)) in contenders.iter_mut().zip(round.seats()).enumerate() {
        contender.mind.rest();
        let record = &mut contender.record;
        record.wins += u32::from(winners.contains(&index));
        record.losses += u32::from(
            !winners.contains(&index) && seat.player().has_lost() && (alone || !winners.is_empty()),
        );
        record.pieces += seat.player().totals().placed;
        record.attack += seat.player().totals().attack;
    }
}

/// The 95% Wilson interval for the share of rounds won.
pub fn confidence_interval(wins: u32, rounds: u32) -> (f64, f64) {
    const Z: f64 = 1.96;
    let (wins, rounds) = (f64::from(wins), f64::from(rounds.max(1)));
    let centre = wins + Z * Z / 2.0;
    let spread = Z * (wins * (rounds - wins) / rounds + Z * Z / 4.0).sqrt();
    let scale = rounds + Z * Z;
    (((centre - spread) / scale).max(0.0), ((centre + spread) / scale).min(1.0))
}
