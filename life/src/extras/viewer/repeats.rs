//! Noticing that the pattern on the screen has begun to repeat.
//!
//! A detector has to see every generation. So it watches only while the pattern is small, and the
//! steps are short enough to be taken one generation at a time.

use crate::Scene;
use crate::repeat::{Detector, Repeat};

/// A step is observed only if its generations times its live cells is at most this.
const MAX_WORK: u128 = 500_000;
/// An empty generation takes time too.
const MIN_CELLS: u128 = 100;
/// After this many generations the detector starts again, so that its memory stays small.
const MAX_GENERATIONS: u64 = 10_000;

#[derive(Default)]
pub struct RepeatWatcher {
    detector: Detector,
    /// The generations that the detector has seen.
    seen: std::ops::Range<u64>,
    found: Option<Repeat>,
}

impl RepeatWatcher {
    /// Whether a step of this many generations should be taken one by one, and observed.
    pub fn wants_to_see(&self, scene: &dyn Scene, generations: u64) -> bool {
        let cells = scene.live_count().max(MIN_CELLS);
        self.found.is_none() && cells.saturating_mul(generations.into()) <= MAX_WORK
    }

    pub fn observe(&mut self, scene: &dyn Scene) {
        let generation = scene.generation();
        if self.found.is_some() || self.seen.contains(&generation) {
            return;
        }
        let has_missed_some = generation != self.seen.end;
        if has_missed_some || self.seen.end - self.seen.start > MAX_GENERATIONS {
            self.detector = Detector::new();
            self.seen.start = generation;
        }
        self.seen.end = generation + 1;
        self.found = self.detector.observe(scene);
    }

    /// The repeat that was found, if it has begun by this generation.
    pub fn at(&self, generation: u64) -> Option<Repeat> {
        self.found.filter(|repeat| repeat.from <= generation)
    }
}
