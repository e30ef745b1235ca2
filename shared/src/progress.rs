//! A sign of life on standard error, for work that turns out to take over a second.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// Shows nothing for the first second, or off a terminal. Dropping it clears its line.
pub struct Progress {
    bar: ProgressBar,
    /// The thread that draws, and a channel whose closing stops it.
    painter: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    /// For work of unknown length.
    pub fn spinner(message: &str) -> Self {
        Self::start(None, "{spinner} {elapsed} {wide_msg}", message)
    }

    /// For work of `total` steps. Report them with [`Progress::set`].
    pub fn bar(total: u64, message: &str) -> Self {
        let template = "{bar:20} {percent:>3}% {elapsed} {wide_msg}";
        Self::start(Some(total), template, message)
    }

    /// Notes how many steps are done.
    pub fn set(&self, done: u64) {
        self.bar.set_position(done);
    }

    /// Changes the message.
    pub fn say(&self, message: String) {
        self.bar.set_message(message);
    }

    /// Takes the line off the screen while `print` runs.
    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }

    fn start(total: Option<u64>, template: &str, message: &str) -> Self {
        let style = ProgressStyle::with_template(template).expect("both templates are valid");
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden())
            .with_style(style)
            .with_message(message.to_owned());
        let painter = io::stderr().is_terminal().then(|| {
            let (bar, (stop, stopped)) = (bar.clone(), mpsc::channel());
            let still_going = move |millis| {
                let waited = stopped.recv_timeout(Duration::from_millis(millis));
                waited == Err(RecvTimeoutError::Timeout)
            };
            let paint = move || {
                if still_going(1000) {
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                }
                while still_going(100) {
                    bar.tick();
                }
            };
            (stop, thread::spawn(paint))
        });
        Self { bar, painter }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((stop, painter)) = self.painter.take() {
            drop(stop);
            let _ = painter.join();
        }
        self.bar.finish_and_clear();
    }
}
