//! Keeping members up to date, without letting a crowd delay the players.

mod description;
mod feed;
mod frame;
mod own_board;
mod pace;
mod saved;
mod series_endings;
mod spectator_delay;
mod viewer;

use std::time::Duration;

use bytes::Bytes;
pub use description::RoomState;
use downstack_protocol::{
    Feature, PlayerId, RoundInfo, RoundOver, SeriesInfo, SeriesOver, ToClient, ticks_in, time_of,
};
use feed::{FeedId, RoundFeed};
use own_board::Own;
pub use pace::SNAPSHOT_GAP;
pub use saved::SavedBroadcast;
use series_endings::{Screen, SeriesEndings};
use spectator_delay::{Reached, Shown, SpectatorDelay};
pub use viewer::Arrived;
use viewer::{Serving, Viewer};

use super::events::{Context, Events};
use super::members::{Few, Member, MemberIndex};
use super::round::{Driver, LiveRound, ViewInputs};
use crate::room::broadcast::frame::Encoding;
use crate::sessions::{MessageSink, Outgoing, Rating};

/// Up to this many members hear of each change at once. In a larger room changes are gathered,
/// or a thousand arrivals would be a million messages.
const SMALL_ROOM: usize = 32;
const GATHERING_TICKS: u64 = 30;

#[derive(Debug, Default)]
pub struct Broadcast {
    /// One for each member, in the roster's order.
    viewers: Few<Viewer>,
    /// Of the latest round.
    feed: Option<RoundFeed>,
    /// For each of its seats, as of the seat's last view.
    published: Few<Option<ViewInputs>>,
    delay_length: Duration,
    /// It comes and goes only as a round begins, so that no result is lost or shown twice.
    delay: Option<Box<SpectatorDelay>>,
    /// As of the last announcement.
    series: Option<SeriesInfo>,
    endings: SeriesEndings,
    /// The encoded `room` message, live and delayed, until something in it changes.
    descriptions: [Option<Bytes>; 2],
}

impl Broadcast {
    pub fn add_viewer(&mut self) {
        let series_ended =
            self.delay.as_ref().map_or(self.endings.latest(), |delay| delay.shown.series_ended);
        self.viewers.push(Viewer::new(Arrived {
            after_round: rounds_over(&self.feed),
            after_series: series_ended,
        }));
    }

    pub fn remove_viewer(&mut self, index: MemberIndex) {
        self.viewers.remove(index);
    }

    pub fn viewer(&mut self, index: MemberIndex) -> &mut Viewer {
        &mut self.viewers[index]
    }

    pub fn set_delay(&mut self, length: Duration) {
        self.delay_length = length;
        if let Some(delay) = &mut self.delay {
            delay.set_length(length);
        }
    }

    /// The room as its spectators are to see it.
    pub fn delayed<'a>(&'a self, room: RoomState<'a>) -> RoomState<'a> {
        let Some(SpectatorDelay { shown, .. }) = self.delay.as_deref() else { return room };
        RoomState { series: shown.series.as_ref(), old_ratings: &shown.old_ratings, ..room }
    }

    /// The rounds whose results a delayed audience has been shown.
    pub fn delayed_results(&self) -> Option<u64> {
        self.delay.as_ref().map(|delay| rounds_over(&delay.shown.feed))
    }

    /// For whoever is told of a round from now on.
    pub fn rename(&mut self, player: PlayerId, name: &str) {
        let delayed = self.delay.iter_mut().flat_map(|delay| delay.rounds_mut());
        for info in self.feed.iter_mut().map(|feed| &mut feed.info).chain(delayed) {
            info.rename(player, name);
        }
    }

    pub fn hold_back_rating(&mut self, now: Duration, player: PlayerId, before: Rating) {
        if let Some(delay) = &mut self.delay {
            delay.record_rating(now, player, before);
        }
    }

    /// Sends everyone all that they are due, as must be done before a round replaces the last.
    pub fn catch_up(&mut self, room: RoomState, context: &mut Context) {
        self.play_delayed(room, context);
        self.serve_all(room, context);
    }

    pub fn begin_round(&mut self, live: &LiveRound) {
        if self.delay_length.is_zero() {
            self.delay = None;
        } else if self.delay.is_none() {
            let shown = Shown {
                feed: self.feed.take(),
                series: self.series.clone(),
                series_ended: self.endings.latest(),
                old_ratings: Vec::new(),
            };
            self.delay = Some(Box::new(SpectatorDelay::new(self.delay_length, shown)));
        }
        let info = RoundInfo::of(live.recorder().setup());
        self.published = Few::from_elem(None, info.seats.len());
        let views = (0..info.seats.len()).map(|seat| live.view(seat));
        self.feed =
            Some(RoundFeed::new(FeedId { round: live.number, delayed: false }, info, views));
        self.publish_clock(live);
    }

