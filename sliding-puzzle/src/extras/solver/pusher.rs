//! Brings one tile at a time to a chosen square, without disturbing the squares that are locked.
//!
//! A tile can only move into the gap. So for each step of the tile T, the gap first walks around
//! it to the square ahead, and then the two change places:
//!
//! ```text
//! . T _      _ T .      T _ .
//! . . .  ─▶  . . .  ─▶  . . .
//! ```
//!
//! It is easiest to think of the gap as the thing that moves, so directions in this file are the
//! gap's. The tile that it changes places with slides in the opposite direction, and the recorded
//! moves are the tile's, as in the rest of the crate.

use std::collections::VecDeque;

use shared::{Direction, Grid, Position};

use crate::assignment::{Puzzle, Tile};
use crate::goal::Goal;

/// About how many moves it takes to bring a tile one step nearer to its home: 3 on a zigzag, and 5
/// in a straight line.
const MOVES_PER_STEP: isize = 4;

/// Walking around a tile takes one step aside, and one step back.
const DETOUR: usize = 2;

/// A board that can lock squares, knows where each tile is, and records its moves.
#[derive(Clone)]
pub struct Pusher {
    tiles: Grid<Tile>,
    locked: Grid<bool>,
    gap: Position,
    /// For each tile, where it is now. Tiles count from 1, so the first entry is never read.
    positions: Vec<Position>,
    moves: Vec<Direction>,
    /// The board's Manhattan distance now, minus what it was in [`Self::new`].
    manhattan_change: isize,
}

/// One step to a neighboring square.
#[derive(Clone, Copy)]
struct Step {
    direction: Direction,
    to: Position,
}

impl Pusher {
    pub fn new(puzzle: &Puzzle) -> Self {
        let tiles = puzzle.tiles().clone();
        let mut positions = vec![puzzle.gap(); tiles.cells().len()];
        for position in tiles.positions() {
            positions[usize::from(tiles[position])] = position;
        }
        Self {
            locked: Grid::new(tiles.rows(), tiles.cols(), false),
            tiles,
            gap: puzzle.gap(),
            positions,
            moves: Vec::new(),
            manhattan_change: 0,
        }
    }

    /// Moves `tile` to `target`, one step at a time.
    pub fn bring_tile(&mut self, tile: Tile, target: Position) {
        let mut position = self.positions[usize::from(tile)];
        while position != target {
            let step = self.best_tile_step(position, target);
            self.bring_gap(step.to, position);
            self.move_gap(step.direction.opposite());
            position = step.to;
        }
    }

    /// Moves the gap to `target`, without disturbing the tile on `avoid`.
    pub fn bring_gap(&mut self, target: Position, avoid: Position) {
        while self.gap != target {
            match self.best_gap_step(target, avoid) {
                Some(step) => self.move_gap(step.direction),
                None => self.bring_gap_by_search(target, avoid),
            }
        }
    }

    /// Moves the gap one square, even onto a locked one.
    pub fn move_gap(&mut self, direction: Direction) {
        let next = self.neighbor(self.gap, direction);
        let tile = self.tiles[next];
        self.manhattan_change += self.manhattan_change_of(next);
        self.tiles.swap(self.gap, next);
        self.positions[usize::from(tile)] = self.gap;
        self.gap = next;
        self.moves.push(direction.opposite());
    }

    /// Keeps [`Self::bring_tile`] and [`Self::bring_gap`] off a square from now on.
    pub fn lock(&mut self, position: Position) {
        self.locked[position] = true;
    }

    pub fn tile_on(&self, position: Position) -> Tile {
        self.tiles[position]
    }

    /// The tile that is on this square in the goal.
    pub fn goal_tile(&self, position: Position) -> Tile {
        (position.row * self.tiles.cols() + position.col + 1) as Tile
    }

    /// Where a tile is in the goal.
    pub fn home(&self, tile: Tile) -> Position {
        Goal::GapLast.home(tile, self.tiles.cols())
    }

