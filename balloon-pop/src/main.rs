//! The `balloon-pop` command: arguments in, exit status out.

mod dialogue;
#[cfg(feature = "extras")]
mod extras;
#[cfg(feature = "extras")]
mod screen;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use balloon_pop::assignment::Board;
use balloon_pop::game::Game;
use balloon_pop::{Random, clearable, format};
use clap::Parser;
use shared::console::Console;
use shared::save::Saver;
use shared::{cli, text};

const EXAMPLES: &str = "\
Examples:
  balloon-pop                       play a random board
  balloon-pop --rows 6 --seed 7     play the same small board every time
  balloon-pop game.txt              play a board file, or resume a saved game";

/// Pop clusters of balloons of one color. A cluster of n scores n(n-1).
#[derive(Parser)]
#[command(version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
#[cfg_attr(feature = "extras", command(after_help = extras::EXAMPLES))]
struct Args {
    #[cfg(feature = "extras")]
    #[command(subcommand)]
    command: Option<extras::Command>,
    #[command(flatten)]
    source: Source,
    /// Play on the full screen, with the mouse or arrow keys
    #[cfg(feature = "extras")]
    #[arg(long)]
    tui: bool,
}

/// Where the board comes from.
#[derive(clap::Args)]
struct Source {
    /// A board file or a saved game
    #[arg(conflicts_with = "Deal")]
    file: Option<PathBuf>,
    #[command(flatten)]
    deal: Option<Deal>,
}

/// The shape of a random board.
#[derive(clap::Args, Default, Clone, Copy)]
struct Deal {
    /// Rows of a random board, 1 to 40 [default: 15]
    #[arg(long, value_name = "R")]
    rows: Option<usize>,
    /// Columns of a random board, 1 to 40 [default: 12]
    #[arg(long, value_name = "C")]
    cols: Option<usize>,
    /// Colors of a random board, 2 to 6 [default: 4]
    #[arg(long, value_name = "K")]
    colors: Option<usize>,
    /// Deal the board that belongs to this number
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Deal a board that can be popped to the last balloon
    #[arg(long)]
    clearable: bool,
}

fn main() -> ExitCode {
    cli::main(run)
}

fn run(args: Args) -> Result<ExitCode> {
    #[cfg(feature = "extras")]
    if let Some(command) = args.command {
        return command.run();
    }
    let (game, seed) = args.source.start()?;
    let saver = Saver::new(args.source.file.as_deref());
    #[cfg(feature = "extras")]
    if args.tui {
        return screen::play(game, args.source.deal.unwrap_or_default(), seed, saver);
    }
    #[cfg(feature = "extras")]
    let hinter = Some(extras::hinter());
    #[cfg(not(feature = "extras"))]
    let hinter = None;
    let mut console = Console::stdio()?;
    if let Some(seed) = seed {
        writeln!(console, "Seed: {seed}")?;
    }
    dialogue::play(&mut console, game, saver, hinter)?;
    Ok(ExitCode::SUCCESS)
}

impl Source {
    /// The game, and its seed if it was dealt.
    fn start(&self) -> Result<(Game, Option<u64>)> {
        if let Some(path) = &self.file {
            let loaded = text::parse_file(path, format::parse)?;
            if loaded.floated {
                cli::note("note: this board had air above some balloons, so they rose first");
            }
            return Ok((loaded.game, None));
        }
        let deal = self.deal.unwrap_or_default();
        let seed = deal.seed.unwrap_or_else(Random::fresh_seed);
        Ok((Game::new(deal.board(seed)?), Some(seed)))
    }
}

impl Deal {
    fn board(&self, seed: u64) -> Result<Board> {
        let (rows, cols) = (self.rows.unwrap_or(15), self.cols.unwrap_or(12));
        let (colors, mut random) = (self.colors.unwrap_or(4), Random::new(seed));
        if self.clearable {
            return Ok(clearable::deal(rows, cols, colors, &mut random)?.0);
        }
        Ok(Board::random(rows, cols, colors, &mut random)?)
    }
}
