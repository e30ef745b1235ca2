//! A whole program for a game of your own.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use shared::cli;
use shared::text::{self, FileError};

use super::action::Action;
use super::options::Options;
use crate::assignment::Game;
use crate::engine::{Backend, Plain};
use crate::format;
use crate::world::Area;

/// The assignment's board takes about a second for a generation of this size.
const MAX_SIDE: usize = 4096;

const PICTURE_HELP: &str =
    "A picture in the game's own symbols, or - for standard input [default: a random soup]";
const EDGE_HELP: &str = "What lies past the board: dead or wrap [default: dead]";

/// Plays a game of cells on a board.
#[derive(Parser)]
#[command(mut_arg("pattern", |arg| arg.value_name("PICTURE").help(PICTURE_HELP)))]
#[command(mut_arg("edge", |arg| arg.hide_possible_values(true).help(EDGE_HELP)))]
struct Args {
    #[command(flatten)]
    options: Options,
    /// Print the generations as text, on a terminal too
    #[arg(long)]
    print: bool,
    /// Write a .txt or a .png of the last generation, or a .gif of the run
    #[arg(short, long, value_name = "FILE", conflicts_with = "print")]
    output: Option<PathBuf>,
}

/// Gives a game a command line, the full screen of the `life` program, and its pictures. Call it
/// from `main`, and run your program with `--help`.
///
/// ```no_run
/// use std::process::ExitCode;
///
/// use life::assignment::Classic;
///
/// fn main() -> ExitCode {
///     life::play(&Classic)
/// }
/// ```
pub fn play(game: &dyn Game) -> ExitCode {
    cli::main(|args| run(game, args))
}

fn run(game: &dyn Game, args: Args) -> Result<ExitCode> {
    let kind_count = game.kinds().len();
    ensure!(
        (1..=256).contains(&kind_count),
        "a game has 1 to 256 kinds, the empty square included, and this one has {kind_count}"
    );
    let mut options = args.options;
    options.needs_board = true;
    let action = match args.output {
        Some(path) => Action::Save(path),
        None => Action::show(&options, args.print),
    };
    action.perform(&options, None, |soup_size, _memory_mib| {
        match &options.pattern {
            Some(path) => board_from_file(game, &options, path),
            None => empty_board(game, &options, soup_size.area()),
        }
    })
}

/// The picture stands in the middle of the board, as a pattern does in the `life` program.
fn board_from_file<G: Game>(game: G, options: &Options, path: &Path) -> Result<Plain<G>> {
    let rows = text::parse_file(path, |text| {
        format::parse_rows(text, game.kinds(), MAX_SIDE)
    })?;
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let frame = Area::new(0, 0, width as i64, rows.len() as i64);
    let mut board = empty_board(game, options, frame)?;
    let corner = board
        .bounds
        .shift_to_middle(frame)
        .map_err(|cause| FileError::new(path, cause))?;
    for (y, row) in (corner.y..).zip(rows) {
        for (x, cell) in (corner.x..).zip(row) {
            board.set(x, y, cell)?;
        }
    }
    Ok(board)
}

/// The board has the size of `frame`, unless the options give another.
fn empty_board<G: Game>(game: G, options: &Options, frame: Area) -> Result<Plain<G>> {
    let bounds = options
        .board(None, frame)?
        .context("this game needs a board; use --edge dead or wrap")?;
    let area = bounds.area();
    ensure!(
        area.longer_side() <= MAX_SIDE as i64,
        "this board has up to {MAX_SIDE} cells a side, so {} is too large",
        area.size()
    );
    Ok(Plain::new(game, bounds))
}
