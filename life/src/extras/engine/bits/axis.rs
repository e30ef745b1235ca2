//! Where the tiles lie along one axis. The names say "column", but rows work the same way.
//!
//! On the open plane every tile is 52 wide, and column 0 begins at x = 0. A board is cut into as
//! few columns as possible, of nearly equal width: a width of 110 gives 36, 37 and 37.

use std::ops::RangeInclusive;

use super::patch::{MAX_TILE_SIDE, RIM};
use crate::assignment::Edge;

const SIDE: i64 = MAX_TILE_SIDE as i64;

#[derive(Clone, Copy)]
pub enum Axis {
    Open,
    Board {
        /// The x of the first cell.
        start: i64,
        /// In cells.
        length: i64,
        columns: i64,
        edge: Edge,
    },
}

impl Axis {
    pub fn of_board(start: i64, length: i64, edge: Edge) -> Self {
        Self::Board {
            start,
            length,
            columns: (length + SIDE - 1) / SIDE,
            edge,
        }
    }

    /// The x of a column's first cell.
    pub fn start_of(self, column: i64) -> i64 {
        match self {
            Self::Open => column * SIDE,
            Self::Board {
                start,
                length,
                columns,
                ..
            } => start + column * length / columns,
        }
    }

    pub fn width_of(self, column: i64) -> usize {
        (self.start_of(column + 1) - self.start_of(column)) as usize
    }

    /// The column that has this x. Off a board, it is the nearest one.
    pub fn column_of(self, x: i64) -> i64 {
        match self {
            Self::Open => x.div_euclid(SIDE),
            Self::Board {
                start,
                length,
                columns,
                ..
            } => {
                // This is the last column whose `start_of` is at most x.
                let offset = (x - start).clamp(0, length - 1);
                ((offset + 1) * columns - 1) / length
            }
        }
    }

    /// The columns that have a cell from `first` up to, but not including, `end`.
    pub fn columns_in(self, first: i64, end: i64) -> RangeInclusive<i64> {
        self.column_of(first)..=self.column_of(end - 1)
    }

    /// The column a step of -1, 0 or 1 away, unless that is past a dead edge.
    pub fn beside(self, column: i64, step: i64) -> Option<i64> {
        let next = column + step;
        let Self::Board { columns, edge, .. } = self else {
            return Some(next);
        };
        if edge == Edge::Wrap || (0..columns).contains(&next) {
            Some(next.rem_euclid(columns))
        } else {
            None
        }
    }

    /// How many cells deep the rim is valid. On a tiny board that wraps, a tile is its own
    /// neighbor, and may be too narrow to fill the rim.
    pub fn usable_rim(self) -> u32 {
        match self {
            Self::Board {
                length,
                edge: Edge::Wrap,
                ..
            } => length.min(RIM as i64) as u32,
            _ => RIM as u32,
        }
    }
}
