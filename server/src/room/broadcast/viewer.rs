//! What one member has been sent of a feed, and what they are due next.

use std::time::Duration;

use downstack_engine::SeatIndex;
use downstack_protocol::{
    ErrorCode, Fields, PlayerId, Refusal, RoundInfo, ToClient, phrase, ticks_in,
};

use super::feed::{BoardFeed, FeedId, Lack, RoundFeed, Version};
use super::frame::Frame;
use super::own_board::{Own, OwnBoard};
use crate::room::broadcast::frame::Encoding;
use crate::room::events::Events;
use crate::room::members::Few;
use crate::sessions::{ConnectionId, MessageSink, Outgoing};

/// In a round of more boards than this, only those in front come at the full rate.
pub(super) const SMALL_ROUND: usize = 8;
/// Ticks between updates of a board that is not in front.
pub(super) const DISTANT_GAP: u64 = 36;
pub(super) const MAX_FRONT: usize = 4;

/// The occasion of a [`Viewer::serve`].
#[derive(Clone, Copy)]
pub struct Serving<'a> {
    pub now: Duration,
    pub seat: Option<SeatIndex>,
    pub own: Option<Own<'a>>,
    pub has_moves: bool,
    pub encoding: Encoding,
    /// Others may lack the same patches, so their encodings are worth keeping.
    pub is_one_of_many: bool,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub(super) enum Progress {
    #[default]
    Unintroduced,
    Following,
    /// Patches were dropped on the way.
    Behind,
    Done,
}

/// The results of these and of earlier ones were before a viewer's time.
#[derive(Clone, Copy, Debug, Default)]
pub struct Arrived {
    pub after_round: u64,
    pub after_series: u64,
}

#[derive(Debug, Default)]
pub struct Viewer {
    /// The room has changed since this viewer was told of it.
    pub needs_room: bool,
    pub arrived: Arrived,
    /// The last series whose end this viewer has been sent.
    pub series_told: u64,
    pub(super) feed: Option<FeedId>,
    pub(super) progress: Progress,
    pub(super) clock_changes: u32,
    pub(super) seen: Few<Version>,
    pub(super) front: Vec<PlayerId>,
    /// On the server's tick count.
    pub(super) sent_on: u64,
    pub(super) distant_sent_through: u64,
    pub(super) own_board: OwnBoard,
}

impl Viewer {
    pub fn new(arrived: Arrived) -> Viewer {
        Viewer { arrived, series_told: arrived.after_series, ..Viewer::default() }
    }

    /// For a new connection, which may have missed anything.
    pub fn start_over(&mut self) {
        *self = Viewer::new(self.arrived);
    }

    pub fn introduce_again(&mut self) {
        if self.progress != Progress::Done {
            self.progress = Progress::Unintroduced;
        }
    }

    pub fn fell_behind(&mut self) {
        if self.progress == Progress::Following {
            self.progress = Progress::Behind;
        }
    }

    pub fn choose(&mut self, front: Vec<PlayerId>, own_board: bool) -> Result<(), Refusal> {
        if front.len() > MAX_FRONT {
            let message = phrase!("front-can-name-at-most", most = MAX_FRONT);
            return Err(Refusal::new(ErrorCode::OutOfRange, message));
        }
        self.front = front;
        self.own_board.wants_every_change = own_board;
        Ok(())
    }

