//! `life identify`: run until the whole pattern repeats, and print its type and period.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use life::Error;
use life::engine::Simulation;
use life::repeat::{Detector, Repeat};
use shared::cli;
use shared::progress::Progress;
use shared::text::counted;

use crate::args::Options;

const DEFAULT_GENERATIONS: u64 = 10_000;

/// A population trend is reported only if it has lasted at least this many periods and at least
/// this many generations.
const MIN_TREND_PERIODS: usize = 3;
const MIN_TREND_GENERATIONS: usize = 64;

pub fn run(options: &Options) -> Result<ExitCode> {
    let generations = options.generations().unwrap_or(DEFAULT_GENERATIONS);
    let mut simulation = options.start()?;
    let first_generation = simulation.generation();
    let mut populations = Vec::new();
    let repeat = find_repeat(&mut simulation, options, generations, &mut populations)?;
    let line = match repeat {
        Some(repeat) => repeat.to_string(),
        None => format!(
            "no repeat within {}",
            counted(generations as usize, "generation")
        ),
    };
    cli::ignore_closed_pipe(writeln!(io::stdout(), "{line}"))?;
    if repeat.is_none()
        && let Some(trend) = describe_trend(&populations, first_generation)
    {
        cli::note(format!("note: {trend}"));
    }
    Ok(cli::answer(repeat.is_some()))
}

/// Adds the population of each generation to `populations`.
fn find_repeat(
    simulation: &mut Simulation,
    options: &Options,
    generations: u64,
    populations: &mut Vec<i64>,
) -> Result<Option<Repeat>> {
    simulation.generation_after(generations)?;
    let max_remembered = options.memory.saturating_mul(1 << 20) / Detector::BYTES_PER_GENERATION;
    let progress = Progress::bar(generations, "");
    let mut detector = Detector::new();
    let mut repeat = detector.observe(simulation);
    populations.push(simulation.population().total() as i64);
    let mut done = 0;
    while repeat.is_none() {
        // If the last generation is empty, it takes one more to see that it stays so.
        let needs_one_more = done == generations && simulation.population().total() == 0;
        if done >= generations && !needs_one_more {
            break;
        }
        if done >= max_remembered as u64 {
            return Err(Error::OutOfMemory(options.memory).into());
        }
        simulation.advance(1)?;
        repeat = detector.observe(simulation);
        populations.push(simulation.population().total() as i64);
        done += 1;
        progress.set(done);
    }
    Ok(repeat)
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
