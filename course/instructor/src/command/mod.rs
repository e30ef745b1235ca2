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
use crate::marks::{self, Mark, MarksFolder, Roster, marks_csv};
use crate::submissions::{self, Origin, Student, Submission, is_same_id};
use class::{Class, Results};
pub use options::Options;

pub const STATUS_ERROR: u8 = 2;

const OLD_ROSTER_NOTE: &str = "note: this uses the roster of an earlier run. If any mark has been \
    changed on the site since, give a new export with --roster before you upload";

pub fn run(kit: &Kit, options: &Options) -> Result<ExitCode> {
    let mut programs = kit.assignments(&options.packages)?;
    let roster = roster(options)?;
    let roster_ids = roster.as_ref().map(Roster::ids).unwrap_or_default();
    let submissions = submissions(kit, options, &programs, &roster_ids)?;
    ensure!(
        submissions.len() == 1 || options.gradescope.is_none(),
        "--gradescope takes one submission"
    );
    let mut folder = None;
    if let Some(path) = &options.out {
        let mut opened = MarksFolder::open(path, roster)?;
        programs = homework(&opened, options, programs, !submissions.is_empty())?;
        opened.begin(options.out_of)?;
        if options.roster.is_none() && opened.has_sent_marks() {
            cli::note(OLD_ROSTER_NOTE);
        }
        folder = Some(opened);
    }
    for path in options.gradescope.iter().chain(&options.csv) {
        save::check_writable(path)?;
    }

    // With nothing to grade, `--out` still takes in `manual.csv` and a roster.
    let mut results = Results::default();
    if !submissions.is_empty() {
        results = grade(kit, options, &programs, &submissions, folder.as_mut())?;
    }
    if let Some(path) = &options.gradescope
        && let Some(record) = results.records.first()
    {
        let json = gradescope::results(record);
        save::write_file(path, |file| file.write_all(json.as_bytes()))?;
    }
    let mut marks: Vec<_> = results.records.iter().map(Mark::of).collect();
    if let Some(folder) = &mut folder {
        folder.finish()?;
        marks = folder.marks();
    }
    if let Some(path) = &options.csv {
        let table = marks_csv::csv(&marks, &programs)?;
        save::write_file(path, |file| file.write_all(&table))?;
    }
    Ok(results.exit_status(options.fail_under))
}

/// The roster that is given, or else the one that the folder of marks was given last.
fn roster(options: &Options) -> Result<Option<Roster>> {
    let Some(folder) = &options.out else {
        return Ok(None);
    };
    let kept = marks::kept_roster(folder)?;
    match &options.roster {
        Some(path) => Roster::read(path, options.column.as_deref(), kept.as_ref()).map(Some),
        None => Ok(kept),
    }
}

fn grade(
    kit: &Kit,
    options: &Options,
    programs: &[String],
    submissions: &[Submission],
    folder: Option<&mut MarksFolder>,
) -> Result<Results> {
    let grader = Grader::new(kit, &kit.assignments(programs)?, options.time_limit)?;
    let mut wanted = grader.programs.clone();
    if !options.packages.is_empty() {
        wanted.retain(|program| options.packages.contains(&program.name));
    }
    let mut class = Class {
        grader: &grader,
        wanted,
        all_names: kit.assignments(&[])?,
        folder,
        results: Results::default(),
    };
    let mut _hidden_tests = None;
    if kit.packed.is_some() {
        _hidden_tests = Some(Secret::take(&kit.root.join(Handout::PATH))?);
    }
    class.grade(submissions)?;
    if options.class.is_some() {
        class.catch_up()?;
    }
    Ok(class.results)
}

/// A folder holds one homework, whose programs its first run fixes. A starter may have those of
/// other weeks too, so that run has to name them. `named` is all the kit's if `-p` was not given.
fn homework(
    folder: &MarksFolder,
    options: &Options,
    named: Vec<String>,
    is_grading: bool,
) -> Result<Vec<String>> {
    let own = folder.programs();
    if own.is_empty() {
        ensure!(
            !is_grading || !options.packages.is_empty() || named.len() == 1,
            "say with -p which programs this homework has; there are: {}",
            named.join(", ")
        );
        return Ok(named);
    }
    for name in &options.packages {
        ensure!(
            own.contains(name),
            "this folder holds the marks for {}; give {name} an --out of its own",
            own.join(", ")
        );
    }
    Ok(own)
}

fn submissions(
    kit: &Kit,
    options: &Options,
    programs: &[String],
    roster_ids: &[&str],
) -> Result<Vec<Submission>> {
    let paths = &options.submissions;
    let mut named = submissions::at_paths(paths, roster_ids);
    if options.class.is_none() && options.out.is_none() {
        if paths.is_empty() {
            return Ok(vec![Submission::of_references(&kit.root, programs)]);
        }
        // No file is named after these IDs, and only the whole path tells two of them apart.
        for submission in &mut named {
            submission.student.id = submission.title.clone();
        }
        return Ok(named);
    }

    if let Some(id) = &options.id {
        ensure!(named.len() == 1, "--id takes one submission");
        ensure!(!id.trim().is_empty(), "--id is empty");
        named[0].student = Student::with_id(id);
        named[0].origin = Origin::Regrade;
    }
    if options.out.is_some() {
        check_ids(paths, &named)?;
    }
    let mut all = Vec::new();
    if let Some(download) = &options.class {
        all = submissions::in_download(download, options.out.as_deref(), roster_ids)?;
    }
    all.extend(Submission::by_student(named));
    Ok(all)
}

/// A slip on the command line must not add a row, or mix up two students.
fn check_ids(paths: &[PathBuf], submissions: &[Submission]) -> Result<()> {
    for (path, submission) in paths.iter().zip(submissions) {
        let id = &submission.student.id;
        ensure!(path.exists(), "{}: there is no such file", path.display());
        for (other_path, other) in paths.iter().zip(submissions) {
            ensure!(
                !is_same_id(&other.student.id, id) || other_path.parent() == path.parent(),
                "{} and {} would both have the ID {id}; rename them",
                submission.title,
                other.title
            );
        }
    }
    Ok(())
}
