//! `life identify`, on patterns whose periods and lifespans are well known.

use life::Random;
use life::assignment::Edge;
use life::engine::Simulation;
use life::repeat::Detector;
use life::world::{Bounds, Pattern, Rule, World};

use crate::life;

/// The line that is printed, and the exit status.
fn identify(args: &str, file: &str) -> (String, i32) {
    let done = life(&format!("identify {args}"), file);
    (done.stdout.trim_end().to_owned(), done.status)
}

#[test]
fn built_in_patterns() {
    for (args, expected) in [
        ("block", "still life"),
        ("pulsar", "oscillator, period 3"),
        ("extrovert-gallery", "oscillator, period 12"),
        ("glider", "spaceship, period 4, moves (1, 1)"),
        ("diehard", "dies out at generation 130"),
        ("diehard -g 130", "dies out at generation 130"),
    ] {
        assert_eq!(identify(args, ""), (expected.to_owned(), 0), "{args}");
    }
}

#[test]
fn repeat_that_begins_later_says_when() {
    let three_of_a_block = "OO\nO.";
    assert_eq!(
        identify("-", three_of_a_block).0,
        "still life, from generation 1"
    );
    assert_eq!(identify("-", "#CXRLE Gen=7\n3o!").0, "oscillator, period 2");
}

#[test]
fn no_repeat_is_the_answer_no() {
    let expected = "no repeat within 100 generations".to_owned();
    assert_eq!(identify("gosper-gun -g 100", ""), (expected, 1));
    assert_eq!(identify("pulsar -g 2", "").1, 1);
}

#[test]
fn glider_is_a_spaceship_even_across_an_edge_that_wraps() {
    let across_the_corner = "#CXRLE Pos=-4,-4\nx = 8, y = 8, rule = B3/S23:T8,8\nbo$2o5bo6$o!";
    assert_eq!(
        identify("-", across_the_corner).0,
        "spaceship, period 4, moves (1, 1)"
    );
}

#[test]
fn glider_between_dead_edges_ends_as_a_block() {
    let (line, _) = identify("glider --size 9", "");
    assert!(line.starts_with("still life, from generation "), "{line}");
}

#[test]
fn note_says_how_the_population_goes_on() {
    for (args, expected) in [
        (
            "r-pentomino -g 1500",
            "from generation 1103, the population stays at 116",
        ),
        ("gosper-gun -g 300", "grows by 5 cells every 30 generations"),
        ("acorn -g 300", ""),
    ] {
        let note = life(&format!("identify {args}"), "").stderr;
        assert!(note.contains(expected), "{note}");
        assert_eq!(note.is_empty(), expected.is_empty(), "{note}");
    }
}

/// The least of all the ways to shift the cells around the board.
fn shape(world: &World, width: i64, height: i64) -> Vec<(i64, i64)> {
    let mut shifted = Vec::new();
    for right in 0..width {
        for down in 0..height {
            let mut cells = Vec::new();
            for (x, y, _) in world.cells.iter() {
                cells.push(((x + right).rem_euclid(width), (y + down).rem_euclid(height)));
            }
            cells.sort();
            shifted.push(cells);
        }
    }
    shifted.into_iter().min().unwrap()
}

#[test]
fn period_on_a_board_that_wraps_is_the_least() {
    for seed in 0..600_u64 {
        let width = 3 + seed as i64 % 4;
        let height = 3 + seed as i64 / 4 % 3;
        let board = Bounds::new(width, height, Edge::Wrap).unwrap();
        let soup = Pattern::soup(board, 0.4, 0.0, &mut Random::new(seed));
        let mut simulation =
            Simulation::new(&soup.place(Rule::CONWAY, Some(board)).unwrap()).unwrap();
        let mut detector = Detector::new();
        let mut shapes = Vec::new();
        loop {
            let now = shape(&simulation.world().unwrap(), width, height);
            let seen_at = shapes.iter().position(|shape| *shape == now);
            let found = detector
                .observe(&simulation)
                .map(|repeat| repeat.from as usize);
            assert_eq!(found, seen_at, "seed {seed}");
            if found.is_some() {
                break;
            }
            shapes.push(now);
            simulation.advance(1).unwrap();
        }
    }
}
