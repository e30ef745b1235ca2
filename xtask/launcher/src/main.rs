//! Builds one of a student's tools, and runs it. `cargo learn`, `grade` and `handin` begin here.
//!
//! The tools are a workspace of their own, so that an editor does not load them and each is built
//! only when it is asked for. An alias could not run them by itself:
//!
//! - It has no way to name their manifest that works from every folder.
//! - `cargo run` needs `--quiet`, or on Windows it reports each exit status but 0 as an error. But
//!   then the first build would be silent for a minute.

use std::env;
use std::ffi::{OsStr, OsString};
use std::io;
use std::path::PathBuf;
use std::process::{Command, ExitCode};

const STATUS_ERROR: u8 = 2;

fn main() -> ExitCode {
    let args: Vec<OsString> = env::args_os().skip(1).collect();
    let Some((tool, args)) = args.split_first() else {
        eprintln!("error: type `cargo learn`, `cargo grade` or `cargo handin`");
        return ExitCode::from(STATUS_ERROR);
    };
    build_and_run(tool, args).unwrap_or_else(|error| {
        eprintln!("error: cannot start cargo: {error}");
        ExitCode::from(STATUS_ERROR)
    })
}

fn build_and_run(tool: &OsStr, args: &[OsString]) -> io::Result<ExitCode> {
    if !cargo("build", tool).status()?.success() {
        return Ok(ExitCode::from(STATUS_ERROR));
    }
    let status = cargo("run", tool)
        .args(["--quiet", "--"])
        .args(args)
        .status()?;
    let code = status.code().and_then(|code| u8::try_from(code).ok());
    Ok(ExitCode::from(code.unwrap_or(STATUS_ERROR)))
}

/// `cargo run` sets both of these variables, so the starter can be moved after it is built.
fn cargo(action: &str, tool: &OsStr) -> Command {
    let this_package = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
    let manifest = this_package.with_file_name("tools").join("Cargo.toml");

    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command.arg(action);
    command.arg("--manifest-path").arg(manifest);
    command.arg("--package").arg(tool);
    command
}
