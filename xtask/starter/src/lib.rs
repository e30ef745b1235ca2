//! Makes what students get from the reference solutions.
//!
//! The [`Kit`] is this workspace. [`handout`] takes the solutions out of it, and [`run`] writes the
//! result as a starter, with the sheets to read and the student's tools.

mod folder;
pub mod handout;
mod kit;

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
}

/// Does `cargo starter`.
pub fn run(options: &Options) -> Result<()> {
    folder::write(&Kit::find()?, &options.packages, &options.dir)?;
    eprintln!("Wrote a starter to {}", options.dir.display());
    Ok(())
}
