//! Bringing one student's marks up to date with the work that counts.

use course::{Program, written};

use crate::grader::{self, Grader, ProgramGrade};
use crate::marks::{Answer, ProgramRecord, Record};
use crate::submissions::Work;

/// Grades whatever has changed, in the work or in the kit, and says whether anything had.
pub fn marks(grader: &Grader, record: &mut Record) -> bool {
    // What could not be read earns no marks, not even zeros.
    if record.unreadable.is_some() && !record.has_work() {
        record.programs.clear();
        return false;
    }
    record.ungraded = None;
    let mut has_changed = false;
    for program in &grader.programs {
        let work = &record.work[&program.name];
        let old = record.programs.get(&program.name);
        if work.is_lost()
            || old.is_some_and(|old| old.fingerprint == grader.fingerprint(program, work))
        {
            continue;
        }
        has_changed = true;
        match grader.grade(program, &work.sources) {
            Ok(program_grade) => {
                let new = program_record(grader, program, work, program_grade);
                record.programs.insert(program.name.clone(), new);
            }
            Err(error) => record.ungraded = Some(format!("{error:#}")),
        }
    }
    has_changed
}

fn program_record(
    grader: &Grader,
    program: &Program,
    work: &Work,
    mut program_grade: ProgramGrade,
) -> ProgramRecord {
    program_grade.notes.extend(work.notes.clone());
    program_grade.has_answers = !work.answer_file.is_empty() || !work.documents.is_empty();

    let questions = &program.rubric.questions;
    let mut answers = Vec::new();
    for (question, text) in questions
        .iter()
        .zip(written::answers(&work.answer_file, questions))
    {
        let question = question.trim().to_owned();
        answers.push(Answer { question, text });
    }
    ProgramRecord {
        fingerprint: grader.fingerprint(program, work),
        tests: grader.tests_checksum(program),
        code: grader::code_hash(program, &work.sources),
        is_reference: grader.is_reference(program, &work.sources),
        program_grade,
        answers,
        is_begun: work.is_begun,
    }
}
