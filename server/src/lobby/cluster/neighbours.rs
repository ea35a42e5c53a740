//! What nodes publish for each other, and what follows from it.

use std::collections::BTreeSet;
use std::time::Duration;

use downstack_protocol::{PlayerId, Watcher};
use serde::{Deserialize, Serialize};

use super::NodeId;
use crate::lobby::Lobby;
use crate::lobby::effect::ConnectionId;
use crate::lobby::presence::NAMES_LISTED;
use crate::lobby::queue::Wait;
use crate::lobby::tournaments::MatchCall;

/// Long enough for the tournaments to move to another node, and for their followers to come back.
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
    /// Only from the node that runs the tournaments.
    in_tournaments: BTreeSet<PlayerId>,
    /// Those who wait on one, and so are not idle.
    kept_awake: BTreeSet<PlayerId>,
}

/// What a connection is to do that its client has not asked for.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum SessionCommand {
    /// It has been welcomed, so it can be told its route.
    TellRoute,
    /// Its account is in a tournament.
    Follow,
    /// An opponent waits for quick play there.
    Meet(NodeId),
    Attend(MatchCall),
}

impl Lobby {
    pub(crate) fn summary(&self) -> Summary {
        let since = self.idle_before().unwrap_or_default();
        let followers = self.share.iter().flat_map(|share| &share.followers);
        let awake = followers.filter(|(_, connections)| {
            connections.iter().any(|&connection| self.tournaments.keep_awake(connection, since))
        });
        Summary {
            is_closing: self.context.closing,
            accounts: self.sessions.accounts().len() as u32,
            connected: self.accounts_here() as u32,
            people: self.some_people().take(NAMES_LISTED).collect(),
            waits: self.queue.waits().map(|(_, wait)| wait).collect(),
            in_tournaments: self.tournaments.people().collect(),
            kept_awake: awake.map(|(&player, _)| player).collect(),
        }
    }

    pub(crate) fn hear(
        &mut self,
        summaries: Vec<(NodeId, Summary)>,
    ) -> Vec<(ConnectionId, SessionCommand)> {
        let entrants = summaries.iter().flat_map(|(_, summary)| &summary.in_tournaments);
        let new = entrants.filter(|&&player| !self.is_in_tournament(player));
        let connections =
            new.flat_map(|&player| self.sessions.of(player)).filter_map(|it| it.connection);
        let mut commands: Vec<_> = connections.map(|it| (it, SessionCommand::Follow)).collect();
        if let Some(share) = &mut self.share {
            let (now, awake) = (self.context.now, summaries.iter().flat_map(|it| &it.1.kept_awake));
            share.awake_until.retain(|_, &mut until| until > now);
            share.awake_until.extend(awake.map(|&player| (player, now + AWAKE_FOR)));
            (share.summaries, share.is_cut_off) = (summaries, false);
        }
        commands.extend(self.meetings());
        commands
    }

    /// Of two who suit each other, the one on the node with the higher id goes to the other. So
    /// they never pass on the way, and no node has to do the pairing for all.
    fn meetings(&self) -> Vec<(ConnectionId, SessionCommand)> {
        let Some(share) = &self.share else { return Vec::new() };
        let lower =
            share.summaries.iter().filter(|(node, it)| *node < share.node && !it.is_closing);
        let mut theirs: Vec<(NodeId, Wait)> =
            lower.flat_map(|(node, it)| it.waits.iter().map(|&wait| (*node, wait))).collect();
        let meet = |(connection, own): (ConnectionId, Wait)| {
            let found = theirs.iter().position(|(_, other)| own.suits(other, self.context.now))?;
            Some((connection, SessionCommand::Meet(theirs.remove(found).0)))
        };
        self.queue.waits().filter_map(meet).collect()
    }

    pub(in crate::lobby) fn neighbours(&self) -> impl Iterator<Item = &Summary> {
        self.share.iter().flat_map(|share| {
            share.summaries.iter().filter(|(node, _)| *node != share.node).map(|(_, it)| it)
        })
    }

    fn summaries(&self) -> impl Iterator<Item = &Summary> {
        self.share.iter().flat_map(|share| &share.summaries).map(|(_, summary)| summary)
    }

    pub(crate) fn is_in_tournament(&self, player: PlayerId) -> bool {
        self.summaries().any(|summary| summary.in_tournaments.contains(&player))
    }

    pub(in crate::lobby) fn is_kept_awake_elsewhere(&self, player: PlayerId) -> bool {
        self.share.as_ref().is_some_and(|share| share.awake_until.contains_key(&player))
    }
}
