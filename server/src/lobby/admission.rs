//! Connections coming and going.

use std::time::Duration;

use downstack_protocol::{ErrorCode, Hello, PROTOCOL, PlayerId, Refusal, ToClient, Welcome};

use super::{Address, Client, ConnectionId, Lobby, Outgoing};
use crate::limits::spoken;
use crate::room::Person;

/// Who a token turned out to be.
#[derive(Clone, Debug)]
pub struct Account {
    pub(crate) id: PlayerId,
    pub(crate) token: String,
    /// `None` for a guest, who is not stored.
    pub(crate) rating: Option<i32>,
}

impl Account {
    pub fn guest(id: PlayerId, token: impl Into<String>) -> Account {
        Account { id, token: token.into(), rating: None }
    }

    pub fn rated(id: PlayerId, token: impl Into<String>, rating: i32) -> Account {
        Account { id, token: token.into(), rating: Some(rating) }
    }
}

/// A checked `hello` with its account.
#[derive(Clone, Debug)]
pub struct Arrival {
    account: Account,
    hello: Hello,
    address: Option<Address>,
    /// A late hub tells the lobby a time from before the overdue tick, which may be from before
    /// the hello was sent. The client sets its clock by the welcome, so that needs the true one.
    pub(crate) came_at: Duration,
}

impl Arrival {
    /// No address means exempt from the limits per address.
    pub fn new(account: Account, hello: Hello, address: Option<Address>) -> Arrival {
        Arrival { account, hello, address, came_at: Duration::ZERO }
    }
}

/// The arrival asked only to watch, and its account is playing elsewhere. Try again as a guest.
#[derive(Debug)]
pub struct InUse;

impl Lobby {
    pub fn connect(
        &mut self,
        now: Duration,
        connection: ConnectionId,
        arrival: Arrival,
    ) -> Result<(), InUse> {
        self.advance(now);
        let Arrival { account, hello, address, came_at } = arrival;
        let id = account.id;
        if hello.watch
            && (self.online.contains_key(&id)
                || self.in_room_of(id, |room, _| room.holds_seat(id)) == Some(true))
        {
            return Err(InUse);
        }
        let mut epoch = 0;
        if let Some(old) = self.online.insert(id, connection) {
            epoch = self.clients.remove(&old).map_or(0, |client| client.person.epoch);
            self.queue.remove(old);
            self.hang_up(
                old,
                Refusal::new(ErrorCode::Replaced, "You connected from another window or device.")
                    .fatal(),
            );
        }

        let mut welcome = Welcome::default();
        (welcome.protocol, welcome.player, welcome.token) = (PROTOCOL, id, account.token);
        (welcome.clock_us, welcome.room) =
            (now.max(came_at).as_micros() as u64, self.whereabouts.get(&id).copied());
        let can_pause = self.is_embedded && address.is_none();
        (welcome.guest, welcome.can_pause) = (account.rating.is_none(), can_pause);
        welcome.public_url.clone_from(&self.public_url);
        welcome.web_client = Some(self.has_web_client);
        self.context.effects.send(connection, &ToClient::Welcome(welcome));

        let person = Person {
            id,
            name: hello.name,
            address,
            rating: account.rating.filter(|_| !hello.bot),
            bot: hello.bot,
            stamped: hello.stamped,
            can_pause,
            handling: hello.handling.unwrap_or_default(),
            epoch,
        };
        self.in_room_of(id, |room, context| room.resume(context, &person, connection));
        self.clients.insert(
            connection,
            Client { person, last_active: now, room_requests: Default::default() },
        );
        Ok(())
    }

    /// The connection has gone. A place in a room is kept for a while.
    pub fn disconnect(&mut self, now: Duration, connection: ConnectionId) {
        self.advance(now);
        let Some(client) = self.clients.remove(&connection) else { return };
        let id = client.person.id;
        self.online.remove(&id);
        self.queue.remove(connection);
        self.in_room_of(id, |room, context| room.drop_out(context, id));
    }

    /// Takes a player off the server altogether, and returns where they were connected from.
    pub(super) fn expel(&mut self, player: PlayerId, refusal: Refusal) -> Option<Address> {
        self.in_room_of(player, |room, context| {
            room.spoil_rating_of(player);
            room.leave(context, player);
        });
        let connection = self.online.remove(&player)?;
        self.queue.remove(connection);
        self.hang_up(connection, refusal.fatal());
        self.clients.remove(&connection)?.person.address
    }

    pub(super) fn hang_up(&mut self, connection: ConnectionId, refusal: Refusal) {
        self.context.effects.refuse(connection, refusal);
        self.context.effects.push(connection, Outgoing::Close);
    }

    /// Watching rounds counts as activity, so a stream can run all evening.
    pub(super) fn dismiss_idle(&mut self) {
        let minutes = self.limits.idle_minutes;
        let Some(cutoff) = self.context.now.checked_sub(Duration::from_mins(minutes.into())) else {
            return;
        };
        let last_round = |player| {
            self.whereabouts
                .get(&player)
                .and_then(|code| self.rooms.get(code))
                .map(|listed| listed.room.last_round_at())
        };
        let is_idle = |client: &&Client| {
            client.last_active < cutoff && last_round(client.person.id) < Some(cutoff)
        };
        let idle: Vec<PlayerId> =
            self.clients.values().filter(is_idle).map(|client| client.person.id).collect();
        for player in idle {
            let time = spoken(minutes, "minute");
            let message =
                format!("Nothing happened for {time}, so the server closed the connection.");
            self.expel(player, Refusal::new(ErrorCode::Idle, message));
        }
    }
}
