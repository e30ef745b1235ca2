//! What a student handed in for one program.

use std::path::Path;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::files::{self, Files};
use crate::handout::{ASSIGNMENT, Program};
use crate::written;

/// The part of a student's work that is graded. Nothing else of theirs is used.
#[derive(Clone, Default, PartialEq, Hash, Serialize, Deserialize)]
pub struct Submission {
    /// The files of the assignment folder.
    pub sources: Files,
    /// The sheet of written answers.
    pub sheet: String,
}

impl Submission {
    /// The first words of the README that `cargo handin` writes.
    pub const README_TITLE: &str = "# Homework of";

    /// Reads a program's work from a folder that is laid out like a starter.
    pub fn read(root: &Path, program: &Program) -> Result<Self> {
        let mut submission = Self::default();
        let folder = root.join(&program.name);
        if lies_within(&folder.join(ASSIGNMENT), root) {
            submission.sources = files::read_folder(&folder.join(ASSIGNMENT))?;
        }
        if lies_within(&folder.join(written::FILE), root) {
            submission.sheet = files::read(&folder.join(written::FILE))?;
        }
        Ok(submission)
    }

    /// Whether there is any Rust source at all.
    pub fn has_code(&self) -> bool {
        self.sources.keys().any(|path| path.ends_with(".rs"))
    }
}

/// Whether the path exists, and no link leads it out of `root`.
fn lies_within(path: &Path, root: &Path) -> bool {
    match (path.canonicalize(), root.canonicalize()) {
        (Ok(path), Ok(root)) => path.starts_with(root),
        _ => false,
    }
}
