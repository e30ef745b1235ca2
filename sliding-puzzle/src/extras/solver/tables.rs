//! Additive pattern databases, after Korf and Felner: a strong estimate for boards up to 4x4.
//!
//! The Manhattan distance pretends that tiles never get in each other's way. A *pattern database*
//! does better: it is a table for a group of tiles, which gives the fewest moves *of those tiles*
//! that bring them all home from any *placement*, that is, any choice of squares for them.
//! `pattern.rs` builds one, and `placement.rs` turns a placement into an index for it.
//!
//! The tiles are split into three groups, A, B and C, shown here on the 4x4 goal. The estimate is
//! the sum of three lookups:
//!
//! ```text
//! A B B B      The sum is a lower bound. Every move of a real solution is made by
//! A A B B      a tile of exactly one group. So the moves split into three shares,
//! A C C C      and each share is at least what its group's table says.
//! A C C .
//! ```
//!
//! # The mirror image
//!
//! Flip a square board over its diagonal, so that rows become columns, and renumber the tiles so
//! that the flipped goal is the goal again. On a 3x3, that exchanges 2 with 4, 3 with 7, and 6
//! with 8:
//!
//! ```text
//! 1 2 3             1 4 7                 1 2 3
//! 4 5 6    flip     2 5 _    renumber     4 5 _
//! 7 _ 8             3 6 8                 7 8 6
//! ```
//!
//! Flipping a solution of one board gives a solution of the other, so both need the same number of
//! moves. But renumbering has put the tiles into different groups, so looking up the mirror image
//! in the same tables gives a second lower bound. The estimate is the larger of the two.

use std::sync::OnceLock;

use rayon::prelude::*;
use shared::Grid;

use super::estimate::{Estimate, home_square};
use super::pattern::{PatternTable, build_table};
use super::placement::{GROUP_SIZE, MAX_SQUARES, Placement};
use crate::assignment::{GAP, MIN_SIDE, Tile};

/// The longest side that there are tables for. With a longer side, a board could have more than
/// the [`MAX_SQUARES`] squares that a [`Placement`] can tell apart.
pub const MAX_TABLE_SIDE: usize = 4;

const GROUP_COUNT: usize = 3;

/// A, B and C in the picture above. A table only knows how the tiles of its own group get in each
/// other's way, so tiles that are neighbors belong together.
const GROUPS_OF_4X4: [[Tile; GROUP_SIZE]; GROUP_COUNT] =
    [[1, 5, 6, 9, 13], [2, 3, 4, 7, 8], [10, 11, 12, 14, 15]];

/// How many lengths a side can have: 2, 3 or 4.
const SIDE_COUNT: usize = MAX_TABLE_SIDE - MIN_SIDE + 1;

/// The tables for each height and width. They take a while to build, so they are kept.
///
/// A `OnceLock` starts empty and can be filled once, by any thread. It is not `Copy`, so `[x; n]`
/// can repeat it only as a constant, which `const { }` makes it.
static CACHE: [[OnceLock<Tables>; SIDE_COUNT]; SIDE_COUNT] =
    [const { [const { OnceLock::new() }; SIDE_COUNT] }; SIDE_COUNT];

/// The pattern databases for boards of one size.
pub struct Tables {
    groups: [PatternTable; GROUP_COUNT],
    /// A [`Placement`] is a number with one hexadecimal digit for each tile, which holds that
    /// tile's square. This says, for each tile, which digit is its own.
    digit: [usize; MAX_SQUARES],
    /// For each tile, the digit of the tile that it becomes in the mirror image.
    mirror_digit: [usize; MAX_SQUARES],
    /// For each square, the square that it becomes in the mirror image.
    mirror_square: [usize; MAX_SQUARES],
}

/// Where all the tiles are, on a board and on its mirror image.
#[derive(Clone, Copy, Default)]
pub struct Placements {
    board: Placement,
    mirror: Placement,
}

impl Estimate for Tables {
    type State = Placements;

