//! A small edit that might make a file compile.

use std::ops::Range;

use course::files::Files;
use course::source::{self, Edits};

/// Replacements in one file. The first is the main one, which says where the slip was.
#[derive(Clone, PartialEq)]
pub struct Fix {
    pub path: String,
    pub edits: Vec<(Range<usize>, String)>,
}

impl Fix {
    pub fn replace(path: &str, range: Range<usize>, with: &str) -> Self {
        Self {
            path: path.to_owned(),
            edits: vec![(range, with.to_owned())],
        }
    }

    pub fn insert(path: &str, byte: usize, text: &str) -> Self {
        Self::replace(path, byte..byte, text)
    }

    /// Where the main edit begins.
    pub fn byte(&self) -> usize {
        self.edits[0].0.start
    }

    /// Every line keeps its number, so that later messages still point at the student's own.
    pub fn applied_to_text(&self, text: &str) -> String {
        let mut edits = Edits::new(text);
        for (range, with) in &self.edits {
            edits.replace_in_place(range.clone(), &with.replace('\n', " "));
        }
        edits.finish()
    }

    pub fn applied_to(&self, sources: &Files) -> Files {
        let mut fixed = sources.clone();
        fixed.insert(
            self.path.clone(),
            self.applied_to_text(&sources[&self.path]),
        );
        fixed
    }

    /// The lines that it changes in a text, as they are afterward, each with its number.
    pub fn new_lines(&self, text: &str) -> String {
        let fixed = self.applied_to_text(text);
        let mut lines = Vec::new();
        for (number, (old, new)) in (1..).zip(text.lines().zip(fixed.lines())) {
            if old != new {
                lines.push(format!("{number} | {}", new.trim()));
            }
        }
        lines.join("\n")
    }

    pub fn line(&self, text: &str) -> usize {
        source::line_at(text, self.byte())
    }
}
