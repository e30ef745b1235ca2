//! A [`Simulation`] as the viewer wants it: with a name, and able to start over.

use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;
use shared::Random;

use crate::Error;
use crate::Scene;
use crate::assignment::{Cell, EXTROVERT, Edge};
use crate::engine::{Engine, Simulation};
use crate::extras::frontend::options::{DEFAULT_DENSITY, Soup};
use crate::extras::viewer::{Labels, Subject};
use crate::world::{Bounds, Cells, Pattern, Population, Rule, Strip, World};
use crate::{format, picture};

/// Extroverts need many neighbors and soon die out, so a soup starts with plenty of them.
const DEFAULT_EXTROVERT_SHARE: f64 = 0.8;

const EXTROVERTS_ARE_GONE: &str =
    "The extroverts have died out. To see some that last: life extrovert-gallery";

/// How a run makes its soups and starts its engines.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct RunConfig {
    /// `None` leaves the choice to [`Simulation::with_memory`].
    pub engine: Option<Engine>,
    /// The cap on the engine's memory.
    pub memory_mib: usize,
    /// The share of a soup's squares that are live.
    pub density: f64,
    /// Under their rule, the share of a soup's live cells that are extroverts.
    pub extroverts: f64,
}

/// A simulation, and where it came from.
pub struct Run {
    simulation: Simulation,
    config: RunConfig,
    origin: Origin,
}

/// One generation of a [`Run`], to come back to.
pub struct RunBackup {
    world: World,
    origin: Origin,
}

#[derive(Clone)]
struct Origin {
    name: String,
    soup: Option<Soup>,
    had_extroverts: bool,
}

/// The kinds of file that hold one generation.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum FileKind {
    /// `.rle`
    Rle,
    /// `.cells`
    Cells,
    /// `.png`
    Png,
}

impl RunConfig {
    /// The settings for the usual soups.
    pub fn new(engine: Option<Engine>, memory_mib: usize) -> Self {
        Self {
            engine,
            memory_mib,
            density: DEFAULT_DENSITY,
            extroverts: DEFAULT_EXTROVERT_SHARE,
        }
    }

    /// Starts an engine on a world.
    pub fn start(self, world: &World) -> Result<Simulation, Error> {
        match self.engine {
            Some(engine) => Simulation::with_engine(world, engine, self.memory_mib),
            None => Simulation::with_memory(world, self.memory_mib),
        }
    }

    /// A soup around the origin, on a board of its size or on the open plane.
    pub fn soup(self, soup: Soup, rule: Rule, bounds: Option<Bounds>) -> Result<World, Error> {
        let square = Bounds::new(soup.size.width as u64, soup.size.height as u64, Edge::Dead)?;
        let extroverts = if rule == Rule::Extrovert {
            self.extroverts
        } else {
            0.0
        };
        Pattern::soup(
            square,
            self.density,
            extroverts,
            &mut Random::new(soup.seed),
        )
        .place(rule, bounds)
    }
}

impl Run {
    /// A run of a pattern that has this name.
    pub fn new(world: &World, name: &str, config: RunConfig) -> Result<Self, Error> {
        Ok(Self {
            simulation: config.start(world)?,
            config,
            origin: Origin {
                name: name.to_owned(),
                soup: None,
                had_extroverts: world.cells.population().extrovert > 0,
            },
        })
    }

    /// A run of a soup.
    pub fn soup(
        soup: Soup,
        rule: Rule,
        bounds: Option<Bounds>,
        config: RunConfig,
    ) -> Result<Self, Error> {
        let mut run = Self::new(&config.soup(soup, rule, bounds)?, "soup", config)?;
        run.origin.soup = Some(soup);
        Ok(run)
    }

    /// Whether it began as a soup with extroverts. Most of those die within a few generations.
    pub fn is_extrovert_soup(&self) -> bool {
        self.origin.soup.is_some() && self.origin.had_extroverts
    }

    fn empty_world(&self) -> World {
        World {
            cells: Cells::default(),
            rule: self.simulation.rule(),
            bounds: self.simulation.bounds(),
            generation: 0,
        }
    }
}

