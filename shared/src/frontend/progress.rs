//! A progress bar on standard error, for work that turns out to take over a second.

use std::io::{self, IsTerminal};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// Work that ends sooner than this shows no bar at all.
const DELAY: Duration = Duration::from_secs(1);
const REDRAW_INTERVAL: Duration = Duration::from_millis(100);

/// A progress bar or a spinner. It stays hidden for the first second, and for good if standard
/// error is not a terminal. Dropping it clears its line.
pub struct Progress {
    bar: ProgressBar,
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
        if io::stderr().is_terminal() {
            // A clone is another handle on the same bar.
            let bar = bar.clone();
            thread::spawn(move || show_after_delay(&bar));
        }
        Self { bar }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

fn show_after_delay(bar: &ProgressBar) {
    thread::sleep(DELAY);
    bar.set_draw_target(ProgressDrawTarget::stderr());
    while !bar.is_finished() {
        bar.tick();
        thread::sleep(REDRAW_INTERVAL);
    }
}
