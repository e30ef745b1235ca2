//! The compiler's messages without their noise. What it says of the student's code is never cut,
//! since that is the cure.

use std::path::Path;

use course::cargo::{self, Diagnostic};

/// A line that has one of these only says where to read more.
const NOISE: [&str; 6] = [
    "https://",
    "this error originates in the macro",
    "this warning originates in the macro",
    "has been written to",
    "consider using `--verbose`",
    " on by default",
];

pub fn text_of(diagnostic: &Diagnostic) -> String {
    // The compiler suggests paths such as `assignment::types::Square`, which need `crate::` first.
    let text = cargo::text_of(diagnostic).replace("assignment::", "crate::assignment::");
    // A path that already had a start, such as `super::assignment::`, must not gain a second.
    without_noise(&text.replace("::crate::", "::"))
}

/// The same text without one `help`, and the code that is shown under that.
pub fn without_help(text: &str, help: &Diagnostic) -> String {
    let first_line = format!("help: {}", help.message);
    let mut lines = Vec::new();
    let mut is_in_help = false;
    for line in text.lines() {
        if line.starts_with("help:") || line.starts_with("note:") {
            is_in_help = first_line.starts_with(line);
        }
        if !is_in_help {
            lines.push(line);
        }
    }
    lines.join("\n")
}

/// Leaves out links, empty lines, and whatever quotes the toolchain's own source.
fn without_noise(text: &str) -> String {
    let mut lines: Vec<&str> = Vec::new();
    let mut is_in_toolchain = false;
    for line in text.lines() {
        let start = line.trim_start_matches([' ', '=']);
        if let Some(place) = start.strip_prefix("--> ").or(start.strip_prefix("::: ")) {
            // Only the files of the starter have relative paths.
            is_in_toolchain = Path::new(place).has_root();
            if is_in_toolchain && lines.last().is_some_and(|last| last.starts_with("note:")) {
                lines.pop();
            }
        } else if start.starts_with("help:") || start.starts_with("note:") {
            is_in_toolchain = false;
        }
        let is_noise = NOISE.iter().any(|noise| line.contains(noise));
        let is_empty = line.chars().all(|c| " |.".contains(c));
        if !is_in_toolchain && !is_noise && !is_empty {
            lines.push(line);
        }
    }
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    #[test]
    fn toolchain_and_links_go_and_the_help_stays() {
        let message = "\
error[E0308]: mismatched types
  --> list.rs:3:5
   |
 3 |     Some(node)
   = note: for more, read https://doc.rust-lang.org/book
note: tuple variant defined here
  --> /rustc/library/core/src/option.rs:600:5
   |
600|     Some(T),
help: store this in the heap by calling `Box::new`
   |
 3 |     Some(Box::new(node))";
        let expected = "\
error[E0308]: mismatched types
  --> list.rs:3:5
 3 |     Some(node)
help: store this in the heap by calling `Box::new`
 3 |     Some(Box::new(node))";
        assert_eq!(super::without_noise(message), expected);
    }
}
