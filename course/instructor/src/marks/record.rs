//! All that is known of one student, and the file that keeps it.

use std::collections::BTreeMap;
use std::path::Path;

use crate::grader::{FailureKind, Outcome, ProgramGrade};
use anyhow::{Context, Result};
use course::{files, round_down};
use serde::{Deserialize, Serialize};

use super::history::{Entry, Extent, History};
use super::manual::{Adjustment, ManualMarks};
use crate::submissions::Student;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Record {
    pub student: Student,
    /// By the name of the program.
    pub programs: BTreeMap<String, ProgramRecord>,
    /// For each program that has no marks because its upload could not be graded, the reason.
    pub errors: BTreeMap<String, String>,
    /// For each program, where its work came from.
    #[serde(default)]
    pub histories: BTreeMap<String, History>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct ProgramRecord {
    /// A hash of the work and of the kit. While it stays the same, so do the marks.
    pub fingerprint: u64,
    #[serde(rename = "marks")]
    pub program_grade: ProgramGrade,
    pub answers: Vec<Answer>,
    /// Whether the work has any code of the student's.
    #[serde(default)]
    pub is_begun: bool,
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
    #[serde(rename = "grade record 2")]
    Version2(Record),
}

impl Record {
    pub fn load(path: &Path) -> Result<Self> {
        let advice = || format!("{}: delete it to grade that student again", path.display());
        let file = serde_json::from_str(&files::read(path)?).with_context(advice)?;
        Ok(match file {
            RecordFile::Version1(record) => record.migrated_from_version_1(),
            RecordFile::Version2(record) => record,
        })
    }

    pub fn to_json(&self) -> Result<String> {
        Ok(serde_json::to_string(&RecordFile::Version2(self.clone()))?)
    }

    /// The marks of each program.
    pub fn grades(&self) -> Vec<&ProgramGrade> {
        let programs = self.programs.values();
        programs.map(|program| &program.program_grade).collect()
    }

    /// The sum of the programs' points as they are shown, so that a row of a table adds up.
    pub fn points(&self) -> f64 {
        round_down(self.grades().into_iter().map(ProgramGrade::points).sum())
    }

    /// Why some of the work has no marks.
    pub fn error(&self) -> Option<String> {
        self.errors.values().next().cloned()
    }

    /// All that a person should know beside the points.
    pub fn remarks(&self) -> Vec<String> {
        let mut remarks = Vec::from_iter(self.error().map(|why| format!("not graded: {why}")));
        remarks.extend(self.grades().into_iter().flat_map(ProgramGrade::remarks));
        remarks
    }

    /// Work that could not be graded has no total, not even 0, until a person gives it points.
    pub fn total(&self, manual: &ManualMarks) -> Option<f64> {
        let has_points =
            manual.written.is_some() || matches!(manual.adjust, Some(Adjustment::Points(_)));
        if !self.errors.is_empty() && !has_points {
            return None;
        }
        let total = self.before_adjustment(manual) + self.adjustment(manual).unwrap_or(0.0);
        // This only removes the error of floating point, which makes 0.1 + 0.2 a long number.
        // Adding 0 turns a negative zero, which would be printed as -0, into a plain one.
        Some((total * 1e6).round() / 1e6 + 0.0)
    }

    /// The points that `adjust` comes to. A percentage is rounded to hundredths of a point.
    pub fn adjustment(&self, manual: &ManualMarks) -> Option<f64> {
        Some(match manual.adjust? {
            Adjustment::Points(points) => points,
            Adjustment::Percent(percent) => {
                (self.before_adjustment(manual) * percent).round() / 100.0 + 0.0
            }
        })
    }

    /// The total to upload to the course site. `None` if any work could not be graded, or if
    /// nothing was handed in and `manual.csv` does not bring the total above 0.
    pub fn total_for_the_site(&self, manual: &ManualMarks) -> Option<f64> {
        let mut programs = self.programs.values();
        let has_work = programs.any(|program| program.is_handed_in());
        let total = self.total(manual)?;
        (self.errors.is_empty() && (has_work || total > 0.0)).then_some(total)
    }

    fn before_adjustment(&self, manual: &ManualMarks) -> f64 {
        self.points() + manual.written.unwrap_or(0.0)
    }

    /// Version 1 has no histories, and records the kind of a failure only in its message.
    fn migrated_from_version_1(mut self) -> Self {
        for (name, program) in &mut self.programs {
            let history = self.histories.entry(name.clone()).or_default();
            history.entry = Entry::Unknown;

            let is_handed_in = program.is_handed_in();
            let items = program.program_grade.items.iter_mut();
            for test in items.flat_map(|item| &mut item.tests) {
                let failure = test.failure.as_deref().unwrap_or_default();
                let first_line = failure.lines().next().unwrap_or_default();
                test.blocked_by = first_line.strip_prefix("blocked by ").map(String::from);
                if failure.contains("It was still running after") {
                    test.kind = FailureKind::TimedOut;
                }
                program.is_begun |= is_handed_in && !failure.contains("is not written yet");
            }
        }
        self
    }
}

impl ProgramRecord {
    pub fn extent(&self) -> Extent {
        Extent::of(self.is_begun, self.program_grade.has_answers)
    }

    pub fn is_handed_in(&self) -> bool {
        self.program_grade.outcome != Outcome::NotHandedIn
    }
}
