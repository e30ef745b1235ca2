//! A puzzle in play: the moves so far, undo and redo, and the deal that a seed gives.

use std::time::Duration;

use shared::{Direction, History, Position, Random};

use crate::assignment::{GAP, Puzzle, PuzzleError};
use crate::goal::Goal;

/// A puzzle and the moves that led to it.
#[derive(Debug, Clone)]
pub struct Game {
    first: Puzzle,
    puzzle: Puzzle,
    history: History<Direction>,
    goal: Goal,
    /// Updated on each move, so that `is_solved` does not scan the board.
    tiles_in_place: usize,
    /// The time on the player's clock, which a saved game keeps. A game does not measure it.
    pub time: Duration,
    /// Whether the solver has given a hint or made a move in this game, even one that was undone.
    pub is_assisted: bool,
}

impl Game {
    /// Starts a game, with the gap-last goal.
    pub fn new(puzzle: Puzzle) -> Self {
        let game = Self {
            first: puzzle.clone(),
            puzzle,
            history: History::default(),
            goal: Goal::GapLast,
            tiles_in_place: 0,
            time: Duration::ZERO,
            is_assisted: false,
        };
        game.with_goal(Goal::GapLast)
    }

    /// The same game, played toward this goal.
    #[must_use]
    pub fn with_goal(mut self, goal: Goal) -> Self {
        self.goal = goal;
        let squares = self.puzzle.tiles().positions();
        let in_place = squares.filter(|&square| self.home_of(square) == Some(square));
        self.tiles_in_place = in_place.count();
        self
    }

    /// What the game is played toward.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// The board as it is now.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The board before any move.
    pub fn first_puzzle(&self) -> &Puzzle {
        &self.first
    }

    /// The moves that lead from the first board to this one.
    pub fn moves(&self) -> &[Direction] {
        self.history.moves()
    }

    /// Whether the goal is reached. This takes the same time on a board of any size.
    pub fn is_solved(&self) -> bool {
        self.tiles_in_place == self.tile_count()
    }

    /// How many tiles the board has. The gap is not one.
    pub fn tile_count(&self) -> usize {
        self.puzzle.tiles().cells().len() - 1
    }

    /// How many tiles stand where the goal has them.
    pub fn tiles_in_place(&self) -> usize {
        self.tiles_in_place
    }

    /// Where the tile on this square belongs, or `None` for the gap and off the board.
    pub fn home_of(&self, square: Position) -> Option<Position> {
        let grid = self.puzzle.tiles();
        let tile = *grid.get(square)?;
        if tile == GAP {
            return None;
        }
        Some(self.goal.home(tile, grid.cols()))
    }

    /// Makes a move, and says whether it was possible.
    pub fn slide(&mut self, direction: Direction) -> bool {
        let possible = self.move_tile(direction);
        if possible {
            self.history.record(direction);
        }
        possible
    }

    /// Takes back the last move, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        let Some(last) = self.history.undo() else {
            return false;
        };
        self.move_tile(last.opposite())
    }

    /// Makes the move that was last taken back, and says whether there was one.
    pub fn redo(&mut self) -> bool {
        let Some(next) = self.history.redo() else {
            return false;
        };
        self.move_tile(next)
    }

    /// Slides a tile, and updates `tiles_in_place`.
    fn move_tile(&mut self, direction: Direction) -> bool {
        // The tile and the gap trade squares.
        let to = self.puzzle.gap();
        if !self.puzzle.slide(direction) {
            return false;
        }
        let from = self.puzzle.gap();
        let home = self.home_of(to);
        if home == Some(to) {
            self.tiles_in_place += 1;
        } else if home == Some(from) {
            self.tiles_in_place -= 1;
        }
        true
    }
}

/// Like [`Puzzle::shuffled`], but always with the same draws. The assignment leaves those open, and
/// a seed must give the same board whoever wrote the assignment.
///
/// # Errors
///
/// [`PuzzleError::Size`].
pub fn shuffled(rows: usize, cols: usize, random: &mut Random) -> Result<Puzzle, PuzzleError> {
    let mut tiles = Puzzle::solved(rows, cols)?.tiles().cells().to_vec();
    loop {
        random.shuffle(&mut tiles);
        let dealt: Vec<_> = tiles.chunks(cols).collect();
        let puzzle = Puzzle::from_rows(&dealt)?;
        if puzzle.is_solvable() && !puzzle.is_solved() {
            return Ok(puzzle);
        }
    }
}

/// An easier deal: the goal after a random walk of `moves` moves, none of which undoes the last.
///
/// A walk that happens to end at the goal goes one move further.
///
/// # Errors
///
/// [`PuzzleError::Size`].
pub fn scrambled(
    rows: usize,
    cols: usize,
    moves: usize,
    random: &mut Random,
) -> Result<Puzzle, PuzzleError> {
    let mut puzzle = Puzzle::solved(rows, cols)?;
    let mut moves_made = 0;
    let mut undo = None;
    while moves_made < moves || puzzle.is_solved() {
        let direction = Direction::ALL[random.below(Direction::ALL.len())];
        if Some(direction) == undo {
            continue;
        }
        if puzzle.slide(direction) {
            moves_made += 1;
            undo = Some(direction.opposite());
        }
    }
    Ok(puzzle)
}
