//! Showing text that a student's code may have written.

use std::io::{self, Write};

const MAX_LINES: usize = 40;
const MAX_LINE_LENGTH: usize = 200;

/// The start of a message, with `indent` before each line and a newline after it.
pub fn excerpt(message: &str, indent: &str) -> String {
    let mut excerpt = String::new();
    for line in message.trim_end().lines().take(MAX_LINES) {
        let line = format!("{indent}{:.MAX_LINE_LENGTH$}", printable(line));
        excerpt += line.trim_end();
        excerpt.push('\n');
    }
    excerpt
}

/// The text with control characters escaped, so that it cannot steer a terminal. Tabs stay.
pub fn printable(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        if c.is_control() && c != '\t' {
            escaped.extend(c.escape_default());
        } else {
            escaped.push(c);
        }
    }
    escaped
}

/// Prints to standard output. A closed pipe is no error: whoever was reading has seen enough.
pub fn show(text: &str) -> io::Result<()> {
    let mut stdout = io::stdout();
    match write!(stdout, "{text}").and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        other => other,
    }
}
