//! Builds the student's tool, and runs it. `cargo learn`, `grade` and `handin` begin here.
//!
//! The tool has a workspace of its own, so that an editor does not load it and `cargo test` does
//! not build it. An alias could not run it by itself:
//!
//! - It has no way to name that manifest which works from every folder.
//! - `cargo run` needs `--quiet`, or on Windows it reports each exit status but 0 as an error. But
//!   then the first build would be silent for a minute.

use std::env;
use std::io;
use std::path::PathBuf;
use std::process::{Command, ExitCode};

const STATUS_ERROR: u8 = 2;

fn main() -> ExitCode {
    build_and_run().unwrap_or_else(|error| {
        eprintln!("error: cannot start cargo: {error}");
        ExitCode::from(STATUS_ERROR)
    })
}

fn build_and_run() -> io::Result<ExitCode> {
    if !cargo("build").status()?.success() {
        return Ok(ExitCode::from(STATUS_ERROR));
    }
    let status = cargo("run")
        .args(["--quiet", "--"])
        .args(env::args_os().skip(1))
        .status()?;
    let code = status.code().and_then(|code| u8::try_from(code).ok());
    Ok(ExitCode::from(code.unwrap_or(STATUS_ERROR)))
}

/// `cargo run` sets both of these variables, so the starter can be moved after it is built.
fn cargo(action: &str) -> Command {
    let this_package = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
    let manifest = this_package.with_file_name("tools").join("Cargo.toml");

    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command.args([action, "--package=learn", "--manifest-path"]);
    command.arg(manifest);
    command
}
