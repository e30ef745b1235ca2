//! `cargo starter`. It is a program of its own, so that it does not have to build the grader.

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    match starter::run(&starter::Options::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}
