//! `cargo grade`: grade each submission, and report.

mod class;
mod options;
mod update;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use course::Handout;
use shared::{cli, save};
use starter::Kit;

use crate::grader::Grader;
use crate::gradescope::{self, Secret};
use crate::marks::{Manual, MarksFolder, Roster, table};
use crate::submissions::{self, Student, Upload, is_same_id};
pub use options::Options;

pub fn run(kit: &Kit, options: &Options) -> Result<ExitCode> {
    let names = programs_to_grade(kit, options)?;
    let uploads = uploads(kit, options)?;
    ensure!(
        uploads.len() == 1 || options.gradescope.is_none(),
        "--gradescope takes one submission"
    );
    let mut roster = None;
    if let Some(path) = &options.roster {
        roster = Some(Roster::read(path, options.column.as_deref())?);
    }
    let mut marks = match &options.out {
        // With nothing to grade, no program gets a new column.
        Some(folder) if uploads.is_empty() => Some(MarksFolder::open(folder, &[], roster)?),
        Some(folder) => Some(MarksFolder::open(folder, &names, roster)?),
        None => None,
    };
    for path in options.gradescope.iter().chain(&options.csv) {
        save::check_writable(path)?;
    }

    if let Some(marks) = &mut marks
        && uploads.is_empty()
        && options.csv.is_none()
    {
        // Only `manual.csv` or a roster is to be taken in, so nothing has to be built.
        marks.finish()?;
        return Ok(ExitCode::SUCCESS);
    }

    let grader = Grader::new(kit, &names, options.time_limit)?;
    if let Some(marks) = &mut marks {
        marks.reload()?;
    }
    let mut hidden_tests = None;
    if kit.packed.is_some() {
        hidden_tests = Some(Secret::take(&kit.root.join(Handout::PATH))?);
    }
    let class = class::grade(kit, &grader, &uploads, marks.as_mut())?;
    drop(hidden_tests);

    if let Some(path) = &options.gradescope {
        let results = gradescope::results(&class.records[0]);
        save::write_file(path, |file| file.write_all(results.as_bytes()))?;
    }
    if let Some(path) = &options.csv {
        let no_marks = Manual::new();
        let manual = marks.as_ref().map_or(&no_marks, MarksFolder::manual);
        let table = table::csv(&Vec::from_iter(&class.records), &names, manual)?;
        save::write_file(path, |file| file.write_all(&table))?;
    }
    if let Some(marks) = &mut marks {
        marks.finish()?;
    }
    Ok(class.exit_status(options.fail_under))
}

/// A student's archive may hold the programs of other weeks too, which would add to this mark. So
/// without `-p`, one more submission is graded for the programs that the folder has.
fn programs_to_grade(kit: &Kit, options: &Options) -> Result<Vec<String>> {
    let names = kit.assignments(&options.packages)?;
    let Some(folder) = options.out.as_ref().filter(|_| options.packages.is_empty()) else {
        return Ok(names);
    };
    let own = MarksFolder::programs_in(folder)?;
    if options.class.is_none() && !options.submissions.is_empty() {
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
    let paths = &options.submissions;
    let mut named = submissions::uploads_at(paths);
    if options.class.is_none() && options.out.is_none() {
        if paths.is_empty() {
            return Ok(submissions::uploads_at(std::slice::from_ref(&kit.root)));
        }
        // No file is named after these IDs, and only the whole path tells two of them apart.
        for upload in &mut named {
            upload.student.id = upload.title.clone();
        }
        return Ok(named);
    }

    if let Some(id) = &options.id {
        ensure!(named.len() == 1, "--id takes one submission");
        ensure!(!id.trim().is_empty(), "--id is empty");
        named[0].student = Student::with_id(id);
    }
    if options.out.is_some() {
        check_ids(paths, &named)?;
    }
    // With nothing to grade, `--out` still takes in the marks of `manual.csv`.
    let mut uploads = Vec::new();
    if let Some(download) = &options.class {
        uploads = submissions::uploads_in(download, options.out.as_deref())?;
    }
    uploads.extend(Upload::by_student(named));
    Ok(uploads)
}

/// A slip on the command line must not add a row, or mix up two students.
fn check_ids(paths: &[PathBuf], uploads: &[Upload]) -> Result<()> {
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
