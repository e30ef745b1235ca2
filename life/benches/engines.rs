//! Cell updates a second for each engine. Set `RAYON_NUM_THREADS=1` for one core.

use std::fmt;

use divan::Bencher;
use life::Random;
use life::assignment::Edge;
use life::engine::{DEFAULT_MEMORY_MIB, Engine, Simulation};
use life::world::{Bounds, Pattern, World};

// The shares are those that the `life` program gives a soup by default.
const SEED: u64 = 1;
const DENSITY: f64 = 0.35;
const EXTROVERTS: f64 = 0.8;

/// One run is long already, so there are few.
const SAMPLES: u32 = 10;

/// One line of the results: a square of random cells, and how it is run.
struct Case {
    engine: Engine,
    rule: &'static str,
    side: i64,
    generations: u64,
}

const CASES: [Case; 6] = [
    Case {
        engine: Engine::Plain,
        rule: "conway",
        side: 256,
        generations: 10,
    },
    Case {
        engine: Engine::Bits,
        rule: "conway",
        side: 1024,
        generations: 100,
    },
    Case {
        engine: Engine::Bits,
        rule: "conway",
        side: 4096,
        generations: 100,
    },
    Case {
        engine: Engine::Bits,
        rule: "extrovert",
        side: 4096,
        generations: 100,
    },
    Case {
        engine: Engine::Bits,
        rule: "B36/S23",
        side: 4096,
        generations: 100,
    },
    // Random cells are HashLife's worst case: nothing in them repeats.
    Case {
        engine: Engine::Hash,
        rule: "conway",
        side: 1024,
        generations: 128,
    },
];

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?} {} {}", self.engine, self.rule, self.side)
    }
}

fn main() {
    divan::main();
}

#[divan::bench(args = CASES, sample_count = SAMPLES)]
fn cell_updates(bencher: Bencher, case: &Case) {
    let world = soup(case);
    // Each run gets a new simulation, and only the second closure is timed.
    bencher
        .counter((case.side * case.side) as u64 * case.generations)
        .with_inputs(|| {
            Simulation::with_engine(&world, Some(case.engine), DEFAULT_MEMORY_MIB).unwrap()
        })
        .bench_local_refs(|simulation| simulation.advance(case.generations).unwrap());
}

/// The case's cells on a board that wraps, or on the open plane for the hash engine.
fn soup(case: &Case) -> World {
    let board = Bounds::new(case.side, case.side, Edge::Wrap).unwrap();
    let pattern = Pattern::soup(board, DENSITY, EXTROVERTS, &mut Random::new(SEED));
    let rule = case.rule.parse().unwrap();
    let bounds = match case.engine {
        Engine::Hash => None,
        _ => Some(board),
    };
    pattern.place(rule, bounds).unwrap()
}
