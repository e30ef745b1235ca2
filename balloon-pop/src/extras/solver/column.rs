//! A column of balloons as bits, so that one instruction works on all of its rows.
//!
//! Each color has a code from 1 to 6, and air is 0. A code takes three bits, so a column is three
//! integers, called *bit planes*. Bit r of plane p is bit p of the code in row r:
//!
//! ```text
//! row        3 2 1 0       Row 0, the top, is the lowest bit.
//! symbol     . o ^ =
//! code       0 3 1 2
//! plane 0    0 1 1 0       the ones of each code
//! plane 1    0 1 0 1       the twos
//! plane 2    0 0 0 0       the fours
//! ```
//!
//! So `>> 1` moves everything up a row, and `<< 1` moves it down a row.
//!
//! The `#[inline(always)]` here and in `clusters.rs` is explained at `rank_moves`, in `rank.rs`.

use crate::assignment::Color;

/// A set of rows: bit r is 1 if row r is in it. `&` is intersection, and `|` is union.
pub type Rows = u64;

/// The bits that it takes to tell six colors and air apart.
const PLANES: usize = 3;

/// One column of a board. The default is all air.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Column {
    planes: [Rows; PLANES],
}

impl Column {
    /// A column with one color in every row. Matching against it finds the balloons of that color.
    pub fn filled(color: Color) -> Self {
        let mut column = Self::default();
        column.add(Rows::MAX, color);
        column
    }

    /// Puts balloons in these rows, which must hold air.
    pub fn add(&mut self, rows: Rows, color: Color) {
        let code = color as usize + 1;
        for (bit, plane) in self.planes.iter_mut().enumerate() {
            if code & (1 << bit) != 0 {
                *plane |= rows;
            }
        }
    }

    /// The rows that have a balloon.
    #[inline(always)]
    pub fn balloons(self) -> Rows {
        let [ones, twos, fours] = self.planes;
        ones | twos | fours
    }

    /// The rows in which both columns have a balloon of the same color.
    #[inline(always)]
    pub fn matches(self, other: Self) -> Rows {
        // `^` gives 1 where two bits differ, and two codes differ if they do in any plane.
        let mut different = 0;
        for bit in 0..PLANES {
            different |= self.planes[bit] ^ other.planes[bit];
        }
        self.balloons() & !different
    }

    /// The rows whose balloon has one of the same color right below it.
    #[inline(always)]
    pub fn matches_below(self) -> Rows {
        // Compare the column with a copy of itself that is moved up a row.
        let [ones, twos, fours] = self.planes;
        let planes = [ones >> 1, twos >> 1, fours >> 1];
        self.matches(Self { planes })
    }

    /// The column after these rows have popped, and the balloons below them have risen.
    ///
    /// Each popped row is cut out of each plane. With a letter for each bit, row 2 goes like this:
    ///
    /// ```text
    /// row        4 3 2 1 0
    /// plane      e d c b a
    /// above      0 0 0 1 1
    /// staying    0 0 0 b a
    /// rising     0 e d 0 0
    /// ```
    #[inline(always)]
    pub fn without(mut self, mut popped: Rows) -> Self {
        // From the bottom up, so that the rows that have yet to pop stay where they are.
        while popped != 0 {
            // `ilog2` is the position of the highest 1 bit.
            let bottom_row = popped.ilog2();
            let above: Rows = (1 << bottom_row) - 1;
            for plane in &mut self.planes {
                let staying = *plane & above;
                let rising = (*plane >> 1) & !above;
                *plane = staying | rising;
            }
            popped &= above;
        }
        self
    }
}
