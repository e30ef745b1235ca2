//! One grid, plain loops, and signed coordinates.

use shared::{Grid, Position};

use super::{Cell, EMPTY, Edge, Game};

#[derive(Debug, Clone)]
pub struct Board {
    grid: Grid<Cell>,
    wraps: bool,
}

impl Board {
    pub fn new(cells: Grid<Cell>, edge: Edge) -> Board {
        Board {
            grid: cells,
            wraps: edge == Edge::Wrap,
        }
    }

    pub fn cells(&self) -> &Grid<Cell> {
        &self.grid
    }

    pub fn set(&mut self, position: Position, cell: Cell) {
        self.grid[position] = cell;
    }

    pub fn count(&self, kind: Cell) -> usize {
        let mut total = 0;
        for cell in self.grid.cells() {
            if *cell == kind {
                total += 1;
            }
        }
        total
    }

    fn look(&self, mut row: i64, mut col: i64) -> Cell {
        let height = self.grid.rows() as i64;
        let width = self.grid.cols() as i64;
        if self.wraps {
            row = (row + height) % height;
            col = (col + width) % width;
        }
        if row < 0 || col < 0 || row >= height || col >= width {
            return EMPTY;
        }
        self.grid[Position::new(row as usize, col as usize)]
    }

    pub fn neighbors(&self, position: Position) -> [Cell; 8] {
        let mut found = [EMPTY; 8];
        let mut index = 0;
        for down in -1..=1 {
            for right in -1..=1 {
                if down != 0 || right != 0 {
                    found[index] =
                        self.look(position.row as i64 + down, position.col as i64 + right);
                    index += 1;
                }
            }
        }
        found
    }

    pub fn step(&mut self, game: &dyn Game) {
        let mut next = self.grid.clone();
        for position in self.grid.positions() {
            next[position] = game.next(self.grid[position], self.neighbors(position));
        }
        self.grid = next;
    }

    pub fn draw(&self, game: &dyn Game) -> String {
        let mut picture = String::new();
        for row in self.grid.each_row() {
            for &cell in row {
                match game.kinds().get(cell as usize) {
                    Some(kind) => picture.push(kind.symbol),
                    None => picture.push('?'),
                }
            }
            picture.push('\n');
        }
        picture
    }
}
