//! What a lobby knows of the other nodes of its cluster. For a lone server there are none.

use std::collections::BTreeSet;
use std::time::Duration;

use downstack_protocol::{ErrorCode, PlayerId, Refusal, RoomAccess, Watcher, phrase};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::matchmaking::{Matchmaking, Wait};
use crate::sessions::{AccountSessions, ConnectionId};

/// Long enough for a tournament to move to another node, and for its followers to come back.
const AWAKE_FOR: Duration = Duration::from_mins(1);

/// Nodes of two versions read each other's, so a new field needs its default.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Summary {
    pub is_closing: bool,
    /// With those whose place is being kept.
    pub accounts: u32,
    pub connected: u32,
    pub people: Vec<Watcher>,
    /// Few, since any two who suit each other have been paired.
    pub waits: Vec<Wait>,
    /// The first few that stand by for quick play.
    pub bots: Vec<Watcher>,
    /// Those that are not finished.
    pub tournaments: u32,
    pub takes_tournaments: bool,
    /// The organisers and entrants of its tournaments.
    pub in_tournaments: BTreeSet<PlayerId>,
    /// Those who wait on one, and so are not idle.
    pub kept_awake: BTreeSet<PlayerId>,
}

/// What the other nodes were asked for one request, since the lobby cannot wait for them.
#[derive(Default)]
pub struct RemoteState {
    /// Of the account that the request would seat or asks about.
    pub sessions: AccountSessions,
    pub is_out_of_guesses: bool,
    /// Of a room on another node that the request asks about.
    pub access: Option<RoomAccess>,
}

/// What nodes publish for each other, a few times a second.
#[derive(Default)]
pub struct Neighbours {
    /// `None` for a server that is alone.
    pub own: Option<NodeId>,
    /// This node's own is among them.
    summaries: Vec<(NodeId, Summary)>,
    awake_until: FxHashMap<PlayerId, Duration>,
    /// From the database, so nobody can enter a room. It lasts until they are next heard.
    pub is_cut_off: bool,
}

impl Neighbours {
    pub fn others(&self) -> impl Iterator<Item = &Summary> {
        self.summaries.iter().filter(|(node, _)| Some(*node) != self.own).map(|(_, it)| it)
    }

    pub fn is_in_tournament(&self, player: PlayerId) -> bool {
        self.summaries.iter().any(|(_, summary)| summary.in_tournaments.contains(&player))
    }

    pub fn keeps_awake(&self, player: PlayerId) -> bool {
        self.awake_until.contains_key(&player)
    }

    /// Returns those who are in a tournament, and were not known to be.
    pub fn hear(&mut self, now: Duration, summaries: Vec<(NodeId, Summary)>) -> Vec<PlayerId> {
        let entrants = summaries.iter().flat_map(|(_, summary)| &summary.in_tournaments);
        let new = entrants.copied().filter(|&player| !self.is_in_tournament(player)).collect();
        let awake = summaries.iter().flat_map(|(_, summary)| &summary.kept_awake);
        self.awake_until.retain(|_, &mut until| until > now);
        self.awake_until.extend(awake.map(|&player| (player, now + AWAKE_FOR)));
        self.summaries = summaries;
        self.is_cut_off = false;
        new
    }

    /// Of two who suit each other, the one on the node with the higher id goes to the other. So
    /// they never pass on the way, and no node has to do the pairing for all. Whoever has
    /// accepted a bot goes to it.
    pub fn opponents_for(&self, now: Duration, own: &Matchmaking) -> Vec<(ConnectionId, NodeId)> {
        let lower =
            self.summaries.iter().filter(|(node, it)| Some(*node) < self.own && !it.is_closing);
        let mut theirs: Vec<(NodeId, &Wait)> =
            lower.flat_map(|(node, it)| it.waits.iter().map(|wait| (*node, wait))).collect();
        let meet = |(connection, own): (ConnectionId, &Wait)| {
            let has_bot =
                |it: &Summary| it.bots.iter().any(|bot| own.accepted_bot() == Some(bot.player));
            let mut others = self.summaries.iter().filter(|(node, _)| Some(*node) != self.own);
            if let Some((node, _)) = others.find(|(_, it)| !it.is_closing && has_bot(it)) {
                return Some((connection, *node));
            }
            let found = theirs.iter().position(|(_, other)| own.suits(other, now))?;
            Some((connection, theirs.remove(found).0))
        };
        own.waits().filter_map(meet).collect()
    }
}

/// New at each start, so it also tells one owner of a room from the next.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct NodeId(pub i64);

/// A game shows it while it reconnects by itself, so it asks nothing of the player.
pub fn node_has_gone() -> Refusal {
    let message = phrase!("part-of-server-is-restarting-takes-few");
    Refusal::new(ErrorCode::ServerClosing, message)
}
