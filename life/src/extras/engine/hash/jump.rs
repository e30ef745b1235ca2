//! The heart of HashLife: jumping many generations ahead at once.
//!
//! A cell affects only its neighbors, so nothing travels faster than one cell a generation. The
//! *middle* of a square is the square of half the side at its center. If the side is 4n, there are
//! n cells between the middle and the outside. So for n generations, nothing outside can affect the
//! middle. What the middle holds by then is called the square's *future*.
//!
//! A future is built from the futures of smaller squares, in two rounds of n/2 generations each.
//! Cut the square into 4x4 pieces:
//!
//! ```text
//!     now           after n/2      after n
//!
//!   a b c d
//!   e f g h           1 2 3          w x
//!   i j k l           4 5 6          y z
//!   m n o p           7 8 9
//! ```
//!
//! Each 2x2 *block* of pieces is a square of the level below. Its future has the size of one piece,
//! and lies at the block's center, where the four pieces meet.
//!
//! In round one there are nine overlapping blocks: `abef` gives `1`, `bcfg` gives `2`, and so on.
//! In round two there are four: `1245` gives `w`, `2356` gives `x`, and so on. `wxyz` lies where
//! `fgjk` did, so it is the future of the whole square.
//!
//! That makes 13 recursive calls, but every future is remembered, so most of them are look-ups.
//!
//! A jump can also be shorter than n generations. Then round one takes the middle of each block as
//! it is now, and time passes only in round two.

use std::time::Instant;

use super::store::{EMPTY_ID, Id, LOWEST_NODE_LEVEL, Square, Store};
use super::{edit, leaf};
use crate::engine::logic::Circuit;

/// Reading the clock is slow, so it is read only once for this many new futures.
const FUTURES_PER_CLOCK_CHECK: u64 = 1024;

/// Why a jump gave up. The futures that it finished stay in the store, so a second try is faster.
pub enum Stop {
    OutOfTime,
    OutOfMemory,
}

/// A jump in progress.
struct Jump<'a> {
    store: &'a mut Store,
    circuit: &'a Circuit<u32>,
    /// The jump is 2^`exponent` generations long.
    exponent: u32,
    /// It gives up at this time, or when the store holds more than this.
    deadline: Instant,
    max_bytes: usize,
    /// How many futures it has computed since it began, or since it last read the clock.
    new_futures: u64,
}

/// The root after 2^`exponent` generations.
pub fn run(
    store: &mut Store,
    root: Square,
    circuit: &Circuit<u32>,
    exponent: u32,
    deadline: Instant,
    max_bytes: usize,
) -> Result<Square, Stop> {
    let square = with_room_to_grow(store, root, exponent);
    let mut jump = Jump {
        store,
        circuit,
        exponent,
        deadline,
        max_bytes,
        new_futures: 0,
    };
    let future = Square {
        id: jump.future(square)?,
        level: square.level - 1,
    };
    Ok(edit::trimmed(store, future))
}

/// Surrounds the root with empty space. A future is only the middle of a square, so the pattern has
/// to stay inside the middle while it grows for 2^`exponent` generations.
///
/// One row of the square after two paddings, with a symbol for each eighth of its side:
///
/// ```text
/// . . - R R - . .      R  the root
///     └─────┘          -  room to grow
///    the middle
/// ```
fn with_room_to_grow(store: &mut Store, root: Square, exponent: u32) -> Square {
    // After one padding the pattern is inside the middle. After two, it is at least an eighth of
    // the square's side from the middle's edge.
    let mut square = edit::padded(store, root);
    square = edit::padded(store, square);
    // That eighth is 2^(level - 3) cells, and the pattern grows by at most one cell a generation.
    while square.level - 3 < exponent {
        square = edit::padded(store, square);
    }
    square
}

