//! A room's rounds and score played back some seconds late, for an audience that must not coach.

use std::collections::VecDeque;
use std::time::Duration;

use bytes::Bytes;
use downstack_engine::Tick;
use downstack_engine::packed::Packed;
use downstack_protocol::{BoardPatch, PlayerId, RoundInfo, SeriesInfo};

use super::feed::{BoardFeed, FeedId, RoundFeed, Version};
use crate::room::broadcast::frame::Encoding;
use crate::sessions::Rating;

#[derive(Debug)]
enum Cue {
    Start(Box<RoundFeed>),
    Clock(Box<RoundInfo>),
    /// Kept packed, which is many times smaller than the views.
    Boards(Tick, Vec<(usize, Box<[u8]>)>),
    Over(Bytes),
    Score(Box<SeriesInfo>),
    SeriesOver(u64),
    /// The oldest of the old ratings has been shown for long enough.
    NewRating,
}

impl Cue {
    /// Roughly what it takes in memory.
    fn bytes(&self) -> usize {
        size_of::<Scheduled>()
            + match self {
                Cue::Start(feed) => size_of::<RoundFeed>() + size_of_val(&feed.boards[..]),
                Cue::Clock(info) => size_of::<RoundInfo>() + size_of_val(&info.seats[..]),
                Cue::Boards(_, patches) => {
                    patches.iter().map(|patch| size_of_val(patch) + patch.1.len()).sum()
                }
                Cue::Over(over) => over.len(),
                Cue::Score(series) => size_of::<SeriesInfo>() + size_of_val(&series.score[..]),
                Cue::SeriesOver(_) | Cue::NewRating => 0,
            }
    }
}

#[derive(Debug)]
struct Scheduled {
    recorded_at: Duration,
    delay: Duration,
    cue: Cue,
}

/// What the audience has been shown so far.
#[derive(Debug)]
pub struct Shown {
    pub feed: Option<RoundFeed>,
    pub series: Option<SeriesInfo>,
    pub series_ended: u64,
    /// What ratings were before each change that the audience has yet to see, oldest first.
    pub old_ratings: Vec<(PlayerId, Rating)>,
}

/// Something that the audience must be sent before the playback goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reached {
    Ending,
    RoomChange,
}

#[derive(Debug)]
pub struct SpectatorDelay {
    length: Duration,
    cues: VecDeque<Scheduled>,
    cue_bytes: usize,
    recorded: Option<Recorded>,
    pub shown: Shown,
}

#[derive(Debug)]
struct Recorded {
    id: FeedId,
    clock_changes: u32,
    seen: Vec<Version>,
    over: bool,
}

impl SpectatorDelay {
    pub fn new(length: Duration, shown: Shown) -> SpectatorDelay {
        SpectatorDelay { length, cues: VecDeque::new(), cue_bytes: 0, recorded: None, shown }
    }

    pub fn bytes(&self) -> usize {
        self.cue_bytes
    }

    /// The one on show, and those to come.
    pub fn rounds_mut(&mut self) -> impl Iterator<Item = &mut RoundInfo> {
        let to_come = self.cues.iter_mut().filter_map(|scheduled| match &mut scheduled.cue {
            Cue::Start(feed) => Some(&mut feed.info),
            Cue::Clock(info) => Some(&mut **info),
            _ => None,
        });
        self.shown.feed.iter_mut().map(|feed| &mut feed.info).chain(to_come)
    }

    /// What is already recorded comes no later for a longer delay, and sooner for a shorter one.
    pub fn set_length(&mut self, length: Duration) {
        self.length = length;
        for cue in &mut self.cues {
            cue.delay = cue.delay.min(length);
        }
    }

    /// Forgets the play that has not been shown. The audience next sees `live` as it is now, as
    /// late as ever.
    pub fn skip_to(&mut self, now: Duration, live: &mut RoundFeed) {
        let mut last_score = None;
        for Scheduled { cue, .. } in std::mem::take(&mut self.cues) {
            self.cue_bytes -= cue.bytes();
            match cue {
                Cue::Score(_) => last_score = Some(cue),
                Cue::SeriesOver(_) | Cue::NewRating => self.schedule(now, cue),
                Cue::Start(_) | Cue::Clock(_) | Cue::Boards(..) | Cue::Over(_) => {}
            }
        }
        self.recorded = None;
        self.record(now, live);
        if let Some(score) = last_score {
            self.schedule(now, score);
        }
    }

