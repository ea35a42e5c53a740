//! The server's tournaments: keeping them going, storing them, and forgetting them.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use downstack_engine::TICKS_PER_SECOND;
use downstack_protocol::records::{PAGE_SIZE, Page};
use downstack_protocol::tournament::{
    Entrant, Format, TournamentCode, TournamentListing, TournamentPhase,
};
use downstack_protocol::{PlayerId, RoomCode, ToClient, phrase};
use rustc_hash::FxHashSet;

use super::Tournament;
use super::audience::Audience;
use super::live::LiveTournament;
use super::seating::MatchCall;
use super::venue::Venue;
use crate::limits::{Limits, PerAddress};
use crate::room::{LONG_OUTAGE, MatchRef};
use crate::sessions::{AccountSessions, ConnectionId, SessionId};

/// That one account can organise or be entered in at once.
pub(super) const PER_ACCOUNT: usize = 10;
/// With nobody following it. Until then its results can be corrected.
const FINISHED_STAYS_FOR: Duration = Duration::from_hours(12);
/// By then its entrants may have gone home, and must not all forfeit when its organiser looks in.
const COMES_BACK_PAUSED_AFTER: Duration = Duration::from_mins(30);
/// For its entrants to connect again, before a bracket starts without them.
const START_WAITS_AFTER_RESTART: Duration = Duration::from_secs(15);
const UPDATED_EVERY_TICKS: u64 = TICKS_PER_SECOND as u64 / 4;

pub struct Tournaments {
    pub(super) limits: Limits,
    pub(super) live: BTreeMap<TournamentCode, Box<LiveTournament>>,
    /// Those that are only in the store, whose codes must not be given out again.
    pub closed: FxHashSet<TournamentCode>,
    /// In a cluster, the codes that this node may give out.
    pub(super) reserve: Option<Vec<TournamentCode>>,
    pub(super) creations: PerAddress,
    /// They are stored as they go, to come back at the next start.
    pub are_kept: bool,
}

impl Tournaments {
    pub fn new(limits: Limits) -> Tournaments {
        Tournaments {
            live: BTreeMap::new(),
            closed: FxHashSet::default(),
            creations: PerAddress::new(limits.new_tournaments_per_hour, Duration::from_hours(1)),
            reserve: None,
            are_kept: false,
            limits,
        }
    }

    /// `age` is the time since it was stored.
    pub fn restore(&mut self, now: Duration, tournament: Tournament, age: Duration) {
        let mut live = LiveTournament::new(tournament, now);
        let tournament = &mut live.tournament;
        if tournament.settings.format != Format::Arena {
            live.starts_no_sooner_than = now + START_WAITS_AFTER_RESTART;
        }
        tournament.restart_clocks(now);
        if age > LONG_OUTAGE {
            tournament.excuse_players();
        }
        if age > COMES_BACK_PAUSED_AFTER {
            tournament.pause_if_running();
        }
        live.audience = Audience::of(tournament);
        self.live.insert(tournament.code(), live);
    }

    /// `None` also for one that is only in the store.
    pub fn get(&self, code: TournamentCode) -> Option<&Tournament> {
        Some(&self.live.get(&code)?.tournament)
    }

    /// For an event's code, its current edition's. Any other stays as it is.
    pub fn resolve(&self, code: TournamentCode) -> TournamentCode {
        let mut all = self.live.values().map(|live| &live.tournament);
        all.find(|it| it.event_that_leads_here() == Some(code)).map_or(code, Tournament::code)
    }

    /// Finished ones stay in memory only while there is room, or an arena's last matches go on.
    pub(super) fn insert(&mut self, venue: &mut impl Venue, tournament: Tournament) {
        let is_done = |it: &Tournament| {
            it.is_finished() && !it.is_due_a_sequel() && it.calls().next().is_none()
        };
        let finished = self.live.iter().filter(|(_, live)| is_done(&live.tournament));
        if let Some((&oldest, _)) = finished.min_by_key(|(_, live)| live.changed_at)
            && self.live.len() >= self.limits.tournaments as usize
        {
            self.close(venue, oldest);
        }
        self.live.insert(tournament.code(), LiveTournament::new(tournament, venue.context().now));
        self.drop_used_codes();
    }

    /// In the turn in which the last edition finished, so that the two are stored together.
    fn open_sequel(&mut self, venue: &mut impl Venue, last: TournamentCode) {
        let Ok([code]) = self.unused_codes(&mut venue.context().random) else { return };
        let sequel = self.visit(venue, last, |live, venue| {
            live.note_change();
            live.tournament.open_sequel(venue.context().date, code)
        });
        if let Some(Some(sequel)) = sequel {
            self.insert(venue, sequel);
            self.visit(venue, code, |live, _| live.note_change());
        }
    }

