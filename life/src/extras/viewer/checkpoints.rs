//! Copies of earlier generations, within a cap on memory.
//!
//! They only save time. The timeline can compute any moment again without them, so dropping one
//! loses nothing.

use std::collections::VecDeque;

use crate::extras::subject::Subject;

/// Added to each checkpoint's size, so that the cap on memory also limits their number.
const OVERHEAD_BYTES: usize = 16 << 10;

/// A point in the timeline. The derived order compares the fields from the top, which is the order
/// in time.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub struct Moment {
    /// How many runs came before this one.
    pub run: usize,
    pub generation: u64,
    /// How many strokes have been drawn in this run.
    pub strokes: usize,
}

pub struct Checkpoint<S: Subject> {
    pub moment: Moment,
    pub backup: S::Backup,
    bytes: usize,
}

pub struct Checkpoints<S: Subject> {
    /// The oldest is at the front.
    list: VecDeque<Checkpoint<S>>,
    max_bytes: usize,
}

impl<S: Subject> Checkpoints<S> {
    pub fn new(max_bytes: usize) -> Self {
        Self {
            list: VecDeque::new(),
            max_bytes,
        }
    }

    /// Copies the subject, if at least `min_count` such copies would fit. The oldest make room.
    pub fn take(&mut self, subject: &S, moment: Moment, min_count: usize) {
        let bytes = subject.backup_bytes().saturating_add(OVERHEAD_BYTES);
        if bytes > self.max_bytes / min_count {
            return;
        }
        while self.bytes() > self.max_bytes - bytes {
            self.list.pop_front();
        }
        if let Ok(backup) = subject.backup() {
            self.list.push_back(Checkpoint {
                moment,
                backup,
                bytes,
            });
        }
    }

    /// Drops those after `moment`, and gives the latest that is left of its run.
    pub fn rewind_to(&mut self, moment: Moment) -> Option<&Checkpoint<S>> {
        self.list.retain(|checkpoint| checkpoint.moment <= moment);
        let latest = self.list.back();
        latest.filter(|checkpoint| checkpoint.moment.run == moment.run)
    }

    fn bytes(&self) -> usize {
        self.list.iter().map(|checkpoint| checkpoint.bytes).sum()
    }
}
