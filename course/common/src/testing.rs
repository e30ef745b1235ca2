//! Listing the tests of a compiled test program, and running them one at a time.
//!
//! The caller starts the program, since the grader confines it and `cargo learn` does not.

use std::process::ExitStatus;

use anyhow::{Result, ensure};

use crate::handout::Place;

/// A test program must be started with these variables. The first asks `graded` for its summary.
pub const ENVIRONMENT: [(&str, &str); 2] = [("GRADED_SUMMARY", "1"), ("RUST_BACKTRACE", "0")];

/// How a process ended, and what it printed.
pub struct Finished {
    /// `None` if its time ran out.
    pub status: Option<ExitStatus>,
    /// Its standard output.
    pub stdout: String,
    /// Its standard error.
    pub stderr: String,
}

/// Why a test failed.
#[derive(Clone)]
pub struct Failure {
    /// What kind of failure it was.
    pub cause: Cause,
    /// The explanation, for a person.
    pub text: String,
}

/// The kinds of failure that the tools tell apart.
#[derive(Clone, PartialEq)]
pub enum Cause {
    /// The test met a `todo!()` here.
    NotWritten(Place),
    /// Something panicked here.
    Panicked(Place),
    /// Its time ran out.
    TimedOut,
    /// A wrong result, or any other failure.
    Other,
}

/// The tests that are not ignored. Only the program knows them all, since a macro may have written
/// some. `start` runs the program with some arguments.
pub fn list(start: impl Fn(&[&str]) -> Result<Finished>) -> Result<Vec<String>> {
    let ignored = names_in(&start(&["--list", "--ignored"])?)?;
    let mut tests = names_in(&start(&["--list"])?)?;
    tests.retain(|test| !ignored.contains(test));
    Ok(tests)
}

/// Runs one test, and says why it failed, if it did.
pub fn run(test: &str, start: impl Fn(&[&str]) -> Result<Finished>) -> Result<Option<Failure>> {
    // Without `--exact`, the name of one test would also match the longer names of others.
    let finished = start(&["--exact", test, "--nocapture", "--color=never"])?;
    let Some(status) = finished.status else {
        return Ok(Some(Failure {
            cause: Cause::TimedOut,
            text: "It was still running when its time was up.".to_owned(),
        }));
    };
    if status.success() && finished.stdout.contains("test result: ok. 1 passed;") {
        return Ok(None);
    }
    let text = match finished.stderr.trim() {
        "" => format!("It ended before the test did ({status})."),
        explanation => format!("{explanation:.8000}"),
    };
    let cause = cause_in(&finished.stdout).unwrap_or(Cause::Other);
    Ok(Some(Failure { cause, text }))
}

/// The step of the rubric that a test belongs to: its outermost module.
pub fn step_of(test: &str) -> Option<&str> {
    test.split_once("::").map(|(module, _)| module)
}

fn names_in(listing: &Finished) -> Result<Vec<String>> {
    let is_success = listing.status.is_some_and(|status| status.success());
    ensure!(is_success, "the tests cannot be listed: {}", listing.stderr);
    let lines = listing.stdout.lines();
    let names = lines.filter_map(|line| line.strip_suffix(": test"));
    Ok(names.map(String::from).collect())
}

/// Reads the summary that `graded` prints: a line such as `graded-summary panicked FILE:LINE`.
fn cause_in(output: &str) -> Option<Cause> {
    let summary = output
        .lines()
        .find_map(|line| line.strip_prefix("graded-summary "))?;
    let (kind, place) = summary.split_once(' ').unwrap_or((summary, ""));
    match kind {
        "not-written" => Some(Cause::NotWritten(Place::parse(place)?)),
        "panicked" => Some(Cause::Panicked(Place::parse(place)?)),
        "timed-out" => Some(Cause::TimedOut),
        _ => None,
    }
}