    fn state_of(&self, grid: &Grid<Tile>) -> Placements {
        // The default has every tile on square 0, on the board and on the mirror image alike, since
        // the flip leaves square 0 where it is. Each tile is then moved to its real square.
        let mut state = Placements::default();
        for (square, &tile) in grid.cells().iter().enumerate() {
            if tile != GAP {
                state = self.update(state, tile, 0, square);
            }
        }
        state
    }

    fn update(&self, state: Placements, tile: Tile, from: usize, to: usize) -> Placements {
        let tile = usize::from(tile);
        let board = state.board.moved(self.digit[tile], from, to);
        let mirror = state.mirror.moved(
            self.mirror_digit[tile],
            self.mirror_square[from],
            self.mirror_square[to],
        );
        Placements { board, mirror }
    }

    #[inline]
    fn exceeds(&self, state: Placements, moves: usize) -> bool {
        self.lower_bound(state.board) > moves || self.lower_bound(state.mirror) > moves
    }
}

impl Tables {
    /// The sum of the three lookups.
    #[inline]
    fn lower_bound(&self, placement: Placement) -> usize {
        let mut sum = 0;
        for (group, table) in self.groups.iter().enumerate() {
            sum += usize::from(table[placement.group_index(group)]);
        }
        sum
    }

    /// The tables for boards of this size. They are built on first use.
    pub fn for_size(rows: usize, cols: usize) -> &'static Self {
        let cached = &CACHE[rows - MIN_SIDE][cols - MIN_SIDE];
        if let Some(tables) = cached.get() {
            return tables;
        }
        // Building inside `get_or_init` could deadlock. While a rayon thread waits for the other
        // groups, it takes on other work, and that work might ask for these same tables. This way,
        // two threads may both build them, and the later copy is dropped.
        let tables = Self::build(rows, cols);
        cached.get_or_init(|| tables)
    }

    fn build(rows: usize, cols: usize) -> Self {
        let tiles = tiles_by_group(rows, cols);

        let mut digit = [0; MAX_SQUARES];
        for (index, &tile) in tiles.iter().enumerate() {
            digit[usize::from(tile)] = index;
        }

        let mut mirror_square = [0; MAX_SQUARES];
        for (square, mirrored) in mirror_square.iter_mut().enumerate().take(rows * cols) {
            *mirrored = mirror(square, rows, cols);
        }

        // A tile becomes the one whose home is the mirror image of its own.
        let mut mirror_digit = [0; MAX_SQUARES];
        for &tile in &tiles {
            let mirror_tile = mirror_square[home_square(tile)] + 1;
            mirror_digit[usize::from(tile)] = digit[mirror_tile];
        }

        Self {
            groups: build_groups(&tiles, rows, cols),
            digit,
            mirror_digit,
            mirror_square,
        }
    }
}

/// All the tiles, group by group: the first [`GROUP_SIZE`] are the first group, and so on.
fn tiles_by_group(rows: usize, cols: usize) -> Vec<Tile> {
    let squares = rows * cols;
    if squares == MAX_SQUARES {
        GROUPS_OF_4X4.concat()
    } else {
        (1..squares as Tile).collect()
    }
}

/// Builds the table of each group. rayon's `par_iter` is like `iter`, but uses several threads.
fn build_groups(tiles: &[Tile], rows: usize, cols: usize) -> [PatternTable; GROUP_COUNT] {
    let mut groups: Vec<&[Tile]> = tiles.chunks(GROUP_SIZE).collect();
    // A small board has tiles for only one or two groups. An empty group adds 0 to the sum.
    groups.resize(GROUP_COUNT, &[]);
    let tables: Vec<PatternTable> = groups
        .par_iter()
        .map(|group| build_table(group, rows, cols))
        .collect();
    tables.try_into().expect("there are GROUP_COUNT groups")
}

/// Exchanges a square's row and column. A board that is not square cannot be flipped that way, so
/// it serves as its own mirror image.
fn mirror(square: usize, rows: usize, cols: usize) -> usize {
    if rows != cols {
        return square;
    }
    let row = square / cols;
    let col = square % cols;
    col * cols + row
}
