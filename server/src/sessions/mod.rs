//! Who is connected, as which account, and where. An account may have several sessions, each in a
//! room of its own or in none.

mod account;
pub mod erased;
mod outgoing;
mod person;
mod places;

use std::ops::Index;
use std::time::Duration;

pub use account::Account;
use downstack_protocol::tournament::TournamentCode;
use downstack_protocol::{PlayerId, RoomCode};
pub use outgoing::{ConnectionId, MessageSink, Outgoing};
pub use person::{PROJECTORS, Person, Privacy, Rating, SessionId};
pub use places::{AccountSessions, SeatCall, SessionPlace};
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::limits::TokenBucket;

/// A connection that has been welcomed. Nodes send it to each other, so a new field needs a default.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Client {
    pub person: Person,
    pub last_active: Duration,
    pub room_requests: TokenBucket,
    /// For tournaments. A room has its own.
    pub chat: TokenBucket,
    pub watching: Option<TournamentCode>,
    pub is_projector: bool,
    /// In a cluster: it only follows tournaments, for a session that is attached elsewhere.
    pub is_follower: bool,
}

/// It is forgotten once it has neither a connection nor a room.
#[derive(Clone, Copy, Debug)]
pub struct Session {
    pub id: SessionId,
    pub connection: Option<ConnectionId>,
    /// Kept while its member is away.
    pub room: Option<RoomCode>,
}

// The server picks all of these keys, so a fast hash is safe, and an unseeded one repeatable.
#[derive(Default)]
pub struct Sessions {
    clients: FxHashMap<ConnectionId, Client>,
    accounts: FxHashMap<PlayerId, SmallVec<[Session; 1]>>,
    followers: FxHashMap<PlayerId, Vec<ConnectionId>>,
    /// Those of `accounts` that are not counted as online.
    unseen: FxHashSet<PlayerId>,
}

impl Sessions {
    pub fn client(&self, connection: ConnectionId) -> Option<&Client> {
        self.clients.get(&connection)
    }

    pub fn client_mut(&mut self, connection: ConnectionId) -> Option<&mut Client> {
        self.clients.get_mut(&connection)
    }

    /// Followers too.
    pub fn connections(&self) -> impl Iterator<Item = ConnectionId> {
        self.clients.keys().copied()
    }

    /// Every client that has a session here.
    pub fn people(&self) -> impl Iterator<Item = (ConnectionId, &Client)> {
        self.clients.iter().filter(|(_, client)| !client.is_follower).map(|(&id, it)| (id, it))
    }

    /// Those who are connected, without the projectors.
    pub fn persons_online(&self) -> impl Iterator<Item = &Person> {
        self.people().filter(|(_, it)| !it.is_projector).map(|(_, client)| &client.person)
    }

    pub fn accounts_online(&self) -> usize {
        self.persons_online().map(|person| person.id).collect::<FxHashSet<_>>().len()
    }

    /// The accounts that others are told are online.
    pub fn seen_count(&self) -> u32 {
        (self.accounts.len() - self.unseen.len()) as u32
    }

    fn note_if_unseen(&mut self, player: PlayerId) {
        let connection = self.connections_of(player).next();
        match connection.and_then(|it| self.client(it)).map(|it| it.person.is_unseen()) {
            Some(true) => _ = self.unseen.insert(player),
            Some(false) => _ = self.unseen.remove(&player),
            None => {}
        }
    }

    /// The sessions of each.
    pub fn accounts(&self) -> impl ExactSizeIterator<Item = &[Session]> {
        self.accounts.values().map(|sessions| &sessions[..])
    }

    /// Those with a session or a follower here.
    pub fn accounts_present(&self) -> Vec<PlayerId> {
        self.accounts.keys().chain(self.followers.keys()).copied().collect()
    }

    pub fn of(&self, player: PlayerId) -> &[Session] {
        self.accounts.get(&player).map_or(&[], |sessions| sessions)
    }

    pub fn connections_of(&self, player: PlayerId) -> impl Iterator<Item = ConnectionId> {
        self.of(player).iter().filter_map(|session| session.connection)
    }

    pub fn followers_of(&self, player: PlayerId) -> &[ConnectionId] {
        self.followers.get(&player).map_or(&[], |connections| connections)
    }

    pub fn followers(&self) -> impl Iterator<Item = (PlayerId, &[ConnectionId])> {
        self.followers.iter().map(|(&player, connections)| (player, &connections[..]))
    }

    pub fn get(&self, id: SessionId) -> Option<&Session> {
        self.of(id.player).iter().find(|session| session.id == id)
    }

    pub fn connection(&self, id: SessionId) -> Option<ConnectionId> {
        self.get(id)?.connection
    }

    pub fn room(&self, id: SessionId) -> Option<RoomCode> {
        self.get(id)?.room
    }

    pub fn shares_room(&self, connection: ConnectionId, other: PlayerId) -> bool {
        let room = self.client(connection).and_then(|client| self.room(client.person.session()));
        room.is_some() && self.of(other).iter().any(|session| session.room == room)
    }

    pub fn connect(&mut self, connection: ConnectionId, client: Client) {
        let id = client.person.session();
        if client.is_follower {
            self.followers.entry(id.player).or_default().push(connection);
        } else {
            self.put(Session { id, connection: Some(connection), room: self.room(id) });
        }
        self.clients.insert(connection, client);
        self.note_if_unseen(id.player);
    }

    pub fn disconnect(&mut self, connection: ConnectionId) -> Option<Client> {
        let client = self.clients.remove(&connection)?;
        let id = client.person.session();
        if client.is_follower {
            let mut left = self.followers.remove(&id.player).unwrap_or_default();
            left.retain(|&other| other != connection);
            self.followers.extend((!left.is_empty()).then_some((id.player, left)));
        } else {
            self.put(Session { id, connection: None, room: self.room(id) });
        }
        Some(client)
    }

    pub fn set_room(&mut self, id: SessionId, room: Option<RoomCode>) {
        self.put(Session { id, connection: self.connection(id), room });
    }

    /// For one that has no connection.
    pub fn renumber(&mut self, old: SessionId, new: SessionId) {
        self.set_room(new, self.room(old));
        self.set_room(old, None);
    }

    /// From a room that they have left, which may have changed their epoch and their handling.
    pub fn take_back(&mut self, person: &Person) {
        self.set_room(person.session(), None);
        if let Some(client) = self.connection(person.session()).and_then(|it| self.client_mut(it)) {
            client.person.epoch = person.epoch;
            client.person.handling = person.handling;
        }
    }

    /// Each of the account's clients, followers too.
    pub fn change_clients(
        &mut self,
        player: PlayerId,
        mut change: impl FnMut(ConnectionId, &mut Client),
    ) {
        let followers = self.followers_of(player).iter().copied();
        for connection in self.connections_of(player).chain(followers).collect::<Vec<_>>() {
            if let Some(client) = self.clients.get_mut(&connection) {
                change(connection, client);
            }
        }
        self.note_if_unseen(player);
    }

    fn put(&mut self, session: Session) {
        let sessions = self.accounts.entry(session.id.player).or_default();
        sessions.retain(|other| other.id != session.id);
        if session.connection.is_some() || session.room.is_some() {
            sessions.push(session);
        } else if sessions.is_empty() {
            self.accounts.remove(&session.id.player);
            self.unseen.remove(&session.id.player);
        }
    }
}

impl Index<ConnectionId> for Sessions {
    type Output = Client;

    fn index(&self, connection: ConnectionId) -> &Client {
        &self.clients[&connection]
    }
}
