//! The command line. `clap` builds the parser from these types, and `--help` from their comments.

use std::path::PathBuf;

const EXAMPLES: &str = "\
Examples:
  balloon-pop                                    play a random board
  balloon-pop --tui --clearable                  play with the mouse, on a board that can be cleared
  balloon-pop game.txt                           play a board file, or resume a saved game
  balloon-pop solve --seed 7 | balloon-pop --seed 7    replay the solver's game";

/// Pop clusters of balloons of one color. A cluster of n scores n(n-1).
#[derive(clap::Parser)]
#[command(version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub source: Source,
    /// Play on the full screen, with the mouse or arrow keys
    #[arg(long)]
    pub tui: bool,
}

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the solver's moves and its score. With no FILE and no deal, it reads standard input
    Solve {
        #[command(flatten)]
        source: Source,
        /// How many boards the search keeps; more is slower and better [default: by board size]
        #[arg(long, value_name = "W")]
        width: Option<usize>,
    },
}

/// Where the board comes from.
#[derive(clap::Args)]
pub struct Source {
    /// A board file or a saved game
    // clap groups the options of a struct under its name, so this conflicts with all of them.
    #[arg(conflicts_with = "DealOptions")]
    pub file: Option<PathBuf>,
    // This is `None` if none of its options is given.
    #[command(flatten)]
    pub deal: Option<DealOptions>,
}

/// The shape of a random board.
#[derive(clap::Args, Default, Clone, Copy)]
pub struct DealOptions {
    /// Rows of a random board, 1 to 40 [default: 15]
    #[arg(long, value_name = "R")]
    pub rows: Option<usize>,
    /// Columns of a random board, 1 to 40 [default: 12]
    #[arg(long, value_name = "C")]
    pub cols: Option<usize>,
    /// Colors of a random board, 2 to 6 [default: 4]
    #[arg(long, value_name = "K")]
    pub colors: Option<usize>,
    /// The random seed: the same one deals the same board
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Deal a board that can be popped to the last balloon
    #[arg(long)]
    pub clearable: bool,
}
