//! How fast the viewer plays.
//!
//! At a low speed, every generation is shown. A terminal can only show so many pictures a second,
//! so at a high speed each step skips generations.

use std::time::Duration;

const MAX_STEPS_PER_SECOND: u64 = 32;
/// This reaches the last generation, 10^18, within a second.
const MAX_GENERATIONS_PER_SECOND: u64 = 1 << 60;

/// Generations a second. It is always a power of two, so the divisions below are exact.
#[derive(Clone, Copy)]
pub struct Speed(u64);

impl Speed {
    pub const INITIAL: Self = Self(8);

    pub fn double(&mut self) {
        self.0 = (self.0 * 2).min(MAX_GENERATIONS_PER_SECOND);
    }

    pub fn halve(&mut self) {
        self.0 = (self.0 / 2).max(1);
    }

    pub fn generations_per_second(self) -> u64 {
        self.0
    }

    pub fn generations_per_step(self) -> u64 {
        self.0 / self.steps_per_second()
    }

    pub fn time_per_step(self) -> Duration {
        Duration::from_secs(1) / self.steps_per_second() as u32
    }

    fn steps_per_second(self) -> u64 {
        self.0.min(MAX_STEPS_PER_SECOND)
    }
}