    /// The next square in a direction, which must be on the board.
    pub fn neighbor(&self, position: Position, direction: Direction) -> Position {
        let neighbor = self.tiles.neighbor(position, direction);
        neighbor.expect("no step leads off the board")
    }

    /// Hands over the recorded moves, and starts a new record.
    pub fn take_moves(&mut self) -> Vec<Direction> {
        std::mem::take(&mut self.moves)
    }

    /// The recorded moves, plus a guess at the moves that they add or save later. Placing a line
    /// shifts other tiles too, and the lower it leaves the Manhattan distance, the less work is
    /// left.
    pub fn cost(&self) -> isize {
        self.moves.len() as isize + MOVES_PER_STEP * self.manhattan_change
    }

    /// Of the steps that bring the tile on `from` nearer to `target`, the one that the gap can get
    /// to soonest. That makes the tile zigzag, at 3 moves a step where a straight line takes 5.
    fn best_tile_step(&self, from: Position, target: Position) -> Step {
        let distance = from.distance(target);
        self.unlocked_steps(from)
            .filter(|step| step.to.distance(target) < distance)
            .min_by_key(|step| distance_around(self.gap, step.to, from))
            .expect("locked squares lie only on the edge of what is left")
    }

    /// A step that brings the gap nearer to `target`, or `None` if locked squares are in the way.
    /// Every step shifts a tile, so one that shifts its tile toward home is preferred.
    fn best_gap_step(&self, target: Position, avoid: Position) -> Option<Step> {
        let distance = distance_around(self.gap, target, avoid);
        self.unlocked_steps(self.gap)
            .filter(|step| step.to != avoid)
            .filter(|step| distance_around(step.to, target, avoid) < distance)
            .min_by_key(|step| self.manhattan_change_of(step.to))
    }

    /// Finds a path around the locked squares by a breadth-first search, and follows it.
    fn bring_gap_by_search(&mut self, target: Position, avoid: Position) {
        // The search starts at the target, so each square that it finds learns the way back there.
        let mut toward_target = Grid::new(self.tiles.rows(), self.tiles.cols(), None);
        let mut queue = VecDeque::from([target]);
        while toward_target[self.gap].is_none() {
            let position = queue.pop_front().expect("the gap is never walled in");
            for step in self.unlocked_steps(position) {
                let is_found = step.to == target || toward_target[step.to].is_some();
                if !is_found && step.to != avoid {
                    toward_target[step.to] = Some(step.direction.opposite());
                    queue.push_back(step.to);
                }
            }
        }
        // The target itself has no direction, so the walk ends there.
        while let Some(direction) = toward_target[self.gap] {
            self.move_gap(direction);
        }
    }

    /// The steps from a square to its neighbors that are not locked.
    fn unlocked_steps(&self, from: Position) -> impl Iterator<Item = Step> {
        Direction::ALL.into_iter().filter_map(move |direction| {
            let to = self.tiles.neighbor(from, direction)?;
            if self.locked[to] {
                return None;
            }
            Some(Step { direction, to })
        })
    }

    /// −1 if sliding into the gap would bring the tile on `from` nearer to its home, and 1 if not.
    fn manhattan_change_of(&self, from: Position) -> isize {
        let home = self.home(self.tiles[from]);
        if self.gap.distance(home) < from.distance(home) {
            -1
        } else {
            1
        }
    }
}

/// The steps between two squares, for a walk that may not cross `avoid`.
fn distance_around(from: Position, to: Position, avoid: Position) -> usize {
    let in_one_row = from.row == avoid.row && to.row == avoid.row;
    let in_one_col = from.col == avoid.col && to.col == avoid.col;
    let is_in_the_way = (in_one_row && is_between(avoid.col, from.col, to.col))
        || (in_one_col && is_between(avoid.row, from.row, to.row));
    if is_in_the_way {
        from.distance(to) + DETOUR
    } else {
        from.distance(to)
    }
}

fn is_between(middle: usize, a: usize, b: usize) -> bool {
    a.min(b) < middle && middle < a.max(b)
}
