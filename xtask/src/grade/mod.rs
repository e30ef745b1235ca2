//! `cargo grade`: grade each submission, and report.

mod class;
mod kit_grader;
mod sandbox;
mod secret;
mod update;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use course::Handout;
use grader::{GradeOptions, report};
use shared::{cli, save};
use starter::Kit;

use crate::gradebook::{Gradebook, Roster};
use crate::upload::{self, Student, Upload, is_same_id};
pub use kit_grader::KitGrader;
use secret::Secret;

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
    /// Grade the one submission as this student's, until their own entry changes
    #[arg(long, value_name = "ID", requires = "out", conflicts_with = "class")]
    id: Option<String>,
    /// The course site's own sheet. It comes back as upload/grades.csv, with the totals in it
    #[arg(long, value_name = "FILE", requires = "out")]
    roster: Option<PathBuf>,
    /// The start of the heading of the roster's column for this homework
    #[arg(long, value_name = "NAME", requires = "roster")]
    column: Option<String>,
}

pub fn run(kit: &Kit, options: &Options) -> Result<ExitCode> {
    let common = &options.common;
    let names = programs_to_grade(kit, options)?;
    let uploads = uploads(kit, options)?;
    ensure!(
        uploads.len() == 1 || common.gradescope.is_none(),
        "--gradescope takes one submission"
    );
    let mut roster = None;
    if let Some(path) = &options.roster {
        roster = Some(Roster::read(path, options.column.as_deref())?);
    }
    let mut gradebook = match &options.out {
        // With nothing to grade, no program gets a new column.
        Some(folder) if uploads.is_empty() => Some(Gradebook::open(folder, &[], roster)?),
        Some(folder) => Some(Gradebook::open(folder, &names, roster)?),
        None => None,
    };
    for path in common.gradescope.iter().chain(&common.csv) {
        save::check_writable(path)?;
    }

    if let Some(gradebook) = &mut gradebook
        && uploads.is_empty()
        && common.csv.is_none()
    {
        // Only `manual.csv` or a roster is to be taken in, so nothing has to be built.
        gradebook.finish()?;
        return Ok(ExitCode::SUCCESS);
    }

    let grader = KitGrader::new(kit, &names, common.time_limit)?;
    if let Some(gradebook) = &mut gradebook {
        gradebook.reload()?;
    }
    let mut hidden_tests = None;
    if kit.packed.is_some() {
        hidden_tests = Some(Secret::take(&kit.root.join(Handout::PATH))?);
    }
    let class = class::grade(kit, &grader, &uploads, gradebook.as_mut())?;
    drop(hidden_tests);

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

/// A student's archive may hold the programs of other weeks too, which would add to this mark. So
/// without `-p`, one more submission is graded for the programs that the folder has.
fn programs_to_grade(kit: &Kit, options: &Options) -> Result<Vec<String>> {
    let common = &options.common;
    let names = kit.assignments(&common.packages)?;
    let Some(folder) = options.out.as_ref().filter(|_| common.packages.is_empty()) else {
        return Ok(names);
    };
    let own = Gradebook::programs_in(folder)?;
    if options.class.is_none() && !common.submissions.is_empty() {
        return kit.assignments(&own);
    }
    if options.class.is_some() && !own.is_empty() && own != names {
        cli::note(format!(
            "warning: {} has marks for {}, and without -p the other programs add to its totals",
            folder.display(),
            own.join(", ")
        ));
    }
    Ok(names)
}

fn uploads(kit: &Kit, options: &Options) -> Result<Vec<Upload>> {
    let paths = &options.common.submissions;
    let mut named = upload::uploads_at(paths);
    if options.class.is_none() && options.out.is_none() {
        if paths.is_empty() {
            return Ok(upload::uploads_at(std::slice::from_ref(&kit.root)));
        }
        return Ok(named);
    }

    if let Some(id) = &options.id {
        ensure!(named.len() == 1, "--id takes one submission");
        ensure!(!id.trim().is_empty(), "--id is empty");
        named[0].student = Student::with_id(id);
    }
    if options.out.is_some() {
        check_for_a_gradebook(paths, &named)?;
    }
    // With nothing to grade, `--out` still takes in the marks of `manual.csv`.
    let mut uploads = Vec::new();
    if let Some(download) = &options.class {
        uploads = upload::uploads_in(download, options.out.as_deref())?;
    }
    uploads.extend(Upload::by_student(named));
    Ok(uploads)
}

/// A slip on the command line must not add a row, or mix up two students.
fn check_for_a_gradebook(paths: &[PathBuf], uploads: &[Upload]) -> Result<()> {
    for (path, upload) in paths.iter().zip(uploads) {
        let id = &upload.student.id;
        ensure!(path.exists(), "{}: there is no such file", path.display());
        for (other_path, other) in paths.iter().zip(uploads) {
            ensure!(
                !is_same_id(&other.student.id, id) || other_path.parent() == path.parent(),
                "{} and {} would both have the ID {id}; rename them",
                upload.title,
                other.title
            );
        }
    }
    Ok(())
}
