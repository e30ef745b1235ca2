//! The compiler's messages without their noise. Its `help` is never cut, since that is the cure.

use std::path::Path;

use course::cargo::{self, Diagnostic};

/// A line that has one of these only says where to read more.
const NOISE: [&str; 4] = [
    "https://",
    "this error originates in the macro",
    "has been written to",
    "consider using `--verbose`",
];

pub fn text_of(diagnostic: &Diagnostic) -> String {
    without_noise(&cargo::text_of(diagnostic))
}

/// The same text without its notes, to make room where we have advice of our own.
pub fn without_notes(text: &str) -> String {
    let mut lines = Vec::new();
    let mut is_in_note = false;
    for line in text.lines() {
        let start = line.trim_start_matches([' ', '=']);
        is_in_note = start.starts_with("note:") || (is_in_note && !start.starts_with("help:"));
        if !is_in_note {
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
        if !is_in_toolchain && !is_noise && line.trim() != "|" {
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
