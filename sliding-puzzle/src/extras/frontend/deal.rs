//! Random solvable boards, for a new game and for the `scramble` subcommand.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::Result;
use shared::cli;

use super::args::{ScrambleArgs, Size};
use crate::assignment::PuzzleError;
use crate::game::{Game, scrambled, shuffled};
use crate::goal::Goal;
use crate::{Random, format};

/// Deals the game for a seed. With `moves`, it makes that many random moves from the goal. Without
/// it, it shuffles the tiles.
pub fn deal(size: Size, goal: Goal, moves: Option<u32>, seed: u64) -> Result<Game, PuzzleError> {
    let mut random = Random::new(seed);
    let puzzle = match moves {
        Some(moves) => scrambled(size.rows, size.cols, moves as usize, &mut random)?,
        None => shuffled(size.rows, size.cols, &mut random)?,
    };
    Ok(Game::new(goal.translate(&puzzle)).with_goal(goal))
}

/// Prints one board a line. The seed goes to standard error, so that the output can be piped to
/// `solve`.
pub fn print_boards(args: &ScrambleArgs) -> Result<ExitCode> {
    let seed = args.seed.unwrap_or_else(Random::fresh_seed);
    cli::note(format!("Seed: {seed}"));

    let mut random = Random::new(seed);
    let mut output = BufWriter::new(io::stdout());
    for _ in 0..args.count {
        let puzzle = shuffled(args.size.rows, args.size.cols, &mut random)?;
        writeln!(
            output,
            "{}",
            format::write_board(&args.goal.translate(&puzzle))
        )?;
    }
    output.flush()?;
    Ok(ExitCode::SUCCESS)
}
