//! The prompt on a terminal, with line editing and history.

use std::io;

use rustyline::completion::{Completer, Pair};
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, Context};

use super::lines::check_line_length;
use crate::frontend::signals::Cleanup;
use crate::text::show::needs_escape;

/// The most lines that a second Tab lists. rustyline lays the list out with 16-bit numbers, so
/// twice this number must fit in 16 bits.
const MAX_LISTED: usize = 30_000;

/// The most characters of a line that the list shows. A line's width must fit in 16 bits too.
const MAX_LISTED_CHARS: usize = 1000;

pub struct Editor<'a> {
    editor: rustyline::Editor<Completions<'a>, DefaultHistory>,
    /// rustyline keeps the terminal in raw mode while a line is being typed. If a signal ends the
    /// program just then, this puts the terminal's settings back.
    _restore_terminal: Cleanup,
}

/// Gives the lines that Tab may turn the typed text into.
pub type Complete<'a> = dyn Fn(&str) -> Vec<String> + 'a;

struct Completions<'a>(Box<Complete<'a>>);

impl Completer for Completions<'_> {
    type Candidate = Pair;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<Pair>)> {
        let Self(complete) = self;
        let mut lines = complete(&line[..cursor]);
        // The editor would not escape control characters, so lines that have any are not offered.
        lines.retain(|line| !line.contains(needs_escape));
        // 0 is where the text to be replaced begins: a completion replaces the line from its start.
        Ok((0, candidates(lines)))
    }
}

/// Each `Pair` is what Tab fills in, and what a second Tab shows for it.
fn candidates(lines: Vec<String>) -> Vec<Pair> {
    if lines.len() > MAX_LISTED {
        return too_many_to_list(&lines);
    }
    let candidate = |line: String| Pair {
        display: line.chars().take(MAX_LISTED_CHARS).collect(),
        replacement: line,
    };
    lines.into_iter().map(candidate).collect()
}

/// Two candidates that show only how many lines there are. Tab fills in the prefix that all the
/// candidates share, and the first and last lines in sorted order have the same common prefix as
/// all the lines.
fn too_many_to_list(lines: &[String]) -> Vec<Pair> {
    let lowest = Pair {
        display: format!("{} possibilities; type more to list them", lines.len()),
        replacement: lines.iter().min().cloned().unwrap_or_default(),
    };
    let highest = Pair {
        display: String::new(),
        replacement: lines.iter().max().cloned().unwrap_or_default(),
    };
    vec![lowest, highest]
}

// rustyline wants these traits too. Their default methods do nothing.
impl rustyline::hint::Hinter for Completions<'_> {
    type Hint = String;
}

impl rustyline::highlight::Highlighter for Completions<'_> {}
impl rustyline::validate::Validator for Completions<'_> {}
impl rustyline::Helper for Completions<'_> {}

impl<'a> Editor<'a> {
    pub fn new() -> io::Result<Self> {
        let config = Config::builder()
            .auto_add_history(true)
            .completion_type(CompletionType::List)
            // Pasted lines then count one by one, as if they were typed.
            .bracketed_paste(false)
            .build();
        Ok(Self {
            editor: rustyline::Editor::with_config(config).map_err(io::Error::other)?,
            _restore_terminal: remember_terminal_settings()?,
        })
    }

    pub fn complete_with(&mut self, complete: Box<Complete<'a>>) {
        self.editor.set_helper(Some(Completions(complete)));
    }

    pub fn read_line(&mut self, prompt: &str) -> io::Result<Option<String>> {
        match self.editor.readline(prompt) {
            Ok(line) => {
                check_line_length(line.len())?;
                Ok(Some(line))
            }
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
            // A byte that is not UTF-8 should not end the program. The line becomes U+FFFD, which
            // the caller treats like any other text that it does not know.
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                Ok(Some(char::REPLACEMENT_CHARACTER.to_string()))
            }
            Err(ReadlineError::Io(error)) => Err(error),
            Err(error) => Err(io::Error::other(error)),
        }
    }
}

/// Reads the terminal's settings now, and returns a cleanup that puts them back.
#[cfg(unix)]
fn remember_terminal_settings() -> io::Result<Cleanup> {
    use rustix::termios::{OptionalActions, tcgetattr, tcsetattr};

    let settings = tcgetattr(io::stdin())?;
    Cleanup::new(move || {
        tcsetattr(io::stdin(), OptionalActions::Now, &settings).ok();
    })
}

/// On Windows, Ctrl-C reaches a prompt as a key, and no other signal can be caught.
#[cfg(not(unix))]
fn remember_terminal_settings() -> io::Result<Cleanup> {
    Cleanup::new(|| {})
}
