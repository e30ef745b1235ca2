//! Printing for a terminal of any width.

use std::io;

use console::Term;

/// How the rest of a broken line begins.
const INDENT: &str = "  ";

/// Prints a text. A terminal would break a long line in the middle of a word, so there it is broken
/// between two.
pub fn show(text: &str) -> io::Result<()> {
    match Term::stdout().size_checked() {
        Some((_rows, columns)) => course::text::show(&wrapped(text, columns.into())),
        None => course::text::show(text),
    }
}

/// Whether the start of a text would scroll out of view, once the shell's prompt follows it.
pub fn is_too_tall(text: &str) -> bool {
    let Some((rows, columns)) = Term::stdout().size_checked() else {
        return false;
    };
    wrapped(text, columns.into()).lines().count() >= rows.into()
}

fn wrapped(text: &str, width: usize) -> String {
    let mut wrapped = String::new();
    for line in text.lines() {
        let mut row = String::new();
        for word in line.split_inclusive(' ') {
            let end = row.chars().count() + word.trim_end().chars().count();
            if end > width && !word.trim().is_empty() && !row.trim().is_empty() {
                wrapped += &format!("{}\n", row.trim_end());
                row = INDENT.to_owned();
            }
            row += word;
        }
        wrapped += &format!("{}\n", row.trim_end());
    }
    wrapped
}

#[cfg(test)]
mod tests {
    #[test]
    fn long_line_is_broken_between_words() {
        let text = "help: add `mut` here\n\n  fits well\nunbreakable_name\n";
        let expected = "help: add\n  `mut` here\n\n  fits well\nunbreakable_name\n";
        assert_eq!(super::wrapped(text, 12), expected);
    }
}
