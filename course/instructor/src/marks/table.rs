//! The marks as CSV, for `marks.csv` and `--csv`: a row for each student.

use std::collections::BTreeSet;

use anyhow::Result;
use course::text::printable;

use super::manual::Manual;
use super::record::Record;

pub const FILE: &str = "marks.csv";

/// `programs` get a column even if nobody has marks for them.
pub fn csv(records: &[&Record], programs: &[String], manual: &Manual) -> Result<Vec<u8>> {
    let mut programs = BTreeSet::from_iter(programs);
    for record in records {
        programs.extend(record.programs.keys().chain(record.errors.keys()));
    }

    // Without a byte order mark, Excel would not read the file as UTF-8.
    let mut writer = csv::Writer::from_writer(Vec::from("\u{feff}"));
    let mut heading = vec!["id", "name", "late"];
    heading.extend(programs.iter().map(|name| name.as_str()));
    heading.extend(["written", "adjust", "total", "notes"]);
    writer.write_record(heading)?;

    for record in records {
        let student = &record.student;
        let by_hand = manual.marks_of(&student.id);
        let late = if student.is_late { "yes" } else { "" };
        let mut row = vec![as_text(&student.id), as_text(&student.name), late.into()];
        for &name in &programs {
            let program = record.programs.get(name);
            row.push(cell(program.map(|program| program.program_grade.points())));
        }
        row.push(cell(by_hand.written));
        row.push(cell(record.adjustment(&by_hand)));
        row.push(cell(record.total(&by_hand)));
        row.push(as_text(&record.remarks().join("; ")));
        writer.write_record(row)?;
    }
    Ok(writer.into_inner()?)
}

fn cell(points: Option<f64>) -> String {
    points.map_or_else(String::new, |points| points.to_string())
}

/// A spreadsheet would take some texts for formulas, unless they begin with an apostrophe.
pub fn as_text(text: &str) -> String {
    let looks_like_formula = text.trim_start().starts_with(['=', '+', '-', '@']);
    let guard = if looks_like_formula { "'" } else { "" };
    format!("{guard}{}", printable(text))
}
