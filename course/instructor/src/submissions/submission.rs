//! One student's submission, which may have come as several entries, and in several attempts.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use course::{ASSIGNMENT, Program};

use super::find::Finder;
use super::site::Label;
use super::student::{Student, is_same_id};
use super::tree::{self, Tree};
use super::work::{self, AllWork};

/// All that one student handed in. It has not been read yet.
pub struct Submission {
    pub student: Student,
    /// What a report calls it.
    pub title: String,
    pub origin: Origin,
    /// Greater for a later attempt by the same student. It is empty if the site does not say.
    pub attempt: Vec<u64>,
    /// Why it is not certain whose it is.
    clash: Option<String>,
    attachments: Vec<Attachment>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// It is the student's own entry in a class's download.
    Download,
    /// It was named on the command line.
    Path,
    /// The same, with `--id`.
    Regrade,
}

/// One file or folder of a submission.
struct Attachment {
    /// Its name as the student knew it, without what the course site added.
    name: String,
    /// The attachments of one attempt have the same time.
    time: Vec<u32>,
    source: Source,
}

pub enum Source {
    Disk(PathBuf),
    InZip { zip: PathBuf, index: usize },
}

impl Submission {
    pub fn new(title: String, label: Label, source: Source) -> Self {
        let id = &label.student.id;
        let other_id = label.other_id.as_ref();
        Self {
            clash: other_id.map(|other| format!("{title} could be {id}'s or {other}'s; rename it")),
            title,
            origin: Origin::Path,
            attempt: label.attempt(),
            student: label.student,
            attachments: vec![Attachment {
                name: label.file_name,
                time: label.time,
                source,
            }],
        }
    }

    /// The reference solutions of these programs, and nothing else of the kit.
    pub fn of_references(root: &Path, programs: &[String]) -> Self {
        let mut attachments = Vec::new();
        for program in programs {
            let name = format!("{program}/{ASSIGNMENT}");
            let source = Source::Disk(root.join(&name));
            let time = Vec::new();
            attachments.push(Attachment { name, time, source });
        }
        Self {
            student: Student::with_id("reference"),
            title: root.display().to_string(),
            origin: Origin::Path,
            attempt: Vec::new(),
            clash: None,
            attachments,
        }
    }

    /// One submission for each ID, in the order in which the IDs first appear.
    pub fn by_student(entries: Vec<Self>) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        for entry in entries {
            let has_its_id = |other: &&mut Self| is_same_id(&other.student.id, &entry.student.id);
            match all.iter_mut().find(has_its_id) {
                Some(submission) => submission.absorb(entry),
                None => all.push(entry),
            }
        }
        all
    }

    /// The work for each of `programs`. `all_names` also has the kit's other assignments.
    ///
    /// The last attempt that has any code counts. One after it may still have the answers.
    pub fn read(&self, programs: &[Program], all_names: &[String]) -> Result<AllWork> {
        if let Some(clash) = &self.clash {
            bail!("{clash}");
        }
        let mut finder = Finder::new(programs, all_names);
        for attempt in self.attachments.chunk_by(|a, b| a.time == b.time).rev() {
            finder.add_attempt(&tree_of(attempt)?)?;
            if finder.has_found_work() {
                break;
            }
        }
        work::choose(&finder.finish()?, programs)
    }

    /// Takes in another entry with the same ID.
    fn absorb(&mut self, other: Self) {
        if self.student.name != other.student.name {
            let both = format!("{} and {}", self.title, other.title);
            self.clash = Some(format!("{both} have one ID; give --roster, or rename them"));
        }
        self.clash = self.clash.take().or(other.clash);
        self.student.is_late |= other.student.is_late;
        if self.student.feedback_name.is_none() {
            self.student.feedback_name = other.student.feedback_name;
        }
        if other.attempt > self.attempt {
            self.attempt = other.attempt;
            self.title = other.title;
        }
        self.attachments.extend(other.attachments);
        self.attachments.sort_by(|a, b| a.time.cmp(&b.time));
    }
}

fn tree_of(attachments: &[Attachment]) -> Result<Tree> {
    let mut tree = Tree::default();
    for attachment in attachments {
        match &attachment.source {
            Source::Disk(path) => {
                ensure!(path.exists(), "there is no such folder or file");
                tree.add_path(&attachment.name, path)?;
            }
            Source::InZip { zip, index } => {
                let added = tree.add_from_zip(&attachment.name, &mut tree::open_zip(zip)?, *index);
                added.with_context(|| attachment.name.clone())?;
            }
        }
    }
    Ok(tree)
}
