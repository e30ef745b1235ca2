//! The full `sliding-puzzle` program. For the homework alone, see `examples/`.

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

fn main() -> ExitCode {
    shared::cli::main(run)
}

fn run(args: Args) -> Result<ExitCode> {
    match &args.command {
        None => play::run(&args),
        Some(Command::Solve(solve_args)) => solve::run(solve_args),
        Some(Command::Scramble(scramble_args)) => deal::print_boards(scramble_args),
    }
}
