//! A subject that can also go back.
//!
//! Life cannot be run backward, since many pasts lead to one present. So the timeline keeps
//! checkpoints, which are copies of earlier generations. To go back, it starts again from the
//! nearest checkpoint and "replays": it runs forward to the generation that is wanted.
//!
//! [`Timeline::forward`] and [`Timeline::back`] only set the goal. [`Timeline::work`] gets there,
//! a little at a time.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};

use super::settings::{Origin, Settings};
use crate::Error;
use crate::assignment::Cell;
use crate::extras::subject::{Soup, Subject};
use crate::world::{MAX_GENERATION, Point};

/// A checkpoint is taken after this much computing, so a step back takes about as long at most.
const CHECKPOINT_INTERVAL: Duration = Duration::from_millis(100);
/// A `Shortcut` checkpoint is taken only if this many would fit in memory. A larger one would evict
/// the other checkpoints.
const MIN_SHORTCUTS: usize = 8;
/// Added to each checkpoint's size, so that the memory cap also limits their number.
const OVERHEAD_BYTES: usize = 16 << 10;

pub struct Timeline<S: Subject> {
    subject: S,
    origin: Origin,
    /// The generation to get to.
    goal: u64,
    /// In the order in which they were taken.
    checkpoints: Vec<Checkpoint<S::Backup>>,
    max_bytes: usize,
    /// The time spent computing since the last checkpoint.
    time_spent: Duration,
    /// Whether cells were drawn since the last checkpoint.
    is_edited: bool,
    is_replaying: bool,
}

struct Checkpoint<Backup> {
    backup: Backup,
    origin: Origin,
    generation: u64,
    bytes: usize,
    purpose: Purpose,
}

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    /// A run begins here. The checkpoints before it are of other runs, and are kept for undo.
    Start,
    /// Undo comes back here.
    BeforeEdit,
    /// It cannot be computed from the one before, since cells were drawn.
    AfterEdit,
    /// It only saves time.
    Shortcut,
}

impl<S: Subject> Timeline<S> {
    pub fn new(subject: S, settings: &Settings) -> Self {
        let mut timeline = Self {
            goal: subject.generation(),
            subject,
            checkpoints: Vec::new(),
            origin: settings.origin.clone(),
            max_bytes: settings.history_mib.saturating_mul(1 << 20),
            time_spent: Duration::ZERO,
            is_edited: false,
            is_replaying: false,
        };
        timeline.take_checkpoint(Purpose::Start);
        timeline
    }

