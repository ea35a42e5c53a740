//! From an open WebSocket to a player in the lobby.

use std::sync::Arc;

use downstack_protocol::{ErrorCode, Hello, Name, PlayerId, Refusal, ToClient, ToServer};
use tokio::time::timeout;

use super::Outbox;
use super::socket::{Closing, Socket};
use crate::Shared;
use crate::limits::spoken;
use crate::lobby::{Address, Arrival, ConnectionId};

pub async fn greet(
    socket: &mut Socket,
    shared: &Shared,
    connection: ConnectionId,
    address: Option<Address>,
    outbox: &Arc<Outbox>,
) -> Result<PlayerId, Closing> {
    let limits = &shared.config.limits;
    let late = |_| {
        let time = spoken(limits.handshake_seconds, "second");
        Refusal::new(ErrorCode::TimedOut, format!("No hello came within {time}."))
    };
    let mut hello = timeout(limits.handshake(), good_hello(socket)).await.map_err(late)??;
    let Shared { gate, store, hub, .. } = shared;

    if let Some(password) =
        shared.config.password.as_deref().filter(|password| !password.is_empty())
    {
        let given = hello.password.take().unwrap_or_default();
        let wrong = if given.is_empty() {
            "This server needs a password. Ask its host."
        } else {
            "That is not this server's password."
        };
        gate.check_guess(address, crate::is_same_secret(&given, password), wrong)?;
    }
    store.check_bans(None, address)?;
    let token = hello.token.take();
    let known = match &token {
        Some(token) => store.find_account(token, &hello.name).await,
        None => None,
    };
    let mut account = match known {
        Some(account) => account,
        None => {
            gate.allow_new_identity(address)?;
            store.new_account(token.as_deref(), &hello.name).await
        }
    };
    store.check_bans(Some(account.id), None)?;
    loop {
        let player = account.id;
        match hub
            .connect(connection, Arrival::new(account, hello.clone(), address), outbox.clone())
            .await
        {
            Some(Ok(())) => return Ok(player),
            Some(Err(_in_use)) => {
                account = gate.allow_new_identity(address).map(|()| store.new_guest())?
            }
            None => return Err(Closing(None)),
        }
    }
}

/// Mistakes are answered and the client may try again, until its time is up.
async fn good_hello(socket: &mut Socket) -> Result<Hello, Closing> {
    loop {
        match socket.receive().await?.and_then(check) {
            Ok(hello) => return Ok(hello),
            Err(refusal) if refusal.code == ErrorCode::UnsupportedProtocol => {
                return Err(refusal.fatal().into());
            }
            Err(refusal) => socket.send(&ToClient::Error(refusal)).await?,
        }
    }
}

fn check(message: ToServer) -> Result<Hello, Refusal> {
    let ToServer::Hello(mut hello) = message else {
        return Err(Refusal::new(ErrorCode::OutOfTurn, "The first message must be hello."));
    };
    hello.name = hello.name.parse::<Name>()?.as_str().into();
    hello.handling.unwrap_or_default().check()?;
    Ok(hello)
}
