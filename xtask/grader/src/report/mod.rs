//! The ways to show marks: a table for people, CSV for a spreadsheet, and JSON for Gradescope.

mod gradescope;

use anyhow::Result;
use course::text::{excerpt, printable};
use course::{Program, round_down};

use crate::grade::{FailureKind, Grade, ItemGrade, Outcome, ProgramGrade};
pub use gradescope::gradescope;

/// One student's marks. Each program ends with a line of the form `NAME: 85/100`.
pub fn table(grade: &Grade) -> String {
    let mut text = format!("== {}\n", printable(&grade.name));
    for program_grade in &grade.programs {
        text += &format!("\n{}", program_table(program_grade));
    }
    for note in grade
        .programs
        .iter()
        .flat_map(ProgramGrade::notes_for_a_person)
    {
        text += &format!("\nFor a person: {}\n", printable(&note));
    }
    text + "\n"
}

/// The items of one program, and then its line of the form `NAME: 85/100`.
pub fn program_table(program_grade: &ProgramGrade) -> String {
    let mut text = format!("  {:16} {:>6} {:>9}\n", "item", "tests", "points");
    for item in &program_grade.items {
        let tests = format!("{}/{}", item.passed().count(), item.tests.len());
        let points = format!("{}/{}", round_down(item.points()), item.out_of);
        text += &format!("  {:16} {tests:>6} {points:>9}\n", item.name);
        if program_grade.outcome == Outcome::Tested {
            text += &first_failure(item);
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
    text + &format!(
        "{}: {}/{}\n",
        program_grade.program,
        program_grade.points(),
        program_grade.out_of()
    )
}

fn first_failure(item: &ItemGrade) -> String {
    const INDENT: &str = "      ";
    let Some((test, why)) = item.failures().next() else {
        return String::new();
    };
    match (test.kind, &test.blocked_by) {
        // One line is enough here. The cause is shown under the item that it belongs to.
        (FailureKind::NotWritten, Some(other)) => excerpt(&format!("blocked by {other}"), INDENT),
        (FailureKind::NotRun, _) => excerpt(why, INDENT),
        _ => excerpt(&format!("{}\n{why}", test.title()), INDENT),
    }
}

/// The marks as CSV: a row for each submission, and a column for each program.
pub fn csv(class: &[Grade], programs: &[Program]) -> Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let mut heading = vec!["submission"];
    heading.extend(programs.iter().map(|program| program.name.as_str()));
    heading.extend(["total", "notes"]);
    writer.write_record(&heading)?;

    for grade in class {
        let mut row = vec![as_text(&grade.name)];
        if grade.error.is_some() {
            // What was not graded gets empty cells, not zeros.
            row.resize(heading.len() - 1, String::new());
        } else {
            row.extend(
                grade
                    .programs
                    .iter()
                    .map(|program_grade| program_grade.points().to_string()),
            );
            row.push(grade.total().to_string());
        }
        row.push(as_text(&grade.notes().join("; ")));
        writer.write_record(row)?;
    }
    Ok(writer.into_inner()?)
}

/// A spreadsheet would take some texts for formulas, unless they begin with an apostrophe.
pub fn as_text(text: &str) -> String {
    let looks_like_formula = text.trim_start().starts_with(['=', '+', '-', '@']);
    let guard = if looks_like_formula { "'" } else { "" };
    format!("{guard}{}", printable(text))
}
