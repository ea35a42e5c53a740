//! What moderators and the operator do about people. Every act is logged.
//!
//! - `acts` carries them out, for the game's client and the admin routes alike.
//! - `places` renames rooms and tournaments.
//! - `overview` is what a moderator is shown.

mod acts;
mod overview;
mod places;

pub use acts::Authority;
use downstack_protocol::moderation::{Act, EVENING_HOURS};
use downstack_protocol::{ErrorCode, PlayerId, Refusal, ToClient, Watcher};

use crate::backend::Backend;
use crate::lobby::{Cost, Request};
use crate::sessions::Account;
use crate::store::{Sanction, Store};

/// The right is checked each time, so that it can be taken away.
async fn require_moderator(backend: &Backend, account: &Account) -> Result<(), Refusal> {
    if !account.is_host && !backend.store.is_moderator(account.id).await? {
        let message = "Only a moderator can do that. The server's operator names them.";
        return Err(Refusal::new(ErrorCode::NotAllowed, message));
    }
    Ok(())
}

pub async fn overview_for(
    backend: &Backend,
    account: &Account,
    name: &str,
) -> Result<ToClient, Refusal> {
    require_moderator(backend, account).await?;
    overview::of(backend, name).await.map(ToClient::Moderation)
}

pub async fn moderate(backend: &Backend, account: &Account, act: Act) -> Result<ToClient, Refusal> {
    require_moderator(backend, account).await?;
    if let Act::Mute { player }
    | Act::Rename { player, .. }
    | Act::Kick { player, .. }
    | Act::Ban { player, .. } = act
        && (player == account.id
            || (!account.is_host && backend.store.is_moderator(player).await?))
    {
        let message = "That cannot be done to a moderator, yourself included.";
        return Err(Refusal::new(ErrorCode::NotAllowed, message));
    }
    // It could leave the series unrated.
    if let Act::Kick { player, .. } | Act::Ban { player, .. } = act
        && backend.stakes().await.are_rated_opponents([account.id, player])
    {
        let message = "Your own opponent in a rated series can be removed only after it. You can mute them now.";
        return Err(Refusal::new(ErrorCode::NotAllowed, message));
    }
    let name = backend.store.name_of(account.id).await.ok().flatten().unwrap_or_default();
    let authority = Authority { backend, moderator: Some(Watcher { player: account.id, name }) };
    let done = authority.carry_out(act).await?;
    Ok(ToClient::notice(format!("You {done}.")))
}

/// Refuses what a muted or renamed player may not say. A name is a way of talking too.
pub fn check_sanctions(store: &Store, player: PlayerId, request: &Request) -> Result<(), Refusal> {
    let cause = if request.is_speech && store.is_under(Sanction::Muted, player) {
        "muted you on this server"
    } else if request.cost == Cost::Rename && store.is_under(Sanction::Renamed, player) {
        "chosen your name"
    } else {
        return Ok(());
    };
    let message = format!("A moderator has {cause}. That lasts for up to {EVENING_HOURS} hours.");
    Err(Refusal::new(ErrorCode::NotAllowed, message))
}
