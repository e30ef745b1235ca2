//! `life identify`: run until the whole pattern repeats, and print its type and period.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use shared::cli;
use shared::progress::Progress;
use shared::text::counted;

use super::options::Options;
use crate::repeat::Detector;
use crate::{Error, Scene};

const DEFAULT_GENERATIONS: u64 = 10_000;

/// A population trend is reported only if it has lasted at least this many periods and at least
/// this many generations.
const MIN_TREND_PERIODS: usize = 3;
const MIN_TREND_GENERATIONS: usize = 64;

pub fn run(scene: &mut dyn Scene, options: &Options) -> Result<ExitCode> {
    let generations = options.generations.unwrap_or(DEFAULT_GENERATIONS);
    let first = scene.generation();
    let last = scene.generation_after(generations)?;
    let max_remembered = options.memory.saturating_mul(1 << 20) / Detector::BYTES_PER_GENERATION;

    let progress = Progress::bar(generations, "");
    let mut detector = Detector::new();
    let mut populations = Vec::new();
    let repeat = loop {
        let repeat = detector.observe(scene);
        let population = scene.live_count();
        populations.push(population as i64);
        // If the last generation is empty, it takes one more to see that it stays so.
        if repeat.is_some() || (scene.generation() >= last && population > 0) {
            break repeat;
        }
        if populations.len() > max_remembered {
            return Err(Error::OutOfMemory(options.memory).into());
        }
        scene.advance_to(scene.generation() + 1)?;
        progress.set(scene.generation() - first);
    };
    drop(progress);

    if let Some(repeat) = repeat {
        writeln!(io::stdout(), "{repeat}")?;
    } else {
        let count = counted(generations as usize, "generation");
        cli::ignore_closed_pipe(writeln!(io::stdout(), "no repeat within {count}"))?;
        if let Some(trend) = describe_trend(&populations, first) {
            cli::note(format!("note: {trend}"));
        }
    }
    Ok(cli::answer(repeat.is_some()))
}

/// Describes the population, if it ends up periodic or growing by a fixed amount per period.
fn describe_trend(populations: &[i64], first_generation: u64) -> Option<String> {
    let last = populations.len() - 1;
    for period in 1..=last / MIN_TREND_PERIODS {
        let growth_from = |start: usize| populations[start + period] - populations[start];
        let growth = growth_from(last - period);
        let mut start = last - period;
        while start > 0 && growth_from(start - 1) == growth {
            start -= 1;
        }
        if growth < 0 || last - start < MIN_TREND_GENERATIONS.max(MIN_TREND_PERIODS * period) {
            continue;
        }
        let every = counted(period, "generation");
        let trend = if growth > 0 {
            format!(
                "grows by {} every {every}",
                counted(growth as usize, "cell")
            )
        } else if period > 1 {
            format!("repeats every {every}")
        } else {
            format!("stays at {}", populations[last])
        };
        let from = first_generation + start as u64;
        return Some(format!("from generation {from}, the population {trend}"));
    }
    None
}
