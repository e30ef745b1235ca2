//! Prompts: asking the user for a line, and printing the replies.
//!
//! On a terminal the prompt has line editing and history. From a pipe, each line is echoed after
//! its prompt, so that the output reads like a typed run.
//!
//! ```
//! # use homework_shared as shared;
//! use std::io::Write;
//! use shared::console::Console;
//!
//! let mut output = Vec::new();
//! let mut console = Console::piped("Ada\n".as_bytes(), &mut output);
//! while let Some(name) = console.ask("Name: ")? {
//!     writeln!(console, "Hello, {name}.")?;
//! }
//! drop(console);
//! assert_eq!(output, b"Name: Ada\nHello, Ada.\nName: \n");
//! # Ok::<(), std::io::Error>(())
//! ```

mod editor;
mod lines;

use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::sync::atomic::Ordering;

use anstream::{AutoStream, ColorChoice};
use encoding_rs::Encoding;
use terminal_size::{Height, Width};

use super::signals;
use super::text::file::{BUFFER_BYTES, STDIN_IS_USED_UP};
use super::text::printable;
use super::text::show::note;
use editor::Editor;
use lines::LineReader;

/// The (columns, rows) of a terminal that does not tell its size.
const USUAL_SCREEN_SIZE: (usize, usize) = (80, 24);

/// Asks questions, and takes the dialogue's output through [`Write`].
pub struct Console<'a> {
    input: Input<'a>,
    output: BufWriter<Box<dyn Write + 'a>>,
    output_is_terminal: bool,
}

enum Input<'a> {
    /// Input and output are both terminals.
    Editor(Box<Editor<'a>>),
    /// Input or output is redirected. With `echo`, each line that is read is also written out. It
    /// is off if the input is a terminal, which shows the typing itself.
    Plain { reader: LineReader<'a>, echo: bool },
}

impl<'a> Console<'a> {
    /// The console of this process: standard input and standard output.
    pub fn stdio() -> io::Result<Self> {
        if STDIN_IS_USED_UP.load(Ordering::Relaxed) {
            note(
                "note: standard input held the file, so nothing can be typed; name a file instead",
            );
        }
        let input_is_terminal = io::stdin().is_terminal();
        let output_is_terminal = io::stdout().is_terminal();
        let input = if input_is_terminal && output_is_terminal {
            Input::Editor(Box::new(Editor::new()?))
        } else {
            Input::Plain {
                reader: LineReader::new(io::stdin()),
                echo: !input_is_terminal,
            }
        };
        Ok(Self {
            input,
            output: BufWriter::with_capacity(BUFFER_BYTES, Box::new(io::stdout())),
            output_is_terminal,
        })
    }

    /// A console that treats any reader and writer as pipes.
    pub fn piped(reader: impl Read + 'a, writer: impl Write + 'a) -> Self {
        Self {
            input: Input::Plain {
                reader: LineReader::new(reader),
                echo: true,
            },
            output: BufWriter::new(Box::new(writer)),
            output_is_terminal: false,
        }
    }

    /// Sets up Tab completion, on a terminal. `complete` is given what has been typed so far, and
    /// returns the lines to offer.
    pub fn complete_with(&mut self, complete: impl Fn(&str) -> Vec<String> + 'a) {
        if let Input::Editor(editor) = &mut self.input {
            editor.complete_with(Box::new(complete));
        }
    }

    /// Names the encoding of the file that the answers are about. One short answer is too little to
    /// guess from, so piped answers that are not Unicode are read as that file was.
    pub fn expect_encoding(&mut self, encoding: &'static Encoding) {
        if let Input::Plain { reader, .. } = &mut self.input {
            reader.expected_encoding = encoding;
        }
    }

    /// The next line, or `None` at the end of input. On a terminal, Ctrl-D and Ctrl-C end it.
    pub fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        match &mut self.input {
            Input::Editor(_) if signals::received() => Ok(None),
            Input::Editor(editor) => {
                self.output.flush()?;
                editor.read_line(prompt).map_err(name_the_input)
            }
            Input::Plain { reader, echo } => {
                self.output.write_all(prompt.as_bytes())?;
                // The prompt must be visible before we wait for input. If the next line has already
                // arrived there is no wait, and skipping the flush makes a long script faster.
                if !reader.has_line_ready() {
                    self.output.flush()?;
                }
                let line = reader.read_line().map_err(name_the_input)?;
                // A script that was cut short must not get the ending of a finished one.
                if signals::received() {
                    return Err(io::Error::other("interrupted"));
                }
                match &line {
                    Some(line) if *echo => writeln!(self.output, "{}", printable(line))?,
                    Some(_) => {}
                    None => writeln!(self.output)?,
                }
                Ok(line)
            }
        }
    }

    /// The next line of a game, trimmed. Empty lines and `#` comments are skipped.
    pub fn ask_command(&mut self, prompt: &str) -> io::Result<Option<String>> {
        while let Some(line) = self.ask(prompt)? {
            let line = line.trim();
            if !line.is_empty() && !line.starts_with('#') {
                return Ok(Some(line.to_owned()));
            }
        }
        Ok(None)
    }

    /// Whether the output is a terminal that can show color, and `NO_COLOR` is not set.
    pub fn has_color(&self) -> bool {
        let is_wanted = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        is_wanted && self.screen_size().is_some()
    }

    /// The (columns, rows) of the output, if it is a terminal that can move its cursor.
    pub fn screen_size(&self) -> Option<(usize, usize)> {
        let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
        if !self.output_is_terminal || is_dumb {
            return None;
        }
        // A Windows console understands escape codes only once asked to. This asks it.
        #[cfg(windows)]
        if !crossterm::ansi_support::supports_ansi() {
            return None;
        }
        match terminal_size::terminal_size_of(io::stdout()) {
            Some((Width(cols), Height(rows))) => Some((cols.into(), rows.into())),
            None => Some(USUAL_SCREEN_SIZE),
        }
    }
}

impl Write for Console<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.output.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }
}

/// A command's first word in lower case, and the rest as it was typed, which may be a file name.
pub fn split_command(line: &str) -> (String, &str) {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word.to_lowercase(), rest.trim())
}

fn name_the_input(error: io::Error) -> io::Error {
    io::Error::other(format!("standard input: {error}"))
}
