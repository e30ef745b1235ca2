//! Which marks are final. Every other student is *held*, with one reason, and is in no upload.

use std::collections::HashMap;

use anyhow::{Context, Result};
use unicode_normalization::UnicodeNormalization;

use super::ids;
use super::mark::Mark;
use super::record::Record;
use super::roster::{Member, Roster};
use crate::submissions::Student;

const NO_WORK: &str = "no work. Give the mark on the site, or grade late work with --id";

/// What Moodle calls every student where marking is anonymous.
const ANONYMOUS: &str = "Participant";

/// The whole class, each student in one of the two lists.
#[derive(Default)]
pub struct Standing<'a> {
    pub finals: Vec<Final<'a>>,
    pub held: Vec<Held>,
}

pub struct Final<'a> {
    pub mark: &'a Mark<'a>,
    pub total: f64,
    /// The student's row, if there is a roster.
    pub member: Option<&'a Member>,
}

pub struct Held {
    pub student: Student,
    /// Why, and what to do.
    pub reason: String,
}

impl<'a> Standing<'a> {
    pub fn of(marks: &'a [Mark<'a>], roster: Option<&'a Roster>) -> Result<Self> {
        let mut standing = Self::default();
        let mut members = HashMap::new();
        if let Some(roster) = roster {
            let cells = Vec::from_iter(roster.members.iter().map(|member| &*member.id));
            let students = Vec::from_iter(marks.iter().map(|mark| &*mark.record.student.id));
            let owners = ids::owners(&cells, &students).context("the roster")?;
            for (member, owner) in roster.members.iter().zip(owners) {
                if let Some(id) = owner {
                    members.insert(id, member);
                } else {
                    standing.hold_absent(member);
                }
            }
        }

        let usual_tests = usual_tests(marks);
        for mark in marks {
            let student = &mark.record.student;
            let member = members.get(&*student.id).copied();
            let mut checked = finished_total(mark, usual_tests.as_deref());
            if roster.is_some() {
                checked = check_row(student, member).and(checked);
            }
            match checked.and_then(|total| within_range(total, member)) {
                Ok(total) => standing.finals.push(Final {
                    mark,
                    total,
                    member,
                }),
                Err(reason) => standing.held.push(Held {
                    student: student.clone(),
                    reason,
                }),
            }
        }
        Ok(standing)
    }

    fn hold_absent(&mut self, member: &Member) {
        let student = Student {
            name: member.name.clone(),
            ..Student::with_id(&member.id)
        };
        let reason = check_row(&student, Some(member)).err();
        let reason = reason.unwrap_or(NO_WORK.to_owned());
        self.held.push(Held { student, reason });
    }
}

/// The total, or else why the grading is not finished.
fn finished_total(mark: &Mark, usual_tests: Option<&str>) -> Result<f64, String> {
    let record = mark.record;
    let has_answers = record.grades().iter().any(|grade| grade.has_answers);
    if let Some(error) = &record.unreadable {
        Err(format!(
            "not graded: {error}. Grade a corrected copy with --id"
        ))
    } else if let Some(error) = &record.ungraded {
        Err(format!(
            "not graded: {}",
            error.lines().next().unwrap_or_default()
        ))
    } else if !record.has_work() {
        Err(NO_WORK.to_owned())
    } else if !record.is_graded() || usual_tests != Some(&tests_of(record)) {
        Err("marked by other tests or points than most of the class. Run the class again".into())
    } else if has_answers && mark.manual.written.is_none() {
        Err("the written answers are not marked. Fill in `written` in manual.csv".into())
    } else {
        Ok(mark.total().expect("it is graded"))
    }
}

fn check_row(student: &Student, member: Option<&Member>) -> Result<(), String> {
    let Some(member) = member else {
        return Err("the sheet has no row with this ID. Grade the work with the right --id".into());
    };
    if student.is_from_moodle() && !is_named_as(student, member) {
        Err(format!(
            "the sheet gives this number to {}, so it may be a group's. Mark its members on the site",
            member.name
        ))
    } else if member.is_excused {
        Err("the sheet excuses this student. To mark them, lift that and export it again".into())
    } else {
        Ok(())
    }
}

fn within_range(total: f64, member: Option<&Member>) -> Result<f64, String> {
    let maximum = member.and_then(|member| member.maximum);
    match maximum {
        Some(maximum) if total < 0.0 || total > maximum => Err(format!(
            "the total {total} is not from 0 to {maximum}. Check manual.csv, and the points on the site"
        )),
        _ => Ok(total),
    }
}

/// Moodle drops some punctuation from a name, and may put the name of a group before it.
fn is_named_as(student: &Student, member: &Member) -> bool {
    let letters = |name: &str| String::from_iter(name.nfd().filter(|c| c.is_alphanumeric()));
    let expected = if member.name.is_empty() {
        ANONYMOUS
    } else {
        &member.name
    };
    letters(&student.name).ends_with(&letters(expected))
}

/// The tests that marked more than half of the work, if any did.
fn usual_tests(marks: &[Mark]) -> Option<String> {
    let mut all = Vec::new();
    for Mark { record, .. } in marks {
        if record.has_work() && record.is_graded() {
            all.push(tests_of(record));
        }
    }
    // Once they are sorted, anything that fills more than half of a list is in its middle.
    all.sort();
    let middle = all.get(all.len() / 2)?;
    let count = all.iter().filter(|tests| *tests == middle).count();
    (2 * count > all.len()).then(|| middle.clone())
}

/// A text that is the same for two records only if the same tests and points marked them.
fn tests_of(record: &Record) -> String {
    let mut text = String::new();
    for program in record.programs.values() {
        text += &format!("{} ", program.tests);
        for item in &program.program_grade.items {
            text += &format!("{} {} ", item.name, item.out_of);
        }
    }
    text
}
