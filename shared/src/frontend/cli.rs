//! What the `main` of every full program does: parse the arguments, run, and pick an exit status.
//!
//! | Status | Meaning |
//! |---|---|
//! | 0 | Success, quitting included |
//! | 1 | The answer is no: not found, unsolvable |
//! | 2 | Bad arguments, a bad file or a failed write |
//!
//! After a signal there is none of these: the shell reports the signal.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, Command, Parser, value_parser};
use clap_complete::Shell;

use super::signals;
pub use super::text::show::{note, remark};

const STATUS_NO: u8 = 1;
const STATUS_ERROR: u8 = 2;

/// Longer lines of `--help` are hard to read, however wide the terminal is.
const HELP_WIDTH: usize = 100;

/// Parses the arguments, calls `run`, and reports its error if it has one.
///
/// It adds `--completions` to every program.
///
/// In `program | head`, writes fail once `head` has seen enough and closed the pipe. That error
/// gives status 0 here. A program that may have to exit with 1 must therefore catch it first, with
/// [`ignore_closed_pipe`].
pub fn main<Args: Parser>(run: impl FnOnce(Args) -> Result<ExitCode>) -> ExitCode {
    let status = match parse_and_run(run) {
        Ok(status) => status,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            note(format_args!("error: {error:#}"));
            ExitCode::from(STATUS_ERROR)
        }
    };
    signals::end_if_received();
    status
}

/// The exit status for an answer of yes or no.
pub fn answer(yes: bool) -> ExitCode {
    if yes {
        ExitCode::SUCCESS
    } else {
        ExitCode::from(STATUS_NO)
    }
}

/// Turns the error of a closed pipe into `Ok`, so that the caller can still choose its exit status,
/// or write its output file.
pub fn ignore_closed_pipe(written: io::Result<()>) -> io::Result<()> {
    match written {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        other => other,
    }
}

fn parse_and_run<Args: Parser>(run: impl FnOnce(Args) -> Result<ExitCode>) -> Result<ExitCode> {
    let completions = Arg::new("completions")
        .long("completions")
        .value_name("SHELL")
        .value_parser(value_parser!(Shell))
        .exclusive(true)
        .help("Print a Tab completion script for a shell");
    let mut command = Args::command().max_term_width(HELP_WIDTH).arg(completions);

    let matches = match command.try_get_matches_from_mut(std::env::args_os()) {
        Ok(matches) => matches,
        Err(mut error) if error.use_stderr() => {
            // clap calls any word too many a subcommand, whether or not there is one of that name.
            if let Some(word) = error.get(ContextKind::InvalidSubcommand) {
                let cause = format!("unexpected argument '{word}' found");
                error = command.error(ErrorKind::UnknownArgument, cause);
            }
            // The message may repeat an argument, and `note` escapes its control characters.
            error.to_string().lines().for_each(note);
            return Ok(ExitCode::from(STATUS_ERROR));
        }
        // clap hands back `--help` and `--version` as errors too.
        Err(help) => {
            help.print()?;
            return Ok(ExitCode::SUCCESS);
        }
    };
    if let Some(&shell) = matches.get_one::<Shell>("completions") {
        print_completions(shell, &mut command)?;
        return Ok(ExitCode::SUCCESS);
    }
    run(Args::from_arg_matches(&matches)?)
}

fn print_completions(shell: Shell, command: &mut Command) -> io::Result<()> {
    let name = command.get_name().to_owned();
    // `generate` panics when a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, command, name, &mut script);
    io::stdout().write_all(&script)
}

/// Whether the error, or any error in its chain of causes, is a write to a closed pipe.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .chain()
        .filter_map(|cause| cause.downcast_ref::<io::Error>())
        .any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
