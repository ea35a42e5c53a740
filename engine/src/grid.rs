//! Which cells are filled, without their colours: all that collisions and bots need.

use crate::Piece;
use crate::outline::Outline;

pub const WIDTH: usize = 10;
/// The rows of the tallest well, hidden ones included.
pub const HEIGHT: usize = 40;

/// One word per column, with row 0 in the lowest bit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Grid {
    pub(crate) columns: [u64; WIDTH],
}

impl Grid {
    /// The walls and the floor count as filled.
    pub fn is_filled(&self, x: i8, y: i8) -> bool {
        match self.columns.get(x as usize) {
            Some(column) => y < 0 || (y < 64 && column >> y & 1 == 1),
            None => true,
        }
    }

    pub fn fits(&self, piece: Piece) -> bool {
        piece.cells().iter().all(|&(x, y)| y < HEIGHT as i8 && !self.is_filled(x, y))
    }

    /// How many rows a piece that fits can fall.
    pub fn drop_distance(&self, piece: Piece) -> i8 {
        piece.cells().iter().fold(i8::MAX, |least, &(x, y)| {
            let below = self.columns[x as usize] & ((1 << y) - 1);
            least.min(y - height_of(below) as i8)
        })
    }

    /// Whether a piece that fits cannot fall. It is asked on every tick, mostly of one far above the stack.
    #[inline]
    pub(crate) fn supports(&self, piece: Piece) -> bool {
        let is_above_all = piece.y > 0 && self.used_rows() >> (piece.y - 1) == 0;
        !is_above_all && self.drop_distance(piece) == 0
    }

    /// Where a piece that fits comes to rest.
    pub fn dropped(&self, piece: Piece) -> Piece {
        piece.shifted(0, -self.drop_distance(piece))
    }

    /// Adds a piece that fits and clears the rows it completes. Returns those rows as a bit set.
    #[inline]
    pub fn place(&mut self, piece: Piece) -> u64 {
        let (outline, (x, y)) = (Outline::of(piece.kind, piece.facing), Outline::place_of(piece));
        // Writing all the columns alike is faster than picking four cells.
        for (column, cells) in self.columns.iter_mut().zip(outline.columns_at(x as usize)) {
            *column |= cells << y;
        }
        let full = self.columns.iter().fold(u64::MAX, |full, column| full & column);
        remove_rows(&mut self.columns, full);
        full
    }

    /// Pushes a garbage row in from below. Whatever was in the top row is lost.
    pub fn raise(&mut self, hole: u8) {
        for (x, column) in (0..).zip(&mut self.columns) {
            *column = *column << 1 & ((1 << HEIGHT) - 1) | u64::from(x != hole);
        }
    }

    pub fn height(&self) -> u32 {
        height_of(self.used_rows())
    }

    /// A bit for each row that has anything in it.
    pub(crate) fn used_rows(&self) -> u64 {
        self.columns.iter().fold(0, |any, column| any | column)
    }

    pub fn filled_cells(&self) -> u32 {
        self.columns.iter().map(|column| column.count_ones()).sum()
    }
}

/// Those above come down.
pub(crate) fn remove_rows(columns: &mut [u64], mut rows: u64) {
    while rows != 0 {
        let below = (1 << (height_of(rows) - 1)) - 1;
        for column in &mut *columns {
            *column = *column & below | *column >> 1 & !below;
        }
        rows &= below;
    }
}

pub(crate) fn height_of(column: u64) -> u32 {
    u64::BITS - column.leading_zeros()
}
