//! `review.md`: the marks that are held, whom else a person should look at, copies, and how the
//! class did.

mod class;
mod copies;
mod students;

use super::mark::Mark;
use super::pages::escaped;
use super::standing::Held;

pub const FILE: &str = "review.md";

/// `unknown_ids` have marks in `manual.csv`, and no record.
pub fn page(marks: &[Mark], held: &[Held], unknown_ids: &[String]) -> String {
    let mut held_lines = Vec::new();
    for Held { student, reason } in held {
        held_lines.push(format!("{}: {reason}.", student.title()));
    }
    let mut to_look_at = students::lines(marks);
    for id in unknown_ids {
        to_look_at.push(format!("{id} has marks in manual.csv, but no work."));
    }

    let mut page = "# Review\n\n".to_owned();
    page += &section("Held, and so not in the upload", &held_lines);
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