impl Subject for Run {
    type Backup = RunBackup;

    fn scene(&self) -> &dyn Scene {
        &self.simulation
    }

    fn scene_mut(&mut self) -> &mut dyn Scene {
        &mut self.simulation
    }

    fn labels(&self) -> Labels {
        let mut remark = None;
        if self.is_extrovert_soup() && self.simulation.population().extrovert == 0 {
            remark = Some(EXTROVERTS_ARE_GONE);
        }
        Labels {
            name: self.origin.name.clone(),
            heading: heading(&self.simulation),
            rule: Some(self.simulation.rule().to_string()),
            kind_names: ["empty", "normal", "extrovert"].map(String::from).into(),
            soup: self.origin.soup,
            remark,
        }
    }

    /// A world has a strip for each 64 squares of a row that have a live cell among them.
    fn bytes_to_copy(&self) -> usize {
        let area = self.simulation.extent().unwrap_or_default();
        let strips_in_area = (area.width / Strip::WIDTH + 2) as u128 * area.height as u128;
        let strips = strips_in_area.min(self.simulation.population().total());
        usize::try_from(strips)
            .unwrap_or(usize::MAX)
            .saturating_mul(size_of::<Strip>())
    }

    fn copy(&self) -> Result<RunBackup> {
        Ok(RunBackup {
            world: self.simulation.world()?,
            origin: self.origin.clone(),
        })
    }

    fn restore(&mut self, copy: &RunBackup) -> Result<()> {
        // The old engine goes first, or the two together could pass the cap on memory.
        self.clear()?;
        self.simulation = self.config.start(&copy.world)?;
        self.origin = copy.origin.clone();
        Ok(())
    }

    fn set(&mut self, x: i64, y: i64, cell: Cell) -> Result<()> {
        // The extrovert rule treats normal cells as Conway's does, so it is safe to switch to it.
        if cell == EXTROVERT && self.simulation.rule() == Rule::CONWAY {
            let mut world = self.simulation.world()?;
            world.rule = Rule::Extrovert;
            self.simulation = self.config.start(&world)?;
        }
        Ok(self.simulation.set(x, y, cell)?)
    }

    fn start_soup(&mut self, soup: Soup) -> Result<()> {
        *self = Self::soup(
            soup,
            self.simulation.rule(),
            self.simulation.bounds(),
            self.config,
        )?;
        Ok(())
    }

    fn clear(&mut self) -> Result<()> {
        *self = Self::new(&self.empty_world(), "drawing", self.config)?;
        Ok(())
    }

    fn save(&self, path: &Path, file: &mut dyn Write) -> io::Result<()> {
        FileKind::of(path)?.write(&self.simulation, file)
    }
}

impl FileKind {
    /// The kind that a file's extension names. The name `-` means RLE.
    pub fn of(path: &Path) -> io::Result<Self> {
        if path == "-" {
            return Ok(Self::Rle);
        }
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        match extension.to_str() {
            Some("rle") => Ok(Self::Rle),
            Some("cells") => Ok(Self::Cells),
            Some("png") => Ok(Self::Png),
            _ => Err(io::Error::other(
                "the name must end in .rle, .cells or .png",
            )),
        }
    }

    /// Writes the current generation.
    pub fn write(self, simulation: &Simulation, file: &mut dyn Write) -> io::Result<()> {
        let world = || simulation.world().map_err(io::Error::other);
        match self {
            Self::Rle => format::write_rle(&world()?, file),
            Self::Cells => format::write_cells(&world()?, file),
            Self::Png => picture::write_png(simulation, file),
        }
    }
}

/// A line such as `Generation 100: population 66 (60 normal, 6 extrovert)`.
pub fn heading(simulation: &Simulation) -> String {
    let generation = simulation.generation();
    let population = simulation.population();
    let mut heading = format!("Generation {generation}: population {}", population.total());
    if simulation.rule() == Rule::Extrovert {
        let Population { normal, extrovert } = population;
        heading += &format!(" ({normal} normal, {extrovert} extrovert)");
    }
    heading
}
