//! A strip is 64 squares of one row, packed into two *words*: integers that are used as rows of
//! bits. Files, engines and pictures all pass cells to each other in this form.
//!
//! ```text
//! bit         0 1 2 3 4 5  …  63
//! squares     O . E O . .  …
//! live        1 0 1 1 0 0  …
//! extrovert   0 0 1 0 0 0  …
//! ```
//!
//! Bit 0 is the leftmost square, although a binary number is written with bit 0 on the right. So
//! `<<` moves cells to the right, and `>>` to the left.

use super::area::Area;
use super::population::Population;
use crate::assignment::{Cell, EMPTY, EXTROVERT, NORMAL};

/// The 64 squares from (x, y) to the right.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Strip {
    pub x: i64,
    pub y: i64,
    /// The live cells of both kinds.
    pub live: u64,
    /// Those of the live cells that are extroverts.
    pub extrovert: u64,
}

impl Strip {
    /// One square for each bit of a word.
    pub const WIDTH: i64 = u64::BITS as i64;

    /// A strip that begins with this cell and has no other.
    pub fn single(x: i64, y: i64, cell: Cell) -> Self {
        Self {
            x,
            y,
            live: u64::from(cell != EMPTY),
            extrovert: u64::from(cell == EXTROVERT),
        }
    }

    /// A strip that begins with `length` live cells of one kind. `length` is from 1 to 64.
    pub fn run(x: i64, y: i64, length: i64, cell: Cell) -> Self {
        let live = u64::MAX >> (Self::WIDTH - length);
        Self {
            x,
            y,
            live,
            extrovert: if cell == EXTROVERT { live } else { 0 },
        }
    }

    pub fn is_empty(self) -> bool {
        self.live == 0
    }

    /// Each live cell as (x, y, kind), from left to right.
    pub fn cells(self) -> impl Iterator<Item = (i64, i64, Cell)> {
        set_bits(self.live).map(move |bit| {
            let is_extrovert = (self.extrovert >> bit) & 1 == 1;
            let kind = if is_extrovert { EXTROVERT } else { NORMAL };
            (self.x + bit as i64, self.y, kind)
        })
    }

    /// From the first live cell to the last. The strip must not be empty.
    pub fn area(self) -> Area {
        // `trailing_zeros` is the position of the lowest 1 bit, and `ilog2` that of the highest.
        let first = i64::from(self.live.trailing_zeros());
        let last = i64::from(self.live.ilog2());
        Area::new(self.x + first, self.y, last - first + 1, 1)
    }

    pub fn population(self) -> Population {
        let normal = self.live & !self.extrovert;
        Population {
            normal: normal.count_ones().into(),
            extrovert: self.extrovert.count_ones().into(),
        }
    }

    /// The cells from this x on, as a strip that begins there. `x` must be at least `self.x`.
    pub fn beginning_at(self, x: i64) -> Self {
        let skipped = (x - self.x) as u32;
        // Shifting a `u64` by 64 or more with `>>` is an overflow, but `unbounded_shr` gives 0.
        Self {
            x,
            y: self.y,
            live: self.live.unbounded_shr(skipped),
            extrovert: self.extrovert.unbounded_shr(skipped),
        }
    }

    /// Adds the cells of a strip that begins at the same square.
    pub fn merge(&mut self, other: Self) {
        self.live |= other.live;
        self.extrovert |= other.extrovert;
    }

    /// The same cells, in strips that are *aligned*: their x is a multiple of 64. That takes up to
    /// two strips, and empty ones are left out. Here each symbol stands for 8 squares:
    ///
    /// ```text
    /// x          0               64              128
    /// this strip       [a a a a a b b b]
    /// aligned    [. . . a a a a a][b b b . . . . .]
    /// ```
    pub fn aligned(self) -> impl Iterator<Item = Self> {
        let left = self.aligned_left();
        let right = self.beginning_at(left.x + Self::WIDTH);
        [left, right].into_iter().filter(|part| !part.is_empty())
    }

    /// The left part of [`Self::aligned`], which has this strip's first square.
    pub fn aligned_left(self) -> Self {
        // Unlike `%`, `rem_euclid` gives 0 to 63 for a negative x too.
        let offset = self.x.rem_euclid(Self::WIDTH);
        Self {
            x: self.x - offset,
            y: self.y,
            live: self.live << offset,
            extrovert: self.extrovert << offset,
        }
    }
}

/// The position of each 1 in a word, from the lowest.
#[inline]
pub fn set_bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if word == 0 {
            return None;
        }
        let bit = word.trailing_zeros();
        // Subtracting 1 flips the lowest 1 and the 0s below it, so this clears that one bit.
        word &= word - 1;
        Some(bit as usize)
    })
}
