//! Solving the way a person does: put the top row or the left column in place, lock it, and go on
//! with the smaller board that is left. A *line* is such a row or column.
//!
//! All but the last two tiles of a line are brought home one by one, which `pusher.rs` does. That
//! would fail for the last tile: with that tile waiting below the corner, the gap could only reach
//! the corner through the finished tiles. So the last two, A and B, go in together. A is parked in
//! the corner, which is B's home, and B is parked below it. Two moves then finish the line (`_` is
//! the gap, and `.` is any other tile):
//!
//! ```text
//! 1 2 _ A      1 2 A _      1 2 A B
//! . . . B  ─▶  . . . B  ─▶  . . . _
//! ```
//!
//! One case is special. With A parked, A's home is a dead end, open only from below. If B is in
//! there, it is stuck: sliding B down leaves the gap in the dead end, where the only move is to
//! slide B back. A fixed sequence of moves then swaps the two:
//!
//! ```text
//! 1 2 B A      1 2 A B
//! . . _ .  ─▶  . . . _
//! . . . .      . . . .
//! ```
//!
//! The pictures show a row, filled from the left. For a column, or from the other end, turn or flip
//! them. In the code, `forward` is right in the pictures, and `inward` is down.

use rayon::prelude::*;
use shared::{Direction, Grid, Position};

use super::pusher::Pusher;
use crate::assignment::{GAP, Puzzle, Tile};

/// For a longer line, [`Rectangle::candidate_lines`] gives only one candidate. Trying them all
/// would save few moves, and make a hint slow.
const MAX_LINE_TO_COMPARE: usize = 24;

/// A puzzle whose first rows and columns are in place.
pub struct Placer {
    pusher: Pusher,
    /// The moves that placed them.
    pub moves: Vec<Direction>,
    remaining: Rectangle,
}

/// The part of the board that is not in place yet.
#[derive(Clone, Copy)]
struct Rectangle {
    top: usize,
    left: usize,
    rows: usize,
    cols: usize,
}

/// The top row or the left column of a [`Rectangle`], and the end from which to fill it.
struct Line {
    /// In the order in which they are filled. There are at least two.
    squares: Vec<Position>,
    /// From each of those squares to the next.
    forward: Direction,
    /// From the line toward the rest of the board.
    inward: Direction,
    /// What is left of the rectangle without this line.
    rest: Rectangle,
}

impl Placer {
    pub fn new(puzzle: &Puzzle) -> Self {
        let whole_board = Rectangle {
            top: 0,
            left: 0,
            rows: puzzle.tiles().rows(),
            cols: puzzle.tiles().cols(),
        };
        Self {
            pusher: Pusher::new(puzzle),
            moves: Vec::new(),
            remaining: whole_board,
        }
    }

    /// Places one line, which shortens the longer side by one. That side must be 3 or more.
    ///
    /// Each candidate line is tried on its own copy of the board, in parallel, and the attempt with
    /// the lowest cost is kept.
    pub fn place_line(&mut self) {
        let lines = self.remaining.candidate_lines();
        (self.pusher, self.remaining) = lines
            .par_iter()
            .map(|line| (line.attempt(&self.pusher), line.rest))
            .min_by_key(|(pusher, _)| pusher.cost())
            .expect("there is always a candidate");
        self.moves.extend(self.pusher.take_moves());
    }

    /// The longer side of the part that is not in place yet.
    pub fn longer_side(&self) -> usize {
        self.remaining.rows.max(self.remaining.cols)
    }

    /// The part that is not in place yet, as a puzzle of its own.
    pub fn remaining_tiles(&self) -> Grid<Tile> {
        let area = self.remaining;
        Grid::from_fn(area.rows, area.cols, |Position { row, col }| {
            self.renumbered(
                self.pusher
                    .tile_on(Position::new(area.top + row, area.left + col)),
            )
        })
    }

    /// A tile's number in the remaining puzzle, whose tiles count from 1 again.
    fn renumbered(&self, tile: Tile) -> Tile {
        if tile == GAP {
            return GAP;
        }
        let home = self.pusher.home(tile);
        let row = home.row - self.remaining.top;
        let col = home.col - self.remaining.left;
        (row * self.remaining.cols + col + 1) as Tile
    }
}

