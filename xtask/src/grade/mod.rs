//! `cargo grade`: grade each submission, and report.
//!
//! | File | Holds |
//! |---|---|
//! | `class.rs` | Going through the uploads, and skipping the work that has not changed |
//! | `kit_grader.rs` | Grading with the hidden tests, once the reference has passed them |
//! | `sandbox.rs` | Confining a student's code |

mod class;
mod kit_grader;
mod sandbox;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use grader::{GradeOptions, report};
use shared::save;
use starter::Kit;

use crate::gradebook::Gradebook;
use crate::upload::{self, Upload};
pub use kit_grader::KitGrader;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    common: GradeOptions,
    /// Grade a course site's download: a folder or zip with entries for each student
    #[arg(long, value_name = "DOWNLOAD")]
    class: Option<PathBuf>,
    /// Keep the marks and feedback in this folder, and grade only what has changed since
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub fn run(kit: &Kit, options: &Options) -> Result<ExitCode> {
    let common = &options.common;
    let names = kit.assignments(&common.packages)?;
    let uploads = uploads(kit, options)?;
    ensure!(
        uploads.len() == 1 || common.gradescope.is_none(),
        "--gradescope takes one submission"
    );
    let mut gradebook = match &options.out {
        // With nothing to grade, no program gets a new column.
        Some(folder) if uploads.is_empty() => Some(Gradebook::open(folder, &[])?),
        Some(folder) => Some(Gradebook::open(folder, &names)?),
        None => None,
    };
    for path in common.gradescope.iter().chain(&common.csv) {
        save::check_writable(path)?;
    }

    let grader = KitGrader::new(kit, &names, common.time_limit)?;
    let class = class::grade(kit, &grader, &uploads, gradebook.as_mut())?;

    if let Some(path) = &common.gradescope {
        let results = report::gradescope(&class[0]);
        save::write_file(path, |file| file.write_all(results.as_bytes()))?;
    }
    if let Some(path) = &common.csv {
        let table = report::csv(&class, &grader.programs)?;
        save::write_file(path, |file| file.write_all(&table))?;
    }
    if let Some(gradebook) = &mut gradebook {
        gradebook.finish()?;
    }
    Ok(common.exit_status(&class).into())
}

fn uploads(kit: &Kit, options: &Options) -> Result<Vec<Upload>> {
    let paths = &options.common.submissions;
    let mut uploads: Vec<Upload> = paths.iter().map(|path| Upload::at(path)).collect();
    if options.out.is_some() {
        check_for_a_gradebook(paths, &uploads)?;
    }
    if let Some(download) = &options.class {
        uploads.extend(upload::uploads_in(download, options.out.as_deref())?);
    }
    if options.class.is_some() || options.out.is_some() {
        // With nothing to grade, `--out` still takes in the marks of `manual.csv`.
        return Ok(upload::by_student(uploads));
    }
    if uploads.is_empty() {
        uploads.push(Upload::at(&kit.root));
    }
    Ok(uploads)
}

/// A slip on the command line must not add a row, or mix up two students.
fn check_for_a_gradebook(paths: &[PathBuf], uploads: &[Upload]) -> Result<()> {
    for (path, upload) in paths.iter().zip(uploads) {
        let id = &upload.student.id;
        ensure!(path.exists(), "{}: there is no such file", path.display());
        for (other_path, other) in paths.iter().zip(uploads) {
            ensure!(
                other.student.id != *id || other_path.parent() == path.parent(),
                "{} and {} would both have the ID {id}; rename them",
                upload.title,
                other.title
            );
        }
    }
    Ok(())
}
