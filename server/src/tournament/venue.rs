//! All that tournaments need of the server around them.

use std::sync::Arc;

use downstack_protocol::tournament::TournamentCode;
use downstack_protocol::{PlayerId, RoomCode};

use super::Tournament;
use crate::limits::Address;
use crate::room::{Context, FinishedSeries, MatchEnding, Room};
use crate::sessions::{
    AccountSessions, Client, ConnectionId, MessageSink, SeatCall, SessionId, Sessions,
};

/// A tournament's latest state, on its way to the store.
#[derive(Clone, Debug)]
pub struct TournamentChange {
    pub tournament: Arc<Tournament>,
    /// As it was last given to the store, so that only the difference need be written.
    pub previous: Option<Arc<Tournament>>,
    /// The next server is to restore it. Otherwise it is kept only for its pages.
    pub is_live: bool,
}

pub trait Venue: MessageSink {
    /// For the time, the random numbers, and whether the server is closing.
    fn context(&mut self) -> &mut Context;

    fn sessions(&self) -> &Sessions;

    fn client_mut(&mut self, connection: ConnectionId) -> Option<&mut Client>;

    /// Those through which the account follows tournaments.
    fn connections_of(&self, player: PlayerId) -> Vec<ConnectionId>;

    /// Nobody can enter a room just now.
    fn is_cut_off(&self) -> bool;

    fn room(&self, code: RoomCode) -> Option<&Room>;

    fn rooms(&self) -> impl Iterator<Item = &Room>;

    fn visit_room(&mut self, code: RoomCode, call: impl FnOnce(&mut Room, &mut Context));

    /// `None` while the server has no room to spare.
    fn open_room(
        &mut self,
        maker: Option<Address>,
        build: impl FnOnce(RoomCode) -> Room,
    ) -> Option<RoomCode>;

    fn bots_left(&self, maker: Option<Address>) -> i64;

    /// Of its matches' series, since it last asked.
    fn take_endings(&mut self, code: TournamentCode) -> Vec<MatchEnding>;

    /// `None` in a cluster, where they may be on any node.
    fn sessions_at_hand(&self, player: PlayerId) -> Option<AccountSessions>;

    /// Seats the session in the call's room, if it can go.
    fn bring(&mut self, call: &SeatCall, session: SessionId);

    fn save(&mut self, change: TournamentChange);

    fn save_series(&mut self, series: FinishedSeries);
}
