//! The public interface to the three engines. It chooses an engine, counts the generations, and
//! refuses bad requests, so that no engine has to.

use std::time::{Duration, Instant};

use shared::Grid;

use super::auto::Auto;
use super::backend::Backend;
use super::bits::Bits;
use super::hash::HashLife;
use super::plain::Plain;
use super::view;
use crate::Error;
use crate::Scene;
use crate::assignment::{Cell, EXTROVERT, KINDS, Kind};
use crate::world::{Area, Bounds, Builder, Cells, Population, Rule, Strip, World};
use crate::world::{MAX_COORDINATE, MAX_GENERATION, MAX_STRIPS};

/// An engine's cap on memory, unless another is given.
pub const DEFAULT_MEMORY_MIB: usize = 2048;

/// The cap for a copy that is run a few generations ahead.
const LOOKAHEAD_MEMORY_MIB: usize = 64;

/// The longest that an engine runs in one call. Adding a huge time to the clock would overflow.
const MAX_TIME: Duration = Duration::from_secs(60 * 60);

/// The algorithm that computes the generations. All three give the same cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Engine {
    /// The assignment's board, one square at a time
    Plain,
    /// A board or the open plane, 64 cells to a word
    Bits,
    /// The open plane, by HashLife
    Hash,
}

/// A world that has been loaded into an engine, and can be run.
pub struct Simulation {
    backend: Box<dyn Backend>,
    rule: Rule,
    bounds: Option<Bounds>,
    generation: u64,
}

impl Simulation {
    /// Starts a world on the engine that suits it best. On the open plane, it may switch engines as
    /// it runs.
    pub fn new(world: &World) -> Result<Self, Error> {
        Self::with_memory(world, DEFAULT_MEMORY_MIB)
    }

    /// Like [`Simulation::new`], with a cap on the engine's memory.
    pub fn with_memory(world: &World, memory_mib: usize) -> Result<Self, Error> {
        if world.bounds.is_some() {
            return Self::with_engine(world, Engine::Bits, memory_mib);
        }
        check_world(world)?;
        let auto = Auto::new(&world.cells, world.rule, memory_mib)?;
        Ok(Self::on_backend(world, Box::new(auto)))
    }

    /// Starts a world on a chosen engine. `memory_mib` caps the memory of `Bits` and `Hash`.
    pub fn with_engine(world: &World, engine: Engine, memory_mib: usize) -> Result<Self, Error> {
        check_world(world)?;
        let backend = start_backend(world, engine, memory_mib)?;
        Ok(Self::on_backend(world, backend))
    }

    fn on_backend(world: &World, backend: Box<dyn Backend>) -> Self {
        Self {
            backend,
            rule: world.rule,
            bounds: world.bounds,
            generation: world.generation,
        }
    }

    /// Runs this many generations more.
    pub fn advance(&mut self, generations: u64) -> Result<(), Error> {
        let goal = self.generation_after(generations)?;
        while self.generation < goal {
            self.advance_toward(goal, MAX_TIME)?;
        }
        Ok(())
    }

    /// Runs until generation `goal`, or until about `time` has passed, so that the caller can show
    /// progress or give up. The hash engine may need many calls to finish one jump, and the
    /// generation stays the same until it does.
    pub fn advance_toward(&mut self, goal: u64, time: Duration) -> Result<(), Error> {
        if goal > MAX_GENERATION {
            return Err(Error::TooLate);
        }
        let remaining = goal.saturating_sub(self.generation);
        let deadline = Instant::now() + time.min(MAX_TIME);
        self.generation += self.backend.advance(remaining, deadline)?;
        Ok(())
    }

    /// The current generation plus this many, or an error if that is past the last one allowed.
    pub fn generation_after(&self, generations: u64) -> Result<u64, Error> {
        let goal = self.generation.saturating_add(generations);
        if goal > MAX_GENERATION {
            return Err(Error::TooLate);
        }
        Ok(goal)
    }

    /// The number of the current generation.
    pub fn generation(&self) -> u64 {
        self.generation
    }

    /// The rule.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// The board, or `None` on the open plane.
    pub fn bounds(&self) -> Option<Bounds> {
        self.bounds
    }

    /// Counts the live cells.
    pub fn population(&self) -> Population {
        self.backend.population()
    }

    /// What a picture shows: the whole board, or on the open plane the box of the live cells.
    pub fn extent(&self) -> Option<Area> {
        self.backend.extent()
    }

    /// Draws a window in which each dot stands for a square of 2^`zoom` cells a side. `dots` is
    /// measured in dots, so dot (x, y) begins at cell (x·2^zoom, y·2^zoom).
    ///
    /// A dot is an extrovert if any of its cells is, and otherwise live if any of them is.
    pub fn view(&self, dots: Area, zoom: u32) -> Grid<Cell> {
        view::draw(self.backend.as_ref(), dots, zoom)
    }

