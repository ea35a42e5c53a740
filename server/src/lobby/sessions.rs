//! Where each account is. It may have several windows open, each in a room of its own or in none,
//! but only one of them may hold a seat or wait for quick play.

use downstack_protocol::{PlayerId, RoomCode};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::effect::ConnectionId;
use crate::room::SessionId;

#[derive(Clone, Copy, Debug)]
pub struct Session {
    pub id: SessionId,
    pub connection: Option<ConnectionId>,
    /// Kept while its member is away.
    pub room: Option<RoomCode>,
}

/// A window is forgotten once it has neither a connection nor a room.
#[derive(Debug, Default)]
pub struct Windows(FxHashMap<PlayerId, SmallVec<[Session; 1]>>);

impl Windows {
    pub fn of(&self, player: PlayerId) -> &[Session] {
        self.0.get(&player).map_or(&[], |sessions| sessions)
    }

    pub fn all(&self) -> impl Iterator<Item = &Session> {
        self.0.values().flatten()
    }

    /// The windows of each.
    pub fn accounts(&self) -> impl ExactSizeIterator<Item = &[Session]> {
        self.0.values().map(|sessions| &sessions[..])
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

    pub fn set_connection(&mut self, id: SessionId, connection: Option<ConnectionId>) {
        self.put(Session { id, connection, room: self.room(id) });
    }

    pub fn set_room(&mut self, id: SessionId, room: Option<RoomCode>) {
        self.put(Session { id, connection: self.connection(id), room });
    }

    fn put(&mut self, session: Session) {
        let sessions = self.0.entry(session.id.player).or_default();
        sessions.retain(|other| other.id != session.id);
        if session.connection.is_some() || session.room.is_some() {
            sessions.push(session);
        } else if sessions.is_empty() {
            self.0.remove(&session.id.player);
        }
    }
}
