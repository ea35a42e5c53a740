//! The commands about moderators and new accounts.

use std::time::{Duration, UNIX_EPOCH};

use clap::Subcommand;
use downstack_protocol::PlayerId;
use downstack_protocol::moderation::{EVENING_HOURS, LogEntry};
use downstack_server::{Operator, StoreError};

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

fn log_line(entry: &LogEntry) -> String {
    let time = UNIX_EPOCH + Duration::from_secs(entry.at.max(0) as u64);
    format!("{}  {}", httpdate::fmt_http_date(time), entry.sentence())
}

/// Returns what to print.
pub async fn new_accounts(operator: Operator, command: NewAccounts) -> Result<String, StoreError> {
    let hours = match command {
        NewAccounts::Close { hours } => hours,
        NewAccounts::Open => 0,
    };
    operator.close_to_new_accounts(hours).await
}
