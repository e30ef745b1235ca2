//! `cargo play`: a full program, with a learner's own solution in place of ours.
//!
//! It is built in a copy of the workspace, under `target/`. So neither solution is ever changed.

use std::env;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use anyhow::{Result, ensure};
use clap::Parser;
use course::ASSIGNMENT;
use course::files::{self, Files};
use starter::Kit;

const STATUS_ERROR: u8 = 2;

/// Run a full program on the code that you have written in a starter
#[derive(Parser)]
#[command(bin_name = "cargo play")]
struct Options {
    /// The starter that has your work
    starter: PathBuf,
    /// The program to run
    #[arg(short, long, value_name = "NAME")]
    package: String,
    /// The program's own arguments
    #[arg(last = true)]
    args: Vec<OsString>,
}

fn main() -> ExitCode {
    run(&Options::parse()).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::from(STATUS_ERROR)
    })
}

fn run(options: &Options) -> Result<ExitCode> {
    let kit = Kit::find()?;
    let name = &kit.assignments(std::slice::from_ref(&options.package))?[0];
    let folder = format!("{name}/{ASSIGNMENT}");
    let own = files::read_folder(&options.starter.join(&folder))?;
    ensure!(
        !own.is_empty(),
        "{} has no {folder}/",
        options.starter.display()
    );

    let mut sources = workspace(&kit)?;
    sources.retain(|path, _| !Path::new(path).starts_with(&folder));
    sources.extend(files::moved_under(&own, &folder));
    let copy = kit.root.join("target").join("play");
    write_copy(&copy.join("source"), &sources)?;

    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["run", "--package", name, "--manifest-path"]);
    cargo.arg(copy.join("source").join("Cargo.toml"));
    cargo.arg("--target-dir").arg(copy.join("build"));
    let status = cargo.arg("--").args(&options.args).status()?;
    let code = status.code().and_then(|code| u8::try_from(code).ok());
    Ok(ExitCode::from(code.unwrap_or(STATUS_ERROR)))
}

/// Every package of the kit, since its manifest names them all.
fn workspace(kit: &Kit) -> Result<Files> {
    let mut files = Files::new();
    for name in ["Cargo.toml", "Cargo.lock"] {
        files.insert(name.to_owned(), kit.read(name)?);
    }
    for folder in [
        kit.assignments(&[])?,
        vec!["shared".into(), "course".into()],
    ]
    .concat()
    {
        files.extend(files::moved_under(&kit.read_folder(&folder)?, &folder));
    }
    Ok(files)
}

/// Only what has changed is written, so that cargo builds no more than it must.
fn write_copy(folder: &Path, sources: &Files) -> Result<()> {
    for path in files::list(folder)? {
        if !sources.contains_key(&path) {
            fs::remove_file(folder.join(path))?;
        }
    }
    files::write_folder(folder, sources)
}