impl Jump<'_> {
    /// The middle of a node at the end of the jump. A node of side 4n can only look n generations
    /// ahead, so if the jump is longer than that, this is its middle after n generations.
    #[inline(always)]
    fn future(&mut self, node: Square) -> Result<Id, Stop> {
        if node.id == EMPTY_ID {
            return Ok(EMPTY_ID);
        }
        let exponent = self.exponent.min(max_exponent(node));
        match self.store.known_future(node.id, exponent) {
            Some(middle) => Ok(middle),
            None => self.new_future(node, exponent),
        }
    }

    /// A future that is not remembered. The look-up above is far more common, and so is inlined.
    fn new_future(&mut self, node: Square, exponent: u32) -> Result<Id, Stop> {
        self.check_limits()?;
        let middle = if node.level == LOWEST_NODE_LEVEL {
            self.future_from_leaves(node, 1 << exponent)
        } else {
            self.future_in_two_rounds(node)?
        };
        self.store.remember_future(node.id, exponent, middle);
        self.new_futures += 1;
        Ok(middle)
    }

    /// The base case, which applies the rule to the cells.
    fn future_from_leaves(&mut self, node: Square, generations: u32) -> Id {
        let leaves = self.store.quarters(node.id).map(|id| self.store.leaf(id));
        let middle = leaf::middle_after(leaves, self.circuit, generations);
        self.store.add_leaf(middle)
    }

    /// The recursive case, as drawn at the top of this file.
    fn future_in_two_rounds(&mut self, node: Square) -> Result<Id, Stop> {
        let level = node.level - 1;
        let [nw, ne, sw, se] = self.store.quarters(node.id);
        let [a, b, e, f] = self.store.quarters(nw);
        let [c, d, g, h] = self.store.quarters(ne);
        let [i, j, m, n] = self.store.quarters(sw);
        let [k, l, o, p] = self.store.quarters(se);

        // Lengths are powers of two, so a jump that is shorter than this node allows is at most
        // half as long. Round two alone covers that, and no time passes in round one.
        let [p1, p2, p3, p4, p5, p6, p7, p8, p9] = if self.exponent < max_exponent(node) {
            #[rustfmt::skip]
            let blocks = [
                [a, b, e, f], [b, c, f, g], [c, d, g, h],
                [e, f, i, j], [f, g, j, k], [g, h, k, l],
                [i, j, m, n], [j, k, n, o], [k, l, o, p],
            ];
            blocks.map(|block| edit::middle(self.store, block, level))
        } else {
            // The blocks in the corners are the node's own quarters. Finding all the others before
            // any future lets the processor wait for their memory at the same time.
            let north = self.store.add_node([b, c, f, g], level).id;
            let west = self.store.add_node([e, f, i, j], level).id;
            let center = self.store.add_node([f, g, j, k], level).id;
            let east = self.store.add_node([g, h, k, l], level).id;
            let south = self.store.add_node([j, k, n, o], level).id;
            self.futures([nw, north, ne, west, center, east, sw, south, se], level)?
        };

        let blocks = [
            self.store.add_node([p1, p2, p4, p5], level).id,
            self.store.add_node([p2, p3, p5, p6], level).id,
            self.store.add_node([p4, p5, p7, p8], level).id,
            self.store.add_node([p5, p6, p8, p9], level).id,
        ];
        let wxyz = self.futures(blocks, level)?;
        Ok(self.store.add_node(wxyz, level).id)
    }

    /// Replaces each of these nodes with its future.
    #[inline(always)]
    fn futures<const N: usize>(&mut self, mut ids: [Id; N], level: u32) -> Result<[Id; N], Stop> {
        for id in &mut ids {
            *id = self.future(Square { id: *id, level })?;
        }
        Ok(ids)
    }

    fn check_limits(&mut self) -> Result<(), Stop> {
        if self.store.bytes() > self.max_bytes {
            return Err(Stop::OutOfMemory);
        }
        // The first check comes after some work, so even a jump that starts late makes progress.
        if self.new_futures >= FUTURES_PER_CLOCK_CHECK {
            self.new_futures = 0;
            if Instant::now() > self.deadline {
                return Err(Stop::OutOfTime);
            }
        }
        Ok(())
    }
}

/// A node of side 4n can look n generations ahead. Its side is 2^level, so n is 2^(level - 2).
fn max_exponent(node: Square) -> u32 {
    node.level - 2
}
