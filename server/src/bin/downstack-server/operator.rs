//! The commands about moderators, players, new accounts and going back to a backup.

use std::error::Error;
use std::path::{Path, PathBuf};

use clap::Subcommand;
use downstack_protocol::moderation::{EVENING_HOURS, LogEntry};
use downstack_protocol::{PlayerId, SIGN_IN_FRAGMENT};
use downstack_server::{ERASURES_CHECKED_EVERY, Operator, SIGN_IN_DAYS, StoreError};

#[derive(Subcommand)]
pub enum Moderators {
    /// Make a player a moderator
    Add {
        /// Their number, which is in their main menu under their name
        #[arg(value_parser = player_number)]
        player: PlayerId,
    },
    /// Take that away, at once
    Remove {
        #[arg(value_parser = player_number)]
        player: PlayerId,
    },
    /// Print who they are
    List,
    /// Print what they and the operator have done, oldest first
    Log,
}

#[derive(Subcommand)]
pub enum Players {
    /// Print a link that works once, for someone who has lost their key
    SignIn {
        /// Their number, which is in the address of their page
        #[arg(value_parser = player_number)]
        player: PlayerId,
    },
    /// Print all that is stored about a player, as JSON
    Export {
        #[arg(value_parser = player_number)]
        player: PlayerId,
    },
    /// Delete a player's account, and take their name out of everything; it cannot be undone
    Erase {
        #[arg(value_parser = player_number)]
        player: PlayerId,
    },
}

#[derive(Subcommand)]
pub enum NewAccounts {
    /// Those who have an account can still connect
    Close {
        /// It opens again by itself after this long
        #[arg(long, default_value_t = EVENING_HOURS, value_parser = clap::value_parser!(u32).range(1..))]
        hours: u32,
    },
    /// Let them in again now
    Open,
}

fn player_number(typed: &str) -> Result<PlayerId, &'static str> {
    let number = typed.trim().trim_start_matches('#').parse();
    number.map(PlayerId).map_err(|_| "give the player's number, since names need not be unique")
}

/// Returns what to print.
pub async fn moderators(operator: Operator, command: Moderators) -> Result<String, StoreError> {
    let or_else = |lines: Vec<String>, none: &str| {
        if lines.is_empty() { none.into() } else { lines.join("\n") }
    };
    Ok(match command {
        Moderators::Add { player } => {
            let done = operator.set_moderator(player, true).await?;
            format!("{done}; Moderate is in their main menu when they next open the game")
        }
        Moderators::Remove { player } => operator.set_moderator(player, false).await?,
        Moderators::List => {
            let moderators = operator.moderators().await?.into_iter();
            let lines = moderators.map(|it| format!("{} {}", it.player, it.name)).collect();
            or_else(lines, "this server has no moderators")
        }
        Moderators::Log => or_else(
            operator.log().await?.iter().rev().map(log_line).collect(),
            "nothing has been done",
        ),
    })
}

/// Returns what to print.
pub async fn players(
    operator: Operator,
    command: Players,
    public_url: Option<String>,
) -> Result<String, Box<dyn Error>> {
    match command {
        Players::SignIn { player } => sign_in_link(operator, player, public_url).await,
        Players::Export { player } => Ok(operator.export(player).await?),
        Players::Erase { player } => {
            let name = operator.erase(player).await?;
            // So that a running server has let go of the name by the time that this says so.
            tokio::time::sleep(2 * ERASURES_CHECKED_EVERY).await;
            Ok(format!("erased {name} (#{player}); backups from before now still have the account"))
        }
    }
}

async fn sign_in_link(
    operator: Operator,
    player: PlayerId,
    public_url: Option<String>,
) -> Result<String, Box<dyn Error>> {
    let url = public_url.or(operator.url().await?);
    let url = url.ok_or("give the address that players open with --public-url")?;
    let (code, done) = operator.sign_in_code(player).await?;
    eprintln!(
        "{done}. It works once, within {SIGN_IN_DAYS} days, and signs out their other devices."
    );
    Ok(format!("{}/{SIGN_IN_FRAGMENT}{code}", url.trim_end_matches('/')))
}

/// Returns what to print.
pub async fn restore(folder: &Path, file: Option<PathBuf>) -> Result<String, StoreError> {
    let file = file.map_or_else(|| downstack_server::newest_backup(folder), Ok)?;
    let done = format!("restored {} to {}", file.display(), folder.display());
    let Some(aside) = downstack_server::restore(folder, &file).await? else {
        return Ok(format!("{done}\nno database was there; check that it is the server's --data"));
    };
    let erasures = match Operator::repeat_erasures(folder, &aside).await {
        Ok(true) => "accounts that were erased since the backup stay erased".into(),
        Ok(false) => "any account that was erased since the backup is back".into(),
        Err(error) => format!("accounts that were erased since the backup may be back: {error}"),
    };
    Ok(format!("{done}\n{erasures}\nthe database that was there is now in {}", aside.display()))
}

fn log_line(entry: &LogEntry) -> String {
    let time = jiff::Timestamp::from_second(entry.at).unwrap_or_default();
    format!("{}  {}", time.strftime("%a, %d %b %Y %H:%M:%S GMT"), entry.sentence())
}

/// Returns what to print.
pub async fn new_accounts(operator: Operator, command: NewAccounts) -> Result<String, StoreError> {
    let hours = match command {
        NewAccounts::Close { hours } => hours,
        NewAccounts::Open => 0,
    };
    operator.close_to_new_accounts(hours).await
}
