//! Running without the full screen: printing each generation, or writing a file.
//!
//! Throughout, `generations` is the value of `-g`. A *heading* is the line with the generation and
//! the population.

use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use shared::progress::Progress;
use shared::text::FileError;
use shared::{cli, save};

use crate::extras::subject::Subject;
use crate::{Scene, picture};

const DEFAULT_GENERATIONS: u64 = 10;
/// Without `-g`, a GIF loops over a period of up to this many generations.
const DEFAULT_LONGEST_LOOP: u64 = 1000;
const IMAGE_FORMATS: &[&str] = &["png", "gif"];

/// How long the engine works between two updates of the progress bar.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(250);

/// Prints each generation from the first.
pub fn print(mut subject: impl Subject, generations: Option<u64>) -> Result<()> {
    let mut output = BufWriter::new(io::stdout());
    for generation in subject.generation()..=last_generation(&subject, generations)? {
        subject.advance_to(generation)?;
        writeln!(output, "{}", subject.heading())?;
        subject.write_rows(&mut output)?;
        output.flush()?;
    }
    Ok(())
}

/// Prints the last heading. The file is written first, so that it is saved even if printing fails.
pub fn run(
    mut subject: impl Subject,
    generations: Option<u64>,
    output: Option<&Path>,
) -> Result<()> {
    let last = last_generation(&subject, generations)?;
    if let Some(path) = output {
        save(&mut subject, generations, path)?;
    }
    // A GIF may stop after one period, and the heading is that of the whole run.
    compute(&mut subject, last)?;
    if output == Some(Path::new("-")) {
        cli::note(subject.heading());
    } else {
        writeln!(io::stdout(), "{}", subject.heading())?;
    }
    Ok(())
}

/// Refuses a name that [`save()`] could not write to.
pub fn check_output<S: Subject>(path: &Path) -> Result<()> {
    if path != "-" {
        S::format_of(path, IMAGE_FORMATS).map_err(|cause| FileError::new(path, cause))?;
        save::check_writable(path)?;
    }
    Ok(())
}

/// Writes the run as a GIF, or its last generation in any other format. `-` is standard output.
pub fn save<S: Subject>(subject: &mut S, generations: Option<u64>, path: &Path) -> Result<()> {
    if let Ok("gif") = S::format_of(path, IMAGE_FORMATS) {
        return save_gif(subject, generations, path);
    }
    let last = last_generation(subject, generations)?;
    compute(subject, last)?;
    if path == "-" {
        let mut output = BufWriter::new(io::stdout());
        subject.write_text(S::TEXT_FORMATS[0], &mut output)?;
        return Ok(output.flush()?);
    }
    let _progress = Progress::spinner("Saving");
    Ok(save::write_file(path, |file| {
        cli::remark(subject.save(path, file)?.as_slice());
        Ok(())
    })?)
}

fn save_gif(subject: &mut impl Subject, generations: Option<u64>, path: &Path) -> Result<()> {
    let length = generations.unwrap_or(DEFAULT_GENERATIONS);
    // `-g 2` shows three generations, and so a whole period of 3.
    let longest_loop = generations.map_or(DEFAULT_LONGEST_LOOP, |length| length.saturating_add(1));
    let first = subject.backup()?;
    let progress = Progress::spinner("Recording");
    let recording = picture::record(
        subject,
        |subject| subject.restore(&first),
        length,
        longest_loop,
    )?;
    drop(progress);
    cli::remark(&recording.remarks);
    Ok(save::write_file(path, |file| {
        file.write_all(&recording.bytes)
    })?)
}

/// Runs until generation `last`, with a progress bar.
fn compute(scene: &mut dyn Scene, last: u64) -> Result<()> {
    let first = scene.generation();
    let progress = Progress::bar(last - first, "");
    while scene.generation() < last {
        scene.advance_toward(last, PROGRESS_INTERVAL)?;
        progress.set(scene.generation() - first);
        progress.say(format!("generation {} of {last}", scene.generation()));
    }
    Ok(())
}

fn last_generation(scene: &dyn Scene, generations: Option<u64>) -> Result<u64> {
    Ok(scene.generation_after(generations.unwrap_or(DEFAULT_GENERATIONS))?)
}
