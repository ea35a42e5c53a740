//! The `arena` and `tune` commands.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;
use downstack_bot::Unaware;
use downstack_bot::arena::{Contender, Record, record_round};
use downstack_bot::tune::Tuner;
use downstack_engine::bot::{Brain, Level, Weights};
use downstack_engine::replay::{Participant, Setup};
use downstack_engine::{Changes, Mode, RuleSet, Rules, Seed, Setting};
use downstack_protocol::clean_text;

use crate::report::{BotReport, Report, RoundReport};
use crate::{Choice, Failure, Pace, Tracing, parse_level};

#[derive(Args)]
pub struct Arena {
    /// One or two bots: a level from 1 to 10, or the command of an outside program
    #[arg(value_name = "BOT", required = true, num_args = 1..=2, value_parser = parse_choice)]
    bots: Vec<Choice>,
    #[arg(long, default_value_t = 100)]
    rounds: u32,
    /// modern, league, guideline or classic
    #[arg(long, default_value = "modern")]
    rules: RuleSet,
    /// The second bot, a built-in one, plans as if the league's rules were modern's
    #[arg(long)]
    unaware: bool,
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
    /// Print the report as JSON, with every round
    #[arg(long)]
    json: bool,
    /// Write each round's replay to this folder
    #[arg(long, value_name = "DIR")]
    replays: Option<PathBuf>,
    #[command(flatten)]
    pace: Pace,
    #[command(flatten)]
    tracing: Tracing,
}

impl Arena {
    pub fn run(self) -> Result<(), Failure> {
        let rules = Changes(self.set.iter().copied().collect()).applied_to(self.rules.rules())?;
        if self.unaware && !matches!(self.bots[..], [_, Choice::BuiltIn(_)]) {
            return Err("--unaware needs a level as the second bot".into());
        }
        let weights = read_weights(self.weights.as_deref())?;
        self.prepare_replay_folder()?;
        let trace = self.tracing.open()?;
        let (mut names, mut contenders) = (Vec::new(), Vec::new());
        for (index, choice) in self.bots.iter().enumerate() {
            let tweak = |brain: Brain| if index == 0 { brain.with_weights(weights) } else { brain };
            let seed = Seed(u128::from(self.seed) << 8 | index as u128);
            let own_trace = trace.as_ref().map(|trace| trace.for_bot(index));
            let mut entry = choice.enter(&self.pace, tweak, seed, own_trace)?;
            if self.unaware && index == 1 {
                entry.name += ", unaware";
                entry.bot = Box::new(Unaware::new(entry.bot));
            }
            entry.bot.accepts(&rules)?;
            names.push(entry.name);
            contenders.push(Contender {
                bot: entry.bot,
                pieces_per_minute: entry.pieces_per_minute,
                record: Record::default(),
            });
        }
        let rounds =
            (1..=self.rounds).map(|number| self.play(number, rules, &names, &mut contenders));
        let rounds = rounds.collect::<Result<_, _>>()?;

        let bots = names.iter().zip(&self.bots).zip(&contenders).map(|((name, choice), it)| {
            BotReport { name, is_outside: matches!(choice, Choice::Outside(_)), record: &it.record }
        });
        let report = Report { rule_set: self.rules, rules, bots: bots.collect(), rounds };
        let text = if self.json { report.json().to_string() } else { report.text() };
        writeln!(std::io::stdout(), "{text}")?;
        self.tracing.check(trace)
    }

    fn play(
        &self,
        number: u32,
        rules: Rules,
        names: &[String],
        contenders: &mut [Contender],
    ) -> Result<RoundReport, Failure> {
        let seed = u128::from(self.seed) + u128::from(number - 1);
        let seat = |(player, name): (u64, &String)| Participant {
            player,
            name: crate::player_name(name),
            bot: true,
            ..Participant::default()
        };
        let seats = (1..).zip(names).map(seat).collect();
        let setup =
            Setup { rule_set: self.rules, mode: Mode::Versus, rules, seed: Seed(seed), seats };
        let (played, replay) = record_round(setup, contenders, self.pieces);

        let Record { wins, losses, .. } = contenders[0].record;
        eprintln!("round {number} of {}: {wins} won, {losses} lost", self.rounds);
        for (name, seat) in names.iter().zip(&played.seats) {
            if !seat.stand_ins.is_empty() {
                eprintln!("  {}: {}", clean_text(name), crate::list_stand_ins(&seat.stand_ins));
            }
        }
        let path = self.replay_path(number);
        if let Some(path) = &path {
            fs::write(path, replay.to_bytes())
                .map_err(|error| format!("cannot write {}: {error}", path.display()))?;
        }
        Ok(RoundReport { seed, played, replay: path })
    }

    fn replay_path(&self, round: u32) -> Option<PathBuf> {
        Some(self.replays.as_ref()?.join(format!("round-{round:03}.dsreplay")))
    }

    /// Before the first round, so that a long run does not fail at its end.
    fn prepare_replay_folder(&self) -> Result<(), Failure> {
        let Some(folder) = &self.replays else { return Ok(()) };
        fs::create_dir_all(folder)
            .map_err(|error| format!("cannot make the folder {}: {error}", folder.display()))?;
        let mut paths = (1..=self.rounds).filter_map(|round| self.replay_path(round));
        match paths.find(|path| path.exists()) {
            Some(path) => {
                Err(format!("{} exists already; give --replays another folder", path.display())
                    .into())
            }
            None => Ok(()),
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

fn parse_change(text: &str) -> Result<(Setting, i64), String> {
    let (name, value) = text.split_once('=').ok_or("write it as NAME=VALUE")?;
    let setting = Setting::ALL.iter().find(|setting| setting.name() == name).ok_or_else(|| {
        let names: Vec<_> = Setting::ALL.iter().map(|setting| setting.name()).collect();
        format!("no rule is called {name}; there are {}", names.join(", "))
    })?;
    Ok((*setting, value.parse().map_err(|_| format!("{value} is not a whole number"))?))
}
