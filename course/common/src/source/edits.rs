//! Changing a text in several places at once.

use std::ops::Range;

/// Changes to a text. They are all made at once, so that none moves the place of another.
pub struct Edits<'a> {
    text: &'a str,
    changes: Vec<(Range<usize>, String)>,
}

impl<'a> Edits<'a> {
    /// No changes yet.
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            changes: Vec::new(),
        }
    }

    /// The text before any change.
    pub fn original(&self) -> &'a str {
        self.text
    }

    /// Puts a new text in place of these bytes.
    pub fn replace(&mut self, range: Range<usize>, with: &str) {
        self.changes.push((range, with.to_owned()));
    }

    /// Like [`Edits::replace`], with blank lines added so that later lines keep their numbers.
    pub fn replace_in_place(&mut self, range: Range<usize>, with: &str) {
        let old_newlines = self.text[range.clone()].matches('\n').count();
        let padding = "\n".repeat(old_newlines.saturating_sub(with.matches('\n').count()));
        self.replace(range, &format!("{with}{padding}"));
    }

    /// The changed text. A change that lies inside another is dropped.
    pub fn finish(mut self) -> String {
        self.changes
            .sort_by_key(|(range, _)| (range.start, std::cmp::Reverse(range.end)));
        let mut text = String::new();
        let mut done = 0;
        for (range, with) in self.changes {
            if range.start >= done {
                text += &self.text[done..range.start];
                text += &with;
                done = range.end;
            }
        }
        text + &self.text[done..]
    }
}
