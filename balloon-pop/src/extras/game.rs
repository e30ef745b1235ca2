//! Whole turns: a pop and the rise that follows it, with a record of the moves.
//!
//! This is a client of the abstract data type, so it uses nothing but [`Board`]'s operations.

use shared::{Grid, History, Position, Random};

use crate::assignment::{Board, BoardError, Color, Square};

/// Why a move pops nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    /// The position is off the board.
    #[error("that square is off the board")]
    OffBoard,
    /// The square is empty.
    #[error("there is only air there")]
    Air,
    /// The cluster has just one balloon.
    #[error("that balloon has no neighbor of its color")]
    Lone,
}

/// A game in play. Its board is compact between moves.
#[derive(Debug, Clone)]
pub struct Game {
    first: Board,
    board: Board,
    history: History<Position>,
    /// Moves that clear the first board. Only a clearable deal, or a save of one, has them.
    pub clearing_moves: Option<Vec<Position>>,
}

impl Game {
    /// Starts a game. A board that is not compact floats first.
    pub fn new(mut board: Board) -> Self {
        float_to_top(&mut board);
        Self {
            first: board.clone(),
            board,
            history: History::default(),
            clearing_moves: None,
        }
    }

    /// The same deal, from its start.
    pub fn again(&self) -> Self {
        Self {
            clearing_moves: self.clearing_moves.clone(),
            ..Self::new(self.first.clone())
        }
    }

    /// The board as it is now.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The board before any move.
    pub fn first_board(&self) -> &Board {
        &self.first
    }

    /// The moves that lead from the first board to this one.
    pub fn moves(&self) -> &[Position] {
        self.history.moves()
    }

    /// How many balloons have not been popped.
    pub fn balloons_left(&self) -> usize {
        let squares = squares(&self.board);
        squares
            .cells()
            .iter()
            .filter(|&&square| square != Square::Air)
            .count()
    }

    /// Pops a cluster, lets the balloons rise, and returns how many popped.
    ///
    /// # Errors
    ///
    /// A [`MoveError`] if nothing pops. The game is then unchanged.
    pub fn play(&mut self, position: Position) -> Result<usize, MoveError> {
        self.play_watched(position, |_| {})
    }

    /// Like [`Game::play`], and calls `watch` with the board before each step of the rise.
    pub fn play_watched(
        &mut self,
        position: Position,
        mut watch: impl FnMut(&Board),
    ) -> Result<usize, MoveError> {
        let count = self.board.pop(position);
        if count == 0 {
            return Err(match self.board.balloon(position) {
                Square::Balloon(_) => MoveError::Lone,
                Square::Air => MoveError::Air,
                Square::OffBoard => MoveError::OffBoard,
            });
        }
        self.history.record(position);
        while !self.board.is_compact() {
            watch(&self.board);
            self.board.float_one_step();
        }
        Ok(count)
    }

    /// Takes back the last move, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        if self.history.undo().is_none() {
            return false;
        }
        self.board.undo()
    }

    /// Plays the move that was last taken back, and says whether there was one.
    pub fn redo(&mut self) -> bool {
        let Some(position) = self.history.redo() else {
            return false;
        };
        self.board.pop(position);
        float_to_top(&mut self.board);
        true
    }
}

/// Like [`Board::random`], but always row by row. The assignment leaves the order of the draws open,
/// and a seed must give the same board whoever wrote the assignment.
///
/// # Errors
///
/// [`BoardError::Size`], or else [`BoardError::Colors`].
pub fn random_board(
    rows: usize,
    cols: usize,
    colors: usize,
    random: &mut Random,
) -> Result<Board, BoardError> {
    // This call only checks the arguments, so it gets a copy of the generator.
    Board::random(rows, cols, colors, &mut random.clone())?;
    let mut lines = vec![String::new(); rows];
    for line in &mut lines {
        for _ in 0..cols {
            line.push(Color::ALL[random.below(colors)].symbol());
        }
    }
    Board::from_symbols(&lines)
}

/// Lets the balloons rise all the way.
pub(crate) fn float_to_top(board: &mut Board) {
    while !board.is_compact() {
        board.float_one_step();
    }
}

/// What is in each square of a board.
pub fn squares(board: &Board) -> Grid<Square> {
    Grid::from_fn(board.rows(), board.cols(), |position| {
        board.balloon(position)
    })
}
