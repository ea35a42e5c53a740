//! `downstack-load`: bounded load on a loopback server, with a report.
//!
//! - `subject` starts the server, or the baseline, as a process on a core of its own.
//! - A `crowd` plays real rounds on it, as a `duel` for each two of its `seat`s,
//!   and `baseline` is the bare server with its own clients.
//! - `nodes` compares one server with several on PostgreSQL, and `results` times their saving.
//! - `report` reads the counters and says what they mean.

/// `println!`, except that a closed stdout, as after `| head`, is no fault.
macro_rules! say {
    ($($text:tt)*) => {{
        use std::io::Write;
        _ = writeln!(std::io::stdout(), $($text)*);
    }};
}

mod baseline;
mod crowd;
mod duel;
#[cfg(feature = "postgres")]
mod nodes;

mod report;
#[cfg(feature = "postgres")]
mod results;
mod seat;
mod subject;

use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::{Parser, value_parser};
use downstack_link::ServerAddress;
use report::{Reading, Traffic};
use subject::{Role, Standby, Subject};
use tokio::time::{Instant, sleep};

type Failure = Box<dyn std::error::Error>;

const ANY_PORT: &str = "127.0.0.1:0";
/// How long players are watched after an upgrade.
const RECOVERY: Duration = Duration::from_secs(10);
const PROGRESS_EVERY: Duration = Duration::from_secs(10);
/// For the countdown, and for rounds to spread out.
const WARM_UP: Duration = Duration::from_secs(6);

/// Plays real rounds on a server of its own, then loads a bare WebSocket server for comparison.
#[derive(Clone, Parser)]
#[command(name = "downstack-load", version)]
struct Options {
    /// Stamped clients, playing duels at 2 pieces a second
    #[arg(long, default_value_t = 150, value_parser = value_parser!(u32).range(2..=20_000))]
    players: u32,
    /// Clients watching the first duel
    #[arg(long, default_value_t = 0, value_parser = value_parser!(u32).range(..=20_000))]
    spectators: u32,
    /// Connections that say hello and nothing more, measured before play starts
    #[arg(long, default_value_t = 0, value_parser = value_parser!(u32).range(..=20_000))]
    idle: u32,
    /// How long to measure for
    #[arg(long, default_value_t = 30, value_parser = value_parser!(u64).range(1..=3600))]
    seconds: u64,
    /// Each player drops its connection and resumes about this often
    #[arg(long, value_name = "SECONDS", value_parser = value_parser!(u64).range(2..=3600))]
    reconnect_every: Option<u64>,
    /// Rounds last from half to one and a half times this, and each gets a new room
    #[arg(long, value_name = "SECONDS", default_value_t = 90, value_parser = value_parser!(u64).range(2..=3600))]
    round_seconds: u64,
    /// Afterwards, stop the server at once and start another, and say how long players waited
    #[arg(long, conflicts_with = "server")]
    upgrade: bool,
    /// Compare one node with two, in a temporary schema of this PostgreSQL on this machine
    #[cfg(feature = "postgres")]
    #[arg(long, value_name = "URL", conflicts_with_all = ["server", "upgrade", "spectators", "idle"])]
    database: Option<String>,
    /// Instead, time how fast two nodes there store this many duels of each pair of players
    #[cfg(feature = "postgres")]
    #[arg(long, value_name = "N", requires = "database", value_parser = value_parser!(u32).range(1..=20))]
    results: Option<u32>,
    /// Leave out the bare server, both with fixed traffic (the baseline) and with the game's own (the floor)
    #[arg(long)]
    no_baseline: bool,
    /// Take snapshots as JSON, as other people's clients do, and not packed as the game does
    #[arg(long)]
    json: bool,
    /// Let the server and the load share all cores
    #[arg(long)]
    no_pin: bool,
    /// Load a server that is already running on this machine, instead of starting one
    #[arg(long, value_name = "URL")]
    server: Option<ServerAddress>,
    /// That server's --admin-listen address, for its tick lateness and traffic
    #[arg(long, value_name = "ADDR", requires = "server")]
    metrics: Option<SocketAddr>,
    /// Measure this downstack-server, such as another build or release, and not the one built in
    #[arg(long, value_name = "FILE", conflicts_with_all = ["server", "upgrade"])]
    program: Option<PathBuf>,
    /// How this program starts itself as the process to be measured
    #[arg(long, hide = true)]
    become_subject: Option<Role>,
    /// Where that process keeps its data
    #[arg(long, hide = true, default_value = ".")]
    subject_data: PathBuf,
}

impl Options {
    fn expects_pauses(&self) -> bool {
        self.upgrade || self.server.is_some()
    }

    fn stay_on_loopback(&self) -> bool {
        #[cfg(feature = "postgres")]
        if !self.database.as_deref().is_none_or(nodes::is_on_loopback) {
            return false;
        }
        self.server.iter().all(ServerAddress::is_loopback)
            && self.metrics.iter().all(|at| at.ip().is_loopback())
    }
}

fn main() -> ExitCode {
    let Err(error) = run(Options::parse()) else { return ExitCode::SUCCESS };
    eprintln!("downstack-load: {error}");
    ExitCode::FAILURE
}

