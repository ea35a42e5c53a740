//! A tournament that is in memory: giving its due matches rooms, and following them.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use downstack_protocol::{PlayerId, RoomCode};

use super::Tournament;
use super::audience::Audience;
use super::calls::{Call, CallOff};
use super::schedule::{MatchIndex, id_of};
use super::venue::{TournamentChange, Venue};
use crate::room::{Context, Room};
use crate::sessions::{Client, ConnectionId};

/// After that, a tournament that nobody follows calls no more matches.
const BOTS_PLAY_UNSEEN_FOR: Duration = Duration::from_mins(30);
/// Of calls and of forfeits, since every game on the server waits for a turn to end.
const MATCHES_PER_TURN: usize = 16;

pub(super) struct LiveTournament {
    pub tournament: Tournament,
    pub audience: Audience,
    is_unsaved: bool,
    stored: Option<Arc<Tournament>>,
    /// It has more matches to call or to forfeit than one turn takes on.
    pub is_behind: bool,
    /// None of its entrants or organisers is connected, or none can be let in.
    is_deserted: bool,
    pub changed_at: Duration,
    /// When it last had anyone following it.
    pub followed_at: Duration,
    /// After a restart, those who were present need a moment to be so again.
    pub starts_no_sooner_than: Duration,
}

impl LiveTournament {
    pub fn new(tournament: Tournament, now: Duration) -> Box<LiveTournament> {
        Box::new(LiveTournament {
            is_unsaved: tournament.password.as_ref().is_some_and(|it| !it.has_slow_hash()),
            audience: Audience::of(&tournament),
            stored: (tournament.revision > 0).then(|| Arc::new(tournament.clone())),
            tournament,
            is_behind: false,
            is_deserted: false,
            changed_at: now,
            followed_at: now,
            starts_no_sooner_than: now,
        })
    }

    pub fn note_change(&mut self) {
        self.is_unsaved = true;
        self.audience.note_change();
    }

    /// One that is not to come back after a restart is stored only when it is finished.
    pub fn save(&mut self, venue: &mut impl Venue, is_kept: bool) {
        if !std::mem::take(&mut self.is_unsaved) {
            return;
        }
        self.changed_at = venue.context().now;
        if is_kept {
            self.store(venue, self.tournament.clone(), true);
        } else if self.tournament.is_finished() {
            self.save_as_closed(venue);
        }
    }

    pub fn save_as_closed(&mut self, venue: &mut impl Venue) {
        let mut tournament = self.tournament.clone();
        tournament.close(venue.context().now);
        self.store(venue, tournament, false);
    }

    fn store(&mut self, venue: &mut impl Venue, copy: Tournament, is_live: bool) {
        self.tournament.revision += 1;
        let tournament = Arc::new(Tournament { revision: self.tournament.revision, ..copy });
        let previous = self.stored.replace(tournament.clone());
        venue.save(TournamentChange { tournament, previous, is_live });
    }

    /// For someone who has just become an entrant or an organiser. `asker` is answered in any case.
    pub fn add_to_audience(
        &mut self,
        venue: &mut impl Venue,
        player: PlayerId,
        asker: Option<ConnectionId>,
    ) {
        self.audience.update(venue, &self.tournament);
        for connection in venue.connections_of(player) {
            if Some(connection) == asker || !self.audience.has(connection) {
                self.audience.add(venue, connection);
            }
        }
    }

    pub fn hear_endings(&mut self, venue: &mut impl Venue) {
        let Context { now, closing, .. } = *venue.context();
        for ending in venue.take_endings(self.tournament.code()) {
            self.tournament.series_ended(now, ending, closing);
            self.note_change();
        }
    }

    /// All that a tournament does by itself.
    pub fn run_matches(&mut self, venue: &mut impl Venue) {
        self.hear_endings(venue);
        self.is_behind = false;
        // A server that is stopping starts no rounds, so nobody can be late for one.
        let is_closing = venue.context().closing;
        if !is_closing {
            self.follow_rooms(venue);
            self.forfeit_no_shows(venue);
            self.keep_time(venue);
        }
        for call_off in std::mem::take(&mut self.tournament.call_offs) {
            self.call_off(venue, call_off);
        }
        if !is_closing {
            self.open_rooms(venue);
            self.seat_entrants(venue);
            self.follow_rooms(venue);
        }
    }

    fn keep_time(&mut self, venue: &mut impl Venue) {
        let Context { now, date, .. } = *venue.context();
        let is_due = self.tournament.awaited_start().is_some_and(|start| start <= date);
        if is_due && now >= self.starts_no_sooner_than && !venue.is_cut_off() {
            let is_connected = |&player: &PlayerId| !venue.connections_of(player).is_empty();
            let present: BTreeSet<PlayerId> =
                self.tournament.people().filter(is_connected).collect();
            let random = &mut venue.context().random;
            if self.tournament.start_if_due(now, date, |it| present.contains(&it), random) {
                self.followed_at = now;
                self.note_change();
            }
        }
        if self.tournament.run_arena(now, date, |player| !venue.connections_of(player).is_empty()) {
            self.note_change();
        }
    }

