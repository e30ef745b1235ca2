//! Finding the clusters of a board of bits.
//!
//! This is the flood fill of the assignment, but it visits a column at a time instead of a square
//! at a time. First it works out the *links*: which balloons match the one below, and which match
//! the one to the right. After that, colors no longer matter. A visit to a column spreads the
//! cluster up and down along the links, and then across to the two columns beside it. Here `#` is
//! the cluster so far, and the columns are visited from left to right:
//!
//! ```text
//! links           start      visit 1     visit 2     visit 3
//! ^   =   ^       # . .       # . .       # . .       # . #
//! |       |
//! ^ - ^ - ^       . . .       # # .       # # #       # # #
//! ```
//!
//! A board here is a slice of columns with an empty one at each end. Then every real column has two
//! neighbors, and no code needs a special case for the edges. The real columns are numbered from 1.

use shared::Position;

use super::column::{Column, Rows};
use super::scoring;
use crate::assignment::MAX_SIDE;

/// The most columns that a board has, with the two empty ones.
pub const MAX_COLUMNS: usize = MAX_SIDE + 2;

/// A move. It names its cluster by the top balloon in the cluster's leftmost column.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Move {
    col: u8,
    row: u8,
}

/// A cluster: some rows in each of the columns `left..=right`, and none in the others.
pub struct Cluster {
    pub rows: [Rows; MAX_COLUMNS],
    pub left: usize,
    pub right: usize,
}

/// Finds the clusters of one board.
///
/// It reuses one `Cluster`, and returns a reference to it each time. So it cannot be an `Iterator`,
/// whose items have to stay valid after the next call.
pub struct ClusterFinder {
    /// For each column, the balloons that match the one below.
    links_down: [Rows; MAX_COLUMNS],
    /// For each column, the balloons that match the one to the right.
    links_right: [Rows; MAX_COLUMNS],
    /// For each column, the balloons that have a link and are in no cluster found so far.
    unclaimed: [Rows; MAX_COLUMNS],
    /// The cluster that was found last.
    cluster: Cluster,
}

impl Move {
    /// The same square on the assignment's board, whose columns are numbered from 0.
    pub fn position(self) -> Position {
        Position::new(usize::from(self.row), usize::from(self.col) - 1)
    }
}

impl Cluster {
    /// The move that pops this cluster.
    #[inline(always)]
    pub fn to_move(&self) -> Move {
        // `trailing_zeros` is the position of the lowest 1 bit, which is the top row of a set.
        let top_row = self.rows[self.left].trailing_zeros();
        Move {
            col: self.left as u8,
            row: top_row as u8,
        }
    }

    /// The points for popping it.
    #[inline(always)]
    pub fn points(&self) -> i32 {
        let mut count = 0;
        for rows in &self.rows[self.left..=self.right] {
            count += rows.count_ones() as usize;
        }
        scoring::points(count)
    }
}

impl ClusterFinder {
    /// Works out the links of a board.
    #[inline(always)]
    pub fn new(board: &[Column]) -> Self {
        let mut finder = Self {
            links_down: [0; MAX_COLUMNS],
            links_right: [0; MAX_COLUMNS],
            unclaimed: [0; MAX_COLUMNS],
            cluster: Cluster {
                rows: [0; MAX_COLUMNS],
                left: 1,
                right: 1,
            },
        };
        for col in 1..board.len() - 1 {
            let down = board[col].matches_below();
            let up = down << 1;
            let right = board[col].matches(board[col + 1]);
            let left = finder.links_right[col - 1];
            finder.links_down[col] = down;
            finder.links_right[col] = right;
            finder.unclaimed[col] = down | up | right | left;
        }
        finder
    }

    /// The next cluster of two or more, from left to right.
    #[inline(always)]
    pub fn next_cluster(&mut self) -> Option<&Cluster> {
        // Everything to the left of the last cluster has been claimed.
        let col = (self.cluster.left..MAX_COLUMNS).find(|&col| self.unclaimed[col] != 0)?;
        let top_row = self.unclaimed[col].trailing_zeros();
        Some(self.flood_fill(col, top_row))
    }

    /// The cluster that a move pops.
    #[inline(always)]
    pub fn cluster_of(&mut self, chosen: Move) -> &Cluster {
        self.flood_fill(usize::from(chosen.col), u32::from(chosen.row))
    }

    /// The cluster of a balloon, which must be in that cluster's leftmost column.
    #[inline(always)]
    fn flood_fill(&mut self, start_col: usize, start_row: u32) -> &Cluster {
        let cluster = &mut self.cluster;
        // Erase the previous cluster.
        cluster.rows[cluster.left..=cluster.right].fill(0);
        cluster.rows[start_col] = 1 << start_row;
        cluster.left = start_col;
        cluster.right = start_col;

        // A set of columns, with a bit for each.
        let mut to_visit: u64 = 1 << start_col;
        while to_visit != 0 {
            let col = to_visit.trailing_zeros() as usize;
            to_visit &= to_visit - 1; // This clears the lowest bit, which is the one for `col`.

            let rows = spread_vertically(cluster.rows[col], self.links_down[col]);
            cluster.rows[col] = rows;
            cluster.right = cluster.right.max(col);
            self.unclaimed[col] &= !rows;

            let reached_left = rows & self.links_right[col - 1];
            let reached_right = rows & self.links_right[col];
            for (neighbor, reached) in [(col - 1, reached_left), (col + 1, reached_right)] {
                let has_grown = reached & !cluster.rows[neighbor] != 0;
                cluster.rows[neighbor] |= reached;
                // Add `neighbor` to the set if it has grown. An `if` would be slower: the processor
                // guesses which way each `if` will go, and here it would often guess wrong.
                to_visit |= u64::from(has_grown) << neighbor;
            }
        }
        cluster
    }
}

/// These rows, and all that are linked to them within their column.
#[inline(always)]
fn spread_vertically(mut rows: Rows, links_down: Rows) -> Rows {
    loop {
        // Bit r of `links_down` joins rows r and r + 1. So going down checks the link before the
        // shift, and going up checks it after.
        let below = (rows & links_down) << 1;
        let above = (rows >> 1) & links_down;
        let new_rows = (below | above) & !rows;
        if new_rows == 0 {
            return rows;
        }
        rows |= new_rows;
    }
}
