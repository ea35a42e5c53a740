//! The boards of a round, with when each field last changed. Any viewer can then be sent exactly
//! what it lacks, and viewers that lack the same share one encoding.

use std::collections::VecDeque;

use bytes::Bytes;
use downstack_engine::Tick;
use downstack_protocol::{BoardPatch, BoardView, Fields, Move, RoundInfo};

use crate::room::broadcast::frame::Encoding;
use crate::room::members::Few;

/// A viewer is sent no move that is this many ticks older than the board's latest.
const MOVES_KEPT_FOR: Tick = 60;

/// Counts a board's changes. 0 is before anything was known of it.
pub type Version = u32;

/// What a viewer has yet to be sent of a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lack {
    fields: Fields,
    /// How many of the latest.
    moves: usize,
    locked_on: Option<Tick>,
}

impl Lack {
    pub fn of_fields(fields: Fields) -> Lack {
        Lack { fields, ..Lack::default() }
    }
}

#[derive(Debug)]
pub struct BoardFeed {
    view: BoardView,
    version: Version,
    changed_in: [Version; Fields::COUNT],
    /// The last lock, garbage or ending.
    news_in: Version,
    attacked_in: Version,
    moves: VecDeque<(Version, Move)>,
    /// The latest, with the seat's tick.
    lock: Option<(Version, Tick)>,
    encoded: Vec<((Lack, Encoding), Vec<u8>)>,
}

impl BoardFeed {
    pub fn new(view: BoardView) -> BoardFeed {
        BoardFeed {
            view,
            version: 1,
            changed_in: [1; Fields::COUNT],
            news_in: 0,
            attacked_in: 0,
            moves: VecDeque::new(),
            lock: None,
            encoded: Vec::new(),
        }
    }

    pub fn view(&self) -> &BoardView {
        &self.view
    }

    pub fn version(&self) -> Version {
        self.version
    }

    /// Moves and a lock that it already has are ignored.
    pub fn update(&mut self, view: BoardView, moves: &[Move], locked_on: Option<Tick>) {
        let Fields(changed) = view.differences(&self.view);
        let latest = self.moves.back().map(|it| it.1.tick);
        let moves = &moves[moves.partition_point(|it| Some(it.tick) <= latest)..];
        if changed == 0 && moves.is_empty() {
            return;
        }
        self.version += 1;
        self.keep_moves(moves);
        if view.placed != self.view.placed {
            self.lock = locked_on.map(|tick| (self.version, tick));
        }
        let news = |view: &BoardView| (view.placed, view.received, view.ended_on);
        if news(&view) != news(&self.view) {
            self.news_in = self.version;
        }
        if view.sent != self.view.sent {
            self.attacked_in = self.version;
        }
        for field in (0..Fields::COUNT).filter(|field| changed >> field & 1 == 1) {
            self.changed_in[field] = self.version;
        }
        self.view = view;
        self.encoded.clear();
    }

    fn keep_moves(&mut self, moves: &[Move]) {
        let Some(latest) = moves.last() else { return };
        let is_old = |it: &Move| it.tick + MOVES_KEPT_FOR <= latest.tick;
        while self.moves.pop_front_if(|it| is_old(&it.1)).is_some() {}
        self.moves.extend(moves.iter().filter(|it| !is_old(it)).map(|&it| (self.version, it)));
    }

    pub fn has_news_since(&self, seen: Version) -> bool {
        self.news_in > seen
    }

    pub fn has_attacked_since(&self, seen: Version) -> bool {
        self.attacked_in > seen
    }

    pub fn lock_since(&self, seen: Version) -> Option<Tick> {
        self.lock.filter(|lock| lock.0 > seen).map(|lock| lock.1)
    }

    /// The latest first.
    pub fn moves_since(&self, seen: Version) -> impl Iterator<Item = Move> {
        self.moves.iter().rev().take_while(move |it| it.0 > seen).map(|it| it.1)
    }

    /// Moves and all.
    pub fn everything_since(&self, seen: Version) -> Lack {
        Lack {
            fields: self.changed_since(seen),
            moves: self.moves_since(seen).count(),
            locked_on: self.lock_since(seen),
        }
    }

    pub fn changed_since(&self, seen: Version) -> Fields {
        Fields(
            self.changed_in
                .iter()
                .enumerate()
                .fold(0, |fields, (field, &at)| fields | u32::from(at > seen) << field),
        )
    }

    pub fn patch(&self, lack: Lack) -> BoardPatch {
        let mut patch = self.view.patch(lack.fields);
        patch.moves = self.moves.range(self.moves.len() - lack.moves..).map(|it| it.1).collect();
        patch.locked_on = lack.locked_on;
        patch
    }

    /// It is kept for the next viewer that lacks the same.
    pub fn encode(&mut self, lack: Lack, encoding: Encoding) -> &[u8] {
        let key = (lack, encoding);
        let index = self.encoded.iter().position(|it| it.0 == key).unwrap_or_else(|| {
            let mut bytes = Vec::with_capacity(128);
            encoding.write(&self.patch(lack), &mut bytes);
            self.encoded.push((key, bytes));
            self.encoded.len() - 1
        });
        &self.encoded[index].1
    }
}

/// Tells the feeds of one room apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FeedId {
    pub round: u64,
    pub delayed: bool,
}

/// A round as its viewers get it.
#[derive(Debug)]
pub struct RoundFeed {
    pub id: FeedId,
    pub info: RoundInfo,
    /// Rises when the round's clock is paused or moved.
    pub clock_changes: u32,
    pub tick: Tick,
    pub boards: Few<BoardFeed>,
    /// The encoded `round_over`.
    pub over: Option<Bytes>,
}

impl RoundFeed {
    pub fn new(id: FeedId, info: RoundInfo, views: impl Iterator<Item = BoardView>) -> RoundFeed {
        let boards = views.map(BoardFeed::new).collect();
        RoundFeed { id, info, clock_changes: 0, tick: 0, boards, over: None }
    }
}
