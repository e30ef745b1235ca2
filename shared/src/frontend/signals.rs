//! A clean exit on a signal, such as Ctrl-C or `kill`.
//!
//! By default a signal ends a program at once, and no `drop` runs. That could leave a temporary
//! file on the disk, or the terminal in *raw mode*, where it passes each key straight to the
//! program and does not show what is typed. After [`watch`], a signal works in two steps instead:
//!
//! 1. [`received`] becomes true. A loop that sees this ends, and `main` calls [`end_if_received`].
//! 2. The program may be too busy to look. If it is still running half a second later, a thread
//!    runs every [`Cleanup`] that has not been dropped, and lets the signal end the program.
//!
//! A signal handler can interrupt any code, even code that holds a lock, so it can safely do very
//! little. The handler here only stores a number, and ordinary threads do the rest.
//!
//! A signal that is ignored when the program starts stays ignored. That is how `nohup` lets a
//! program outlive its terminal.

use std::io;
use std::process::Command;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, Mutex, Weak};
use std::thread;
use std::time::Duration;

use signal_hook::consts::signal;

/// In order: Ctrl-C, `kill`, a closed terminal, and Ctrl-Backslash.
#[cfg(unix)]
const SIGNALS: &[i32] = &[
    signal::SIGINT,
    signal::SIGTERM,
    signal::SIGHUP,
    signal::SIGQUIT,
];
#[cfg(not(unix))]
const SIGNALS: &[i32] = &[signal::SIGINT, signal::SIGTERM];

/// How often the thread wakes up to check [`received`].
const CHECK_INTERVAL: Duration = Duration::from_millis(50);
/// How long the program gets to end by itself.
const TIME_TO_QUIT: Duration = Duration::from_millis(500);
/// How long the cleanups get. One that writes to a stalled terminal would never finish.
const TIME_TO_CLEAN_UP: Duration = Duration::from_millis(200);

/// The number of the signal that has arrived, or 0. `signal_hook` needs it in an `Arc`. That cannot
/// be made at compile time, so `LazyLock` makes it on first use.
static RECEIVED: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
/// Whether the handlers are installed and the thread has been started.
static IS_WATCHING: AtomicBool = AtomicBool::new(false);
/// Each [`Cleanup`] owns its action. These pointers are weak, so once it is dropped they no longer
/// upgrade, and the action is skipped.
static CLEANUPS: Mutex<Vec<Weak<Action>>> = Mutex::new(Vec::new());

type Action = dyn Fn() + Send + Sync;

/// An action that runs when this value is dropped, or before a signal ends the program.
///
/// If both happen at the same moment it runs twice, so that must do no harm.
pub struct Cleanup(Arc<Action>);

impl Cleanup {
    pub fn new(action: impl Fn() + Send + Sync + 'static) -> io::Result<Self> {
        watch()?;
        let action: Arc<Action> = Arc::new(action);
        let mut cleanups = CLEANUPS.lock().expect("no cleanup panics");
        // Forget the cleanups that have been dropped, or the list would only ever grow.
        cleanups.retain(|other| other.strong_count() > 0);
        cleanups.push(Arc::downgrade(&action));
        Ok(Self(action))
    }
}

impl Drop for Cleanup {
    fn drop(&mut self) {
        (self.0)();
    }
}

/// Whether a signal has asked the program to end.
pub fn received() -> bool {
    RECEIVED.load(Ordering::SeqCst) != 0
}

/// Catches the signals from now on. Calling it again does nothing.
pub fn watch() -> io::Result<()> {
    if !IS_WATCHING.swap(true, Ordering::SeqCst) {
        for &signal in SIGNALS.iter().filter(|&&signal| !is_ignored(signal)) {
            // When this signal arrives, its handler stores its number in `RECEIVED`.
            signal_hook::flag::register_usize(signal, Arc::clone(&RECEIVED), signal as usize)?;
        }
        thread::Builder::new().spawn(end_after_signal)?;
    }
    Ok(())
}

/// Whether this process ignores a signal. Asking the system takes `unsafe`, so this asks a shell.
/// The shell inherits what we ignore, and POSIX does not let it trap such a signal. So it sends the
/// signal to itself, and exits with 0 only if its trap did not run.
fn is_ignored(signal: i32) -> bool {
    let script = format!("trap 'exit 1' {signal}; kill -{signal} $$; exit 0");
    let answer = Command::new("/bin/sh").args(["-c", &script]).output();
    answer.is_ok_and(|answer| answer.status.success())
}

/// Step 2, on its own thread. If `main` returns first, this thread ends with the process.
fn end_after_signal() {
    while !received() {
        thread::sleep(CHECK_INTERVAL);
    }
    thread::sleep(TIME_TO_QUIT);

    // The cleanups run on yet another thread, so that this one can stop waiting if they hang.
    thread::spawn(|| {
        let cleanups = CLEANUPS.lock().expect("no cleanup panics");
        for action in cleanups.iter().filter_map(Weak::upgrade) {
            action();
        }
        end_if_received();
    });
    thread::sleep(TIME_TO_CLEAN_UP);
    end_if_received();
}

/// Lets a signal that has arrived end the process, as it would have if it had not been caught. The
/// exit status then tells the caller that the work was cut short.
pub fn end_if_received() {
    if received() {
        let signal = RECEIVED.load(Ordering::SeqCst) as i32;
        signal_hook::low_level::emulate_default_handler(signal).ok();
    }
}
