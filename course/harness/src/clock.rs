//! The time limit of a test. It counts the processor's time, so a busy machine fails no test.

use std::time::{Duration, Instant};
use std::{env, process, thread};

use cpu_time::ProcessTime;

const DEFAULT_SECONDS: u64 = 5;

/// The exit code of a child whose time has run out.
pub const TIMED_OUT: i32 = 124;

/// A test that waits forever takes no processor time, so the wall clock has a limit too. That one
/// grows by this many seconds for each second of work, which is enough for a very busy machine.
const SLOWEST_PACE: u32 = 30;

/// The limit.
pub fn seconds() -> u64 {
    match env::var("GRADED_SECONDS") {
        Ok(text) => text.parse().expect("GRADED_SECONDS is a whole number"),
        Err(_) => DEFAULT_SECONDS,
    }
}

/// Starts a thread that ends this process when its time has run out.
pub fn start() {
    let limit = Duration::from_secs(seconds());
    let wall_clock = Instant::now();
    let processor = ProcessTime::now();
    thread::spawn(move || {
        loop {
            thread::sleep(Duration::from_millis(100));
            let work = processor.elapsed();
            if work > limit || wall_clock.elapsed() > limit + work * SLOWEST_PACE {
                process::exit(TIMED_OUT);
            }
        }
    });
}
