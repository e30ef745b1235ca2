//! No stored gap, parity by inversions, and a count of moves that takes part in `==`.

use std::fmt;

use shared::{Direction, Grid, Position, Random};

use super::{GAP, MAX_SIDE, MIN_SIDE, PuzzleError, Tile};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Puzzle {
    grid: Grid<Tile>,
    moves: usize,
}

fn blank(rows: usize, cols: usize) -> Result<Puzzle, PuzzleError> {
    if rows.min(cols) < MIN_SIDE || rows.max(cols) > MAX_SIDE {
        return Err(PuzzleError::Size);
    }
    let grid = Grid::new(rows, cols, GAP);
    Ok(Puzzle { grid, moves: 0 })
}

impl Puzzle {
    pub fn solved(rows: usize, cols: usize) -> Result<Puzzle, PuzzleError> {
        let mut puzzle = blank(rows, cols)?;
        for number in 1..rows * cols {
            puzzle.grid.cells_mut()[number - 1] = number as Tile;
        }
        Ok(puzzle)
    }

    pub fn from_rows(rows: &[impl AsRef<[Tile]>]) -> Result<Puzzle, PuzzleError> {
        let cols = rows.first().map_or(0, |row| row.as_ref().len());
        let mut puzzle = blank(rows.len(), cols)?;
        let mut all = Vec::new();
        for (number, row) in rows.iter().enumerate() {
            if row.as_ref().len() != cols {
                return Err(PuzzleError::Ragged(number));
            }
            all.extend_from_slice(row.as_ref());
        }
        let mut seen = vec![false; all.len()];
        for &tile in &all {
            match seen.get(tile as usize) {
                None => return Err(PuzzleError::Stray(tile)),
                Some(true) => return Err(PuzzleError::Duplicate(tile)),
                Some(false) => seen[tile as usize] = true,
            }
        }
        puzzle.grid.cells_mut().copy_from_slice(&all);
        Ok(puzzle)
    }

    pub fn shuffled(rows: usize, cols: usize, random: &mut Random) -> Result<Puzzle, PuzzleError> {
        let mut puzzle = Puzzle::solved(rows, cols)?;
        while puzzle.is_solved() || !puzzle.is_solvable() {
            puzzle.grid.cells_mut().reverse();
            random.shuffle(puzzle.grid.cells_mut());
        }
        Ok(puzzle)
    }

    pub fn tiles(&self) -> &Grid<Tile> {
        &self.grid
    }

    pub fn gap(&self) -> Position {
        let mut positions = self.grid.positions();
        positions.find(|&at| self.grid[at] == GAP).unwrap()
    }

    pub fn slide(&mut self, direction: Direction) -> bool {
        let gap = self.gap();
        if let Some(tile) = self.grid.neighbor(gap, direction.opposite()) {
            self.grid.swap(gap, tile);
            self.moves += 1;
            return true;
        }
        false
    }

    pub fn is_solved(&self) -> bool {
        let cells = self.grid.cells();
        (1..cells.len()).all(|number| cells[number - 1] as usize == number)
    }

    pub fn is_solvable(&self) -> bool {
        let cells = self.grid.cells();
        let mut count = 0;
        for later in 0..cells.len() {
            for earlier in 0..later {
                if cells[later] != GAP && cells[earlier] > cells[later] {
                    count += 1;
                }
            }
        }
        if self.grid.cols() % 2 == 0 {
            count += self.grid.rows() - 1 - self.gap().row;
        }
        count % 2 == 0
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.grid.each_row() {
            let mut words = Vec::new();
            for &tile in row {
                words.push(match tile {
                    GAP => String::new(),
                    _ => tile.to_string(),
                });
            }
            writeln!(f, "{}", words.join("\t"))?;
        }
        Ok(())
    }
}
