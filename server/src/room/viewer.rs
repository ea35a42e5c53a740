//! What one member has been sent of a feed, and what they are due next.

use std::io::Write;
use std::time::Duration;

use downstack_engine::{Player, SeatIndex, Tick};
use downstack_protocol::{
    ErrorCode, Fields, PlayerId, Refusal, RoundInfo, Snapshot, ToClient, ticks_in,
};
use serde::{Deserialize, Serialize};

use super::feed::{BoardFeed, FeedId, RoundFeed, Version};
use crate::effect::{ConnectionId, Effects, Outgoing};

/// Ticks between snapshots, at least.
pub const SNAPSHOT_GAP: u64 = 3;
/// In a round of more boards than this, only those in front come at the full rate.
const SMALL_ROUND: usize = 8;
/// Ticks between updates of a board that is not in front.
const DISTANT_GAP: u64 = 36;
/// A predicting owner's board rides along with others after this many ticks, and goes alone after
/// half as many again.
const OWN_GAP: u64 = 20;
const MAX_FRONT: usize = 4;

/// A stamped seat, for its owner.
#[derive(Clone, Copy)]
pub struct Own<'a> {
    pub player: &'a Player,
    pub epoch: u64,
    pub known_pieces: usize,
}

/// What an owner cannot predict, or needs confirmed at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct OwnNews {
    epoch: u64,
    placed: u32,
    received: u32,
    has_hold: bool,
    ended: bool,
}

impl OwnNews {
    fn of(player: &Player, epoch: u64) -> OwnNews {
        let totals = player.totals();
        let received = player.incoming() + totals.cancelled + totals.risen;
        OwnNews {
            epoch,
            placed: totals.placed,
            received,
            has_hold: player.hold().is_some(),
            ended: player.end().is_some(),
        }
    }
}

/// The occasion of a [`Viewer::serve`].
#[derive(Clone, Copy)]
pub struct Serving<'a> {
    pub now: Duration,
    pub to: ConnectionId,
    pub seat: Option<SeatIndex>,
    pub own: Option<Own<'a>>,
}

#[derive(Debug, Default, PartialEq, Eq)]
enum Progress {
    #[default]
    Unintroduced,
    Following,
    /// Patches were dropped on the way.
    Behind,
    Done,
}

