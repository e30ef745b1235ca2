//! The bottom of the tree: squares of 16x16 cells. This is the only place that applies the rule.
//!
//! Four leaves make a *patch* of 32x32 cells, with one `u32` for each row. The gates of `logic.rs`
//! step a whole row at once. What lies around the patch is unknown, so its outer ring of cells is
//! wrong after one generation, the next ring after two, and so on. The middle 16x16 cells are 8
//! rings deep, and stay right for 8 generations.
//!
//! AVX2 is a set of vector instructions that work on eight `u32` rows at once, and not every
//! processor has it. `#[multiversion]` compiles a function with and without it, and chooses at run
//! time. The helpers are `inline(always)`, so that they are compiled into both versions.

use std::ops::Range;

use multiversion::multiversion;

use crate::assignment::{Cell, EMPTY, EXTROVERT};
use crate::engine::logic::{self, Block, Circuit, RowSum};
use crate::world::Strip;

/// A leaf has 2^`LEVEL` cells a side.
pub const LEVEL: u32 = 4;
pub const SIDE: usize = 1 << LEVEL;

/// The cells between the edge of a patch and its middle.
const MARGIN: usize = SIDE / 2;

/// One word for each row of a leaf, with bit 0 on the left.
type Rows = [u16; SIDE];

/// The rows of a patch. An empty one above and one below give every real row two neighbors.
type Patch = [u32; 2 * SIDE + 2];

const EMPTY_PATCH: Patch = [0; 2 * SIDE + 2];

/// The real rows of a [`Patch`].
const PATCH_ROWS: Range<usize> = 1..2 * SIDE + 1;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Leaf {
    /// The live cells of both kinds.
    pub live: Rows,
    /// Those of them that are extroverts.
    pub extrovert: Rows,
}

/// The [`RowSum`] of each row of a patch. Vector instructions need each digit in its own array.
struct RowSums {
    ones: Patch,
    twos: Patch,
}

impl Leaf {
    /// The rows that are not empty, for a leaf whose top left is (x, y).
    pub fn strips(&self, x: i64, y: i64) -> impl Iterator<Item = Strip> {
        let strips = (0..SIDE).map(move |row| Strip {
            x,
            y: y + row as i64,
            live: self.live[row].into(),
            extrovert: self.extrovert[row].into(),
        });
        strips.filter(|strip| !strip.is_empty())
    }

    pub fn set(&mut self, row: usize, col: usize, cell: Cell) {
        let bit = 1 << col;
        self.live[row] &= !bit;
        self.extrovert[row] &= !bit;
        if cell != EMPTY {
            self.live[row] |= bit;
        }
        if cell == EXTROVERT {
            self.extrovert[row] |= bit;
        }
    }
}

/// The middle of four leaves, as it is now.
#[multiversion(targets("x86_64+avx2"))]
pub fn middle(quarters: [&Leaf; 4]) -> Leaf {
    let live = join(quarters.map(|leaf| &leaf.live));
    let extrovert = join(quarters.map(|leaf| &leaf.extrovert));
    Leaf {
        live: crop(&live),
        extrovert: crop(&extrovert),
    }
}

/// The middle of four leaves, up to 8 generations later.
#[multiversion(targets("x86_64+avx2"))]
pub fn middle_after(quarters: [&Leaf; 4], circuit: &Circuit<u32>, generations: u32) -> Leaf {
    match circuit {
        Circuit::Conway => run_one_kind(quarters, generations, logic::conway),
        Circuit::Table(table) => run_one_kind(quarters, generations, |block| table.next(block)),
        Circuit::Extrovert => run_two_kinds(quarters, generations),
    }
}

/// Runs a rule that has only normal cells. `next` gives one row of the next generation.
#[inline(always)]
fn run_one_kind(quarters: [&Leaf; 4], generations: u32, next: impl Fn(Block<u32>) -> u32) -> Leaf {
    let mut live = join(quarters.map(|leaf| &leaf.live));
    for _ in 0..generations {
        // The sums keep what is needed of the old generation, so the rows can change in place.
        let sums = RowSums::of(&live);
        for row in PATCH_ROWS {
            live[row] = next(sums.block(&live, row));
        }
    }
    Leaf {
        live: crop(&live),
        extrovert: [0; SIDE],
    }
}

/// Runs the extrovert rule.
#[inline(always)]
fn run_two_kinds(quarters: [&Leaf; 4], generations: u32) -> Leaf {
    let mut live = join(quarters.map(|leaf| &leaf.live));
    let mut extrovert = join(quarters.map(|leaf| &leaf.extrovert));
    for _ in 0..generations {
        let live_sums = RowSums::of(&live);
        let extrovert_sums = RowSums::of(&extrovert);
        for row in PATCH_ROWS {
            let live_block = live_sums.block(&live, row);
            let extrovert_block = extrovert_sums.block(&extrovert, row);
            let next = logic::extrovert(live_block, extrovert_block);
            live[row] = next.live;
            extrovert[row] = next.extrovert;
        }
    }
    Leaf {
        live: crop(&live),
        extrovert: crop(&extrovert),
    }
}

impl RowSums {
    #[inline(always)]
    fn of(patch: &Patch) -> Self {
        let mut ones = EMPTY_PATCH;
        let mut twos = EMPTY_PATCH;
        for row in PATCH_ROWS {
            // Bit 0 is on the left, so `<< 1` moves each cell's west neighbor into the cell's own
            // bit, and `>> 1` its east neighbor.
            let cells = patch[row];
            let sum = RowSum::of(cells << 1, cells, cells >> 1);
            ones[row] = sum.ones;
            twos[row] = sum.twos;
        }
        Self { ones, twos }
    }

    /// The 3x3 blocks around the cells of one row.
    #[inline(always)]
    fn block(&self, patch: &Patch, row: usize) -> Block<u32> {
        Block {
            center: patch[row],
            rows: [self.sum(row - 1), self.sum(row), self.sum(row + 1)],
        }
    }

    #[inline(always)]
    fn sum(&self, row: usize) -> RowSum<u32> {
        RowSum {
            ones: self.ones[row],
            twos: self.twos[row],
        }
    }
}

/// Puts four leaves together.
#[inline(always)]
fn join([nw, ne, sw, se]: [&Rows; 4]) -> Patch {
    let mut patch = EMPTY_PATCH;
    for row in 0..SIDE {
        patch[PATCH_ROWS.start + row] = side_by_side(nw[row], ne[row]);
        patch[PATCH_ROWS.start + SIDE + row] = side_by_side(sw[row], se[row]);
    }
    patch
}

#[inline(always)]
fn side_by_side(west: u16, east: u16) -> u32 {
    u32::from(west) | (u32::from(east) << SIDE)
}

/// Cuts out the middle of a patch.
#[inline(always)]
fn crop(patch: &Patch) -> Rows {
    // The shift drops the left margin, and `as u16` the right one.
    std::array::from_fn(|row| (patch[PATCH_ROWS.start + MARGIN + row] >> MARGIN) as u16)
}
