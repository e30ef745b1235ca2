//! Going through the uploads one by one.

use std::io;
use std::time::{Duration, Instant};

use anyhow::Result;
use grader::{Grade, report};
use shared::cli;
use shared::progress::Progress;
use starter::Kit;

use super::kit_grader::KitGrader;
use super::update::{self, Update};
use crate::gradebook::{Gradebook, Record};
use crate::upload::{Student, Upload};

/// Grades each upload and prints its result: a table, or with a gradebook just one line.
pub fn grade(
    kit: &Kit,
    grader: &KitGrader,
    uploads: &[Upload],
    mut gradebook: Option<&mut Gradebook>,
) -> Result<Vec<Grade>> {
    let all_names = kit.assignments(&[])?;
    let progress = Progress::bar(uploads.len() as u64, "");
    let mut clock = Clock::default();
    let mut class = Vec::new();
    let is_graded_class = gradebook.as_ref().is_some_and(|book| !book.is_empty());
    for upload in uploads {
        let id = &upload.student.id;
        let old = gradebook.as_ref().and_then(|book| book.record(id));
        if old.is_none() && is_graded_class && !upload.is_in_download {
            progress.suspend(|| {
                cli::note(format!(
                    "note: {id} is a new row. If it is somebody's who has one, delete \
                     .records/{id}.json, and give their ID with --id"
                ));
            });
        }
        let mut record = updated_student(old, upload);
        let started = Instant::now();
        let update = update::apply(
            grader,
            upload,
            &all_names,
            gradebook.as_deref(),
            &mut record,
        );
        let mut grade = of_this_run(grader, &record).grade(&upload.title);
        grade.error = update.error.clone();
        if !update.sources.is_empty() {
            clock.add(started.elapsed());
        }

        let text = match &mut gradebook {
            Some(gradebook) => save(gradebook, record, &update)?,
            None if grade.error.is_none() => report::table(&grade),
            None => String::new(),
        };
        progress.suspend(|| show(&grade, &text))?;

        class.push(grade);
        progress.set(class.len() as u64);
        progress.say(clock.time_left(class.len(), uploads.len()));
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
fn of_this_run(grader: &KitGrader, record: &Record) -> Record {
    let is_graded = |name: &String| grader.programs.iter().any(|program| program.name == *name);
    let mut record = record.clone();
    record.programs.retain(|name, _| is_graded(name));
    record.errors.retain(|name, _| is_graded(name));
    record
}

/// Saves a record, and gives the line that reports it.
fn save(gradebook: &mut Gradebook, record: Record, update: &Update) -> Result<String> {
    let id = record.student.id.clone();
    for (program, sources) in &update.sources {
        gradebook.save_sources(&id, program, sources)?;
    }
    let is_kept = record
        .histories
        .values()
        .any(|history| history.kept.is_some());
    let describe = |total: Option<f64>| total.map_or("not graded".into(), |t| t.to_string());
    let is_new = gradebook.record(&id).is_none();
    let old_total = describe(gradebook.total(&id));
    gradebook.save(record)?;
    let total = describe(gradebook.total(&id));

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

fn show(grade: &Grade, text: &str) -> io::Result<()> {
    if let Some(error) = &grade.error {
        cli::note(format!("error: {}: {error}", grade.name));
    }
    course::text::show(text)
}

/// Times the students who really had to be graded. The others take next to no time.
#[derive(Default)]
struct Clock {
    spent: Duration,
    students: u32,
}

impl Clock {
    fn add(&mut self, time: Duration) {
        self.spent += time;
        self.students += 1;
    }

    fn time_left(&self, done: usize, total: usize) -> String {
        let count = format!("{done} of {total}");
        if self.students == 0 {
            return count;
        }
        let seconds = (self.spent / self.students * (total - done) as u32).as_secs();
        format!("{count}, about {}:{:02} left", seconds / 60, seconds % 60)
    }
}
