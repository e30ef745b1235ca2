//! The full screen, for the `life` program and for [`play`](crate::play()) alike.
//!
//! It knows only what a `Subject` tells it. It runs on two threads, so that keys are answered even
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

mod advice;
mod app;
mod camera;
mod checkpoints;
mod connection;
mod pen;
mod picture;
mod repeats;
mod settings;
mod snapshot;
mod speed;
mod status;
mod timeline;
mod viewport;
mod worker;

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::sync::mpsc;
use std::thread;

use anyhow::Result;
use ratatui::crossterm::terminal;
use shared::cli;
use shared::save::Saver;
use shared::screen::{self, Screen};

use crate::extras::subject::Subject;
use crate::world::Bounds;
pub use advice::add_advice;
pub use app::Viewer;
use app::soup_size_to_fill;
use connection::Connection;
pub use settings::{Origin, Settings};
use worker::Worker;

/// Whether there is a screen to draw on, and a keyboard. A pattern that is read from a pipe, as
/// `-`, leaves the keyboard free.
pub fn is_possible(pattern: Option<&Path>) -> bool {
    let is_pattern_piped = pattern == Some(Path::new("-"));
    screen::is_available() && (io::stdin().is_terminal() || is_pattern_piped)
}

/// The size of the soup that fills the terminal.
pub fn size_of_terminal() -> io::Result<Bounds> {
    let (cols, rows) = terminal::size()?;
    let text_rows = status::HEADING_HEIGHT + screen::frame_height::<Viewer>(cols);
    Ok(soup_size_to_fill(cols, rows.saturating_sub(text_rows)))
}

/// Shows a subject until the user quits. Then it prints the last heading, and how to get the last
/// soup again.
pub fn watch<S: Subject>(subject: S, settings: Settings, saver: Saver) -> Result<()> {
    let file_name = format!("life.{}", S::TEXT_FORMATS[0]);
    let last = with_viewer(subject, settings, |viewer| {
        let screen = Screen::new(viewer, saver).with_file_name(&file_name);
        screen.run().map(|viewer| viewer.snapshot().clone())
    })?;
    if let Origin::Soup(soup) = last.origin {
        cli::note(soup);
    }
    Ok(writeln!(io::stdout(), "{}", last.heading)?)
}

/// Calls `show` with a viewer on a new thread, and runs the worker on this thread until the viewer
/// is dropped.
pub fn with_viewer<T: Send>(
    subject: impl Subject,
    settings: Settings,
    show: impl FnOnce(Viewer) -> T + Send,
) -> T {
    let mut worker = Worker::new(subject, &settings);
    let (request_sender, requests) = mpsc::channel();
    let (report_sender, reports) = mpsc::channel();
    let connection = Connection::new(request_sender, reports, worker.snapshot());
    let viewer = Viewer::new(connection, settings);
    thread::scope(|scope| {
        let screen_thread = scope.spawn(|| show(viewer));
        worker.run(requests, report_sender);
        screen_thread
            .join()
            .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}
