//! Every square that has been seen, each stored once and known by its id.
//!
//! A square is a *leaf*, which holds cells, or a *node*, which holds the ids of its four quarters.
//! A square never changes once it is stored, so any number of nodes can share it as a quarter.
//!
//! An id is a position in a list of squares, and a hash table leads from a square back to its id.
//! For leaves, `IndexSet` is both. Looking up nodes takes most of the engine's time, so their table
//! holds nothing but ids, to fit as many as it can into the processor's cache.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use hashbrown::HashTable;
use indexmap::IndexSet;

use super::leaf::{self, Leaf};

/// The number of a leaf or of a node. They are numbered separately, and the level tells which.
pub type Id = u32;

/// The id of the square with no live cell, at every level. One stored node serves for all levels,
/// since its quarters are `EMPTY_ID` again.
pub const EMPTY_ID: Id = 0;

/// The quarters of a node, in reading order: northwest, northeast, southwest, southeast.
pub type Quarters = [Id; 4];

// Positions in `Quarters`.
pub const NW: usize = 0;
pub const NE: usize = 1;
pub const SW: usize = 2;
pub const SE: usize = 3;

/// The level of the smallest nodes, whose quarters are leaves.
pub const LOWEST_NODE_LEVEL: u32 = leaf::LEVEL + 1;

// The most memory that one square can cost. Its entry takes 24 bytes for a node, and 72 for a leaf.
// A full list doubles its capacity, so each entry is counted twice.
const NODE_BYTES: usize = 2 * 24 + TABLE_BYTES;
const LEAF_BYTES: usize = 2 * 72 + TABLE_BYTES;
const TABLE_BYTES: usize = 24;

/// A stored square of 2^`level` cells a side.
#[derive(Clone, Copy)]
pub struct Square {
    pub id: Id,
    pub level: u32,
}

pub struct Store {
    leaves: IndexSet<Leaf, FixedState>,
    nodes: Vec<Node>,
    node_ids: HashTable<Id>,
}

#[derive(Clone, Copy, Default)]
struct Node {
    quarters: Quarters,
    level: u8,
    /// If there is an `exponent`, `future` is the node's middle 2^`exponent` generations later.
    exponent: Option<u8>,
    future: Id,
}

/// A value for each leaf and each node of a store, indexed by id. Garbage collection keeps its
/// notes in these.
struct PerSquare<T> {
    leaves: Vec<T>,
    nodes: Vec<T>,
}

impl Square {
    pub fn is_leaf(self) -> bool {
        self.level == leaf::LEVEL
    }

    /// The side of a quarter. A root is centered on the origin, so it reaches this far each way.
    pub fn half_side(self) -> i64 {
        1 << (self.level - 1)
    }
}

impl Store {
    /// The empty leaf and the empty node go in first, so that both get [`EMPTY_ID`].
    pub fn new() -> Self {
        Self {
            leaves: IndexSet::from_iter([Leaf::default()]),
            nodes: vec![Node::default()],
            node_ids: HashTable::new(),
        }
    }

    /// The most memory that the squares can be taking up.
    pub fn bytes(&self) -> usize {
        self.nodes.len() * NODE_BYTES + self.leaves.len() * LEAF_BYTES
    }

    /// The id of this leaf. It is stored only if it is new.
    pub fn add_leaf(&mut self, leaf: Leaf) -> Id {
        let (index, _is_new) = self.leaves.insert_full(leaf);
        index as Id
    }

    /// The node of this level with these quarters. It is stored only if it is new.
    #[inline(always)]
    pub fn add_node(&mut self, quarters: Quarters, level: u32) -> Square {
        if quarters == [EMPTY_ID; 4] {
            let id = EMPTY_ID;
            return Square { id, level };
        }
        let is_same = |&id: &Id| {
            let node = &self.nodes[id as usize];
            packed(node.quarters) == packed(quarters) && u32::from(node.level) == level
        };
        let id = match self.node_ids.find(hash(quarters), is_same) {
            Some(&id) => id,
            None => self.add_new_node(quarters, level),
        };
        Square { id, level }
    }

