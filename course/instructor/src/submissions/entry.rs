//! One student's upload, which may have come as several entries.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use course::Program;

use super::find;
use super::site::Label;
use super::student::{Student, is_same_id};
use super::tree::{self, Tree};
use super::work::{self, Work};

/// All that one student handed in. It has not been read yet.
pub struct Upload {
    pub student: Student,
    /// What a report calls it.
    pub title: String,
    /// Whether it comes from a class's download, rather than from the command line.
    pub is_in_download: bool,
    /// Why it cannot be graded, if that is known from its name alone.
    pub problem: Option<String>,
    /// Two entries with this ID that name different students.
    clash: Option<String>,
    time: Vec<u32>,
    /// Greater for a later attempt by the same student. It is empty if the site does not say.
    pub attempt: Vec<u64>,
    parts: Vec<Part>,
}

/// One file or folder of an upload.
struct Part {
    /// Its name as the student knew it, without what the course site added.
    name: String,
    source: Source,
}

pub enum Source {
    Disk(PathBuf),
    InZip { zip: PathBuf, index: usize },
}

impl Upload {
    pub fn new(title: String, label: Label, source: Source) -> Self {
        let name = label.file_name.clone();
        Self {
            student: label.student.clone(),
            title,
            is_in_download: false,
            problem: None,
            clash: None,
            attempt: label.attempt(),
            time: label.time,
            parts: vec![Part { name, source }],
        }
    }

    /// One upload for each ID, in the order in which the IDs first appear.
    pub fn by_student(entries: Vec<Self>) -> Vec<Self> {
        let mut uploads: Vec<Self> = Vec::new();
        for entry in entries {
            let has_its_id = |upload: &&mut Self| is_same_id(&upload.student.id, &entry.student.id);
            match uploads.iter_mut().find(has_its_id) {
                Some(upload) => upload.absorb(entry),
                None => uploads.push(entry),
            }
        }
        uploads
    }

    /// The work for each of `programs`, by name. `all_names` also has the kit's other assignments.
    pub fn read(
        &self,
        programs: &[Program],
        all_names: &[String],
    ) -> Result<BTreeMap<String, Work>> {
        if let Some(problem) = self.clash.as_ref().or(self.problem.as_ref()) {
            bail!("{problem}");
        }
        let mut tree = Tree::default();
        for part in &self.parts {
            match &part.source {
                Source::Disk(path) => {
                    ensure!(path.exists(), "there is no such folder or file");
                    tree.add_path(&part.name, path)?;
                }
                Source::InZip { zip, index } => {
                    let added = tree.add_from_zip(&part.name, &mut tree::open_zip(zip)?, *index);
                    added.with_context(|| part.name.clone())?;
                }
            }
        }
        work::choose(&find::in_tree(&tree, programs, all_names)?, programs)
    }

    /// Takes in another entry with the same ID. Of two attempts, only the later one stays.
    fn absorb(&mut self, other: Self) {
        if self.student.name != other.student.name {
            let both = format!("{} and {}", self.title, other.title);
            self.clash = Some(format!("{both} have one ID; rename them"));
        }
        let has_times = !self.time.is_empty() && !other.time.is_empty();
        if has_times && other.time != self.time && self.clash.is_none() {
            if other.time > self.time {
                *self = other;
            }
            return;
        }
        self.student.is_late |= other.student.is_late;
        self.student.feedback_name = self
            .student
            .feedback_name
            .take()
            .or(other.student.feedback_name);
        self.problem = self.problem.take().or(other.problem);
        self.attempt = other.attempt.max(self.attempt.clone());
        self.parts.extend(other.parts);
    }
}
