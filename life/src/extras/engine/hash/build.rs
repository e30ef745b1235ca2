//! Making a tree from a list of cells, from the bottom up.
//!
//! First the plane is cut into leaves. Then each 2x2 group of them is joined into a node, each 2x2
//! group of those nodes into a larger one, and so on. Empty squares are never listed, so the space
//! between distant cells costs nothing.
//!
//! Rows and columns are paired as 0 with 1, 2 with 3, -2 with -1, and so on, so no group crosses
//! the x or the y axis. In the end at most four squares are left, each with a corner at the origin.
//! Those are the quarters of the root.

use std::collections::BTreeMap;

use super::leaf::{self, Leaf};
use super::store::{EMPTY_ID, Id, Square, Store, quarter_at};
use crate::world::{Cells, Strip};

/// The side of a leaf, as a distance on the plane.
const LEAF_SIDE: i64 = leaf::SIDE as i64;

/// About how much memory a leaf takes in this file's temporary lists, on top of its stored copy.
const PENDING_LEAF_BYTES: usize = 160;

/// A square and where it lies. Rows and columns are counted in squares of its own size, and the
/// square in row 0 and column 0 has its top left at the origin.
#[derive(Clone, Copy)]
struct Tile {
    row: i64,
    col: i64,
    id: Id,
}

/// The root of a tree with these cells, or `None` if that takes more than `max_bytes`.
pub fn tree(store: &mut Store, cells: &Cells, max_bytes: usize) -> Option<Square> {
    let mut tiles = cut_into_leaves(store, cells, max_bytes)?;
    let mut level = leaf::LEVEL;
    while !tiles.iter().all(Tile::touches_origin) {
        level += 1;
        tiles = join_into_parents(store, tiles, level, max_bytes)?;
    }
    let mut quarters = [EMPTY_ID; 4];
    for tile in tiles {
        // Rows and columns -1 and 0 of the plane are rows and columns 0 and 1 of the root.
        quarters[quarter_at(tile.row + 1, tile.col + 1)] = tile.id;
    }
    Some(store.add_node(quarters, level + 1))
}

/// Stores each leaf that has a live cell.
fn cut_into_leaves(store: &mut Store, cells: &Cells, max_bytes: usize) -> Option<Vec<Tile>> {
    let mut tiles = Vec::new();
    // The strips are in reading order, so those for one row of leaves are next to each other.
    // `chunk_by` gives each such group as a slice.
    for strips in cells.strips().chunk_by(|a, b| leaf_row(a) == leaf_row(b)) {
        let mut leaves_by_col = BTreeMap::new();
        for strip in strips.iter().flat_map(|strip| strip.aligned()) {
            copy_into_leaves(strip, &mut leaves_by_col);
            let pending_bytes = (leaves_by_col.len() + tiles.len()) * PENDING_LEAF_BYTES;
            if store.bytes() + pending_bytes > max_bytes {
                return None;
            }
        }
        let row = leaf_row(&strips[0]);
        for (col, leaf) in leaves_by_col {
            let id = store.add_leaf(leaf);
            tiles.push(Tile { row, col, id });
        }
    }
    Some(tiles)
}

fn leaf_row(strip: &Strip) -> i64 {
    strip.y.div_euclid(LEAF_SIDE)
}

/// An aligned strip crosses exactly four leaves. This copies 16 of its squares into each.
fn copy_into_leaves(strip: Strip, leaves_by_col: &mut BTreeMap<i64, Leaf>) {
    let first_col = strip.x.div_euclid(LEAF_SIDE);
    let row_in_leaf = strip.y.rem_euclid(LEAF_SIDE) as usize;
    for part in 0..Strip::WIDTH / LEAF_SIDE {
        // `as u16` keeps the lowest 16 bits.
        let live = (strip.live >> (part * LEAF_SIDE)) as u16;
        let extrovert = (strip.extrovert >> (part * LEAF_SIDE)) as u16;
        if live != 0 {
            let leaf = leaves_by_col.entry(first_col + part).or_default();
            leaf.live[row_in_leaf] |= live;
            leaf.extrovert[row_in_leaf] |= extrovert;
        }
    }
}

/// Joins each 2x2 group of tiles into a node of `parent_level`.
fn join_into_parents(
    store: &mut Store,
    mut tiles: Vec<Tile>,
    parent_level: u32,
    max_bytes: usize,
) -> Option<Vec<Tile>> {
    let mut parents = Vec::new();
    tiles.sort_unstable_by_key(Tile::parent);
    for siblings in tiles.chunk_by(|a, b| a.parent() == b.parent()) {
        let mut quarters = [EMPTY_ID; 4];
        for tile in siblings {
            quarters[tile.quarter_in_parent()] = tile.id;
        }
        let (row, col) = siblings[0].parent();
        let id = store.add_node(quarters, parent_level).id;
        parents.push(Tile { row, col, id });
        if store.bytes() > max_bytes {
            return None;
        }
    }
    Some(parents)
}

impl Tile {
    fn touches_origin(&self) -> bool {
        matches!(self.row, -1 | 0) && matches!(self.col, -1 | 0)
    }

    /// The row and column of its parent. `>> 1` halves a number and rounds down, also below zero.
    fn parent(&self) -> (i64, i64) {
        (self.row >> 1, self.col >> 1)
    }

    fn quarter_in_parent(&self) -> usize {
        quarter_at(self.row.rem_euclid(2), self.col.rem_euclid(2))
    }
}
