//! Where some tiles are, packed into one number that can index a table.
//!
//! A board of up to 4x4 has its squares numbered 0 to 15, so a square fits in one hexadecimal
//! digit. Each tile is given a digit of the number, counted from the right, to hold its square:
//!
//! ```text
//! digit      4   3   2   1   0
//! square    12   8   5   4   0      is the number 0xC8540
//! ```
//!
//! Digits 0 to 4 are the first *group* of tiles, 5 to 9 the second, and 10 to 14 the third. So one
//! `u64` holds all 15 tiles, and a group's five digits are its index in that group's table.

/// How many squares one digit can tell apart.
pub const MAX_SQUARES: usize = 1 << BITS_PER_DIGIT;

/// The most tiles in a group. A sixth would make its table 16 times as large.
pub const GROUP_SIZE: usize = 5;

/// How many different values the digits of one group can have: about a million.
pub const GROUP_INDEXES: usize = 1 << (BITS_PER_DIGIT * GROUP_SIZE);

const BITS_PER_DIGIT: usize = 4;
const DIGIT_MASK: u64 = 0xF;

/// The squares of up to 15 tiles. The default has 0 in every digit.
#[derive(Clone, Copy, Default)]
pub struct Placement(u64);

impl Placement {
    /// The square in a digit.
    pub fn square(self, digit: usize) -> usize {
        let shifted = self.0 >> (BITS_PER_DIGIT * digit);
        (shifted & DIGIT_MASK) as usize
    }

    /// Changes the square in a digit, which must be `from`, to `to`.
    pub fn moved(self, digit: usize, from: usize, to: usize) -> Self {
        // XOR with `from` clears the digit, and XOR with `to` then fills it.
        let change = (from ^ to) as u64;
        Self(self.0 ^ (change << (BITS_PER_DIGIT * digit)))
    }

    /// The digits of one group as a number below [`GROUP_INDEXES`]. Group 0 is the rightmost.
    pub fn group_index(self, group: usize) -> usize {
        let shifted = self.0 >> (BITS_PER_DIGIT * GROUP_SIZE * group);
        shifted as usize % GROUP_INDEXES
    }
}
