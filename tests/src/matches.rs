//! Playing out a series or a whole tournament, where only who wins matters.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use downstack_link::Link;
use downstack_protocol::tournament::{
    MatchState, TournamentCode, TournamentInfo, TournamentOptions, TournamentPhase,
};
use downstack_protocol::{PlayerId, RoomInfo, SeriesOver, ToServer};
use futures_util::future::join_all;

use crate::SimClient;

/// What a client does next in a series.
enum Turn<T> {
    GetReady,
    Lose,
    Finish(T),
}

impl SimClient {
    /// Plays out this client's series against `loser`, who tops out in every round. It waits for
    /// the two to share a room, as when a tournament calls them, and gets them ready.
    pub async fn beat(&self, loser: &SimClient) -> SeriesOver {
        let is_losing = AtomicBool::new(true);
        let lose = async {
            loser.play_series(self.id(), true, || false).await;
            is_losing.store(false, Ordering::Relaxed);
        };
        // The winner has nothing to do for as long as the loser takes.
        let win = self.play_series(loser.id(), false, || is_losing.load(Ordering::Relaxed));
        tokio::join!(win, lose).0
    }

    async fn play_series(
        &self,
        opponent: PlayerId,
        loses: bool,
        waits_on: impl Fn() -> bool,
    ) -> SeriesOver {
        let is_shared = |room: &RoomInfo| {
            room.player(opponent).is_some() && !room.tournament_match.is_some_and(|it| it.over)
        };
        self.room_where("a room with its opponent", is_shared).await;
        let finished = |link: &Link| Some(link.finished_series()?.over.clone());
        let earlier = self.with(|link, _| finished(link));
        loop {
            let turn =
                |link: &mut Link| match finished(link).filter(|it| Some(it) != earlier.as_ref()) {
                    Some(over) => Some(Turn::Finish(over)),
                    None => next_turn(link, |_| loses),
                };
            let turn = match self.within(self.patience, turn).await {
                Some(turn) => turn,
                None if waits_on() => {
                    // With no patience at all, this loop would never let the loser run.
                    tokio::time::sleep(Duration::from_millis(1)).await;
                    continue;
                }
                None => self.fail("gave up waiting for its series to go on"),
            };
            if let Some(over) = self.take(turn).await {
                return over;
            }
        }
    }

    async fn take<T>(&self, turn: Turn<T>) -> Option<T> {
        match turn {
            Turn::GetReady => {
                self.send(ToServer::ready());
                // Asking again sooner than this would meet the limit on requests.
                let is_taken = |link: &mut Link| (!link.must_get_ready()).then_some(());
                self.within(Duration::from_secs(2), is_taken).await;
            }
            Turn::Lose => self.top_out().await,
            Turn::Finish(outcome) => return Some(outcome),
        }
        None
    }

    /// Creates a tournament, and waits for its code.
    pub async fn organise(&self, options: TournamentOptions) -> TournamentCode {
        let known = self.with(|link, _| link.tournaments().to_vec());
        let is_new = |code: &TournamentCode| known.iter().all(|old| old.tournament != *code);
        self.request(ToServer::CreateTournament(Box::new(options)), "a new tournament", |link| {
            link.tournaments().iter().map(|it| it.tournament).find(is_new)
        })
        .await
    }

    pub async fn enter_tournament(&self, code: TournamentCode) {
        let entry = |link: &mut Link| link.tournament(code)?.entrant(link.me()?).map(drop);
        self.request(ToServer::join_tournament(code), "an entry", entry).await
    }

    /// For its organiser: starts a tournament if it is still open, and plays it to its end. Each of
    /// `entrants` is entered if need be, beats those after it there, and loses to everyone else.
    pub async fn play_tournament(
        &self,
        code: TournamentCode,
        entrants: &[SimClient],
    ) -> TournamentInfo {
        let is_open = |link: &mut Link| Some(link.tournament(code)?.phase == TournamentPhase::Open);
        if self.until("its tournament", is_open).await {
            // One at a time, so that the order of entry is the list's.
            for entrant in entrants {
                entrant.enter_tournament(code).await;
            }
            let has_started = |link: &mut Link| (!is_open(link)?).then_some(());
            let start = ToServer::StartTournament { tournament: code };
            self.request(start, "its tournament to start", has_started).await;
        }
        let ranking: Vec<PlayerId> = entrants.iter().map(SimClient::id).collect();
        let play =
            entrants.iter().enumerate().map(|(rank, it)| it.play_matches(code, &ranking[rank..]));
        join_all(play).await;
        self.until("the tournament to end", |link| {
            link.tournament(code).filter(|it| it.phase == TournamentPhase::Finished).cloned()
        })
        .await
    }

    /// `no_better` are this client and those whom it beats.
    async fn play_matches(&self, code: TournamentCode, no_better: &[PlayerId]) {
        let is_outmatched =
            |room: &RoomInfo| room.players.iter().any(|it| !no_better.contains(&it.player));
        let turn = |link: &mut Link| match link.tournament(code)?.phase {
            TournamentPhase::Finished => Some(Turn::Finish(())),
            _ => next_turn(link, is_outmatched),
        };
        let progress = || self.with(|link, _| link.tournament(code).map(Progress::of));
        loop {
            let before = progress();
            let patience =
                self.patience.saturating_add(before.map_or(Duration::ZERO, |it| it.longest_wait));
            match self.within(patience, turn).await {
                Some(turn) => {
                    if self.take(turn).await.is_some() {
                        return;
                    }
                }
                None => {
                    let after = progress();
                    if after == before && !after.is_some_and(|it| it.is_being_played) {
                        self.fail("gave up waiting for its tournament to go on");
                    }
                }
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
struct Progress {
    matches_over: u32,
    is_being_played: bool,
    /// With no match in play: a break, and then a no-show.
    longest_wait: Duration,
}

impl Progress {
    fn of(tournament: &TournamentInfo) -> Progress {
        let seconds = tournament.settings.break_s + tournament.settings.show_up_s;
        Progress {
            matches_over: tournament.matches_over,
            is_being_played: tournament.matches.iter().any(|it| it.state == MatchState::Playing),
            longest_wait: Duration::from_secs(seconds.into()),
        }
    }
}

fn next_turn<T>(link: &Link, loses: impl Fn(&RoomInfo) -> bool) -> Option<Turn<T>> {
    if link.must_get_ready() {
        Some(Turn::GetReady)
    } else {
        (link.is_playing() && loses(link.room()?)).then_some(Turn::Lose)
    }
}
