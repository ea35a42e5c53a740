//! Telling a client who is online, and where its own account is.

use downstack_protocol::{
    Elsewhere, PlayerId, Presence, Refusal, RoomAccess, RoomCode, ToClient, Watcher,
};
use rustc_hash::FxHashSet;

use super::Lobby;
use super::effect::ConnectionId;
use super::sessions::Session;
use crate::room::SessionId;

pub(super) const NAMES_LISTED: usize = 12;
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
        let elsewhere: u32 = self.neighbours().map(|it| it.accounts).sum();
        presence.online = self.sessions.accounts().len() as u32 + elsewhere;
        presence.waiting = self.queue_length() as u32;
        let others = self.some_people().chain(self.neighbours().flat_map(|it| it.people.clone()));
        let mut seen = FxHashSet::from_iter([person.id]);
        presence.others = others.filter(|it| seen.insert(it.player)).take(NAMES_LISTED).collect();
        presence.rating = person.rating.map(|rating| rating.value);
        presence.provisional = person.rating.is_some_and(|rating| rating.is_provisional);
        presence.elsewhere = self.elsewhere(person.session());
        self.context.effects.send(connection, &ToClient::Presence(presence));
        Ok(())
    }

    pub(super) fn some_people(&self) -> impl Iterator<Item = Watcher> {
        let accounts = self.sessions.accounts().take(ACCOUNTS_SEARCHED);
        accounts.filter_map(|sessions| sessions.iter().find_map(|session| self.seen_in(session)))
    }

    fn seen_in(&self, session: &Session) -> Option<Watcher> {
        let person = &self.clients.get(&session.connection?).filter(|it| !it.is_projector)?.person;
        let is_private = self.room_of(session.id).is_some_and(|room| room.hides_rounds());
        (!is_private).then(|| Watcher { player: person.id, name: person.name.clone() })
    }

    fn elsewhere(&self, asker: SessionId) -> Option<Elsewhere> {
        let here = self.whereabouts(asker.player);
        let mut places = here.places.iter().chain(self.heard_places());
        let playing = places.find(|it| it.is_playing && it.number != asker.number)?;
        let mut elsewhere = Elsewhere::default();
        (elsewhere.room, elsewhere.away) = (playing.room, !playing.is_connected);
        Some(elsewhere)
    }

    /// It tells as much as trying the code would, so it is limited in the same way.
    fn access(&mut self, connection: ConnectionId, code: RoomCode) -> Result<RoomAccess, Refusal> {
        let person = &self.clients[&connection].person;
        let (player, address) = (person.id, person.address);
        self.require_guess(address)?;
        let access = self.room_access(code, player).or(self.heard_access());
        if access.is_none() {
            self.note_wrong_guess(address);
        }
        Ok(access.unwrap_or(RoomAccess::Closed))
    }

    /// `None` if the room is not here.
    pub(crate) fn room_access(&self, code: RoomCode, player: PlayerId) -> Option<RoomAccess> {
        let is_kicked = self.rooms.get(&code)?.room.has_kicked(player);
        Some(if is_kicked { RoomAccess::Kicked } else { RoomAccess::Open })
    }
}
