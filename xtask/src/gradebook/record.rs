//! All that is known of one student, and the file that keeps it.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use course::files;
use grader::{Grade, ProgramGrade};
use serde::{Deserialize, Serialize};

use super::manual::ManualMarks;
use crate::upload::Student;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Record {
    pub student: Student,
    /// By the name of the program.
    pub programs: BTreeMap<String, ProgramRecord>,
    /// For each program that has no marks because its upload could not be graded, the reason.
    pub errors: BTreeMap<String, String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct ProgramRecord {
    /// A hash of the work and of the kit. While it stays the same, so do the marks.
    pub fingerprint: u64,
    #[serde(rename = "marks")]
    pub program_grade: ProgramGrade,
    pub answers: Vec<Answer>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Answer {
    pub question: String,
    /// Empty if there is none.
    pub text: String,
}

/// The file says which version of the format it has.
#[derive(Serialize, Deserialize)]
#[serde(tag = "format", content = "record")]
enum RecordFile {
    #[serde(rename = "grade record 1")]
    Version1(Record),
}

impl Record {
    pub fn load(path: &Path) -> Result<Self> {
        let advice = || format!("{}: delete it to grade that student anew", path.display());
        let file = serde_json::from_str(&files::read(path)?).with_context(advice)?;
        let RecordFile::Version1(record) = file;
        Ok(record)
    }

    pub fn to_json(&self) -> Result<String> {
        Ok(serde_json::to_string(&RecordFile::Version1(self.clone()))?)
    }

    /// The results, in the form that the reports take.
    pub fn grade(&self, title: &str) -> Grade {
        let programs = self.programs.values();
        let mut errors: Vec<&str> = self.errors.values().map(String::as_str).collect();
        errors.dedup();
        let error = if errors.is_empty() {
            None
        } else {
            Some(errors.join("; "))
        };
        Grade {
            name: title.to_owned(),
            programs: programs
                .map(|program| program.program_grade.clone())
                .collect(),
            error,
        }
    }

    /// Work that could not be graded has no total, not even 0, until a person gives it points.
    pub fn total(&self, manual: &ManualMarks) -> Option<f64> {
        if !self.errors.is_empty() && manual.written.is_none() && manual.adjust.is_none() {
            return None;
        }
        let by_hand = manual.written.unwrap_or(0.0) + manual.adjust.unwrap_or(0.0);
        let total = self.grade("").total() + by_hand;
        // This only removes the error of floating point, which makes 0.1 + 0.2 a long number.
        // Adding 0 turns a negative zero, which would be printed as -0, into a plain one.
        Some((total * 1e6).round() / 1e6 + 0.0)
    }
}
