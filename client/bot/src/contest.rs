//! The `arena` and `tune` commands: their flags and their reports.

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use downstack_bot::arena::{Contender, Record, confidence_interval, play_round};
use downstack_bot::tune::Tuner;
use downstack_engine::bot::{Brain, Level, Weights};
use downstack_engine::{Changes, Preset, Seed, Setting};

use crate::{Choice, Failure, Pace, parse_level};

#[derive(Args)]
pub struct Arena {
    /// One or two bots: a level from 1 to 10, or the command of an outside program
    #[arg(value_name = "BOT", required = true, num_args = 1..=2, value_parser = parse_choice)]
    bots: Vec<Choice>,
    #[arg(long, default_value_t = 100)]
    rounds: u32,
    /// modern, guideline or classic
    #[arg(long, default_value = "modern", value_parser = parse_preset)]
    rules: Preset,
    /// Change a rule, as a room can: --set gravity_ramp=0
    #[arg(long, value_name = "NAME=VALUE", value_parser = parse_change)]
    set: Vec<(Setting, i64)>,
    /// End a round, undecided, when a bot has placed this many pieces
    #[arg(long, default_value_t = 10_000)]
    pieces: u32,
    /// The first round's seed; the others follow it
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Weights from `tune`, for the first bot
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    #[command(flatten)]
    pace: Pace,
}

impl Arena {
    pub fn run(self) -> Result<(), Failure> {
        let rules = Changes(self.set.iter().copied().collect()).applied_to(self.rules.rules())?;
        let weights = read_weights(self.weights.as_deref())?;
        let (mut names, mut contenders) = (Vec::new(), Vec::new());
        for (index, choice) in self.bots.iter().enumerate() {
            let tweak = |brain: Brain| if index == 0 { brain.with_weights(weights) } else { brain };
            let entry = choice.enter(
                &self.pace,
                tweak,
                Seed(u128::from(self.seed) << 8 | index as u128),
            )?;
            names.push(entry.name);
            contenders.push(Contender {
                mind: entry.mind,
                pieces_per_minute: entry.pieces_per_minute,
                record: Record::default(),
            });
        }
        for round in 1..=self.rounds {
            play_round(
                rules,
                Seed(u128::from(self.seed) + u128::from(round - 1)),
                &mut contenders,
                self.pieces,
            );
            let Record { wins, losses, .. } = contenders[0].record;
            eprintln!("round {round} of {}: {wins} won, {losses} lost", self.rounds);
        }
        for (name, Contender { record, .. }) in names.iter().zip(&contenders) {
            self.report(name, record);
        }
        Ok(())
    }

    fn report(&self, name: &str, record: &Record) {
        if self.bots.len() == 1 {
            println!("{name}: topped out in {} of {} rounds", record.losses, self.rounds);
        } else {
            let (low, high) = confidence_interval(record.wins, self.rounds);
            let undecided = self.rounds - record.wins - record.losses;
            println!(
                "{name}: won {} of {} rounds, {undecided} drawn (95% interval {:.0}% to {:.0}%)",
                record.wins,
                self.rounds,
                100.0 * low,
                100.0 * high
            );
        }
        let ms = |time: Duration| time.as_secs_f64() * 1000.0;
        println!(
            "  {} pieces, {:.3} attack a piece, {:.2} ms a piece (longest {:.1} ms)",
            record.pieces,
            record.attack_per_piece(),
            ms(record.thinking / record.pieces.max(1)),
            ms(record.longest_thought)
        );
        if let Some(last) = record.forfeits.last() {
            println!("  forfeited {} rounds, the last because {last}", record.forfeits.len());
        }
    }
}

#[derive(Args)]
pub struct Tune {
    #[arg(long, default_value_t = 10_000)]
    rounds: u32,
    /// The level that plays; higher ones tune more truly and more slowly
    #[arg(long, default_value = "7", value_parser = parse_level)]
    level: Level,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Weights to start from [default: the built-in ones]
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
}

impl Tune {
    /// The weights go to stdout as JSON; those on the way go to stderr.
    pub fn run(self) -> Result<(), Failure> {
        let mut tuner = Tuner::new(self.level, read_weights(self.weights.as_deref())?, self.seed);
        for round in 1..=self.rounds {
            tuner.step();
            if round % 500 == 0 {
                eprintln!("round {round}: {}", serde_json::to_string(&tuner.weights())?);
            }
        }
        println!("{}", serde_json::to_string(&tuner.weights())?);
        Ok(())
    }
}

fn read_weights(path: Option<&Path>) -> Result<Weights, Failure> {
    let Some(path) = path else { return Ok(Weights::TUNED) };
    let read = || -> Result<Weights, Failure> {
        Ok(serde_json::from_str(std::fs::read_to_string(path)?.trim_start_matches('\u{feff}'))?)
    };
    read().map_err(|error| format!("cannot read weights from {}: {error}", path.display()).into())
}

fn parse_choice(text: &str) -> Result<Choice, String> {
    match text.parse::<i64>() {
        Ok(_) => parse_level(text).map(Choice::BuiltIn),
        Err(_) => Ok(Choice::Outside(text.into())),
    }
}

fn parse_preset(name: &str) -> Result<Preset, &'static str> {
    Preset::from_name(name).ok_or("the rules are modern, guideline or classic")
}

fn parse_change(text: &str) -> Result<(Setting, i64), String> {
    let (name, value) = text.split_once('=').ok_or("write it as NAME=VALUE")?;
    let setting = Setting::ALL.iter().find(|setting| setting.name() == name).ok_or_else(|| {
        let names: Vec<_> = Setting::ALL.iter().map(|setting| setting.name()).collect();
        format!("no rule is called {name}; there are {}", names.join(", "))
    })?;
    Ok((*setting, value.parse().map_err(|_| format!("{value} is not a whole number"))?))
}
