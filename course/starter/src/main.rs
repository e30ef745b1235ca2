//! `cargo starter`. It is a program of its own, so that it does not have to build the grader.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use starter::Kit;

/// Write a workspace for students
#[derive(Parser)]
#[command(bin_name = "cargo starter")]
struct Options {
    /// Where to write it: a new or empty folder
    dir: PathBuf,
    /// Hand out this assignment only; may be given many times
    #[arg(short, long = "package", value_name = "NAME")]
    packages: Vec<String>,
    /// Leave out the files that a student writes; DIR may then be a starter with work in it
    #[arg(long)]
    update: bool,
}

fn main() -> ExitCode {
    if let Err(error) = run(&Options::parse()) {
        eprintln!("error: {error:#}");
        return ExitCode::from(2);
    }
    ExitCode::SUCCESS
}

fn run(options: &Options) -> Result<()> {
    let kit = Kit::find()?;
    let dir = options.dir.display();
    if options.update {
        starter::update(&kit, &options.packages, &options.dir)?;
        eprintln!("Wrote an update to {dir}. `cargo learn` sets up any program that is new.");
    } else {
        starter::write(&kit, &options.packages, &options.dir)?;
        eprintln!("Wrote a starter to {dir}");
        eprintln!("To begin, go to that folder and read its README.md.");
    }
    Ok(())
}
