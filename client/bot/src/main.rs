//! The `downstack-bot` command.

mod contest;
mod report;
mod review;

use std::error::Error;
use std::fs::File;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::{Args, Parser, Subcommand};
use downstack_bot::outside::{Outside, Timing, Trace};
use downstack_bot::seat::{self, Event, SeatError};
use downstack_bot::{Bot, BotError};
use downstack_engine::Seed;
use downstack_engine::bot::{Brain, Level};
use downstack_link::ServerAddress;
use downstack_link::socket::Connection;
use downstack_protocol::{Feature, Features, Hello, MAX_NAME_CHARS, ToServer, clean_text};

type Failure = Box<dyn Error>;

/// Seats a bot in a Downstack room, where it readies itself and plays until it is stopped.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, subcommand_negates_reqs = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// The server: host, host:port or a ws://, wss:// or http:// address
    #[arg(long, value_name = "URL", default_value = "127.0.0.1")]
    server: ServerAddress,
    /// The room's code
    #[arg(long, value_name = "CODE", required = true)]
    join: Option<String>,
    /// The room's password
    #[arg(long)]
    password: Option<String>,
    /// The server's password
    #[arg(long, env = "DOWNSTACK_PASSWORD", hide_env_values = true)]
    server_password: Option<String>,
    /// The name that the room sees
    #[arg(long)]
    name: Option<String>,
    /// The built-in bot's strength, from 1 to 10
    #[arg(long, value_parser = parse_level, default_value = "5", conflicts_with = "tbp")]
    level: Level,
    /// A program that speaks the Tetris Bot Protocol, with its arguments
    #[arg(long, value_name = "COMMAND")]
    tbp: Option<String>,
    #[command(flatten)]
    pace: Pace,
    #[command(flatten)]
    tracing: Tracing,
}

#[derive(Subcommand)]
enum Command {
    /// Play bots against each other, or one alone, with no server
    Arena(contest::Arena),
    /// Improve the built-in bot's weights by self-play
    Tune(contest::Tune),
    /// Judge every placement in a replay
    Review(review::ReviewCommand),
}

#[derive(Args)]
struct Pace {
    /// Pieces a second [default: the level's own; 2 for an outside program]
    #[arg(long = "pps", value_name = "N", value_parser = parse_pace)]
    pieces_per_minute: Option<u32>,
    /// How long an outside program thinks about each piece
    #[arg(long, value_name = "MS", default_value_t = 20)]
    think_ms: u64,
    /// How long an outside program may take to answer before it forfeits
    #[arg(long, value_name = "MS", default_value_t = 5000)]
    patience_ms: u64,
}

#[derive(Args)]
struct Tracing {
    /// Write every message to and from outside programs to this file, as JSON lines
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
}

impl Tracing {
    fn open(&self) -> Result<Option<Trace>, Failure> {
        let Some(path) = &self.trace else { return Ok(None) };
        let file = File::create(path)
            .map_err(|error| format!("cannot write the trace {}: {error}", path.display()))?;
        Ok(Some(Trace::new(file)))
    }

    fn check(&self, trace: Option<Trace>) -> Result<(), Failure> {
        match self.trace.as_ref().zip(trace.and_then(|trace| trace.fault())) {
            Some((path, fault)) => {
                Err(format!("the trace {} is cut short: {fault}", path.display()).into())
            }
            None => Ok(()),
        }
    }
}

/// A bot as the command line names it.
#[derive(Clone)]
enum Choice {
    BuiltIn(Level),
    Outside(String),
}

struct Entry {
    name: String,
    bot: Box<dyn Bot>,
    pieces_per_minute: u32,
}

