//! Which work counts, when a student has handed in more than once.
//!
//! - A *regrade* holds until the student's own *entry*, in the class's download, changes.
//! - An older download does not undo a later attempt.
//! - Code is replaced only by code, and answers only by answers.
//! - Work from the command line replaces none at all, unless it is a regrade.

use anyhow::{Result, ensure};

use super::record::{LastEntry, Record};
use crate::submissions::{AllWork, Origin, Student, Submission, Work};

impl Record {
    /// Brings the work that counts up to date with a submission. `read` is what came of reading
    /// it. After an error, which refuses the submission, the record must not be saved.
    pub fn take_in(&mut self, submission: &Submission, read: Result<AllWork>) -> Result<()> {
        self.history.kept = None;
        match submission.origin {
            Origin::Download => self.take_entry(submission, read),
            Origin::Regrade => self.take_regrade(submission, read?)?,
            Origin::Path if self.has_work() => {
                let id = &self.student.id;
                ensure!(
                    read?.iter().all(|(name, work)| self.work[name] == *work),
                    "other work has the ID {id}. If this replaces it, add --id {id}, and otherwise \
                     give this one an --id of its own"
                );
            }
            Origin::Path => self.take_work(submission, read),
        }
        Ok(())
    }

    fn take_entry(&mut self, submission: &Submission, read: Result<AllWork>) {
        let history = &mut self.history;
        if !submission.attempt.is_empty() && submission.attempt < history.attempt {
            history.kept = Some(format!("{} is an earlier attempt", submission.title));
            return;
        }
        // The ID may differ in case, and the record's files are named after it.
        self.student = Student {
            id: self.student.id.clone(),
            ..submission.student.clone()
        };
        if let Some(checksum) = read.as_ref().ok().and_then(checksum) {
            let entry = LastEntry::Checksum(checksum);
            if history.entry != entry && history.entry != LastEntry::Unknown {
                history.replaced = history.regrade.take();
            }
            history.entry = entry;
            history.attempt = submission.attempt.clone();
        }
        if history.regrade.is_none() {
            self.take_work(submission, read);
        }
    }

    fn take_regrade(&mut self, submission: &Submission, mut all_work: AllWork) -> Result<()> {
        for (name, work) in &mut all_work {
            // An emailed fix may be just the one file that has changed.
            if work.is_begun && !work.sources.contains_key("mod.rs") {
                let old = &self.work[name];
                ensure!(
                    !old.is_lost(),
                    "the student's other files are gone from sources/; give all of their work"
                );
                for (path, text) in &old.sources {
                    work.sources.entry(path.clone()).or_insert(text.clone());
                }
            }
        }
        self.history.regrade = Some(submission.title.clone());
        self.history.replaced = None;
        self.take_work(submission, Ok(all_work));
        Ok(())
    }

    fn take_work(&mut self, submission: &Submission, read: Result<AllWork>) {
        self.unreadable = read.as_ref().err().map(|error| format!("{error:#}"));
        for (name, mut new) in read.unwrap_or_default() {
            let old = &self.work[&name];
            if old.is_begun && !new.is_begun {
                let title = &submission.title;
                self.history.kept = Some(format!("{name} is not handed in with {title}"));
                new.sources = old.sources.clone();
                new.notes = old.notes.clone();
                new.is_begun = true;
            }
            if new.answer_file.is_empty() {
                new.answer_file = old.answer_file.clone();
                if new.documents.is_empty() {
                    new.documents = old.documents.clone();
                    new.documents_checksum = old.documents_checksum;
                }
            }
            self.work.insert(name, new);
        }
    }
}

/// The sum of a checksum for each program that is begun. `None` if none is.
fn checksum(all_work: &AllWork) -> Option<u32> {
    let begun = all_work.values().filter(|work| work.is_begun);
    begun.map(checksum_of_one).reduce(u32::wrapping_add)
}

/// Unlike the hashes of the standard library, this stays the same in every version of Rust.
fn checksum_of_one(work: &Work) -> u32 {
    let mut crc = flate2::Crc::new();
    for (path, text) in &work.sources {
        crc.update(path.as_bytes());
        crc.update(text.as_bytes());
    }
    crc.update(work.answer_file.as_bytes());
    crc.sum()
}
