//! The full program: arguments in, exit status out.

mod args;
mod batch;
mod identify;
mod setup;
mod show;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use life::{patterns, viewer};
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
    run_command(&args).map_err(|error| args::add_advice(error, options.engine))
}

fn run_command(args: &Args) -> Result<ExitCode> {
    let options = &args.options;
    let is_watched = !args.print && viewer::is_possible(options.setup.pattern.as_deref());
    match &args.command {
        Some(Command::Identify(options)) => return identify::run(options),
        Some(Command::Patterns) => list_patterns()?,
        Some(Command::Run { options, output }) => batch::run(options, output.as_deref())?,
        None if is_watched => show::watch(options)?,
        None => show::print_generations(options)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn list_patterns() -> Result<()> {
    for pattern in patterns::ALL {
        writeln!(io::stdout(), "{:20}{}", pattern.name, pattern.description)?;
    }
    Ok(())
}
