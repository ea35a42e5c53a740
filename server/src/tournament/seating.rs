//! Taking entrants to their matches, again and again, so that whoever wanders off or comes late is
//! brought in. A lone server does it in one step. In a cluster the entrant may be on any node, so
//! the steps are taken one by one from outside.

use downstack_protocol::tournament::TournamentCode;
use downstack_protocol::{ToClient, phrase};

use super::live::LiveTournament;
use super::schedule::{MatchIndex, SideIndex};
use super::venue::Venue;
use crate::sessions::{AccountSessions, SeatCall, SessionId};

#[derive(Clone, Debug)]
pub struct MatchCall {
    pub seat: SeatCall,
    pub tournament: TournamentCode,
    place: (MatchIndex, SideIndex),
}

impl LiveTournament {
    pub fn seat_entrants(&mut self, venue: &mut impl Venue) {
        for call in self.match_calls(venue) {
            let Some(sessions) = venue.sessions_at_hand(call.seat.player) else { return };
            if let Some(session) = self.session_to_call(venue, &call, &sessions) {
                venue.bring(&call.seat, session);
            }
        }
    }

    /// For those who are connected.
    pub fn match_calls(&self, venue: &impl Venue) -> Vec<MatchCall> {
        let mut calls = Vec::new();
        for (index, room) in self.called_rooms(venue) {
            let (sides, tournament) = (self.tournament.sides(index), self.tournament.code());
            for (side, player) in sides.map(|it| it.player).into_iter().enumerate() {
                if venue.room(room).is_some_and(|room| room.is_waiting_for(player))
                    && !venue.connections_of(player).is_empty()
                {
                    let opponent = sides[1 - side].name.clone();
                    calls.push(MatchCall {
                        seat: SeatCall { player, room, opponent },
                        tournament,
                        place: (index, side),
                    });
                }
            }
        }
        calls
    }

    /// The one that is playing, or else one that watches the tournament, or else the last one used.
    /// Someone who cannot come yet is told so, once.
    pub fn session_to_call(
        &mut self,
        venue: &mut impl Venue,
        call: &MatchCall,
        sessions: &AccountSessions,
    ) -> Option<SessionId> {
        let playing = sessions.places.iter().find(|place| place.is_playing);
        let connections = venue.connections_of(call.seat.player).into_iter();
        let clients = connections.filter_map(|it| Some((it, venue.sessions().client(it)?)));
        let (connection, client) = clients.max_by_key(|(_, client)| {
            let is_playing = playing.is_some_and(|it| it.number == client.person.window_number);
            (is_playing, client.watching == Some(call.tournament), client.last_active)
        })?;
        let Some(busy) = playing.filter(|place| place.is_needed) else {
            return Some(client.person.session());
        };
        if busy.room != Some(call.seat.room)
            && self.tournament.note_told(call.place.0, call.place.1)
        {
            let message =
                phrase!("your-tournament-match-against-opponent", opponent = call.seat.opponent);
            venue.send(connection, &ToClient::notice(message));
        }
        None
    }
}
