//! The commands of the `life` program.
//!
//! `clap` makes `--help` from the doc comments of the fields and variants.

use std::path::PathBuf;

use clap::{Parser, Subcommand};

use super::setup::Setup;

const EXAMPLES: &str = "\
Examples:
  life                                    watch a soup
  life extrovert life/example.txt         watch a file, as the assignment does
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
    pub show: Show,
}

#[derive(Subcommand)]
pub enum Command {
    /// Watch Conway's game as assigned: on a board, which is the pattern's own box by default
    Classic(Show),
    /// Watch the extrovert game in the same way
    Extrovert(Show),
    /// Compute without showing, and print the last population
    Run {
        #[command(flatten)]
        setup: Setup,
        /// Write a file, in the format that its extension names; - writes RLE to standard output
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
    },
    /// Run until the pattern repeats, for up to 10000 generations or -g, and print its period
    Identify(Setup),
    /// List the built-in patterns
    Patterns,
}

#[derive(clap::Args)]
pub struct Show {
    #[command(flatten)]
    pub setup: Setup,
    /// Print the generations as text, on a terminal too
    #[arg(long)]
    pub print: bool,
}
