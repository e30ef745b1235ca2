//! A rectangle of values in one flat `Vec`.
//!
//! Square (row, col) is element `row * cols + col`. On its own, that sum would let a column past
//! the right edge land in the next row, so every access checks the row and the column separately.

use std::ops::{Index, IndexMut};

use super::Direction;

/// The steps to the eight squares around a square, as (rows down, columns right).
#[rustfmt::skip]
pub const AROUND: [(isize, isize); 8] = [
    (-1, -1), (-1, 0), (-1, 1),
    ( 0, -1),          ( 0, 1),
    ( 1, -1), ( 1, 0), ( 1, 1),
];

/// A square of a grid. (0, 0) is at the top left.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// Counted from the top.
    pub row: usize,
    /// Counted from the left.
    pub col: usize,
}

impl Position {
    /// The square in this row and column.
    pub fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The Manhattan distance: how many steps up, down, left or right lead to the other square.
    pub fn distance(self, other: Self) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }
}

/// A rectangle of values. `grid[position]` panics off the grid, where [`Grid::get`] gives `None`.
///
/// ```
/// # use homework_shared as shared;
/// use shared::{Grid, Position};
///
/// let mut grid = Grid::new(2, 3, '.');
/// grid[Position::new(1, 0)] = 'x';
/// assert_eq!(grid.get(Position::new(1, 0)), Some(&'x'));
/// assert_eq!(grid.get(Position::new(0, 3)), None);
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    rows: usize,
    cols: usize,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `value` in every square.
    pub fn new(rows: usize, cols: usize, value: T) -> Self
    where
        T: Clone,
    {
        let cells = vec![value; rows * cols];
        Self { rows, cols, cells }
    }

    /// A grid with `value(position)` in each square. The calls come in reading order: row by row
    /// from the top, and each row from the left.
    pub fn from_fn(rows: usize, cols: usize, value: impl FnMut(Position) -> T) -> Self {
        let cells = reading_order(rows, cols).map(value).collect();
        Self { rows, cols, cells }
    }

    /// The height.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The width.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Whether the position is on the grid.
    pub fn contains(&self, position: Position) -> bool {
        position.row < self.rows && position.col < self.cols
    }

    /// The value there, or `None` off the grid.
    pub fn get(&self, position: Position) -> Option<&T> {
        if self.contains(position) {
            Some(&self[position])
        } else {
            None
        }
    }

    /// Exchanges two values.
    ///
    /// # Panics
    ///
    /// If either position is off the grid.
    #[track_caller]
    pub fn swap(&mut self, a: Position, b: Position) {
        let a = self.index_of(a);
        let b = self.index_of(b);
        self.cells.swap(a, b);
    }

    /// All values, in reading order.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// All values, in reading order, to change.
    pub fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    /// Each row, from the top down.
    pub fn each_row(&self) -> impl Iterator<Item = &[T]> {
        (0..self.rows).map(|row| {
            let start = row * self.cols;
            &self.cells[start..start + self.cols]
        })
    }

    /// All positions, in reading order. The iterator does not borrow the grid, so a loop over it
    /// may change the values. `use<T>` tells the compiler so, by leaving out `self`'s lifetime.
    pub fn positions(&self) -> impl Iterator<Item = Position> + use<T> {
        reading_order(self.rows, self.cols)
    }

    /// The next square in a direction, unless the grid ends first.
    pub fn neighbor(&self, position: Position, direction: Direction) -> Option<Position> {
        self.step(position, direction.offset())
    }

    /// The squares above, below, left and right that are on the grid.
    pub fn neighbors4(&self, position: Position) -> impl Iterator<Item = Position> + use<T> {
        let neighbors = Direction::ALL.map(|direction| self.neighbor(position, direction));
        // `flatten` skips each `None`.
        neighbors.into_iter().flatten()
    }

    /// The eight squares [`AROUND`] a square, with `None` for those off the grid.
    pub fn neighbors8(&self, position: Position) -> [Option<Position>; 8] {
        AROUND.map(|offset| self.step(position, offset))
    }

    fn step(&self, from: Position, (down, right): (isize, isize)) -> Option<Position> {
        let to = Position {
            row: from.row.checked_add_signed(down)?,
            col: from.col.checked_add_signed(right)?,
        };
        if self.contains(to) { Some(to) } else { None }
    }

    /// With `track_caller`, a panic names the line that asked for the square, not this one.
    #[track_caller]
    fn index_of(&self, position: Position) -> usize {
        assert!(
            self.contains(position),
            "row {}, column {} is off a grid of {} rows and {} columns",
            position.row,
            position.col,
            self.rows,
            self.cols
        );
        position.row * self.cols + position.col
    }
}

impl<T> Index<Position> for Grid<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, position: Position) -> &T {
        &self.cells[self.index_of(position)]
    }
}

impl<T> IndexMut<Position> for Grid<T> {
    #[track_caller]
    fn index_mut(&mut self, position: Position) -> &mut T {
        let index = self.index_of(position);
        &mut self.cells[index]
    }
}

fn reading_order(rows: usize, cols: usize) -> impl Iterator<Item = Position> {
    (0..rows).flat_map(move |row| (0..cols).map(move |col| Position { row, col }))
}
