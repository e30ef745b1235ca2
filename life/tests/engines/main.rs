//! The three engines. This file has the helpers.

mod agreement;
mod known_patterns;
mod limits;

use life::assignment::Edge;
use life::engine::{Engine, Simulation};
use life::world::{Bounds, Pattern, Rule, World};
use life::{Random, format, patterns};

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
fn open_soup(side: u64, rule: Rule, seed: u64) -> World {
    let square = Bounds::new(side, side, Edge::Dead).unwrap();
    let mut world = soup(square, rule, seed);
    world.bounds = None;
    world
}

fn from_file(text: &str) -> World {
    format::parse(text).unwrap().into_world().unwrap()
}

fn built_in(name: &str) -> World {
    let pattern = patterns::find(name).unwrap().pattern();
    pattern.into_world().unwrap()
}

fn start(world: &World, engine: Engine) -> Simulation {
    Simulation::with_engine(world, engine, AMPLE_MEMORY_MIB).unwrap()
}

/// A built-in pattern, some generations on.
fn after(name: &str, generations: u64) -> Simulation {
    let mut simulation = Simulation::new(&built_in(name)).unwrap();
    simulation.advance(generations).unwrap();
    simulation
}
