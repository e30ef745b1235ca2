//! `written.md`: everyone's answers to one question, and then to the next.

use std::collections::BTreeMap;

use course::text::printable;

use super::mark::Mark;
use super::markdown::{INDENT, escaped};

pub const FILE: &str = "written.md";

pub fn page(marks: &[Mark]) -> String {
    // By the program and the number of the question.
    let mut sections: BTreeMap<(&str, usize), String> = BTreeMap::new();
    for Mark { record, .. } in marks {
        for (name, program) in &record.programs {
            let documents = escaped(&record.work[name].documents.join(", "));
            for (number, answer) in (1..).zip(&program.answers) {
                let heading = format!("\n## {name}, question {number}\n\n{}\n", answer.question);
                let section = sections.entry((name, number)).or_insert(heading);
                *section += &format!("\n### {}\n\n", escaped(&record.student.title()));
                for line in answer.text.lines() {
                    *section += &format!("{INDENT}{}\n", printable(line));
                }
                *section += &match (answer.text.is_empty(), documents.is_empty()) {
                    (true, true) => "No answer.\n".to_owned(),
                    (true, false) => format!("It may be in {documents}.\n"),
                    (false, false) => format!("\nThere may be more in {documents}.\n"),
                    (false, true) => String::new(),
                };
            }
        }
    }
    let sections: String = sections.into_values().collect();
    format!("# Written answers\n{sections}")
}
