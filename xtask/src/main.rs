//! The instructor's tool, run as `cargo grade` and `cargo autograder`.
//!
//! | Module | Holds |
//! |---|---|
//! | `upload` | Finding the work in folders, archives and a course site's download |
//! | `gradebook` | The folder that keeps a class's marks and feedback |
//! | `grade` | Grading submissions, and reporting on them |
//! | `autograder` | The same grader, packed for Gradescope |
//!
//! One submission is graded by the crate in `grader/`, which a student's `cargo grade` uses too.

mod autograder;
mod grade;
mod gradebook;
mod upload;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use shared::cli;
use starter::Kit;

use grade::KitGrader;

/// Hands out the assignments, and grades what comes back.
#[derive(Parser)]
#[command(bin_name = "cargo")]
enum Args {
    Starter(starter::Options),
    /// Grade this workspace, or each folder, archive or source file. This runs their code
    Grade(grade::Options),
    /// Write an autograder for Gradescope, with no solution in it
    Autograder {
        /// The zip to write
        file: PathBuf,
        /// Grade this assignment only; may be given many times
        #[arg(short, long = "package", value_name = "NAME")]
        packages: Vec<String>,
    },
    /// Build what grading needs, and grade nothing. An autograder's setup runs this
    #[command(hide = true)]
    Prepare,
}

fn main() -> ExitCode {
    cli::main(run)
}

fn run(args: Args) -> Result<ExitCode> {
    let kit = Kit::find()?;
    match args {
        Args::Starter(options) => {
            starter::run(&options)?;
            Ok(ExitCode::SUCCESS)
        }
        Args::Grade(options) => grade::run(&kit, &options),
        Args::Autograder { file, packages } => {
            autograder::write(&kit, &packages, &file)?;
            cli::note(format!("Wrote an autograder to {}", file.display()));
            Ok(ExitCode::SUCCESS)
        }
        Args::Prepare => {
            KitGrader::new(
                &kit,
                &kit.assignments(&[])?,
                course::testing::SECONDS_PER_TEST,
            )?;
            Ok(ExitCode::SUCCESS)
        }
    }
}
