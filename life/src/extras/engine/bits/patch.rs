//! A patch is 64x64 cells, with a `u64` for each row: a tile, and the rim around it.
//!
//! A patch knows nothing of what lies past its own sides, so each generation spoils one more ring
//! of it. After six, the rim is used up, and exactly the tile is still right. With a rim of 2:
//!
//! ```text
//!   at first      after one     after two
//!   r r r r r r   x x x x x x   x x x x x x
//!   r r r r r r   x r r r r x   x x x x x x      T  the tile
//!   r r T T r r   x r T T r x   x x T T x x      r  the rim
//!   r r T T r r   x r T T r x   x x T T x x      x  spoiled
//!   r r r r r r   x r r r r x   x x x x x x
//!   r r r r r r   x x x x x x   x x x x x x
//! ```
//!
//! In return, the loops here have no special case and no carry from word to word. The compiler
//! turns them into vector instructions, which do four or eight rows at once.
//!
//! The rows are stored interleaved, as below, with eight words to a vector. So the rows just above
//! one vector's rows are simply the previous vector. If the rows were stored in order, they would
//! have to be pieced together from two vectors, which is much slower.
//!
//! ```text
//! words 0 to 7      rows 0  8 16 24 32 40 48 56
//! words 8 to 15     rows 1  9 17 25 33 41 49 57
//!   …
//! words 56 to 63    rows 7 15 23 31 39 47 55 63
//! ```

use std::ops::{Index, IndexMut, Range};

use crate::engine::logic::{self, Block, RowSum, Table};

/// The rows of a patch, and the cells of a row.
pub const SIDE: usize = 64;
pub const RIM: usize = 6;
pub const MAX_TILE_SIDE: usize = SIDE - 2 * RIM;

/// The distance in words from a row to the one below it (except from the last vector).
const STRIDE: usize = 8;

/// Bit 0 is the leftmost cell, as in a `Strip`. The alignment is that of the widest vectors.
#[derive(Clone, Copy, PartialEq)]
#[repr(align(64))]
pub struct Patch([u64; SIDE]);

/// How far a left and a right neighbor have to move, for their cells to lie beside a tile.
#[derive(Clone, Copy)]
pub struct Shifts {
    pub left: usize,
    pub right: usize,
}

/// For each cell, how many of it and its left and right neighbors are live.
#[repr(align(64))]
struct Sums {
    /// Both have eight more words at each end, so that every row has one above it and one below.
    ones: [u64; SIDE + 2 * STRIDE],
    twos: [u64; SIDE + 2 * STRIDE],
}

/// The word that holds a row. It works the other way too, from a word to its row.
#[inline(always)]
fn word_of(row: usize) -> usize {
    row % STRIDE * STRIDE + row / STRIDE
}

/// A word with the bits of these columns set.
#[inline(always)]
pub fn columns(range: Range<usize>) -> u64 {
    u64::MAX.unbounded_shr((SIDE - range.len()) as u32) << range.start
}

impl Patch {
    pub const EMPTY: Self = Self([0; SIDE]);

    /// A patch that is live in this rectangle.
    #[inline(always)]
    pub fn rectangle(rows: Range<usize>, cols: Range<usize>) -> Self {
        let word = columns(cols);
        let mut patch = Self::EMPTY;
        for (index, cells) in patch.0.iter_mut().enumerate() {
            *cells = if rows.contains(&word_of(index)) {
                word
            } else {
                0
            };
        }
        patch
    }

    /// A left neighbor, a tile and a right neighbor in one patch.
    #[inline(always)]
    pub fn side_by_side([left, middle, right]: [&Self; 3], shifts: Shifts) -> Self {
        let mut joined = Self::EMPTY;
        for (index, cells) in joined.0.iter_mut().enumerate() {
            *cells = shifts.join(left.0[index], middle.0[index], right.0[index]);
        }
        joined
    }

    /// Removes the cells that `mask` does not have.
    #[inline(always)]
    pub fn keep(&mut self, mask: &Self) {
        for (cells, kept) in self.0.iter_mut().zip(&mask.0) {
            *cells &= kept;
        }
    }

