//! A subject that can also go back.
//!
//! Life cannot be run backward, since many pasts lead to one present. So the timeline keeps how
//! each run began, and every stroke that was drawn in it. That takes little memory, however large
//! the pattern grows, and none of it is ever dropped. To go back, the timeline *replays*: it runs
//! forward again to the generation that is wanted, and draws the strokes on the way. A checkpoint
//! lets it begin nearer to that generation.
//!
//! Most methods only set the goal. [`Timeline::work`] gets there, a little at a time.

use std::mem;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

use super::checkpoints::{Checkpoints, Moment};
use super::settings::{Origin, Settings};
use crate::Error;
use crate::assignment::Cell;
use crate::extras::subject::{Soup, Subject};
use crate::world::{MAX_GENERATION, Point, Rule};

/// A checkpoint is taken after this much computing, so a step back usually takes no longer.
const CHECKPOINT_INTERVAL: Duration = Duration::from_millis(100);
/// Such a checkpoint is taken only if this many would fit in memory, since copying a larger pattern
/// would slow the run down.
const MIN_CHECKPOINTS: usize = 8;

pub struct Timeline<S: Subject> {
    subject: S,
    /// The first generation, if it was read from a file or is built in.
    pattern: Option<S::Backup>,
    run: Run,
    /// The runs that undo comes back to, each with the generation at which it was left.
    earlier_runs: Vec<(Run, u64)>,
    /// How many of the run's strokes are on the subject. Except in a replay, they all are.
    strokes_drawn: usize,
    /// The generation to get to.
    goal: u64,
    is_replaying: bool,
    checkpoints: Checkpoints<S>,
    /// The time spent computing since the last checkpoint.
    time_spent: Duration,
}

/// All that happened since the last start.
#[derive(Clone)]
struct Run {
    origin: Origin,
    /// The rule at the start. Drawing an extrovert can change it.
    rule: Option<Rule>,
    first_generation: u64,
    strokes: Vec<Stroke>,
    /// How many of the first strokes came with the start. Undo leaves those on.
    inherited_strokes: usize,
}

#[derive(Clone)]
struct Stroke {
    generation: u64,
    cells: Vec<(Point, Cell)>,
}

impl Run {
    fn new(origin: Origin, rule: Option<Rule>, first_generation: u64) -> Self {
        Self {
            origin,
            rule,
            first_generation,
            strokes: Vec::new(),
            inherited_strokes: 0,
        }
    }
}

impl<S: Subject> Timeline<S> {
    pub fn new(subject: S, settings: &Settings) -> Self {
        let origin = settings.origin.clone();
        Self {
            pattern: match origin {
                Origin::Pattern(_) => subject.backup().ok(),
                Origin::Soup(_) | Origin::Drawing => None,
            },
            run: Run::new(origin, subject.named_rule(), subject.generation()),
            earlier_runs: Vec::new(),
            strokes_drawn: 0,
            goal: subject.generation(),
            is_replaying: false,
            checkpoints: Checkpoints::new(settings.history_mib.saturating_mul(1 << 20)),
            time_spent: Duration::ZERO,
            subject,
        }
    }

    pub fn subject(&self) -> &S {
        &self.subject
    }

    pub fn origin(&self) -> &Origin {
        &self.run.origin
    }

    /// How many generations are left until the goal.
    pub fn remaining(&self) -> u64 {
        self.goal - self.generation()
    }

