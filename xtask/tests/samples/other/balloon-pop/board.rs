//! Rows of characters, a recursive fill, and a history in an `Rc`, which no thread can share.

use std::fmt;
use std::rc::Rc;

use shared::{Position, Random};

use super::{AIR, BoardError, Color, MAX_SIDE, Square};

#[derive(Debug, Clone)]
pub struct Board {
    squares: Vec<Vec<char>>,
    points: usize,
    earlier: Option<Rc<Board>>,
}

fn empty(rows: usize, cols: usize) -> Result<Board, BoardError> {
    if rows == 0 || cols == 0 || rows > MAX_SIDE || cols > MAX_SIDE {
        return Err(BoardError::Size);
    }
    Ok(Board {
        squares: vec![vec![AIR; cols]; rows],
        points: 0,
        earlier: None,
    })
}

fn erase(squares: &mut Vec<Vec<char>>, row: usize, col: usize, symbol: char) -> usize {
    if row >= squares.len() || col >= squares[0].len() || squares[row][col] != symbol {
        return 0;
    }
    squares[row][col] = AIR;
    1 + erase(squares, row + 1, col, symbol)
        + erase(squares, row, col + 1, symbol)
        + erase(squares, row.wrapping_sub(1), col, symbol)
        + erase(squares, row, col.wrapping_sub(1), symbol)
}

impl Board {
    pub fn random(
        rows: usize,
        cols: usize,
        colors: usize,
        random: &mut Random,
    ) -> Result<Board, BoardError> {
        let mut board = empty(rows, cols)?;
        if colors < 2 || colors > 6 {
            return Err(BoardError::Colors);
        }
        for col in 0..cols {
            for row in 0..rows {
                board.squares[row][col] = Color::ALL[random.below(colors)].symbol();
            }
        }
        Ok(board)
    }

    pub fn from_symbols(rows: &[impl AsRef<str>]) -> Result<Board, BoardError> {
        let cols = rows.first().map_or(0, |row| row.as_ref().chars().count());
        let mut board = empty(rows.len(), cols)?;
        for (row, text) in rows.iter().enumerate() {
            let symbols: Vec<char> = text.as_ref().chars().collect();
            if symbols.len() != cols {
                return Err(BoardError::Ragged(row));
            }
            for (col, &symbol) in symbols.iter().enumerate() {
                if symbol != AIR && Color::from_symbol(symbol).is_none() {
                    return Err(BoardError::Symbol(symbol, Position::new(row, col)));
                }
            }
            board.squares[row] = symbols;
        }
        Ok(board)
    }

    pub fn rows(&self) -> usize {
        self.squares.len()
    }

    pub fn cols(&self) -> usize {
        self.squares[0].len()
    }

    pub fn balloon(&self, at: Position) -> Square {
        if at.row >= self.rows() || at.col >= self.cols() {
            return Square::OffBoard;
        }
        match Color::from_symbol(self.squares[at.row][at.col]) {
            Some(color) => Square::Balloon(color),
            None => Square::Air,
        }
    }

    pub fn score(&self) -> usize {
        self.points
    }

    pub fn pop(&mut self, at: Position) -> usize {
        let Square::Balloon(color) = self.balloon(at) else {
            return 0;
        };
        let mut squares = self.squares.clone();
        let count = erase(&mut squares, at.row, at.col, color.symbol());
        if count < 2 {
            return 0;
        }
        self.earlier = Some(Rc::new(self.clone()));
        self.squares = squares;
        self.points += count * (count - 1);
        count
    }

    pub fn can_pop(&self) -> bool {
        for row in 0..self.rows() {
            for col in 0..self.cols() {
                let here = self.squares[row][col];
                let is_above = row > 0 && self.squares[row - 1][col] == here;
                let is_left = col > 0 && self.squares[row][col - 1] == here;
                if here != AIR && (is_above || is_left) {
                    return true;
                }
            }
        }
        false
    }

    pub fn is_compact(&self) -> bool {
        for row in 1..self.rows() {
            for col in 0..self.cols() {
                if self.squares[row][col] != AIR && self.squares[row - 1][col] == AIR {
                    return false;
                }
            }
        }
        true
    }

    pub fn float_one_step(&mut self) {
        for row in 1..self.rows() {
            for col in 0..self.cols() {
                if self.squares[row - 1][col] == AIR {
                    self.squares[row - 1][col] = self.squares[row][col];
                    self.squares[row][col] = AIR;
                }
            }
        }
    }

    pub fn undo(&mut self) -> bool {
        match self.earlier.take() {
            Some(earlier) => *self = Board::clone(&earlier),
            None => return false,
        }
        true
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let edge = format!("    +{}+", "-".repeat(2 * self.cols() + 1));
        writeln!(f, "{edge}")?;
        for (number, row) in self.squares.iter().enumerate() {
            write!(f, "{number:3} |")?;
            for symbol in row {
                write!(f, " {symbol}")?;
            }
            writeln!(f, " |")?;
        }
        let mut tens = String::new();
        let mut units = String::new();
        for col in 0..self.cols() {
            tens.push_str(&format!(" {}", col / 10));
            units.push_str(&format!(" {}", col % 10));
        }
        writeln!(f, "{edge}\n     {tens}\n     {units}")
    }
}