    pub fn serve(
        &mut self,
        feed: &mut RoundFeed,
        serving: Serving,
        to: ConnectionId,
        events: &mut Events,
    ) {
        let now = serving.now;
        if self.feed != Some(feed.id) {
            if feed.over.is_some() && feed.id.round <= self.arrived.after_round {
                return;
            }
            self.feed = Some(feed.id);
            self.progress = Progress::Unintroduced;
        }
        if self.progress == Progress::Done {
            return;
        }
        if self.progress == Progress::Unintroduced || self.clock_changes != feed.clock_changes {
            let starts_in = Duration::from_micros(feed.info.starts_at_us).saturating_sub(now);
            let info =
                RoundInfo { starts_in_ms: starts_in.as_millis() as u64, ..feed.info.clone() };
            let is_start = self.progress == Progress::Unintroduced
                && !starts_in.is_zero()
                && feed.over.is_none();
            events.send(
                to,
                &if is_start { ToClient::RoundStart(info) } else { ToClient::RoundInfo(info) },
            );
            self.clock_changes = feed.clock_changes;
        }

        // The last snapshot is complete so that it can stand whatever was dropped before it.
        if self.progress == Progress::Unintroduced || feed.over.is_some() {
            if let Some(frame) = self.snapshot(feed, serving, true) {
                events.push(to, Outgoing::Frame(frame.into()));
            }
            self.progress = Progress::Following;
        } else if self.is_due(feed, serving) {
            let complete =
                std::mem::replace(&mut self.progress, Progress::Following) == Progress::Behind;
            if let Some(frame) = self.snapshot(feed, serving, complete) {
                events.push(to, Outgoing::Patch(frame.into()));
            }
        }
        if let Some(over) = &feed.over {
            events.push(to, Outgoing::Frame(over.clone()));
            self.progress = Progress::Done;
        }
    }

    /// `None` when there is nothing to say.
    pub(super) fn snapshot(
        &mut self,
        feed: &mut RoundFeed,
        serving: Serving,
        complete: bool,
    ) -> Option<Vec<u8>> {
        let today = ticks_in(serving.now);
        if complete {
            self.seen = Few::from_elem(0, feed.boards.len());
        }
        let owned = serving.seat.filter(|_| serving.own.is_some());
        let distant_since = std::mem::replace(&mut self.distant_sent_through, today);
        // Each board has its own beat, which spreads a big room's updates over the ticks.
        let is_distant_due = |index: usize| {
            (today + index as u64) / DISTANT_GAP > (distant_since + index as u64) / DISTANT_GAP
        };

        let mut frame = Frame::new(serving.encoding, feed.tick, complete);
        for index in 0..feed.boards.len() {
            let in_front = complete || self.is_in_front(feed, index, serving);
            let (board, seen) = (&mut feed.boards[index], self.seen[index]);
            if complete && owned == Some(index) {
                self.add_own(&mut frame, board, serving);
            }
            if board.version() <= seen || owned == Some(index) {
                continue;
            }
            let plays_moves = serving.has_moves && !complete && serving.seat != Some(index);
            // It does not wait for its beat, or its garbage would be seen long before its clear.
            let has_attacked = plays_moves && board.has_attacked_since(seen);
            let lack = if in_front && plays_moves {
                board.everything_since(seen)
            } else if in_front {
                Lack::of_fields(board.changed_since(seen))
            } else if is_distant_due(index) || has_attacked {
                Lack::of_fields(Fields(board.changed_since(seen).0 & Fields::DISTANT.0))
            } else {
                continue;
            };
            self.seen[index] = board.version();
            if lack == Lack::default() {
                // All that changed is hidden from this viewer.
            } else if serving.is_one_of_many {
                frame.add(board.encode(lack, serving.encoding));
            } else {
                frame.add_patch(&board.patch(lack));
            }
        }
        if let (Some(index), Some(own), false) = (owned, serving.own, complete) {
            let has_changed = feed.boards[index].version() > self.seen[index];
            if self.own_board.is_due(own, has_changed, today, !frame.is_empty()) {
                self.add_own(&mut frame, &feed.boards[index], serving);
            }
        }
        frame.finish().inspect(|_| self.sent_on = today)
    }

    pub(super) fn is_in_front(&self, feed: &RoundFeed, index: SeatIndex, serving: Serving) -> bool {
        feed.boards.len() <= SMALL_ROUND
            || serving.seat == Some(index)
            || self.front.contains(&feed.boards[index].view().player)
    }

    pub(super) fn add_own(&mut self, frame: &mut Frame, board: &BoardFeed, serving: Serving) {
        let (Some(index), Some(own)) = (serving.seat, serving.own) else { return };
        let patch = board.view().patch(board.changed_since(self.seen[index]));
        frame.add_patch(&self.own_board.complete(patch, own, ticks_in(serving.now)));
        self.seen[index] = board.version();
    }
}
