//! A set of live cells that is compact both for a crowded board and for a few distant gliders.
//!
//! Each row is cut into [`Strip`]s of 64 squares, and only the strips with a live cell are kept.

use super::area::{Area, Point};
use super::error::Error;
use super::limits::MAX_STRIPS;
use super::population::Population;
use super::strip::Strip;
use crate::assignment::{Cell, EMPTY};

/// The live cells of a plane.
#[derive(Debug, Clone, Default, Eq)]
pub struct Cells {
    /// In reading order: row by row, from left to right. No strip is empty, and no two overlap.
    strips: Vec<Strip>,
}

/// Collects cells in any order, and makes [`Cells`] of them. It is fastest in reading order.
#[derive(Default)]
pub struct Builder {
    /// All are *aligned*: their x is a multiple of 64. So two of them either cover the same squares
    /// or do not overlap.
    strips: Vec<Strip>,
    /// The strip that is being filled. It joins the others when a cell arrives outside it.
    current: Strip,
}

impl Cells {
    /// Each live cell as (x, y, kind), in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (i64, i64, Cell)> {
        self.strips.iter().flat_map(|strip| strip.cells())
    }

    /// The smallest rectangle around the live cells, if there are any.
    pub fn area(&self) -> Option<Area> {
        let areas = self.strips.iter().map(|strip| strip.area());
        areas.reduce(Area::union)
    }

    /// Counts the cells.
    pub fn population(&self) -> Population {
        self.strips.iter().map(|strip| strip.population()).sum()
    }

    pub(crate) fn strips(&self) -> &[Strip] {
        &self.strips
    }

    pub(crate) fn shifted(mut self, shift: Point) -> Self {
        for strip in &mut self.strips {
            strip.x += shift.x;
            strip.y += shift.y;
        }
        self
    }

    pub(crate) fn make_all_normal(&mut self) {
        for strip in &mut self.strips {
            strip.extrovert = 0;
        }
    }
}

/// Compares the cells one by one. The same cells can be cut into strips at different places, so
/// comparing the strips, as `derive` would, is not enough.
impl PartialEq for Cells {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Builder {
    /// Adds one square, which may be empty.
    #[inline]
    pub fn put(&mut self, x: i64, y: i64, cell: Cell) -> Result<(), Error> {
        self.put_aligned(Strip::single(x, y, cell).aligned_left())
    }

    /// Adds the squares from (`left`, `y`) to the right.
    pub fn put_row(&mut self, left: i64, y: i64, row: &[Cell]) -> Result<(), Error> {
        for (x, &cell) in (left..).zip(row) {
            self.put(x, y, cell)?;
        }
        Ok(())
    }

    /// Adds `length` equal squares in a row.
    pub fn put_run(&mut self, x: i64, y: i64, length: i64, cell: Cell) -> Result<(), Error> {
        if cell == EMPTY {
            return Ok(());
        }
        // A few bytes of a file can ask for a huge run. Refuse it before it fills the memory.
        let strips_left = MAX_STRIPS - self.strips.len();
        if length / Strip::WIDTH > strips_left as i64 {
            return Err(Error::TooManyCells);
        }
        let mut done = 0;
        while done < length {
            let part = (length - done).min(Strip::WIDTH);
            self.put_strip(Strip::run(x + done, y, part, cell))?;
            done += part;
        }
        Ok(())
    }

    /// Adds the cells of a strip, which may begin anywhere.
    pub fn put_strip(&mut self, strip: Strip) -> Result<(), Error> {
        strip.aligned().try_for_each(|part| self.put_aligned(part))
    }

    pub fn finish(self) -> Cells {
        let mut strips = self.strips;
        if !self.current.is_empty() {
            strips.push(self.current);
        }
        strips.sort_unstable_by_key(|strip| (strip.y, strip.x));
        merge_duplicates(&mut strips);
        Cells { strips }
    }

    #[inline]
    fn put_aligned(&mut self, strip: Strip) -> Result<(), Error> {
        if strip.x == self.current.x && strip.y == self.current.y {
            self.current.merge(strip);
            return Ok(());
        }
        if !self.current.is_empty() {
            // The last place in the list is kept for the strip that `finish` adds.
            if self.strips.len() + 1 == MAX_STRIPS {
                return Err(Error::TooManyCells);
            }
            self.strips.push(self.current);
        }
        self.current = strip;
        Ok(())
    }
}

/// Cells that came out of order can leave several strips for the same squares. In a sorted list
/// those are next to each other, and this makes one strip of them.
fn merge_duplicates(sorted: &mut Vec<Strip>) {
    // `dedup_by` passes each strip with the one before it, and removes `next` if the answer is yes.
    sorted.dedup_by(|next, kept| {
        let is_duplicate = next.x == kept.x && next.y == kept.y;
        if is_duplicate {
            kept.merge(*next);
        }
        is_duplicate
    });
}
