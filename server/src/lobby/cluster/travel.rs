//! Moving a window between lobbies, with its client none the wiser. Only one that is in no room can go.

use downstack_protocol::{ErrorCode, PlayerId, Refusal};
use serde::{Deserialize, Serialize};

use crate::lobby::queue::Wait;
use crate::lobby::{Address, Client, ConnectionId, Lobby, Outgoing};
use crate::room::{Departure, Person};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Traveller {
    client: Client,
    /// A person's is never written down, but it must come along.
    pub address: Option<Address>,
    /// If it was waiting for quick play.
    pub wait: Option<Wait>,
}

impl Traveller {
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
    pub(crate) fn traveller(&self, connection: ConnectionId) -> Option<Traveller> {
        let client = self.clients.get(&connection)?.clone();
        let wait = self.queue.waits().find(|it| it.0 == connection).map(|it| it.1);
        Some(Traveller { address: client.person.address, client, wait })
    }

    pub(crate) fn depart(&mut self, connection: ConnectionId) -> Option<Traveller> {
        let traveller = self.traveller(connection)?;
        let is_free = self.windows.room(traveller.client.person.window()).is_none();
        is_free.then(|| self.disconnect(self.context.now, connection)).map(|()| traveller)
    }

    pub(crate) fn arrive(&mut self, connection: ConnectionId, traveller: Traveller) {
        let window = traveller.client.person.window();
        if self.has_stopped {
            return self.hang_up(connection, self.farewell());
        } else if self.windows.connection(window).is_some() {
            let message = "You connected from another window or device.";
            return self.hang_up(connection, Refusal::new(ErrorCode::Replaced, message).fatal());
        }
        // A room from a node that died may still hold a place that the window had left.
        self.in_room_of(window, |room, context| room.leave(context, window, Departure::ByServer));
        self.windows.set_connection(window, Some(connection));
        self.clients.insert(connection, traveller.into_client());
    }

    /// The window stays where it is, and this connection follows tournaments for it.
    pub(crate) fn follow(&mut self, connection: ConnectionId, traveller: Traveller) {
        let Some(share) = self.share.as_mut().filter(|_| !self.has_stopped) else {
            return self.context.effects.push(connection, Outgoing::Close);
        };
        let client =
            Client { is_follower: true, last_active: self.context.now, ..traveller.into_client() };
        let (player, name) = (client.person.id, client.person.name.clone());
        share.followers.entry(player).or_default().push(connection);
        self.clients.insert(connection, client);
        self.update_tournaments(|tournament| tournament.rename(player, &name));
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
