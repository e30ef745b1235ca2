//! Where the tiles lie along one axis. The names say "column", but rows work the same way.
//!
//! On the open plane every tile is 52 wide, and column 0 begins at x = 0. A board is cut into as
//! few columns as possible, of nearly equal width: a width of 110 gives 36, 37 and 37.

use std::ops::RangeInclusive;

use super::patch::{MAX_TILE_SIDE, RIM};
use crate::assignment::Edge;

const SIDE: i64 = MAX_TILE_SIDE as i64;

#[derive(Clone, Copy)]
pub struct Axis {
    /// The x at which column 0 begins.
    start: i64,
    /// This many cells are cut into this many columns: a whole board, or one tile of the plane.
    length: i64,
    columns: i64,
    /// `None` on the open plane, where the columns go on without end.
    edge: Option<Edge>,
}

impl Axis {
    pub const OPEN: Self = Self {
        start: 0,
        length: SIDE,
        columns: 1,
        edge: None,
    };

    pub fn of_board(start: i64, length: i64, edge: Edge) -> Self {
        Self {
            start,
            length,
            columns: (length + SIDE - 1) / SIDE,
            edge: Some(edge),
        }
    }

    /// The x of a column's first cell.
    pub fn start_of(self, column: i64) -> i64 {
        self.start + column * self.length / self.columns
    }

    pub fn width_of(self, column: i64) -> usize {
        (self.start_of(column + 1) - self.start_of(column)) as usize
    }

    /// The column that has this x. Off a board, it is the nearest one.
    pub fn column_of(self, x: i64) -> i64 {
        if self.edge.is_none() {
            return x.div_euclid(SIDE);
        }
        // This is the last column whose `start_of` is at most x.
        let offset = (x - self.start).clamp(0, self.length - 1);
        ((offset + 1) * self.columns - 1) / self.length
    }

    /// The columns that have a cell from `first` up to, but not including, `end`.
    pub fn columns_in(self, first: i64, end: i64) -> RangeInclusive<i64> {
        self.column_of(first)..=self.column_of(end - 1)
    }

    /// The column a step of -1, 0 or 1 away, unless that is past a dead edge.
    pub fn beside(self, column: i64, step: i64) -> Option<i64> {
        let next = column + step;
        match self.edge {
            Some(Edge::Wrap) => Some(next.rem_euclid(self.columns)),
            Some(Edge::Dead) if !(0..self.columns).contains(&next) => None,
            _ => Some(next),
        }
    }

    /// How many cells deep the rim is valid. On a tiny board that wraps, a tile is its own
    /// neighbor, and may be too narrow to fill the rim.
    pub fn usable_rim(self) -> u32 {
        if self.edge == Some(Edge::Wrap) {
            self.length.min(RIM as i64) as u32
        } else {
            RIM as u32
        }
    }
}