    fn add_new_node(&mut self, quarters: Quarters, level: u32) -> Id {
        let id = self.nodes.len() as Id;
        self.nodes.push(Node {
            quarters,
            level: level as u8,
            ..Node::default()
        });
        let hash_of = |&id: &Id| hash(self.nodes[id as usize].quarters);
        self.node_ids.insert_unique(hash(quarters), id, hash_of);
        id
    }

    pub fn leaf(&self, id: Id) -> &Leaf {
        &self.leaves[id as usize]
    }

    pub fn quarters(&self, node: Id) -> Quarters {
        self.nodes[node as usize].quarters
    }

    /// The middle of a node after 2^`exponent` generations, if that is remembered.
    pub fn known_future(&self, node: Id, exponent: u32) -> Option<Id> {
        let node = &self.nodes[node as usize];
        (node.exponent == Some(exponent as u8)).then_some(node.future)
    }

    pub fn remember_future(&mut self, node: Id, exponent: u32, middle: Id) {
        let node = &mut self.nodes[node as usize];
        node.exponent = Some(exponent as u8);
        node.future = middle;
    }

    /// Forgets every future, and every square that is not a part of `root`.
    ///
    /// The squares that are in use are copied into new tables, where they get new ids. So all old
    /// ids become invalid, and this returns the root with its new one.
    pub fn collect_garbage(&mut self, root: Square) -> Square {
        let is_used = self.mark_parts_of(root);
        let mut new_ids = PerSquare::new(self, EMPTY_ID);

        // The old hash tables are freed here, before the new ones grow.
        let old = std::mem::replace(self, Self::new());
        let old_leaves = old.leaves.into_iter();
        let old_nodes = old.nodes.into_iter();
        drop(old.node_ids);

        for (id, leaf) in old_leaves.enumerate() {
            if is_used.leaves[id] {
                new_ids.leaves[id] = self.add_leaf(leaf);
            }
        }
        // A node was stored after its quarters, so they have their new ids when its turn comes.
        for (id, node) in old_nodes.enumerate() {
            if is_used.nodes[id] {
                let new_quarter_ids = new_ids.for_quarters_of(node);
                let quarters = node.quarters.map(|old| new_quarter_ids[old as usize]);
                new_ids.nodes[id] = self.add_node(quarters, node.level.into()).id;
            }
        }
        Square {
            id: new_ids.nodes[root.id as usize],
            level: root.level,
        }
    }

    /// For each square, whether it is a part of `root`.
    fn mark_parts_of(&self, root: Square) -> PerSquare<bool> {
        let mut is_used = PerSquare::new(self, false);
        is_used.nodes[root.id as usize] = true;
        // A node was stored after its quarters, so one pass from the newest node reaches them all.
        for (id, &node) in self.nodes.iter().enumerate().rev() {
            if is_used.nodes[id] {
                for quarter in node.quarters {
                    is_used.for_quarters_of(node)[quarter as usize] = true;
                }
            }
        }
        is_used
    }
}

impl<T: Copy> PerSquare<T> {
    fn new(store: &Store, value: T) -> Self {
        Self {
            leaves: vec![value; store.leaves.len()],
            nodes: vec![value; store.nodes.len()],
        }
    }

    /// The list that this node's quarters are in: `leaves` for the smallest nodes, else `nodes`.
    fn for_quarters_of(&mut self, node: Node) -> &mut [T] {
        if u32::from(node.level) > LOWEST_NODE_LEVEL {
            &mut self.nodes
        } else {
            &mut self.leaves
        }
    }
}

fn hash(quarters: Quarters) -> u64 {
    FixedState::default().hash_one(packed(quarters))
}

/// Four ids as one number, which is quicker to hash and to compare than an array.
fn packed(quarters: Quarters) -> u128 {
    let [nw, ne, sw, se] = quarters.map(u128::from);
    nw | ne << 32 | sw << 64 | se << 96
}

/// The position in [`Quarters`] of the quarter in this row and column, each 0 or 1.
pub fn quarter_at(row: i64, col: i64) -> usize {
    (2 * row + col) as usize
}
