//! `review.md`: the marks that are held, whom else a person should look at, copies, and how the
//! class did.

mod class;
mod copies;
mod students;

use indexmap::IndexMap;

use super::mark::Mark;
use super::markdown::escaped;
use super::standing::Held;

pub const FILE: &str = "review.md";

/// `unknown_ids` have marks in `manual.csv`, and no record.
pub fn page(marks: &[Mark], held: &[Held], unknown_ids: &[String]) -> String {
    let mut to_look_at = students::lines(marks);
    for id in unknown_ids {
        to_look_at.push(format!("{id} has marks in manual.csv, but no work."));
    }

    let mut page = "# Review\n\n".to_owned();
    page += &section(
        "Held, and so not in the upload",
        &held_lines(held, marks.len()),
    );
    page += &section("Whom to look at", &to_look_at);
    page += &section(
        "The same code, but for comments and spacing",
        &copies::lines(marks),
    );
    page += "## The class\n\n";
    page += &class::totals(marks);
    page += &class::hardest_steps(marks);
    page.trim_end().to_owned() + "\n"
}

/// A line for each reason, with the students whom it holds.
fn held_lines(held: &[Held], class_size: usize) -> Vec<String> {
    let mut by_reason: IndexMap<&str, Vec<String>> = IndexMap::new();
    for Held { student, reason } in held {
        by_reason.entry(reason).or_default().push(student.title());
    }
    let mut lines = Vec::new();
    for (reason, students) in by_reason {
        if students.len() == class_size && class_size > 1 {
            lines.push(format!("Everyone: {reason}."));
        } else {
            lines.push(format!("{}: {reason}.", students.join("; ")));
        }
    }
    lines
}

fn section(heading: &str, lines: &[String]) -> String {
    let mut text = format!("## {heading}\n\n");
    if lines.is_empty() {
        text += "Nobody.\n";
    }
    for line in lines {
        text += &format!("- {}\n", escaped(line));
    }
    text + "\n"
}
