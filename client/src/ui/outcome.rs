//! How a round or a series came out, in words.

use downstack_engine::{Goal, Mode};
use downstack_link::SeriesView;
use downstack_protocol::{BoardView, PlayerId, RoundOver, SeatResult, SeriesOver, reworded, t};

use super::series;
use crate::draw::{Scene, finish_of, rows_to_dig};
use crate::online::Lineup;
use crate::words;

pub struct Outcome<'a> {
    pub scene: &'a Scene<'a>,
    pub over: &'a RoundOver,
    /// The series that ended with this round or after it.
    pub series: Option<&'a SeriesView>,
    /// For the names of those who left before this round.
    pub lineup: Option<&'a Lineup>,
}

impl Outcome<'_> {
    /// One of a single round has nothing to add to that round.
    pub fn long_series(&self) -> Option<&SeriesOver> {
        let is_long = |it: &&SeriesOver| it.series.first_to > 1 && it.series.score.len() > 1;
        self.series.map(|series| &series.over).filter(is_long)
    }

    pub fn name_of(&self, player: PlayerId) -> String {
        match (self.scene.seat_of(player), self.lineup) {
            (None, Some(lineup)) => lineup.name_of(player),
            _ => self.scene.name_of(player),
        }
    }

    pub fn result_of(&self, player: PlayerId) -> Option<&SeatResult> {
        self.over.results.iter().find(|result| result.player == player)
    }

    /// Of the series, which a forfeit can give to the loser of its last round.
    pub fn winners(&self) -> &[PlayerId] {
        self.long_series().map_or(&self.over.winners, |series| &series.winners)
    }

    /// `None` for a spectator, a solo game and a draw.
    pub fn has_won(&self) -> Option<bool> {
        let winners = self.winners();
        let me = self.scene.me.filter(|_| self.scene.boards.len() > 1 && !winners.is_empty())?;
        Some(winners.contains(&me))
    }

    pub fn headline(&self) -> String {
        if let Some(series) = self.long_series() {
            return series::headline(series, |player| self.name_of(player));
        } else if let [solo] = self.scene.boards {
            return self.solo_headline(solo);
        }
        match self.over.winners.first() {
            None if self.over.stopped.is_some() => t!("stopped-label").into(),
            None => t!("draw").into(),
            Some(&winner) => t!("name-wins", name = self.side_name(winner)),
        }
    }

    fn side_name(&self, player: PlayerId) -> String {
        let team = self.scene.seat_of(player).and_then(|seat| seat.team);
        team.map_or_else(|| self.name_of(player), words::team)
    }

    fn solo_headline(&self, board: &BoardView) -> String {
        match self.scene.info.mode {
            mode if mode.is_race() && self.over.winners.is_empty() => t!("not-finished").into(),
            mode if mode.is_race() => words::exact_clock(board.ended_on.unwrap_or(self.scene.tick)),
            Mode::Practice | Mode::Versus => t!("line-count", count = board.lines),
            _ => t!("point-count", count = board.score),
        }
    }

    /// Why it ended.
    pub fn reason(&self) -> String {
        if let Some(stopped) = &self.over.stopped {
            return reworded(stopped, self.over.stopped_wording.as_deref());
        }
        let of_series =
            self.long_series().and_then(|it| series::reason(it, |player| self.name_of(player)));
        of_series.unwrap_or_else(|| match self.scene.boards {
            [solo] => self.solo_reason(solo),
            _ if self.scene.info.rules.side_by_side => self.race_reason(),
            _ => self.round_reason(),
        })
    }

    fn race_reason(&self) -> String {
        let finishes = self.scene.boards.iter().filter_map(finish_of);
        let race = words::mode(self.scene.info.mode);
        match (self.over.winners.first(), finishes.min().map(words::exact_clock)) {
            (_, None) => t!("nobody-finished-race", race = race),
            (None, Some(time)) => t!("dead-heat-in-race", race = race, time = time),
            (Some(&winner), Some(time)) => {
                t!(
                    "name-finished-race-in-time",
                    name = self.side_name(winner),
                    race = race,
                    time = time
                )
            }
        }
    }

    fn round_reason(&self) -> String {
        let losers = self.over.results.iter().filter(|it| !self.over.winners.contains(&it.player));
        match (self.over.winners.first(), &losers.collect::<Vec<_>>()[..]) {
            (None, _) => t!("last-players-went-out-together").into(),
            (_, [loser]) => {
                t!("how-name-lost", name = self.name_of(loser.player), how = how_it_ended(loser))
            }
            (Some(&winner), _) => t!("name-outlasted-everyone-else", name = self.side_name(winner)),
        }
    }

    fn solo_reason(&self, board: &BoardView) -> String {
        let (mode, time) = (words::mode(self.scene.info.mode), words::clock(self.scene.tick));
        let (lines, rules) = (t!("line-count", count = board.lines), &self.scene.info.rules);
        let progress = match rules.goal {
            Goal::Lines(goal) => t!("lines-of-goal-lines", lines = board.lines, goal = goal),
            Goal::Dig(_) => {
                t!("rows-to-dig", rows = t!("row-count", count = rows_to_dig(rules, board)))
            }
            _ => lines.clone(),
        };
        match self.result_of(board.player) {
            _ if !self.over.winners.is_empty() => {
                t!("mode-finished-with-lines", mode = mode, lines = lines)
            }
            Some(result) if result.forfeited => {
                t!("mode-ended-at-time", mode = mode, time = time, progress = progress)
            }
            _ => t!("mode-topped-out-at-time", mode = mode, time = time, progress = progress),
        }
    }
}

/// For someone who lost.
pub fn how_it_ended(result: &SeatResult) -> &'static str {
    if result.forfeited { t!("left-the-round") } else { t!("topped-out") }
}
