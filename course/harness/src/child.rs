//! Running a test in the process that was started for it.

use std::alloc::System;
use std::any::Any;
use std::fmt::Display;
use std::io;
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};
use std::process;
use std::sync::OnceLock;

use cap::Cap;

use crate::clock;
use crate::report::{MEMORY_LIMIT_MIB, Panic, Report, TODO_MESSAGE};

/// Counts the memory in use. Only a child sets a limit.
#[global_allocator]
static ALLOCATOR: Cap<System> = Cap::new(System, usize::MAX);

/// What each report begins with. Only a child has one.
static KEY: OnceLock<String> = OnceLock::new();

pub fn run(test: impl FnOnce()) -> ! {
    KEY.get_or_init(|| io::read_to_string(io::stdin()).expect("the parent sends a key"));
    clock::start();
    ALLOCATOR.set_limit(MEMORY_LIMIT_MIB << 20).ok();
    panic::set_hook(Box::new(|panic| send(&describe(panic))));

    // The first report also shows the parent where the test's own output begins.
    calling("");
    if panic::catch_unwind(AssertUnwindSafe(test)).is_ok() {
        send(&Report::Passed);
    }
    process::exit(0)
}

/// Says which call comes next, and on what input. Any failure from here on begins with this text,
/// whether it is a wrong result, a panic or an endless loop.
pub fn calling(description: impl Display) {
    send(&Report::Calling(description.to_string()));
}

/// Runs code of another step, to set up what this test is about. If it fails in there, the failure
/// names that step.
pub fn relying_on<T>(step: &str, set_up: impl FnOnce() -> T) -> T {
    send(&Report::RelyingOn(step.to_owned()));
    let result = set_up();
    send(&Report::RelyingOn(String::new()));
    result
}

/// The result of a call, or `None` if it meets a `todo!()`. With this, a test can check that its
/// step agrees with another one, and still pass before that one is written.
pub fn if_written<T>(call: impl FnOnce() -> T) -> Option<T> {
    match panic::catch_unwind(AssertUnwindSafe(call)) {
        Ok(result) => Some(result),
        Err(panic) if message(&*panic).starts_with(TODO_MESSAGE) => {
            send(&Report::Recovered);
            None
        }
        Err(panic) => panic::resume_unwind(panic),
    }
}

/// The result of a call, or `None` if it panics for any reason. This is for a call of another step
/// that the test can do without, so that a mistake in that step costs nothing here.
pub fn if_it_works<T>(call: impl FnOnce() -> T) -> Option<T> {
    let result = panic::catch_unwind(AssertUnwindSafe(call));
    if result.is_err() {
        send(&Report::Recovered);
    }
    result.ok()
}

/// Whether a call panics. A `todo!()` does not count: it fails the test as usual.
pub fn panics(call: impl FnOnce()) -> bool {
    match panic::catch_unwind(AssertUnwindSafe(call)) {
        Ok(()) => false,
        Err(panic) if message(&*panic).starts_with(TODO_MESSAGE) => panic::resume_unwind(panic),
        Err(_) => {
            send(&Report::Recovered);
            true
        }
    }
}

fn send(report: &Report) {
    if let Some(key) = KEY.get() {
        // The first newline ends any line that the code under test has left open.
        println!("\n{}", report.to_line(key));
    }
}

fn describe(panic: &PanicHookInfo) -> Report {
    let mut place = String::new();
    if let Some(location) = panic.location() {
        let file = short_path(location.file());
        if !file.ends_with("harness/src/expect.rs") {
            place = format!("{file}:{}", location.line());
        }
    }
    let message = message(panic.payload()).to_owned();
    Report::Panicked(Panic { place, message })
}

/// The path of an assignment's file from its program's folder on. Generic code knows only the whole
/// path that it was compiled at.
fn short_path(file: &str) -> String {
    let file = file.replace('\\', "/");
    match file.split_once("/src/assignment/") {
        Some((folder, rest)) => {
            let program = folder.rsplit('/').next().unwrap_or_default();
            format!("{program}/src/assignment/{rest}")
        }
        None => file,
    }
}

/// A panic carries a `&str` if its message is fixed, and a `String` if that was formatted.
fn message(payload: &dyn Any) -> &str {
    match payload.downcast_ref::<String>() {
        Some(message) => message,
        None => payload.downcast_ref::<&str>().copied().unwrap_or_default(),
    }
}
