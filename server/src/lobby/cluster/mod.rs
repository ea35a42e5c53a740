//! A lobby as one node of several. It holds some of the rooms, and is told what it needs of the rest.
//!
//! - `neighbours` is what nodes publish for each other, a few times a second.
//! - `remote` is what is found out about one account, for one request.
//! - `travel` moves a window from one lobby to another.

mod neighbours;
mod remote;
mod travel;

use std::time::Duration;

use downstack_engine::TICKS_PER_SECOND;
use downstack_protocol::{ErrorCode, PlayerId, Refusal, RoomCode};
pub use neighbours::{SessionCommand, Summary};
pub use remote::{AccountSessions, RemoteState, Request};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
pub use travel::SessionTransfer;

use super::Lobby;
use super::effect::ConnectionId;

/// New at each start, so it also tells one owner of a room from the next.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct NodeId(pub i64);

/// Released games show it while they reconnect by themselves, so it asks nothing of the player.
pub fn node_has_gone() -> Refusal {
    let message = "Part of the server is restarting. That takes a few seconds.";
    Refusal::new(ErrorCode::ServerClosing, message)
}

#[derive(Default)]
pub struct Share {
    node: NodeId,
    /// Reserved for this node's new rooms: for public ones, and for private ones.
    pub codes: [Vec<RoomCode>; 2],
    /// This node's own is among them.
    summaries: Vec<(NodeId, Summary)>,
    awake_until: FxHashMap<PlayerId, Duration>,
    /// On the node that runs the tournaments.
    pub followers: FxHashMap<PlayerId, Vec<ConnectionId>>,
    /// For the request in hand.
    remote: Option<RemoteState>,
    pub was_wrong_guess: bool,
    /// From the database, so nobody can enter a room.
    pub is_cut_off: bool,
}

impl Lobby {
    pub(crate) fn in_cluster(mut self, node: NodeId) -> Lobby {
        self.share = Some(Box::new(Share { node, ..Share::default() }));
        self.context.shares_listings = true;
        self
    }

    /// It lasts until the lobby next hears from its neighbours.
    pub(crate) fn note_cut_off(&mut self) {
        self.share.iter_mut().for_each(|share| share.is_cut_off = true);
    }

    pub(crate) fn codes_left(&self, is_private: bool) -> usize {
        self.share.as_ref().map_or(0, |share| share.codes[usize::from(is_private)].len())
    }

    pub(crate) fn add_codes(&mut self, codes: impl IntoIterator<Item = RoomCode>) {
        if let Some(share) = &mut self.share {
            for code in codes {
                share.codes[usize::from(code.is_long())].push(code);
            }
        }
    }

    /// Its rooms', and its reserve.
    pub(crate) fn codes_held(&self) -> Vec<RoomCode> {
        self.rooms
            .keys()
            .chain(self.share.iter().flat_map(|it| it.codes.iter().flatten()))
            .copied()
            .collect()
    }

    pub(crate) fn store_everything_again(&mut self) {
        self.each_room(|room, _| room.note_change());
        self.change_tournaments(|_| true);
    }

    /// Those that this lobby has a window or a follower of.
    pub(crate) fn accounts_present(&self) -> Vec<PlayerId> {
        let followers = self.share.iter().flat_map(|share| share.followers.keys().copied());
        self.sessions.accounts().map(|sessions| sessions[0].id.player).chain(followers).collect()
    }

    /// Each room's, once a second. A listing can change with no checkpoint, as under a spectator delay.
    pub(super) fn refresh_some_listings(&mut self) {
        if self.share.is_none() {
            return;
        }
        let turn = (self.tick % u64::from(TICKS_PER_SECOND)) as usize;
        let due = self.rooms.iter().skip(turn).step_by(TICKS_PER_SECOND as usize);
        let stale = due.filter(|(_, it)| {
            !it.room.is_private() && it.listing.as_deref() != Some(&it.room.listing())
        });
        for code in stale.map(|(&code, _)| code).collect::<Vec<_>>() {
            self.in_room(code, |room, _| room.note_change());
        }
    }
}
