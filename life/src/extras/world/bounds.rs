//! The size and the edge of a bounded board.

use super::area::{Area, Point};
use super::cells::Cells;
use super::error::Error;
use super::limits::MAX_SIDE;
use crate::assignment::Edge;

/// The size and the edge of a bounded board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Bounds {
    area: Area,
    edge: Edge,
}

impl Bounds {
    /// A board with 1 to [`MAX_SIDE`] cells a side.
    pub fn new(width: i64, height: i64, edge: Edge) -> Result<Self, Error> {
        let sides = 1..=MAX_SIDE as i64;
        if !sides.contains(&width) || !sides.contains(&height) {
            return Err(Error::BoardSize(width, height));
        }
        Ok(Self {
            area: Area::centered(width, height),
            edge,
        })
    }

    /// What lies past the last row and column.
    pub fn edge(self) -> Edge {
        self.edge
    }

    /// The part of the plane that the board covers.
    pub fn area(self) -> Area {
        self.area
    }

    /// How far a pattern with this box has to move, to stand in the middle of the board.
    pub(crate) fn shift_to_middle(self, frame: Area) -> Result<Point, Error> {
        if !frame.fits_in(self.area) {
            return Err(Error::DoesNotFit {
                pattern: frame.size(),
                board: self.area.size(),
            });
        }
        Ok(frame.shift_to_center())
    }

    /// Whether every live cell is on the board.
    pub(crate) fn holds(self, cells: &Cells) -> bool {
        cells.area().is_none_or(|area| self.area.covers(area))
    }
}
