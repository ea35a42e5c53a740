//! Keeping members up to date, without letting a crowd delay the players.

use std::time::Duration;

use bytes::Bytes;
use downstack_protocol::{RoundInfo, RoundOver, ToClient, ticks_in, time_of};

use super::Context;
use super::description::RoomState;
use super::driver::Driver;
use super::feed::{BoardFeed, FeedId, RoundFeed};
use super::live_round::{LiveRound, ViewInputs};
use super::member::Member;
use super::roster::MemberIndex;
use super::spectator_delay::SpectatorDelay;
use super::viewer::{Own, SNAPSHOT_GAP, Serving, Viewer};
use crate::effect::Outgoing;

/// Up to this many members hear of each change at once. In a larger room changes are gathered,
/// or a thousand arrivals would be a million messages.
const SMALL_ROOM: usize = 32;
const GATHERING_TICKS: u64 = 30;

#[derive(Debug, Default)]
pub struct Broadcast {
    /// One for each member, in the roster's order.
    viewers: Vec<Viewer>,
    /// Of the latest round.
    feed: Option<RoundFeed>,
    /// For each of its seats, as of the seat's last view.
    published: Vec<Option<ViewInputs>>,
    delay: Option<SpectatorDelay>,
    /// The encoded `room` message, until something in it changes.
    description: Option<Bytes>,
}

impl Broadcast {
    pub fn add_viewer(&mut self) {
        let rounds_over =
            self.feed.as_ref().map_or(0, |feed| feed.id.round - u64::from(feed.over.is_none()));
        self.viewers.push(Viewer::arriving_after(rounds_over));
    }

    pub fn remove_viewer(&mut self, index: MemberIndex) {
        self.viewers.remove(index);
    }

    pub fn viewer(&mut self, index: MemberIndex) -> &mut Viewer {
        &mut self.viewers[index]
    }

    pub fn set_delay(&mut self, length: Duration) {
        self.delay = (!length.is_zero()).then(|| SpectatorDelay::new(length));
    }

    pub fn begin_round(&mut self, live: &LiveRound) {
        let info = RoundInfo::of(live.recorder().setup());
        self.published = vec![None; info.seats.len()];
        self.feed = Some(RoundFeed {
            id: FeedId { round: live.number, delayed: false },
            boards: (0..info.seats.len()).map(|seat| BoardFeed::new(live.view(seat))).collect(),
            info,
            clock_changes: 0,
            tick: 0,
            over: None,
        });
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
                board.update(live.view(seat));
            }
        }
    }

    pub fn end_round(&mut self, room: RoomState, context: &mut Context, over: &RoundOver) {
        let Some(feed) = &mut self.feed else { return };
        feed.over = Some(ToClient::RoundOver(over.clone()).encode().into());
        self.serve_players(room, context);
        self.record_for_delay(room, context);
    }

    /// The room has changed. Those that `is_urgent` picks hear of it at once, however many there are.
    pub fn announce(
        &mut self,
        room: RoomState,
        context: &mut Context,
        is_urgent: impl Fn(&Member) -> bool,
    ) {
        self.description = None;
        for (index, member) in room.roster.iter().enumerate() {
            self.viewers[index].needs_room = true;
            if room.roster.len() <= SMALL_ROOM || is_urgent(member) {
                self.describe(room, context, index);
            }
        }
    }

    fn describe(&mut self, room: RoomState, context: &mut Context, index: MemberIndex) {
        self.viewers[index].needs_room = false;
        let Some(to) = room.roster[index].connection() else { return };
        let frame = self.description.get_or_insert_with(|| room.encode().into());
        context.effects.push(to, Outgoing::Frame(frame.clone()));
    }

    pub fn tick(&mut self, room: RoomState, context: &mut Context) {
        let today = ticks_in(context.now);
        self.serve_players(room, context);
        if today.is_multiple_of(SNAPSHOT_GAP) {
            self.record_for_delay(room, context);
        }
        while self.delay.as_mut().is_some_and(|delay| delay.play(context.now)) {
            self.serve_all(room, context);
        }
        for (index, member) in room.roster.iter().enumerate() {
            let turn = today + index as u64;
            if member.round_seat.is_none() && turn.is_multiple_of(SNAPSHOT_GAP) {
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
        (0..self.viewers.len()).for_each(|index| self.serve(room, context, index));
    }

    pub fn serve(&mut self, room: RoomState, context: &mut Context, index: MemberIndex) {
        let member = &room.roster[index];
        let feed = match &mut self.delay {
            Some(delay) if member.round_seat.is_none() => &mut delay.feed,
            _ => &mut self.feed,
        };
        let (Some(feed), Some(to)) = (feed, member.connection()) else { return };
        let own = room.stage.live().and_then(|live| own_board(live, member));
        let serving = Serving { now: context.now, to, seat: member.round_seat, own };
        self.viewers[index].serve(feed, serving, &mut context.effects);
    }

    /// The server's tick by which a stamped seat's owner must next be served, if the round stays
    /// as it is. `None` if they may need it on any tick.
    pub fn next_due(&self, live: &LiveRound, index: MemberIndex, member: &Member) -> Option<u64> {
        let (viewer, seat) = (&self.viewers[index], member.round_seat?);
        let feed = self.feed.as_ref().filter(|_| self.delay.is_none() && !viewer.needs_room)?;
        Some(viewer.next_due(feed, seat, live.round().seats()[seat].player(), member.person.epoch))
    }

    /// Of what a delayed audience has yet to see.
    pub fn delayed_bytes(&self) -> usize {
        self.delay.as_ref().map_or(0, SpectatorDelay::bytes)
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
