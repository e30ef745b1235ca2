//! The marks as Gradescope's `results.json`.

use course::text::{excerpt, printable};
use serde_json::{Value, json};

use crate::grader::{ProgramGrade, StepGrade, TestResult, doubt};
use crate::marks::Record;

/// Gradescope would take each output for HTML, and show `Vec<u8>` as `Vec`.
const OUTPUT_FORMAT: &str = "text";

/// The notes for staff go in `extra_data`, which Gradescope shows only in its export. In a hidden
/// test, they would hide the student's total.
pub fn results(record: &Record) -> String {
    let mut output = String::new();
    let mut tests = Vec::new();
    let mut notes = Vec::new();
    if let Some(error) = record.error() {
        output += &excerpt(&format!("This could not be graded: {error}"), "");
    }
    // Gradescope cannot hold a mark, so the student is told, and can hand in again.
    if let Some(reason) = doubt::reason_to_hold(&record.grades()) {
        output += &format!(
            "This score may be too low: {}. Fix that, and hand it in again.\n",
            printable(&reason)
        );
        notes.push(reason);
    }
    for program_grade in record.grades() {
        notes.extend(program_grade.notes_for_a_person());
        for warning in &program_grade.warnings {
            output += &excerpt(warning, "");
        }
        for repair in &program_grade.repairs {
            let text = format!("{}: {}", program_grade.program, repair.explanation());
            output += &excerpt(&text, "");
        }
        for step in &program_grade.steps {
            tests.extend(
                step.tests
                    .iter()
                    .map(|test| entry(program_grade, step, test)),
            );
        }
    }

    let results = json!({
        "score": record.points(),
        "output": output,
        "output_format": OUTPUT_FORMAT,
        "extra_data": {"notes": notes},
        "tests": tests,
    });
    format!("{results:#}\n")
}

fn entry(program_grade: &ProgramGrade, step: &StepGrade, test: &TestResult) -> Value {
    let worth = step.worth_of(test);
    let (score, status) = match test.failure {
        None => (worth, "passed"),
        Some(_) => (0.0, "failed"),
    };
    json!({
        "name": format!("{}: {}", program_grade.program, test.title()),
        "score": score,
        "max_score": worth,
        "status": status,
        "output": excerpt(test.failure.as_deref().unwrap_or_default(), ""),
        "output_format": OUTPUT_FORMAT,
        "visibility": if test.is_hidden { "after_published" } else { "visible" },
    })
}
