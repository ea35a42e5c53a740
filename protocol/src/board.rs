//! Boards on the wire: whole, as patches, and merged again.

use downstack_engine::packed::Packed;
use downstack_engine::replay::Setup;
use downstack_engine::{
    Board, Kind, Lock, Piece, Player, PlayerState, Round, Rules, SeatIndex, Splits, Tick,
};
use serde::ser::SerializeSeq;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Move, PlayerId, is_default};

/// A board written as its rows, from the bottom.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "Vec<String>"))]
pub struct Rows(pub Board);

impl Serialize for Rows {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut rows = serializer.serialize_seq(None)?;
        for y in 0..self.0.grid().height() as usize {
            rows.serialize_element(str::from_utf8(&self.0.row(y)).unwrap_or_default())?;
        }
        rows.end()
    }
}

impl Packed for Rows {
    fn pack(&self, bytes: &mut Vec<u8>) {
        self.0.pack(bytes);
    }

    fn unpack(bytes: &mut &[u8]) -> Option<Rows> {
        Board::unpack(bytes).map(Rows)
    }
}

impl<'de> Deserialize<'de> for Rows {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Rows, D::Error> {
        Board::from_rows(Vec::<String>::deserialize(deserializer)?)
            .map(Rows)
            .map_err(de::Error::custom)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PieceView {
    pub kind: Kind,
    pub cells: [(i8, i8); 4],
}

impl PieceView {
    /// A piece with these cells, in the first facing that has them. `None` if no piece does.
    pub fn piece(self) -> Option<Piece> {
        Piece::on_cells(self.kind, self.cells)
    }
}

impl From<Piece> for PieceView {
    fn from(piece: Piece) -> PieceView {
        PieceView { kind: piece.kind, cells: piece.cells() }
    }
}

/// A set of a board's fields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fields(pub u32);

impl Fields {
    pub const ALL: Fields = Fields((1 << Fields::COUNT) - 1);
    /// Without what only a large board has room to show.
    pub const DISTANT: Fields =
        Fields(Fields::ALL.0 & !(1 << Field::last_lock as u32 | 1 << Field::keys as u32));
}

/// In a packed patch, these bits follow those of the fields.
const HAS_MOVES: usize = Fields::COUNT;
const IS_OWN: usize = Fields::COUNT + 1;

/// Declares the fields once, so that the view, the patch, the comparison and the encoder agree.
macro_rules! board_fields {
    ($($(#[$doc:meta])* $name:ident: $type:ty,)*) => {
        #[allow(non_camel_case_types)]
        enum Field { $($name,)* }

        impl Fields {
            pub const COUNT: usize = [$(Field::$name,)*].len();
        }

        /// All that anyone may see of one board.
        #[derive(Clone, Debug, Default, PartialEq, Eq)]
        pub struct BoardView {
            pub player: PlayerId,
            $($(#[$doc])* pub $name: $type,)*
        }

        /// The fields of a board that changed.
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        pub struct BoardPatch {
            pub player: PlayerId,
            $(
                $(#[$doc])*
                #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
                pub $name: Option<$type>,
            )*
            /// With the feature `moves`: those since the board's last patch, oldest first.
            #[serde(default, skip_serializing_if = "Vec::is_empty")]
            pub moves: Vec<Move>,
            /// With the feature `moves`: the seat's tick of the last lock since that patch.
            #[serde(default, skip_serializing_if = "Option::is_none")]
            pub locked_on: Option<Tick>,
            /// This and the next two go only to a stamped seat's owner.
            #[serde(default, skip_serializing_if = "Option::is_none")]
            pub tick: Option<Tick>,
            #[serde(default, skip_serializing_if = "Option::is_none")]
            pub epoch: Option<u64>,
            /// What the engine needs to predict the board. Its fields may change with any release.
            #[serde(default, skip_serializing_if = "Option::is_none")]
            #[cfg_attr(feature = "schema", schemars(with = "Option<serde_json::Map<String, serde_json::Value>>"))]
            pub state: Option<Box<PlayerState>>,
        }

        /// The player, a bit for each field that follows, and those fields.
        impl Packed for BoardPatch {
            fn pack(&self, bytes: &mut Vec<u8>) {
                let own = self.tick.zip(self.epoch).zip(self.state.as_ref());
                let fields = 0 $(| u32::from(self.$name.is_some()) << Field::$name as u32)*
                    | u32::from(!self.moves.is_empty() || self.locked_on.is_some()) << HAS_MOVES
                    | u32::from(own.is_some()) << IS_OWN;
                self.player.pack(bytes);
                fields.pack(bytes);
                $(if let Some(value) = &self.$name { value.pack(bytes); })*
                if fields >> HAS_MOVES & 1 == 1 {
                    self.moves.pack(bytes);
                    self.locked_on.pack(bytes);
                }
                if let Some(((tick, epoch), state)) = own {
                    tick.pack(bytes);
                    epoch.pack(bytes);
                    state.pack(bytes);
                }
            }

            fn unpack(bytes: &mut &[u8]) -> Option<BoardPatch> {
                let mut patch = BoardPatch { player: Packed::unpack(bytes)?, ..BoardPatch::default() };
                let fields = u32::unpack(bytes)?;
                $(if fields >> Field::$name as u32 & 1 == 1 { patch.$name = Some(Packed::unpack(bytes)?); })*
                if fields >> HAS_MOVES & 1 == 1 {
                    patch.moves = Packed::unpack(bytes)?;
                    patch.locked_on = Packed::unpack(bytes)?;
                }
                if fields >> IS_OWN & 1 == 1 {
                    patch.tick = Some(Packed::unpack(bytes)?);
                    patch.epoch = Some(Packed::unpack(bytes)?);
                    patch.state = Some(Box::new(Packed::unpack(bytes)?));
                }
                Some(patch)
            }
        }

        impl BoardView {
            pub fn differences(&self, other: &BoardView) -> Fields {
                Fields(0 $(| u32::from(self.$name != other.$name) << Field::$name as u32)*)
            }

            pub fn patch(&self, fields: Fields) -> BoardPatch {
                BoardPatch {
                    player: self.player,
                    $($name: (fields.0 >> Field::$name as u32 & 1 == 1).then(|| self.$name.clone()),)*
                    ..BoardPatch::default()
                }
            }

            pub fn apply(&mut self, patch: &BoardPatch) {
                $(if let Some(value) = &patch.$name { self.$name.clone_from(value); })*
            }
        }
    };
}

board_fields! {
    alive: bool,
    rows: Rows,
    piece: Option<PieceView>,
    hold: Option<Kind>,
    can_hold: bool,
    next: String,
    combo: u32,
    back_to_back: u32,
    incoming: u32,
    placed: u32,
    lines: u32,
    sent: u32,
    score: u64,
    /// The part of `incoming` that may rise now.
    due: u32,
    /// Lines made, before cancelling.
    attack: u32,
    spins: u32,
    best_combo: u32,
    knockouts: u32,
    target: Option<PlayerId>,
    /// The seat's own tick on which it lost or finished.
    ended_on: Option<Tick>,
    /// How many ticks the seat has lately stayed behind the room.
    trail: Tick,
    last_lock: Option<Lock>,
    /// Garbage lines that rose and have been cleared.
    dug: u32,
    /// Garbage lines that came, whatever became of them.
    received: u32,
    cancelled: u32,
    /// Presses spent on the pieces placed.
    keys: u32,
    /// Finesse faults.
    faults: u32,
    splits: Splits,
}

/// Tells a field that is null from one that is absent.
fn present<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<T>, D::Error> {
    T::deserialize(deserializer).map(Some)
}

impl BoardView {
    pub fn of(setup: &Setup, round: &Round, index: SeatIndex) -> BoardView {
        let seat = &round.seats()[index];
        let id = |index: SeatIndex| PlayerId(setup.seats[index].player);
        let mut view = BoardView {
            player: id(index),
            sent: seat.ledger().sent,
            knockouts: seat.ledger().knockouts,
            target: seat.target().map(id),
            last_lock: seat.player().last_lock(),
            ..BoardView::default()
        };
        view.show(seat.player(), round.rules());
        view
    }

    /// Sets the fields that follow from a player's own simulation.
    pub fn show(&mut self, player: &Player, rules: &Rules) {
        let totals = player.totals();
        self.alive = !player.has_lost();
        self.dug = match totals.risen {
            0 => 0,
            risen => risen.saturating_sub(player.board().garbage_rows() as u32),
        };
        self.rows.0.clone_from(player.board());
        self.piece = player.piece().map(PieceView::from);
        self.hold = player.hold();
        self.can_hold = player.can_hold(rules);
        self.next = player.previews(rules).iter().map(|kind| kind.letter()).collect();
        self.combo = player.combo();
        self.back_to_back = player.back_to_back();
        self.incoming = player.incoming();
        self.due = player.incoming_due();
        self.placed = totals.placed;
        self.lines = totals.lines;
        self.score = totals.score;
        self.attack = totals.attack;
        self.spins = totals.spins;
        self.best_combo = totals.best_combo;
        self.received = self.incoming + totals.cancelled + totals.risen;
        self.cancelled = totals.cancelled;
        self.keys = totals.keys;
        self.faults = totals.faults;
        self.splits = totals.splits;
        self.ended_on = player.end().map(|end| end.tick);
        self.last_lock = player.last_lock().or(self.last_lock);
    }

    /// The board of tick 0 as it looks during the countdown, with its piece still in the queue.
    pub fn before_start(mut self) -> BoardView {
        if let Some(piece) = self.piece.take() {
            self.next.insert(0, piece.kind.letter());
            self.next.pop();
        }
        self
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Snapshot {
    pub tick: Tick,
    /// Every board with every field.
    #[serde(default, skip_serializing_if = "is_default")]
    pub complete: bool,
    pub boards: Vec<BoardPatch>,
}

impl Snapshot {
    /// How an encoded snapshot starts.
    pub const OPENING: &str = r#"{"type":"snapshot","#;
}

/// What a client knows from the snapshots so far.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Boards {
    /// The room's tick in the last snapshot.
    pub tick: Tick,
    /// In seat order.
    pub views: Vec<BoardView>,
}

impl Boards {
    pub fn merge(&mut self, snapshot: &Snapshot) {
        self.tick = snapshot.tick;
        if snapshot.complete {
            self.views.clear();
        }
        for patch in &snapshot.boards {
            let known = self.views.iter().position(|view| view.player == patch.player);
            let index = known.unwrap_or_else(|| {
                self.views.push(BoardView { player: patch.player, ..BoardView::default() });
                self.views.len() - 1
            });
            self.views[index].apply(patch);
        }
    }

    pub fn get(&self, player: PlayerId) -> Option<&BoardView> {
        self.views.iter().find(|view| view.player == player)
    }
}
