//! Rewriting version 110 as version 115. They differ only in the field, which has two rows fewer
//! at the top, so only the numbers that count cells change.

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// With the row of garbage below the field.
const OLD_CELLS: usize = 220;
const NEW_CELLS: usize = 240;
const ADDED_CELLS: usize = NEW_CELLS - OLD_CELLS;
/// A field is runs of differences from the page before, in which this is none.
const UNCHANGED: usize = 8;
/// The kinds and facings of a page's piece.
const SHAPES: usize = 8 * 4;
const HAS_COMMENT: usize = 0b1000;

/// Takes and returns what follows the `@`. `None` if it is damaged or cut short.
pub fn upgrade(data: &str) -> Option<String> {
    let mut rewriter = Rewriter { old: data.as_bytes(), new: String::new() };
    while !rewriter.old.is_empty() {
        // An unchanged field is followed by the number of further pages that have it too.
        let further_pages = if rewriter.field()? { 0 } else { rewriter.copy(1)? };
        for _ in 0..=further_pages {
            rewriter.piece_and_comment()?;
        }
    }
    Some(rewriter.new)
}

struct Rewriter<'a> {
    old: &'a [u8],
    new: String,
}

impl Rewriter<'_> {
    /// Returns whether it differs from the page before.
    fn field(&mut self) -> Option<bool> {
        self.write(2, UNCHANGED * NEW_CELLS + ADDED_CELLS - 1);
        let (mut cells, mut has_changed) = (0, false);
        while cells < OLD_CELLS {
            let run = self.read(2)?;
            let (difference, further_cells) = (run / OLD_CELLS, run % OLD_CELLS);
            if difference > 2 * UNCHANGED {
                return None;
            }
            self.write(2, difference * NEW_CELLS + further_cells);
            cells += further_cells + 1;
            has_changed |= difference != UNCHANGED;
        }
        (cells == OLD_CELLS).then_some(has_changed)
    }

    fn piece_and_comment(&mut self) -> Option<()> {
        let number = self.read(3)?;
        let (shape, rest) = (number % SHAPES, number / SHAPES);
        let (cell, flags) = (rest % OLD_CELLS, rest / OLD_CELLS);
        self.write(3, shape + SHAPES * (cell + ADDED_CELLS + NEW_CELLS * (flags % 32)));
        if flags & HAS_COMMENT != 0 {
            // Four characters take five digits.
            for _ in 0..self.copy(2)?.div_ceil(4) {
                self.copy(5)?;
            }
        }
        Some(())
    }

    /// A number of this many digits, the lowest first.
    fn read(&mut self, digits: usize) -> Option<usize> {
        let (number, rest) = self.old.split_at_checked(digits)?;
        self.old = rest;
        let value_of = |digit| DIGITS.iter().position(|it| it == digit);
        number.iter().rev().try_fold(0, |higher, digit| Some(64 * higher + value_of(digit)?))
    }

    fn write(&mut self, digits: usize, number: usize) {
        self.new.extend((0..digits).map(|place| char::from(DIGITS[(number >> (6 * place)) % 64])));
    }

    fn copy(&mut self, digits: usize) -> Option<usize> {
        let number = self.read(digits)?;
        self.write(digits, number);
        Some(number)
    }
}
