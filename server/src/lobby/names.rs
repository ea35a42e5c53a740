//! Changing names: a player's wherever it is shown, and for a moderator a room's or a tournament's.

use downstack_protocol::{PlayerId, RoomCode, ToClient};

use super::Lobby;
use super::effect::ConnectionId;

impl Lobby {
    /// Also in rooms that they have left, and for whoever has seen them in a tournament's chat.
    pub(crate) fn rename(&mut self, player: PlayerId, name: &str) {
        self.rename_sessions(player, name);
        let remembering = self.rooms.iter().filter(|(_, listed)| listed.room.remembers(player));
        for code in remembering.map(|(&code, _)| code).collect::<Vec<_>>() {
            self.in_room(code, |room, context| room.rename(context, player, name));
        }
        self.tell_watchers_of_name(player, name);
    }

    /// In each of the player's windows, their rooms and their tournaments.
    pub(super) fn rename_sessions(&mut self, player: PlayerId, name: &str) {
        for session in self.sessions.of(player).to_vec() {
            if let Some(connection) = session.connection
                && let Some(client) = self.clients.get_mut(&connection)
                && client.person.name != name
            {
                client.person.name = name.into();
                self.context.effects.send(connection, &ToClient::Renamed { name: name.into() });
            }
            self.in_room_of(session.id, |room, context| room.rename(context, player, name));
        }
        self.change_followers(player, |person| person.name = name.into());
        self.change_tournaments(|tournament| tournament.rename(player, name));
    }

    /// For a moderator's choice: the old name may be in anyone's chat.
    pub(crate) fn tell_everyone_of_name(&mut self, player: PlayerId, name: String) {
        let everyone: Vec<ConnectionId> = self.people().map(|it| *it.0).collect();
        self.context
            .effects
            .broadcast(everyone.into_iter(), &ToClient::PlayerRenamed { player, name });
    }

    /// For a moderator. Returns the old name, if the room is here.
    pub(crate) fn rename_room(&mut self, code: RoomCode, name: String) -> Option<String> {
        self.in_room(code, |room, context| room.fix_name(context, name))
    }
}
