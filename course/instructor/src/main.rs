//! The instructor's tool, run as `cargo grade` and `cargo autograder`.
//!
//! | Module | Holds |
//! |---|---|
//! | `command` | `cargo grade`, from its options to its exit status |
//! | `submissions` | Finding the work in folders, archives and a course site's download |
//! | `grader` | From source files to points |
//! | `marks` | The folder that keeps a class's marks and feedback |
//! | `gradescope` | The same grader, packed for Gradescope |

mod command;
mod grader;
mod gradescope;
mod lock;
mod marks;
mod submissions;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use shared::cli;
use starter::Kit;

use grader::{Grader, SECONDS_PER_TEST};

/// Grades what students hand in.
#[derive(Parser)]
#[command(bin_name = "cargo")]
enum Args {
    /// Grade this workspace, or each folder, archive or source file. This runs their code
    Grade(Box<command::Options>),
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
    // An error may quote the compiler, so unlike those of the four programs it may have many lines.
    cli::main(|args| {
        run(args).or_else(|error| {
            format!("error: {error:#}").lines().for_each(cli::note);
            Ok(ExitCode::from(command::STATUS_ERROR))
        })
    })
}

fn run(args: Args) -> Result<ExitCode> {
    let kit = Kit::find()?;
    match args {
        Args::Grade(options) => command::run(&kit, &options),
        Args::Autograder { file, packages } => {
            gradescope::autograder::write(&kit, &packages, &file)?;
            cli::note(format!("Wrote an autograder to {}", file.display()));
            Ok(ExitCode::SUCCESS)
        }
        Args::Prepare => {
            Grader::new(&kit, &kit.assignments(&[])?, SECONDS_PER_TEST)?;
            Ok(ExitCode::SUCCESS)
        }
    }
}