    pub fn unfinished(&self) -> impl Iterator<Item = &Tournament> {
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

    /// The room of the featured match, or else of the best placed entrant who has one.
    pub fn leaders_room(&self, code: TournamentCode) -> Option<Option<RoomCode>> {
        let info = &self.live.get(&self.resolve(code))?.audience.shown;
        let called: Vec<_> = info.matches.iter().filter(|it| it.room.is_some()).collect();
        let featured = called.iter().find(|it| Some(it.id) == info.featured);
        let match_of =
            |it: &Entrant| called.iter().find(|called| called.side_of(it.player).is_some());
        Some(
            featured
                .or_else(|| info.standings().into_iter().find_map(match_of))
                .and_then(|it| it.room),
        )
    }

    pub fn has_call(&self, MatchRef { tournament, call }: MatchRef) -> bool {
        self.get(tournament).is_some_and(|it| it.calls().any(|(_, other)| other.number == call))
    }

    /// Someone who is waiting for a match, or a projector, may have nothing to say for hours.
    pub fn keep_awake(&self, connection: ConnectionId, since: Duration) -> bool {
        let is_going_on =
            |it: &LiveTournament| !it.tournament.is_finished() || it.changed_at >= since;
        self.live.values().any(|live| is_going_on(live) && live.audience.has(connection))
    }

    pub fn listings(&self) -> Vec<TournamentListing> {
        let shown = self.live.values().map(|live| &live.audience.shown);
        shown.filter(|info| !info.cancelled).map(TournamentListing::from).collect()
    }

    /// Open ones first, then running, then finished. In each, the soonest and then the largest are first.
    pub fn page_of(listings: &[TournamentListing], page: u32) -> Page<TournamentListing> {
        let mut sorted: Vec<_> = listings.iter().collect();
        sorted.sort_by_key(|it| {
            let start = it.settings.starts_at.filter(|_| it.phase == TournamentPhase::Open);
            (it.phase as u8, start, Reverse(it.entrant_count), it.tournament)
        });
        let skipped = (page as usize).saturating_mul(PAGE_SIZE);
        Page::new(page, sorted.into_iter().skip(skipped).cloned())
    }

    /// Every call into a tournament goes through here. So it has heard of its series first, and all
    /// that follows from the call is done and stored in the same turn. A panic ends only that tournament.
    pub(super) fn visit<V: Venue, T>(
        &mut self,
        venue: &mut V,
        code: TournamentCode,
        call: impl FnOnce(&mut LiveTournament, &mut V) -> T,
    ) -> Option<T> {
        let live = self.live.get_mut(&code)?;
        let visit = || {
            live.hear_endings(venue);
            let result = call(live, venue);
            live.run_matches(venue);
            live.save(venue, self.are_kept);
            live.audience.update(venue, &live.tournament);
            result
        };
        let result = catch_unwind(AssertUnwindSafe(visit)).ok();
        if result.is_none() {
            tracing::error!(tournament = %code, "a fault in the server stopped this tournament until the next start");
            self.closed.insert(code);
            for (_, call) in self.live.remove(&code)?.tournament.calls() {
                let reason = phrase!("fault-in-server-has-stopped");
                venue.visit_room(call.room, |room, context| room.call_off(context, reason, None));
            }
        } else if self.live[&code].tournament.is_due_a_sequel() {
            self.open_sequel(venue, code);
        }
        result
    }

    pub fn hear_endings(&mut self, code: TournamentCode, venue: &mut impl Venue) {
        if self.visit(venue, code, |_, _| ()).is_none() {
            venue.take_endings(code);
        }
    }

    /// They take turns, so that many large ones do not add up in one tick.
    pub fn update_due(&mut self, venue: &mut impl Venue, tick: u64) {
        let due = (tick..)
            .zip(&self.live)
            .filter(|(turn, (_, live))| live.is_behind || turn.is_multiple_of(UPDATED_EVERY_TICKS));
        self.update(venue, due.map(|(_, (&code, _))| code).collect());
    }

    pub fn update_all(&mut self, venue: &mut impl Venue) {
        self.update(venue, self.live.keys().copied().collect());
    }

    fn update(&mut self, venue: &mut impl Venue, codes: Vec<TournamentCode>) {
        let now = venue.context().now;
        let longest_wait = Duration::from_hours(self.limits.tournament_idle_hours.into());
        for code in codes {
            let is_forgotten = self.visit(venue, code, |live, venue| {
                live.audience.connections.retain(|&it| venue.sessions().client(it).is_some());
                if !live.audience.connections.is_empty()
                    || live.tournament.awaited_start().is_some()
                {
                    live.followed_at = now;
                }
                let is_finished = live.tournament.is_finished();
                now >= live.followed_at
                    + if is_finished { FINISHED_STAYS_FOR } else { longest_wait }
            });
            if is_forgotten == Some(true) {
                self.close(venue, code);
            }
        }
    }

    pub(super) fn close(&mut self, venue: &mut impl Venue, code: TournamentCode) {
        // First, since an event's next edition needs what closing forgets.
        self.visit(venue, code, |live, venue| {
            if !live.tournament.is_finished() {
                live.tournament.cancel(venue.context().now);
            }
        });
        self.visit(venue, code, |live, venue| {
            live.tournament.close(venue.context().now);
            live.audience.note_change();
        });
        let Some(mut live) = self.live.remove(&code) else { return };
        if live.tournament.is_worth_keeping() {
            self.closed.insert(code);
        }
        live.save_as_closed(venue);
    }

    /// It is stored and shown when they are next updated. `change` returns whether it changed anything.
    pub fn change_each(&mut self, change: impl Fn(&mut Tournament) -> bool) {
        for live in self.live.values_mut() {
            if change(&mut live.tournament) {
                live.note_change();
            }
        }
    }

    /// For someone whose account is erased. Matches' rooms are named after a title that may have changed.
    pub fn forget(&mut self, venue: &mut impl Venue, player: PlayerId) {
        self.change_each(|tournament| tournament.forget(player));
        let all = self.live.values().map(|live| &live.tournament);
        let theirs =
            all.filter(|it| it.organisers.iter().any(|organiser| organiser.player == player));
        for code in theirs.map(Tournament::code).collect::<Vec<_>>() {
            self.visit(venue, code, |live, venue| live.relabel_rooms(venue));
        }
    }

    /// For someone who is banned, so that nobody waits for them.
    pub fn disqualify_everywhere(&mut self, venue: &mut impl Venue, player: PlayerId) {
        self.change_each(|tournament| tournament.turn_away(player));
        let theirs = self.unfinished().filter(|it| it.entry(player).is_some());
        for code in theirs.map(Tournament::code).collect::<Vec<_>>() {
            self.visit(venue, code, |live, venue| {
                live.tournament.disqualify(venue.context().now, player).map(|()| live.note_change())
            });
        }
    }

    /// A new connection is told of its account's unfinished tournaments, and of the last to finish.
    pub fn follow_own(&mut self, venue: &mut impl Venue, connection: ConnectionId) {
        let player = venue.sessions()[connection].person.id;
        let mut own: Vec<_> =
            self.live.values_mut().filter(|live| live.tournament.involves(player)).collect();
        own.sort_by_key(|live| (live.tournament.is_finished(), Duration::MAX - live.changed_at));
        let unfinished = own.partition_point(|live| !live.tournament.is_finished());
        for live in own.into_iter().take(PER_ACCOUNT.min(unfinished + 1)) {
            live.audience.add(venue, connection);
        }
    }

    /// For one that has come from another node. Its people may be following others here already.
    pub fn gather_audience(&mut self, venue: &mut impl Venue, code: TournamentCode) {
        let Some(live) = self.live.get_mut(&code) else { return };
        for player in live.tournament.people().collect::<Vec<_>>() {
            live.add_to_audience(venue, player, None);
        }
        // Once stored in this release's format, it cannot also be taken by a node of an older one.
        live.note_change();
    }

    /// A watcher is in none of a tournament's lists, but may be in its chat.
    pub fn tell_watchers_of_name(&self, venue: &mut impl Venue, player: PlayerId, name: &str) {
        let connections = venue.connections_of(player);
        let message = ToClient::PlayerRenamed { player, name: name.into() };
        for LiveTournament { tournament, audience, .. } in self.live.values().map(Box::as_ref) {
            if !tournament.involves(player) && connections.iter().any(|&it| audience.has(it)) {
                venue.broadcast(audience.connections.iter().copied(), &message);
            }
        }
    }

    /// For a cluster, which takes the steps of seating an entrant one by one.
    pub fn match_calls(&self, venue: &mut impl Venue) -> Vec<MatchCall> {
        let is_closing = venue.context().closing;
        self.live
            .values()
            .filter(|_| !is_closing)
            .flat_map(|live| live.match_calls(venue))
            .collect()
    }

    pub fn session_to_call(
        &mut self,
        venue: &mut impl Venue,
        call: &MatchCall,
        sessions: &AccountSessions,
    ) -> Option<SessionId> {
        self.visit(venue, call.tournament, |live, venue| {
            live.session_to_call(venue, call, sessions)
        })?
    }
}
