//! A board under construction.
//!
//! A [`Board`] can only lose balloons, and a dealer has to add them. So here each column is a `Vec`
//! of its balloons from the top down, and the air below them is not stored. Then `Vec::insert`
//! pushes the lower balloons down, and `Vec::remove` lets them rise.

use shared::Position;

use crate::assignment::{Board, Color};

/// A compact board to which balloons can be added.
pub struct Columns {
    rows: usize,
    columns: Vec<Vec<Color>>,
}

impl Columns {
    /// A board with nothing but air.
    pub fn empty(rows: usize, cols: usize) -> Self {
        let columns = vec![Vec::new(); cols];
        Self { rows, columns }
    }

    /// A board with this color in every square.
    pub fn filled(rows: usize, cols: usize, color: Color) -> Self {
        let columns = vec![vec![color; rows]; cols];
        Self { rows, columns }
    }

    /// The width.
    pub fn cols(&self) -> usize {
        self.columns.len()
    }

    /// How many balloons a column has.
    pub fn balloons_in(&self, col: usize) -> usize {
        self.columns[col].len()
    }

    /// How many more balloons fit in a column.
    pub fn air_in(&self, col: usize) -> usize {
        self.rows - self.balloons_in(col)
    }

    /// How many more balloons fit on the board.
    pub fn air(&self) -> usize {
        (0..self.cols()).map(|col| self.air_in(col)).sum()
    }

    /// The color of the balloon at a position. It is `None` for air, and off the board.
    pub fn color(&self, position: Position) -> Option<Color> {
        let column = self.columns.get(position.col)?;
        column.get(position.row).copied()
    }

    /// Changes the color of a balloon.
    pub fn paint(&mut self, position: Position, color: Color) {
        self.columns[position.col][position.row] = color;
    }

    /// Adds balloons at these positions, which must go from the top down within each column.
    pub fn insert(&mut self, cluster: &[Position], color: Color) {
        for position in cluster {
            self.columns[position.col].insert(position.row, color);
        }
    }

    /// Undoes [`Columns::insert`].
    pub fn remove(&mut self, cluster: &[Position]) {
        // From the bottom up, so that no balloon rises before it has been removed.
        for position in cluster.iter().rev() {
            self.columns[position.col].remove(position.row);
        }
    }

    /// The finished board. Every column must be full.
    pub fn to_board(&self) -> Board {
        let mut lines = vec![String::new(); self.rows];
        for column in &self.columns {
            for (row, color) in column.iter().enumerate() {
                lines[row].push(color.symbol());
            }
        }
        Board::from_symbols(&lines).expect("the size was checked, and the columns are full")
    }
}
