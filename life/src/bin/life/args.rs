//! The command line, and advice on which flag fixes an error.
//!
//! `clap` makes `--help` from the doc comments of the fields and variants.

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use clap::{Parser, Subcommand};
use life::Error;
use life::engine::{DEFAULT_MEMORY_MIB, Engine, Simulation};
use life::run::RunConfig;
use life::world::World;

use crate::setup::Setup;

const EXAMPLES: &str = "\
Examples:
  life                                    watch a soup
  life extrovert-gallery                  watch a built-in pattern
  life --rule extrovert --print -g 3      print three generations
  life run gosper-gun -g 1e9              count the cells of a far generation
  life identify glider                    tell its period and speed
  life run pulsar -o pulsar.gif           write .rle, .cells, .png or .gif";

/// The Game of Life, with extrovert cells.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub options: Options,
    /// Print the generations as text, on a terminal too
    #[arg(long)]
    pub print: bool,
}

#[derive(Subcommand)]
pub enum Command {
    /// Compute without showing, and print the last population
    Run {
        #[command(flatten)]
        options: Options,
        /// Write a file, in the format that its extension names; - writes RLE to standard output
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
    },
    /// Run until the pattern repeats, for up to 10000 generations or -g, and print its period
    Identify(Options),
    /// List the built-in patterns
    Patterns,
}

/// The options that the commands have in common.
#[derive(clap::Args, Clone)]
pub struct Options {
    #[command(flatten)]
    pub setup: Setup,
    /// For comparing the engines [default: the fastest that fits]
    #[arg(long)]
    pub engine: Option<Engine>,
    /// The most memory for the engine and the full screen's history, in MiB
    #[arg(long, value_name = "MIB", default_value_t = DEFAULT_MEMORY_MIB)]
    pub memory: usize,
}

impl Options {
    pub fn config(&self) -> RunConfig {
        let mut config = RunConfig::new(self.engine, self.memory);
        config.density = self.setup.common.density.unwrap_or(config.density);
        config.extroverts = self.setup.extroverts.unwrap_or(config.extroverts);
        config
    }

    /// The world that the options ask for. The full screen builds its own.
    pub fn world(&self) -> Result<World> {
        self.setup.world(self.config())
    }

    /// Makes that world, and starts an engine on it.
    pub fn start(&self) -> Result<Simulation> {
        Ok(self.config().start(&self.world()?)?)
    }

    /// The value of `-g`.
    pub fn generations(&self) -> Option<u64> {
        self.setup.common.generations
    }
}

/// The library knows nothing of the command line, so its errors name only a cause. This adds the
/// flag that would help, if there is one. `engine` is that of `--engine`.
pub fn add_advice(error: anyhow::Error, engine: Option<Engine>) -> anyhow::Error {
    // An `anyhow::Error` can hold any type of error. This asks whether it holds the library's.
    let advice = match (error.downcast_ref::<Error>(), engine) {
        (Some(Error::FillsThePlane(_)), _) => "give it a board with --size",
        (Some(Error::OutOfMemory(_)), _) => "--memory raises it",
        (Some(Error::Unsupported(_)), Some(Engine::Hash)) => "add --edge open",
        (Some(Error::Unsupported(_)), Some(_)) => "add --size, or --edge dead or wrap",
        _ => return error,
    };
    anyhow!("{error}; {advice}")
}
