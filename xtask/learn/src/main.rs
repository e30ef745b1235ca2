//! A student's `cargo learn` and `cargo handin`.
//!
//! `check.rs` has cargo build a program's tests, and runs them. `next.rs` picks the one thing to do
//! from the results, and `lesson.rs` puts that on a screen.

mod check;
mod handin;
mod lesson;
mod next;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use course::Starter;

/// Helps you through the homework.
#[derive(Parser)]
#[command(bin_name = "cargo")]
enum Args {
    /// Show your progress, and the next thing to do
    Learn(lesson::Options),
    /// Pack your work into one file to hand in
    Handin {
        /// Your student ID, such as abc1234
        id: String,
    },
}

fn main() -> ExitCode {
    run(Args::parse()).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::from(2)
    })
}

fn run(args: Args) -> Result<ExitCode> {
    let starter = Starter::find()?;
    match args {
        Args::Learn(options) => lesson::run(&starter, &options),
        Args::Handin { id } => handin::run(&starter, &id),
    }
}
