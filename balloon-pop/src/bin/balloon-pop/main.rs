//! The full `balloon-pop` program: arguments in, exit status out.

mod args;
mod dialogue;
mod picture;
mod screen;
mod solve;
mod start;

use std::process::ExitCode;

use anyhow::Result;
use shared::cli;
use shared::save::Saver;

use args::{Args, Command};

fn main() -> ExitCode {
    cli::main(run)
}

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
