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
use crate::world::{Area, Bounds, Cells, Population, Rule, Strip, World};
use crate::world::{MAX_COORDINATE, MAX_GENERATION, MAX_STRIPS};

/// An engine's cap on memory, unless another is given.
pub const DEFAULT_MEMORY_MIB: usize = 2048;

/// The cap for a copy that is run a few generations ahead.
const LOOKAHEAD_MEMORY_MIB: usize = 64;

/// The longest that an engine runs in one call. Adding a huge time to the clock would overflow.
const MAX_TIME: Duration = Duration::from_secs(60 * 60);

/// The algorithm that computes the generations. All three give the same cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Engine {
    /// The assignment's board, one square at a time
    Plain,
    /// A board or the open plane, 64 cells to a word
    Bits,
    /// The open plane, by HashLife
    Hash,
}

/// A world that has been loaded into an engine, and can be run. Its other methods are those of
/// [`Scene`].
pub struct Simulation {
    backend: Box<dyn Backend>,
    rule: Rule,
    bounds: Option<Bounds>,
    generation: u64,
    /// What it was started with.
    engine: Option<Engine>,
    memory_mib: usize,
}

impl Simulation {
    /// Starts a world on the engine that suits it best. On the open plane, it may switch engines as
    /// it runs.
    pub fn new(world: &World) -> Result<Self, Error> {
        Self::with_engine(world, None, DEFAULT_MEMORY_MIB)
    }

    /// Starts a world on a chosen engine, or with `None` on the best one. `memory_mib` caps the
    /// memory of `Bits` and `Hash`.
    pub fn with_engine(
        world: &World,
        engine: Option<Engine>,
        memory_mib: usize,
    ) -> Result<Self, Error> {
        check_world(world)?;
        Ok(Self {
            backend: start_backend(world, engine, memory_mib)?,
            rule: world.rule,
            bounds: world.bounds,
            generation: world.generation,
            engine,
            memory_mib,
        })
    }

    /// Goes on from another world, with the same choice of engine and the same cap.
    pub(crate) fn load(&mut self, world: &World) -> Result<(), Error> {
        *self = Self::with_engine(world, self.engine, self.memory_mib)?;
        Ok(())
    }

    /// Runs this many generations more.
    pub fn advance(&mut self, generations: u64) -> Result<(), Error> {
        self.advance_to(self.generation_after(generations)?)
    }

    /// The rule.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// Counts the live cells.
    pub fn population(&self) -> Population {
        self.backend.population()
    }

    /// Changes one square.
    pub fn set(&mut self, x: i64, y: i64, cell: Cell) -> Result<(), Error> {
        let within_reach = Area::centered(2 * MAX_COORDINATE, 2 * MAX_COORDINATE);
        if !self
            .bounds
            .map_or(within_reach, Bounds::area)
            .contains(x, y)
        {
            return Err(if self.bounds.is_some() {
                Error::OffBoard
            } else {
                Error::TooFar
            });
        }
        if cell > EXTROVERT {
            return Err(Error::NoSuchKind);
        }
        if cell == EXTROVERT && self.rule != Rule::Extrovert {
            return Err(Error::NoExtroverts(self.rule));
        }
        self.backend.set(x, y, cell)
    }

    /// The world as it is now, to save or to come back to.
    pub fn world(&self) -> Result<World, Error> {
        // HashLife can hold far more cells than a list can. Find that out before filling the list.
        let max_cells = MAX_STRIPS as u128 * Strip::WIDTH as u128;
        if self.live_count() > max_cells {
            return Err(Error::TooManyCells);
        }
        let cells = self.backend.cells()?;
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
        match self.bounds {
            Some(bounds) => Some(bounds.area()),
            None => self.backend.live_area(),
        }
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
        view::draw(self.backend.as_ref(), dots, zoom)
    }

    fn cells_after(&self, generations: u64) -> Option<Cells> {
        let mut world = self.world().ok()?;
        world.generation = 0;
        let mut copy = Self::with_engine(&world, None, LOOKAHEAD_MEMORY_MIB).ok()?;
        copy.advance(generations).ok()?;
        copy.backend.cells().ok()
    }

    fn advance_toward(&mut self, goal: u64, time: Duration) -> Result<(), Error> {
        if goal > MAX_GENERATION {
            return Err(Error::TooLate);
        }
        let remaining = goal.saturating_sub(self.generation);
        let deadline = Instant::now() + time.min(MAX_TIME);
        self.generation += self.backend.advance(remaining, deadline)?;
        Ok(())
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
    engine: Option<Engine>,
    memory_mib: usize,
) -> Result<Box<dyn Backend>, Error> {
    let cells = &world.cells;
    let rule = world.rule;
    Ok(match (engine, world.bounds) {
        (None, None) => Box::new(Auto::new(cells, rule, memory_mib)?),
        (None | Some(Engine::Bits), bounds) => {
            Box::new(Bits::with_cells(cells, rule, bounds, memory_mib)?)
        }
        (Some(Engine::Plain), Some(bounds)) => {
            let mut plain = Plain::new(rule, bounds);
            for (x, y, cell) in cells.iter() {
                plain.set(x, y, cell)?;
            }
            Box::new(plain)
        }
        (Some(Engine::Plain), None) => return Err(Error::NeedsBoard),
        (Some(Engine::Hash), None) => Box::new(HashLife::new(cells, rule, memory_mib)?),
        (Some(Engine::Hash), Some(_)) => return Err(Error::NeedsOpenPlane),
    })
}
