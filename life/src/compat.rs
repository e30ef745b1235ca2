//! Older API, kept for backward compatibility.

use std::io;
use std::path::Path;

use shared::text::FileError;
use shared::{cli, save};

use crate::engine::{Engine, Simulation};
use crate::frontend::options::Size;
use crate::picture::{Film, Recording};
use crate::world::{Area, World};

#[doc(hidden)]
impl Engine {
    /// The single engine that is best for long runs. [`Simulation::new`] is often faster, since it
    /// can switch engines.
    pub fn fastest_for(world: &World) -> Self {
        if world.bounds.is_some() {
            Self::Bits
        } else {
            Self::Hash
        }
    }
}

impl Film {
    pub fn new(simulation: &Simulation, area: Area) -> io::Result<Self> {
        Self::of_scene(simulation, area)
    }

    pub fn add_frame(&mut self, simulation: &Simulation) -> io::Result<()> {
        self.add_scene(simulation)
    }
}

#[doc(hidden)]
impl Recording {
    /// Writes the file, and puts the remark on standard error.
    pub fn save(&self, path: &Path) -> Result<(), FileError> {
        if let Some(remark) = &self.remark {
            cli::note(format!("note: {remark}"));
        }
        save::write_file(path, |file| file.write_all(&self.bytes))
    }
}

impl Size {
    /// The same as [`Size::DEFAULT`].
    pub const OF_A_SOUP: Self = Self::DEFAULT;
}