    /// Changes one square.
    pub fn set(&mut self, x: i64, y: i64, cell: Cell) -> Result<(), Error> {
        self.check_square(x, y)?;
        if cell > EXTROVERT {
            return Err(Error::Unsupported("there is no such kind of cell"));
        }
        if cell == EXTROVERT && self.rule != Rule::Extrovert {
            return Err(Error::NoExtroverts(self.rule));
        }
        self.backend.set(x, y, cell)
    }

    /// The world as it is now, to save or to come back to.
    pub fn world(&self) -> Result<World, Error> {
        let cells = self.cells()?;
        // A world that reaches any further could be saved, but not read again.
        if let Some(area) = cells.area() {
            area.check_reach()?;
        }
        Ok(World {
            cells,
            rule: self.rule,
            bounds: self.bounds,
            generation: self.generation,
        })
    }

    /// Copies the live cells out of the engine.
    fn cells(&self) -> Result<Cells, Error> {
        // HashLife can hold far more cells than a list can. Find that out before filling the list.
        let max_cells = MAX_STRIPS as u128 * Strip::WIDTH as u128;
        if self.population().total() > max_cells {
            return Err(Error::TooManyCells);
        }
        let mut builder = Builder::default();
        self.backend
            .visit(Area::PLANE, 0, &mut |strip| builder.put_strip(strip))?;
        Ok(builder.finish())
    }

    /// Refuses a square that is off the board, or too far out on the open plane.
    fn check_square(&self, x: i64, y: i64) -> Result<(), Error> {
        let within_reach = Area::centered(2 * MAX_COORDINATE, 2 * MAX_COORDINATE);
        match self.bounds {
            Some(bounds) if !bounds.area().contains(x, y) => Err(Error::OffBoard),
            None if !within_reach.contains(x, y) => Err(Error::TooFar),
            _ => Ok(()),
        }
    }
}

impl Scene for Simulation {
    fn kinds(&self) -> &[Kind] {
        &KINDS
    }

    fn generation(&self) -> u64 {
        self.generation
    }

    fn bounds(&self) -> Option<Bounds> {
        self.bounds
    }

    fn extent(&self) -> Option<Area> {
        self.backend.extent()
    }

    fn live_count(&self) -> u128 {
        self.population().total()
    }

    fn for_each_cell(&self, visitor: &mut dyn FnMut(i64, i64, Cell)) {
        let visited = self.backend.visit(Area::PLANE, 0, &mut |strip| {
            strip.cells().for_each(|(x, y, kind)| visitor(x, y, kind));
            Ok(())
        });
        visited.expect("only a visitor can fail");
    }

    fn view(&self, dots: Area, zoom: u32) -> Grid<Cell> {
        Simulation::view(self, dots, zoom)
    }

    fn cells_after(&self, generations: u64) -> Option<Cells> {
        let mut world = self.world().ok()?;
        world.generation = 0;
        let mut copy = Self::with_memory(&world, LOOKAHEAD_MEMORY_MIB).ok()?;
        copy.advance(generations).ok()?;
        copy.cells().ok()
    }

    fn advance_toward(&mut self, goal: u64, time: Duration) -> Result<(), Error> {
        Simulation::advance_toward(self, goal, time)
    }
}

/// Refuses a world that no engine could run. Its fields are public, so it can hold anything.
fn check_world(world: &World) -> Result<(), Error> {
    if world.generation > MAX_GENERATION {
        return Err(Error::TooLate);
    }
    if let Some(bounds) = world.bounds
        && !bounds.holds(&world.cells)
    {
        return Err(Error::OffBoard);
    }
    if world.bounds.is_none() && world.rule.fills_empty_space() {
        return Err(Error::FillsThePlane(world.rule));
    }
    if world.rule != Rule::Extrovert && world.cells.population().extrovert > 0 {
        return Err(Error::NoExtroverts(world.rule));
    }
    Ok(())
}

fn start_backend(
    world: &World,
    engine: Engine,
    memory_mib: usize,
) -> Result<Box<dyn Backend>, Error> {
    let cells = &world.cells;
    let rule = world.rule;
    match (engine, world.bounds) {
        (Engine::Plain, Some(bounds)) => Ok(Box::new(Plain::new(cells, rule, bounds))),
        (Engine::Bits, bounds) => Ok(Box::new(Bits::with_cells(cells, rule, bounds, memory_mib)?)),
        (Engine::Hash, None) => Ok(Box::new(HashLife::new(cells, rule, memory_mib)?)),
        (Engine::Plain, None) => Err(Error::Unsupported("the plain engine needs a board")),
        (Engine::Hash, Some(_)) => Err(Error::Unsupported(
            "the hash engine runs on the open plane only",
        )),
    }
}
