//! The front end of the full program: from the arguments to a game, or to a solution.

mod args;
mod dialogue;
mod picture;
mod screen;
mod solve;
mod start;

use std::process::ExitCode;

use anyhow::Result;
use shared::save::Saver;

use args::{Args, Command};

/// The `balloon-pop` program.
pub fn main() -> ExitCode {
    shared::cli::main(run)
}

/// Does what the arguments ask, and gives the exit status.
fn run(args: Args) -> Result<ExitCode> {
    match args.command {
        Some(Command::Solve { source, width }) => solve::run(source, width)?,
        None => play(&args)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn play(args: &Args) -> Result<()> {
    let start = start::load_or_deal(&args.source)?;
    let saver = Saver::new(args.source.file.as_deref());
    if args.tui {
        let deal_options = args.source.deal.unwrap_or_default();
        screen::play(start, deal_options, saver)?;
    } else {
        dialogue::play(start, saver)?;
    }
    Ok(())
}
