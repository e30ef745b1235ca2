//! The full screen, for the `life` program and for [`play`](crate::play()) alike.
//!
//! It knows only what a [`Subject`] tells it. It runs on two threads, so that keys are answered even
//! while a step is slow:
//!
//! ```text
//!  screen thread                              worker
//!  app        keys and mouse    Request →     worker     carries out requests
//!  camera     pan and zoom      ← Report      timeline   the subject and its past
//!  picture    draws the cells                 repeats    whether it repeats
//! ```
//!
//! `connection` is the screen's end of the two channels. The screen never sees the subject itself,
//! only a `snapshot` of it. The worker is the thread that calls [`watch`], so a game does not have
//! to be `Send` or `Sync`.

mod app;
mod camera;
mod colors;
mod connection;
mod pen;
mod picture;
mod repeats;
mod snapshot;
mod speed;
mod status;
mod subject;
#[cfg(test)]
mod tests;
mod timeline;
mod viewport;
mod worker;

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::thread;

use anyhow::Result;
use ratatui::crossterm::terminal;
use shared::cli;
use shared::save::Saver;
use shared::screen::{self, Screen};

use crate::extras::frontend::options::Size;
use app::{Viewer, soup_size_to_fill};
use connection::Connection;
pub use subject::{Labels, Settings, Subject};
use worker::Worker;

/// Whether there is a screen to draw on, and a keyboard. A pattern that is read from a pipe, as
/// `-`, leaves the keyboard free.
pub fn is_possible(pattern: Option<&Path>) -> bool {
    let is_pattern_piped = pattern == Some(Path::new("-"));
    screen::is_available() && (io::stdin().is_terminal() || is_pattern_piped)
}

/// A soup fills the terminal, unless it has a seed: a seed must give the same soup everywhere.
pub fn default_soup_size(seed: Option<u64>) -> io::Result<Size> {
    if seed.is_some() {
        return Ok(Size::DEFAULT);
    }
    let (cols, rows) = terminal::size()?;
    let text_rows = status::HEADING_HEIGHT + screen::frame_height::<Viewer>(cols);
    Ok(soup_size_to_fill(cols, rows.saturating_sub(text_rows)))
}

/// Shows a subject until the user quits. Then it prints the last heading, and how to get the last
/// soup again.
pub fn watch(subject: &mut impl Subject, settings: Settings, saver: Saver) -> Result<()> {
    let save_name = settings.save_name;
    let labels = with_viewer(subject, settings, |viewer| {
        let screen = Screen::new(viewer, saver).with_file_name(save_name);
        screen.run().map(|viewer| viewer.labels().clone())
    })?;
    if let Some(soup) = labels.soup {
        cli::note(soup);
    }
    Ok(writeln!(io::stdout(), "{}", labels.heading)?)
}

/// Calls `show` with a viewer on a new thread, and runs the worker on this thread until the viewer
/// is dropped.
fn with_viewer<T: Send>(
    subject: &mut impl Subject,
    settings: Settings,
    show: impl FnOnce(Viewer) -> T + Send,
) -> T {
    let mut worker = Worker::new(subject, settings.history_mib);
    let (connection, channels) = Connection::new(worker.snapshot());
    let viewer = Viewer::new(connection, &settings);
    thread::scope(|scope| {
        let screen_thread = scope.spawn(|| show(viewer));
        worker.run(channels);
        screen_thread
            .join()
            .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}
