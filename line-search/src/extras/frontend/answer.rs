//! The answer to one query, and how it is worded.

use std::io::{self, Write};

use shared::text::printable;

use super::args::Args;
use crate::Searcher;
use crate::assignment::List;

/// Answers queries as the options ask.
pub struct Answerer<'a> {
    searcher: Searcher<'a>,
    all: bool,
    /// With `--show`, the lines by number. The list itself could only reach line n by a walk.
    lines_to_show: Option<Vec<&'a String>>,
}

impl<'a> Answerer<'a> {
    pub fn new(lines: &'a List<String>, args: &Args) -> Self {
        Self {
            searcher: Searcher::new(lines, args.matching()),
            all: args.all,
            lines_to_show: args.show.then(|| lines.iter().collect()),
        }
    }

    /// The number of the first line that matches, or of all of them.
    pub fn find(&mut self, query: &str) -> Vec<usize> {
        if self.all {
            self.searcher.all(query)
        } else {
            self.searcher.first(query).into_iter().collect()
        }
    }

    /// Says on which lines a query was found.
    pub fn write(&self, query: &str, found: &[usize], output: &mut impl Write) -> io::Result<()> {
        let query = printable(query);
        match found {
            [] => writeln!(output, "'{query}' not found.")?,
            [number] => writeln!(output, "Found '{query}' at line {number}.")?,
            several => {
                let numbers: Vec<String> = several.iter().map(usize::to_string).collect();
                writeln!(output, "Found '{query}' at lines {}.", numbers.join(", "))?;
            }
        }
        if let Some(lines) = &self.lines_to_show {
            for &number in found {
                writeln!(output, "{number}: {}", printable(lines[number]))?;
            }
        }
        Ok(())
    }
}
