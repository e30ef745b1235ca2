//! Patterns whose future is published, or can be worked out by hand.

use life::engine::Simulation;
use life::world::{Area, MAX_GENERATION};
use life::{Error, Scene, patterns};

use super::{after, world};

#[test]
fn every_built_in_pattern_has_cells() {
    for built_in in patterns::ALL {
        let population = built_in.pattern().cells.population();
        assert!(population.total() > 0, "{}", built_in.name);
    }
}

// A methuselah is a small pattern that takes long to settle. These are the published counts.
#[test]
fn methuselahs_settle_as_they_are_known_to() {
    assert_eq!(after("r-pentomino", 1103).population().total(), 116);
    assert_eq!(after("acorn", 5206).population().total(), 633);
    assert_eq!(after("diehard", 130).population().total(), 0);
}

#[test]
fn gun_adds_a_glider_in_each_period() {
    // The gun has 36 cells, and fires a glider of 5 every 30 generations.
    let periods = 10u64.pow(16);
    let gun = after("gosper-gun", 30 * periods);
    assert_eq!(gun.population().total(), 36 + 5 * u128::from(periods));
    assert_eq!(gun.world(), Err(Error::TooManyCells));
}

#[test]
fn glider_flies_until_the_last_generation() {
    // It starts with its top left at (-1, -1), and moves one cell diagonally in 4 generations.
    let mut glider = after("glider", MAX_GENERATION);
    let corner = MAX_GENERATION as i64 / 4 - 1;
    assert_eq!(glider.extent(), Some(Area::new(corner, corner, 3, 3)));
    assert_eq!(glider.advance(1), Err(Error::TooLate));
}

#[test]
fn board_that_has_settled_reaches_the_last_generation() {
    let mut blinker = Simulation::new(&world("x = 3, y = 1, rule = B3/S23:T9,9\n3o!")).unwrap();
    blinker.advance(MAX_GENERATION - 1).unwrap();
    let upright = blinker.world().unwrap().cells.area();
    assert_eq!(upright, Some(Area::new(0, -1, 1, 3)));
}

#[test]
fn oscillators_have_the_periods_that_they_are_listed_with() {
    let mut checked = 0;
    for pattern in patterns::ALL {
        if let Some(period) = listed_period(pattern.description) {
            assert_eq!(period_of(pattern.name), Some(period), "{}", pattern.name);
            checked += 1;
        }
    }
    assert!(checked > 0, "no description gives a period");
}

#[test]
fn gallery_repeats_when_all_of_its_patterns_do() {
    // Their periods are 1, 2, 3, 4 and 6.
    assert_eq!(period_of("extrovert-gallery"), Some(12));
}

/// The first generation, below 20, in which a built-in pattern is back where it began.
fn period_of(name: &str) -> Option<u64> {
    let first = world(name).cells;
    (1..20).find(|&generation| after(name, generation).world().unwrap().cells == first)
}

/// The period that a description in `life patterns` gives, if it gives one.
fn listed_period(description: &str) -> Option<u64> {
    let words: Vec<&str> = description.split(' ').collect();
    match words[..] {
        ["stays", "still"] => Some(1),
        ["repeats", "every", period, _] => Some(period.parse().unwrap()),
        _ => None,
    }
}
