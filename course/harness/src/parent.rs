//! Runs one test in a child process, collects its output, and reports how it ended.

use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, mpsc};
use std::time::Duration;
use std::{env, panic, thread};

use crate::clock;
use crate::ending::Ending;
use crate::report::{CHILD_VARIABLE, Report};

/// A longer line is read in pieces.
const MAX_LINE_LENGTH: u64 = 64 << 10;

/// How many printed lines are kept.
const MAX_PRINTED_LINES: usize = 200;

/// From this many bytes on, printing may be why a test is slow.
const MANY_BYTES: usize = 100_000;

/// How many printed lines are shown to `cargo learn` and the grader, which have little room.
const FEW_LINES: usize = 6;

/// A process that the child started may keep its output open, so that wait has a limit too.
const WAIT_FOR_OUTPUT: Duration = Duration::from_secs(1);

/// The `todo!()`s that have been pointed out. Dozens of tests may meet the same one.
static POINTED_OUT: Mutex<Vec<String>> = Mutex::new(Vec::new());

/// What the code under test prints. There may be no end to it, so only the last lines are kept.
#[derive(Default)]
struct Printed {
    last_lines: VecDeque<String>,
    line_count: usize,
    byte_count: usize,
}

/// What has been heard from the child.
#[derive(Default)]
struct Transcript {
    /// The call that the test made last, or `None` before the test has begun.
    call: Option<String>,
    /// The other step that it was relying on, if this is not empty.
    relying_on: String,
    /// The report that says how the test ended, if it got as far as that.
    outcome: Option<Report>,
    printed: Printed,
    overflowed_stack: bool,
    ran_out_of_memory: bool,
}

/// Returns if the test passes, and unwinds like a panic if it does not.
pub fn run_this_test_in_a_child() {
    let (status, transcript) = run_child().expect("a test can start its own program");
    let ending = transcript.ending(status);
    if let Ending::Passed = ending {
        transcript.printed.show_last(MAX_PRINTED_LINES);
        return;
    }
    if env::var_os("GRADED_SUMMARY").is_some() {
        explain(&ending, &transcript);
        transcript.printed.show_last(FEW_LINES);
        println!("\ngraded-summary {}", ending.summary());
    } else {
        // The explanation comes last, where it is still on the screen.
        transcript.printed.show_last(MAX_PRINTED_LINES);
        explain(&ending, &transcript);
    }
    // Unlike `panic!`, this adds no message that would point into this file.
    panic::resume_unwind(Box::new(()));
}

fn run_child() -> io::Result<(ExitStatus, Transcript)> {
    // Each test runs on a thread that is named after it.
    let thread = thread::current();
    let test_name = thread.name().unwrap_or_default();
    let mut child = Command::new(env::current_exe()?)
        .args(["--exact", test_name, "--include-ignored", "--nocapture"])
        .env(CHILD_VARIABLE, "1")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()?;

    let key = format!("{:016x}", RandomState::new().hash_one(test_name));
    let stdin = child.stdin.take();
    stdin.expect("it is piped").write_all(key.as_bytes())?;

    let transcript = Arc::default();
    let stdout = child.stdout.take().expect("it is piped");
    let stderr = child.stderr.take().expect("it is piped");
    let listeners = [
        listen(stdout, Stream::Output { key }, Arc::clone(&transcript)),
        listen(stderr, Stream::Errors, Arc::clone(&transcript)),
    ];

    let status = child.wait()?;
    for finished in listeners {
        finished.recv_timeout(WAIT_FOR_OUTPUT).ok();
    }
    let mut transcript = transcript.lock().expect("no listener panics");
    Ok((status, std::mem::take(&mut *transcript)))
}

enum Stream {
    Output { key: String },
    Errors,
}

