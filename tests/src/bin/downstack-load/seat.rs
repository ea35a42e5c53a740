//! One player's fingers. To drive thousands from one core, a seat wakes only when a report or a
//! drop is due, and then gives its link the keys since the last time, each with its own moment.

use std::cell::RefCell;
use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use downstack_engine::bot::{Brain, Observation};
use downstack_engine::{Key, Piece, Rules};
use downstack_link::socket::Connection;
use downstack_link::{ServerAddress, Status};
use tokio::time::Instant;

use crate::crowd::Crowd;

pub const PER_PIECE: Duration = Duration::from_millis(500);
/// From one key to the next, and how long a shift is held.
const KEY_GAP: Duration = Duration::from_millis(70);
const SHORTEST_SLEEP: Duration = Duration::from_millis(2);
/// A stack under this is in no piece's way.
const LOW_STACK: u32 = 14;

thread_local! {
    /// By the piece in play and where it is to go, at a height of 0.
    static RECORDED_KEYS: RefCell<HashMap<[Piece; 2], Vec<Key>>> = RefCell::default();
}

/// Up to the drop. Finding them costs more than choosing the place does, so they are recorded.
fn keys_for(brain: &Brain, rules: &Rules, observation: &Observation) -> Vec<Key> {
    let Some(&best) = brain.plan(rules, observation).first() else { return Vec::new() };
    let find = || observation.keys_to(rules, best).unwrap_or_default();
    if observation.board.grid().height() >= LOW_STACK {
        return find();
    }
    let way = [observation.piece, best.piece].map(|piece| Piece { y: 0, ..piece });
    RECORDED_KEYS.with_borrow_mut(|recorded| recorded.entry(way).or_insert_with(find).clone())
}

pub struct Seat {
    pub connection: Connection,
    pub address: ServerAddress,
    pub wakes_at: Instant,
    /// A drop that the opponent has not seen yet: the pieces placed with it, and when.
    pub awaited: Option<(u32, Instant)>,
    pub is_interrupted: bool,
    pub corrections_counted: u32,
    /// What is left of this piece's keys, each with whether it goes down.
    strokes: VecDeque<(Instant, Key, bool)>,
    drop_at: Instant,
    /// Two players in step would share snapshots, and cost less than real ones.
    head_start: Duration,
    /// When it was last seen to be in play, in this round.
    played_at: Option<Instant>,
}

impl Seat {
    pub fn new(connection: Connection, address: ServerAddress) -> Seat {
        Seat {
            connection,
            address,
            wakes_at: Instant::now(),
            awaited: None,
            is_interrupted: false,
            corrections_counted: 0,
            strokes: VecDeque::new(),
            drop_at: Instant::now(),
            head_start: Duration::ZERO,
            played_at: None,
        }
    }

    pub fn begin_round(&mut self, head_start: Duration) {
        self.played_at = None;
        self.is_interrupted = false;
        self.awaited = None;
        self.head_start = head_start;
    }

    pub fn note_pauses(&mut self, crowd: &Crowd) {
        let (is_playing, is_over) = self.connection.with(|link, _| {
            let is_over = link.round().is_none_or(|round| round.over.is_some());
            (link.is_playing() && *link.status() == Status::Online, is_over)
        });
        if is_playing {
            let last = self.played_at.replace(Instant::now());
            if std::mem::take(&mut self.is_interrupted) {
                crowd.counts().pauses.extend(last.map(|at| at.elapsed()));
            }
        } else if self.played_at.is_some() && !is_over && !self.is_interrupted {
            self.is_interrupted = true;
            crowd.counts().interrupted += 1;
        }
    }

    /// Presses the keys that are due. Returns whether that placed a piece, or `None` once the round is over.
    pub fn act(&mut self, brain: &Brain) -> Option<bool> {
        let Seat { connection, wakes_at, awaited, strokes, drop_at, head_start, .. } = self;
        connection.with(|link, time| {
            let (now, mut has_placed) = (Instant::now(), false);
            while link.next_message().is_some() {}
            while let Some((at, key, down)) = strokes.pop_front_if(|it| it.0 <= now) {
                if let Some(player) = link.predicted().filter(|_| key == Key::HardDrop) {
                    awaited.get_or_insert((player.totals().placed + 1, at));
                    has_placed = true;
                }
                link.key_at(time, time.saturating_sub(now - at), key, down);
            }
            link.keys_known_until(time);

            if strokes.is_empty() {
                let rules = link.round().map(|round| &round.info.rules);
                let seen = rules.and_then(|it| Some((it, Observation::of(link.predicted()?, it)?)));
                let Some((rules, observation)) = seen else {
                    *drop_at = now - *head_start;
                    *wakes_at = now + KEY_GAP;
                    return link.round().is_none_or(|it| it.over.is_none()).then_some(has_placed);
                };
                let mut at = now + KEY_GAP;
                for key in keys_for(brain, rules, &observation) {
                    strokes.extend([(at, key, true), (at + KEY_GAP, key, false)]);
                    at += KEY_GAP;
                }
                // One that is late is made up for by the next.
                *drop_at = (*drop_at).max(now - PER_PIECE) + PER_PIECE;
                strokes.push_back((at.max(*drop_at), Key::HardDrop, true));
            }
            let report = link.report_due_at().map(|due| now + due.saturating_sub(time));
            let due = report.into_iter().chain(strokes.back().map(|drop| drop.0)).min();
            *wakes_at = due.unwrap_or(now).max(now + SHORTEST_SLEEP);
            Some(has_placed)
        })
    }
}