    pub fn publish_clock(&mut self, live: &LiveRound) {
        let Some(feed) = &mut self.feed else { return };
        feed.info.starts_at_us = time_of(live.starts_on()).as_micros() as u64;
        feed.info.paused = live.paused;
        feed.clock_changes += 1;
    }

    pub fn publish_boards(&mut self, live: &LiveRound) {
        let Some(feed) = &mut self.feed else { return };
        feed.tick = live.round().tick();
        for (seat, board) in feed.boards.iter_mut().enumerate() {
            let inputs = Some(live.view_inputs(seat));
            if std::mem::replace(&mut self.published[seat], inputs) != inputs {
                let track = live.track(seat);
                board.update(live.view(seat), &track.moves, track.locked_on);
            }
        }
    }

    pub fn end_round(&mut self, room: RoomState, context: &mut Context, over: &RoundOver) {
        let Some(feed) = &mut self.feed else { return };
        feed.over = Some(ToClient::RoundOver(over.clone()).encode().into());
        self.serve_players(room, context);
        self.record_for_delay(room, context);
    }

    pub fn end_series(&mut self, room: RoomState, context: &mut Context, over: SeriesOver) {
        if let Some(delay) = &mut self.delay {
            delay.record_series_over(context.now, over.series.number);
        }
        self.endings.add(context.now, self.feed.as_ref().map_or(0, |feed| feed.id.round), over);
        self.serve_players(room, context);
    }

    /// The room has changed. Those that `is_urgent` picks hear of it at once, however many there are.
    pub fn announce(
        &mut self,
        room: RoomState,
        context: &mut Context,
        is_urgent: impl Fn(&Member) -> bool,
    ) {
        if let Some(series) = room.series.filter(|&series| Some(series) != self.series.as_ref()) {
            self.series = Some(series.clone());
            if let Some(delay) = &mut self.delay {
                delay.record_score(context.now, series.clone());
            }
        }
        self.describe_anew(room, context, |_| true, is_urgent);
    }

    fn describe_anew(
        &mut self,
        room: RoomState,
        context: &mut Context,
        is_concerned: impl Fn(&Member) -> bool,
        is_urgent: impl Fn(&Member) -> bool,
    ) {
        self.descriptions = Default::default();
        for (index, member) in room.roster.iter().enumerate().filter(|it| is_concerned(it.1)) {
            self.viewers[index].needs_room = true;
            if room.roster.len() <= SMALL_ROOM || is_urgent(member) {
                self.describe(room, context, index);
            }
        }
    }

    fn describe(&mut self, room: RoomState, context: &mut Context, index: MemberIndex) {
        self.viewers[index].needs_room = false;
        let member = &room.roster[index];
        let Some(to) = member.connection() else { return };
        let is_delayed = self.delay.is_some() && member.round_seat.is_none();
        let frame = self.descriptions[usize::from(is_delayed)].take().unwrap_or_else(|| {
            let room = if is_delayed { self.delayed(room) } else { room };
            ToClient::Room(Box::new(room.info())).encode().into()
        });
        context.events.push(to, Outgoing::Frame(frame.clone()));
        self.descriptions[usize::from(is_delayed)] = Some(frame);
    }

    fn play_delayed(&mut self, room: RoomState, context: &mut Context) {
        while let Some(reached) = self.delay.as_mut().and_then(|delay| delay.play(context.now)) {
            match reached {
                Reached::Ending => self.serve_all(room, context),
                Reached::RoomChange => {
                    self.describe_anew(room, context, |it| it.round_seat.is_none(), |_| false)
                }
            }
        }
    }

    pub fn tick(&mut self, room: RoomState, context: &mut Context) {
        let today = ticks_in(context.now);
        self.serve_players(room, context);
        if today.is_multiple_of(SNAPSHOT_GAP) {
            self.record_for_delay(room, context);
        }
        self.play_delayed(room, context);
        for (index, member) in room.roster.iter().enumerate() {
            let turn = today + index as u64;
            let is_served = turn.is_multiple_of(SNAPSHOT_GAP)
                || (member.person.has_moves() && room.roster.len() <= SMALL_ROOM);
            if member.round_seat.is_none() && is_served {
                self.serve(room, context, index);
            }
            if self.viewers[index].needs_room && turn.is_multiple_of(GATHERING_TICKS) {
                self.describe(room, context, index);
            }
        }
    }

