//! `life run`: compute without showing, perhaps write a file, and print the last *heading*, which
//! is the line with the generation and the population.
//!
//! The file's name is checked before any work, so that a wrong name does not cost a long run. The
//! file is written before the heading is printed, so that it is saved even if printing fails.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use anyhow::{Result, bail};
use life::engine::Simulation;
use life::output::{self, has_extension};
use life::run::{FileKind, heading};
use shared::progress::Progress;
use shared::text::FileError;
use shared::{cli, save};

use crate::args::Options;

pub fn run(options: &Options, output: Option<&Path>) -> Result<()> {
    let simulation = match output {
        None => compute(options.start()?, options)?,
        Some(path) if path == "-" => return run_to_stdout(options),
        Some(path) if has_extension(path, "gif") => run_to_gif(options, path)?,
        Some(path) => run_to_file(options, path)?,
    };
    let printed = writeln!(io::stdout(), "{}", heading(&simulation));
    Ok(cli::ignore_closed_pipe(printed)?)
}

/// The RLE takes standard output, so the heading goes to standard error.
fn run_to_stdout(options: &Options) -> Result<()> {
    let simulation = compute(options.start()?, options)?;
    let mut stdout = BufWriter::new(io::stdout());
    FileKind::Rle.write(&simulation, &mut stdout)?;
    stdout.flush()?;
    cli::note(heading(&simulation));
    Ok(())
}

fn run_to_file(options: &Options, path: &Path) -> Result<Simulation> {
    let Ok(format) = FileKind::of(path) else {
        let cause = "the name must end in .rle, .cells, .png or .gif";
        bail!(FileError::new(path, cause));
    };
    save::check_writable(path)?;
    let simulation = compute(options.start()?, options)?;
    let progress = Progress::spinner("Saving");
    save::write_file(path, |file| format.write(&simulation, file))?;
    drop(progress);
    Ok(simulation)
}

fn run_to_gif(options: &Options, path: &Path) -> Result<Simulation> {
    save::check_writable(path)?;
    let world = options.world()?;
    let start = || Ok(options.config().start(&world)?);
    output::save_gif(start, options.generations(), path)?;
    // The GIF may have stopped after one period, and the heading is that of the whole run.
    compute(start()?, options)
}

fn compute(mut simulation: Simulation, options: &Options) -> Result<Simulation> {
    output::compute(&mut simulation, options.generations())?;
    Ok(simulation)
}
