//! A stamped seat's board as its owner is sent it: seldom, and with all that prediction needs.

use downstack_engine::{Player, Tick};
use downstack_protocol::BoardPatch;

/// The board rides along with others after this many ticks, and goes alone after half as many again.
const RIDES_AFTER: u64 = 20;
pub const ALONE_AFTER: u64 = RIDES_AFTER * 3 / 2;

/// A stamped seat, for its owner.
#[derive(Clone, Copy)]
pub struct Own<'a> {
    pub player: &'a Player,
    pub epoch: u64,
    pub known_pieces: usize,
}

/// What an owner cannot predict, or needs confirmed at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct News {
    epoch: u64,
    placed: u32,
    /// After a return, the owner knows only the pieces that it sent.
    undone: u32,
    received: u32,
    has_hold: bool,
    ended: bool,
}

impl News {
    fn of(Own { player, epoch, .. }: Own) -> News {
        let totals = player.totals();
        let received = player.incoming() + totals.cancelled + totals.risen;
        News {
            epoch,
            placed: totals.placed,
            undone: totals.placed - player.piece_number(),
            received,
            has_hold: player.hold().is_some(),
            ended: player.end().is_some(),
        }
    }
}

/// What the owner was last sent.
#[derive(Debug, Default)]
pub struct OwnBoard {
    /// The owner does not predict.
    pub wants_every_change: bool,
    /// On the server's tick count.
    sent_on: u64,
    tick: Tick,
    news: News,
}

impl OwnBoard {
    pub fn has_news(&self, own: Own) -> bool {
        News::of(own) != self.news
    }

    /// The only news is of fewer locks than the owner knows pieces past the previews.
    pub fn can_wait(&self, own: Own, spare_pieces: u32) -> bool {
        let news = News::of(own);
        news == News { placed: news.placed, ..self.news }
            && news.placed - self.news.placed < spare_pieces
            && !self.wants_every_change
    }

    pub fn is_behind(&self, own: Own, has_changed: bool) -> bool {
        has_changed || own.player.tick() > self.tick
    }

    pub fn is_due(&self, own: Own, has_changed: bool, today: u64, can_ride: bool) -> bool {
        let gap = if can_ride { RIDES_AFTER } else { ALONE_AFTER };
        let is_stale = self.is_behind(own, has_changed) && today >= self.sent_on + gap;
        self.has_news(own) || is_stale || (has_changed && self.wants_every_change)
    }

    /// Adds the owner's part to a patch that is about to be sent.
    pub fn complete(&mut self, mut patch: BoardPatch, own: Own, today: u64) -> BoardPatch {
        patch.tick = Some(own.player.tick());
        patch.epoch = Some(own.epoch);
        patch.state = Some(Box::new(own.player.state_knowing(own.known_pieces)));
        self.sent_on = today;
        self.tick = own.player.tick();
        self.news = News::of(own);
        patch
    }
}
