//! What the link says this frame, copied out so that it is not locked while we draw.

use std::sync::Arc;
use std::time::Duration;

use downstack_engine::{Splits, Tick};
use downstack_link::{Link, RoundView, SeriesView, Status};
use downstack_protocol::tournament::{
    MatchInfo, MatchState, RoomMatch, TournamentCode, TournamentInfo,
};
use downstack_protocol::{BoardView, Language, PlayerId, PlayerInfo, RoomInfo, SeriesInfo, t};

use crate::ladder::Rung;
use crate::words;

/// The default is for no connection.
#[derive(Default)]
pub struct FrameState {
    pub status: Option<Status>,
    pub me: PlayerId,
    pub room: Option<RoomInfo>,
    /// By us, for ourselves.
    pub muted: Vec<PlayerId>,
    pub is_seated: bool,
    pub round: Option<RoundView>,
    pub finished_series: Option<SeriesView>,
    /// With our own as predicted.
    pub boards: Vec<BoardView>,
    pub tick: Tick,
    pub countdown: Option<Duration>,
    pub ping: Duration,
    pub is_stalled: bool,
    /// The server is our own, so a pause cheats no leaderboard.
    pub can_pause_solo: bool,
    /// Other players whose pieces come only now and then.
    pub coarse: Vec<PlayerId>,
    /// Of our best sprint, in a sprint.
    pub best_splits: Option<Splits>,
    /// Those of our account, and any that we watch.
    pub tournaments: Vec<Arc<TournamentInfo>>,
    pub server_time: Duration,
}

impl FrameState {
    pub fn of(link: &Link) -> FrameState {
        let views = link.round().into_iter().flat_map(|round| &round.boards.views);
        let is_coarse = |&id: &PlayerId| Some(id) != link.me() && !link.plays_moves_of(id);
        let mut state = FrameState {
            status: Some(link.status().clone()),
            me: link.me().unwrap_or_default(),
            room: link.room().cloned(),
            muted: link.muted().to_vec(),
            is_seated: link.is_seated(),
            round: link.round().cloned(),
            finished_series: link.finished_series().cloned(),
            coarse: views.clone().map(|view| view.player).filter(is_coarse).collect(),
            boards: views.filter_map(|view| link.board(view.player)).collect(),
            tick: link.room_tick(),
            countdown: link.countdown(),
            ping: link.ping(),
            is_stalled: link.is_stalled(),
            can_pause_solo: link.welcome().is_some_and(|welcome| welcome.can_pause),
            best_splits: None,
            tournaments: link.tournaments().to_vec(),
            server_time: link.server_time(),
        };
        state.translate_names_of_bots();
        state
    }

    /// The server names a room's bots by their levels, in English.
    fn translate_names_of_bots(&mut self) {
        if !matches!(Language::current(), Language::Translated(_)) || self.is_match() {
            return;
        }
        for player in self.room.iter_mut().flat_map(|room| &mut room.players) {
            let Some(bot) = player.built_in else { continue };
            let english = std::mem::replace(&mut player.name, crate::words::level(bot.level));
            // It may have had another level in the last round.
            let seats = self.round.iter_mut().flat_map(|round| &mut round.info.seats);
            for seat in seats.filter(|it| it.player == player.player && it.name == english) {
                seat.name.clone_from(&player.name);
            }
        }
    }

    pub fn is_online(&self) -> bool {
        self.status == Some(Status::Online)
    }

    pub fn tournament(&self, code: TournamentCode) -> Option<&Arc<TournamentInfo>> {
        self.tournaments.iter().rfind(|info| info.has_code(code))
    }

    /// Ours, with its clock running, while we are in an ordinary room.
    pub fn match_due_elsewhere(&self) -> Option<&MatchInfo> {
        let mut next = self.tournaments.iter().filter_map(|info| info.next_match_of(self.me));
        next.find(|it| it.state == MatchState::Called && it.until_us.is_some())
            .filter(|_| !self.is_match())
    }

