//! Counts of live cells.

use std::iter::Sum;

/// How many cells of each kind are alive. On the open plane, that can be too many for a `u64`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Population {
    /// The normal cells.
    pub normal: u128,
    /// The extroverts.
    pub extrovert: u128,
}

impl Population {
    /// Both kinds together.
    pub fn total(self) -> u128 {
        self.normal + self.extrovert
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        Self {
            normal: self.normal + other.normal,
            extrovert: self.extrovert + other.extrovert,
        }
    }
}

impl Sum for Population {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), Self::plus)
    }
}
