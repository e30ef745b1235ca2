//! The two goals that are in use: with the gap last, or with the gap first.
//!
//! The assignment and the solver know only the gap-last goal, and need no other. Rotate a board
//! by 180 degrees and number its tiles backward, and one goal becomes the other:
//!
//! ```text
//! _ 1 2     turned     8 7 6     renumbered     1 2 3
//! 3 4 5     ----->     5 4 3     --------->     4 5 6
//! 6 7 8                2 1 _                    7 8 _
//! ```
//!
//! So a gap-first board is solved by solving its turned twin, and making each move the opposite
//! way. Turning twice gives the first board back, so the same step translates in both directions.

use shared::{Direction, Position};

use crate::assignment::{GAP, Puzzle, Tile};

/// Where the gap stands when the tiles are in order.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Goal {
    /// At the bottom right, as in the assignment.
    #[default]
    GapLast,
    /// At the top left, as in Korf's boards and many courses.
    GapFirst,
}

impl Goal {
    /// The word for where the gap goes: `last` or `first`.
    pub fn name(self) -> &'static str {
        match self {
            Self::GapLast => "last",
            Self::GapFirst => "first",
        }
    }

    /// The goal that has this [`name`](Goal::name), in either case.
    pub fn named(word: &str) -> Option<Self> {
        let mut goals = [Self::GapLast, Self::GapFirst].into_iter();
        goals.find(|goal| word.eq_ignore_ascii_case(goal.name()))
    }

    /// Translates a board with this goal into its twin with the gap-last goal, or back.
    ///
    /// ```
    /// use sliding_puzzle::assignment::Puzzle;
    /// use sliding_puzzle::goal::Goal;
    ///
    /// let board = Puzzle::from_rows(&[[0, 1], [2, 3]])?;
    /// assert!(Goal::GapFirst.translate(&board).is_solved());
    /// # Ok::<(), sliding_puzzle::assignment::PuzzleError>(())
    /// ```
    pub fn translate(self, puzzle: &Puzzle) -> Puzzle {
        match self {
            Self::GapLast => puzzle.clone(),
            Self::GapFirst => rotated(puzzle),
        }
    }

    /// Translates a move on a board into the same move on its twin, or back.
    pub fn translate_move(self, direction: Direction) -> Direction {
        match self {
            Self::GapLast => direction,
            Self::GapFirst => direction.opposite(),
        }
    }

    /// Whether some moves lead from the board to this goal.
    pub fn is_reachable_from(self, puzzle: &Puzzle) -> bool {
        self.translate(puzzle).is_solvable()
    }

    /// Where a tile belongs, on a board with this many columns. The gap is not a tile.
    pub(crate) fn home(self, tile: Tile, cols: usize) -> Position {
        let index = match self {
            Self::GapLast => usize::from(tile) - 1,
            Self::GapFirst => usize::from(tile),
        };
        Position::new(index / cols, index % cols)
    }
}

fn rotated(puzzle: &Puzzle) -> Puzzle {
    let grid = puzzle.tiles();
    let square_count = grid.cells().len() as Tile;
    let mut tiles = grid.cells().to_vec();
    tiles.reverse();
    for tile in &mut tiles {
        if *tile != GAP {
            *tile = square_count - *tile;
        }
    }
    let rows: Vec<&[Tile]> = tiles.chunks(grid.cols()).collect();
    Puzzle::from_rows(&rows).expect("turning keeps the size, and each tile once")
}
