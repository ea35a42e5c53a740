//! Telling a client who is online, and where its own account is.

use downstack_protocol::{Elsewhere, Presence, Refusal, RoomAccess, RoomCode, ToClient, Watcher};

use super::{ConnectionId, Lobby, Window};
use crate::limits::too_many_guesses;
use crate::room::WindowId;

const NAMES_LISTED: usize = 12;
/// Anyone may ask and the tick waits, so the search for names gives up after this many accounts.
const ACCOUNTS_SEARCHED: usize = 100;

impl Lobby {
    pub(super) fn tell_presence(
        &mut self,
        connection: ConnectionId,
        room: Option<RoomCode>,
    ) -> Result<(), Refusal> {
        let mut presence = Presence::default();
        presence.room = room.map(|code| self.access(connection, code)).transpose()?;
        let person = &self.clients[&connection].person;
        (presence.online, presence.waiting) =
            (self.windows.accounts().len() as u32, self.queue.len() as u32);
        let others = self.windows.accounts().take(ACCOUNTS_SEARCHED);
        presence.others = others
            .filter_map(|windows| windows.iter().find_map(|window| self.seen_in(window)))
            .filter(|other| other.player != person.id)
            .take(NAMES_LISTED)
            .collect();
        presence.rating = person.rating.map(|rating| rating.value);
        presence.provisional = person.rating.is_some_and(|rating| rating.is_provisional);
        presence.elsewhere = self.elsewhere(person.window());
        self.context.effects.send(connection, &ToClient::Presence(presence));
        Ok(())
    }

    fn seen_in(&self, window: &Window) -> Option<Watcher> {
        let person = &self.clients.get(&window.connection?).filter(|it| !it.is_projector)?.person;
        let is_private = self.room_of(window.id).is_some_and(|room| room.is_private());
        (!is_private).then(|| Watcher { player: person.id, name: person.name.clone() })
    }

    fn elsewhere(&self, asker: WindowId) -> Option<Elsewhere> {
        let playing = self.playing_window(asker.player).filter(|&playing| playing != asker)?;
        let mut elsewhere = Elsewhere::default();
        elsewhere.room = self.windows.room(playing);
        elsewhere.away = self.windows.connection(playing).is_none();
        Some(elsewhere)
    }

    /// It tells as much as trying the code would, so it is limited in the same way.
    fn access(&mut self, connection: ConnectionId, code: RoomCode) -> Result<RoomAccess, Refusal> {
        let (now, person) = (self.context.now, &self.clients[&connection].person);
        if !self.guesses.has_some(now, person.address) {
            return Err(too_many_guesses());
        }
        Ok(match self.rooms.get(&code) {
            Some(listed) if listed.room.has_kicked(person.id) => RoomAccess::Kicked,
            Some(_) => RoomAccess::Open,
            None => {
                self.guesses.spend(now, person.address);
                RoomAccess::Closed
            }
        })
    }
}
