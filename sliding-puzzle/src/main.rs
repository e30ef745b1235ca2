//! The `sliding-puzzle` command: arguments in, exit status out.

mod dialogue;
#[cfg(feature = "extras")]
mod extras;
#[cfg(feature = "extras")]
mod screen;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{Parser, Subcommand, value_parser};
use shared::console::Console;
use shared::save::Saver;
use shared::{cli, text};
use sliding_puzzle::assignment::{GAP, MAX_SIDE, MIN_SIDE, Puzzle, Tile};
use sliding_puzzle::game::{Game, scrambled};
use sliding_puzzle::{Random, format};

const EXAMPLES: &str = "\
Examples:
  sliding-puzzle 3                              play a random 3x3
  sliding-puzzle 5x3 --scramble 20              play an easy board, 5 wide and 3 high
  sliding-puzzle --board \"4 0 2/5 1 3/7 8 6\"    play this board
  sliding-puzzle scramble 4 --count 10          print ten boards";

/// Slide the tiles into order, with the gap last.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
#[cfg_attr(feature = "extras", command(after_help = extras::EXAMPLES))]
struct Args {
    #[command(subcommand)]
    command: Option<Command>,
    /// N, or WxH for W columns and H rows, each from 2 to 100
    #[arg(value_parser = size, default_value = "4")]
    size: (usize, usize),
    /// Deal the board that belongs to this number
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Deal an easier board, by this many random moves from the goal
    #[arg(long, value_name = "MOVES", value_parser = value_parser!(u32).range(1..=10_000_000))]
    scramble: Option<u32>,
    /// Play this board, with / between the rows and 0 for the gap
    #[arg(long, value_name = "TEXT", conflicts_with_all = ["size", "seed", "scramble", "file"])]
    board: Option<String>,
    /// Play the board in a file, or resume a saved game
    #[arg(long, conflicts_with_all = ["size", "seed", "scramble"])]
    file: Option<PathBuf>,
    /// Play on the full screen, with arrow keys or the mouse
    #[cfg(feature = "extras")]
    #[arg(long)]
    tui: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Print a way to the goal for each board: its length, shortest or found, and the moves
    #[cfg(feature = "extras")]
    Solve(extras::Solve),
    /// Print random boards that can be solved, one a line
    Scramble {
        /// N, or WxH for W columns and H rows, each from 2 to 100
        #[arg(value_parser = size)]
        size: (usize, usize),
        /// Deal the boards that belong to this number
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        /// How many boards
        #[arg(long, value_name = "K", default_value_t = 1)]
        count: u64,
    },
}

fn size(text: &str) -> Result<(usize, usize), String> {
    cli::parse_size(text, MIN_SIDE, MAX_SIDE)
}

fn main() -> ExitCode {
    cli::main(|args: Args| match args.command {
        None => play(&args),
        #[cfg(feature = "extras")]
        Some(Command::Solve(solve)) => solve.run(),
        Some(Command::Scramble { size, seed, count }) => scramble(size, seed, count),
    })
}

fn play(args: &Args) -> Result<ExitCode> {
    let (game, seed) = match (&args.board, &args.file) {
        (Some(board), _) => (format::parse_game(board).context("--board")?, None),
        (_, Some(path)) => (text::parse_file(path, format::parse_game)?, None),
        (None, None) => {
            let seed = args.seed.unwrap_or_else(Random::fresh_seed);
            (Game::new(deal(args.size, args.scramble, seed)?), Some(seed))
        }
    };
    if !game.puzzle().is_solvable() {
        let (a, b) = tiles_to_swap(game.first_puzzle());
        cli::note("This board is unsolvable: its parity is odd, and no move can change that.");
        cli::note(format!("Swap tiles {a} and {b} to mend it."));
        return Ok(cli::answer(false));
    }
    let saver = Saver::new(args.file.as_deref());
    #[cfg(feature = "extras")]
    if args.tui {
        return screen::play(game, seed, args.scramble, saver);
    }
    #[cfg(feature = "extras")]
    let adviser = Some(extras::adviser());
    #[cfg(not(feature = "extras"))]
    let adviser = None;
    let mut console = Console::stdio()?;
    if let Some(seed) = seed {
        writeln!(console, "Seed: {seed}")?;
    }
    dialogue::play(&mut console, game, saver, adviser)?;
    Ok(ExitCode::SUCCESS)
}

fn deal((cols, rows): (usize, usize), scramble: Option<u32>, seed: u64) -> Result<Puzzle> {
    let mut random = Random::new(seed);
    Ok(match scramble {
        Some(moves) => scrambled(rows, cols, moves as usize, &mut random)?,
        None => Puzzle::shuffled(rows, cols, &mut random)?,
    })
}

/// Any two tiles would do. Two that are out of order are the likeliest to be a slip of the pen.
fn tiles_to_swap(puzzle: &Puzzle) -> (Tile, Tile) {
    let mut tiles = puzzle.tiles().cells().to_vec();
    tiles.retain(|&tile| tile != GAP);
    let pair = tiles.windows(2).find(|pair| pair[0] > pair[1]);
    pair.map_or((1, 2), |pair| (pair[1], pair[0]))
}

fn scramble((cols, rows): (usize, usize), seed: Option<u64>, count: u64) -> Result<ExitCode> {
    let seed = seed.unwrap_or_else(Random::fresh_seed);
    cli::note(format!("Seed: {seed}"));
    let (mut random, mut output) = (Random::new(seed), BufWriter::new(io::stdout()));
    for _ in 0..count {
        let puzzle = Puzzle::shuffled(rows, cols, &mut random)?;
        writeln!(output, "{}", format::write_board(&puzzle))?;
    }
    output.flush()?;
    Ok(ExitCode::SUCCESS)
}
