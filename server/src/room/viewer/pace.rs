//! When a viewer's next snapshot is due.

use super::{Progress, Serving, Viewer};
use crate::room::feed::{BoardFeed, RoundFeed, Version};

/// Ticks between snapshots, at least.
pub const SNAPSHOT_GAP: u64 = 3;

impl Viewer {
    /// For a stamped seat's owner: the server's tick by which they should next be served, if the
    /// feed stays as it is. Their own board's routine update can wait for the seat's next move.
    pub fn next_due(&self, feed: &RoundFeed, serving: Serving) -> u64 {
        let is_unsent = |(index, (board, &seen)): (usize, (&BoardFeed, &Version))| {
            board.version() > seen
                && (Some(index) != serving.seat || self.own_board.wants_every_change)
        };
        let is_due = self.progress != Progress::Following
            || serving.own.is_some_and(|own| self.own_board.has_news(own))
            || feed.boards.iter().zip(&self.seen).enumerate().any(is_unsent);
        if is_due { self.sent_on + SNAPSHOT_GAP } else { u64::MAX }
    }
}
