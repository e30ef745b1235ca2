//! A dialogue's two ends: where the answers come from, and where the text goes.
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
mod stdin;

use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::sync::atomic::Ordering::Relaxed;

use crate::cli;
use crate::interrupt::{self, Catch};
use crate::text::{STDIN_IS_USED_UP, printable};
use editor::Editor;
use lines::Lines;
pub use lines::MAX_LINE_BYTES;
use stdin::Stdin;

/// Asks questions, and takes the dialogue's output through [`Write`].
pub struct Console<'a> {
    input: Input<'a>,
    output: BufWriter<Box<dyn Write + 'a>>,
    on_terminal: bool,
    _ctrl_c: Option<Catch>,
}

enum Input<'a> {
    Editor(Box<Editor>),
    Plain { lines: Lines<'a>, echo: bool },
}

impl<'a> Console<'a> {
    /// The console of this process: standard input and standard output.
    pub fn stdio() -> io::Result<Self> {
        let (typed, on_terminal) = (io::stdin().is_terminal(), io::stdout().is_terminal());
        if STDIN_IS_USED_UP.load(Relaxed) {
            cli::note(
                "note: standard input held the file, so nothing can be typed; name a file instead",
            );
        }
        let ctrl_c = Catch::once()?;
        let input = if typed && on_terminal {
            Input::Editor(Box::new(Editor::new()?))
        } else {
            let (lines, echo) = (Lines::new(Stdin::new()), !typed);
            Input::Plain { lines, echo }
        };
        Ok(Self {
            input,
            output: BufWriter::with_capacity(1 << 16, Box::new(io::stdout())),
            on_terminal,
            _ctrl_c: Some(ctrl_c),
        })
    }

    /// A console that treats any reader and writer as pipes.
    pub fn piped(reader: impl Read + 'a, writer: impl Write + 'a) -> Self {
        let lines = Lines::new(reader);
        Self {
            input: Input::Plain { lines, echo: true },
            output: BufWriter::new(Box::new(writer)),
            on_terminal: false,
            _ctrl_c: None,
        }
    }

    /// Has Tab offer the lines that `complete` gives for what is typed so far, on a terminal.
    pub fn complete_with(&mut self, complete: impl Fn(&str) -> Vec<String> + 'static) {
        if let Input::Editor(editor) = &mut self.input {
            editor.complete_with(Box::new(complete));
        }
    }

    /// The next line, or `None` after the end of input, Ctrl-D or Ctrl-C.
    pub fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        if interrupt::requested() {
            return Ok(None);
        }
        match &mut self.input {
            Input::Editor(editor) => {
                self.output.flush()?;
                editor.read_line(prompt)
            }
            Input::Plain { lines, echo } => {
                self.output.write_all(prompt.as_bytes())?;
                // Flushing only before a wait keeps a long script fast, and a slow partner served.
                let line = lines.next_line(|| self.output.flush())?;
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

    /// Whether the output may be colored: it is a terminal that can, and `NO_COLOR` is not set.
    pub fn has_color(&self) -> bool {
        let wanted = anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
        wanted && self.screen_size().is_some()
    }

    /// The (columns, rows) of the output, if it is a terminal that can move its cursor.
    pub fn screen_size(&self) -> Option<(usize, usize)> {
        if !self.on_terminal || std::env::var_os("TERM").is_some_and(|term| term == "dumb") {
            return None;
        }
        let size = terminal_size::terminal_size_of(io::stdout());
        Some(size.map_or((80, 24), |(cols, rows)| (cols.0.into(), rows.0.into())))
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
