//! The `line-search` command: arguments in, exit status out.

mod dialogue;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use shared::console::Console;
use shared::{cli, text};

/// Read a file into a linked list, and look up its lines. Lines count from 0.
#[derive(Parser)]
#[command(version, after_help = "Examples:\n  line-search words.txt")]
struct Args {
    /// The text file to search
    file: PathBuf,
}

fn main() -> ExitCode {
    cli::main(run)
}

fn run(args: Args) -> Result<ExitCode> {
    let lines = text::read(&args.file)?.lines().map(String::from).collect();
    dialogue::run(&mut Console::stdio()?, lines)?;
    Ok(ExitCode::SUCCESS)
}
