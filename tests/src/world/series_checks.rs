//! What must be true of every series, judged from its rounds.

use downstack_protocol::{PlayerId, RoomCode, SeriesEnding, SeriesOver, ToClient, Unrated};
use downstack_server::lobby::Finished;

use super::{Who, World};

impl World {
    /// For when no series is under way: each round belongs to one that ended, and agrees with it.
    pub(super) fn check_series(&self) {
        let mut rounds_in_series = 0;
        for (index, series) in self.finished_series.iter().enumerate() {
            let rounds = self.rounds_of(index);
            check_score(&series.over, &rounds);
            rounds_in_series += rounds.len();
        }
        let rounds = self.finished.iter().filter(|round| round.over.results.len() > 1);
        assert_eq!(rounds.count(), rounds_in_series, "a series never ended");
    }

    /// A room that becomes private is still the room of its earlier results.
    pub(super) fn follow_new_code(&mut self, old: RoomCode) {
        let new = self.lobby.present_code(old);
        let of_rounds = self.finished.iter_mut().map(|round| &mut round.room);
        let of_series = self.finished_series.iter_mut().map(|series| &mut series.room);
        for room in of_rounds.chain(of_series).filter(|room| **room == old) {
            *room = new;
        }
    }

    /// Those of its room since the series before it.
    pub(super) fn rounds_of(&self, series: usize) -> Vec<&Finished> {
        let room = self.finished_series[series].room;
        let before = self.finished_series[..series].iter().rposition(|other| other.room == room);
        let first = before.map_or(0, |before| self.series_ends[before].1);
        let rounds = self.finished[first..self.series_ends[series].1].iter();
        rounds.filter(|round| round.room == room && round.over.results.len() > 1).collect()
    }

    /// Every `series_over` that a client has had, in order.
    pub fn endings_heard(&self, who: Who) -> Vec<&SeriesOver> {
        let heard = self[who].heard.iter();
        heard
            .filter_map(|it| if let ToClient::SeriesOver(over) = it { Some(over) } else { None })
            .collect()
    }
}

fn check_score(over: &SeriesOver, rounds: &[&Finished]) {
    let series = &over.series;
    let has_played = |player: &PlayerId, round: &Finished| {
        round.over.results.iter().any(|it| it.player == *player)
    };
    assert!(
        still_in(over).all(|it| rounds.iter().all(|round| has_played(it, round))),
        "in {over:?}"
    );
    for seat in rounds.iter().flat_map(|round| &round.replay.setup().seats) {
        let team = series.side_of(PlayerId(seat.player)).map(|side| side.team);
        assert_eq!(team, Some(seat.entrant.team), "the sides changed in {over:?}");
    }
    for side in &series.score {
        let has_won =
            |round: &&&Finished| round.over.winners.iter().any(|it| side.players.contains(it));
        assert_eq!(side.wins as usize, rounds.iter().filter(has_won).count(), "in {over:?}");
        let is_last_in = still_in(over).all(|player| side.players.contains(player));
        let should_win = match over.reason {
            SeriesEnding::Forfeit => is_last_in,
            _ => side.wins == series.first_to,
        };
        assert!(
            side.wins <= series.first_to && should_win == (side.players == over.winners),
            "{over:?}"
        );
    }
    let began_rated = series.rated || series.unrated == Some(Unrated::Unfinished);
    assert!(began_rated || rounds.iter().all(|round| !round.rated), "in {over:?}");
    let is_decided = !over.winners.is_empty() || over.reason == SeriesEnding::Draw;
    assert!(is_decided || !series.rated, "an undecided series is rated: {over:?}");
    let is_won_in_play = over.reason == SeriesEnding::Won && series.left.is_empty();
    assert!(!(began_rated && is_won_in_play) || series.rated, "a win was voided: {over:?}");
}

fn still_in(over: &SeriesOver) -> impl Iterator<Item = &PlayerId> {
    let starters = over.series.score.iter().flat_map(|side| &side.players);
    starters.filter(|player| !over.series.left.contains(player))
}
