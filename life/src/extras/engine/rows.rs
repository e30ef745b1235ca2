//! One generation of a square of cells that has a word for each row. Both fast engines use it.
//!
//! *Vector instructions* let the processor work on several words at once, each in its own *lane*.
//! So the rows are cut into *bands* of four, one for each lane, and all lanes walk down their bands
//! together. The rows are stored interleaved, so that those which are worked on at the same time
//! lie side by side:
//!
//! ```text
//! lane           0  1   2   3  …
//! rows[0]   row  0  4   8  12  …      the first row of each band
//! rows[1]   row  1  5   9  13  …
//! rows[2]   row  2  6  10  14  …
//! rows[3]   row  3  7  11  15  …      the last row of each band
//! ```
//!
//! The code is written for one lane, and the compiler turns the loop over the lanes into vector
//! instructions. It does so only if it can first unroll the loop over a band, which keeps bands
//! short. All of it is `inline(always)`, to be compiled with the instructions that its caller may
//! use.
//!
//! Nothing is known of what lies past the sides, so each generation spoils one more ring of cells.

use std::array;

use super::logic::{self, Block, Row, Word};

/// The rows of a band.
pub const BAND: usize = 4;

/// Row r is `[r % BAND][r / BAND]`.
pub type Rows<W, const LANES: usize> = [[W; LANES]; BAND];

/// Replaces each word with what `next` makes of the blocks around its cells, and of its two
/// indexes.
#[inline(always)]
pub fn step<W: Word, const LANES: usize>(
    rows: &mut Rows<W, LANES>,
    mut next: impl FnMut(Block<W>, usize, usize) -> W,
) {
    // Above a band lies the last row of the band before it, and below it the first of the next. The
    // top and the bottom are joined up too, which does no harm, since that ring is spoiled anyway.
    let above_band: [W; LANES] = array::from_fn(|lane| rows[BAND - 1][(lane + LANES - 1) % LANES]);
    let below_band: [W; LANES] = array::from_fn(|lane| rows[0][(lane + 1) % LANES]);

    for lane in 0..LANES {
        // A row is added up once, and then serves as the one below, the own one and the one above.
        let mut above = Row::of(above_band[lane]);
        let mut own = Row::of(rows[0][lane]);
        for depth in 0..BAND {
            let below = Row::of(rows.get(depth + 1).unwrap_or(&below_band)[lane]);
            rows[depth][lane] = next(Block { above, own, below }, depth, lane);
            above = own;
            own = below;
        }
    }
}

/// One generation of the extrovert rule. `live` has the cells of both kinds.
#[inline(always)]
pub fn step_with_extroverts<W: Word, const LANES: usize>(
    live: &mut Rows<W, LANES>,
    extroverts: &mut Rows<W, LANES>,
) {
    // A newborn has 0 to 3 extrovert parents, and is one itself if it has 2 or 3.
    let mut has_extrovert_parents = *extroverts;
    step(&mut has_extrovert_parents, |block, _, _| {
        block.has_two_or_three()
    });
    step(live, |block, depth, lane| {
        let extrovert = &mut extroverts[depth][lane];
        let next = logic::extrovert(block, *extrovert, has_extrovert_parents[depth][lane]);
        *extrovert = next.extrovert;
        next.live
    });
}
