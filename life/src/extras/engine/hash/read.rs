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

/// The smallest rectangle around a square's live cells, counted from the square's top left.
#[derive(Clone, Copy, Default)]
struct LiveArea(Option<Area>);

#[derive(Clone, Copy, Default)]
struct HasExtrovert(bool);

/// A quarter of a node, and how far its top left is from the node's.
struct Quarter {
    square: Square,
    right: i64,
    down: i64,
}

/// A walk over the part of a tree that reaches into an area.
struct Walk<'a> {
    store: &'a Store,
    area: Area,
    zoom: u32,
    visitor: Visitor<'a>,
    /// A cache for [`summarize`]. A dot is drawn as an extrovert if any cell in it is one.
    has_extrovert: HashMap<Id, HasExtrovert>,
}

pub fn population(store: &Store, root: Square) -> Population {
    summarize(store, root, &mut HashMap::default())
}

/// The smallest rectangle of the plane around the live cells, if there are any.
pub fn live_area(store: &Store, root: Square) -> Option<Area> {
    let LiveArea(area) = summarize(store, root, &mut HashMap::default());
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
        has_extrovert: HashMap::default(),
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
            let HasExtrovert(has_extrovert) =
                summarize(self.store, square, &mut self.has_extrovert);
            let kind = if has_extrovert { EXTROVERT } else { NORMAL };
            return (self.visitor)(Strip::single(x, y, kind));
        }
        for quarter in quarters_of(self.store, square) {
            self.visit(quarter.square, x + quarter.right, y + quarter.down)?;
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
    for quarter in quarters_of(store, square) {
        let part = summarize(store, quarter.square, known);
        summary = summary.add_quarter(part, quarter.right, quarter.down);
    }
    known.insert(square.id, summary);
    summary
}

fn quarters_of(store: &Store, node: Square) -> [Quarter; 4] {
    let level = node.level - 1;
    let quarter = |id, right, down| Quarter {
        square: Square { id, level },
        right,
        down,
    };
    let half = node.half_side();
    let [nw, ne, sw, se] = store.quarters(node.id);
    [
        quarter(nw, 0, 0),
        quarter(ne, half, 0),
        quarter(sw, 0, half),
        quarter(se, half, half),
    ]
}

impl Summary for Population {
    fn of_leaf(leaf: &Leaf) -> Self {
        leaf.strips(0, 0).map(Strip::population).sum()
    }

    fn add_quarter(self, quarter: Self, _right: i64, _down: i64) -> Self {
        self.plus(quarter)
    }
}

impl Summary for LiveArea {
    fn of_leaf(leaf: &Leaf) -> Self {
        Self(leaf.strips(0, 0).map(Strip::area).reduce(Area::union))
    }

    fn add_quarter(self, quarter: Self, right: i64, down: i64) -> Self {
        let Self(Some(added)) = quarter else {
            return self;
        };
        let added = added.shifted(right, down);
        match self {
            Self(Some(so_far)) => Self(Some(so_far.union(added))),
            Self(None) => Self(Some(added)),
        }
    }
}

impl Summary for HasExtrovert {
    fn of_leaf(leaf: &Leaf) -> Self {
        Self(leaf.has_extrovert())
    }

    fn add_quarter(self, quarter: Self, _right: i64, _down: i64) -> Self {
        Self(self.0 || quarter.0)
    }
}
