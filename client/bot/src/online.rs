//! The command's main use: playing on a server.

use clap::Args;
use downstack_bot::arena::Contender;
use downstack_bot::entry::{Entry, Venue};
use downstack_bot::identity::{Identity, IdentityError};
use downstack_bot::seat::{self, SeatError};
use downstack_engine::Seed;
use downstack_engine::bot::{Level, Weights};
use downstack_link::ServerAddress;
use downstack_link::socket::Connection;
use downstack_protocol::tournament::TournamentCode;
use downstack_protocol::{Feature, Features, Hello, time_of};

use crate::{Choice, Failure, Pace, Tracing, parse_level};

#[derive(Args)]
#[command(group = clap::ArgGroup::new("venue").required(true))]
pub struct Online {
    /// The server: host, host:port or a ws://, wss:// or http:// address
    #[arg(long, value_name = "URL", default_value = "127.0.0.1")]
    server: ServerAddress,
    /// Play in the room with this code, until stopped
    #[arg(long, value_name = "CODE", group = "venue")]
    join: Option<String>,
    /// Enter the tournament with this code, and play to its end
    #[arg(long, value_name = "CODE", group = "venue")]
    tournament: Option<TournamentCode>,
    /// Stand by for those to whom quick play offers a bot, until stopped
    #[arg(long, group = "venue")]
    quick: bool,
    /// The room's or the tournament's password
    #[arg(long, conflicts_with = "quick")]
    password: Option<String>,
    /// The server's password
    #[arg(long, env = "DOWNSTACK_PASSWORD", hide_env_values = true)]
    server_password: Option<String>,
    /// The name that others see. Each name keeps its own account on each server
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

impl Online {
    pub fn run(self) -> Result<(), Failure> {
        let choice = self.tbp.clone().map_or(Choice::BuiltIn(self.level), Choice::Outside);
        let trace = self.tracing.open()?;
        let contender =
            choice.enter(&self.pace, Weights::TUNED, Seed(rand::random()), trace.clone())?;
        let name = self.name.clone().unwrap_or_else(|| contender.player_name());
        let mut identity =
            match Identity::take(&Identity::folder(), &self.server, &name, self.tournament) {
                Err(error @ IdentityError::Unwritable(..)) => {
                    warn_of(&error);
                    None
                }
                taken => Some(taken?),
            };
        let hello = Hello {
            bot: true,
            token: identity.as_ref().and_then(Identity::token).map(String::from),
            password: self.server_password.clone(),
            features: Features::default().with(Feature::Moves).with(Feature::Packed),
            ..Hello::stamped(name)
        };

        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let played = runtime.block_on(async {
            let connection = Connection::open(&self.server, hello);
            let mut entry = Entry::new(self.venue());
            let played = tokio::select! {
                played = play(&connection, &mut entry, contender, identity.as_mut(), self.tournament) => played,
                _ = tokio::signal::ctrl_c() => Ok(()),
                Some(()) = terminated() => Ok(()),
            };
            connection.with(|link, _| entry.leave(link));
            connection.close().await;
            played
        });
        match played {
            Ok(()) => self.tracing.check(trace),
            Err(SeatError::Link(failure)) => Err(format!("{}: {failure}", self.server).into()),
            Err(error) => Err(error.into()),
        }
    }

    fn venue(&self) -> Venue {
        let password = self.password.clone();
        match (self.join.clone(), self.tournament) {
            (Some(code), _) => Venue::Room { code, password },
            (_, Some(code)) => Venue::Tournament { code, password },
            _ => Venue::QuickPlay,
        }
    }
}

async fn play(
    connection: &Connection,
    entry: &mut Entry,
    contender: Contender,
    identity: Option<&mut Identity>,
    tournament: Option<TournamentCode>,
) -> Result<(), SeatError> {
    let welcome = connection.until(time_of(6), |link| link.admission()).await?;
    if let Some(identity) = identity.filter(|_| !welcome.guest) {
        if identity.token().is_some_and(|token| token != welcome.token) {
            eprintln!(
                "downstack-bot: the server does not know its account, so it plays as a new player. {} keeps the old token too",
                identity.path().display()
            );
        }
        if let Err(error) = identity.keep(&welcome.token) {
            warn_of(&error);
        } else if let Some(Err(error)) = tournament.map(|it| identity.enter(it)) {
            eprintln!(
                "downstack-bot: {error}. If it is started again, it may enter as another player"
            );
        }
    }
    seat::play(connection, entry, contender.bot, contender.pieces_per_minute).await
}

fn warn_of(error: &IdentityError) {
    eprintln!(
        "downstack-bot: {error}. It plays as a new player; set DOWNSTACK_HOME to a folder that it can write"
    );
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
