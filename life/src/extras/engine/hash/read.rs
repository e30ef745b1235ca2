//! Getting cells out of a tree: how many there are, how far they reach, and those in a window.
//!
//! A tree can stand for trillions of cells, so nothing here looks at them all. A count is computed
//! once for each different node. Drawing a window skips the squares that are outside it, and stops
//! at a square that fits in one *dot*, the smallest thing that a zoomed-out window shows.

use foldhash::HashMap;

use super::leaf::Leaf;
use super::store::{EMPTY_ID, Id, Square, Store};
use crate::Error;
use crate::assignment::{EXTROVERT, NORMAL};
use crate::engine::backend::Visitor;
use crate::world::{Area, Population, Strip};

/// A fact about a square that follows from the same fact about its quarters. For example, its
/// population is the sum of theirs. The default value is the one for an empty square.
trait Summary: Copy + Default {
    fn of_leaf(leaf: &Leaf) -> Self;

    /// Adds a quarter whose top left is this far from the node's.
    fn add_quarter(self, quarter: Self, right: i64, down: i64) -> Self;
}

/// A walk over the part of a tree that reaches into an area.
struct Walk<'a> {
    store: &'a Store,
    area: Area,
    zoom: u32,
    visitor: Visitor<'a>,
    /// A cache for [`summarize`]. A dot is drawn as an extrovert if any cell in it is one.
    populations: HashMap<Id, Population>,
}

pub fn population(store: &Store, root: Square) -> Population {
    summarize(store, root, &mut HashMap::default())
}

/// The smallest rectangle of the plane around the live cells, if there are any.
pub fn live_area(store: &Store, root: Square) -> Option<Area> {
    let area: Option<Area> = summarize(store, root, &mut HashMap::default());
    let corner = -root.half_side();
    area.map(|area| area.shifted(corner, corner))
}

/// Calls `visitor` with the live cells of an area, as `Backend::visit` describes.
pub fn visit(
    store: &Store,
    root: Square,
    area: Area,
    zoom: u32,
    visitor: Visitor,
) -> Result<(), Error> {
    let mut walk = Walk {
        store,
        area,
        zoom,
        visitor,
        populations: HashMap::default(),
    };
    let corner = -root.half_side();
    walk.visit(root, corner, corner)
}

// In these methods, (x, y) is where the square's top left lies on the plane.
impl Walk<'_> {
    fn visit(&mut self, square: Square, x: i64, y: i64) -> Result<(), Error> {
        if square.id == EMPTY_ID || self.is_outside(square, x, y) {
            return Ok(());
        }
        if square.is_leaf() {
            let mut strips = self.store.leaf(square.id).strips(x, y);
            return strips.try_for_each(&mut self.visitor);
        }
        if self.fits_in_one_dot(square, x) {
            let population = summarize(self.store, square, &mut self.populations);
            let kind = if population.extrovert > 0 {
                EXTROVERT
            } else {
                NORMAL
            };
            return (self.visitor)(Strip::single(x, y, kind));
        }
        for (quarter, right, down) in quarters_of(self.store, square) {
            self.visit(quarter, x + right, y + down)?;
        }
        Ok(())
    }

    fn is_outside(&self, square: Square, x: i64, y: i64) -> bool {
        let area = self.area;
        let last_x = x + last_offset(square);
        let last_y = y + last_offset(square);
        x >= area.right() || y >= area.bottom() || last_x < area.left || last_y < area.top
    }

    /// A square that is no larger than a dot lies inside one, if it begins at a multiple of its own
    /// side. All squares do except the root, which lies across the origin. A multiple of 2^level is
    /// a number that ends in at least `level` zero bits.
    fn fits_in_one_dot(&self, square: Square, x: i64) -> bool {
        square.level <= self.zoom && x.trailing_zeros() >= square.level
    }
}

/// How far a square's last column is from its first. The side itself can be 2^63, which is one too
/// many for an `i64`.
fn last_offset(square: Square) -> i64 {
    square.half_side() - 1 + square.half_side()
}

/// Computes a summary from the leaves up. `known` has the nodes that are done, so that a node which
/// occurs many times is computed only once.
fn summarize<S: Summary>(store: &Store, square: Square, known: &mut HashMap<Id, S>) -> S {
    if square.id == EMPTY_ID {
        return S::default();
    }
    if square.is_leaf() {
        return S::of_leaf(store.leaf(square.id));
    }
    if let Some(&summary) = known.get(&square.id) {
        return summary;
    }
    let mut summary = S::default();
    for (quarter, right, down) in quarters_of(store, square) {
        let part = summarize(store, quarter, known);
        summary = summary.add_quarter(part, right, down);
    }
    known.insert(square.id, summary);
    summary
}

/// Each quarter of a node, and how far its top left is from the node's: to the right, and down.
fn quarters_of(store: &Store, node: Square) -> [(Square, i64, i64); 4] {
    let level = node.level - 1;
    let half = node.half_side();
    let [nw, ne, sw, se] = store.quarters(node.id).map(|id| Square { id, level });
    [(nw, 0, 0), (ne, half, 0), (sw, 0, half), (se, half, half)]
}

impl Summary for Population {
    fn of_leaf(leaf: &Leaf) -> Self {
        leaf.strips(0, 0).map(Strip::population).sum()
    }

    fn add_quarter(self, quarter: Self, _right: i64, _down: i64) -> Self {
        self.plus(quarter)
    }
}

/// The smallest rectangle around a square's live cells, counted from the square's top left.
impl Summary for Option<Area> {
    fn of_leaf(leaf: &Leaf) -> Self {
        leaf.strips(0, 0).map(Strip::area).reduce(Area::union)
    }

    fn add_quarter(self, quarter: Self, right: i64, down: i64) -> Self {
        let added = quarter.map(|area| area.shifted(right, down));
        self.into_iter().chain(added).reduce(Area::union)
    }
}
