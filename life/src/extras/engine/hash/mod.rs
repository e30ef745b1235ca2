//! HashLife, Bill Gosper's algorithm, for the open plane.
//!
//! In this module, a *square* is a square region of many cells, not a single place on a board. The
//! algorithm rests on three ideas.
//!
//! 1. **The plane is a quadtree.** A square is made of four quarters, each of those of four smaller
//!    ones, and so on down to *leaves* of 16x16 cells. A square of *level* n has 2^n cells a side.
//! 2. **Equal squares are stored once.** A hash table gives each different square a number, its id.
//!    A huge square is then just four ids, and two squares of a level are equal if their ids are.
//! 3. **The future of each square is remembered.** What will happen in the middle of a square
//!    depends, for a while, only on the square. So it is computed once, and looked up from then on.
//!
//! The engine moves in *jumps* of 1, 2, 4, 8 or any other power of two of generations. When the
//! squares fill the memory, it *collects garbage*: it drops all that the current generation does
//! not use.
//!
//! A pattern that repeats itself, in space or in time, meets the same squares again and again. Each
//! doubling of the time then costs only a little more work, and generation 10^18 is within reach.
//! Random cells are the worst case, since nothing in them repeats.
//!
//! `store.rs` has ideas 1 and 2, and `jump.rs` idea 3. The rule itself is applied in `leaf.rs`.

mod build;
mod edit;
mod jump;
mod leaf;
mod read;
mod store;

use std::time::Instant;

use crate::Error;
use crate::assignment::Cell;
use crate::engine::backend::{Backend, Visitor, has_time};
use crate::engine::logic::Circuit;
use crate::world::{Area, Cells, Population, Rule};
use jump::Stop;
use store::{Square, Store};

/// 256 GiB. Twice as much would have room for more squares than a 32-bit id can number.
const MAX_MEMORY_MIB: usize = 256 * 1024;

/// The store gets seven eighths of each MiB. The rest is for work such as collecting garbage.
const STORE_BYTES_PER_MIB: usize = 1024 * 1024 / 8 * 7;

pub struct HashLife {
    store: Store,
    /// The square that has all the live cells. Its center is the origin.
    root: Square,
    circuit: Circuit<u32>,
    /// The cap on memory.
    memory_mib: usize,
    /// The most generations to try in one jump.
    ///
    /// It starts at 0, and each finished jump adds its own length to it. A jump is at least 1 long,
    /// so the lengths are 1, 1, 2, 4, 8, … Together they cost little more than one long jump, and
    /// there is progress to show in between.
    longest_jump: u64,
    /// Whether a jump has finished since garbage was last collected. If not, collecting again would
    /// gain nothing, so a jump that ran out of memory would fail again.
    has_jumped_since_collecting: bool,
}

impl HashLife {
    pub fn new(cells: &Cells, rule: Rule, memory_mib: usize) -> Result<Self, Error> {
        let memory_mib = memory_mib.min(MAX_MEMORY_MIB);
        let mut store = Store::new();
        let Some(root) = build::tree(&mut store, cells, max_store_bytes(memory_mib)) else {
            return Err(Error::OutOfMemory(memory_mib));
        };
        Ok(Self {
            store,
            root,
            circuit: Circuit::for_rule(rule),
            memory_mib,
            longest_jump: 0,
            has_jumped_since_collecting: false,
        })
    }

    /// Moves on by 2^`exponent` generations. If it has to stop, the root stays as it was.
    fn jump(&mut self, exponent: u32, deadline: Instant) -> Result<(), Stop> {
        let max_bytes = max_store_bytes(self.memory_mib);
        self.root = jump::run(
            &mut self.store,
            self.root,
            &self.circuit,
            exponent,
            deadline,
            max_bytes,
        )?;
        self.longest_jump += 1 << exponent;
        self.has_jumped_since_collecting = true;
        Ok(())
    }

    /// Frees all the memory that it can, and plans a jump of half the length that did not fit.
    fn make_room(&mut self, failed_length: u64) {
        self.root = self.store.collect_garbage(self.root);
        self.longest_jump = failed_length / 2;
        self.has_jumped_since_collecting = false;
    }
}

impl Backend for HashLife {
    fn advance(&mut self, generations: u64, deadline: Instant) -> Result<u64, Error> {
        let mut done = 0;
        while done < generations && has_time(done, deadline) {
            // The length of a jump must be a power of two. `ilog2` rounds down: 13 gives 2^3.
            let exponent = self.longest_jump.clamp(1, generations - done).ilog2();
            let length = 1 << exponent;
            match self.jump(exponent, deadline) {
                Ok(()) => done += length,
                Err(Stop::OutOfTime) => break,
                Err(Stop::OutOfMemory) => {
                    // It is worth trying again with a shorter jump, or with more room.
                    let can_retry = length > 1 || self.has_jumped_since_collecting;
                    self.make_room(length);
                    if can_retry {
                        continue;
                    }
                    if done == 0 {
                        return Err(Error::OutOfMemory(self.memory_mib));
                    }
                    // Report the generations that did run. The next call gets the error.
                    break;
                }
            }
        }
        Ok(done)
    }

    fn population(&self) -> Population {
        read::population(&self.store, self.root)
    }

    fn visit(&self, area: Area, zoom: u32, visitor: Visitor) -> Result<(), Error> {
        read::visit(&self.store, self.root, area, zoom, visitor)
    }

    fn set(&mut self, x: i64, y: i64, cell: Cell) -> Result<(), Error> {
        self.root = edit::with_cell(&mut self.store, self.root, x, y, cell);
        Ok(())
    }

    fn live_area(&self) -> Option<Area> {
        read::live_area(&self.store, self.root)
    }
}

fn max_store_bytes(memory_mib: usize) -> usize {
    memory_mib.saturating_mul(STORE_BYTES_PER_MIB)
}