    /// The room is a tournament's.
    pub fn is_match(&self) -> bool {
        self.tournament_match().is_some()
    }

    pub fn seat(&self) -> Option<&PlayerInfo> {
        self.room.as_ref().filter(|_| self.is_seated)?.player(self.me)
    }

    pub fn is_host(&self) -> bool {
        self.room.as_ref().is_some_and(|room| room.host == self.me)
    }

    pub fn own_board(&self) -> Option<&BoardView> {
        self.boards.iter().find(|board| board.player == self.me).filter(|_| self.is_seated)
    }

    /// There are boards to draw, of a round that has no result yet.
    pub fn is_round_live(&self) -> bool {
        !self.boards.is_empty() && self.round.as_ref().is_some_and(|round| round.over.is_none())
    }

    /// The countdown's number. Our clock may be a little behind, which must not add one at the start.
    pub fn count(&self) -> Option<u64> {
        Some(self.countdown?.saturating_sub(Duration::from_millis(100)).as_secs() + 1)
    }

    /// Our keys move a piece, or will when the countdown ends.
    pub fn is_in_play(&self) -> bool {
        self.is_round_live() && self.own_board().is_some_and(|own| own.ended_on.is_none())
    }

    /// The last round is over, and no other follows it by itself.
    pub fn has_result(&self) -> bool {
        let is_series_over = match self.series() {
            Some(_) => self.finished_series.is_some(),
            None => self.room.as_ref().is_some_and(|room| !room.in_series),
        };
        let is_round_over = self.round.as_ref().is_some_and(|round| round.over.is_some());
        is_series_over && is_round_over && !self.boards.is_empty()
    }

    /// The room's series that is under way, or else its last.
    pub fn series(&self) -> Option<&SeriesInfo> {
        self.room.as_ref()?.series.as_ref()
    }

    pub fn tournament_match(&self) -> Option<RoomMatch> {
        self.room.as_ref()?.tournament_match
    }

    /// One of the room's lists, which is empty outside a room.
    pub fn listed<T>(&self, list: impl FnOnce(&RoomInfo) -> &[T]) -> &[T] {
        self.room.as_ref().map_or(&[], list)
    }

    /// One is under way. A delayed spectator may not know yet whom it includes, so everyone counts.
    pub fn is_in_series(&self, player: PlayerId) -> bool {
        self.room.as_ref().is_some_and(|room| room.in_series)
            && self.series().is_none_or(|series| series.includes(player))
    }

    /// We have a seat, but the series under way began without us.
    pub fn waits_for_series(&self) -> bool {
        let is_under_way = self.room.as_ref().is_some_and(|room| room.in_series);
        self.is_seated && is_under_way && !self.is_in_series(self.me)
    }

    /// Our only opponent, if they were not in the last series. A game against them is no rematch.
    pub fn new_opponent(&self) -> Option<&PlayerInfo> {
        let (room, series) = (self.room.as_ref()?, self.series()?);
        let other = room.players.iter().find(|it| it.player != self.me);
        other.filter(|it| {
            self.is_seated && room.players.len() == 2 && series.side_of(it.player).is_none()
        })
    }

    /// We are alone in a room for several, or with someone new.
    pub fn has_no_rematch(&self) -> bool {
        let is_alone = self.room.as_ref().is_some_and(|room| room.players.len() < 2);
        !self.is_solo() && (is_alone || self.new_opponent().is_some())
    }

    /// A tournament's match is waiting for its players to be ready, or for a pause to end.
    pub fn is_match_waiting(&self) -> bool {
        self.tournament_match().is_some_and(|it| !it.over)
            && self.room.as_ref().is_some_and(|room| !room.in_series)
    }

    pub fn has_free_seat(&self) -> bool {
        self.room.as_ref().is_some_and(|room| (room.players.len() as u32) < room.settings.seats)
    }

