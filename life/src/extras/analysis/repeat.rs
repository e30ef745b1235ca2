//! Identifying a still life, an oscillator or a spaceship, by running it until it repeats.
//!
//! Each generation gets a *fingerprint*: a large hash of its cells, counted from the pattern's own
//! top left. So a pattern has one fingerprint wherever it stands. When a fingerprint comes a second
//! time, the generations between the two are the period, and the distance is how far it has moved.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::fmt;
use std::hash::BuildHasher;

use foldhash::HashMap;
use foldhash::quality::FixedState;

use crate::Scene;
use crate::assignment::Edge;
use crate::world::Area;

/// How a pattern repeats.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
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
#[derive(Default)]
pub struct Detector {
    /// Whether a pattern that has moved counts as another one.
    is_in_place: bool,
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
        Self::default()
    }

    /// A detector for patterns that repeat in place.
    pub fn in_place() -> Self {
        Self {
            is_in_place: true,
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

    /// The origin of the fingerprint's coordinates. On a board with dead edges it is fixed, since a
    /// pattern that moves there will hit an edge instead of repeating.
    fn corner_of(&self, scene: &dyn Scene) -> (i64, i64) {
        match scene.bounds() {
            None if !self.is_in_place => {
                let area = scene.extent().unwrap_or_default();
                (area.left, area.top)
            }
            Some(bounds) if !self.is_in_place && bounds.edge() == Edge::Wrap => {
                corner_on_a_board_that_wraps(scene, bounds.area())
            }
            _ => (0, 0),
        }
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

/// A board that wraps has no top left, so the corner has to be derived from the cells alone.
///
/// Count the cells in each column. The corner's x is where the least rotation of those counts
/// starts. If several x tie, the one whose row hashes come first in dictionary order wins.
fn corner_on_a_board_that_wraps(scene: &dyn Scene, board: Area) -> (i64, i64) {
    let mut counts = vec![0; board.width as usize];
    scene.for_each_cell(&mut |x, _, _| counts[(x - board.left) as usize] += 1);
    let (first, period) = least_rotation(&counts);

    let mut tried = BTreeMap::new();
    for offset in (first..counts.len()).step_by(period) {
        let left = board.left + offset as i64;
        let (top, pattern) = top_for(scene, board, left);
        if tried.contains_key(&pattern) {
            // The pattern itself repeats around the board, so the rest would bring nothing new.
            break;
        }
        tried.insert(pattern, (left, top));
    }
    tried.into_values().next().expect("a board has a column")
}

/// The y at which the hashes of the rows, counted from `left`, come first in dictionary order. It
/// also gives the hashes in that order.
fn top_for(scene: &dyn Scene, board: Area, left: i64) -> (i64, Vec<u64>) {
    let hasher = FixedState::with_seed(3);
    let mut rows = vec![0_u64; board.height as usize];
    scene.for_each_cell(&mut |x, y, kind| {
        let row = &mut rows[(y - board.top) as usize];
        *row = row.wrapping_add(hasher.hash_one(((x - left).rem_euclid(board.width), kind)));
    });
    let (first, _) = least_rotation(&rows);
    rows.rotate_left(first);
    (board.top + first as i64, rows)
}

/// The first index at which the *least rotation* starts (the one that comes first in dictionary
/// order), and the period: the smallest shift that gives the same rotation again.
fn least_rotation(values: &[u64]) -> (usize, usize) {
    let length = values.len();
    // Two rotations are compared. If they agree for some values and then one is greater, the least
    // rotation cannot start anywhere in the compared part of the greater one.
    let mut best = 0;
    let mut other = 1;
    let mut agreed = 0;
    while other < length && agreed < length {
        match values[(best + agreed) % length].cmp(&values[(other + agreed) % length]) {
            Ordering::Equal => agreed += 1,
            Ordering::Less => {
                other += agreed + 1;
                agreed = 0;
            }
            Ordering::Greater => {
                best = other.max(best + agreed + 1);
                other = best + 1;
                agreed = 0;
            }
        }
    }
    let period = if agreed == length {
        other - best
    } else {
        length
    };
    (best, period)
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
