//! A round as viewers get it: live, or some seconds late for an audience that must not coach.

use std::collections::VecDeque;
use std::time::Duration;

use bytes::Bytes;
use downstack_engine::Tick;
use downstack_protocol::{BoardPatch, RoundInfo};

use super::feed::{Feed, FeedBoard, Version};

/// Tells the shows of one room apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShowId {
    pub round: u64,
    pub delayed: bool,
}

#[derive(Debug)]
pub struct Show {
    pub id: ShowId,
    pub info: RoundInfo,
    /// Rises when the round's clock is paused or moved.
    pub clock_changes: u32,
    pub feed: Feed,
    /// The encoded `round_over`.
    pub over: Option<Bytes>,
}

#[derive(Debug)]
enum Cue {
    Start(Box<Show>),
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
                Cue::Start(show) => size_of::<Show>() + size_of_val(&show.feed.boards[..]),
                Cue::Clock(info) => size_of::<RoundInfo>() + size_of_val(&info.seats[..]),
                Cue::Boards(_, patches) => {
                    patches.iter().map(|patch| size_of_val(patch) + patch.1.len()).sum()
                }
                Cue::Over(over) => over.len(),
            }
    }
}

/// Records the live show and plays it back after a delay.
#[derive(Debug)]
pub struct Delay {
    length: Duration,
    cues: VecDeque<(Duration, Cue)>,
    cue_bytes: usize,
    recorded: Option<Recorded>,
    pub show: Option<Show>,
}

#[derive(Debug)]
struct Recorded {
    id: ShowId,
    clock_changes: u32,
    seen: Vec<Version>,
    over: bool,
}

impl Delay {
    pub fn new(length: Duration) -> Delay {
        Delay { length, cues: VecDeque::new(), cue_bytes: 0, recorded: None, show: None }
    }

    pub fn bytes(&self) -> usize {
        self.cue_bytes
    }

    /// Forgets what has not been played. The audience next sees `live` as it is now, as late as ever.
    pub fn skip_to(&mut self, now: Duration, live: &mut Show) {
        *self = Delay::new(self.length);
        self.record(now, live);
    }

    pub fn record(&mut self, now: Duration, live: &mut Show) {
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
                let boards = live
                    .feed
                    .boards
                    .iter()
                    .map(|board| FeedBoard::new(board.view().clone()))
                    .collect();
                let id = ShowId { delayed: true, ..live.id };
                cue(Cue::Start(Box::new(Show {
                    id,
                    info: shifted(),
                    clock_changes: 0,
                    feed: Feed { tick: 0, boards },
                    over: None,
                })));
                let seen = live.feed.boards.iter().map(FeedBoard::version).collect();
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
        for (index, (board, seen)) in
            live.feed.boards.iter_mut().zip(&mut recorded.seen).enumerate()
        {
            if board.version() > *seen {
                patches.push((index, board.encode(board.changed_since(*seen)).into()));
                *seen = board.version();
            }
        }
        cue(Cue::Boards(live.feed.tick, patches));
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
            match (cue, &mut self.show) {
                (Cue::Start(show), current) => *current = Some(*show),
                (Cue::Clock(info), Some(show)) => {
                    (show.info, show.clock_changes) = (*info, show.clock_changes + 1)
                }
                (Cue::Boards(tick, patches), Some(show)) => {
                    show.feed.tick = tick;
                    for (index, json) in patches {
                        let patch: BoardPatch =
                            serde_json::from_str(&json).expect("it was encoded here");
                        let mut view = show.feed.boards[index].view().clone();
                        view.apply(&patch);
                        show.feed.boards[index].update(view);
                    }
                }
                (Cue::Over(over), Some(show)) => {
                    show.over = Some(over);
                    return true;
                }
                (_, None) => {}
            }
        }
        false
    }
}