/// Adds each line of a pipe to the transcript, on a thread. The channel says when the pipe ends.
fn listen(
    pipe: impl Read + Send + 'static,
    stream: Stream,
    transcript: Arc<Mutex<Transcript>>,
) -> mpsc::Receiver<()> {
    let (report_finished, finished) = mpsc::channel();
    thread::spawn(move || {
        let mut pipe = BufReader::new(pipe);
        let mut bytes = Vec::new();
        while let Ok(1..) = (&mut pipe)
            .take(MAX_LINE_LENGTH)
            .read_until(b'\n', &mut bytes)
        {
            let text = String::from_utf8_lossy(&bytes);
            let line = text.trim_end_matches('\n');
            let mut transcript = transcript.lock().expect("no listener panics");
            match &stream {
                Stream::Output { key } => transcript.add_output(line, key),
                Stream::Errors => transcript.add_error(line),
            }
            bytes.clear();
        }
        report_finished.send(())
    });
    finished
}

impl Transcript {
    fn add_output(&mut self, line: &str, key: &str) {
        match Report::from_line(line, key) {
            Some(Report::Calling(call)) => {
                self.call = Some(call);
                self.outcome = None;
            }
            Some(Report::RelyingOn(step)) => self.relying_on = step,
            Some(Report::Recovered) => self.outcome = None,
            Some(Report::Passed) => self.outcome = Some(Report::Passed),
            // One panic can set off another, and the first is the cause.
            Some(failure) => {
                self.outcome.get_or_insert(failure);
            }
            None if self.call.is_some() => self.printed.add(line),
            None => {}
        }
    }

    /// Records a line of standard error, unless it is Rust's own report of a stack overflow or of
    /// running out of memory.
    fn add_error(&mut self, line: &str) {
        if line.contains("has overflowed its stack") {
            self.overflowed_stack = true;
        } else if line.contains("memory allocation of") {
            self.ran_out_of_memory = true;
        } else if !self.overflowed_stack && !self.ran_out_of_memory {
            self.printed.add(line);
        }
    }

    fn ending(&self, status: ExitStatus) -> Ending {
        if let Some(Report::Passed) = self.outcome {
            Ending::Passed
        } else if let Some(Report::Panicked(panic)) = &self.outcome {
            Ending::of_panic(panic)
        } else if self.overflowed_stack {
            Ending::OverflowedStack
        } else if self.ran_out_of_memory {
            Ending::OutOfMemory
        } else if status.code() != Some(clock::TIMED_OUT) {
            Ending::Exited(status)
        } else if self.printed.may_have_slowed_test() {
            Ending::TimedOutPrinting
        } else {
            Ending::TimedOut
        }
    }
}

fn explain(ending: &Ending, transcript: &Transcript) {
    if let Ending::NotWritten { .. } = ending {
        point_out_once(ending.explain());
        return;
    }
    let call = transcript.call.as_deref().unwrap_or_default();
    if !call.is_empty() {
        eprintln!("Calling {}", call.trim_end());
    }
    eprintln!("{}", ending.explain());
    if !transcript.relying_on.is_empty() {
        let step = &transcript.relying_on;
        eprintln!("That was in the step {step}, which this test uses to set itself up.");
    }
}

fn point_out_once(todo: String) {
    let mut pointed_out = POINTED_OUT.lock().expect("nothing panics under this lock");
    if !pointed_out.contains(&todo) {
        pointed_out.push(todo.clone());
        eprintln!("{todo}");
        eprintln!("Every test that needs it fails. `cargo learn` shows what to do first.");
    }
}

impl Printed {
    fn add(&mut self, line: &str) {
        // Each report of the child leaves an empty line behind.
        if line.is_empty() {
            return;
        }
        self.line_count += 1;
        self.byte_count += line.len();
        if self.last_lines.len() == MAX_PRINTED_LINES {
            self.last_lines.pop_front();
        }
        self.last_lines.push_back(format!("{line:.200}"));
    }

    fn may_have_slowed_test(&self) -> bool {
        self.byte_count >= MANY_BYTES
    }

    fn show_last(&self, max_lines: usize) {
        let shown = self.last_lines.len().min(max_lines);
        if shown < self.line_count {
            eprintln!("Your code printed {} lines, ending with:", self.line_count);
        } else if shown > 0 {
            eprintln!("Your code printed:");
        }
        for line in self.last_lines.iter().skip(self.last_lines.len() - shown) {
            eprintln!("  {line}");
        }
    }
}