    pub fn subject(&self) -> &S {
        &self.subject
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    /// How many generations are left until the goal.
    pub fn remaining(&self) -> u64 {
        self.goal - self.generation()
    }

    /// Whether the subject is on its way from a checkpoint to the goal of a step back.
    pub fn is_replaying(&self) -> bool {
        self.is_replaying
    }

    /// Moves the goal forward, as far as generations can be counted.
    pub fn forward(&mut self, generations: u64) -> Result<()> {
        self.goal = self.goal.saturating_add(generations);
        if self.goal > MAX_GENERATION {
            self.goal = MAX_GENERATION;
            bail!(Error::TooLate);
        }
        Ok(())
    }

    /// Moves the goal back one generation, unless that would lose a drawing.
    pub fn back(&mut self) -> Result<()> {
        let mut of_this_run = self.start_of_run()..self.checkpoints.len();
        let index = of_this_run.rfind(|&index| self.checkpoints[index].generation < self.goal);
        let index = index.context("there is no earlier generation to go back to")?;
        let last_edit = self.last_with(Purpose::BeforeEdit);
        if last_edit.is_some_and(|edit| edit > index) {
            bail!("going back would lose your drawing; u undoes it");
        }
        let goal = self.goal - 1;
        self.checkpoints.truncate(index + 1);
        if self.generation() > goal {
            self.restore(index)?;
            self.is_replaying = true;
        }
        self.goal = goal;
        self.is_replaying &= self.remaining() > 0;
        Ok(())
    }

    /// Stays at the generation that is on the screen. A replay has yet to get there, and goes on.
    pub fn stop(&mut self) {
        if !self.is_replaying {
            self.goal = self.generation();
        }
    }

    /// Makes this the point that [`Timeline::undo`] comes back to.
    pub fn begin_edit(&mut self) {
        self.goal = self.generation();
        self.take_checkpoint(Purpose::BeforeEdit);
    }

    pub fn paint(&mut self, point: Point, cell: Cell) -> Result<()> {
        self.is_edited = true;
        Ok(self.subject.paint(point, cell)?)
    }

    /// Begins a new run, from a soup or with no cells.
    pub fn start_over(&mut self, soup: Option<Soup>) -> Result<()> {
        self.begin_edit();
        self.subject.start_over(soup)?;
        self.origin = soup.map_or(Origin::Drawing, Origin::Soup);
        self.goal = self.generation();
        self.take_checkpoint(Purpose::Start);
        Ok(())
    }

    /// Goes back to the first generation of this run. Cells that were drawn in it belong to it.
    pub fn restart(&mut self) -> Result<()> {
        self.begin_edit();
        let first = self.checkpoints.get(self.start_of_run());
        let generation = first.context("the start was too large to keep")?.generation;
        let index = self
            .checkpoints
            .iter()
            .rposition(|checkpoint| checkpoint.generation == generation);
        self.restore(index.expect("the first checkpoint is one"))?;
        self.take_checkpoint(Purpose::Start);
        Ok(())
    }

    pub fn undo(&mut self) -> Result<()> {
        let index = self
            .last_with(Purpose::BeforeEdit)
            .context("there is nothing to undo")?;
        self.restore(index)?;
        self.checkpoints.truncate(index + 1);
        // The checkpoint may be the only record of an earlier edit, so keep it. Its new purpose
        // makes the next undo go further back.
        self.checkpoints[index].purpose = Purpose::AfterEdit;
        Ok(())
    }

    /// Works toward the goal, for at most `generations` and about `time`. After an error, the goal
    /// is given up.
    pub fn work(&mut self, generations: u64, time: Duration) -> Result<()> {
        if self.is_edited {
            self.take_checkpoint(Purpose::AfterEdit);
        } else if self.time_spent > CHECKPOINT_INTERVAL {
            self.take_checkpoint(Purpose::Shortcut);
        }
        let start = Instant::now();
        let next_stop = self.generation() + generations.min(self.remaining());
        let outcome = self.subject.advance_toward(next_stop, time);
        self.time_spent += start.elapsed();
        if outcome.is_err() {
            self.goal = self.generation();
        }
        self.is_replaying &= self.remaining() > 0;
        Ok(outcome?)
    }

    fn generation(&self) -> u64 {
        self.subject.generation()
    }

    /// If the real start had to be dropped, the oldest checkpoint takes its place.
    fn start_of_run(&self) -> usize {
        self.last_with(Purpose::Start).unwrap_or(0)
    }

    fn last_with(&self, purpose: Purpose) -> Option<usize> {
        self.checkpoints
            .iter()
            .rposition(|checkpoint| checkpoint.purpose == purpose)
    }

    fn restore(&mut self, index: usize) -> Result<()> {
        let checkpoint = &self.checkpoints[index];
        let outcome = self.subject.restore(&checkpoint.backup);
        self.origin = checkpoint.origin.clone();
        self.goal = self.generation();
        self.is_edited = false;
        self.is_replaying = false;
        Ok(outcome?)
    }

    fn take_checkpoint(&mut self, purpose: Purpose) {
        self.is_edited = false;
        self.time_spent = Duration::ZERO;
        let bytes = self.subject.backup_bytes().saturating_add(OVERHEAD_BYTES);
        if purpose == Purpose::Shortcut && bytes > self.max_bytes / MIN_SHORTCUTS {
            return;
        }
        self.make_room(bytes);
        if bytes > self.max_bytes {
            return;
        }
        match self.subject.backup() {
            Ok(backup) => self.checkpoints.push(Checkpoint {
                backup,
                origin: self.origin.clone(),
                generation: self.generation(),
                bytes,
                purpose,
            }),
            // A replay would miss the edit, so it is better to have no past than a wrong one.
            Err(_) => self.checkpoints.clear(),
        }
    }

    /// Drops the oldest shortcuts. If there are none, it drops the very first checkpoint, and the
    /// past gets shorter.
    fn make_room(&mut self, bytes: usize) {
        let mut stored: usize = self
            .checkpoints
            .iter()
            .map(|checkpoint| checkpoint.bytes)
            .sum();
        while stored > self.max_bytes.saturating_sub(bytes) {
            let mut after_first = 1..self.checkpoints.len();
            let shortcut = after_first.find(|&i| self.checkpoints[i].purpose == Purpose::Shortcut);
            stored -= self.checkpoints.remove(shortcut.unwrap_or(0)).bytes;
        }
    }
}
