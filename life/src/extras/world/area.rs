//! Points and rectangles of the plane.

use shared::{Grid, Position};

use super::error::Error;
use super::limits::MAX_COORDINATE;
use crate::assignment::{Cell, EMPTY};

/// A point of the plane, with x to the right and y down.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Point {
    pub x: i64,
    pub y: i64,
}

impl Point {
    pub const ORIGIN: Self = Self { x: 0, y: 0 };

    pub fn moved(self, right: i64, down: i64) -> Self {
        Self {
            x: self.x + right,
            y: self.y + down,
        }
    }
}

/// A rectangle of the plane.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Area {
    /// The x of its first column.
    pub left: i64,
    /// The y of its first row.
    pub top: i64,
    /// The number of columns.
    pub width: i64,
    /// The number of rows.
    pub height: i64,
}

impl Area {
    /// The whole plane. It reaches about 2^62 each way, which is further than any cell can get.
    pub(crate) const PLANE: Self = Self::centered(i64::MAX, i64::MAX);

    /// The rectangle with this top left and this size.
    pub const fn new(left: i64, top: i64, width: i64, height: i64) -> Self {
        Self {
            left,
            top,
            width,
            height,
        }
    }

    /// The rectangle of this size around the origin.
    pub(crate) const fn centered(width: i64, height: i64) -> Self {
        Self::new(-(width / 2), -(height / 2), width, height)
    }

    /// The rectangle from `left` and `top` up to, but not including, `right` and `bottom`.
    pub(crate) fn between(left: i64, top: i64, right: i64, bottom: i64) -> Self {
        Self::new(left, top, right - left, bottom - top)
    }

    /// The x just past the last column.
    pub fn right(self) -> i64 {
        self.left + self.width
    }

    /// The y just past the last row.
    pub fn bottom(self) -> i64 {
        self.top + self.height
    }

    pub(crate) fn middle(self) -> Point {
        Point {
            x: self.left + self.width / 2,
            y: self.top + self.height / 2,
        }
    }

    /// Its size as text, such as `40x20`.
    pub(crate) fn size(self) -> String {
        format!("{}x{}", self.width, self.height)
    }

    /// How far it has to move, to lie around the origin.
    pub(crate) fn shift_to_center(self) -> Point {
        let Point { x, y } = self.middle();
        Point { x: -x, y: -y }
    }

    pub(crate) fn longer_side(self) -> i64 {
        self.width.max(self.height)
    }

    /// Whether a square is inside.
    pub fn contains(self, x: i64, y: i64) -> bool {
        (self.left..self.right()).contains(&x) && (self.top..self.bottom()).contains(&y)
    }

    /// A grid of its size, with no live cells.
    pub(crate) fn empty_grid(self) -> Grid<Cell> {
        Grid::new(
            self.height.max(0) as usize,
            self.width.max(0) as usize,
            EMPTY,
        )
    }

    /// The row and column of a square in this rectangle, unless it is outside.
    pub(crate) fn position_of(self, x: i64, y: i64) -> Option<Position> {
        if !self.contains(x, y) {
            return None;
        }
        Some(Position::new(
            (y - self.top) as usize,
            (x - self.left) as usize,
        ))
    }

    /// This rectangle with more squares on each side.
    pub(crate) fn with_margin(self, margin: i64) -> Self {
        let left = self.left - margin;
        let top = self.top - margin;
        Self::between(left, top, self.right() + margin, self.bottom() + margin)
    }

    /// The *dots* that cover it, where a dot has 2^`zoom` cells a side. An empty rectangle counts
    /// as one cell.
    pub(crate) fn in_dots(self, zoom: u32) -> Self {
        let last_x = self.left + self.width.max(1) - 1;
        let last_y = self.top + self.height.max(1) - 1;
        Self::between(
            self.left >> zoom,
            self.top >> zoom,
            (last_x >> zoom) + 1,
            (last_y >> zoom) + 1,
        )
    }

    /// The smallest rectangle around both.
    pub fn union(self, other: Self) -> Self {
        let left = self.left.min(other.left);
        let top = self.top.min(other.top);
        let right = self.right().max(other.right());
        let bottom = self.bottom().max(other.bottom());
        Self::between(left, top, right, bottom)
    }

    /// The part that is in both, if any.
    pub(crate) fn overlap(self, other: Self) -> Option<Self> {
        let left = self.left.max(other.left);
        let top = self.top.max(other.top);
        let right = self.right().min(other.right());
        let bottom = self.bottom().min(other.bottom());
        if left < right && top < bottom {
            Some(Self::between(left, top, right, bottom))
        } else {
            None
        }
    }

    /// Whether all of `other` is inside.
    pub(crate) fn covers(self, other: Self) -> bool {
        self.union(other) == self
    }

    /// Whether it is no wider and no higher than `other`.
    pub(crate) fn fits_in(self, other: Self) -> bool {
        self.width <= other.width && self.height <= other.height
    }

    pub(crate) fn shifted(self, right: i64, down: i64) -> Self {
        Self::new(self.left + right, self.top + down, self.width, self.height)
    }

    /// Refuses a rectangle that is too wide, too high or too far from the origin. The limit for
    /// each is [`MAX_COORDINATE`].
    pub(crate) fn check_reach(self) -> Result<(), Error> {
        let distances = [
            self.left,
            self.top,
            self.right(),
            self.bottom(),
            self.width,
            self.height,
        ];
        for distance in distances {
            if distance.abs() > MAX_COORDINATE {
                return Err(Error::TooFar);
            }
        }
        Ok(())
    }
}
