//! When a viewer's next snapshot is due. One that plays moves can wait for several of them, and
//! hears of a lock or an attack at once. Any other is sent each change, twenty times a second.

use downstack_engine::{SeatIndex, Tick};
use downstack_protocol::{Move, ticks_in};

use super::feed::{BoardFeed, RoundFeed, Version};
use super::own_board::{ALONE_AFTER, Own};
use super::viewer::{Progress, Serving, Viewer};

/// Ticks between snapshots, at least, unless they have news for a viewer that plays moves.
pub const SNAPSHOT_GAP: u64 = 3;
/// How long a change that is neither a move nor news waits for one of those.
const QUIET_GAP: u64 = 15;
/// How long an owner's lock waits for another board's patch, if they have pieces to spare.
const OWN_LOCK_WAITS: Tick = 20;
const NEVER: u64 = u64::MAX;

impl Viewer {
    pub(super) fn is_due(&self, feed: &RoundFeed, serving: Serving) -> bool {
        let due =
            if serving.has_moves { self.next_due(feed, serving) } else { self.next_routine() };
        ticks_in(serving.now) >= due
    }

    /// The server's tick by which they should next be served, if the feed stays as it is.
    pub fn next_due(&self, feed: &RoundFeed, serving: Serving) -> u64 {
        if self.progress != Progress::Following {
            self.next_routine()
        } else if serving.has_moves && !feed.info.paused {
            let due = |index| self.board_due(feed, index, serving);
            (0..feed.boards.len()).map(due).min().unwrap_or(NEVER)
        } else if self.lacks_anything(feed, serving) {
            self.next_routine()
        } else {
            NEVER
        }
    }

    fn next_routine(&self) -> u64 {
        self.sent_on + SNAPSHOT_GAP
    }

    fn at_once(&self) -> u64 {
        self.sent_on + 1
    }

    /// The routine update of their own board can wait for the seat's next move.
    fn lacks_anything(&self, feed: &RoundFeed, serving: Serving) -> bool {
        let is_predicted = serving.own.is_some() && !self.own_board.wants_every_change;
        let is_unsent = |(index, (board, &seen)): (usize, (&BoardFeed, &Version))| {
            board.version() > seen && !(is_predicted && Some(index) == serving.seat)
        };
        serving.own.is_some_and(|own| self.own_board.has_news(own))
            || feed.boards.iter().zip(&self.seen).enumerate().any(is_unsent)
    }

    fn board_due(&self, feed: &RoundFeed, index: SeatIndex, serving: Serving) -> u64 {
        let (board, seen) = (&feed.boards[index], self.seen[index]);
        let is_theirs = serving.seat == Some(index);
        if let Some(own) = serving.own.filter(|_| is_theirs) {
            self.own_board_due(feed, index, own, serving)
        } else if board.version() <= seen {
            NEVER
        } else if is_theirs || !self.is_in_front(feed, index, serving) {
            self.next_routine()
        } else if board.has_news_since(seen) {
            self.at_once()
        } else if let Some(oldest) = board.moves_since(seen).last() {
            // A move that waited in its client has had its wait.
            on_server(oldest.tick + Move::LONGEST_WAIT, feed, serving).max(self.next_routine())
        } else {
            self.sent_on + QUIET_GAP
        }
    }

    fn own_board_due(&self, feed: &RoundFeed, index: SeatIndex, own: Own, serving: Serving) -> u64 {
        let (board, seen) = (&feed.boards[index], self.seen[index]);
        let has_changed = board.version() > seen;
        let spare_pieces = feed.info.rules.lookahead;
        if self.own_board.has_news(own) {
            let lock =
                board.lock_since(seen).filter(|_| self.own_board.can_wait(own, spare_pieces));
            let due = lock.map_or(0, |tick| on_server(tick + OWN_LOCK_WAITS, feed, serving));
            due.max(self.at_once())
        } else if has_changed && self.own_board.wants_every_change {
            self.next_routine()
        } else if self.own_board.is_behind(own, has_changed) {
            self.sent_on + ALONE_AFTER
        } else {
            NEVER
        }
    }
}

/// The server's tick on which the round reaches `tick`, or today if it has.
fn on_server(tick: Tick, feed: &RoundFeed, serving: Serving) -> u64 {
    ticks_in(serving.now) + u64::from(tick.saturating_sub(feed.tick))
}
