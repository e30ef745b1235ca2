//! Going through the uploads one by one.

use std::process::ExitCode;

use anyhow::Result;
use shared::cli;
use shared::progress::Progress;
use starter::Kit;

use super::update::{self, Update};
use crate::grader::{Grader, report};
use crate::marks::{MarksFolder, Record};
use crate::submissions::{Student, Upload};

/// What came of one run.
#[derive(Default)]
pub struct Class {
    pub records: Vec<Record>,
    has_error: bool,
}

impl Class {
    /// 2 if a submission could not be graded, 1 if one is below `fail_under`, and otherwise 0.
    pub fn exit_status(&self, fail_under: Option<f64>) -> ExitCode {
        if self.has_error {
            return ExitCode::from(2);
        }
        let least = fail_under.unwrap_or(0.0);
        cli::answer(self.records.iter().all(|record| record.points() >= least))
    }
}

/// Grades each upload and prints its result: a table, or with a folder of marks just one line.
pub fn grade(
    kit: &Kit,
    grader: &Grader,
    uploads: &[Upload],
    mut marks: Option<&mut MarksFolder>,
) -> Result<Class> {
    let all_names = kit.assignments(&[])?;
    let progress = Progress::bar(uploads.len() as u64, "");
    let mut class = Class::default();
    let is_graded_class = marks.as_ref().is_some_and(|book| !book.is_empty());
    for upload in uploads {
        let id = &upload.student.id;
        let old = marks.as_ref().and_then(|book| book.record(id));
        if old.is_none() && is_graded_class && !upload.is_in_download {
            progress.suspend(|| {
                cli::note(format!(
                    "note: {id} is a new row. If it is somebody's who has one, delete \
                     .records/{id}.json, and give their ID with --id"
                ));
            });
        }
        let mut record = updated_student(old, upload);
        let update = update::apply(grader, upload, &all_names, marks.as_deref(), &mut record);
        class.records.push(of_this_run(grader, &record));
        let text = match &mut marks {
            Some(marks) => save(marks, record, &update)?,
            None if update.error.is_none() => report::table(&upload.title, &record.grades()),
            None => String::new(),
        };
        if let Some(error) = &update.error {
            class.has_error = true;
            progress.suspend(|| cli::note(format!("error: {}: {error}", upload.title)));
        }
        progress.suspend(|| course::text::show(&text))?;

        let done = class.records.len();
        progress.set(done as u64);
        progress.say(format!("{done} of {}", uploads.len()));
    }
    Ok(class)
}

/// The old record, if there is one, with what the upload's name says of the student.
fn updated_student(old: Option<&Record>, upload: &Upload) -> Record {
    let mut record = old.cloned().unwrap_or_default();
    let mut histories = record.histories.values();
    let is_older = histories.any(|history| history.has_later_attempt_than(upload));
    let names_the_student =
        upload.is_in_download || upload.student != Student::with_id(&upload.student.id);
    if old.is_none() {
        record.student = upload.student.clone();
    } else if names_the_student && !is_older {
        let old = record.student;
        let new = upload.student.clone();
        record.student = Student {
            // It may differ in case, and the record's files are named after it.
            id: old.id,
            name: if new.name.is_empty() {
                old.name
            } else {
                new.name
            },
            is_late: new.is_late,
            feedback_name: new.feedback_name.or(old.feedback_name),
        };
    }
    record
}

/// The record without the programs that only earlier runs have graded.
fn of_this_run(grader: &Grader, record: &Record) -> Record {
    let is_graded = |name: &String| grader.programs.iter().any(|program| program.name == *name);
    let mut record = record.clone();
    record.programs.retain(|name, _| is_graded(name));
    record.errors.retain(|name, _| is_graded(name));
    record
}

/// Saves a record, and gives the line that reports it.
fn save(marks: &mut MarksFolder, record: Record, update: &Update) -> Result<String> {
    let id = record.student.id.clone();
    for (program, sources) in &update.sources {
        marks.save_sources(&id, program, sources)?;
    }
    let is_kept = record
        .histories
        .values()
        .any(|history| history.kept.is_some());
    let describe = |total: Option<f64>| total.map_or("not graded".into(), |t| t.to_string());
    let is_new = marks.record(&id).is_none();
    let old_total = describe(marks.total(&id));
    marks.save(record)?;
    let total = describe(marks.total(&id));

    let mut line = if is_new {
        format!("{id}: {total}")
    } else if update.sources.is_empty() && total == old_total {
        format!("{id}: {total} (unchanged)")
    } else {
        format!("{id}: {total} (was {old_total})")
    };
    if is_kept {
        line += ", with an earlier mark kept";
    }
    Ok(line + "\n")
}
