//! Running cargo, and reading what it reports.
//!
//! The inside of `target/` is cargo's own business, and changes from one version to the next. So
//! every path comes from cargo's JSON messages.

use std::env;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use cargo_metadata::diagnostic::DiagnosticLevel;
use cargo_metadata::{Artifact, Message};

pub use cargo_metadata::diagnostic::{Diagnostic, DiagnosticSpan};

use crate::handout::Place;

/// Cargo's progress is shown only once a build has taken this long.
const QUIET_TIME: Duration = Duration::from_secs(3);

/// What came of a build.
#[derive(Default)]
pub struct Build {
    /// The libraries and programs, whether they had to be compiled or not.
    pub artifacts: Vec<Artifact>,
    /// The compiler's errors.
    pub errors: Vec<Diagnostic>,
    /// The compiler's warnings.
    pub warnings: Vec<Diagnostic>,
    /// If it failed, why: the compiler's first error, or else all that cargo said.
    pub failure: Option<String>,
}

/// The cargo that started this tool, ready to run in a workspace.
pub fn command(workspace: &Path) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command.current_dir(workspace);
    command
}

/// Runs a command that compiles, such as `cargo build`.
pub fn build(command: Command) -> Result<Build> {
    build_with(command, &[])
}

/// Like [`build`], with arguments that have to come last: `--`, and those for the compiler.
pub fn build_with(mut command: Command, last_args: &[&str]) -> Result<Build> {
    command.arg("--message-format=json").args(last_args);
    command.stdin(Stdio::null());
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().context("cannot start cargo")?;
    let stdout = child.stdout.take().expect("it is piped");
    let stderr = child.stderr.take().expect("it is piped");

    let (report_finished, finished) = mpsc::channel();
    let listener = thread::spawn(move || read_progress(stderr, finished));
    let mut build = Build::default();
    for message in Message::parse_stream(BufReader::new(stdout)) {
        build.add(message?);
    }
    report_finished.send(()).ok();
    let progress = listener.join().expect("it does not panic");

    if !child.wait()?.success() {
        build.failure = Some(build.errors.first().map_or(progress, text_of));
    }
    Ok(build)
}

/// A diagnostic as the compiler would print it.
pub fn text_of(diagnostic: &Diagnostic) -> String {
    let text = diagnostic.rendered.as_ref().unwrap_or(&diagnostic.message);
    text.trim_end().to_owned()
}

/// The code of an error, such as `E0507`, or the name of a lint.
pub fn code_of(diagnostic: &Diagnostic) -> &str {
    diagnostic.code.as_ref().map_or("", |code| &code.code)
}

/// The line that a diagnostic is mainly about.
pub fn place_of(diagnostic: &Diagnostic) -> Option<Place> {
    let span = as_written(diagnostic.spans.iter().find(|span| span.is_primary)?);
    Some(Place {
        file: span.file_name.replace('\\', "/"),
        line: span.line_start,
    })
}

/// Follows macros back to the call that somebody typed.
pub fn as_written(mut span: &DiagnosticSpan) -> &DiagnosticSpan {
    while let Some(expansion) = &span.expansion {
        span = &expansion.span;
    }
    span
}

impl Build {
    fn add(&mut self, message: Message) {
        match message {
            Message::CompilerArtifact(artifact) => self.artifacts.push(artifact),
            Message::CompilerMessage(compiler) => match compiler.message.level {
                DiagnosticLevel::Error => self.errors.push(compiler.message),
                DiagnosticLevel::Warning => self.warnings.push(compiler.message),
                _ => {}
            },
            _ => {}
        }
    }
}

/// Returns cargo's standard error. If the build takes longer than `QUIET_TIME`, prints it too.
fn read_progress(stderr: impl Read, finished: Receiver<()>) -> String {
    let is_slow = finished.recv_timeout(QUIET_TIME).is_err();
    let mut progress = String::new();
    for bytes in BufReader::new(stderr).split(b'\n').map_while(Result::ok) {
        let line = String::from_utf8_lossy(&bytes);
        // What a failure means is for the caller to say.
        if is_slow && !line.contains("could not compile") {
            eprintln!("{line}");
        }
        progress += &format!("{line}\n");
    }
    progress
}
