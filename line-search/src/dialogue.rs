//! The assignment's dialogue: ask for text, and say where it is.

use std::io::{self, Write};

use line_search::assignment::List;
use shared::console::Console;
use shared::text::{counted, printable};

/// Answers queries until the user quits, and then frees the list.
pub fn run(console: &mut Console, lines: List<String>) -> io::Result<()> {
    writeln!(console, "Read {}", counted(lines.len(), "line"))?;
    while let Some(query) = console.ask("Enter text to search ('quit' to quit): ")? {
        if query.trim() == "quit" {
            break;
        }
        match lines.position(|line| line.trim() == query.trim()) {
            Some(line) => writeln!(console, "Found '{}' at line {line}.", printable(&query))?,
            None => writeln!(console, "'{}' not found.", printable(&query))?,
        }
    }
    let freed = lines.into_iter().count();
    writeln!(console, "Deleted {}. Goodbye.", counted(freed, "line"))?;
    console.flush()
}