    fn call_off(&self, venue: &mut impl Venue, CallOff { call, reason, loser }: CallOff) {
        if self.room_of(venue, &call).is_some() {
            venue.visit_room(call.room, |room, context| room.call_off(context, reason, loser));
        } else if let Some(mut series) = call.series {
            let ending = series.call_off(loser);
            // With no room to tell them, both hear of it when they next connect.
            if let (_, Some(finished)) = series.finish(call.room, ending, true, |_| false) {
                venue.save_series(finished);
            }
        }
    }

    /// When nobody at all is connected, or can be let in, the fault is not the players', and the clocks wait.
    fn forfeit_no_shows(&mut self, venue: &mut impl Venue) {
        let now = venue.context().now;
        let is_involved = |client: &Client| self.tournament.involves(client.person.id);
        let is_deserted =
            venue.is_cut_off() || !self.audience.clients(venue.sessions()).any(is_involved);
        if std::mem::replace(&mut self.is_deserted, is_deserted) {
            self.tournament.restart_clocks(now);
            if !is_deserted {
                self.audience.note_change();
            }
        } else if !is_deserted {
            let late = self.tournament.no_shows(now);
            self.is_behind |= late.len() > MATCHES_PER_TURN;
            for index in late.into_iter().take(MATCHES_PER_TURN) {
                self.tournament.forfeit_no_show(now, index);
                self.note_change();
            }
        }
    }

    /// `None` if it was lost. Its code may have gone to another since.
    fn room_of<'a>(&self, venue: &'a impl Venue, call: &Call) -> Option<&'a Room> {
        venue
            .room(call.room)
            .filter(|room| room.match_ref() == Some(self.tournament.match_ref(call)))
    }

    /// Each called match that has its room.
    pub fn called_rooms(&self, venue: &impl Venue) -> Vec<(MatchIndex, RoomCode)> {
        let with_room =
            self.tournament.calls().filter(|(_, call)| self.room_of(venue, call).is_some());
        with_room.map(|(index, call)| (index, call.room)).collect()
    }

    /// That of the player's called match, with the match.
    pub fn called_room_of<'a>(
        &self,
        venue: &'a impl Venue,
        player: PlayerId,
    ) -> Option<(MatchIndex, &'a Room)> {
        let is_theirs = |index| self.tournament.sides(index).iter().any(|it| it.player == player);
        let (index, call) = self.tournament.calls().find(|&(index, _)| is_theirs(index))?;
        Some((index, self.room_of(venue, call)?))
    }

    pub fn follow_rooms(&mut self, venue: &mut impl Venue) {
        for (index, code) in self.called_rooms(venue) {
            let is_paused = self.tournament.is_match_paused(index);
            if venue.room(code).is_some_and(|room| room.is_match_paused() != is_paused) {
                venue.visit_room(code, |room, context| room.pause_match(context, is_paused));
            }
            let Some(room) = venue.room(code) else { continue };
            let Some(progress) = room.match_progress() else { continue };
            self.is_unsaved |= self.tournament.note_series(index, room.unfinished_series());
            if self.tournament.note_progress(index, progress) {
                self.audience.note_change();
            }
        }
    }

    /// For when the matches have new numbers.
    pub fn relabel_rooms(&self, venue: &mut impl Venue) {
        for (index, code) in self.called_rooms(venue) {
            let name = self.tournament.room_name(index);
            venue.visit_room(code, |room, context| room.relabel_match(context, id_of(index), name));
        }
    }

    /// A match waits while the server has no room or no bots to spare.
    fn open_rooms(&mut self, venue: &mut impl Venue) {
        let (now, maker) = (venue.context().now, self.tournament.maker);
        if now > self.followed_at + BOTS_PLAY_UNSEEN_FOR {
            return;
        }
        let lost = self.tournament.calls().filter(|(_, call)| self.room_of(venue, call).is_none());
        let due: Vec<MatchIndex> = lost.map(|it| it.0).chain(self.tournament.due(now)).collect();
        let (mut bots_left, mut opened) = (None, 0);
        for index in due {
            if opened == MATCHES_PER_TURN {
                self.is_behind = true;
                return;
            }
            let bots = self.tournament.sides(index).iter().filter(|it| it.level.is_some()).count();
            if bots > 0 {
                let left = bots_left.get_or_insert_with(|| venue.bots_left(maker));
                if *left < bots as i64 {
                    continue;
                }
                *left -= bots as i64;
            }
            let build = |code| self.tournament.call_to_new_room(now, index, code);
            let Some(code) = venue.open_room(maker, build) else { return };
            self.note_change();
            venue.visit_room(code, |room, context| {
                room.note_change();
                for entrant in self.tournament.sides(index) {
                    if let Some(level) = entrant.level {
                        room.seat_bot(context, entrant.player, entrant.name.clone(), level);
                    }
                }
            });
            opened += 1;
        }
    }
}
