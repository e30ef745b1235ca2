//! The pages in Markdown: each student's feedback, and everyone's written answers.
//!
//! Whatever a person wrote goes in an indented block, where Markdown shows it as it is, or else
//! through [`escaped`].

use std::collections::BTreeMap;

use crate::grader::{Outcome, ProgramGrade, TestResult};
use course::round_down;
use course::text::{excerpt, printable};

use super::manual::Adjustment;
use super::mark::Mark;
use super::record::ProgramRecord;

pub const ANSWERS_FILE: &str = "written.md";

const INDENT: &str = "    ";

/// For the student, so it has none of the notes for staff.
pub fn feedback(mark: &Mark) -> String {
    let Mark { record, manual } = mark;
    let mut page = format!("# Feedback for {}\n\n", escaped(&record.student.title()));
    if let Some(error) = record.error() {
        page += &format!("This could not be graded:\n\n{}\n", excerpt(error, INDENT));
    }
    if let Some(total) = mark.total() {
        page += "| Part | Points |\n|---|---|\n";
        for (name, program) in &record.programs {
            page += &format!("| {name} | {} |\n", points_of(program));
        }
        if let Some(points) = manual.written {
            page += &format!("| Written answers | {points} |\n");
        }
        if let Some(points) = mark.adjustment() {
            let share = match manual.adjust {
                Some(Adjustment::Percent(percent)) => format!(" of {percent}%"),
                _ => String::new(),
            };
            page += &format!("| Adjustment{share} | {points} |\n");
        }
        page += &format!("| **Total** | **{total}** |\n\n");
    }
    for line in manual.comment.lines() {
        page += &format!("{}\n\n", escaped(line));
    }
    for program in record.programs.values().filter(|program| program.is_begun) {
        page += &program_section(&program.program_grade);
    }
    page.trim_end().to_owned() + "\n"
}

/// Everyone's answers to one question, and then to the next.
pub fn answers(marks: &[Mark]) -> String {
    // By the program and the number of the question.
    let mut sections: BTreeMap<(&str, usize), String> = BTreeMap::new();
    for Mark { record, .. } in marks {
        for (name, program) in &record.programs {
            for (number, answer) in (1..).zip(&program.answers) {
                let heading = format!("\n## {name}, question {number}\n\n{}\n", answer.question);
                let section = sections.entry((name, number)).or_insert(heading);
                *section += &format!("\n### {}\n\n", escaped(&record.student.title()));
                let documents = record.work[name].documents.join(", ");
                if answer.text.is_empty() && documents.is_empty() {
                    *section += "No answer.\n";
                } else if answer.text.is_empty() {
                    *section += &format!("It may be in {}.\n", escaped(&documents));
                }
                for line in answer.text.lines() {
                    *section += &format!("{INDENT}{}\n", printable(line));
                }
            }
        }
    }
    "# Written answers\n".to_owned() + &String::from_iter(sections.into_values())
}

/// A line of text that Markdown cannot take for HTML, a link or a cell of a table.
pub fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for c in printable(text).chars() {
        if r"\<[&|*".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}

/// This is all that the feedback says of a program that was not begun.
fn points_of(program: &ProgramRecord) -> String {
    let program_grade = &program.program_grade;
    let points = format!("{} of {}", program_grade.points(), program_grade.out_of());
    if program.is_begun {
        points
    } else if program.is_handed_in() {
        points + ": not begun"
    } else {
        points + ": not handed in"
    }
}

fn program_section(program_grade: &ProgramGrade) -> String {
    let mut text = format!("## {}\n\n", program_grade.program);
    if let Outcome::DoesNotBuild(why) = &program_grade.outcome {
        return text + &excerpt(why, INDENT) + "\n";
    }
    text += "| Step | Tests passed | Points |\n|---|---|---|\n";
    for item in &program_grade.items {
        let tests = format!("{} of {}", item.passed().count(), item.tests.len());
        let points = format!("{} of {}", round_down(item.points()), item.out_of);
        text += &format!("| {} | {tests} | {points} |\n", item.name);
    }
    text += "\n";
    for warning in &program_grade.warnings {
        text += &format!("**Warning:** {}.\n\n", escaped(warning));
    }
    for repair in &program_grade.repairs {
        text += &format!("{}\n", excerpt(&repair.explanation(), INDENT));
    }
    for cause in causes(program_grade) {
        text += &format!("### {}\n\n", cause.step);
        for test in cause.tests {
            let mark = if test.is_hidden { " (hidden)" } else { "" };
            text += &format!("`{}`{mark} failed.  \n", test.name);
        }
        text += &format!("\n{}\n", excerpt(cause.why, INDENT));
    }
    text
}

/// One thing that is wrong, and the tests that fail for it.
struct Cause<'a> {
    step: &'a str,
    why: &'a str,
    tests: Vec<&'a TestResult>,
}

/// Each cause is given once. A test that is blocked goes with the first failure of the step that
/// blocks it.
fn causes(program_grade: &ProgramGrade) -> Vec<Cause<'_>> {
    let mut causes: Vec<Cause> = Vec::new();
    for item in &program_grade.items {
        for (test, why) in item.failures() {
            let step = test.blocked_by.as_ref().unwrap_or(&item.name);
            let is_its_cause = |cause: &&mut Cause| {
                let is_same_line =
                    test.panicked_at.is_some() && test.panicked_at == cause.tests[0].panicked_at;
                cause.why == why
                    || is_same_line
                    || (test.blocked_by.is_some() && cause.step == step)
            };
            match causes.iter_mut().find(is_its_cause) {
                Some(cause) => cause.tests.push(test),
                None => causes.push(Cause {
                    step,
                    why,
                    tests: vec![test],
                }),
            }
        }
    }
    causes
}
