//! The command line. clap turns the doc comments on these types into the text of `--help`.

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand, value_parser};
use shared::text::quoted;

use crate::assignment::{MAX_SIDE, MIN_SIDE};
use crate::goal::Goal;

const EXAMPLES: &str = "\
Examples:
  sliding-puzzle 3                                    play a random 3x3
  sliding-puzzle 5x3 --scramble 20 --tui              an easy board, on the full screen
  sliding-puzzle game.txt                             play a file, or resume a saved game
  sliding-puzzle solve --board \"4 0 2/5 1 3/7 8 6\"    print a shortest solution
  sliding-puzzle scramble 10 | sliding-puzzle solve   solve a random 10x10";

/// A longer random walk would keep the player waiting for the board.
const MAX_SCRAMBLE: i64 = 10_000_000;

/// Slide the tiles into order, with the gap last.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// N, or WxH for W columns and H rows, each from 2 to 100; or a file, as for --file
    #[arg(value_name = "SIZE|FILE", value_parser = parse_start, default_value = "4")]
    pub start: Start,

    /// The random seed: the same one deals the same board
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,

    /// Deal an easier board, by this many random moves from the goal
    #[arg(long, value_name = "MOVES", value_parser = value_parser!(u32).range(1..=MAX_SCRAMBLE))]
    pub scramble: Option<u32>,

    /// Play this board, with / between the rows and 0 for the gap
    #[arg(long, value_name = "TEXT", conflicts_with_all = ["start", "seed", "scramble", "file"])]
    pub board: Option<String>,

    /// Play the board in a file, or resume a saved game
    #[arg(long, conflicts_with_all = ["start", "seed", "scramble"])]
    pub file: Option<PathBuf>,

    /// Where the gap ends up: last, unless a saved game says otherwise
    #[arg(long, value_name = "PLACE", value_parser = goal_parser())]
    pub goal: Option<Goal>,

    /// Play on the full screen, with arrow keys or the mouse
    #[arg(long)]
    pub tui: bool,
}

/// What the argument without a flag asks for.
#[derive(Clone)]
pub enum Start {
    Deal(Size),
    File(PathBuf),
}

/// The size of a board.
#[derive(Clone, Copy)]
pub struct Size {
    pub rows: usize,
    pub cols: usize,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print a solution for each board: its length, shortest or found, and the moves
    Solve(SolveArgs),
    /// Print random boards that can be solved, one a line
    Scramble(ScrambleArgs),
}

#[derive(clap::Args)]
pub struct SolveArgs {
    /// One board or many, or a saved game; - is standard input
    #[arg(default_value = "-")]
    pub file: PathBuf,

    /// Solve this board, with / between the rows and 0 for the gap
    #[arg(long, value_name = "TEXT", conflicts_with = "file")]
    pub board: Option<String>,

    /// Where the gap ends up: last, unless a saved game says otherwise
    #[arg(long, value_name = "PLACE", value_parser = goal_parser())]
    pub goal: Option<Goal>,

    /// Answer at once, with a longer solution if need be
    #[arg(long)]
    pub fast: bool,
}

#[derive(clap::Args)]
pub struct ScrambleArgs {
    /// N, or WxH for W columns and H rows, each from 2 to 100
    #[arg(value_parser = parse_size)]
    pub size: Size,

    /// The random seed: the same one deals the same boards
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,

    /// How many boards
    #[arg(long, value_name = "K", default_value_t = 1)]
    pub count: u64,

    /// Where the gap ends up
    #[arg(long, value_name = "PLACE", value_parser = goal_parser(), default_value = "last")]
    pub goal: Goal,
}

/// A valid size takes precedence over a file name, so a file named `4` must be given as `./4`.
fn parse_start(text: &str) -> Result<Start, String> {
    let size_error = match parse_size(text) {
        Ok(size) => return Ok(Start::Deal(size)),
        Err(error) => error,
    };
    if text == "-" || Path::new(text).exists() {
        Ok(Start::File(text.into()))
    } else if text.chars().all(|c| c.is_ascii_digit() || c == 'x') {
        Err(size_error)
    } else {
        let sizes = format!("N or WxH, each from {MIN_SIDE} to {MAX_SIDE}");
        Err(format!(
            "there is no file {}, and a size is {sizes}",
            quoted(text)
        ))
    }
}

/// With the words listed, clap can show them in `--help` and complete them.
fn goal_parser() -> impl TypedValueParser<Value = Goal> {
    PossibleValuesParser::new(["last", "first"]).map(|word| Goal::named(&word).unwrap_or_default())
}

fn parse_size(text: &str) -> Result<Size, String> {
    let (cols, rows) = shared::text::parse_size(text, MIN_SIDE, MAX_SIDE)?;
    Ok(Size { rows, cols })
}
