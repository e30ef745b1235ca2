//! The side that computes. It takes the waiting requests, works for a short time, sends a report,
//! and starts again.

use std::io;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender};
use std::time::{Duration, Instant};

use anyhow::Result;
use shared::cli;

use super::repeats::RepeatWatcher;
use super::settings::Settings;
use super::snapshot::{Snapshot, Window};
use super::timeline::Timeline;
use crate::assignment::Cell;
use crate::extras::analysis::{Framing, shows_all};
use crate::extras::subject::{Soup, Subject};
use crate::world::Point;

/// How long the worker computes before it looks for new requests.
const TIME_SLICE: Duration = Duration::from_millis(30);

/// From the screen to the worker.
pub enum Request {
    /// Go this many generations further.
    Forward(u64),
    /// Go back one generation.
    Back,
    /// Give up the generations that were asked for and are not computed yet.
    Stop,
    /// What is drawn from now on is one edit.
    BeginStroke,
    Draw(Vec<Point>, Cell),
    /// Begin a new run, from a soup or with no cells.
    StartOver(Option<Soup>),
    /// Go back to the first generation of this run.
    Restart,
    /// Take back the last stroke, or the last start.
    Undo,
    /// Take snapshots of this window from now on.
    Show(Window),
    /// Reply with the contents for a file of this name.
    Save {
        path: PathBuf,
        reply: Sender<io::Result<Vec<u8>>>,
    },
}

/// From the worker to the screen, after each slice of work.
pub struct Report {
    /// This is `None` during a replay, whose generations are not shown.
    pub snapshot: Option<Snapshot>,
    /// How many requests have been carried out in full since the start.
    pub requests_finished: usize,
    pub error: Option<anyhow::Error>,
}

pub struct Worker<S: Subject> {
    timeline: Timeline<S>,
    repeats: RepeatWatcher,
    framing: Framing,
    /// The part of the plane that the screen shows.
    window: Window,
    requests_received: usize,
    requests_finished: usize,
}

impl<S: Subject> Worker<S> {
    pub fn new(subject: S, settings: &Settings) -> Self {
        Self {
            timeline: Timeline::new(subject, settings),
            repeats: RepeatWatcher::default(),
            framing: Framing::default(),
            window: Window::default(),
            requests_received: 0,
            requests_finished: 0,
        }
    }

    pub fn snapshot(&mut self) -> Snapshot {
        let subject = self.timeline.subject();
        Snapshot {
            window: self.window,
            dots: subject.view(self.window.dots, self.window.zoom),
            kinds: subject.kinds().to_vec(),
            origin: self.timeline.origin().clone(),
            heading: subject.heading(),
            rule: subject.named_rule(),
            generation: subject.generation(),
            population: subject.live_count(),
            bounds: subject.bounds(),
            is_cropped: !shows_all(subject, self.window.dots, self.window.zoom),
            focus: self.framing.area(subject),
            repeat: self.repeats.at(subject.generation()),
        }
    }

    /// Works until the screen closes its end of the channels.
    pub fn run(mut self, requests: Receiver<Request>, reports: Sender<Report>) {
        loop {
            let mut waiting = Vec::new();
            // With nothing to compute, the thread sleeps until a request comes.
            if self.timeline.remaining() == 0 {
                let Ok(request) = requests.recv() else {
                    return;
                };
                waiting.push(request);
            }
            waiting.extend(requests.try_iter());

            let is_closed = reports.send(self.work(waiting)).is_err();
            if is_closed {
                return;
            }
        }
    }

    /// Handles the requests, and then computes for one time slice.
    fn work(&mut self, requests: Vec<Request>) -> Report {
        let mut last_error = None;
        for request in requests {
            self.requests_received += 1;
            if let Err(error) = self.handle(request) {
                last_error = Some(error);
            }
        }
        if let Err(error) = self.compute() {
            last_error = Some(error);
        }

        // A request to move only sets the goal, so it is not finished until the goal is reached.
        if self.timeline.remaining() == 0 {
            self.requests_finished = self.requests_received;
        }
        let snapshot = if self.timeline.is_replaying() {
            None
        } else {
            Some(self.snapshot())
        };
        Report {
            snapshot,
            requests_finished: self.requests_finished,
            error: last_error,
        }
    }

    fn compute(&mut self) -> Result<()> {
        let start = Instant::now();
        while self.timeline.remaining() > 0 && start.elapsed() < TIME_SLICE {
            let remaining = self.timeline.remaining();
            let scene = self.timeline.subject();
            if self.timeline.is_replaying() || !self.repeats.wants_to_see(scene, remaining) {
                return self.timeline.work(remaining, TIME_SLICE);
            }
            self.repeats.observe(scene);
            self.timeline.work(1, TIME_SLICE)?;
            self.repeats.observe(self.timeline.subject());
        }
        Ok(())
    }

    fn handle(&mut self, request: Request) -> Result<()> {
        match request {
            Request::Forward(generations) => self.timeline.forward(generations)?,
            Request::Stop => self.timeline.stop(),
            Request::Show(window) => self.window = window,
            Request::Back => {
                // The watcher has seen generations that are now in the future.
                self.repeats = RepeatWatcher::default();
                self.timeline.back()?;
            }
            Request::Undo => self.timeline_for_edit().undo()?,
            Request::StartOver(soup) => self.timeline_for_edit().start_over(soup)?,
            Request::Restart => self.timeline_for_edit().restart()?,
            Request::BeginStroke => {
                self.finish_replay()?;
                self.timeline.begin_stroke();
            }
            Request::Draw(points, cell) => {
                for point in points {
                    self.timeline_for_edit().paint(point, cell)?;
                }
            }
            Request::Save { path, reply } => {
                self.finish_replay()?;
                let mut bytes = Vec::new();
                let saved = self.timeline.subject().save(&path, &mut bytes);
                if let Ok(remark) = &saved {
                    cli::remark(remark.as_slice());
                }
                reply.send(saved.and(Ok(bytes)))?;
            }
        }
        Ok(())
    }

    /// The timeline, ready for an edit. This resets the repeat watcher and the framing, since the
    /// pattern may change.
    fn timeline_for_edit(&mut self) -> &mut Timeline<S> {
        self.repeats = RepeatWatcher::default();
        self.framing = Framing::default();
        &mut self.timeline
    }

    /// Drawing and saving are meant for the generation that the user went back to, not for one on
    /// the way there.
    fn finish_replay(&mut self) -> Result<()> {
        while self.timeline.is_replaying() {
            self.timeline.work(u64::MAX, TIME_SLICE)?;
        }
        Ok(())
    }
}
