//! Sets of squares on a board of up to 4x4, with one bit for each square.
//!
//! Square n is bit n, in reading order. A shift then moves all the squares of a set at once: by 1
//! to the next column, and by the board's width to the next row.
//!
//! ```text
//! 0 1 2      {1} << 1 is {2}, the square to its right.
//! 3 4 5      {1} << 3 is {4}, the square below it.
//! ```

use super::placement::MAX_SQUARES;

/// A set of squares.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SquareSet(u16);

/// The size of a board, in the form that is needed to find a set's neighbors.
pub struct Shape {
    cols: usize,
    pub all_squares: SquareSet,
    left_column: SquareSet,
    /// For each square, the squares next to it.
    pub next_to: [SquareSet; MAX_SQUARES],
}

impl SquareSet {
    pub const EMPTY: Self = Self(0);

    pub fn contains(self, square: usize) -> bool {
        self.0 & (1 << square) != 0
    }

    pub fn with(self, square: usize) -> Self {
        Self(self.0 | (1 << square))
    }

    pub fn without(self, square: usize) -> Self {
        Self(self.0 & !(1 << square))
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// Removes the lowest square and returns it, unless the set is empty.
    pub fn pop_first(&mut self) -> Option<usize> {
        if *self == Self::EMPTY {
            return None;
        }
        let square = self.0.trailing_zeros() as usize;
        // Subtracting 1 turns the lowest 1 bit into 0, and leaves the bits above it alone.
        self.0 &= self.0 - 1;
        Some(square)
    }
}

impl Shape {
    pub fn new(rows: usize, cols: usize) -> Self {
        let all_squares = SquareSet(u16::MAX >> (MAX_SQUARES - rows * cols));
        let mut left_column = SquareSet::EMPTY;
        for row in 0..rows {
            left_column = left_column.with(row * cols);
        }
        let mut shape = Self {
            cols,
            all_squares,
            left_column,
            next_to: [SquareSet::EMPTY; MAX_SQUARES],
        };
        for square in 0..rows * cols {
            shape.next_to[square] = shape.neighbors(SquareSet::EMPTY.with(square));
        }
        shape
    }

    /// The squares that are next to any square of `set`.
    fn neighbors(&self, set: SquareSet) -> SquareSet {
        let above = set.0 >> self.cols;
        let below = set.0 << self.cols;
        // A step left out of the left column, or right into it, would wrap around to another row.
        let left = (set.0 & !self.left_column.0) >> 1;
        let right = (set.0 << 1) & !self.left_column.0;
        SquareSet(above | below | left | right).intersection(self.all_squares)
    }

    /// A flood fill: the squares that can be reached from `start` by steps on `open` squares.
    pub fn region(&self, start: usize, open: SquareSet) -> SquareSet {
        let mut region = SquareSet::EMPTY.with(start);
        loop {
            let grown = region.union(self.neighbors(region).intersection(open));
            if grown == region {
                return region;
            }
            region = grown;
        }
    }
}
