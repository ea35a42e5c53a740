//! The stack with its colours.

use alloc::string::String;
use alloc::vec::Vec;

use crate::packed::Packed;
use crate::{Grid, HEIGHT, Kind, Piece, WIDTH};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Piece(Kind),
    Garbage,
}

impl Cell {
    pub fn letter(self) -> char {
        match self {
            Cell::Piece(kind) => kind.letter(),
            Cell::Garbage => 'G',
        }
    }

    fn code(self) -> u32 {
        match self {
            Cell::Piece(kind) => kind as u32,
            Cell::Garbage => 7,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board is at most 40 rows of ten characters from .IJLOSTZG, and row {0} is not")]
pub struct BadRows(usize);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    grid: Grid,
    /// Three bits a cell, zero where the cell is empty.
    colours: [u32; HEIGHT],
}

impl Default for Board {
    fn default() -> Board {
        Board { grid: Grid::default(), colours: [0; HEIGHT] }
    }
}

/// Its height, and then five bytes a row: the colours, and above them a bit for each filled cell.
impl Packed for Board {
    fn pack(&self, bytes: &mut Vec<u8>) {
        let height = self.grid.height() as usize;
        bytes.push(height as u8);
        for (y, &colours) in self.colours[..height].iter().enumerate() {
            let filled =
                self.grid.columns.iter().rfold(0, |row, column| row << 1 | column >> y & 1);
            let row = filled << (3 * WIDTH) | u64::from(colours);
            bytes.extend_from_slice(&row.to_le_bytes()[..5]);
        }
    }

    fn unpack(bytes: &mut &[u8]) -> Option<Board> {
        let mut board = Board::default();
        for y in 0..usize::from(u8::unpack(bytes)?) {
            let row =
                bytes.split_off(..5)?.iter().rfold(0, |row, &byte| row << 8 | u64::from(byte));
            let colours = board.colours.get_mut(y)?;
            for (x, column) in board.grid.columns.iter_mut().enumerate() {
                let filled = row >> (3 * WIDTH + x) & 1;
                *column |= filled << y;
                *colours |= (row & (7 * filled) << (3 * x)) as u32;
            }
        }
        Some(board)
    }
}

impl Board {
    /// Reads rows as [`Board::rows`] writes them.
    pub fn from_rows<S: AsRef<str>>(rows: impl IntoIterator<Item = S>) -> Result<Board, BadRows> {
        let mut board = Board::default();
        for (y, row) in rows.into_iter().enumerate() {
            let row = row.as_ref();
            if y >= HEIGHT || row.len() != WIDTH {
                return Err(BadRows(y));
            }
            for (x, letter) in row.chars().enumerate() {
                match letter {
                    '.' => {}
                    'G' => board.fill(x, y, Cell::Garbage),
                    _ => {
                        board.fill(x, y, Cell::Piece(Kind::from_letter(letter).ok_or(BadRows(y))?))
                    }
                }
            }
        }
        Ok(board)
    }

    /// Bottom row first, with the empty rows on top left off.
    pub fn rows(&self) -> Vec<String> {
        (0..self.grid.height() as usize)
            .map(|y| self.row(y).into_iter().map(char::from).collect())
            .collect()
    }

    /// One row's letters, in ASCII.
    pub fn row(&self, y: usize) -> [u8; WIDTH] {
        core::array::from_fn(|x| self.cell(x, y).map_or('.', Cell::letter) as u8)
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn cell(&self, x: usize, y: usize) -> Option<Cell> {
        let code = self.colours.get(y)? >> (3 * x.min(WIDTH)) & 7;
        let cell = Kind::ALL.get(code as usize).map_or(Cell::Garbage, |&kind| Cell::Piece(kind));
        (self.grid.columns.get(x)? >> y & 1 == 1).then_some(cell)
    }

    pub fn garbage_rows(&self) -> usize {
        self.rows_with_garbage().count_ones() as usize
    }

    /// With row 0 in the lowest bit.
    pub(crate) fn rows_with_garbage(&self) -> u64 {
        // Garbage is the one colour with all three bits set.
        const LOWEST_BITS: u32 = 0o1111111111;
        let has_garbage = |row: u32| row & row >> 1 & row >> 2 & LOWEST_BITS != 0;
        let rows = self.colours[..self.grid.height() as usize].iter();
        rows.rev().fold(0, |rows, &row| rows << 1 | u64::from(has_garbage(row)))
    }

    /// As [`Grid::place`].
    pub(crate) fn place(&mut self, piece: Piece) -> u64 {
        for (x, y) in piece.cells() {
            self.colours[y as usize] |= Cell::Piece(piece.kind).code() << (3 * x);
        }
        let cleared = self.grid.place(piece);
        for y in (0..HEIGHT).rev().filter(|y| cleared >> y & 1 == 1) {
            self.colours.copy_within(y + 1.., y);
            self.colours[HEIGHT - 1] = 0;
        }
        cleared
    }

    /// As [`Grid::raise`].
    pub(crate) fn raise(&mut self, hole: u8) {
        self.colours.copy_within(..HEIGHT - 1, 1);
        self.colours[0] = 0;
        self.grid.raise(hole);
        for x in (0..WIDTH).filter(|&x| x != usize::from(hole)) {
            self.fill(x, 0, Cell::Garbage);
        }
    }

    pub(crate) fn fill(&mut self, x: usize, y: usize, cell: Cell) {
        self.grid.columns[x] |= 1 << y;
        self.colours[y] |= cell.code() << (3 * x);
    }
}
