//! Moving a window between lobbies, with its client none the wiser. Only one that is in no room can go.

use downstack_protocol::{ErrorCode, PlayerId, Refusal};
use serde::{Deserialize, Serialize};

use crate::limits::Address;
use crate::lobby::effect::{ConnectionId, Outgoing};
use crate::lobby::queue::Wait;
use crate::lobby::{Client, Lobby};
use crate::room::{Departure, Person};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SessionTransfer {
    client: Client,
    /// A person's is never written down, but it must come along.
    pub address: Option<Address>,
    /// If it was waiting for quick play.
    pub wait: Option<Wait>,
}

impl SessionTransfer {
    pub fn player(&self) -> PlayerId {
        self.client.person.id
    }

    pub fn person(&mut self) -> &mut Person {
        &mut self.client.person
    }

    fn into_client(mut self) -> Client {
        self.client.person.address = self.address;
        self.client
    }
}

impl Lobby {
    pub(crate) fn has_stopped(&self) -> bool {
        self.has_stopped
    }

    /// `None` if it is not connected.
    pub(crate) fn transfer(&self, connection: ConnectionId) -> Option<SessionTransfer> {
        let client = self.clients.get(&connection)?.clone();
        let wait = self.queue.waits().find(|it| it.0 == connection).map(|it| it.1);
        Some(SessionTransfer { address: client.person.address, client, wait })
    }

    pub(crate) fn depart(&mut self, connection: ConnectionId) -> Option<SessionTransfer> {
        let transfer = self.transfer(connection)?;
        let is_free = self.sessions.room(transfer.client.person.session()).is_none();
        is_free.then(|| self.disconnect(self.context.now, connection)).map(|()| transfer)
    }

    pub(crate) fn arrive(&mut self, connection: ConnectionId, transfer: SessionTransfer) {
        let session = transfer.client.person.session();
        if self.has_stopped {
            return self.hang_up(connection, self.farewell());
        } else if self.sessions.connection(session).is_some() {
            let message = "You connected from another window or device.";
            return self.hang_up(connection, Refusal::new(ErrorCode::Replaced, message).fatal());
        }
        // A room from a node that died may still hold a place that the window had left.
        self.in_room_of(session, |room, context| room.leave(context, session, Departure::ByServer));
        self.sessions.set_connection(session, Some(connection));
        self.clients.insert(connection, transfer.into_client());
    }

    /// The window stays where it is, and this connection follows tournaments for it.
    pub(crate) fn follow(&mut self, connection: ConnectionId, transfer: SessionTransfer) {
        let Some(share) = self.share.as_mut().filter(|_| !self.has_stopped) else {
            return self.context.effects.push(connection, Outgoing::Close);
        };
        let client =
            Client { is_follower: true, last_active: self.context.now, ..transfer.into_client() };
        let (player, name) = (client.person.id, client.person.name.clone());
        share.followers.entry(player).or_default().push(connection);
        self.clients.insert(connection, client);
        self.change_tournaments(|tournament| tournament.rename(player, &name));
        self.follow_own_tournaments(connection);
    }

    pub(in crate::lobby) fn forget_follower(&mut self, player: PlayerId, connection: ConnectionId) {
        let Some(share) = &mut self.share else { return };
        let mut left = share.followers.remove(&player).unwrap_or_default();
        left.retain(|&other| other != connection);
        share.followers.extend((!left.is_empty()).then_some((player, left)));
    }

    pub(in crate::lobby) fn change_followers(
        &mut self,
        player: PlayerId,
        change: impl Fn(&mut Person),
    ) {
        let connections = self.share.iter().filter_map(|share| share.followers.get(&player));
        for connection in connections.flatten() {
            self.clients.get_mut(connection).into_iter().for_each(|it| change(&mut it.person));
        }
    }
}
