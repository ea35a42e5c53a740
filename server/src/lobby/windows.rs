//! Where each account is. It may have several windows open, each in a room of its own or in none,
//! but only one of them may hold a seat or wait for quick play.

use downstack_protocol::{PlayerId, RoomCode};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::ConnectionId;
use crate::room::WindowId;

#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub id: WindowId,
    pub connection: Option<ConnectionId>,
    /// Kept while its member is away.
    pub room: Option<RoomCode>,
}

/// A window is forgotten once it has neither a connection nor a room.
#[derive(Debug, Default)]
pub struct Windows(FxHashMap<PlayerId, SmallVec<[Window; 1]>>);

impl Windows {
    pub fn of(&self, player: PlayerId) -> &[Window] {
        self.0.get(&player).map_or(&[], |windows| windows)
    }

    pub fn all(&self) -> impl Iterator<Item = &Window> {
        self.0.values().flatten()
    }

    /// The windows of each.
    pub fn accounts(&self) -> impl ExactSizeIterator<Item = &[Window]> {
        self.0.values().map(|windows| &windows[..])
    }

    pub fn get(&self, id: WindowId) -> Option<&Window> {
        self.of(id.player).iter().find(|window| window.id == id)
    }

    pub fn connection(&self, id: WindowId) -> Option<ConnectionId> {
        self.get(id)?.connection
    }

    pub fn room(&self, id: WindowId) -> Option<RoomCode> {
        self.get(id)?.room
    }

    pub fn set_connection(&mut self, id: WindowId, connection: Option<ConnectionId>) {
        self.put(Window { id, connection, room: self.room(id) });
    }

    pub fn set_room(&mut self, id: WindowId, room: Option<RoomCode>) {
        self.put(Window { id, connection: self.connection(id), room });
    }

    fn put(&mut self, window: Window) {
        let windows = self.0.entry(window.id.player).or_default();
        windows.retain(|other| other.id != window.id);
        if window.connection.is_some() || window.room.is_some() {
            windows.push(window);
        } else if windows.is_empty() {
            self.0.remove(&window.id.player);
        }
    }
}
