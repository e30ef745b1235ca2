//! Makes what students get from the reference solutions.
//!
//! The [`Kit`] is this workspace. [`handout`] takes the solutions out of it, and [`run`] writes the
//! result as a starter, with the sheets to read and the student's tools.

mod folder;
pub mod handout;
mod kit;
mod sheet;
mod update;

use std::path::PathBuf;

use anyhow::Result;

pub use kit::Kit;

/// Write a workspace for students
#[derive(clap::Parser)]
#[command(bin_name = "cargo starter")]
pub struct Options {
    /// Where to write it: a new or empty folder
    dir: PathBuf,
    /// Hand out this assignment only; may be given many times
    #[arg(short, long = "package", value_name = "NAME")]
    packages: Vec<String>,
    /// Leave out the files that a student writes; DIR may then be a starter with work in it
    #[arg(long)]
    update: bool,
}

/// Does `cargo starter`.
pub fn run(options: &Options) -> Result<()> {
    let kit = Kit::find()?;
    let dir = options.dir.display();
    if options.update {
        update::write(&kit, &options.packages, &options.dir)?;
        eprintln!("Wrote an update to {dir}. `cargo learn` sets up any program that is new.");
    } else {
        folder::write(&kit, &options.packages, &options.dir)?;
        eprintln!("Wrote a starter to {dir}");
        eprintln!("To begin, go to that folder and read its README.md.");
    }
    Ok(())
}
