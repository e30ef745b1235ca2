//! The `solve` command. It prints its moves as a player would type them, so a game can replay them.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::Result;
use shared::cli;
use shared::progress::Progress;

use super::args::Source;
use super::start;
use crate::game::Game;
use crate::solver::{self, Solution, WidthError};

/// The file name that stands for standard input.
const STANDARD_INPUT: &str = "-";

/// The progress bar counts in percent.
const PROGRESS_STEPS: u64 = 100;

/// Solves the board that the command line asks for, and prints the solution.
pub fn run(mut source: Source, width: Option<usize>) -> Result<()> {
    if source.file.is_none() && source.deal.is_none() {
        source.file = Some(PathBuf::from(STANDARD_INPUT));
    }
    let start = start::load_or_deal(&source)?;
    if let Some(seed) = start.seed {
        cli::note(format!("Seed: {seed}"));
    }
    let width = width.unwrap_or_else(|| solver::default_width(&start.game));
    let solution = solve_with_progress_bar(&start.game, width)?;
    Ok(print(&solution)?)
}

fn solve_with_progress_bar(game: &Game, width: usize) -> Result<Solution, WidthError> {
    let progress = Progress::bar(PROGRESS_STEPS, &format!("searching at width {width}"));
    solver::solve_watched(game, width, |share_done| {
        progress.set((share_done * PROGRESS_STEPS as f64) as u64);
    })
}

fn print(solution: &Solution) -> io::Result<()> {
    let mut output = BufWriter::new(io::stdout());
    for position in &solution.moves {
        writeln!(output, "{} {}", position.row, position.col)?;
    }
    let label = if solution.is_optimal {
        "optimal"
    } else {
        "best found"
    };
    writeln!(output, "# score {} ({label})", solution.score)?;
    output.flush()
}
