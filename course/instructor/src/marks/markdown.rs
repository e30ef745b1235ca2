//! Keeping people's text as text in a Markdown page. It goes in an indented block, where Markdown
//! shows it as it is, or else through [`escaped`].

use course::text::printable;

pub const INDENT: &str = "    ";

/// A line of text that Markdown cannot take for HTML, a link or a cell of a table.
pub fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for c in printable(text).chars() {
        if r"\<[&|*".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}
