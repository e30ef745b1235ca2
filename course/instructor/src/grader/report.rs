//! The marks as a table, for the terminal.

use course::round_down;
use course::text::{excerpt, printable};

use super::doubt;
use super::results::{FailureKind, Outcome, ProgramGrade, StepGrade};

/// One student's marks. Each program ends with a line of the form `NAME: 85/100`.
pub fn table(title: &str, program_grades: &[&ProgramGrade]) -> String {
    let mut text = format!("== {}\n", printable(title));
    for program_grade in program_grades {
        text += "\n";
        // A table of zeros says nothing of a program that is not begun.
        if !is_blank(program_grade) {
            text += &program_table(program_grade);
        }
        let points = format!("{}/{}", program_grade.points(), program_grade.out_of());
        text += &format!("{}: {points}\n", program_grade.program);
    }
    if let Some(reason) = doubt::reason_to_hold(program_grades) {
        text += &format!("\nThis mark is not final: {}.\n", printable(&reason));
    }
    for program_grade in program_grades {
        for note in program_grade.notes_for_a_person() {
            text += &format!("\nFor a person: {}\n", printable(&note));
        }
    }
    text + "\n"
}

/// Whether every test met a `todo!()` of the student's own.
fn is_blank(program_grade: &ProgramGrade) -> bool {
    let mut tests = program_grade.steps.iter().flat_map(|step| &step.tests);
    program_grade.repairs.is_empty() && tests.all(|test| test.kind == FailureKind::NotWritten)
}

fn program_table(program_grade: &ProgramGrade) -> String {
    let mut text = format!("  {:16} {:>6} {:>9}\n", "step", "tests", "points");
    for step in &program_grade.steps {
        let tests = format!("{}/{}", step.passed().count(), step.tests.len());
        let points = format!("{}/{}", round_down(step.points()), step.out_of);
        let doubt = if step.root.is_some() {
            "  in doubt"
        } else {
            ""
        };
        text += &format!("  {:16} {tests:>6} {points:>9}{doubt}\n", step.name);
        if program_grade.outcome == Outcome::Tested {
            text += &first_failure(step);
        }
    }
    for repair in &program_grade.repairs {
        text += &excerpt(&repair.explanation(), "  ");
    }
    match &program_grade.outcome {
        Outcome::Tested => {}
        Outcome::NotHandedIn => text += "  It was not handed in.\n",
        Outcome::DoesNotBuild(why) => text += &excerpt(why, "  "),
    }
    text
}

fn first_failure(step: &StepGrade) -> String {
    const INDENT: &str = "      ";
    let Some((test, why)) = step.failures().next() else {
        return String::new();
    };
    match test.kind {
        // One line is enough here. The cause is shown under the step that it belongs to.
        FailureKind::NotWritten => excerpt(why.lines().next().unwrap_or_default(), INDENT),
        FailureKind::NotRun => excerpt(why, INDENT),
        _ => excerpt(&format!("{}\n{why}", test.title()), INDENT),
    }
}