impl Rectangle {
    /// The lines worth trying: the shorter of the top row and the left column, or both if they are
    /// equally long, and each from both ends.
    ///
    /// Taking the shorter line leaves the longer side, which is 3 or more, to run `inward`. The
    /// swap in the second picture needs that much room.
    fn candidate_lines(self) -> Vec<Line> {
        let mut lines = Vec::new();
        if self.cols <= self.rows {
            lines.push(self.top_row());
            lines.push(self.top_row().reversed());
        }
        if self.rows <= self.cols {
            lines.push(self.left_column());
            lines.push(self.left_column().reversed());
        }
        if self.rows.min(self.cols) > MAX_LINE_TO_COMPARE {
            lines.truncate(1);
        }
        lines
    }

    fn top_row(self) -> Line {
        let cols = self.left..self.left + self.cols;
        Line {
            squares: cols.map(|col| Position::new(self.top, col)).collect(),
            forward: Direction::Right,
            inward: Direction::Down,
            rest: Self {
                top: self.top + 1,
                rows: self.rows - 1,
                ..self
            },
        }
    }

    fn left_column(self) -> Line {
        let rows = self.top..self.top + self.rows;
        Line {
            squares: rows.map(|row| Position::new(row, self.left)).collect(),
            forward: Direction::Down,
            inward: Direction::Right,
            rest: Self {
                left: self.left + 1,
                cols: self.cols - 1,
                ..self
            },
        }
    }
}

impl Line {
    /// The same line, filled from the other end.
    fn reversed(mut self) -> Self {
        self.squares.reverse();
        self.forward = self.forward.opposite();
        self
    }

    /// Puts this line's tiles in place and locks them, on a copy of `original`.
    fn attempt(&self, original: &Pusher) -> Pusher {
        let mut pusher = original.clone();
        let length = self.squares.len();
        for &home in &self.squares[..length - 2] {
            pusher.bring_tile(pusher.goal_tile(home), home);
            pusher.lock(home);
        }

        let home_a = self.squares[length - 2];
        let home_b = self.squares[length - 1];
        self.place_last_two(&mut pusher, home_a, home_b);
        pusher.lock(home_a);
        pusher.lock(home_b);
        pusher
    }

    /// Follows the pictures at the top of this file.
    fn place_last_two(&self, pusher: &mut Pusher, home_a: Position, home_b: Position) {
        let a = pusher.goal_tile(home_a);
        let b = pusher.goal_tile(home_b);
        if pusher.tile_on(home_a) == a && pusher.tile_on(home_b) == b {
            return;
        }

        pusher.bring_tile(a, home_b);
        pusher.lock(home_b);
        // If the gap is in the dead end, it has to come out, and that may pull B in. So it comes
        // out now, before we look at where B is.
        if pusher.tile_on(home_a) == GAP {
            pusher.move_gap(self.inward);
        }

        if pusher.tile_on(home_a) == b {
            let start_of_swap = pusher.neighbor(home_a, self.inward);
            pusher.bring_gap(start_of_swap, home_a);
            self.swap_last_two(pusher);
        } else {
            let parking = pusher.neighbor(home_b, self.inward);
            pusher.bring_tile(b, parking);
            pusher.bring_gap(home_a, parking);
            pusher.move_gap(self.forward); // A slides home.
            pusher.move_gap(self.inward); // B slides home.
        }
    }

    /// Turns B A into A B, as in the second picture. This is the shortest walk of the gap that does
    /// so within the picture's last two columns and three rows.
    fn swap_last_two(&self, pusher: &mut Pusher) {
        // Named as they look in the picture.
        let right = self.forward;
        let left = self.forward.opposite();
        let down = self.inward;
        let up = self.inward.opposite();
        let walk = [
            up, right, down, down, left, up, right, up, left, down, down, right, up, left, up,
            right, down,
        ];
        for direction in walk {
            pusher.move_gap(direction);
        }
    }
}
