//! When the default engine changes between bits and HashLife.

use life::engine::policy::{Gauge, Policy, Work};

/// A pattern that began with 100 cells, and now has this many. Bits takes 1 ms for a generation.
struct Pattern(u128);

impl Gauge for Pattern {
    fn live_count(&self) -> u128 {
        self.0
    }

    fn pace_of_bits(&self, _seconds: f64) -> Option<f64> {
        Some(0.001)
    }
}

/// The turns, counted from 0, after which the engine changes. Each is some generations in some
/// milliseconds, with 1,600 generations to go.
fn changes(mut policy: Policy, turns: &[(u64, f64)], population: u128) -> Vec<usize> {
    let mut changes = Vec::new();
    for (number, &(generations, milliseconds)) in turns.iter().enumerate() {
        let turn = Work {
            generations,
            seconds: milliseconds / 1000.0,
        };
        if policy.should_change(turn, 1600, &Pattern(population)) {
            changes.push(number);
        }
    }
    changes
}

#[test]
fn short_run_or_falling_population_or_lack_of_memory_starts_no_trial() {
    assert_eq!(changes(Policy::new(100), &[(1, 1.0)], 100), [0]);
    assert_eq!(changes(Policy::new(100), &[(1000, 1.0)], 100), []);
    assert_eq!(changes(Policy::new(100), &[(1, 1.0)], 50), []);
    let mut settled = Policy::new(100);
    settled.settle();
    assert_eq!(changes(settled, &[(1, 1.0)], 100), []);
}

#[test]
fn the_closer_a_trial_keeps_the_more_it_may_lose() {
    // Bits would need 1,600 ms more. Half of that is 800, and a sixteenth is 100. After a failed
    // trial, the last turn is on bits, and starts no new one.
    for (trial, has_failed) in [
        ((0, 95.0), false),
        ((0, 105.0), true),
        ((790, 1580.0), false),
        ((810, 1620.0), true),
        ((9000, 8000.0), false),
    ] {
        let changes = changes(Policy::new(100), &[(1, 1.0), trial, (1, 1.0)], 100);
        assert_eq!(changes, if has_failed { &[0, 1][..] } else { &[0] });
    }
}
