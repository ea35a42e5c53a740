//! What the link says this frame, copied out so that it is not locked while we draw.

use std::time::Duration;

use downstack_engine::Tick;
use downstack_link::{Link, RoundView, SeriesView, Status};
use downstack_protocol::{BoardView, PlayerId, PlayerInfo, RoomDetails, RoomInfo};

pub struct Now {
    pub status: Status,
    pub me: PlayerId,
    pub room: Option<RoomInfo>,
    pub details: RoomDetails,
    pub is_seated: bool,
    pub round: Option<RoundView>,
    pub finished_series: Option<SeriesView>,
    /// With our own as predicted.
    pub boards: Vec<BoardView>,
    pub tick: Tick,
    pub countdown: Option<Duration>,
    pub ping: Duration,
    pub is_stalled: bool,
    pub can_pause: bool,
}

impl Now {
    pub fn of(link: &Link) -> Now {
        let views = link
            .round()
            .iter()
            .flat_map(|round| &round.boards.views)
            .filter_map(|view| link.board(view.player))
            .collect();
        Now {
            status: link.status().clone(),
            me: link.me().unwrap_or_default(),
            room: link.room().cloned(),
            details: link.room_details().clone(),
            is_seated: link.is_seated(),
            round: link.round().cloned(),
            finished_series: link.finished_series().cloned(),
            boards: views,
            tick: link.room_tick(),
            countdown: link.countdown(),
            ping: link.ping(),
            is_stalled: link.is_stalled(),
            can_pause: link.welcome().is_some_and(|welcome| welcome.can_pause),
        }
    }

    pub fn seat(&self) -> Option<&PlayerInfo> {
        self.room.as_ref().filter(|_| self.is_seated)?.player(self.me)
    }

    /// In the latest series, also for someone who has left it.
    pub fn wins(&self, player: PlayerId) -> u32 {
        let side = self.details.series.as_ref().and_then(|series| series.side_of(player));
        let on_older_server = || Some(self.room.as_ref()?.player(player)?.wins);
        side.map(|side| side.wins).or_else(on_older_server).unwrap_or(0)
    }

    /// We have a seat, but the series under way began without us.
    pub fn waits_for_series(&self) -> bool {
        let is_under_way = self.room.as_ref().is_some_and(|room| room.in_series);
        let is_without_us = self.details.series.as_ref().is_some_and(|it| !it.includes(self.me));
        self.is_seated && is_under_way && is_without_us
    }

    /// Quick play's rooms are those with no host.
    pub fn can_queue_again(&self) -> bool {
        self.room.as_ref().is_some_and(|room| {
            self.is_seated && !room.in_series && room.host == PlayerId::default()
        })
    }
}
