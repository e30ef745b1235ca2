//! The screen's end of the two channels to the worker.

use std::io;
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use super::snapshot::Snapshot;
use super::worker::{Report, Request};

/// Most requests are done this quickly. Waiting for them shows their result one picture sooner.
const QUICK_REPLY: Duration = Duration::from_millis(1);

/// Dropping this closes the channels, which ends the worker.
pub struct Connection {
    requests: Sender<Request>,
    reports: Receiver<Report>,
    requests_sent: usize,
    requests_finished: usize,
    snapshot: Snapshot,
    /// Whether the worker is computing an earlier generation again. The snapshot is then an old one.
    pub is_replaying: bool,
    /// Whether the worker has ended, which it does early only if the game panics.
    pub is_gone: bool,
}

impl Connection {
    pub fn new(requests: Sender<Request>, reports: Receiver<Report>, snapshot: Snapshot) -> Self {
        Self {
            requests,
            reports,
            requests_sent: 0,
            requests_finished: 0,
            snapshot,
            is_replaying: false,
            is_gone: false,
        }
    }

    /// The latest snapshot that was received.
    pub fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }

    pub fn is_busy(&self) -> bool {
        self.requests_finished < self.requests_sent
    }

    pub fn send(&mut self, request: Request) {
        // If the worker is gone, `receive` finds that out.
        self.requests.send(request).ok();
        self.requests_sent += 1;
    }

    /// Takes in the reports that have arrived, and returns the last error among them.
    pub fn receive(&mut self) -> Option<anyhow::Error> {
        let mut timeout = if self.is_busy() {
            QUICK_REPLY
        } else {
            Duration::ZERO
        };
        let mut last_error = None;
        loop {
            let report = match self.reports.recv_timeout(timeout) {
                Ok(report) => report,
                Err(reason) => {
                    self.is_gone = reason == RecvTimeoutError::Disconnected;
                    return last_error;
                }
            };
            // Only the first report is waited for.
            timeout = Duration::ZERO;
            self.requests_finished = report.requests_finished;
            self.is_replaying = report.snapshot.is_none();
            if let Some(snapshot) = report.snapshot {
                self.snapshot = snapshot;
            }
            last_error = report.error.or(last_error);
        }
    }

    /// Asks for the contents of a file of this name, and waits for them.
    pub fn file_contents(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        let (reply, reply_receiver) = mpsc::channel();
        let path = path.to_owned();
        self.send(Request::Save { path, reply });
        let contents = reply_receiver.recv();
        contents.map_err(|_| io::Error::other("this generation could not be computed"))?
    }
}
