//! Making squares from other squares, while no time passes.
//!
//! A stored square never changes, so each function here returns another one. The new square shares
//! all that it can with the old.

use super::leaf;
use super::store::{EMPTY_ID, Id, LOWEST_NODE_LEVEL, NE, NW, Quarters, SE, SW};
use super::store::{Square, Store, quarter_at};
use crate::assignment::Cell;

/// The same cells in the middle of a node with twice the side.
///
/// ```text
///             . . . .
///   a b       . a b .
///   c d       . c d .
///             . . . .
/// ```
pub fn padded(store: &mut Store, node: Square) -> Square {
    let [nw, ne, sw, se] = store.quarters(node.id);
    let quarters = [
        [EMPTY_ID, EMPTY_ID, EMPTY_ID, nw],
        [EMPTY_ID, EMPTY_ID, ne, EMPTY_ID],
        [EMPTY_ID, sw, EMPTY_ID, EMPTY_ID],
        [se, EMPTY_ID, EMPTY_ID, EMPTY_ID],
    ];
    let quarter_ids = quarters.map(|quarter| store.add_node(quarter, node.level).id);
    store.add_node(quarter_ids, node.level + 1)
}

/// The middle of the node of this level that has these quarters. This undoes [`padded`].
pub fn middle(store: &mut Store, quarters: Quarters, level: u32) -> Id {
    if level == LOWEST_NODE_LEVEL {
        let leaves = quarters.map(|id| store.leaf(id));
        let middle = leaf::middle(leaves);
        return store.add_leaf(middle);
    }
    let [nw, ne, sw, se] = quarters;
    let inner_pieces = [
        store.quarters(nw)[SE],
        store.quarters(ne)[SW],
        store.quarters(sw)[NE],
        store.quarters(se)[NW],
    ];
    store.add_node(inner_pieces, level - 1).id
}

/// The smallest node with the same center and the same live cells.
pub fn trimmed(store: &mut Store, mut node: Square) -> Square {
    while node.level > LOWEST_NODE_LEVEL {
        let quarters = store.quarters(node.id);
        let smaller = Square {
            id: middle(store, quarters, node.level),
            level: node.level - 1,
        };
        // If only empty space was cut off, then padding gives the same node back.
        if padded(store, smaller).id != node.id {
            break;
        }
        node = smaller;
    }
    node
}

/// The root with the cell (x, y) of the plane changed. The root grows until it reaches that far.
pub fn with_cell(store: &mut Store, mut root: Square, x: i64, y: i64, cell: Cell) -> Square {
    while x.min(y) < -root.half_side() || x.max(y) >= root.half_side() {
        root = padded(store, root);
    }
    let row = y + root.half_side();
    let col = x + root.half_side();
    Square {
        id: replace_cell(store, root, row, col, cell),
        level: root.level,
    }
}

/// The square with one cell changed. Its row and column are counted from the square's top left.
fn replace_cell(store: &mut Store, square: Square, row: i64, col: i64, cell: Cell) -> Id {
    if square.is_leaf() {
        let mut leaf = *store.leaf(square.id);
        leaf.set(row as usize, col as usize, cell);
        return store.add_leaf(leaf);
    }
    let half = square.half_side();
    let index = quarter_at(row / half, col / half);
    let mut quarters = store.quarters(square.id);
    let quarter = Square {
        id: quarters[index],
        level: square.level - 1,
    };
    quarters[index] = replace_cell(store, quarter, row % half, col % half, cell);
    store.add_node(quarters, square.level).id
}
