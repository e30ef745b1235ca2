//! One tile's share of a round: gather its rim, run it, and see what has changed.

use multiversion::multiversion;

use super::patch::{Patch, RIM, Shifts};
use super::tile::{Layers, Reach, Tile};
use super::tiles::{Id, Tiles};
use crate::engine::logic::{self, Circuit};
use crate::engine::rows;
use crate::world::Rule;

/// What all jobs of a round have in common.
pub struct Round<'a> {
    pub tiles: &'a Tiles,
    pub rule: Rule,
    /// In generations.
    pub length: u32,
}

/// A tile that is awake.
pub struct Job {
    pub id: Id,
    /// Where its next cells go, while its neighbors still read the old ones.
    pub cells: Layers,
    /// Which tiles can see what changed in its last round.
    pub changes: Reach,
}

/// A tile and the eight around it, in reading order.
type Around<'a> = [[&'a Tile; 3]; 3];

impl Job {
    pub fn new(id: Id) -> Self {
        Self {
            id,
            cells: Layers::empty(),
            changes: Reach::NONE,
        }
    }
}

/// This is compiled once for each set of vector instructions, and the best is chosen at run time.
/// All that it calls is `inline(always)`, so that it is compiled along with it.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub fn run(round: &Round, jobs: &mut [Job]) {
    let circuit = Circuit::for_rule(round.rule);
    for job in jobs {
        let around = round.tiles.around(job.id);
        let tile = around[1][1];
        let mut all_nine = around.as_flattened().iter();
        if all_nine.any(|tile| tile.cells.extroverts.is_some()) {
            run_with_extroverts(&around, round.length, &mut job.cells);
        } else {
            run_without_extroverts(&around, &circuit, round.length, &mut job.cells);
        }

        job.changes = tile.reach_of(&job.cells.live.difference(&tile.cells.live));
        if job.cells.extroverts.is_some() || tile.cells.extroverts.is_some() {
            let changed = job.cells.extroverts().difference(tile.cells.extroverts());
            job.changes = job.changes.union(tile.reach_of(&changed));
        }
    }
}

#[inline(always)]
fn run_without_extroverts(around: &Around, circuit: &Circuit<u64>, length: u32, next: &mut Layers) {
    let tile = around[1][1];
    let on_board = tile.on_board();
    let live = &mut next.live;
    gather(around, |cells| &cells.live, live);
    for _ in 0..length {
        match circuit {
            // Where there are no extroverts, their rule is Conway's.
            Circuit::Conway | Circuit::Extrovert => {
                rows::step(&mut live.0, |block, _, _| logic::conway(block))
            }
            Circuit::Table(table) => rows::step(&mut live.0, |block, _, _| table.next(block)),
        }
        if let Some(mask) = &on_board {
            live.keep(mask);
        }
    }
    live.keep(&tile.own_cells());
    next.extroverts = None;
}

#[inline(always)]
fn run_with_extroverts(around: &Around, length: u32, next: &mut Layers) {
    let tile = around[1][1];
    let on_board = tile.on_board();
    let live = &mut next.live;
    gather(around, |cells| &cells.live, live);
    let mut extroverts = Patch::EMPTY;
    gather(around, Layers::extroverts, &mut extroverts);
    for _ in 0..length {
        rows::step_with_extroverts(&mut live.0, &mut extroverts.0);
        if let Some(mask) = &on_board {
            live.keep(mask);
            extroverts.keep(mask);
        }
    }
    live.keep(&tile.own_cells());
    extroverts.keep(&tile.own_cells());
    next.set_extroverts(&extroverts);
}

/// Fills `patch` with one layer of a tile, and its rim from the tiles around it.
///
/// Each tile keeps its cells in the middle of a patch, with an empty rim. So moving a neighbor's
/// patch over by the side of a tile brings its nearest cells onto this rim.
#[inline(always)]
fn gather<'a>(around: &Around<'a>, layer: impl Fn(&Layers) -> &Patch, patch: &mut Patch) {
    // Past a dead edge the neighbor is empty, so any size will do for it.
    let tile = around[1][1];
    let shifts = Shifts {
        left: tile.width_to_left.unwrap_or(0),
        right: tile.width,
    };
    let height_above = tile.height_above.unwrap_or(0);

    let layers = |[left, middle, right]: [&'a Tile; 3]| {
        [
            layer(&left.cells),
            layer(&middle.cells),
            layer(&right.cells),
        ]
    };
    let above = layers(around[0]);
    let below = layers(around[2]);
    patch.join(layers(around[1]), shifts);
    for row in 0..RIM {
        patch[row] = shifts.join_row(above, height_above + row);
        patch[RIM + tile.height + row] = shifts.join_row(below, RIM + row);
    }
}
