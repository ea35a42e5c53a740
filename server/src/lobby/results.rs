//! Telling players what the store has made of their results.

use downstack_protocol::records::{Saved, SeriesSaved};
use downstack_protocol::{PlayerId, RoomCode};

use super::Lobby;
use crate::room::{Rating, SaveStatus};

impl Lobby {
    /// For the room's last round that is over.
    pub fn saved(&mut self, room: RoomCode, saved: &Saved) {
        self.in_room(room, |room, context| {
            let players: Vec<PlayerId> = room.sessions().map(|session| session.player).collect();
            room.round_news(context, room.last_round(), &players, SaveStatus::Saved(saved.clone()))
        });
        for new in &saved.ratings {
            self.change_rating(new.player, |old| Rating { value: new.rating, ..old });
        }
    }

    pub(crate) fn round_news(
        &mut self,
        room: RoomCode,
        round: u64,
        players: &[PlayerId],
        news: SaveStatus,
    ) {
        self.in_room(self.present_code(room), |room, context| {
            room.round_news(context, round, players, news)
        });
    }

    pub(crate) fn series_saved(&mut self, room: RoomCode, saved: SeriesSaved) {
        self.in_room(self.present_code(room), |room, context| room.series_saved(context, saved));
    }

    /// Wherever the player has gone since.
    pub(crate) fn change_rating(&mut self, player: PlayerId, change: impl Fn(Rating) -> Rating) {
        self.change_tournaments(|tournament| tournament.change_rating(player, &change));
        self.change_followers(player, |person| _ = person.change_rating(&change));
        for session in self.sessions.of(player).to_vec() {
            if let Some(client) = session.connection.and_then(|it| self.clients.get_mut(&it)) {
                client.person.change_rating(&change);
            }
            self.in_room_of(session.id, |room, context| {
                room.change_rating(context, player, &change)
            });
        }
    }
}
