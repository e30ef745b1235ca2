//! The front end of the full program: from the arguments to a game, solutions or random boards.

mod args;
mod deal;
mod dialogue;
mod play;
mod remarks;
mod screen;
mod solve;

use std::process::ExitCode;

use anyhow::Result;

use args::{Args, Command};

/// The `sliding-puzzle` program.
pub fn main() -> ExitCode {
    shared::cli::main(run)
}

/// Does what the arguments ask, and gives the exit status.
fn run(args: Args) -> Result<ExitCode> {
    match &args.command {
        None => play::run(&args),
        Some(Command::Solve(solve_args)) => solve::run(solve_args),
        Some(Command::Scramble(scramble_args)) => deal::print_boards(scramble_args),
    }
}
