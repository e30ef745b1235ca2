//! The size and the edge of a bounded board.

use super::area::Area;
use super::cells::Cells;
use super::error::Error;
use super::limits::MAX_SIDE;
use crate::assignment::Edge;

/// The size and the edge of a bounded board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Bounds {
    width: usize,
    height: usize,
    edge: Edge,
}

impl Bounds {
    /// A board with 1 to [`MAX_SIDE`] cells a side.
    pub fn new(width: u64, height: u64, edge: Edge) -> Result<Self, Error> {
        let sides = 1..=MAX_SIDE as u64;
        if !sides.contains(&width) || !sides.contains(&height) {
            return Err(Error::BoardSize(width, height));
        }
        Ok(Self {
            width: width as usize,
            height: height as usize,
            edge,
        })
    }

    /// The number of columns.
    pub fn width(self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(self) -> usize {
        self.height
    }

    /// What lies past the last row and column.
    pub fn edge(self) -> Edge {
        self.edge
    }

    /// The part of the plane that the board covers.
    pub fn area(self) -> Area {
        Area::centered(self.width as i64, self.height as i64)
    }

    /// Whether every live cell is on the board.
    pub(crate) fn holds(self, cells: &Cells) -> bool {
        cells.area().is_none_or(|area| self.area().covers(area))
    }
}
