//! A player's state apart from the board, as a predicting client is sent it.

use alloc::collections::VecDeque;
use alloc::string::String;
use alloc::vec::Vec;

use arrayvec::ArrayVec;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Falling;
use super::effort::Effort;
use super::fine::Fine;
use super::held::HeldKeys;
use crate::garbage::GarbageQueue;
use crate::packed::{Packed, pack_fields, pack_list};
use crate::rules::ROW;
use crate::{Handling, Input, Kind, Piece, Spin, TENTHS_PER_TICK, Tick, is_default};

/// More than the most previews and lookahead that a room can have.
type Queue = ArrayVec<Kind, 14>;

pub const SPLITS: usize = 4;
/// The tick on which each quarter of a goal in lines was reached, or 0.
pub type Splits = [Tick; SPLITS];

/// Fields at their default are left out when it is written.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PlayerState {
    pub(super) tick: Tick,
    pub(super) piece: Option<Falling>,
    #[serde(serialize_with = "write_letters", deserialize_with = "read_letters")]
    pub(super) next: Queue,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) hold: Option<Kind>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) hold_used: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) handling: Handling,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) held: HeldKeys,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) fine: Option<Fine>,
    /// Without fine handling, repeats are paused before this tick.
    pub(super) repeats_from: Tick,
    /// Hard drops are ignored before this tick.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) drops_from: Tick,
    /// Grows by the pace cap each tick; a lock costs a second's ticks.
    pub(super) pace: u32,
    /// A hard drop that came early, and the keys behind it.
    #[serde(skip_serializing_if = "VecDeque::is_empty")]
    pub(super) waiting: VecDeque<Input>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) garbage: GarbageQueue,
    /// The holes of a dig's buried rows, from the top.
    #[serde(skip_serializing_if = "VecDeque::is_empty")]
    pub(super) buried: VecDeque<u8>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) combo: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) back_to_back: u32,
    /// In practice: the pieces placed that were then taken back.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) undone: u32,
    /// In practice: gravity is off.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) floats: bool,
    pub(super) attack_percent: u32,
    pub(super) totals: Totals,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) effort: Effort,
    /// Only shown, never read by the rules, so it travels as a board field instead.
    #[serde(skip)]
    pub(super) last_lock: Option<Lock>,
    /// The round takes these every tick, so a snapshot has none.
    #[serde(skip)]
    pub(super) outgoing: Vec<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) end: Option<End>,
}

pack_fields!(PlayerState: tick, piece, next, hold, hold_used, handling, held, fine, repeats_from,
    drops_from, pace, waiting, garbage, buried, combo, back_to_back, undone, floats, attack_percent,
    totals, effort, end; except last_lock, outgoing);

impl Packed for Queue {
    fn pack(&self, bytes: &mut Vec<u8>) {
        pack_list(self.iter(), bytes);
    }

    fn unpack(bytes: &mut &[u8]) -> Option<Queue> {
        Queue::try_from(&Vec::unpack(bytes)?[..]).ok()
    }
}

impl PlayerState {
    /// Whether the numbers are small enough that running on cannot overflow.
    pub(super) fn is_plausible(&self) -> bool {
        let Totals { placed, lines, score, attack, cancelled, risen, spins, best_combo, .. } =
            self.totals;
        let counts = [self.tick, placed, lines, attack, cancelled, risen, spins, best_combo];
        self.handling.check().is_ok()
            && self.attack_percent <= 1000
            && counts.iter().all(|&count| count < 1 << 28)
            && self.totals.keys.max(self.totals.faults) < 1 << 28
            && self.totals.cancelled_by_opener <= cancelled
            && self.undone <= placed
            && score < 1 << 56
            && self.held.is_plausible()
            && self.fine.is_none_or(|fine| fine.tenth < TENTHS_PER_TICK)
            && self.piece.is_none_or(|falling| falling.fall < 2 * ROW && falling.rested < 1 << 28)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Totals {
    pub placed: u32,
    pub lines: u32,
    pub score: u64,
    /// Lines made, before any were cancelled.
    pub attack: u32,
    /// Lines of the player's own queue that those attacks cancelled.
    pub cancelled: u32,
    pub risen: u32,
    pub spins: u32,
    pub best_combo: u32,
    /// The part of `cancelled` that the opener rule added, which cost no attack.
    #[serde(skip_serializing_if = "is_default")]
    pub cancelled_by_opener: u32,
    /// Presses spent on the pieces placed.
    #[serde(skip_serializing_if = "is_default")]
    pub keys: u32,
    /// Finesse faults: presses beyond the fewest that would have placed a piece.
    #[serde(skip_serializing_if = "is_default")]
    pub faults: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub splits: Splits,
}

pack_fields!(Totals: placed, lines, score, attack, cancelled, risen, spins, best_combo,
    cancelled_by_opener, keys, faults, splits);

impl Totals {
    /// The lines of attack that did not go into cancelling.
    pub(crate) fn uncancelled(&self) -> u32 {
        self.attack.saturating_sub(self.cancelled - self.cancelled_by_opener)
    }
}

/// The last lock, for effects and announcements.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Lock {
    pub kind: Kind,
    pub cells: [(i8, i8); 4],
    /// The rows cleared, with row 0 in the lowest bit.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cleared: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub spin: Spin,
    #[serde(default, skip_serializing_if = "is_default")]
    pub all_clear: bool,
    /// Rows fallen by the hard drop.
    #[serde(default, skip_serializing_if = "is_default")]
    pub dropped: i8,
}

pack_fields!(Lock: kind, cells, cleared, spin, all_clear, dropped);

impl Lock {
    pub(super) fn of(piece: Piece, spin: Spin, dropped: i8) -> Lock {
        Lock { kind: piece.kind, cells: piece.cells(), cleared: 0, spin, all_clear: false, dropped }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct End {
    pub tick: Tick,
    /// The goal was reached; otherwise the player lost.
    pub finished: bool,
}

fn write_letters<S: Serializer>(queue: &Queue, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&queue.iter().map(|kind| kind.letter()).collect::<String>())
}

fn read_letters<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Queue, D::Error> {
    let mut queue = Queue::new();
    for letter in String::deserialize(deserializer)?.chars() {
        let kind = Kind::from_letter(letter).ok_or_else(|| de::Error::custom("not a piece"))?;
        queue.try_push(kind).map_err(de::Error::custom)?;
    }
    Ok(queue)
}
