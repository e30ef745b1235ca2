//! The marks as CSV.

use anyhow::Result;
use course::Program;
use course::text::printable;

use crate::grade::Grade;

/// A row for each submission, and a column for each program.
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
