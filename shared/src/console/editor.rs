//! The prompt on a terminal, with line editing and history.

use std::io;

use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor};

use super::lines::check_length;

pub struct Editor(DefaultEditor);

impl Editor {
    pub fn new() -> io::Result<Self> {
        let config = Config::builder()
            .auto_add_history(true)
            // Pasted lines then count one by one, as if they were typed.
            .bracketed_paste(false)
            .build();
        let editor = DefaultEditor::with_config(config).map_err(io::Error::other)?;
        Ok(Self(editor))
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
