//! Taking entrants to their matches, again and again, so that whoever wanders off or comes late is
//! brought in. A lone server does it in one step. In a cluster the entrant may be on any node, so
//! the steps are taken one by one from outside.

use downstack_protocol::tournament::TournamentCode;
use downstack_protocol::{PlayerId, Refusal, RoomCode, ToClient};
use serde::{Deserialize, Serialize};

use super::LiveTournament;
use crate::bracket::{MatchIndex, SideIndex};
use crate::lobby::Lobby;
use crate::lobby::cluster::AccountSessions;
use crate::lobby::effect::ConnectionId;
use crate::room::{Departure, Role, Room, SessionId};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MatchCall {
    pub player: PlayerId,
    pub room: RoomCode,
    opponent: String,
    tournament: TournamentCode,
    place: (MatchIndex, SideIndex),
}

impl Lobby {
    pub(super) fn summon_entrants(&mut self, live: &mut LiveTournament) {
        if self.share.is_some() {
            return;
        }
        for call in self.match_calls_of(live) {
            let whereabouts = self.whereabouts(call.player);
            let session = self.choose_session_of(live, &call, &whereabouts);
            if let Some(connection) = session.and_then(|session| self.free_for(&call, session)) {
                _ = self.answer_summons(connection, &call);
            }
        }
    }

    /// For those who are connected.
    fn match_calls_of(&self, live: &LiveTournament) -> Vec<MatchCall> {
        let mut match_calls = Vec::new();
        for (index, room) in self.called_rooms(live) {
            let (Some(room), sides) = (room, live.tournament.sides(index)) else { continue };
            for (side, player) in sides.map(|it| it.player).into_iter().enumerate() {
                if self.rooms[&room].room.is_waiting_for(player)
                    && !self.connections_for_tournaments(player).is_empty()
                {
                    let (opponent, tournament) =
                        (sides[1 - side].name.clone(), live.tournament.code());
                    match_calls.push(MatchCall {
                        player,
                        room,
                        opponent,
                        tournament,
                        place: (index, side),
                    });
                }
            }
        }
        match_calls
    }

    pub(crate) fn match_calls(&self) -> Vec<MatchCall> {
        let running = self.tournaments.live.values().filter(|_| !self.context.closing);
        running.flat_map(|live| self.match_calls_of(live)).collect()
    }

    pub(crate) fn session_to_summon(
        &mut self,
        call: &MatchCall,
        whereabouts: &AccountSessions,
    ) -> Option<SessionId> {
        let choose =
            |lobby: &mut Lobby, live: &mut _| lobby.choose_session_of(live, call, whereabouts);
        self.in_tournament(call.tournament, choose)?
    }

    /// The one that is playing, or else one that watches the tournament, or else the last one used.
    /// Someone who cannot come yet is told so, once.
    fn choose_session_of(
        &mut self,
        live: &mut LiveTournament,
        call: &MatchCall,
        whereabouts: &AccountSessions,
    ) -> Option<SessionId> {
        let playing = whereabouts.places.iter().find(|place| place.is_playing);
        let connections = self.connections_for_tournaments(call.player).into_iter();
        let clients = connections.filter_map(|it| Some((it, self.clients.get(&it)?)));
        let (connection, client) = clients.max_by_key(|(_, client)| {
            let is_playing = playing.is_some_and(|it| it.number == client.person.window_number);
            (is_playing, client.watching == Some(call.tournament), client.last_active)
        })?;
        let Some(busy) = playing.filter(|place| place.is_needed) else {
            return Some(client.person.session());
        };
        if busy.room != Some(call.room) && live.tournament.note_told(call.place.0, call.place.1) {
            let message = format!(
                "Your tournament match against {} is due. Finish or leave this series soon, or you forfeit it.",
                call.opponent
            );
            self.context.effects.send(connection, &ToClient::notice(message));
        }
        None
    }

    /// Takes the account out of any seat here, and the window out of any other room. Returns the
    /// window's connection, if it is here and can go.
    pub(crate) fn free_for(
        &mut self,
        call: &MatchCall,
        session: SessionId,
    ) -> Option<ConnectionId> {
        let playing = self.playing_session(session.player);
        if playing.is_some_and(|it| self.room_of(it).is_some_and(|room| room.cannot_spare(it))) {
            return None;
        }
        playing.filter(|&playing| playing != session).into_iter().for_each(|it| self.put_out(it));
        if self.sessions.room(session).is_some_and(|other| other != call.room) {
            self.put_out(session);
        }
        self.sessions.connection(session)
    }

    pub(in crate::lobby) fn answer_summons(
        &mut self,
        connection: ConnectionId,
        MatchCall { player, room, opponent, .. }: &MatchCall,
    ) -> Result<(), Refusal> {
        let is_due = |it: &Room| it.match_ref().is_some() && it.is_waiting_for(*player);
        if !self.rooms.get(room).is_some_and(|listed| is_due(&listed.room)) {
            return Ok(());
        }
        let session = self.clients[&connection].person.session();
        self.require_free(session, Some(*room))?;
        self.require_no_other_seat(session)?;
        self.enter(connection, *room, Role::Player, "")?;
        let message = format!("Your match against {opponent} is due. Get ready.");
        self.context.effects.send(connection, &ToClient::notice(message));
        Ok(())
    }

    fn put_out(&mut self, session: SessionId) {
        self.in_room_of(session, |room, context| room.leave(context, session, Departure::ByServer));
        if let Some(connection) = self.sessions.connection(session) {
            self.queue.remove(connection);
            self.context.effects.send(connection, &ToClient::Left);
        }
    }
}