/// The results of these and of earlier ones were before a viewer's time.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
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
    feed: Option<FeedId>,
    progress: Progress,
    clock_changes: u32,
    seen: Vec<Version>,
    front: Vec<PlayerId>,
    wants_own_board: bool,
    /// On the server's tick count.
    sent_on: u64,
    distant_sent_through: u64,
    own_sent_on: u64,
    own_tick: Tick,
    own_news: OwnNews,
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
            let message = format!("front can name at most {MAX_FRONT} boards.");
            return Err(Refusal::new(ErrorCode::OutOfRange, message));
        }
        (self.front, self.wants_own_board) = (front, own_board);
        Ok(())
    }

    /// For a stamped seat's owner: the server's tick by which they should next be served, if the
    /// feed stays as it is. Their own board's routine update can wait for the seat's next move.
    pub fn next_due(&self, feed: &RoundFeed, seat: SeatIndex, player: &Player, epoch: u64) -> u64 {
        let is_unsent = |(index, (board, &seen)): (usize, (&BoardFeed, &Version))| {
            board.version() > seen && (index != seat || self.wants_own_board)
        };
        let is_due = self.progress != Progress::Following
            || OwnNews::of(player, epoch) != self.own_news
            || feed.boards.iter().zip(&self.seen).enumerate().any(is_unsent);
        if is_due { self.sent_on + SNAPSHOT_GAP } else { u64::MAX }
    }

    pub fn serve(&mut self, feed: &mut RoundFeed, serving: Serving, effects: &mut Effects) {
        let Serving { now, to, .. } = serving;
        if self.feed != Some(feed.id) {
            if feed.over.is_some() && feed.id.round <= self.arrived.after_round {
                return;
            }
            (self.feed, self.progress) = (Some(feed.id), Progress::Unintroduced);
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
            effects.send(
                to,
                &if is_start { ToClient::RoundStart(info) } else { ToClient::RoundInfo(info) },
            );
            self.clock_changes = feed.clock_changes;
        }

        // The last snapshot is complete so that it can stand whatever was dropped before it.
        if self.progress == Progress::Unintroduced || feed.over.is_some() {
            let frame = self.snapshot(feed, serving, true);
            frame.into_iter().for_each(|frame| effects.push(to, Outgoing::Frame(frame.into())));
            self.progress = Progress::Following;
        } else if ticks_in(now) >= self.sent_on + SNAPSHOT_GAP {
            let complete =
                std::mem::replace(&mut self.progress, Progress::Following) == Progress::Behind;
            let frame = self.snapshot(feed, serving, complete);
            frame.into_iter().for_each(|frame| effects.push(to, Outgoing::Patch(frame.into())));
        }
        if let Some(over) = &feed.over {
            effects.push(to, Outgoing::Frame(over.clone()));
            self.progress = Progress::Done;
        }
    }

    /// `None` when there is nothing to say.
    fn snapshot(
        &mut self,
        feed: &mut RoundFeed,
        serving: Serving,
        complete: bool,
    ) -> Option<Vec<u8>> {
        let today = ticks_in(serving.now);
        if complete {
            self.seen = vec![0; feed.boards.len()];
        }
        let owned = serving.seat.filter(|_| serving.own.is_some());
        let is_small = feed.boards.len() <= SMALL_ROUND;
        let distant_since = std::mem::replace(&mut self.distant_sent_through, today);
        // Each board has its own beat, which spreads a big room's updates over the ticks.
        let is_distant_due = |index: usize| {
            (today + index as u64) / DISTANT_GAP > (distant_since + index as u64) / DISTANT_GAP
        };

        let mut frame = Frame { bytes: Vec::new(), tick: feed.tick, complete };
        for (index, board) in feed.boards.iter_mut().enumerate() {
            let in_front = complete
                || is_small
                || serving.seat == Some(index)
                || self.front.contains(&board.view().player);
            if complete && owned == Some(index) {
                self.add_own(&mut frame, board, serving);
            } else if board.version() > self.seen[index]
                && owned != Some(index)
                && (in_front || is_distant_due(index))
            {
                let shown = if in_front { Fields::ALL } else { Fields::DISTANT };
                frame.add(board.encode(Fields(board.changed_since(self.seen[index]).0 & shown.0)));
                self.seen[index] = board.version();
            }
        }
        if let (Some(index), Some(own), false) = (owned, serving.own, complete) {
            let changed = feed.boards[index].version() > self.seen[index];
            let gap = if frame.bytes.is_empty() { OWN_GAP * 3 / 2 } else { OWN_GAP };
            let is_stale =
                (changed || own.player.tick() > self.own_tick) && today >= self.own_sent_on + gap;
            if OwnNews::of(own.player, own.epoch) != self.own_news
                || is_stale
                || (changed && self.wants_own_board)
            {
                self.add_own(&mut frame, &feed.boards[index], serving);
            }
        }
        if frame.bytes.is_empty() {
            return None;
        }
        self.sent_on = today;
        frame.bytes.extend(b"]}");
        Some(frame.bytes)
    }

    fn add_own(&mut self, frame: &mut Frame, board: &BoardFeed, serving: Serving) {
        let (Some(index), Some(own)) = (serving.seat, serving.own) else { return };
        let mut patch = board.view().patch(board.changed_since(self.seen[index]));
        (patch.tick, patch.epoch) = (Some(own.player.tick()), Some(own.epoch));
        patch.state = Some(Box::new(own.player.state_knowing(own.known_pieces)));
        frame.add("");
        serde_json::to_writer(&mut frame.bytes, &patch).expect("a patch is plain data");
        self.seen[index] = board.version();
        (self.own_sent_on, self.own_tick, self.own_news) =
            (ticks_in(serving.now), own.player.tick(), OwnNews::of(own.player, own.epoch));
    }
}

/// A snapshot put together from boards that are already JSON.
struct Frame {
    bytes: Vec<u8>,
    tick: Tick,
    complete: bool,
}

impl Frame {
    fn add(&mut self, board: &str) {
        if self.bytes.is_empty() {
            self.bytes.reserve(512);
            let complete = if self.complete { r#""complete":true,"# } else { "" };
            _ = write!(
                self.bytes,
                r#"{}"tick":{},{complete}"boards":["#,
                Snapshot::OPENING,
                self.tick
            );
        } else {
            self.bytes.push(b',');
        }
        self.bytes.extend(board.as_bytes());
    }
}
