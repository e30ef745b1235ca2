//! Which work counts for one program, when a student has handed in more than once.
//!
//! - Work from the command line is a *regrade*. It holds until the student's own *entry*, in the
//!   class's download, changes.
//! - An older download does not undo a later attempt.
//! - Work that was graded is never replaced by less than work: by nothing, by an untouched
//!   starter, or by an upload that cannot be read.

use serde::{Deserialize, Serialize};

use crate::submissions::{Upload, Work};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct History {
    pub entry: Entry,
    /// Which attempt that entry was, as in [`Upload::attempt`].
    #[serde(default)]
    pub attempt: Vec<u64>,
    pub regrade: Option<Regrade>,
    /// The title of a regrade that a new entry has replaced.
    pub replaced: Option<String>,
    /// What was wrong with the latest upload, if the marks are still those from before it.
    pub kept: Option<String>,
}

/// The last work that was seen in the student's own entry.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Entry {
    #[default]
    Missing,
    /// A record of version 1 does not say.
    Unknown,
    Checksum(u32),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Regrade {
    /// Its path, as it was given.
    pub title: String,
    /// It is kept so that it can be graded again when the tests change.
    pub work: Work,
}

/// How much there is of some work, from the least to the most.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Extent {
    Nothing,
    OnlyAnswers,
    Code,
}

impl Extent {
    pub fn of(is_begun: bool, has_answers: bool) -> Self {
        if is_begun {
            Self::Code
        } else if has_answers {
            Self::OnlyAnswers
        } else {
            Self::Nothing
        }
    }
}

impl History {
    /// Whether this comes from an older download than the entry that was seen last.
    pub fn has_later_attempt_than(&self, upload: &Upload) -> bool {
        upload.is_in_download && !upload.attempt.is_empty() && upload.attempt < self.attempt
    }

    /// Takes note of what the student's own entry holds, if it could be read.
    pub fn see_entry(&mut self, work: Option<&Work>) {
        let before = self.entry;
        if let Some(work) = work.filter(|work| work.is_begun) {
            self.entry = checksum(work);
        } else if before == Entry::Unknown {
            self.entry = Entry::Missing;
        }
        if self.entry != before && before != Entry::Unknown {
            self.replaced = self.regrade.take().map(|regrade| regrade.title);
        }
    }

    /// Records work from the command line as a regrade. If it is the same as the student's own
    /// entry, it cancels the regrade instead.
    pub fn see_regrade(&mut self, title: &str, work: &Work) {
        self.replaced = None;
        self.regrade = None;
        if checksum(work) != self.entry {
            self.regrade = Some(Regrade {
                title: title.to_owned(),
                work: work.clone(),
            });
        }
    }
}

/// Unlike the hashes of the standard library, this stays the same in every version of Rust.
fn checksum(work: &Work) -> Entry {
    let mut crc = flate2::Crc::new();
    for (path, text) in &work.submission.sources {
        crc.update(path.as_bytes());
        crc.update(text.as_bytes());
    }
    crc.update(work.submission.sheet.as_bytes());
    Entry::Checksum(crc.sum())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn work(code: &str) -> Work {
        let mut work = Work::default();
        work.submission.sources.insert("a.rs".into(), code.into());
        work.is_begun = !code.is_empty();
        work
    }

    #[test]
    fn regrade_holds_until_the_entry_has_other_code() {
        for first in [Entry::Unknown, checksum(&work("old"))] {
            let mut history = History {
                entry: first,
                ..History::default()
            };
            history.see_regrade("fix.tgz", &work("fixed"));
            for entry in [Some(work("old")), None, Some(work("")), Some(work("old"))] {
                history.see_entry(entry.as_ref());
                assert!(history.regrade.is_some());
            }
            history.see_entry(Some(&work("new")));
            assert!(history.regrade.is_none());
            assert_eq!(history.replaced.unwrap(), "fix.tgz");
        }
    }

    #[test]
    fn entrys_own_work_ends_a_regrade() {
        let mut history = History::default();
        history.see_entry(Some(&work("old")));
        history.see_regrade("fix.tgz", &work("fixed"));
        history.see_regrade("own.tgz", &work("old"));
        assert!(history.regrade.is_none());
    }
}
