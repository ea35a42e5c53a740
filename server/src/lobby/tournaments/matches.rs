//! Giving a tournament's due matches rooms.

use std::time::Duration;

use downstack_protocol::{PlayerId, RoomCode};

use super::LiveTournament;
use crate::bracket::{MatchIndex, id_of};
use crate::limits::Address;
use crate::lobby::effect::Effect;
use crate::lobby::{Listed, Lobby};
use crate::room::{MatchRef, Room};
use crate::tournament::{Call, Release};

/// After that, a tournament that nobody follows calls no more matches.
const BOTS_PLAY_UNSEEN_FOR: Duration = Duration::from_mins(30);

/// Of calls and of forfeits, since every game on the server waits for a turn to end.
const MATCHES_PER_TURN: usize = 16;

impl Lobby {
    pub(super) fn pass_on_endings(&mut self, live: &mut LiveTournament) {
        let (code, now) = (live.tournament.code(), self.context.now);
        for ending in
            self.context.match_endings.extract_if(.., |it| it.match_ref.tournament == code)
        {
            live.tournament.series_ended(now, ending, self.context.closing);
            live.note_change();
        }
    }

    /// All that a tournament does by itself.
    pub(super) fn run_matches(&mut self, live: &mut LiveTournament) {
        self.pass_on_endings(live);
        live.is_behind = false;
        // A server that is stopping starts no rounds, so nobody can be late for one.
        if !self.context.closing {
            self.follow_rooms(live);
            self.forfeit_no_shows(live);
        }
        for release in live.tournament.take_releases() {
            self.release_room(release);
        }
        if !self.context.closing {
            self.open_rooms(live);
            self.summon_entrants(live);
            self.follow_rooms(live);
        }
    }

    fn release_room(&mut self, Release { room, match_ref, reason, loser, series }: Release) {
        if self.is_match_room(room, match_ref) {
            self.in_room(room, |room, context| room.call_off(context, &reason, loser));
        } else if let Some(mut series) = series {
            let ending = series.call_off(loser);
            // With no room to tell them, both hear of it when they next connect.
            let (_, finished) = series.finish(room, ending, true, |_| false);
            self.context
                .effects
                .0
                .extend(finished.map(|series| Effect::SaveSeries(Box::new(series))));
        }
    }

    /// When nobody at all is connected, or can be let in, the fault is not the players', and the clocks wait.
    fn forfeit_no_shows(&mut self, live: &mut LiveTournament) {
        let is_deserted = self.share.as_ref().is_some_and(|share| share.is_cut_off)
            || !self.followers(live).any(|it| live.tournament.involves(it.person.id));
        if std::mem::replace(&mut live.is_deserted, is_deserted) {
            live.tournament.restart_clocks(self.context.now);
            if !is_deserted {
                live.audience.note_change();
            }
        } else if !is_deserted {
            let late = live.tournament.no_shows(self.context.now);
            live.is_behind |= late.len() > MATCHES_PER_TURN;
            for index in late.into_iter().take(MATCHES_PER_TURN) {
                live.tournament.forfeit_no_show(self.context.now, index);
                live.note_change();
            }
        }
    }

    /// A room's code may have gone to another since.
    fn is_match_room(&self, code: RoomCode, match_ref: MatchRef) -> bool {
        self.rooms.get(&code).is_some_and(|listed| listed.room.match_ref() == Some(match_ref))
    }

    /// Each called match, with its room unless that was lost.
    pub(super) fn called_rooms(
        &self,
        live: &LiveTournament,
    ) -> Vec<(MatchIndex, Option<RoomCode>)> {
        live.tournament
            .calls()
            .map(|(index, call)| (index, self.room_of_call(live, call)))
            .collect()
    }

    fn room_of_call(&self, live: &LiveTournament, call: &Call) -> Option<RoomCode> {
        self.is_match_room(call.room, live.tournament.match_ref(call)).then_some(call.room)
    }

    /// That of the player's called match, with the match.
    pub(super) fn called_room_of(
        &self,
        live: &LiveTournament,
        player: PlayerId,
    ) -> Option<(MatchIndex, RoomCode)> {
        let is_theirs = |index| live.tournament.sides(index).iter().any(|it| it.player == player);
        let (index, call) = live.tournament.calls().find(|&(index, _)| is_theirs(index))?;
        Some((index, self.room_of_call(live, call)?))
    }

    pub(super) fn follow_rooms(&mut self, live: &mut LiveTournament) {
        for (index, code) in self.called_rooms(live) {
            let is_paused = live.tournament.is_match_paused(index);
            if let Some(code) = code.filter(|it| self.rooms[it].room.is_match_paused() != is_paused)
            {
                self.in_room(code, |room, context| room.pause_match(context, is_paused));
            }
            let Some(room) = code.and_then(|code| Some(&self.rooms.get(&code)?.room)) else {
                continue;
            };
            let Some(progress) = room.match_progress() else { continue };
            live.is_unsaved |= live.tournament.note_series(index, room.unfinished_series());
            if live.tournament.note_progress(index, progress) {
                live.audience.note_change();
            }
        }
    }

    /// For when the matches have new numbers, or the tournament a new name.
    pub(super) fn relabel_rooms(&mut self, live: &LiveTournament) {
        for (index, code) in self.called_rooms(live) {
            let (Some(code), name) = (code, live.tournament.room_name(index)) else { continue };
            self.in_room(code, |room, context| room.relabel_match(context, id_of(index), name));
        }
    }

    /// A match waits while the server has no room or no bots to spare.
    fn open_rooms(&mut self, live: &mut LiveTournament) {
        if self.context.now > live.followed_at + BOTS_PLAY_UNSEEN_FOR {
            return;
        }
        let lost = self.called_rooms(live).into_iter().filter(|it| it.1.is_none()).map(|it| it.0);
        let (mut bots_left, mut opened) = (None, 0);
        for index in lost.chain(live.tournament.due(self.context.now)) {
            if opened == MATCHES_PER_TURN {
                live.is_behind = true;
                return;
            }
            let bots = live.tournament.sides(index).iter().filter(|it| it.level.is_some()).count();
            let maker = live.tournament.maker();
            if bots > 0 {
                let left = bots_left.get_or_insert_with(|| self.bots_left_for(maker));
                if *left < bots as i64 {
                    continue;
                }
                *left -= bots as i64;
            }
            if self.require_space(None).is_err() {
                return;
            }
            self.open_room(live, index);
            opened += 1;
        }
    }

    fn bots_left_for(&self, maker: Option<Address>) -> i64 {
        let share =
            |maker| i64::from(self.limits.bots_per_address) - i64::from(self.bots_of(maker));
        self.context.bots_left.min(maker.map_or(i64::MAX, share))
    }

    fn open_room(&mut self, live: &mut LiveTournament, index: MatchIndex) {
        let code = self.unused_code(false);
        live.tournament.call(self.context.now, index, code);
        live.note_change();
        let (tournament_match, settings, series) = live.tournament.tournament_match(index);
        let mut room = Room::for_match(code, tournament_match, settings, series);
        room.note_change();
        self.rooms.insert(code, Listed::new(room, live.tournament.maker()));
        self.in_room(code, |room, context| {
            for entry in live.tournament.sides(index) {
                if let Some(level) = entry.level {
                    room.seat_bot(context, entry.player, entry.name.clone(), level);
                }
            }
        });
    }
}
