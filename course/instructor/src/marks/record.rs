//! All that is known of one student.

use std::collections::BTreeMap;

use course::round_down;
use flate2::Crc;
use serde::{Deserialize, Serialize};

use crate::grader::{Outcome, ProgramGrade, doubt};
use crate::submissions::{AllWork, Student, Work};

#[derive(Clone, Serialize, Deserialize)]
pub struct Record {
    pub student: Student,
    /// What counts for each program of the homework. It is kept so that it can be graded again.
    pub work: AllWork,
    /// What came of that, by the name of the program.
    pub programs: BTreeMap<String, ProgramRecord>,
    /// Why the latest submission could not be read. Any marks are from before it.
    pub unreadable: Option<String>,
    /// Why the work could not be graded. Any marks are from before it.
    pub ungraded: Option<String>,
    pub history: History,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct ProgramRecord {
    /// A hash of the work and of the kit. While it stays the same, so do the marks.
    pub fingerprint: u64,
    /// A checksum of the tests that gave these marks, or 0 if that is not known.
    #[serde(default)]
    pub tests: u32,
    /// A hash of the student's code without its comments and spacing, or 0 if that is not known.
    #[serde(default)]
    pub code: u64,
    /// Whether the reference solution has the same.
    #[serde(default)]
    pub is_reference: bool,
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

/// What decides which work counts. `history.rs` has the rules.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct History {
    pub entry: LastEntry,
    /// Which attempt that entry was, as in `Submission::attempt`.
    pub attempt: Vec<u64>,
    /// The title of the regrade that counts in its place.
    pub regrade: Option<String>,
    /// The title of a regrade that a new entry has replaced.
    pub replaced: Option<String>,
    /// Why the marks are not those of the submission that was seen last.
    pub kept: Option<String>,
}

/// The last code that was seen in the student's own entry.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum LastEntry {
    #[default]
    Missing,
    /// A record of version 1 does not say.
    Unknown,
    Checksum(u32),
}

impl Record {
    /// Nothing is handed in yet for any of these programs.
    pub fn new(student: Student, programs: &[String]) -> Self {
        let no_work = programs.iter().map(|name| (name.clone(), Work::default()));
        Self {
            student,
            work: no_work.collect(),
            programs: BTreeMap::new(),
            unreadable: None,
            ungraded: None,
            history: History::default(),
        }
    }

    /// Whether there is any code or answer of the student's.
    pub fn has_work(&self) -> bool {
        let mut all_work = self.work.values();
        all_work.any(|work| work.is_begun || !work.answer_file.is_empty())
    }

    /// Whether every program has marks.
    pub fn is_graded(&self) -> bool {
        self.programs.len() == self.work.len()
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

    /// What the programs are worth, if they have been graded.
    pub fn out_of(&self) -> Option<f64> {
        let points = self.grades().into_iter().map(ProgramGrade::out_of).sum();
        self.is_graded().then_some(round_down(points))
    }

    /// A checksum of what a person looks at to give `points`: the code, or the lack of it.
    pub fn code_checksum(&self) -> u32 {
        let mut crc = Crc::new();
        for work in self.work.values().filter(|work| work.is_begun) {
            for text in work.sources.values() {
                crc.update(text.as_bytes());
            }
        }
        crc.update(&[u8::from(self.unreadable.is_some())]);
        crc.sum()
    }

    /// A checksum of what a person reads to give `written`.
    pub fn answers_checksum(&self) -> u32 {
        let mut crc = Crc::new();
        for answer in self.programs.values().flat_map(|program| &program.answers) {
            crc.update(answer.text.as_bytes());
        }
        let documents = self.work.values().map(|work| work.documents_checksum);
        documents.fold(crc.sum(), u32::wrapping_add)
    }

    /// Why the latest work has no marks.
    pub fn error(&self) -> Option<&String> {
        self.unreadable.as_ref().or(self.ungraded.as_ref())
    }

    /// All that a person should know beside the points.
    pub fn remarks(&self) -> Vec<String> {
        let mut remarks = Vec::new();
        if let Some(why) = self.error() {
            remarks.push(format!("not graded: {why}"));
        }
        remarks.extend(doubt::reason_to_hold(&self.grades()));
        remarks.extend(self.grades().into_iter().flat_map(ProgramGrade::remarks));
        remarks
    }
}

impl ProgramRecord {
    pub fn is_handed_in(&self) -> bool {
        self.program_grade.outcome != Outcome::NotHandedIn
    }
}