    /// Leaving now would lose a round or a series against someone.
    pub fn would_forfeit(&self) -> bool {
        let Some(room) = self.room.as_ref().filter(|room| room.settings.seats > 1) else {
            return false;
        };
        let has_rounds_left = room.in_series && (room.settings.first_to > 1 || self.is_match());
        self.is_in_play() || (self.is_seated && has_rounds_left && !self.waits_for_series())
    }

    /// Before the next round can start.
    pub fn what_is_awaited(&self) -> String {
        let Some(room) = &self.room else { return String::new() };
        let name = |it: &PlayerInfo| self.distinct_name(it.player, &it.name);
        let unready: Vec<&PlayerInfo> = room.players.iter().filter(|it| !it.ready).collect();
        let delay = room.settings.spectator_delay_s;
        match unready[..] {
            _ if self.waits_for_series() => t!("series-is-under-way-you").into(),
            _ if room.in_series && self.round.is_none() && !self.is_seated && delay > 0 => {
                t!("series-is-under-way-spectators", delay = delay)
            }
            _ if room.in_series => t!("series-is-under-way").into(),
            _ if room.settings.seats == 1 => String::new(),
            _ if room.players.len() < 2 => t!("waiting-for-another-player").into(),
            [] => t!("waiting-for-second-side").into(),
            [me] if me.player == self.me => t!("waiting-for-you").into(),
            [me, other] | [other, me] if me.player == self.me => {
                t!("waiting-for-you-and-name", name = name(other))
            }
            [one] if one.away => t!("waiting-for-name-to-reconnect", name = name(one)),
            [one] => t!("waiting-for-name", name = name(one)),
            [one, other] => {
                t!("waiting-for-name-and-other", name = name(one), other_name = name(other))
            }
            _ => t!("waiting-for-unready-players", unready = unready.len()),
        }
    }

    /// The ladder's opponent that we are seated with.
    pub fn rung(&self) -> Option<Rung> {
        Rung::faced_by(self.me, self.room.as_ref().filter(|_| !self.is_match())?)
    }

    /// Nobody else plays in the round, and no record is at stake.
    pub fn can_pause(&self) -> bool {
        let Some(room) = self.room.as_ref().filter(|_| self.is_in_play() && !self.is_match())
        else {
            return false;
        };
        let is_bot = |player| room.player(player).is_some_and(|it| it.built_in.is_some());
        let is_against_bots =
            self.boards.iter().all(|it| it.player == self.me || is_bot(it.player));
        if self.is_solo() { self.can_pause_solo } else { is_against_bots }
    }

    /// A restart of the server pauses a round too, and then counts down to going on.
    pub fn is_paused_by_us(&self) -> bool {
        let is_paused = self.round.as_ref().is_some_and(|round| round.info.paused);
        is_paused && self.can_pause() && (self.countdown.is_none() || self.tick == 0)
    }

    pub fn is_solo(&self) -> bool {
        self.is_seated && self.room.as_ref().is_some_and(|room| room.settings.seats == 1)
    }

    /// In the latest series, also for someone who has left it.
    pub fn wins(&self, player: PlayerId) -> u32 {
        let side = self.series().and_then(|series| series.side_of(player));
        side.map_or(0, |side| side.wins)
    }

    /// Quick play's rooms are those with no host and no tournament.
    pub fn is_quick_play(&self) -> bool {
        !self.is_match() && self.room.as_ref().is_some_and(|room| room.host == PlayerId::default())
    }

    pub fn rating_of(&self, player: &PlayerInfo) -> Option<String> {
        Some(words::rating(
            player.rating?,
            self.listed(|room| &room.provisional).contains(&player.player),
        ))
    }

    /// Their number, if someone else in the room has a name that looks the same.
    pub fn number_of(&self, player: PlayerId, name: &str) -> Option<String> {
        words::number_if_shared(player, name, self.room.as_ref()?.people())
    }

    pub fn distinct_name(&self, player: PlayerId, name: &str) -> String {
        words::numbered(name, self.number_of(player, name))
    }
}
