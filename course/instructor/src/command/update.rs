//! Bringing one student's record up to date with an upload.

use std::collections::BTreeMap;

use anyhow::Result;
use course::files::Files;
use course::{Program, written};

use crate::grader::{Grader, ProgramGrade};
use crate::marks::{Answer, Extent, MarksFolder, ProgramRecord, Record};
use crate::submissions::{Upload, Work};

/// What an upload has done to a record.
#[derive(Default)]
pub struct Update {
    /// What was graded in this run, by the name of the program.
    pub sources: BTreeMap<String, Files>,
    /// Why the upload could not be graded.
    pub error: Option<String>,
}

pub fn apply(
    grader: &Grader,
    upload: &Upload,
    all_names: &[String],
    marks: Option<&MarksFolder>,
    record: &mut Record,
) -> Update {
    let mut update = Update::default();
    let mut to_grade = Vec::new();
    let mut all_work = upload.read(&grader.programs, all_names);
    if let Ok(all_work) = &mut all_work
        && let Some(marks) = marks
        && !upload.is_in_download
    {
        for (name, work) in all_work {
            let earlier = marks.sources(&record.student.id, name);
            add_missing_files(work, earlier.unwrap_or_default());
        }
    }
    for program in &grader.programs {
        let new = all_work.as_ref().ok().map(|all| &all[&program.name]);
        let Some(work) = work_that_counts(program, upload, new, record) else {
            continue;
        };
        let old = record.programs.get(&program.name);
        if old.is_none_or(|old| old.fingerprint != grader.fingerprint(program, &work)) {
            to_grade.push((program, work));
        }
    }

    if let Err(error) = &all_work {
        let why = format!("{error:#}");
        for program in &grader.programs {
            refuse(program, &why, record);
        }
        // A regrade is how a person deals with an entry that cannot be read.
        let has_regrade = record
            .histories
            .values()
            .any(|history| history.regrade.is_some());
        if !(upload.is_in_download && has_regrade) {
            update.error = Some(why);
        }
    }
    if let Err(error) = grade(grader, &to_grade, record) {
        let why = format!("{error:#}");
        for (program, _) in &to_grade {
            refuse(program, &why, record);
        }
        update.error = Some(why);
        return update;
    }
    for (program, work) in to_grade {
        update
            .sources
            .insert(program.name.clone(), work.submission.sources);
    }
    update
}

/// An emailed fix may be just the one file that has changed.
fn add_missing_files(work: &mut Work, earlier: Files) {
    let sources = &mut work.submission.sources;
    if !work.is_begun || sources.contains_key("mod.rs") {
        return;
    }
    for (path, text) in earlier {
        sources.entry(path).or_insert(text);
    }
}

/// The work to grade for a program, or `None` if its marks are to stay as they are. `new` is what
/// the upload has, if it could be read.
fn work_that_counts(
    program: &Program,
    upload: &Upload,
    new: Option<&Work>,
    record: &mut Record,
) -> Option<Work> {
    let name = &program.name;
    let history = record.histories.entry(name.clone()).or_default();
    history.kept = None;
    if history.has_later_attempt_than(upload) {
        history.kept = Some(format!("{} is an earlier attempt", upload.title));
        return None;
    }
    if upload.is_in_download {
        history.see_entry(new);
        if new.is_some_and(|new| new.is_begun) {
            history.attempt = upload.attempt.clone();
        }
        if let Some(regrade) = &history.regrade {
            return Some(regrade.work.clone());
        }
    }

    let new = new?;
    let extent = Extent::of(new.is_begun, has_answers(program, new));
    if record
        .programs
        .get(name)
        .is_some_and(|old| extent < old.extent())
    {
        history.kept = Some(format!("{name} is not handed in with {}", upload.title));
        return None;
    }
    if !upload.is_in_download && new.is_begun {
        history.see_regrade(&upload.title, new);
    }
    Some(new.clone())
}

/// Notes why a program could not be graded. If the student has marks from before, those stay.
fn refuse(program: &Program, why: &str, record: &mut Record) {
    let name = &program.name;
    let mut programs = record.programs.values();
    let has_marks = programs.any(|program| program.extent() > Extent::Nothing);
    if has_marks && record.programs.contains_key(name) {
        let history = record.histories.entry(name.clone()).or_default();
        history.kept = Some(format!("the latest upload could not be graded: {why}"));
    } else {
        record.programs.remove(name);
        record.errors.insert(name.clone(), why.to_owned());
    }
}

fn grade(grader: &Grader, all_work: &[(&Program, Work)], record: &mut Record) -> Result<()> {
    for (program, work) in all_work {
        let program_grade = grader.grade(program, &work.submission.sources)?;
        let mut new = program_record(grader, program, work, program_grade);
        // A fix that is only code must not lose the answers that came before it.
        if let Some(old) = record.programs.remove(&program.name)
            && old.program_grade.has_answers
            && !new.program_grade.has_answers
        {
            new.answers = old.answers;
            new.program_grade.has_answers = true;
        }
        // An upload that could not be read has left one error for every program, whether or not
        // it was meant for that one.
        if let Some(error) = record.errors.remove(&program.name) {
            record.errors.retain(|_, other| *other != error);
        }
        record.programs.insert(program.name.clone(), new);
    }
    Ok(())
}

fn program_record(
    grader: &Grader,
    program: &Program,
    work: &Work,
    mut program_grade: ProgramGrade,
) -> ProgramRecord {
    program_grade.notes.extend(work.notes.clone());
    program_grade.has_answers = has_answers(program, work);
    ProgramRecord {
        fingerprint: grader.fingerprint(program, work),
        program_grade,
        answers: answers(program, work),
        is_begun: work.is_begun,
    }
}

fn has_answers(program: &Program, work: &Work) -> bool {
    answers(program, work)
        .iter()
        .any(|answer| !answer.text.is_empty())
}

fn answers(program: &Program, work: &Work) -> Vec<Answer> {
    let questions = &program.rubric.questions;
    let texts = written::answers(&work.submission.sheet, questions);
    let mut answers = Vec::new();
    for (question, text) in questions.iter().zip(texts) {
        let question = question.trim().to_owned();
        answers.push(Answer { question, text });
    }
    answers
}
