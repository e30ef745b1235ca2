//! The assignment's dialogue: ask for text, and say where it is.

use std::io::{self, Write};

use shared::console::Console;
use shared::text::{Encoding, counted};

use super::answer::Answerer;
use super::args::Args;
use crate::all_completions;
use crate::assignment::List;

const PROMPT: &str = "Enter text to search ('quit' to quit): ";

/// Answers queries until the user quits, and then frees the list. `encoding` is the file's.
pub fn run(lines: List<String>, encoding: &'static Encoding, args: &Args) -> io::Result<()> {
    answer_until_quit(&lines, encoding, args)?;
    // Nothing borrows the list any more, so it can be taken apart, one node at a time.
    let deleted = lines.into_iter().count();
    writeln!(
        io::stdout(),
        "Deleted {}. Goodbye.",
        counted(deleted, "line")
    )
}

fn answer_until_quit(
    lines: &List<String>,
    encoding: &'static Encoding,
    args: &Args,
) -> io::Result<()> {
    let mut answerer = Answerer::new(lines, args);
    let mut console = Console::stdio()?;
    console.expect_encoding(encoding);
    console.complete_with(|typed| {
        let found = all_completions(lines, args.matching(), typed);
        found.into_iter().map(String::from).collect()
    });

    writeln!(console, "Read {}", counted(lines.len(), "line"))?;
    while let Some(typed) = console.ask(PROMPT)? {
        // The searcher ignores spaces at the ends anyway. This is for `quit`, and for the answer,
        // which repeats the query.
        let query = if args.exact { &typed } else { typed.trim() };
        if query == "quit" {
            break;
        }
        let found = answerer.find(query);
        answerer.write(query, &found, &mut console)?;
    }
    console.flush()
}
