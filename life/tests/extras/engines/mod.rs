//! The three engines. This file has the helpers.

mod agreement;
mod known_patterns;
mod limits;
mod policy;

use life::Random;
use life::assignment::Edge;
use life::engine::{Engine, Simulation};
use life::world::{Bounds, Pattern, Rule, World};

use crate::world;

/// More than any test here needs.
const AMPLE_MEMORY_MIB: usize = 64;

/// Random cells on a board, crowded enough that some extroverts survive.
fn soup(bounds: Bounds, rule: Rule, seed: u64) -> World {
    let density = 0.45;
    let extroverts = 0.6;
    let pattern = Pattern::soup(bounds, density, extroverts, &mut Random::new(seed));
    pattern.place(rule, Some(bounds)).unwrap()
}

/// A square of random cells on the open plane.
fn open_soup(side: i64, rule: Rule, seed: u64) -> World {
    let square = Bounds::new(side, side, Edge::Dead).unwrap();
    let mut world = soup(square, rule, seed);
    world.bounds = None;
    world
}

fn start(world: &World, engine: Engine) -> Simulation {
    Simulation::with_engine(world, Some(engine), AMPLE_MEMORY_MIB).unwrap()
}

/// A built-in pattern, some generations on.
fn after(name: &str, generations: u64) -> Simulation {
    let mut simulation = Simulation::new(&world(name)).unwrap();
    simulation.advance(generations).unwrap();
    simulation
}