    /// Whether the subject is on its way back to an earlier generation.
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
        let has_earlier = self.goal > self.run.first_generation;
        ensure!(has_earlier, "there is no earlier generation to go back to");
        let last_stroke = self.run.strokes.last();
        if last_stroke.is_some_and(|stroke| stroke.generation >= self.goal) {
            bail!("going back would lose your drawing; u undoes it");
        }
        if self.remaining() == 0 {
            return self.replay_to(self.goal - 1);
        }
        self.goal -= 1;
        self.is_replaying &= self.remaining() > 0;
        Ok(())
    }

    /// Stays at the generation that is on the screen. A replay has yet to get there, and goes on.
    pub fn stop(&mut self) {
        if !self.is_replaying {
            self.goal = self.generation();
        }
    }

    /// What is painted from now on is undone as one. There must be no replay under way.
    pub fn begin_stroke(&mut self) {
        self.prepare_for_undo();
        // A replay that failed may have left some undrawn.
        self.run.strokes.truncate(self.strokes_drawn);
        self.run.strokes.push(Stroke {
            generation: self.goal,
            cells: Vec::new(),
        });
        self.strokes_drawn += 1;
    }

    pub fn paint(&mut self, point: Point, cell: Cell) -> Result<()> {
        if let Some(stroke) = self.run.strokes.last_mut() {
            self.subject.paint(point, cell)?;
            stroke.cells.push((point, cell));
        }
        Ok(())
    }

    /// Begins a new run, from a soup or with no cells.
    pub fn start_over(&mut self, soup: Option<Soup>) -> Result<()> {
        let origin = soup.map_or(Origin::Drawing, Origin::Soup);
        self.begin_run(Run::new(origin, self.subject.named_rule(), 0))
    }

    /// Goes back to the first generation of this run. Cells that were drawn in it belong to it.
    pub fn restart(&mut self) -> Result<()> {
        let mut run = self.run.clone();
        run.strokes
            .retain(|stroke| stroke.generation == run.first_generation);
        run.inherited_strokes = run.strokes.len();
        self.begin_run(run)
    }

    /// Takes back the last stroke, or else the last start. If the pattern has run on since that
    /// stroke, this only goes back to it, so that a drawing can always be had again.
    pub fn undo(&mut self) -> Result<()> {
        self.stop();
        let own_strokes = &self.run.strokes[self.run.inherited_strokes..];
        if let Some(&Stroke { generation, .. }) = own_strokes.last() {
            if generation == self.goal {
                self.run.strokes.pop();
            }
            return self.replay_to(generation);
        }
        let (run, left_at) = self
            .earlier_runs
            .pop()
            .context("there is nothing to undo")?;
        self.run = run;
        self.replay_to(left_at)
    }

    /// Works toward the goal, for at most `generations` and about `time`. After an error, the goal
    /// is given up.
    pub fn work(&mut self, generations: u64, time: Duration) -> Result<()> {
        if self.time_spent > CHECKPOINT_INTERVAL {
            self.take_checkpoint(MIN_CHECKPOINTS);
        }
        let mut next_stop = self.generation() + generations.min(self.remaining());
        if let Some(stroke) = self.run.strokes.get(self.strokes_drawn) {
            next_stop = next_stop.min(stroke.generation);
        }
        let start = Instant::now();
        let advanced = self.subject.advance_toward(next_stop, time);
        self.time_spent += start.elapsed();
        let outcome = advanced.and_then(|()| self.draw_due_strokes());
        if outcome.is_err() {
            self.goal = self.generation();
        }
        self.is_replaying &= self.remaining() > 0;
        Ok(outcome?)
    }

    fn generation(&self) -> u64 {
        self.subject.generation()
    }

    /// If the new run cannot begin, as when a soup is too large for the memory, the old one goes on.
    fn begin_run(&mut self, run: Run) -> Result<()> {
        self.prepare_for_undo();
        let left = mem::replace(&mut self.run, run);
        self.earlier_runs.push((left, self.goal));
        let outcome = self.replay_to(self.run.first_generation);
        if outcome.is_err() {
            self.undo()?;
        }
        outcome
    }

    /// Undo will come back to this moment, so it gets a checkpoint even if only one fits.
    fn prepare_for_undo(&mut self) {
        self.stop();
        self.take_checkpoint(1);
    }

    fn take_checkpoint(&mut self, min_count: usize) {
        let moment = Moment {
            run: self.earlier_runs.len(),
            generation: self.generation(),
            strokes: self.strokes_drawn,
        };
        self.checkpoints.take(&self.subject, moment, min_count);
        self.time_spent = Duration::ZERO;
    }

    /// Sets out for a generation of this run, from the last checkpoint before it or from the start.
    fn replay_to(&mut self, generation: u64) -> Result<()> {
        let checkpoint = self.checkpoints.rewind_to(Moment {
            run: self.earlier_runs.len(),
            generation,
            strokes: self.run.strokes.len(),
        });
        let strokes_drawn = checkpoint.map_or(0, |checkpoint| checkpoint.moment.strokes);
        let restored = match (checkpoint, &self.run.origin) {
            (Some(checkpoint), _) => self.subject.restore(&checkpoint.backup),
            (None, Origin::Soup(soup)) => self.subject.start_over(Some(*soup), self.run.rule),
            (None, Origin::Drawing) => self.subject.start_over(None, self.run.rule),
            (None, Origin::Pattern(_)) => match &self.pattern {
                Some(pattern) => self.subject.restore(pattern),
                None => Err(Error::TooManyCells),
            },
        };
        self.strokes_drawn = strokes_drawn;
        let outcome = restored.and_then(|()| self.draw_due_strokes());
        self.goal = match outcome {
            Ok(()) => generation,
            Err(_) => self.generation(),
        };
        self.is_replaying = self.remaining() > 0;
        self.time_spent = Duration::ZERO;
        Ok(outcome?)
    }

    /// In a replay, draws the strokes that were drawn in this generation.
    fn draw_due_strokes(&mut self) -> Result<(), Error> {
        while let Some(stroke) = self.run.strokes.get(self.strokes_drawn)
            && stroke.generation == self.subject.generation()
        {
            for &(point, cell) in &stroke.cells {
                self.subject.paint(point, cell)?;
            }
            self.strokes_drawn += 1;
        }
        Ok(())
    }
}
