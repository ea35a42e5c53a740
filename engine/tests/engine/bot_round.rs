//! Whole recorded rounds, for tests and benchmarks.

use downstack_engine::bot::{Action, Brain, Level, Pilot};
use downstack_engine::replay::{Participant, Recorder, Setup};
use downstack_engine::{Input, Mode, RuleSet, Seed, Step};

/// A round between bots of these levels, to its end or to `ticks`. Odd seats report in bursts,
/// as a stamped client does.
pub fn bot_round(
    rule_set: RuleSet,
    mode: Mode,
    levels: &[i64],
    seed: u128,
    ticks: u32,
) -> Recorder {
    round_of(rule_set, mode, levels, seed, ticks)
}

pub fn round_of(rules: RuleSet, mode: Mode, levels: &[i64], seed: u128, ticks: u32) -> Recorder {
    play(rules, mode, levels, seed, ticks, false)
}

/// With fine handling, and each press and release on a tenth of its own.
pub fn fine_round(rules: RuleSet, mode: Mode, levels: &[i64], seed: u128, ticks: u32) -> Recorder {
    play(rules, mode, levels, seed, ticks, true)
}

fn play(
    rule_set: RuleSet,
    mode: Mode,
    levels: &[i64],
    seed: u128,
    ticks: u32,
    is_fine: bool,
) -> Recorder {
    let seats = (1..=levels.len() as u64).map(|player| Participant {
        player,
        name: format!("Bot {player}"),
        bot: true,
        ..Participant::default()
    });
    let rules = mode.applied_to(rule_set.rules());
    let mut recorder =
        Recorder::new(Setup { rule_set, mode, rules, seed: Seed(seed), seats: seats.collect() });
    for seat in (0..levels.len()).filter(|_| is_fine) {
        recorder.apply(seat, Step::FineHandling { cancel_das: seat == 1 }).unwrap();
    }
    let levels = levels.iter().map(|&level| Level::try_from(level).unwrap());
    let mut bots: Vec<_> = levels
        .map(|level| (Brain::new(level, Seed(seed)), Pilot::new(level.pieces_per_minute())))
        .collect();
    while recorder.round().outcome().is_none() && recorder.round().tick() < ticks {
        let tick = recorder.round().tick() + 1;
        for (seat, (brain, pilot)) in
            bots.iter_mut().enumerate().filter(|(seat, _)| seat % 2 == 0 || tick.is_multiple_of(3))
        {
            for _ in recorder.round().seats()[seat].player().tick()..tick {
                match pilot.act(&rules, recorder.round().seats()[seat].player()) {
                    Action::Think(observation) => {
                        pilot.follow(observation.placed, brain.plan(&rules, &observation))
                    }
                    Action::Tap(keys) => {
                        let inputs = keys
                            .into_iter()
                            .flat_map(|key| [Input::Press(key), Input::Release(key)]);
                        for (tenth, input) in (1..).zip(inputs) {
                            if is_fine {
                                recorder.apply(seat, Step::RunToTenth(tenth.min(9))).unwrap();
                            }
                            recorder.apply(seat, Step::Input(input)).unwrap();
                        }
                    }
                    Action::Wait | Action::Stuck => {}
                }
                recorder.apply(seat, Step::Run(1)).unwrap();
            }
        }
        recorder.close_tick().unwrap();
    }
    recorder
}
