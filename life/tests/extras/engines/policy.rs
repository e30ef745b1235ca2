//! When the default engine changes between bits and HashLife.

// The policy is private to the library. It imports nothing, so its source is compiled here too.
#[path = "../../../src/extras/engine/policy.rs"]
mod source;

use source::{Policy, Turn};

/// The turns, counted from 0, after which the engine changes. Each is one generation that takes
/// this many milliseconds, with 1,600 to go. A pattern of 100 cells has `population` by then.
fn changes(milliseconds: &[f64], population: u128) -> Vec<usize> {
    let mut policy = Policy::new(100);
    let mut changes = Vec::new();
    for (number, milliseconds) in milliseconds.iter().enumerate() {
        let turn = Turn {
            generations: 1,
            seconds: milliseconds / 1000.0,
            remaining: 1600,
        };
        if policy.should_change(turn, || population) {
            changes.push(number);
        }
    }
    changes
}

#[test]
fn one_stalled_turn_starts_no_trial() {
    assert_eq!(changes(&[0.001, 1.0, 0.001, 1.0], 100), []);
    assert_eq!(changes(&[0.001, 1.0, 1.0], 100), [2]);
}

#[test]
fn falling_population_starts_no_trial() {
    assert_eq!(changes(&[1.0, 1.0, 1.0], 50), []);
}

#[test]
fn trial_may_waste_a_sixteenth_and_is_not_repeated_soon() {
    // Bits would need 1,600 ms more, so HashLife gets 100.
    assert_eq!(changes(&[1.0, 1.0, 50.0, 45.0], 100), [1]);
    assert_eq!(changes(&[1.0, 1.0, 50.0, 55.0, 1.0, 1.0, 1.0], 100), [1, 3]);
}

#[test]
fn settled_policy_starts_no_trial() {
    let mut policy = Policy::new(100);
    policy.settle();
    let slow = Turn {
        generations: 1,
        seconds: 1.0,
        remaining: 1600,
    };
    for _ in 0..3 {
        assert!(!policy.should_change(slow, || 100));
    }
}
