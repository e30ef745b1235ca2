//! Points and rectangles of the plane.

use shared::Position;

use super::error::Error;
use super::limits::MAX_COORDINATE;

/// A point of the plane, with x to the right and y down.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Point {
    pub x: i64,
    pub y: i64,
}

impl Point {
    pub const ORIGIN: Self = Self { x: 0, y: 0 };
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

    pub(crate) fn longer_side(self) -> i64 {
        self.width.max(self.height)
    }

    /// Whether a square is inside.
    pub fn contains(self, x: i64, y: i64) -> bool {
        (self.left..self.right()).contains(&x) && (self.top..self.bottom()).contains(&y)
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
