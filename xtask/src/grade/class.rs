//! Going through the uploads one by one.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::Result;
use course::{Program, Submission, written};
use grader::{Grade, report};
use shared::cli;
use shared::progress::Progress;
use starter::Kit;

use super::KitGrader;
use crate::gradebook::{Answer, Gradebook, ProgramRecord, Record};
use crate::upload::{Upload, Work};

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
    for upload in uploads {
        let id = &upload.student.id;
        let old = gradebook.as_ref().and_then(|book| book.record(id));
        let mut record = updated_student(old, upload);
        let started = Instant::now();
        let work = upload.read(&grader.programs, &all_names);
        let changed = match work.and_then(|work| grade_work(grader, &work, &mut record)) {
            Ok(changed) => changed,
            Err(error) => refuse(grader, &error, &mut record),
        };
        let grade = of_this_run(grader, &record).grade(&upload.title);
        if grade.error.is_none() && !changed.is_empty() {
            clock.add(started.elapsed());
        }

        let text = match &mut gradebook {
            Some(gradebook) => save(gradebook, record, &changed)?,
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

/// The old record, if there is one. An upload that names no student keeps the name from before.
fn updated_student(old: Option<&Record>, upload: &Upload) -> Record {
    let mut record = old.cloned().unwrap_or_default();
    if record.student.name.is_empty() || !upload.student.name.is_empty() {
        record.student = upload.student.clone();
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

/// Grades the programs whose fingerprints differ from the record's, and gives their work.
fn grade_work<'a>(
    grader: &'a KitGrader,
    work: &Work,
    record: &mut Record,
) -> Result<Vec<(&'a Program, Submission)>> {
    let fingerprint = |program: &Program| {
        let chosen = &work.programs[&program.name];
        grader.fingerprint(program, &(chosen, work.is_from_new_starter))
    };
    let mut changed = Vec::new();
    for program in &grader.programs {
        let old = record.programs.get(&program.name);
        if old.is_none_or(|old| old.fingerprint != fingerprint(program)) {
            changed.push((program, work.programs[&program.name].submission.clone()));
        }
    }

    let program_grades = grader.grade(&changed, !work.is_from_new_starter)?;
    for ((program, submission), mut program_grade) in changed.iter().zip(program_grades) {
        program_grade
            .notes
            .extend(work.programs[&program.name].notes.clone());
        let result = ProgramRecord {
            fingerprint: fingerprint(program),
            program_grade,
            answers: answers(program, submission),
        };
        record.errors.remove(&program.name);
        record.programs.insert(program.name.clone(), result);
    }
    Ok(changed)
}

/// Older marks are not those of this upload, so they go, and so do their sources.
fn refuse<'a>(
    grader: &'a KitGrader,
    error: &anyhow::Error,
    record: &mut Record,
) -> Vec<(&'a Program, Submission)> {
    let mut changed = Vec::new();
    for program in &grader.programs {
        record.programs.remove(&program.name);
        record
            .errors
            .insert(program.name.clone(), format!("{error:#}"));
        changed.push((program, Submission::default()));
    }
    changed
}

fn answers(program: &Program, submission: &Submission) -> Vec<Answer> {
    let questions = &program.rubric.questions;
    let texts = written::answers(&submission.sheet, questions);
    let mut answers = Vec::new();
    for (question, text) in questions.iter().zip(texts) {
        let question = question.trim().to_owned();
        answers.push(Answer { question, text });
    }
    answers
}

/// Saves a record, and gives the line that reports it.
fn save(
    gradebook: &mut Gradebook,
    record: Record,
    changed: &[(&Program, Submission)],
) -> Result<String> {
    let id = record.student.id.clone();
    for (program, submission) in changed {
        gradebook.save_sources(&id, &program.name, &submission.sources)?;
    }
    let describe = |total: Option<f64>| total.map_or("not graded".into(), |t| t.to_string());
    let is_new = gradebook.record(&id).is_none();
    let old_total = describe(gradebook.total(&id));
    gradebook.save(record)?;
    let total = describe(gradebook.total(&id));
    Ok(if is_new {
        format!("{id}: {total}\n")
    } else if changed.is_empty() {
        format!("{id}: {total} (unchanged)\n")
    } else {
        format!("{id}: {total} (was {old_total})\n")
    })
}

fn show(grade: &Grade, text: &str) -> io::Result<()> {
    if let Some(error) = &grade.error {
        cli::note(format!("error: {}: {error}", grade.name));
    }
    cli::ignore_closed_pipe(io::stdout().write_all(text.as_bytes()))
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
