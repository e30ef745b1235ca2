//! The full program: arguments in, exit status out.

mod advice;
mod args;
mod batch;
mod identify;
mod print;
mod setup;
mod watch;

use std::process::ExitCode;

use anyhow::Result;
use life::viewer;
use shared::cli;

use args::{Args, Command};

fn main() -> ExitCode {
    cli::main(run)
}

fn run(args: Args) -> Result<ExitCode> {
    let options = match &args.command {
        Some(Command::Run { options, .. } | Command::Identify(options)) => options,
        _ => &args.options,
    };
    run_command(&args).map_err(|error| advice::add_flag(error, options.engine))
}

fn run_command(args: &Args) -> Result<ExitCode> {
    let options = &args.options;
    let is_watched = !args.print && viewer::is_possible(options.setup.pattern.as_deref());
    match &args.command {
        Some(Command::Identify(options)) => return identify::run(options),
        Some(Command::Patterns) => print::list_patterns()?,
        Some(Command::Run { options, output }) => batch::run(options, output.as_deref())?,
        None if is_watched => watch::run(options)?,
        None => print::print_generations(options)?,
    }
    Ok(ExitCode::SUCCESS)
}
