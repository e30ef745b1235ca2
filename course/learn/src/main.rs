//! A student's `cargo learn`, `cargo grade` and `cargo handin`.
//!
//! `check` runs the tests, `next` picks the one thing to do, and `lesson` puts that into words.

mod check;
mod choose;
mod compiler;
mod errors;
mod finish;
mod handin;
mod homework;
mod lesson;
mod next;
mod points;
mod reset;
mod screen;
mod signatures;
mod warnings;
mod watch;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use homework::Homework;
use lesson::{Controls, View};
use screen::show;

/// Helps you through the homework.
#[derive(Parser)]
#[command(bin_name = "cargo")]
enum Args {
    /// Show your progress, and the next thing to do
    Learn(Options),
    /// Show the points that the visible tests give you
    Grade(points::Options),
    /// Pack your work into one file to hand in
    Handin {
        /// Your student ID, such as abc1234
        id: String,
    },
}

#[derive(clap::Args)]
struct Options {
    /// The program to work on [default: the unfinished one that you edited last, or the easiest]
    name: Option<String>,
    /// The step to work on, done or not [default: the first that is not done]
    step: Option<String>,
    /// Run again each time you save a file; h gives a hint, l lists the steps, and q quits
    #[arg(long)]
    watch: bool,
    /// Show a hint for the next step; 2 and 3 give more away
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "1")]
    #[arg(value_parser = clap::value_parser!(u8).range(1..))]
    hint: Option<u8>,
    /// Put a file back as it was given, and keep a copy of what is there
    #[arg(long, value_name = "FILE", conflicts_with_all = ["watch", "hint"])]
    reset: Option<PathBuf>,
}

fn main() -> ExitCode {
    run(Args::parse()).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::from(2)
    })
}

fn run(args: Args) -> Result<ExitCode> {
    let homework = Homework::find()?;
    match args {
        Args::Learn(options) => learn(&homework, &options),
        Args::Grade(options) => points::run(&homework, &options),
        Args::Handin { id } => handin::run(&homework, &id),
    }
}

fn learn(homework: &Homework, options: &Options) -> Result<ExitCode> {
    let programs = homework.handout.programs(options.name.as_slice())?;
    if let Some(file) = &options.reset {
        reset::run(homework, options.name.as_deref(), file)?;
        return Ok(ExitCode::SUCCESS);
    }
    let step = options.step.as_deref();
    if let Some(step) = step {
        programs[0].rubric.check_step(step)?;
    }
    let mut view = View::Next;
    if let Some(number) = options.hint {
        view = View::Hint(number.into());
    }
    if options.watch {
        return watch::run(homework, &programs, step, view);
    }
    let lesson = choose::lesson(homework, &programs, step)?;
    show(&lesson.show(view, Controls::Commands))?;
    Ok(lesson.exit_code())
}