    /// The cells in which two patches differ.
    #[inline(always)]
    pub fn difference(&self, other: &Self) -> Self {
        let mut difference = *self;
        for (cells, others) in difference.0.iter_mut().zip(&other.0) {
            *cells ^= others;
        }
        difference
    }

    /// A word with the columns that have a live cell.
    #[inline(always)]
    pub fn live_columns(&self) -> u64 {
        self.0.iter().fold(0, |columns, cells| columns | cells)
    }

    /// The same for just six rows, from this one down.
    #[inline(always)]
    pub fn live_columns_from(&self, first_row: usize) -> u64 {
        (0..RIM).fold(0, |columns, row| columns | self[first_row + row])
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.live_columns() == 0
    }

    pub fn count(&self) -> u128 {
        let count: u32 = self.0.iter().map(|cells| cells.count_ones()).sum();
        count.into()
    }

    #[inline(always)]
    pub fn step_conway(&mut self) {
        let sums = Sums::of(self);
        for (word, cells) in self.0.iter_mut().enumerate() {
            *cells = logic::conway(sums.block(word, *cells));
        }
    }

    #[inline(always)]
    pub fn step_by_table(&mut self, table: &Table<u64>) {
        let sums = Sums::of(self);
        for (word, cells) in self.0.iter_mut().enumerate() {
            *cells = table.next(sums.block(word, *cells));
        }
    }

    /// This patch has the live cells of both kinds.
    #[inline(always)]
    pub fn step_with_extroverts(&mut self, extroverts: &mut Self) {
        let live_sums = Sums::of(self);
        let extrovert_sums = Sums::of(extroverts);
        for word in 0..SIDE {
            let next = logic::extrovert(
                live_sums.block(word, self.0[word]),
                extrovert_sums.block(word, extroverts.0[word]),
            );
            self.0[word] = next.live;
            extroverts.0[word] = next.extrovert;
        }
    }
}

/// `patch[row]` is the word with that row.
impl Index<usize> for Patch {
    type Output = u64;

    #[inline(always)]
    fn index(&self, row: usize) -> &u64 {
        &self.0[word_of(row)]
    }
}

impl IndexMut<usize> for Patch {
    #[inline(always)]
    fn index_mut(&mut self, row: usize) -> &mut u64 {
        &mut self.0[word_of(row)]
    }
}

impl Shifts {
    /// One row of [`Patch::side_by_side`].
    #[inline(always)]
    pub fn join_row(self, [left, middle, right]: [&Patch; 3], row: usize) -> u64 {
        self.join(left[row], middle[row], right[row])
    }

    /// `<<` moves cells to the right.
    #[inline(always)]
    fn join(self, left: u64, middle: u64, right: u64) -> u64 {
        left >> self.left | middle | right << self.right
    }
}

impl Sums {
    #[inline(always)]
    fn of(patch: &Patch) -> Self {
        let mut sums = Self {
            ones: [0; SIDE + 2 * STRIDE],
            twos: [0; SIDE + 2 * STRIDE],
        };
        for (word, &cells) in patch.0.iter().enumerate() {
            // Shifting a row by one lines each cell up with its neighbor.
            let sum = RowSum::of(cells << 1, cells, cells >> 1);
            sums.ones[STRIDE + word] = sum.ones;
            sums.twos[STRIDE + word] = sum.twos;
        }
        fill_ends(&mut sums.ones);
        fill_ends(&mut sums.twos);
        sums
    }

    /// The 3x3 blocks around the cells of one word of the patch.
    #[inline(always)]
    fn block(&self, word: usize, center: u64) -> Block<u64> {
        let sum = |index: usize| RowSum {
            ones: self.ones[index],
            twos: self.twos[index],
        };
        Block {
            center,
            rows: [sum(word), sum(word + STRIDE), sum(word + 2 * STRIDE)],
        }
    }
}

/// Above rows 8, 16, … lie rows 7, 15, …, which are in the last vector. So those are copied in
/// front of the first vector. Likewise, rows 8, 16, … are copied after the last vector.
#[inline(always)]
fn fill_ends(sums: &mut [u64; SIDE + 2 * STRIDE]) {
    for place in 1..STRIDE {
        sums[place] = sums[SIDE + place - 1];
        sums[SIDE + STRIDE + place - 1] = sums[STRIDE + place];
    }
}
