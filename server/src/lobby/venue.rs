//! What the lobby lends to tournaments.

use downstack_protocol::tournament::TournamentCode;
use downstack_protocol::{PlayerId, RoomCode};

use super::effect::Effect;
use super::neighbours::RemoteState;
use super::places::Places;
use crate::limits::Address;
use crate::room::{Context, FinishedSeries, MatchEnding, Room};
use crate::sessions::{
    AccountSessions, Client, ConnectionId, MessageSink, Outgoing, SeatCall, SessionId, Sessions,
};
use crate::tournament::{TournamentChange, Venue};

impl MessageSink for Places {
    fn push(&mut self, to: ConnectionId, outgoing: Outgoing) {
        self.effects.push(to, outgoing);
    }
}

impl Venue for Places {
    fn context(&mut self) -> &mut Context {
        &mut self.context
    }

    fn sessions(&self) -> &Sessions {
        &self.sessions
    }

    fn client_mut(&mut self, connection: ConnectionId) -> Option<&mut Client> {
        self.sessions.client_mut(connection)
    }

    fn connections_of(&self, player: PlayerId) -> Vec<ConnectionId> {
        match self.neighbours.own {
            Some(_) => self.sessions.followers_of(player).to_vec(),
            None => self.sessions.connections_of(player).collect(),
        }
    }

    fn is_cut_off(&self) -> bool {
        self.neighbours.is_cut_off
    }

    fn room(&self, code: RoomCode) -> Option<&Room> {
        self.rooms.get(code)
    }

    fn rooms(&self) -> impl Iterator<Item = &Room> {
        self.rooms.iter()
    }

    fn visit_room(&mut self, code: RoomCode, call: impl FnOnce(&mut Room, &mut Context)) {
        self.in_room(code, call);
    }

    fn open_room(
        &mut self,
        maker: Option<Address>,
        build: impl FnOnce(RoomCode) -> Room,
    ) -> Option<RoomCode> {
        self.rooms.require_space(&self.context, None).ok()?;
        let code = self.rooms.unused_code(false, &mut self.context.random);
        self.rooms.insert(build(code), maker);
        Some(code)
    }

    fn bots_left(&self, maker: Option<Address>) -> i64 {
        self.rooms.bots_left(maker)
    }

    fn take_endings(&mut self, code: TournamentCode) -> Vec<MatchEnding> {
        self.match_endings.extract_if(.., |it| it.match_ref.tournament == code).collect()
    }

    fn sessions_at_hand(&self, player: PlayerId) -> Option<AccountSessions> {
        self.neighbours.own.is_none().then(|| self.account_sessions(player))
    }

    fn bring(&mut self, call: &SeatCall, session: SessionId) {
        if let Some(connection) = self.free_for(call, session) {
            self.answer_call(connection, call, &RemoteState::default());
        }
    }

    fn save(&mut self, change: TournamentChange) {
        self.effects.0.push_back(Effect::SaveTournament(change));
    }

    fn save_series(&mut self, series: FinishedSeries) {
        self.effects.0.push_back(Effect::SaveSeries(Box::new(series)));
    }
}
