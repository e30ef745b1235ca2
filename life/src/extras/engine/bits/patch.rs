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
//! turns them into vector instructions. For those, the rows are interleaved, as `rows.rs` explains.

use std::ops::{Index, IndexMut, Range};
use std::slice::IterMut;

use crate::engine::rows::{BAND, Rows};

/// The rows of a patch, and the cells of a row.
pub const SIDE: usize = 64;
pub const RIM: usize = 6;
pub const MAX_TILE_SIDE: usize = SIDE - 2 * RIM;

const LANES: usize = SIDE / BAND;

/// Bit 0 is the leftmost cell, as in a `Strip`. The alignment is that of the widest vectors.
#[derive(Clone, Copy, PartialEq)]
#[repr(align(64))]
pub struct Patch(pub Rows<u64, LANES>);

/// How far a left and a right neighbor have to move, for their cells to lie beside a tile.
#[derive(Clone, Copy)]
pub struct Shifts {
    pub left: usize,
    pub right: usize,
}

/// A word with the bits of these columns set.
#[inline(always)]
pub fn columns(range: Range<usize>) -> u64 {
    u64::MAX.unbounded_shr((SIDE - range.len()) as u32) << range.start
}

impl Patch {
    pub const EMPTY: Self = Self([[0; LANES]; BAND]);

    /// A patch that is live in this rectangle.
    #[inline(always)]
    pub fn rectangle(rows: Range<usize>, cols: Range<usize>) -> Self {
        let word = columns(cols);
        let mut patch = Self::EMPTY;
        for (index, cells) in patch.words_mut().enumerate() {
            let row = index % LANES * BAND + index / LANES;
            *cells = if rows.contains(&row) { word } else { 0 };
        }
        patch
    }

    /// Fills it with a left neighbor, a tile and a right neighbor, side by side.
    #[inline(always)]
    pub fn join(&mut self, [left, middle, right]: [&Self; 3], shifts: Shifts) {
        for (index, cells) in self.words_mut().enumerate() {
            *cells = shifts.join(
                left.words()[index],
                middle.words()[index],
                right.words()[index],
            );
        }
    }

    /// Removes the cells that `mask` does not have.
    #[inline(always)]
    pub fn keep(&mut self, mask: &Self) {
        for (cells, kept) in self.words_mut().zip(mask.words()) {
            *cells &= kept;
        }
    }

    /// The cells in which two patches differ.
    #[inline(always)]
    pub fn difference(&self, other: &Self) -> Self {
        let mut difference = *self;
        for (cells, others) in difference.words_mut().zip(other.words()) {
            *cells ^= others;
        }
        difference
    }

    /// A word with the columns that have a live cell.
    #[inline(always)]
    pub fn live_columns(&self) -> u64 {
        self.words()
            .iter()
            .fold(0, |columns, cells| columns | cells)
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
        let count: u32 = self.words().iter().map(|cells| cells.count_ones()).sum();
        count.into()
    }

    /// All the rows, in the order in which they are stored.
    #[inline(always)]
    fn words(&self) -> &[u64] {
        self.0.as_flattened()
    }

    #[inline(always)]
    fn words_mut(&mut self) -> IterMut<'_, u64> {
        self.0.as_flattened_mut().iter_mut()
    }
}

/// `patch[row]` is the word with that row.
impl Index<usize> for Patch {
    type Output = u64;

    #[inline(always)]
    fn index(&self, row: usize) -> &u64 {
        &self.0[row % BAND][row / BAND]
    }
}

impl IndexMut<usize> for Patch {
    #[inline(always)]
    fn index_mut(&mut self, row: usize) -> &mut u64 {
        &mut self.0[row % BAND][row / BAND]
    }
}

impl Shifts {
    /// One row of [`Patch::join`].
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
