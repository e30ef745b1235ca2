//! `life identify`: run until the whole pattern repeats, and say how it does.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use life::Error;
use life::repeat::{Detector, Repeat};
use shared::cli;
use shared::progress::Progress;
use shared::text::counted;

use crate::args::Options;

const DEFAULT_GENERATIONS: u64 = 10_000;

pub fn run(options: &Options) -> Result<ExitCode> {
    let generations = options.generations.unwrap_or(DEFAULT_GENERATIONS);
    let repeat = find_repeat(options, generations)?;
    let line = match repeat {
        Some(repeat) => repeat.to_string(),
        None => format!(
            "no repeat within {}",
            counted(generations as usize, "generation")
        ),
    };
    cli::ignore_closed_pipe(writeln!(io::stdout(), "{line}"))?;
    Ok(cli::answer(repeat.is_some()))
}

fn find_repeat(options: &Options, generations: u64) -> Result<Option<Repeat>> {
    let mut simulation = options.start()?;
    simulation.generation_after(generations)?;
    let most_remembered = options.memory.saturating_mul(1 << 20) / Detector::BYTES_PER_GENERATION;
    let progress = Progress::bar(generations, "");
    let mut detector = Detector::new();
    let mut repeat = detector.observe(&simulation);
    let mut done = 0;
    while repeat.is_none() {
        // If the last generation is empty, it takes one more to see that it stays so.
        let needs_one_more = done == generations && simulation.population().total() == 0;
        if done >= generations && !needs_one_more {
            break;
        }
        if done >= most_remembered as u64 {
            return Err(Error::OutOfMemory(options.memory).into());
        }
        simulation.advance(1)?;
        repeat = detector.observe(&simulation);
        done += 1;
        progress.set(done);
    }
    Ok(repeat)
}
