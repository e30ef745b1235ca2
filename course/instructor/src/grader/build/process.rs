//! Runs a program that may never end, never stop printing, or never stop allocating.
//!
//! A graded test also supervises itself, in `graded::safely`. That has to work under a plain
//! `cargo test`, and trusts the code not to fight it. These limits are set from outside, and cover
//! the compiler too.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use course::testing::Finished;
use wait_timeout::ChildExt;

use super::sandbox;

/// How much is kept of each output stream.
const KEPT_BYTES: u64 = 4 << 20;

/// A process that has left its group may keep the pipes open, so that wait has a limit too.
const WAIT_FOR_OUTPUT: Duration = Duration::from_secs(5);

/// The files that a process needs, beside the system's own programs and libraries.
pub struct Access {
    /// Folders to read, and to run programs from.
    pub read: Vec<PathBuf>,
    /// The one folder to write in.
    pub write: PathBuf,
    /// Whether it has to move files between the folders inside that one, as the compiler does.
    pub moves_files: bool,
}

pub struct Limits {
    /// This is the limit that counts, so that a busy machine changes no result.
    pub processor_seconds: u64,
    /// For a process that only waits, and for systems that have no other limit.
    pub wall_seconds: u64,
    pub memory_mib: u64,
}

/// A program to run, with its resource limits and its sandbox.
pub struct Process {
    pub command: Command,
    time_limit: Duration,
    access: Access,
}

impl Process {
    /// The program runs in the folder that it may write in.
    pub fn new(program: &Path, limits: &Limits, access: Access) -> Self {
        let mut command = limited_command(program, limits);
        command.current_dir(&access.write);
        command.env("TMPDIR", &access.write);
        command.stdin(Stdio::null());
        command.stdout(Stdio::piped());
        command.stderr(Stdio::piped());
        Self {
            command,
            time_limit: Duration::from_secs(limits.wall_seconds),
            access,
        }
    }

    /// Runs it until it ends or its time is up, and then ends whatever it has started.
    pub fn run(mut self) -> Result<Finished> {
        let mut child = self.start()?;
        let stdout = collect(child.stdout.take().context("no output pipe")?);
        let stderr = collect(child.stderr.take().context("no error pipe")?);
        let status = child.wait_timeout(self.time_limit)?;
        kill_with_descendants(&mut child);
        child.wait()?;
        Ok(Finished {
            status: status.filter(|&status| !has_used_its_time(status)),
            stdout: stdout.recv_timeout(WAIT_FOR_OUTPUT).unwrap_or_default(),
            stderr: stderr.recv_timeout(WAIT_FOR_OUTPUT).unwrap_or_default(),
        })
    }

    /// Confining a thread cannot be undone, so each process is started from a new thread.
    fn start(&mut self) -> Result<Child> {
        let confine_and_spawn = || {
            sandbox::confine(&mut self.command, &self.access)?;
            self.command.spawn().context("cannot start a process")
        };
        thread::scope(|scope| scope.spawn(confine_and_spawn).join()).expect("it does not panic")
    }
}

/// Setting a limit from Rust takes `unsafe`, and the shell's `ulimit` does it just as well.
#[cfg(unix)]
fn limited_command(program: &Path, limits: &Limits) -> Command {
    use std::os::unix::process::CommandExt;

    const LARGEST_FILE_BLOCKS: u64 = 1 << 20;
    // The soft limit sends a signal that says why. The hard one ends a process that ignores it.
    let soft = limits.processor_seconds;
    let hard = 2 * soft;
    let memory_kib = limits.memory_mib << 10;
    let script = format!(
        "{{ ulimit -c 0; ulimit -f {LARGEST_FILE_BLOCKS}; ulimit -t {hard}; ulimit -S -t {soft}; \
         ulimit -v {memory_kib}; }} 2>/dev/null; exec \"$0\" \"$@\""
    );
    let mut command = Command::new("/bin/sh");
    command.arg("-c").arg(script).arg(program);
    // In a group of its own, it can be killed together with all that it starts.
    command.process_group(0);
    command
}

#[cfg(not(unix))]
fn limited_command(program: &Path, limits: &Limits) -> Command {
    // The tests limit their own memory and processor time. Nothing limits the compiler's here.
    let _unused = (limits.memory_mib, limits.processor_seconds);
    Command::new(program)
}

#[cfg(unix)]
fn has_used_its_time(status: ExitStatus) -> bool {
    use std::os::unix::process::ExitStatusExt;

    status.signal() == Some(rustix::process::Signal::XCPU.as_raw())
}

#[cfg(not(unix))]
fn has_used_its_time(_: ExitStatus) -> bool {
    false
}

/// An error only means that nothing was left to kill.
fn kill_with_descendants(child: &mut Child) {
    #[cfg(unix)]
    {
        use rustix::process::{Pid, Signal, kill_process_group};
        kill_process_group(Pid::from_child(child), Signal::KILL).ok();
    }
    child.kill().ok();
}

/// Reads a stream to its end on a thread, and keeps its start.
fn collect(mut stream: impl Read + Send + 'static) -> Receiver<String> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut kept = Vec::new();
        stream.by_ref().take(KEPT_BYTES).read_to_end(&mut kept).ok();
        std::io::copy(&mut stream, &mut std::io::sink()).ok();
        sender.send(String::from_utf8_lossy(&kept).into_owned())
    });
    receiver
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn run_for_a_second(script: &str, wall_seconds: u64) -> Finished {
        let folder = tempfile::tempdir().unwrap();
        let limits = Limits {
            processor_seconds: 1,
            wall_seconds,
            memory_mib: 1024,
        };
        let access = Access {
            read: Vec::new(),
            write: folder.path().to_owned(),
            moves_files: false,
        };
        let mut process = Process::new(Path::new("/bin/sh"), &limits, access);
        process.command.args(["-c", script]);
        process.run().unwrap()
    }

    #[test]
    fn timeout_ends_the_processes_that_were_started_too() {
        let finished = run_for_a_second("echo begun; sleep 60 & wait", 1);
        // The output arrives only once `sleep`, which shares the pipe, is gone as well.
        assert_eq!((finished.status, &*finished.stdout), (None, "begun\n"));
    }

    #[test]
    fn only_the_processors_time_counts() {
        assert!(run_for_a_second("sleep 1.5", 600).status.is_some());
        assert!(
            run_for_a_second("while :; do :; done", 600)
                .status
                .is_none()
        );
    }
}
