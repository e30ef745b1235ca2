//! Builds one pattern database, by a breadth-first search backward from the goal.
//!
//! Pick a group of tiles, and paint all the others blank. Blank tiles slide for free; only the
//! moves of the group's tiles count. The database holds, for every placement of the group, the
//! fewest moves that bring it home. Moves can be reversed, so that is also the fewest moves from
//! home to the placement, and one search finds them all.
//!
//! Since blanks are free, the gap's exact square does not matter. But the gap cannot pass through
//! the group's tiles, so its *region* does: the squares that it can reach for free.
//!
//! ```text
//! . 5 * *      * is the gap's region. A move that counts is one of the
//! 1 * * *      group's tiles stepping onto a *. Here no tile can step into
//! 9 6 * *      the top left corner, because the gap cannot get there.
//! * * * 13
//! ```

use super::estimate::home_square;
use super::placement::{GROUP_INDEXES, Placement};
use super::square_set::{Shape, SquareSet};
use crate::assignment::Tile;

/// For each placement of one group, by its index, the fewest moves that bring the group home.
pub type PatternTable = Box<[u8; GROUP_INDEXES]>;

/// In a table, marks a placement that the search has not reached.
const UNREACHED: u8 = u8::MAX;

/// A board on which all tiles but the group's are blank.
#[derive(Clone, Copy)]
struct Pattern {
    /// The group's first tile has digit 0, its second has digit 1, and so on.
    placement: Placement,
    gap_region: SquareSet,
}

/// The working memory of the breadth-first search.
struct Builder {
    shape: Shape,
    tile_count: usize,
    table: PatternTable,
    /// For each placement, by its index, all the gap regions that it has been reached with.
    seen: Vec<SquareSet>,
    /// The patterns that have been reached, but whose moves have not been tried yet.
    frontier: Vec<Pattern>,
}

/// The pattern database for a group of tiles on a board of this size.
pub fn build_table(group: &[Tile], rows: usize, cols: usize) -> PatternTable {
    let mut builder = Builder::new(group.len(), rows, cols);
    let goal = builder.goal(group, rows * cols - 1);
    builder.record(goal, 0);

    // Each pass takes the patterns at one distance from the goal, and finds those at the next.
    let mut distance = 0;
    while !builder.frontier.is_empty() {
        distance += 1;
        for pattern in std::mem::take(&mut builder.frontier) {
            builder.try_each_move(pattern, distance);
        }
    }
    builder.table
}

impl Builder {
    fn new(tile_count: usize, rows: usize, cols: usize) -> Self {
        // Made as a `Vec`, since `Box::new` could first put the whole megabyte on the stack.
        let table = vec![UNREACHED; GROUP_INDEXES];
        Self {
            shape: Shape::new(rows, cols),
            tile_count,
            table: table.try_into().expect("the length is GROUP_INDEXES"),
            seen: vec![SquareSet::EMPTY; GROUP_INDEXES],
            frontier: Vec::new(),
        }
    }

    /// The pattern with every tile of the group at home, and the gap on `last_square`.
    fn goal(&self, group: &[Tile], last_square: usize) -> Pattern {
        let mut placement = Placement::default();
        for (digit, &tile) in group.iter().enumerate() {
            placement = placement.moved(digit, 0, home_square(tile));
        }
        let gap_region = self.shape.region(last_square, self.blanks(placement));
        Pattern {
            placement,
            gap_region,
        }
    }

    /// Records each new pattern that is one move from `pattern`, as `distance` moves from the goal.
    fn try_each_move(&mut self, pattern: Pattern, distance: u8) {
        let blanks = self.blanks(pattern.placement);
        for digit in 0..self.tile_count {
            let from = pattern.placement.square(digit);
            let mut targets = self.shape.next_to[from].intersection(pattern.gap_region);
            while let Some(to) = targets.pop_first() {
                // The tile steps to `to`, which leaves the gap on `from`.
                let placement = pattern.placement.moved(digit, from, to);
                // If an earlier region of this placement holds `from`, it is the gap's region now,
                // so this pattern is not new. (There is only one group here, so it is group 0.)
                if self.seen[placement.group_index(0)].contains(from) {
                    continue;
                }
                let gap_region = self.shape.region(from, blanks.with(from).without(to));
                let next = Pattern {
                    placement,
                    gap_region,
                };
                self.record(next, distance);
            }
        }
    }

    fn record(&mut self, pattern: Pattern, distance: u8) {
        let index = pattern.placement.group_index(0);
        self.seen[index] = self.seen[index].union(pattern.gap_region);
        // The table ignores the gap, so one entry serves all the gap regions of a placement. To
        // stay a lower bound, it keeps the smallest of their distances.
        self.table[index] = self.table[index].min(distance);
        self.frontier.push(pattern);
    }

    /// The squares that hold no tile of the group.
    fn blanks(&self, placement: Placement) -> SquareSet {
        let mut blanks = self.shape.all_squares;
        for digit in 0..self.tile_count {
            blanks = blanks.without(placement.square(digit));
        }
        blanks
    }
}
