//! Telling what a pattern is, by running it until it repeats.
//!
//! Each generation gets a *fingerprint*: a large hash of its cells, counted from the pattern's own
//! top left. So a pattern has one fingerprint wherever it stands. When a fingerprint comes a second
//! time, the generations between the two are the period, and the distance is how far it has moved.

use std::fmt;
use std::hash::BuildHasher;

use foldhash::HashMap;
use foldhash::quality::FixedState;

use crate::assignment::Edge;
use crate::scene::Scene;
use crate::world::Area;

/// How a pattern repeats.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repeat {
    /// The first generation that comes again.
    pub from: u64,
    /// Whether that is the first generation that was looked at.
    pub is_from_the_start: bool,
    /// After how many generations it comes again.
    pub period: u64,
    /// How far it has moved by then, as (right, down).
    pub moves: (i64, i64),
    /// Whether there are no live cells left.
    pub is_extinct: bool,
}

/// Looks at one generation after another, and notices the first that it has seen before.
pub struct Detector {
    allows_moves: bool,
    first_generation: Option<u64>,
    /// By fingerprint.
    seen: HashMap<u128, Sighting>,
}

struct Sighting {
    generation: u64,
    left: i64,
    top: i64,
}

impl Detector {
    /// About the most memory that each generation takes to remember.
    pub const BYTES_PER_GENERATION: usize = 160;

    /// A detector for patterns that repeat in place, or moved.
    pub fn new() -> Self {
        Self {
            allows_moves: true,
            first_generation: None,
            seen: HashMap::default(),
        }
    }

    /// A detector for patterns that repeat in place.
    pub fn in_place() -> Self {
        Self {
            allows_moves: false,
            ..Self::new()
        }
    }

    /// Looks at the current generation, which must be the one after the last that it looked at.
    pub fn observe(&mut self, scene: &dyn Scene) -> Option<Repeat> {
        let generation = scene.generation();
        let first_generation = *self.first_generation.get_or_insert(generation);
        let board = scene.bounds().map(|bounds| bounds.area());
        let (left, top) = self.corner_of(scene);
        let now = Sighting {
            generation,
            left,
            top,
        };
        let before = self.seen.insert(fingerprint(scene, left, top), now)?;
        let mut right = left - before.left;
        let mut down = top - before.top;
        if let Some(board) = board {
            right = shortest(right, board.width);
            down = shortest(down, board.height);
        }
        let period = generation - before.generation;
        Some(Repeat {
            from: before.generation,
            is_from_the_start: before.generation == first_generation,
            period,
            moves: (right, down),
            is_extinct: period == 1 && scene.live_count() == 0,
        })
    }

    /// Where the fingerprint counts from. Between dead edges, a pattern that has moved will not do
    /// the same again, so there it counts from a fixed place.
    fn corner_of(&self, scene: &dyn Scene) -> (i64, i64) {
        match scene.bounds() {
            None if self.allows_moves => {
                let area = scene.extent().unwrap_or_default();
                (area.left, area.top)
            }
            Some(bounds) if self.allows_moves && bounds.edge() == Edge::Wrap => {
                corner_on_a_board_that_wraps(scene, bounds.area())
            }
            _ => (0, 0),
        }
    }
}

impl Default for Detector {
    fn default() -> Self {
        Self::new()
    }
}

/// `still life`, `oscillator, period 3, from generation 2`, and so on.
impl fmt::Display for Repeat {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let period = self.period;
        let (right, down) = self.moves;
        if self.is_extinct {
            return write!(f, "dies out at generation {}", self.from);
        }
        if self.moves != (0, 0) {
            write!(f, "spaceship, period {period}, moves ({right}, {down})")?;
        } else if period > 1 {
            write!(f, "oscillator, period {period}")?;
        } else {
            write!(f, "still life")?;
        }
        if !self.is_from_the_start {
            write!(f, ", from generation {}", self.from)?;
        }
        Ok(())
    }
}

/// The sum of a hash of each cell, so their order does not matter. With 128 bits, two different
/// generations of one run never have the same one in practice.
fn fingerprint(scene: &dyn Scene, left: i64, top: i64) -> u128 {
    let board = scene.bounds().map(|bounds| bounds.area());
    let high = FixedState::with_seed(1);
    let low = FixedState::with_seed(2);
    let mut sum: u128 = 0;
    scene.for_each_cell(&mut |x, y, kind| {
        let mut right = x - left;
        let mut down = y - top;
        if let Some(board) = board {
            right = right.rem_euclid(board.width);
            down = down.rem_euclid(board.height);
        }
        let cell = (right, down, kind);
        let hash = u128::from(high.hash_one(cell)) << 64 | u128::from(low.hash_one(cell));
        sum = sum.wrapping_add(hash);
    });
    sum
}

/// A pattern may lie across the edge. Its corner is where the widest empty stretch ends.
fn corner_on_a_board_that_wraps(scene: &dyn Scene, board: Area) -> (i64, i64) {
    let mut live_cols = vec![false; board.width as usize];
    let mut live_rows = vec![false; board.height as usize];
    scene.for_each_cell(&mut |x, y, _| {
        live_cols[(x - board.left) as usize] = true;
        live_rows[(y - board.top) as usize] = true;
    });
    (
        board.left + end_of_widest_gap(&live_cols),
        board.top + end_of_widest_gap(&live_rows),
    )
}

/// The first live place after the longest run of empty ones, on a circle.
fn end_of_widest_gap(is_live: &[bool]) -> i64 {
    let mut gap = is_live
        .iter()
        .rev()
        .take_while(|&&is_live| !is_live)
        .count();
    let mut widest = 0;
    let mut end = 0;
    for (place, &is_live) in (0..).zip(is_live) {
        if is_live && gap > widest {
            widest = gap;
            end = place;
        }
        gap = if is_live { 0 } else { gap + 1 };
    }
    end
}

/// On a circle, a step of `length - 1` is a step of -1.
fn shortest(step: i64, length: i64) -> i64 {
    let forward = step.rem_euclid(length);
    if 2 * forward > length {
        forward - length
    } else {
        forward
    }
}
