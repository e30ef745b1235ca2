//! The bits engine: 64 cells in a word, and no work where nothing changes.
//!
//! It rests on three ideas.
//!
//! 1. **The plane is cut into tiles** of up to 52x52 cells. Only the tiles with a live cell, and
//!    some next to those, exist at all. So empty space costs nothing, and a board is just a plane
//!    whose tiles end somewhere, or join up with those on the far side.
//! 2. **A tile runs six generations on its own.** Nothing travels faster than one cell a
//!    generation. So a tile, with a *rim* of six cells copied from its neighbors, holds all that can
//!    affect it for that long. That makes 64x64 cells: one `u64` for each row. Six generations of
//!    all tiles are a *round*, and threads can share the tiles of a round freely.
//! 3. **A tile sleeps until something changes.** If a round left a tile and its rim as they were,
//!    the next round would do so again, and is skipped. Nearly all *debris* (what is left when a
//!    pattern settles) repeats every 1, 2 or 3 generations. All of those divide 6, so it sleeps.
//!
//! Idea 1 is in `axis.rs`, `tile.rs` and `tiles.rs`, idea 2 in `patch.rs` and `round.rs`, and idea
//! 3 in this file and `tiles.rs`.

mod axis;
mod patch;
mod round;
mod tile;
mod tiles;

use std::time::Instant;

use rayon::prelude::*;

use crate::Error;
use crate::assignment::Cell;
use crate::engine::backend::{Backend, Visitor, has_time};
use crate::world::{Area, Bounds, Cells, Population, Rule, Strip};
use round::{Job, Round};
use tiles::Tiles;

/// With fewer tiles to run, waking a thread costs more than it saves.
const MIN_PARALLEL_TILES: usize = 64;
/// How many tiles a thread takes at a time. Small batches keep all threads busy to the end.
const BATCH_SIZE: usize = 16;

pub struct Bits {
    tiles: Tiles,
    rule: Rule,
    /// The tiles that ran in the last round, with what changed in each.
    jobs: Vec<Job>,
    /// How many generations the last round had, or `None` if cells were set since. A tile that did
    /// not change may skip the next round only if that round has the same length.
    last_length: Option<u32>,
}

impl Bits {
    /// An engine with no live cells.
    pub fn new(rule: Rule, bounds: Option<Bounds>, memory_mib: usize) -> Self {
        Self {
            tiles: Tiles::new(bounds, rule, memory_mib),
            rule,
            jobs: Vec::new(),
            last_length: None,
        }
    }

    pub fn with_cells(
        cells: &Cells,
        rule: Rule,
        bounds: Option<Bounds>,
        memory_mib: usize,
    ) -> Result<Self, Error> {
        let mut bits = Self::new(rule, bounds, memory_mib);
        for &strip in cells.strips() {
            bits.add(strip)?;
        }
        Ok(bits)
    }

    /// Adds the live cells of a strip.
    pub fn add(&mut self, strip: Strip) -> Result<(), Error> {
        self.last_length = None;
        self.tiles.add(strip)
    }

    fn run(&mut self, generations: u64, deadline: Instant) -> Result<u64, Error> {
        let mut done = 0;
        while done < generations && has_time(done, deadline) {
            let remaining = generations - done;
            let length = remaining.min(self.tiles.longest_round().into()) as u32;
            match self.choose_jobs(length) {
                Ok(()) => {}
                Err(error) if done == 0 => return Err(error),
                // Report the generations that did run. The next call gets the error.
                Err(_) => break,
            }
            if self.jobs.is_empty() {
                // All are asleep, and stay so through any number of rounds of this length.
                done += remaining - remaining % u64::from(length);
            } else {
                self.run_jobs(length);
                done += u64::from(length);
            }
        }
        Ok(done)
    }

    /// Makes `jobs` the tiles that have to run in the next round. If that takes too much memory,
    /// the cells stay as they are.
    fn choose_jobs(&mut self, length: u32) -> Result<(), Error> {
        let mut woken = Vec::new();
        if self.last_length.take() == Some(length) {
            for job in &self.jobs {
                self.tiles.wake_around(job.id, job.changes, &mut woken)?;
            }
        } else {
            self.jobs.clear();
            self.tiles.wake_all(&mut woken)?;
        }

        // A tile that stays awake keeps its place in the list, and so usually its thread and cache.
        self.jobs.retain(|job| self.tiles.stays_awake(job.id));
        self.jobs.extend(woken.into_iter().map(Job::new));
        self.tiles.sweep();
        self.last_length = Some(length);
        Ok(())
    }

    /// All jobs read the old cells. Only when all are done do the new cells take their place.
    fn run_jobs(&mut self, length: u32) {
        let round = Round {
            tiles: &self.tiles,
            rule: self.rule,
            length,
        };
        if self.jobs.len() < MIN_PARALLEL_TILES {
            round::run(&round, &mut self.jobs);
        } else {
            let batches = self.jobs.par_chunks_mut(BATCH_SIZE);
            batches.for_each(|jobs| round::run(&round, jobs));
        }
        for job in &mut self.jobs {
            self.tiles.finish(job.id, &mut job.cells);
        }
    }
}

impl Backend for Bits {
    fn advance(&mut self, generations: u64, deadline: Instant) -> Result<u64, Error> {
        if self.tiles.count() < MIN_PARALLEL_TILES {
            self.run(generations, deadline)
        } else {
            // From inside the thread pool, handing out work is cheaper than from outside it.
            rayon::scope(|_| self.run(generations, deadline))
        }
    }

    fn population(&self) -> Population {
        self.tiles.population()
    }

    fn visit(&self, area: Area, _zoom: u32, visitor: Visitor) -> Result<(), Error> {
        self.tiles.visit(area, visitor)
    }

    fn set(&mut self, x: i64, y: i64, cell: Cell) -> Result<(), Error> {
        self.tiles.clear(x, y);
        self.add(Strip::single(x, y, cell))
    }
}
