//! Giving rooms their codes. A private room's is long, and has never been listed.

use downstack_protocol::{RoomCode, ToClient};
use rand::{Rng, RngExt};

use super::Lobby;
use super::effect::Effect;

pub fn random_code(is_private: bool, random: &mut impl Rng) -> RoomCode {
    if is_private {
        RoomCode::private(random.random_range(0..RoomCode::PRIVATE_COUNT))
    } else {
        RoomCode::numbered(random.random_range(0..RoomCode::COUNT))
    }
}

impl Lobby {
    /// After [`Lobby::require_code`].
    pub(super) fn unused_code(&mut self, is_private: bool) -> RoomCode {
        let reserve = self.share.as_mut().map(|share| &mut share.codes[usize::from(is_private)]);
        if let Some(reserved) = reserve.and_then(Vec::pop) {
            return reserved;
        }
        loop {
            let code = random_code(is_private, &mut self.context.random);
            if !self.rooms.contains_key(&code) {
                return code;
            }
        }
    }

    /// For a room that has just become private, whose code anyone may have read in the list.
    pub(super) fn give_private_code(&mut self, old: RoomCode) {
        let new = self.unused_code(true);
        let Some(mut listed) = self.rooms.swap_remove(&old) else { return };
        let sessions: Vec<_> = listed.room.sessions().collect();
        if let Some(oldest) = listed.former_code.replace(old) {
            self.moved_rooms.remove(&oldest);
        }
        self.rooms.insert(new, listed);
        self.moved_rooms.insert(old, new);
        self.context.effects.0.extend(self.context.keeps_rooms.then_some(Effect::RoomClosed(old)));
        for &session in &sessions {
            self.sessions.set_room(session, Some(new));
        }
        self.in_room(new, |room, context| room.change_code(context, new));
        let message = format!(
            "This room is private, so its code is now {new}. Older links to it have stopped working."
        );
        let connections = sessions.iter().filter_map(|&session| self.sessions.connection(session));
        self.context.effects.broadcast(connections, &ToClient::notice(message));
    }

    /// For news of a result, which names the code that its room had then.
    pub fn present_code(&self, code: RoomCode) -> RoomCode {
        let moved = self.moved_rooms.get(&code).filter(|_| !self.rooms.contains_key(&code));
        moved.copied().unwrap_or(code)
    }
}
