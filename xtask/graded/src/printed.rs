//! What the code under test prints. There may be no end to it, so only the last lines are kept.

use std::collections::VecDeque;

/// How many lines are kept.
pub const MAX_LINES: usize = 200;

/// From this many bytes on, printing may be why a test is slow.
const MANY_BYTES: usize = 100_000;

#[derive(Default)]
pub struct Printed {
    last_lines: VecDeque<String>,
    line_count: usize,
    byte_count: usize,
}

impl Printed {
    pub fn add(&mut self, line: &str) {
        // Each report of the child leaves an empty line behind.
        if line.is_empty() {
            return;
        }
        self.line_count += 1;
        self.byte_count += line.len();
        if self.last_lines.len() == MAX_LINES {
            self.last_lines.pop_front();
        }
        self.last_lines.push_back(format!("{line:.200}"));
    }

    pub fn is_much(&self) -> bool {
        self.byte_count >= MANY_BYTES
    }

    pub fn show_last(&self, max_lines: usize) {
        let shown = self.last_lines.len().min(max_lines);
        if shown < self.line_count {
            eprintln!("Your code printed {} lines, and last:", self.line_count);
        } else if shown > 0 {
            eprintln!("Your code printed:");
        }
        for line in self.last_lines.iter().skip(self.last_lines.len() - shown) {
            eprintln!("  {line}");
        }
    }
}
