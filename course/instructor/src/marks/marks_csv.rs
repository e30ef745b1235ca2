//! The marks as CSV, for `marks.csv` and `--csv`: a row for each student.

use anyhow::Result;

use super::mark::Mark;
use super::table::as_text;

pub const FILE: &str = "marks.csv";

pub fn csv(marks: &[Mark], programs: &[String]) -> Result<Vec<u8>> {
    // Without a byte order mark, Excel would not read the file as UTF-8.
    let mut writer = csv::Writer::from_writer(Vec::from("\u{feff}"));
    let mut heading = vec!["id", "name", "late"];
    heading.extend(programs.iter().map(String::as_str));
    heading.extend(["written", "adjust", "total", "notes"]);
    writer.write_record(heading)?;

    for mark in marks {
        let student = &mark.record.student;
        let late = if mark.is_late() { "yes" } else { "" };
        let mut row = vec![as_text(&student.id), as_text(&student.name), late.into()];
        for name in programs {
            let program = mark.record.programs.get(name);
            row.push(cell(program.map(|program| program.program_grade.points())));
        }
        row.extend([mark.manual.written, mark.adjustment(), mark.total()].map(cell));
        let mut remarks = mark.record.remarks();
        if let Some(points) = mark.manual.points {
            remarks.insert(0, format!("manual.csv gives the programs {points}"));
        }
        row.push(as_text(&remarks.join("; ")));
        writer.write_record(row)?;
    }
    Ok(writer.into_inner()?)
}

fn cell(points: Option<f64>) -> String {
    points.map_or_else(String::new, |points| points.to_string())
}