    fn record_for_delay(&mut self, room: RoomState, context: &Context) {
        if let (Some(delay), Some(feed), Some(_)) =
            (&mut self.delay, &mut self.feed, room.stage.live())
        {
            delay.record(context.now, feed);
        }
    }

    pub fn serve_players(&mut self, room: RoomState, context: &mut Context) {
        for (index, member) in room.roster.iter().enumerate() {
            if member.round_seat.is_some() {
                self.serve(room, context, index);
            }
        }
    }

    pub fn serve_all(&mut self, room: RoomState, context: &mut Context) {
        for index in 0..self.viewers.len() {
            self.serve(room, context, index);
        }
    }

    pub fn serve(&mut self, room: RoomState, context: &mut Context, index: MemberIndex) {
        let member = &room.roster[index];
        let serving = self.serving(context.now, room.stage.live(), member);
        let (feed, series_ended, delay) = match self.delay.as_deref_mut() {
            Some(SpectatorDelay { shown, .. }) if member.round_seat.is_none() => {
                (&mut shown.feed, shown.series_ended, self.delay_length)
            }
            _ => (&mut self.feed, self.endings.latest(), Duration::ZERO),
        };
        let Some(to) = member.connection() else { return };
        let (viewer, events) = (&mut self.viewers[index], &mut context.events);
        let now = context.now.saturating_sub(delay);
        let tell_endings = |viewer: &mut Viewer, events: &mut Events, round, has_result| {
            let screen = Screen { now, series_ended, round, has_result };
            let send = |frame| events.push(to, Outgoing::Frame(frame));
            self.endings.tell(&mut viewer.series_told, screen, send);
        };
        // A crash leaves no round to show.
        let Some(feed) = feed else { return tell_endings(viewer, events, u64::MAX, true) };

        // A series ends after its last round's result, and before the next round starts.
        tell_endings(viewer, events, feed.id.round, false);
        viewer.serve(feed, serving, to, events);
        tell_endings(viewer, events, feed.id.round, feed.over.is_some());
    }

    /// The server's tick by which a stamped seat's owner must next be served, if the round stays
    /// as it is. `None` if they may need it on any tick.
    pub fn next_due(
        &self,
        now: Duration,
        live: &LiveRound,
        index: MemberIndex,
        member: &Member,
    ) -> Option<u64> {
        let viewer = &self.viewers[index];
        let feed = self.feed.as_ref().filter(|_| self.delay.is_none() && !viewer.needs_room)?;
        Some(viewer.next_due(feed, self.serving(now, Some(live), member)))
    }

    fn serving<'a>(
        &self,
        now: Duration,
        live: Option<&'a LiveRound>,
        member: &Member,
    ) -> Serving<'a> {
        let is_packed = member.person.features.has(Feature::Packed);
        Serving {
            now,
            seat: member.round_seat,
            own: live.and_then(|live| own_board(live, member)),
            has_moves: member.person.has_moves(),
            encoding: if is_packed { Encoding::Packed } else { Encoding::Json },
            is_one_of_many: self.viewers.len() > 2,
        }
    }

    /// Of what a delayed audience has yet to see.
    pub fn delayed_bytes(&self) -> usize {
        self.delay.as_deref().map_or(0, SpectatorDelay::bytes)
    }

    pub fn forget_delayed(&mut self, now: Duration) {
        if let (Some(delay), Some(feed)) = (&mut self.delay, &mut self.feed) {
            delay.skip_to(now, feed);
        }
    }

    /// In the latest round.
    pub fn board_count(&self) -> Option<usize> {
        self.feed.as_ref().map(|feed| feed.boards.len())
    }
}

fn rounds_over(feed: &Option<RoundFeed>) -> u64 {
    feed.as_ref().map_or(0, |feed| feed.id.round - u64::from(feed.over.is_none()))
}

/// Only a stamped client is sent what it needs to predict its board.
fn own_board<'a>(live: &'a LiveRound, member: &Member) -> Option<Own<'a>> {
    let seat = member.round_seat.filter(|&seat| matches!(live.driver(seat), Driver::Stamped(_)))?;
    let rules = live.round().rules();
    // In the countdown the first piece is one of the previews.
    let known_pieces = (rules.previews + rules.lookahead - u32::from(!live.has_started())) as usize;
    Some(Own {
        player: live.round().seats()[seat].player(),
        epoch: member.person.epoch,
        known_pieces,
    })
}
