//! The lobby's tournaments.
//!
//! - `requests` answers their messages, with `creating` and `refereeing`.
//! - `matches` gives due matches rooms, and `call` takes entrants to them.
//! - `audience` keeps those who follow one up to date.

mod audience;
mod creating;
mod matches;
mod refereeing;
mod requests;
mod summons;

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use audience::Audience;
use downstack_engine::TICKS_PER_SECOND;
use downstack_protocol::PlayerId;
use downstack_protocol::records::Page;
use downstack_protocol::tournament::{
    TournamentCode, TournamentInfo, TournamentListing, TournamentPhase,
};
pub(crate) use requests::is_for_tournaments;
use rustc_hash::FxHashSet;
pub(crate) use summons::MatchCall;

use super::Lobby;
use super::effect::{ConnectionId, Effect};
use crate::limits::{Limits, PerAddress};
use crate::room::{LONG_OUTAGE, MatchRef};
use crate::tournament::{Listed, Tournament};

/// That one account can organise or be entered in at once.
const PER_ACCOUNT: usize = 10;
/// With nobody following it. Until then its results can be corrected.
const FINISHED_STAYS_FOR: Duration = Duration::from_hours(12);
/// By then its entrants may have gone home, and must not all forfeit when its organiser looks in.
const COMES_BACK_PAUSED_AFTER: Duration = Duration::from_mins(30);

const TENDED_EVERY_TICKS: u64 = TICKS_PER_SECOND as u64 / 4;

struct LiveTournament {
    tournament: Tournament,
    audience: Audience,
    is_unsaved: bool,
    /// It has more matches to call or to forfeit than one turn takes on.
    is_behind: bool,
    /// None of its entrants or organisers is connected, or none can be let in.
    is_deserted: bool,
    changed_at: Duration,
    /// When it last had anyone following it.
    followed_at: Duration,
}

impl LiveTournament {
    fn new(tournament: Tournament, now: Duration) -> Box<LiveTournament> {
        let audience = Audience::of(&tournament);
        Box::new(LiveTournament {
            is_unsaved: tournament.password().is_some_and(|it| !it.has_slow_hash()),
            tournament,
            audience,
            is_behind: false,
            is_deserted: false,
            changed_at: now,
            followed_at: now,
        })
    }

    fn note_change(&mut self) {
        self.is_unsaved = true;
        self.audience.note_change();
    }
}

pub(super) struct Tournaments {
    live: BTreeMap<TournamentCode, Box<LiveTournament>>,
    /// Those that are only in the store, whose codes must not be given out again.
    closed: FxHashSet<TournamentCode>,
    creations: PerAddress,
    /// They are stored as they go, to come back at the next start.
    are_kept: bool,
}

impl Tournaments {
    pub fn new(limits: &Limits) -> Tournaments {
        Tournaments {
            live: BTreeMap::new(),
            closed: FxHashSet::default(),
            creations: PerAddress::new(limits.new_tournaments_per_hour, Duration::from_hours(1)),
            are_kept: false,
        }
    }

    fn unfinished(&self) -> impl Iterator<Item = &Tournament> {
        self.live.values().map(|live| &live.tournament).filter(|it| !it.is_finished())
    }

    pub fn await_player(&self, player: PlayerId) -> bool {
        self.unfinished().any(|tournament| tournament.involves(player))
    }

    /// Of those that are not finished.
    pub fn entrants(&self) -> impl Iterator<Item = PlayerId> {
        self.unfinished().flat_map(Tournament::entrants_still_in)
    }

    /// The organisers and entrants of all that are in memory.
    pub fn people(&self) -> impl Iterator<Item = PlayerId> {
        self.live.values().flat_map(|live| live.tournament.people())
    }

    pub fn has_call(&self, match_ref: MatchRef) -> bool {
        let live = self.live.get(&match_ref.tournament);
        live.is_some_and(|it| it.tournament.calls().any(|(_, call)| call.number == match_ref.call))
    }

    /// Someone who is waiting for a match, or a projector, may have nothing to say for hours.
    pub fn keep_awake(&self, connection: ConnectionId, since: Duration) -> bool {
        let is_going_on =
            |it: &LiveTournament| !it.tournament.is_finished() || it.changed_at >= since;
        self.live.values().any(|live| is_going_on(live) && live.audience.has(connection))
    }
}

impl Lobby {
    /// Before any room is restored. `age` is the time since it was stored.
    pub fn restore_tournament(&mut self, mut tournament: Tournament, age: Duration) {
        let now = self.context.now;
        tournament.restart_clocks(now);
        if age > LONG_OUTAGE {
            tournament.excuse_players();
        }
        if age > COMES_BACK_PAUSED_AFTER {
            tournament.pause_if_running();
        }
        self.tournaments.live.insert(tournament.code(), LiveTournament::new(tournament, now));
    }

    pub(crate) fn keep_tournaments(&mut self, are_kept: bool) {
        self.tournaments.are_kept = are_kept;
    }

    pub(crate) fn note_closed_tournament(&mut self, code: TournamentCode) {
        self.tournaments.closed.insert(code);
    }

    /// `None` also for one that is only in the store.
    pub(crate) fn tournament(&self, code: TournamentCode) -> Option<&Tournament> {
        Some(&self.tournaments.live.get(&code)?.tournament)
    }

    /// With every match: the truth that clients' views can be checked against.
    pub fn describe_tournament(&self, code: TournamentCode) -> Option<TournamentInfo> {
        Some(self.tournament(code)?.info(Listed::All))
    }

