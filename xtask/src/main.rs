//! The instructor's tool, run as `cargo starter` and `cargo grade`.
//!
//! | Module | Holds |
//! |---|---|
//! | `workspace` | The programs and their rubrics |
//! | `source` | Reading and cutting Rust source |
//! | `starter` | The workspace that students get |
//! | `grade` | Building and running a submission, and reporting on it |

mod grade;
mod source;
mod starter;
mod workspace;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use workspace::Workspace;

/// Hands out the assignments, and grades what comes back.
#[derive(Parser)]
#[command(bin_name = "cargo")]
enum Args {
    /// Write a workspace for students
    Starter {
        /// Where to write it: a new or empty folder
        dir: PathBuf,
        /// Hand out this assignment only
        #[arg(short, long, value_name = "NAME")]
        package: Option<String>,
    },
    /// Grade this workspace, or each submission. This runs their code, and is no sandbox
    Grade(grade::Options),
}

fn main() -> ExitCode {
    shared::cli::main(run)
}

fn run(args: Args) -> Result<ExitCode> {
    let workspace = Workspace::find()?;
    match args {
        Args::Starter { dir, package } => {
            starter::write(&workspace, &workspace.select(package.as_deref())?, &dir)?;
            shared::cli::note(format!("Wrote a starter to {}", dir.display()));
            Ok(ExitCode::SUCCESS)
        }
        Args::Grade(options) => grade::run(&workspace, &options),
    }
}
