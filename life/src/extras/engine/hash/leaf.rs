//! The bottom of the tree: squares of 16x16 cells. This is the only place that applies the rule.
//!
//! Four leaves make a *patch* of 32x32 cells, with one `u32` for each row, which `rows.rs` steps.
//! What lies around the patch is unknown, so its outer ring of cells is wrong after one generation,
//! the next ring after two, and so on. The middle 16x16 cells are 8 rings deep, and stay right for
//! 8 generations.
//!
//! AVX2 is a set of vector instructions that work on eight `u32` rows at once, and not every
//! processor has it. `#[multiversion]` compiles a function with and without it, and chooses at run
//! time. The helpers are `inline(always)`, so that they are compiled into both versions.

use multiversion::multiversion;

use crate::assignment::{Cell, EMPTY, EXTROVERT};
use crate::engine::logic::{self, Block, Circuit};
use crate::engine::rows::{self, BAND};
use crate::world::Strip;

/// A leaf has 2^`LEVEL` cells a side.
pub const LEVEL: u32 = 4;
pub const SIDE: usize = 1 << LEVEL;

/// The cells between the edge of a patch and its middle.
const MARGIN: usize = SIDE / 2;

/// One word for each row of a leaf, with bit 0 on the left.
type Rows = [u16; SIDE];

const LANES: usize = 2 * SIDE / BAND;

/// The rows of a patch, interleaved. `SIDE` and `MARGIN` are whole numbers of bands.
type Patch = rows::Rows<u32, LANES>;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Leaf {
    /// The live cells of both kinds.
    pub live: Rows,
    /// Those of them that are extroverts.
    pub extrovert: Rows,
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
        rows::step(&mut live, |block, _, _| next(block));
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
        rows::step_with_extroverts(&mut live, &mut extrovert);
    }
    Leaf {
        live: crop(&live),
        extrovert: crop(&extrovert),
    }
}

/// Puts four leaves together.
#[inline(always)]
fn join([nw, ne, sw, se]: [&Rows; 4]) -> Patch {
    let mut patch = [[0; LANES]; BAND];
    for row in 0..SIDE {
        patch[row % BAND][row / BAND] = side_by_side(nw[row], ne[row]);
        patch[row % BAND][(SIDE + row) / BAND] = side_by_side(sw[row], se[row]);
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
    std::array::from_fn(|row| (patch[row % BAND][(MARGIN + row) / BAND] >> MARGIN) as u16)
}
