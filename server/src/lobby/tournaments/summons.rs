//! Taking entrants to their matches, again and again, so that whoever wanders off or comes late is
//! brought in. A lone server does it in one step. In a cluster the entrant may be on any node, so
//! the steps are taken one by one from outside.

use downstack_protocol::tournament::TournamentCode;
use downstack_protocol::{PlayerId, Refusal, RoomCode, ToClient};
use serde::{Deserialize, Serialize};

use super::{ConnectionId, LiveTournament, Lobby};
use crate::bracket::{MatchIndex, SideIndex};
use crate::lobby::Whereabouts;
use crate::room::{Departure, Role, Room, WindowId};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Summons {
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
        for summons in self.summonses_of(live) {
            let whereabouts = self.whereabouts(summons.player);
            let window = self.choose_window_of(live, &summons, &whereabouts);
            if let Some(connection) = window.and_then(|window| self.free_for(&summons, window)) {
                _ = self.answer_summons(connection, &summons);
            }
        }
    }

    /// For those who are connected.
    fn summonses_of(&self, live: &LiveTournament) -> Vec<Summons> {
        let mut summonses = Vec::new();
        for (index, room) in self.called_rooms(live) {
            let (Some(room), sides) = (room, live.tournament.sides(index)) else { continue };
            for (side, player) in sides.map(|it| it.player).into_iter().enumerate() {
                if self.rooms[&room].room.is_waiting_for(player)
                    && !self.connections_for_tournaments(player).is_empty()
                {
                    let (opponent, tournament) =
                        (sides[1 - side].name.clone(), live.tournament.code());
                    summonses.push(Summons {
                        player,
                        room,
                        opponent,
                        tournament,
                        place: (index, side),
                    });
                }
            }
        }
        summonses
    }

    pub(crate) fn summonses(&self) -> Vec<Summons> {
        let running = self.tournaments.live.values().filter(|_| !self.context.closing);
        running.flat_map(|live| self.summonses_of(live)).collect()
    }

    pub(crate) fn window_to_summon(
        &mut self,
        summons: &Summons,
        whereabouts: &Whereabouts,
    ) -> Option<WindowId> {
        let choose =
            |lobby: &mut Lobby, live: &mut _| lobby.choose_window_of(live, summons, whereabouts);
        self.in_tournament(summons.tournament, choose)?
    }

    /// The one that is playing, or else one that watches the tournament, or else the last one used.
    /// Someone who cannot come yet is told so, once.
    fn choose_window_of(
        &mut self,
        live: &mut LiveTournament,
        summons: &Summons,
        whereabouts: &Whereabouts,
    ) -> Option<WindowId> {
        let playing = whereabouts.places.iter().find(|place| place.is_playing);
        let connections = self.connections_for_tournaments(summons.player).into_iter();
        let clients = connections.filter_map(|it| Some((it, self.clients.get(&it)?)));
        let (connection, client) = clients.max_by_key(|(_, client)| {
            let is_playing = playing.is_some_and(|it| it.number == client.person.window_number);
            (is_playing, client.watching == Some(summons.tournament), client.last_active)
        })?;
        let Some(busy) = playing.filter(|place| place.is_needed) else {
            return Some(client.person.window());
        };
        if busy.room != Some(summons.room)
            && live.tournament.note_told(summons.place.0, summons.place.1)
        {
            let message = format!(
                "Your tournament match against {} is due. Finish or leave this series soon, or you forfeit it.",
                summons.opponent
            );
            self.context.effects.send(connection, &ToClient::notice(message));
        }
        None
    }

    /// Takes the account out of any seat here, and the window out of any other room. Returns the
    /// window's connection, if it is here and can go.
    pub(crate) fn free_for(&mut self, summons: &Summons, window: WindowId) -> Option<ConnectionId> {
        let playing = self.playing_window(window.player);
        if playing.is_some_and(|it| self.room_of(it).is_some_and(|room| room.cannot_spare(it))) {
            return None;
        }
        playing.filter(|&playing| playing != window).into_iter().for_each(|it| self.put_out(it));
        if self.windows.room(window).is_some_and(|other| other != summons.room) {
            self.put_out(window);
        }
        self.windows.connection(window)
    }

    pub(in crate::lobby) fn answer_summons(
        &mut self,
        connection: ConnectionId,
        Summons { player, room, opponent, .. }: &Summons,
    ) -> Result<(), Refusal> {
        let is_due = |it: &Room| it.ticket().is_some() && it.is_waiting_for(*player);
        if !self.rooms.get(room).is_some_and(|listed| is_due(&listed.room)) {
            return Ok(());
        }
        let window = self.clients[&connection].person.window();
        self.require_free(window, Some(*room))?;
        self.require_no_other_seat(window)?;
        self.enter(connection, *room, Role::Player, "")?;
        let message = format!("Your match against {opponent} is due. Get ready.");
        self.context.effects.send(connection, &ToClient::notice(message));
        Ok(())
    }

    fn put_out(&mut self, window: WindowId) {
        self.in_room_of(window, |room, context| room.leave(context, window, Departure::ByServer));
        if let Some(connection) = self.windows.connection(window) {
            self.queue.remove(connection);
            self.context.effects.send(connection, &ToClient::Left);
        }
    }
}
