//! A *soup* is a rectangle that is filled at random.

use std::fmt;

use crate::world::Bounds;

/// All that decides which cells a soup has.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Soup {
    /// The seed of its random numbers.
    pub seed: u64,
    /// The board that it would just fill.
    pub size: Bounds,
    /// The share of its squares that are live.
    pub density: f64,
    /// Under their rule, the share of its live cells that are extroverts.
    pub extroverts: f64,
}

/// The options that give this soup again.
impl fmt::Display for Soup {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "Soup: --seed {} --size {}",
            self.seed,
            self.size.area().size()
        )
    }
}
