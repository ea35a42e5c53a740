//! Who follows a tournament: every connection of its organisers and entrants, and any that watches it.

use std::collections::BTreeSet;
use std::time::Duration;

use bytes::Bytes;
use downstack_protocol::tournament::{TournamentCode, TournamentInfo};
use downstack_protocol::{PlayerId, ToClient};

use super::{LiveTournament, PER_ACCOUNT};
use crate::lobby::effect::{ConnectionId, Effects, Outgoing};
use crate::lobby::{Client, Lobby};
use crate::tournament::{Listed, Tournament};

/// Up to this many entrants and followers hear of each change at once. For more, changes are gathered.
const SMALL_TOURNAMENT: usize = 32;
const GATHERING: Duration = Duration::from_millis(500);

pub struct Audience {
    connections: BTreeSet<ConnectionId>,
    /// What all of them have been told.
    shown: TournamentInfo,
    /// That as a complete message, once someone has needed it.
    complete: Option<Bytes>,
    is_behind: bool,
    next_update_at: Duration,
}

impl Audience {
    pub fn of(tournament: &Tournament) -> Audience {
        Audience {
            connections: BTreeSet::new(),
            shown: tournament.info(Listed::Nearest),
            complete: None,
            is_behind: false,
            next_update_at: Duration::ZERO,
        }
    }

    pub fn shown(&self) -> &TournamentInfo {
        &self.shown
    }

    pub fn note_change(&mut self) {
        self.is_behind = true;
    }

    pub fn has(&self, connection: ConnectionId) -> bool {
        self.connections.contains(&connection)
    }

    pub fn connections(&self) -> impl Iterator<Item = ConnectionId> {
        self.connections.iter().copied()
    }

    /// Also for one that is in it, to be told everything again.
    pub fn add(&mut self, effects: &mut Effects, connection: ConnectionId) {
        self.connections.insert(connection);
        let encode = || ToClient::Tournament(Box::new(self.shown.clone().into())).encode().into();
        effects.push(connection, Outgoing::Frame(self.complete.get_or_insert_with(encode).clone()));
    }

    /// Returns whether anyone is left.
    pub fn forget_gone(&mut self, is_here: impl Fn(ConnectionId) -> bool) -> bool {
        self.connections.retain(|&connection| is_here(connection));
        !self.connections.is_empty()
    }

    fn update(&mut self, effects: &mut Effects, tournament: &Tournament) {
        let info = tournament.info(Listed::Nearest);
        self.is_behind = false;
        if info != self.shown {
            let update = ToClient::Tournament(Box::new(info.update_from(&self.shown)));
            effects.broadcast(self.connections(), &update);
            (self.shown, self.complete) = (info, None);
        }
    }
}

impl Lobby {
    pub(super) fn followers<'a>(
        &'a self,
        live: &'a LiveTournament,
    ) -> impl Iterator<Item = &'a Client> {
        live.audience.connections().filter_map(|connection| self.clients.get(&connection))
    }

    pub(super) fn update_audience(&mut self, live: &mut LiveTournament) {
        let (now, LiveTournament { audience, tournament, .. }) = (self.context.now, live);
        let is_small =
            audience.connections.len().max(audience.shown.entrants.len()) <= SMALL_TOURNAMENT;
        let is_urgent = is_small || audience.shown.phase != tournament.phase();
        if audience.is_behind && (is_urgent || now >= audience.next_update_at) {
            audience.next_update_at = now + GATHERING;
            audience.update(&mut self.context.effects, tournament);
        }
    }

    /// For someone who has just become an entrant or an organiser. `asker` is answered in any case.
    pub(super) fn add_to_audience(
        &mut self,
        live: &mut LiveTournament,
        player: PlayerId,
        asker: Option<ConnectionId>,
    ) {
        self.update_audience(live);
        for connection in self.connections_for_tournaments(player) {
            if Some(connection) == asker || !live.audience.has(connection) {
                live.audience.add(&mut self.context.effects, connection);
            }
        }
    }

    /// A watcher is in none of a tournament's lists, but may be in its chat.
    pub(in crate::lobby) fn tell_watchers_of_name(&mut self, player: PlayerId, name: &str) {
        let connections = self.connections_for_tournaments(player);
        let message = ToClient::PlayerRenamed { player, name: name.into() };
        for live in self.tournaments.live.values() {
            if !live.tournament.involves(player)
                && connections.iter().any(|&it| live.audience.has(it))
            {
                self.context.effects.broadcast(live.audience.connections(), &message);
            }
        }
    }

    /// In each of their connections that follows it.
    pub(super) fn tell_follower(&mut self, live: &LiveTournament, player: PlayerId, message: &str) {
        let connections = self.connections_for_tournaments(player).into_iter();
        let notice = ToClient::notice(message);
        self.context.effects.broadcast(connections.filter(|&it| live.audience.has(it)), &notice);
    }

    pub(super) fn connections_for_tournaments(&self, player: PlayerId) -> Vec<ConnectionId> {
        match &self.share {
            Some(share) => share.followers.get(&player).cloned().unwrap_or_default(),
            None => self.sessions.of(player).iter().filter_map(|it| it.connection).collect(),
        }
    }

    /// A new connection is told of its account's unfinished tournaments, and of the last to finish.
    pub(in crate::lobby) fn follow_own_tournaments(&mut self, connection: ConnectionId) {
        let person = &self.clients[&connection].person;
        let is_theirs = |live: &&mut Box<LiveTournament>| live.tournament.involves(person.id);
        let mut own: Vec<_> = self.tournaments.live.values_mut().filter(is_theirs).collect();
        own.sort_by_key(|live| (live.tournament.is_finished(), Duration::MAX - live.changed_at));
        let unfinished = own.partition_point(|live| !live.tournament.is_finished());
        for live in own.into_iter().take(PER_ACCOUNT.min(unfinished + 1)) {
            live.audience.add(&mut self.context.effects, connection);
        }
    }

    /// A connection watches one at a time, besides those of its account.
    pub(super) fn set_watching(&mut self, connection: ConnectionId, code: Option<TournamentCode>) {
        let Some(client) = self.clients.get_mut(&connection) else { return };
        client.watching = code;
        for (&other, live) in &mut self.tournaments.live {
            if Some(other) != code && !live.tournament.involves(client.person.id) {
                live.audience.connections.remove(&connection);
            }
        }
    }
}
