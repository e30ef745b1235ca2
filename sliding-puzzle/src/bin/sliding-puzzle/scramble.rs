//! The `scramble` subcommand: random solvable boards, one a line.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::Result;
use shared::cli;
use sliding_puzzle::assignment::Puzzle;
use sliding_puzzle::{Random, format};

use crate::args::ScrambleArgs;

/// Prints the boards. The seed goes to standard error, so that the output can be piped to `solve`.
pub fn run(args: &ScrambleArgs) -> Result<ExitCode> {
    let seed = args.seed.unwrap_or_else(Random::fresh_seed);
    cli::note(format!("Seed: {seed}"));

    let mut random = Random::new(seed);
    let mut output = BufWriter::new(io::stdout());
    for _ in 0..args.count {
        let puzzle = Puzzle::shuffled(args.size.rows, args.size.cols, &mut random)?;
        writeln!(
            output,
            "{}",
            format::write_board(&args.goal.translate(&puzzle))
        )?;
    }
    output.flush()?;
    Ok(ExitCode::SUCCESS)
}