fn run(options: Options) -> Result<(), Failure> {
    downstack_server::raise_file_limit();
    if let Some(role) = options.become_subject {
        return subject::serve(role, options);
    }
    if !options.stay_on_loopback() {
        return Err("load goes only to loopback addresses, such as 127.0.0.1".into());
    }
    let data = tempfile::tempdir()?;
    #[cfg(feature = "postgres")]
    if let Some(url) = &options.database {
        return nodes::compare(&options, url, data.path());
    }
    let spawn = |role| Standby::spawn(role, data.path(), &options);
    let game = match &options.server {
        Some(address) => Subject::running_at(address.clone(), options.metrics)?,
        None => spawn(Role::Game)?.start(ANY_PORT, None)?,
    };
    let wants_baseline = !options.no_baseline && options.server.is_none();
    let bare = || wants_baseline.then(|| spawn(Role::Baseline)?.start(ANY_PORT, None)).transpose();
    let (baseline, floor) = (bare()?, bare()?);
    // Now, or it would inherit this process's core.
    let successor = options.upgrade.then(|| spawn(Role::Game)).transpose()?;
    if !options.no_pin {
        subject::pin_to_core(1);
    }
    let (game_cost, traffic) = runtime()?.block_on(load_game(&options, game, successor))?;
    let traffic = traffic.filter(|it| it.up.messages > 0.0);
    for (title, bare) in
        [("floor", floor.zip(traffic)), ("baseline", baseline.zip(Some(baseline::FIXED)))]
    {
        if let Some((subject, traffic)) = bare {
            runtime()?.block_on(load_bare(&options, title, subject, traffic, game_cost))?;
        }
    }
    Ok(())
}

/// Dropping it ends the clients that run on it.
fn runtime() -> std::io::Result<tokio::runtime::Runtime> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()
}

/// Returns the server's CPU seconds for each player's second, if players were all that it served, and a client's traffic.
async fn load_game(
    options: &Options,
    subject: Subject,
    successor: Option<Standby>,
) -> Result<(Option<f64>, Option<Traffic>), Failure> {
    let mut empty = Reading::of(&subject).await;
    let addresses = [subject.address.clone()];
    let _idle = crowd::idle(&addresses, options.idle, options).await?;
    if options.idle > 0 {
        let with_idle = Reading::of(&subject).await;
        report::memory_each("an idle connection", &empty, &with_idle, options.idle);
        empty = with_idle;
    }
    let crowd = crowd::Crowd::gather(&addresses, options).await?;
    sleep(WARM_UP).await;
    let own_cpu = report::cpu_seconds(std::process::id());
    let (before, after) = measure(&subject, options.seconds, || crowd.start_counting()).await;
    let own_cpu = report::cpu_seconds(std::process::id()).zip(own_cpu).map(|it| it.0 - it.1);
    let players = options.players / 2 * 2;
    say!("{players} players and {} spectators for {} s", options.spectators, options.seconds);
    crowd.report(after.at - before.at, players);
    // Idle connections ping, so they share the traffic and CPU. Their memory is already counted.
    let clients = players + options.spectators + options.idle;
    let traffic = report::ticks_and_traffic(&before, &after, clients);
    report::memory_each("a client", &empty, &after, players + options.spectators);
    let cost = report::cpu(&before, &after, clients).filter(|_| clients == players);
    if let Some(seconds) = own_cpu {
        say!(
            "  this tool: {:.0}% of a core",
            100.0 * seconds / (after.at - before.at).as_secs_f64()
        );
    }
    if let Some(successor) = successor {
        let upgrade = move || subject.hand_over_to(successor).map_err(|error| error.to_string());
        let _next = tokio::task::spawn_blocking(upgrade).await??;
        sleep(RECOVERY).await;
    }
    crowd.report_pauses();
    Ok((cost, traffic))
}

async fn load_bare(
    options: &Options,
    title: &str,
    subject: Subject,
    traffic: Traffic,
    game_cost: Option<f64>,
) -> Result<(), Failure> {
    let empty = Reading::of(&subject).await;
    let clients = baseline::Clients::connect(&subject.address, options.players, traffic).await?;
    sleep(Duration::from_secs(1)).await;
    let (before, after) =
        measure(&subject, options.seconds.min(20), || clients.start_counting()).await;
    say!("{title}: {} bare WebSockets", options.players);
    clients.report(after.at - before.at, options.players);
    report::memory_each("a client", &empty, &after, options.players);
    if let Some((baseline, game)) = report::cpu(&before, &after, options.players).zip(game_cost) {
        say!("a player costs {:.2} of a {title} client's CPU", game / baseline);
    }
    Ok(())
}

async fn measure(
    subject: &Subject,
    seconds: u64,
    start_counting: impl FnOnce(),
) -> (Reading, Reading) {
    start_counting();
    let before = Reading::of(subject).await;
    let end = before.at + Duration::from_secs(seconds);
    loop {
        sleep(PROGRESS_EVERY.min(end - Instant::now())).await;
        let now = Reading::of(subject).await;
        eprintln!("{:.0} of {seconds} s{}", (now.at - before.at).as_secs_f64(), now.progress());
        if now.at >= end {
            return (before, now);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_loopback_may_be_loaded() {
        let is_allowed = |flags: &str| {
            Options::parse_from(format!("load {flags}").split_whitespace()).stay_on_loopback()
        };
        for flags in [
            "",
            "--database postgres://127.0.0.1/games",
            "--server localhost",
            "--server ws://[::1]:7744 --metrics 127.0.0.1:7745",
        ] {
            assert!(is_allowed(flags), "{flags}");
        }
        for flags in [
            "--server 192.0.2.1",
            "--database postgres://192.0.2.1/games",
            "--database postgres://localhost/games?host=192.0.2.1",
            "--server 127.0.0.1.example.org",
            "--server localhost --metrics 192.0.2.1:7745",
        ] {
            assert!(!is_allowed(flags), "{flags}");
        }
    }
}