impl Choice {
    fn enter(
        &self,
        pace: &Pace,
        tweak: impl Fn(Brain) -> Brain,
        seed: Seed,
        trace: Option<Trace>,
    ) -> Result<Entry, Failure> {
        let (name, bot, own_pace): (_, Box<dyn Bot>, _) = match self {
            Choice::BuiltIn(level) => (
                format!("Level {}", level.number()),
                Box::new(tweak(Brain::new(*level, seed))),
                level.pieces_per_minute(),
            ),
            Choice::Outside(command) => {
                let [thinking, timeout] =
                    [pace.think_ms, pace.patience_ms].map(Duration::from_millis);
                let (bot, name) = Outside::start(command, Timing { thinking, timeout }, trace)?;
                (name, Box::new(bot), 120)
            }
        };
        Ok(Entry { name, bot, pieces_per_minute: pace.pieces_per_minute.unwrap_or(own_pace) })
    }
}

/// A program's own name, made fit for a room or a replay.
fn player_name(name: &str) -> String {
    let name: String = clean_text(name).chars().take(MAX_NAME_CHARS).collect();
    if name.is_empty() { "Bot".into() } else { name }
}

fn list_stand_ins(pieces: &[u32]) -> String {
    let numbers: Vec<String> = pieces.iter().map(u32::to_string).collect();
    format!("stand-in moves: {} (pieces {})", pieces.len(), numbers.join(", "))
}

fn parse_level(text: &str) -> Result<Level, String> {
    let number: i64 = text.parse().map_err(|_| "a level is a whole number from 1 to 10")?;
    Level::try_from(number).map_err(|error| error.to_string())
}

fn parse_pace(text: &str) -> Result<u32, &'static str> {
    let pace = text.parse::<f64>().ok().filter(|pace| (0.1..=60.0).contains(pace));
    pace.map(|pace| (pace * 60.0).round() as u32)
        .ok_or("pieces a second must be a number from 0.1 to 60")
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let outcome = match cli.command {
        Some(Command::Arena(arena)) => arena.run(),
        Some(Command::Tune(tune)) => tune.run(),
        Some(Command::Review(review)) => review.run(),
        None => take_seat(cli),
    };
    outcome.map_or_else(
        |error| {
            eprintln!("downstack-bot: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

/// `None` where there is no SIGTERM to wait for.
async fn terminated() -> Option<()> {
    #[cfg(unix)]
    return tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())
        .ok()?
        .recv()
        .await;
    #[cfg(not(unix))]
    None
}

fn take_seat(cli: Cli) -> Result<(), Failure> {
    let choice = cli.tbp.map_or(Choice::BuiltIn(cli.level), Choice::Outside);
    let trace = cli.tracing.open()?;
    let entry = choice.enter(&cli.pace, |brain| brain, Seed(rand::random()), trace.clone())?;
    let hello = Hello {
        bot: true,
        password: cli.server_password,
        features: Features::default().with(Feature::Moves),
        ..Hello::stamped(cli.name.unwrap_or_else(|| player_name(&entry.name)))
    };
    let room = cli.join.unwrap_or_default();

    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async {
        let connection = Connection::open(&cli.server, hello);
        connection.with(|link, _| link.send(ToServer::JoinRoom { room, password: cli.password }));
        let failure = tokio::select! {
            failure = seat::play(&connection, entry.bot, entry.pieces_per_minute, announce) => Some(failure),
            _ = tokio::signal::ctrl_c() => None,
            Some(()) = terminated() => None,
        };
        connection.with(|link, _| link.send(ToServer::Leave));
        connection.close().await;
        match failure {
            Some(SeatError::Link(failure)) => Err(format!("{}: {failure}", cli.server).into()),
            failure => failure.map_or_else(|| cli.tracing.check(trace), |it| Err(it.into())),
        }
    })
}

fn announce(event: Event) {
    match event {
        Event::RoundOver { over, won, .. } => {
            let verdict = match (won, over.winners.is_empty()) {
                (true, _) => "won",
                (false, true) => "no winner",
                (false, false) => "lost",
            };
            _ = writeln!(std::io::stdout(), "round over: {verdict}");
        }
        Event::StandIns(pieces) => eprintln!("{}", list_stand_ins(pieces)),
        Event::Resigned => eprintln!("{}", BotError::Resigned),
    }
}