    pub(crate) fn has_closed_tournament(&self, code: TournamentCode) -> bool {
        self.tournaments.closed.contains(&code)
    }

    /// Open ones first, then running, then finished, and the largest first in each.
    pub(crate) fn public_tournaments(&self, page: u32) -> Page<TournamentListing> {
        let live = self.tournaments.live.values();
        let mut shown: Vec<_> =
            live.map(|live| live.audience.shown()).filter(|info| !info.cancelled).collect();
        shown.sort_by_key(|info| (info.phase as u8, usize::MAX - info.entrants.len()));
        let skipped = (page as usize).saturating_mul(downstack_protocol::records::PAGE_SIZE);
        Page::new(page, shown.into_iter().skip(skipped).map(TournamentListing::from))
    }

    /// Every call into a tournament goes through here. So it has heard of its series first, and all
    /// that follows from the call is done and stored in the same turn. A panic ends only that tournament.
    fn in_tournament<T>(
        &mut self,
        code: TournamentCode,
        call: impl FnOnce(&mut Lobby, &mut LiveTournament) -> T,
    ) -> Option<T> {
        let mut live = self.tournaments.live.remove(&code)?;
        let visit = || {
            self.pass_on_endings(&mut live);
            let result = call(self, &mut live);
            self.run_matches(&mut live);
            self.save_tournament(&mut live);
            self.update_audience(&mut live);
            result
        };
        let result = catch_unwind(AssertUnwindSafe(visit)).ok();
        if result.is_some() {
            self.tournaments.live.insert(code, live);
        } else {
            tracing::error!(tournament = %code, "a fault in the server stopped this tournament until the next start");
            self.tournaments.closed.insert(code);
            for (_, call) in live.tournament.calls() {
                let reason = "A fault in the server has stopped the tournament.";
                self.in_room(call.room, |room, context| room.call_off(context, reason, None));
            }
        }
        result
    }

    fn save_tournament(&mut self, live: &mut LiveTournament) {
        if !std::mem::take(&mut live.is_unsaved) {
            return;
        }
        live.changed_at = self.context.now;
        if self.tournaments.are_kept {
            let copy = Box::new(live.tournament.clone());
            self.context.effects.0.push_back(Effect::SaveTournament(copy));
        } else if live.tournament.is_finished() {
            self.store_as_closed(live.tournament.clone());
        }
    }

    fn store_as_closed(&mut self, mut tournament: Tournament) {
        tournament.close(self.context.now);
        self.context.effects.0.push_back(Effect::TournamentClosed(Box::new(tournament)));
    }

    /// Whatever ended a series, its tournament hears of it before the turn's effects are given out.
    pub(super) fn settle_match_endings(&mut self) {
        while let Some(code) = self.context.match_endings.first().map(|it| it.match_ref.tournament)
        {
            if self.in_tournament(code, |_, _| ()).is_none() {
                self.context.match_endings.retain(|ending| ending.match_ref.tournament != code);
            }
        }
    }

    /// They take turns, so that many large ones do not add up in one tick.
    pub(super) fn update_due_tournaments(&mut self) {
        let due = (self.tick..)
            .zip(&self.tournaments.live)
            .filter(|(turn, (_, live))| live.is_behind || turn.is_multiple_of(TENDED_EVERY_TICKS));
        self.tend(due.map(|(_, (&code, _))| code).collect());
    }

    pub(super) fn update_tournaments(&mut self) {
        self.tend(self.tournaments.live.keys().copied().collect());
    }

    fn tend(&mut self, codes: Vec<TournamentCode>) {
        let now = self.context.now;
        let longest_wait = Duration::from_hours(self.limits.tournament_idle_hours.into());
        for code in codes {
            let is_forgotten = self.in_tournament(code, |lobby, live| {
                if live.audience.forget_gone(|connection| lobby.clients.contains_key(&connection)) {
                    live.followed_at = now;
                }
                let is_finished = live.tournament.phase() == TournamentPhase::Finished;
                now >= live.followed_at
                    + if is_finished { FINISHED_STAYS_FOR } else { longest_wait }
            });
            if is_forgotten == Some(true) {
                self.close_tournament(code);
            }
        }
    }

    fn close_tournament(&mut self, code: TournamentCode) {
        self.in_tournament(code, |lobby, live| {
            live.tournament.close(lobby.context.now);
            live.audience.note_change();
        });
        let Some(live) = self.tournaments.live.remove(&code) else { return };
        if live.tournament.is_worth_keeping() {
            self.tournaments.closed.insert(code);
        }
        self.store_as_closed(live.tournament);
    }

    /// It is stored and shown when they are next tended. `change` returns whether it changed anything.
    pub(super) fn change_tournaments(&mut self, change: impl Fn(&mut Tournament) -> bool) {
        for live in self.tournaments.live.values_mut() {
            if change(&mut live.tournament) {
                live.note_change();
            }
        }
    }

    /// For someone who is banned, so that nobody waits for them.
    pub(crate) fn disqualify_everywhere(&mut self, player: PlayerId) {
        let now = self.context.now;
        self.change_tournaments(|tournament| tournament.turn_away(player));
        let theirs = self.tournaments.unfinished().filter(|it| it.entry(player).is_some());
        for code in theirs.map(Tournament::code).collect::<Vec<_>>() {
            self.in_tournament(code, |_, live| {
                live.tournament.disqualify(now, player).map(|()| live.note_change())
            });
        }
    }
}
