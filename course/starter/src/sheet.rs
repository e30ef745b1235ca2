//! `TASK.md`, with the points of the rubric.

use anyhow::{Result, ensure};
use course::Rubric;

/// If the sheet has a table whose last column is `Points`, each row of it begins with a step of
/// the rubric, and gets that step's points.
pub fn with_points(sheet: &str, rubric: &Rubric) -> Result<String> {
    let mut lines: Vec<String> = sheet.lines().map(String::from).collect();
    let is_heading = |line: &String| line.replace(' ', "").ends_with("|Points|");
    let Some(heading) = lines.iter().position(is_heading) else {
        return Ok(sheet.to_owned());
    };

    let mut steps = Vec::new();
    for line in lines.iter_mut().skip(heading + 2) {
        let Some((cells, _points)) = line.trim_end().trim_end_matches('|').rsplit_once('|') else {
            break;
        };
        let step = cells.split('|').nth(1).unwrap_or_default();
        let step = step.trim_matches([' ', '`']).to_owned();
        if let Some(points) = rubric.points.get(&step) {
            *line = format!("{cells}| {points} |");
        }
        steps.push(step);
    }
    let expected: Vec<_> = rubric.points.keys().cloned().collect();
    ensure!(
        steps == expected,
        "line {}: this table must have a row for each of: {}",
        heading + 1,
        expected.join(", ")
    );
    Ok(lines.join("\n") + "\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    const SHEET: &str = "| Step | Points |\n|---|---|\n| `a` | 1 |\n| `b` | 2 |\n\nThe end | 3 |\n";

    fn rewritten(points: &str) -> Result<String> {
        with_points(
            SHEET,
            &Rubric::parse(&format!("task = ''\n[points]\n{points}"))?,
        )
    }

    #[test]
    fn points_come_from_the_rubric() {
        let expected = SHEET.replace("| 2 |", "| 7.5 |");
        assert_eq!(rewritten("a = 1\nb = 7.5").unwrap(), expected);
    }

    #[test]
    fn table_with_other_steps_is_refused() {
        for points in ["a = 1", "a = 1\nb = 2\nc = 3"] {
            assert!(rewritten(points).is_err(), "{points}");
        }
    }
}
