//! The front end of the full program. It loads the file, and answers queries in a dialogue or all
//! at once.

mod answer;
mod args;
mod dialogue;

use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, bail};
use shared::cli;
use shared::progress::Progress;
use shared::text::{self, FileError};

use crate::assignment::List;
use answer::Answerer;
use args::Args;

/// Even a one-letter line takes some 40 bytes in the list. So a file of short lines could be within
/// the size limit and still use up the memory.
const MAX_LINES: usize = 20_000_000;

/// The `line-search` program.
pub fn main() -> ExitCode {
    cli::main(run)
}

/// Does what the arguments ask, and gives the exit status.
fn run(args: Args) -> Result<ExitCode> {
    let is_dialogue = args.query.is_empty();
    if is_dialogue && args.file == Path::new("-") {
        bail!("the dialogue needs standard input, so FILE can be - only with --query");
    }
    let (text, encoding) = text::read_with_encoding(&args.file)?;
    let lines = into_list(text).map_err(|cause| FileError::new(&args.file, cause))?;
    if is_dialogue {
        dialogue::run(lines, encoding, &args)?;
        return Ok(ExitCode::SUCCESS);
    }

    let mut answerer = Answerer::new(&lines, &args);
    let mut output = BufWriter::new(io::stdout());
    let mut found_all = true;
    // The queries go on after a closed pipe, since they decide the exit status.
    for query in &args.query {
        let found = answerer.find(query);
        found_all &= !found.is_empty();
        cli::ignore_closed_pipe(answerer.write(query, &found, &mut output))?;
    }
    cli::ignore_closed_pipe(output.flush())?;
    Ok(cli::answer(found_all))
}

fn into_list(text: String) -> Result<List<String>, &'static str> {
    let _progress = Progress::spinner("Building the list");
    // A newline at the very end begins no further line.
    let lines = text.strip_suffix('\n').unwrap_or(&text);
    if 1 + memchr::memchr_iter(b'\n', lines.as_bytes()).count() > MAX_LINES {
        return Err("this has more than the limit of 20 million lines");
    }
    Ok(text::lines(&text).map(String::from).collect())
}
