//! From whatever a student uploaded to the work that is graded.
//!
//! | File | Does |
//! |---|---|
//! | `download.rs` | Splits a course site's download into one upload for each student |
//! | `student.rs` | Tells from the name of an entry whose it is |
//! | `tree.rs` | Reads folders and archives into memory, within limits |
//! | `find.rs`, `loose.rs` | Finds all that could be a program's work among those files |
//! | `work.rs` | Chooses among those candidates |

mod download;
mod find;
mod loose;
mod student;
mod tree;
mod work;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use course::Program;

pub use download::uploads_in;
pub use student::Student;
use tree::Tree;
pub use work::Work;

/// All that one student handed in. It has not been read yet.
pub struct Upload {
    pub student: Student,
    /// What a report calls it.
    pub title: String,
    parts: Vec<Part>,
    /// Why it cannot be graded, if that is known from its name alone.
    problem: Option<String>,
}

/// One file or folder of an upload.
struct Part {
    /// Its name as the student knew it, without what the course site added.
    name: String,
    source: Source,
}

enum Source {
    Disk(PathBuf),
    InZip { zip: PathBuf, index: usize },
}

impl Upload {
    /// A file or folder that was named on the command line.
    pub fn at(path: &Path) -> Self {
        // `.` has no name of its own.
        let real_path = path.canonicalize().unwrap_or(path.to_owned());
        let name = path.file_name().or(real_path.file_name());
        let name = name.unwrap_or_default().to_string_lossy();
        let (student, name) = Student::from_entry(&name, path.is_dir());
        let source = Source::Disk(path.to_owned());
        Self {
            student,
            title: path.display().to_string(),
            parts: vec![Part { name, source }],
            problem: None,
        }
    }

    /// Finds the work for `programs`. `all_names` also has the kit's other assignments.
    pub fn read(&self, programs: &[Program], all_names: &[String]) -> Result<Work> {
        if let Some(problem) = &self.problem {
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
                    let mut zip = download::open_zip(zip)?;
                    let added = tree.add_from_zip(&part.name, &mut zip, *index);
                    added.with_context(|| part.name.clone())?;
                }
            }
        }
        Work::choose(find::in_tree(&tree, programs, all_names)?, programs)
    }

    /// Takes in another entry with the same ID.
    fn absorb(&mut self, other: Self) {
        if self.student.name != other.student.name {
            let both = format!("{} and {}", self.title, other.title);
            self.problem = Some(format!("{both} have one ID; rename them"));
        }
        self.student.is_late |= other.student.is_late;
        self.problem = self.problem.take().or(other.problem);
        self.parts.extend(other.parts);
    }
}

/// One upload for each ID, in the order in which the IDs first appear.
pub fn by_student(entries: Vec<Upload>) -> Vec<Upload> {
    let mut uploads: Vec<Upload> = Vec::new();
    for entry in entries {
        let id = &entry.student.id;
        match uploads.iter_mut().find(|upload| upload.student.id == *id) {
            Some(upload) => upload.absorb(entry),
            None => uploads.push(entry),
        }
    }
    uploads
}
