//! The tests of all that is in `src/extras/`. They are one program, to save link time.
//!
//! They rely on no more of the assignment than its sheet promises, so any correct solution passes.

mod cli;
mod engines;
mod formats;
mod pictures;
mod play;
mod repeats;
mod viewer;

use std::path::Path;

use life::world::World;
use life::{format, patterns};

/// The `life` program.
const PROGRAM: &str = env!("CARGO_BIN_EXE_life");

/// How a program ended, and what it printed.
struct Outcome {
    status: i32,
    stdout: String,
    stderr: String,
}

/// Runs a program with arguments that are separated by spaces. The file `-` is `input`.
fn run(program: &Path, args: &str, input: &str) -> Outcome {
    let output = duct::cmd(program, args.split(' '))
        .stdin_bytes(input)
        .stdout_capture()
        .stderr_capture()
        .unchecked()
        .run()
        .unwrap();
    Outcome {
        status: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

fn life(args: &str, input: &str) -> Outcome {
    run(Path::new(PROGRAM), args, input)
}

/// `pattern` is a built-in name, or the text of a file.
#[track_caller]
fn world(pattern: &str) -> World {
    let pattern = match patterns::find(pattern) {
        Some(built_in) => built_in.pattern(),
        None => format::parse(pattern).unwrap(),
    };
    pattern.into_world().unwrap()
}
