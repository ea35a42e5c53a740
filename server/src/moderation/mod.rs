//! What moderators and the operator do about people. Every act is logged.
//!
//! - `acts` carries them out, for the game's client and the admin routes alike.
//! - `places` renames rooms and tournaments.
//! - `overview` is what a moderator is shown.

mod acts;
mod overview;
mod places;

pub use acts::Authority;
use bytes::Bytes;
use downstack_protocol::moderation::{Act, EVENING_HOURS};
use downstack_protocol::{ErrorCode, PlayerId, Refusal, ToClient, Watcher, phrase};

use crate::backend::Backend;
use crate::limits::Address;
use crate::lobby::{Cost, Request};
use crate::sessions::Account;
use crate::store::{Sanction, Store};

/// The right is checked each time, so that it can be taken away.
async fn require_moderator(backend: &Backend, account: &Account) -> Result<(), Refusal> {
    if !account.is_host && !backend.store.is_moderator(account.id).await? {
        let message = phrase!("only-moderator-can-do-servers");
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
    overview::of(backend, name, account.id).await.map(ToClient::Moderation)
}

pub async fn report_replay(
    backend: &Backend,
    account: &Account,
    id: u64,
    address: Option<Address>,
) -> Result<Bytes, Refusal> {
    require_moderator(backend, account).await?;
    backend.store.report_replay(id, Some(account.id), address).await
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
        let message = phrase!("cannot-be-done-to-moderator");
        return Err(Refusal::new(ErrorCode::NotAllowed, message));
    }
    // It could leave the series unrated.
    if let Act::Kick { player, .. } | Act::Ban { player, .. } = act
        && backend.stakes().await.are_rated_opponents([account.id, player])
    {
        let message = phrase!("your-own-opponent-in-rated");
        return Err(Refusal::new(ErrorCode::NotAllowed, message));
    }
    let name = backend.store.name_of(account.id).await.ok().flatten().unwrap_or_default();
    let authority = Authority { backend, moderator: Some(Watcher { player: account.id, name }) };
    let done = authority.carry_out(act).await?;
    Ok(ToClient::notice(phrase!("you-done", done = done)))
}

/// Refuses what a muted or renamed player may not say. A name is a way of talking too.
pub fn check_sanctions(store: &Store, player: PlayerId, request: &Request) -> Result<(), Refusal> {
    let message = if request.is_speech && store.is_under(Sanction::Muted, player) {
        phrase!("moderator-has-muted-you-on-server-lasts", hours = EVENING_HOURS)
    } else if request.cost == Cost::Rename && store.is_under(Sanction::Renamed, player) {
        phrase!("moderator-has-chosen-your-name", hours = EVENING_HOURS)
    } else {
        return Ok(());
    };
    Err(Refusal::new(ErrorCode::NotAllowed, message))
}
