//! Running without the full screen: with a progress bar, as text, or into a GIF.

use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use shared::progress::Progress;
use shared::{cli, save};

use super::options::{DEFAULT_GENERATIONS, longest_loop};
use crate::Error;
use crate::Scene;
use crate::picture;
use crate::world::MAX_GENERATION;

/// How long the engine works between two updates of the progress bar.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(250);

/// Runs for the generations of `-g`, with a progress bar.
pub fn compute(scene: &mut impl Scene, generations: Option<u64>) -> Result<()> {
    let first = scene.generation();
    let last = last_generation(scene, generations)?;
    let progress = Progress::bar(last - first, "");
    while scene.generation() < last {
        scene.advance_toward(last, PROGRESS_INTERVAL)?;
        progress.set(scene.generation() - first);
        progress.say(format!("generation {} of {last}", scene.generation()));
    }
    Ok(())
}

/// Prints the current generation and those of `-g`, each by calling `write`.
pub fn print<S: Scene>(
    scene: &mut S,
    generations: Option<u64>,
    write: impl Fn(&S, &mut dyn Write) -> io::Result<()>,
) -> Result<()> {
    let mut output = BufWriter::new(io::stdout());
    for generation in scene.generation()..=last_generation(scene, generations)? {
        scene.advance_to(generation)?;
        write(scene, &mut output)?;
        output.flush()?;
    }
    Ok(())
}

/// Writes a GIF of the generations of `-g`. Each call of `start` must give the first generation.
pub fn save_gif<S: Scene>(
    start: impl Fn() -> Result<S>,
    generations: Option<u64>,
    path: &Path,
) -> Result<()> {
    let length = generations.unwrap_or(DEFAULT_GENERATIONS);
    let progress = Progress::spinner("Trying the run");
    let watch = |frame, count| progress.say(format!("Recording frame {frame} of {count}"));
    let recording = picture::record(start, length, longest_loop(generations), watch)?;
    drop(progress);
    if let Some(remark) = &recording.remark {
        cli::note(format!("note: {remark}"));
    }
    Ok(save::write_file(path, |file| {
        file.write_all(&recording.bytes)
    })?)
}

/// Whether a file's name ends in this extension, in either case.
pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension()
        .is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

fn last_generation(scene: &impl Scene, generations: Option<u64>) -> Result<u64, Error> {
    let last = scene
        .generation()
        .saturating_add(generations.unwrap_or(DEFAULT_GENERATIONS));
    if last > MAX_GENERATION {
        return Err(Error::TooLate);
    }
    Ok(last)
}
