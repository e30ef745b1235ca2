//! The command line, both of the `life` program and of [`play()`].
//!
//! Each of the two has its own arguments and its own way to make a first generation: `args.rs` and
//! `setup.rs` for `life`, and `play.rs` for a game of your own. From there on they share all: the
//! `options`, and the `action` that is carried out.

mod action;
mod args;
mod batch;
mod identify;
mod options;
mod play;
mod setup;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Result, ensure};
use shared::cli;

use crate::extras::viewer::add_advice;
use crate::patterns;
use crate::world::Rule;
use action::Action;
use args::{Args, Command, Show};
pub use play::play;

/// The `life` program.
pub fn main() -> ExitCode {
    cli::main(|args| run(args).map_err(add_advice))
}

fn run(args: Args) -> Result<ExitCode> {
    match args.command {
        None => show(args.show),
        Some(Command::Classic(args)) => show_as_assigned(args, Rule::CONWAY),
        Some(Command::Extrovert(args)) => show_as_assigned(args, Rule::Extrovert),
        Some(Command::Run { setup, output }) => setup.perform(Action::Run(output)),
        Some(Command::Identify(setup)) => setup.perform(Action::Identify),
        Some(Command::Patterns) => list_patterns(),
    }
}

fn show(args: Show) -> Result<ExitCode> {
    args.setup
        .perform(Action::show(&args.setup.options, args.print))
}

/// One of the assignment's two games, which are played on a board.
fn show_as_assigned(mut args: Show, rule: Rule) -> Result<ExitCode> {
    ensure!(
        args.setup.rule.is_none(),
        "classic and extrovert name the rule, so leave out --rule"
    );
    args.setup.rule = Some(rule);
    args.setup.options.needs_board = true;
    show(args)
}

fn list_patterns() -> Result<ExitCode> {
    for pattern in patterns::ALL {
        writeln!(io::stdout(), "{:20}{}", pattern.name, pattern.description)?;
    }
    Ok(ExitCode::SUCCESS)
}