    fn schedule(&mut self, now: Duration, cue: Cue) {
        self.cue_bytes += cue.bytes();
        self.cues.push_back(Scheduled { recorded_at: now, delay: self.length, cue });
    }

    pub fn record_score(&mut self, now: Duration, series: SeriesInfo) {
        self.schedule(now, Cue::Score(Box::new(series)));
    }

    pub fn record_series_over(&mut self, now: Duration, series: u64) {
        self.schedule(now, Cue::SeriesOver(series));
    }

    pub fn record_rating(&mut self, now: Duration, player: PlayerId, before: Rating) {
        self.shown.old_ratings.push((player, before));
        self.schedule(now, Cue::NewRating);
    }

    pub fn record(&mut self, now: Duration, live: &mut RoundFeed) {
        let mut recorded = match self.recorded.take() {
            Some(recorded) if recorded.id == live.id => recorded,
            _ => self.record_start(now, live),
        };
        if !recorded.over {
            self.record_changes(now, live, &mut recorded);
        }
        self.recorded = Some(recorded);
    }

    fn record_start(&mut self, now: Duration, live: &RoundFeed) -> Recorded {
        let views = live.boards.iter().map(|board| board.view().clone());
        let start = RoundFeed::new(FeedId { delayed: true, ..live.id }, live.info.clone(), views);
        self.schedule(now, Cue::Start(Box::new(start)));
        let seen = live.boards.iter().map(BoardFeed::version).collect();
        Recorded { id: live.id, clock_changes: 0, seen, over: false }
    }

    fn record_changes(&mut self, now: Duration, live: &mut RoundFeed, recorded: &mut Recorded) {
        if recorded.clock_changes != live.clock_changes {
            recorded.clock_changes = live.clock_changes;
            self.schedule(now, Cue::Clock(Box::new(live.info.clone())));
        }
        let mut patches = Vec::new();
        for (index, (board, seen)) in live.boards.iter_mut().zip(&mut recorded.seen).enumerate() {
            if board.version() > *seen {
                patches.push((
                    index,
                    board.encode(board.everything_since(*seen), Encoding::Packed).into(),
                ));
                *seen = board.version();
            }
        }
        self.schedule(now, Cue::Boards(live.tick, patches));
        if let Some(over) = &live.over {
            recorded.over = true;
            self.schedule(now, Cue::Over(over.clone()));
        }
    }

    /// Plays what is due, or stops short at something that it returns.
    pub fn play(&mut self, now: Duration) -> Option<Reached> {
        while let Some(due) = self.cues.pop_front_if(|it| it.recorded_at + it.delay <= now) {
            self.cue_bytes -= due.cue.bytes();
            if let Some(reached) = self.shown.take(due.cue, due.delay) {
                return Some(reached);
            }
        }
        None
    }
}

impl Shown {
    fn take(&mut self, cue: Cue, delay: Duration) -> Option<Reached> {
        let delayed = |info: RoundInfo| RoundInfo {
            starts_at_us: info.starts_at_us + delay.as_micros() as u64,
            ..info
        };
        match cue {
            Cue::Start(feed) => self.feed = Some(RoundFeed { info: delayed(feed.info), ..*feed }),
            Cue::Clock(info) => {
                let feed = self.feed.as_mut()?;
                feed.info = delayed(*info);
                feed.clock_changes += 1;
            }
            Cue::Boards(tick, patches) => {
                let feed = self.feed.as_mut()?;
                feed.tick = tick;
                for (index, bytes) in patches {
                    let patch = BoardPatch::unpack(&mut &*bytes).expect("it was packed here");
                    let mut view = feed.boards[index].view().clone();
                    view.apply(&patch);
                    feed.boards[index].update(view, &patch.moves, patch.locked_on);
                }
            }
            Cue::Over(over) => {
                self.feed.as_mut()?.over = Some(over);
                return Some(Reached::Ending);
            }
            Cue::SeriesOver(series) => {
                self.series_ended = series;
                return Some(Reached::Ending);
            }
            Cue::Score(series) => {
                self.series = Some(*series);
                return Some(Reached::RoomChange);
            }
            Cue::NewRating => {
                self.old_ratings.remove(0);
                return Some(Reached::RoomChange);
            }
        }
        None
    }
}
