//! The file that keeps a [`Record`], in today's format and in the two before it.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use course::files::{self, Files};
use serde::{Deserialize, Serialize};

use super::record::{History, LastEntry, ProgramRecord, Record};
use crate::grader::FailureKind;
use crate::submissions::{Student, Work};

/// The file says which version of the format it has.
#[derive(Serialize, Deserialize)]
#[serde(tag = "format", content = "record")]
enum RecordFile {
    #[serde(rename = "grade record 1", skip_serializing)]
    Version1(OldRecord),
    #[serde(rename = "grade record 2", skip_serializing)]
    Version2(OldRecord),
    #[serde(rename = "grade record 3")]
    Version3(Record),
}

/// Versions 1 and 2 keep an error and a history for each program, and the code only in `sources/`.
#[derive(Deserialize)]
struct OldRecord {
    student: Student,
    programs: BTreeMap<String, ProgramRecord>,
    errors: BTreeMap<String, String>,
    #[serde(default)]
    histories: BTreeMap<String, OldHistory>,
}

#[derive(Deserialize)]
struct OldHistory {
    entry: LastEntry,
    #[serde(default)]
    attempt: Vec<u64>,
    regrade: Option<OldRegrade>,
    replaced: Option<String>,
    kept: Option<String>,
}

#[derive(Deserialize)]
struct OldRegrade {
    title: String,
    work: OldWork,
}

#[derive(Deserialize)]
struct OldWork {
    submission: OldFiles,
}

#[derive(Deserialize)]
struct OldFiles {
    sources: Files,
}

pub fn to_json(record: &Record) -> Result<String> {
    let file = RecordFile::Version3(record.clone());
    Ok(serde_json::to_string(&file)?)
}

/// `sources` is the folder that has everyone's code.
pub fn load(path: &Path, sources: &Path) -> Result<Record> {
    match serde_json::from_str(&files::read(path)?)? {
        RecordFile::Version1(mut old) => {
            old.programs.values_mut().for_each(add_kinds_of_failure);
            migrate(old, LastEntry::Unknown, sources)
        }
        RecordFile::Version2(old) => migrate(old, LastEntry::Missing, sources),
        RecordFile::Version3(record) => Ok(record),
    }
}

/// Version 1 records the kind of a failure only in its message.
fn add_kinds_of_failure(program: &mut ProgramRecord) {
    let is_handed_in = program.is_handed_in();
    let steps = program.program_grade.steps.iter_mut();
    for test in steps.flat_map(|step| &mut step.tests) {
        let failure = test.failure.as_deref().unwrap_or_default();
        if failure.contains("It was still running after") {
            test.kind = FailureKind::TimedOut;
        }
        program.is_begun |= is_handed_in && !failure.contains("is not written yet");
    }
}

fn migrate(old: OldRecord, entry: LastEntry, sources: &Path) -> Result<Record> {
    let mut student = old.student;
    // Canvas's feedback has to be of the same kind as the student's file, which was not recorded.
    if !student.is_from_moodle() {
        student.feedback_name = None;
    }
    let mut record = Record::new(student, &old.errors.keys().cloned().collect::<Vec<_>>());
    record.unreadable = old.errors.into_values().next();
    record.history.entry = entry;

    for (name, program) in &old.programs {
        let mut work = Work {
            sources: files::read_folder(&sources.join(&record.student.id).join(name))?,
            is_begun: program.is_begun,
            ..Work::default()
        };
        for (number, answer) in (1..).zip(&program.answers) {
            if !answer.text.is_empty() {
                work.answer_file += &format!("## Question {number}\n{}\n", answer.text);
            }
        }
        record.work.insert(name.clone(), work);
    }
    record.programs = old.programs;

    for (name, mut history) in old.histories {
        if let Some(regrade) = history.regrade.take() {
            record.history.regrade = Some(regrade.title);
            record.work.entry(name).or_default().sources = regrade.work.submission.sources;
        }
        add_history(&mut record.history, history);
    }
    Ok(record)
}

/// Adds one program's history to the student's.
fn add_history(history: &mut History, old: OldHistory) {
    if let LastEntry::Checksum(sum) = &mut history.entry {
        if let LastEntry::Checksum(more) = old.entry {
            *sum = sum.wrapping_add(more);
        }
    } else if old.entry != LastEntry::Missing {
        history.entry = old.entry;
    }
    history.attempt = old.attempt.max(history.attempt.clone());
    history.replaced = old.replaced.or(history.replaced.take());
    history.kept = old.kept.or(history.kept.take());
}
