//! A round played back some seconds late, for an audience that must not coach.

use std::collections::VecDeque;
use std::time::Duration;

use bytes::Bytes;
use downstack_engine::Tick;
use downstack_protocol::{BoardPatch, RoundInfo};

use super::feed::{BoardFeed, FeedId, RoundFeed, Version};

#[derive(Debug)]
enum Cue {
    Start(Box<RoundFeed>),
    Clock(Box<RoundInfo>),
    /// Kept as JSON, which is several times smaller than the views.
    Boards(Tick, Vec<(usize, Box<str>)>),
    Over(Bytes),
}

impl Cue {
    /// Roughly what it takes in memory.
    fn bytes(&self) -> usize {
        size_of::<(Duration, Cue)>()
            + match self {
                Cue::Start(feed) => size_of::<RoundFeed>() + size_of_val(&feed.boards[..]),
                Cue::Clock(info) => size_of::<RoundInfo>() + size_of_val(&info.seats[..]),
                Cue::Boards(_, patches) => {
                    patches.iter().map(|patch| size_of_val(patch) + patch.1.len()).sum()
                }
                Cue::Over(over) => over.len(),
            }
    }
}

/// Records the live feed and plays it back after a delay.
#[derive(Debug)]
pub struct SpectatorDelay {
    length: Duration,
    cues: VecDeque<(Duration, Cue)>,
    cue_bytes: usize,
    recorded: Option<Recorded>,
    pub feed: Option<RoundFeed>,
}

#[derive(Debug)]
struct Recorded {
    id: FeedId,
    clock_changes: u32,
    seen: Vec<Version>,
    over: bool,
}

impl SpectatorDelay {
    pub fn new(length: Duration) -> SpectatorDelay {
        SpectatorDelay { length, cues: VecDeque::new(), cue_bytes: 0, recorded: None, feed: None }
    }

    pub fn bytes(&self) -> usize {
        self.cue_bytes
    }

    /// Forgets what has not been played. The audience next sees `live` as it is now, as late as ever.
    pub fn skip_to(&mut self, now: Duration, live: &mut RoundFeed) {
        *self = SpectatorDelay::new(self.length);
        self.record(now, live);
    }

    pub fn record(&mut self, now: Duration, live: &mut RoundFeed) {
        let shifted = || RoundInfo {
            starts_at_us: live.info.starts_at_us + self.length.as_micros() as u64,
            ..live.info.clone()
        };
        let mut cue = |cue: Cue| {
            self.cue_bytes += cue.bytes();
            self.cues.push_back((now + self.length, cue));
        };
        let recorded = match &mut self.recorded {
            Some(recorded) if recorded.id == live.id => recorded,
            other => {
                let boards =
                    live.boards.iter().map(|board| BoardFeed::new(board.view().clone())).collect();
                let id = FeedId { delayed: true, ..live.id };
                cue(Cue::Start(Box::new(RoundFeed {
                    id,
                    info: shifted(),
                    clock_changes: 0,
                    tick: 0,
                    boards,
                    over: None,
                })));
                let seen = live.boards.iter().map(BoardFeed::version).collect();
                other.insert(Recorded { id: live.id, clock_changes: 0, seen, over: false })
            }
        };
        if recorded.over {
            return;
        }
        if std::mem::replace(&mut recorded.clock_changes, live.clock_changes) != live.clock_changes
        {
            cue(Cue::Clock(Box::new(shifted())));
        }
        let mut patches = Vec::new();
        for (index, (board, seen)) in live.boards.iter_mut().zip(&mut recorded.seen).enumerate() {
            if board.version() > *seen {
                patches.push((index, board.encode(board.changed_since(*seen)).into()));
                *seen = board.version();
            }
        }
        cue(Cue::Boards(live.tick, patches));
        if let Some(over) = &live.over {
            recorded.over = true;
            cue(Cue::Over(over.clone()));
        }
    }

    /// Plays what is due. Returns true on reaching a round's end, which everyone must be sent
    /// before the next round replaces it.
    pub fn play(&mut self, now: Duration) -> bool {
        while let Some((_, cue)) = self.cues.pop_front_if(|cue| cue.0 <= now) {
            self.cue_bytes -= cue.bytes();
            match (cue, &mut self.feed) {
                (Cue::Start(feed), current) => *current = Some(*feed),
                (Cue::Clock(info), Some(feed)) => {
                    (feed.info, feed.clock_changes) = (*info, feed.clock_changes + 1)
                }
                (Cue::Boards(tick, patches), Some(feed)) => {
                    feed.tick = tick;
                    for (index, json) in patches {
                        let patch: BoardPatch =
                            serde_json::from_str(&json).expect("it was encoded here");
                        let mut view = feed.boards[index].view().clone();
                        view.apply(&patch);
                        feed.boards[index].update(view);
                    }
                }
                (Cue::Over(over), Some(feed)) => {
                    feed.over = Some(over);
                    return true;
                }
                (_, None) => {}
            }
        }
        false
    }
}
