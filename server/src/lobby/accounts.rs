//! Showing what the store has done, wherever an account is: a result, a name, a number or a key.

use downstack_protocol::records::SeriesSaved;
use downstack_protocol::{ErrorCode, PlayerId, Refusal, RoomCode, ToClient, phrase};

use super::Lobby;
use crate::room::{Finished, Room, SaveStatus};
use crate::sessions::{MessageSink, Outgoing, Rating, Session, SessionId, erased};

/// What has become of a result. Each names the code that its room had at the time.
pub enum SaveReport {
    /// It comes first, so that a room has its new ratings by the time that its players hear of them.
    Rating(PlayerId, Rating),
    Round {
        room: RoomCode,
        round: u64,
        players: Vec<PlayerId>,
        status: SaveStatus,
    },
    Series(RoomCode, SeriesSaved),
}

impl SaveReport {
    pub fn of_round(round: &Finished, status: SaveStatus) -> SaveReport {
        SaveReport::Round {
            room: round.room,
            round: round.over.round,
            players: round.players(),
            status,
        }
    }
}

impl Lobby {
    pub fn take_report(&mut self, report: SaveReport) {
        let places = &mut self.places;
        match report {
            SaveReport::Rating(player, rating) => {
                self.tournaments.change_each(|tournament| tournament.set_rating(player, rating));
                places.sessions.change_clients(player, |_, it| _ = it.person.set_rating(rating));
                for session in places.sessions.of(player).to_vec() {
                    places.in_room_of(session.id, |room, context| {
                        room.set_rating(context, player, rating)
                    });
                }
            }
            SaveReport::Round { room, round, players, status } => {
                places.in_room(places.rooms.present_code(room), |room, context| {
                    room.round_saved(context, round, &players, status)
                });
            }
            SaveReport::Series(room, saved) => {
                let code = places.rooms.present_code(room);
                places.in_room(code, |room, context| room.series_saved(context, saved));
            }
        }
    }

    /// Also in rooms that they have left, and for whoever has seen them in a tournament's chat.
    pub(crate) fn rename(&mut self, player: PlayerId, name: &str) {
        self.rename_sessions(player, name);
        let remembering = self.places.rooms.iter().filter(|room| room.remembers(player));
        for code in remembering.map(Room::code).collect::<Vec<_>>() {
            self.places.in_room(code, |room, context| room.rename(context, player, name));
        }
        self.tournaments.tell_watchers_of_name(&mut self.places, player, name);
    }

    /// In each of the player's sessions, their rooms and their tournaments.
    pub(super) fn rename_sessions(&mut self, player: PlayerId, name: &str) {
        let places = &mut self.places;
        places.sessions.change_clients(player, |connection, client| {
            if std::mem::replace(&mut client.person.name, name.into()) != name
                && !client.is_follower
            {
                places.effects.send(connection, &ToClient::Renamed { name: name.into() });
            }
        });
        for session in places.sessions.of(player).to_vec() {
            places.in_room_of(session.id, |room, context| room.rename(context, player, name));
        }
        self.tournaments.change_each(|tournament| tournament.rename(player, name));
    }

    /// Puts out someone whose account is erased, and takes their name from all that is in memory.
    pub(crate) fn forget(&mut self, player: PlayerId) {
        let Lobby { places, tournaments, .. } = self;
        let naming = places.rooms.iter().filter(|room| room.has_name_of(player));
        for code in naming.map(Room::code).collect::<Vec<_>>() {
            places.in_room(code, |room, context| room.forget(context, player));
        }
        places.context.chat_log.forget(player);
        tournaments.forget(places, player);
        tournaments.tell_watchers_of_name(places, player, erased::NAME);
        places.expel_account(player, &erased::refusal());
        tournaments.disqualify_everywhere(places, player);
    }

    pub(crate) fn is_in_tournament(&self, player: PlayerId) -> bool {
        self.tournaments.await_player(player) || self.places.neighbours.is_in_tournament(player)
    }

    /// A series or a tournament knows a guest only by their number, and so do the last checkpoints
    /// of a stopped lobby.
    pub(crate) fn can_promote(&self, guest: PlayerId) -> bool {
        let sessions = self.places.sessions.of(guest).iter();
        let mut rooms = sessions.filter_map(|session| self.places.room_of(session.id));
        !self.has_stopped
            && !self.is_in_tournament(guest)
            && !rooms.any(|room| room.is_in_series(guest))
    }

    /// A guest has been given an account, which takes over their places. Each of their connections
    /// is closed, and comes back as the account.
    pub(crate) fn promote(&mut self, guest: PlayerId, player: PlayerId) {
        let places = &mut self.places;
        let barring = places.rooms.iter().filter(|room| room.has_sanctioned(guest));
        for code in barring.map(Room::code).collect::<Vec<_>>() {
            places.in_room(code, |room, _| room.renumber_sanctions(guest, player));
        }
        for Session { id, connection, .. } in places.sessions.of(guest).to_vec() {
            if let Some(connection) = connection {
                places.effects.push(connection, Outgoing::Close);
                places.disconnect(connection);
            }
            places.in_room_of(id, |room, context| room.renumber(context, id, player));
            places.sessions.renumber(id, SessionId { player, ..id });
        }
    }

    /// For an account with a new key. Its places are kept as after any drop, so that this cannot be
    /// used to get out of a series.
    pub fn sign_out(&mut self, player: PlayerId) {
        let message = phrase!("account-has-new-key");
        for connection in self.places.sessions.connections_of(player).collect::<Vec<_>>() {
            let refusal = Refusal::new(ErrorCode::NotAllowed, message.clone()).fatal();
            self.places.effects.hang_up(connection, refusal);
            self.places.disconnect(connection);
        }
    }
}
