//! The prompt on a terminal, with line editing and history.

use std::io;

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, Context};

use super::lines::check_length;

pub struct Editor(rustyline::Editor<Completions, DefaultHistory>);

/// Gives the lines that Tab may turn the typed text into.
pub type Complete = dyn Fn(&str) -> Vec<String>;

struct Completions(Box<Complete>);

impl Completer for Completions {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let mut lines = self.0(&line[..cursor]);
        // The editor would send these to the terminal as they are.
        lines.retain(|line| !line.contains(|c: char| c.is_control() && c != '\t'));
        Ok((0, lines))
    }
}

impl rustyline::hint::Hinter for Completions {
    type Hint = String;
}

impl rustyline::highlight::Highlighter for Completions {}
impl rustyline::validate::Validator for Completions {}
impl rustyline::Helper for Completions {}

impl Editor {
    pub fn new() -> io::Result<Self> {
        let config = Config::builder()
            .auto_add_history(true)
            .completion_type(CompletionType::List)
            // Pasted lines then count one by one, as if they were typed.
            .bracketed_paste(false)
            .build();
        let editor = rustyline::Editor::with_config(config).map_err(io::Error::other)?;
        Ok(Self(editor))
    }

    pub fn complete_with(&mut self, complete: Box<Complete>) {
        self.0.set_helper(Some(Completions(complete)));
    }

    pub fn read_line(&mut self, prompt: &str) -> io::Result<Option<String>> {
        match self.0.readline(prompt) {
            Ok(line) => check_length(line.len()).map(|()| Some(line)),
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
            // A byte that is not UTF-8 spoils this line only, and no command looks like this.
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                Ok(Some(char::REPLACEMENT_CHARACTER.to_string()))
            }
            Err(ReadlineError::Io(error)) => Err(error),
            Err(error) => Err(io::Error::other(error)),
        }
    }
}
