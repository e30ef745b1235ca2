//! Going through the submissions one by one.

use std::collections::HashSet;
use std::process::ExitCode;

use anyhow::Result;
use course::Program;
use course::text::show;
use shared::cli;
use shared::progress::Progress;

use super::{STATUS_ERROR, update};
use crate::grader::{Grader, report};
use crate::marks::{MarksFolder, Record};
use crate::submissions::{Origin, Submission};

/// One run of the grader. It prints each result: a table, or with a folder of marks just one line.
pub struct Class<'a> {
    pub grader: &'a Grader,
    /// The programs to look for in a submission. `-p` may name fewer than the homework has.
    pub wanted: Vec<Program>,
    /// All the assignments of the kit.
    pub all_names: Vec<String>,
    pub folder: Option<&'a mut MarksFolder>,
    pub results: Results,
}

/// What came of a run.
#[derive(Default)]
pub struct Results {
    pub records: Vec<Record>,
    has_error: bool,
}

impl Class<'_> {
    pub fn grade(&mut self, submissions: &[Submission]) -> Result<()> {
        let progress = Progress::bar(submissions.len() as u64, "");
        for (done, submission) in submissions.iter().enumerate() {
            progress.set(done as u64);
            progress.say(format!("{done} of {}", submissions.len()));
            let mut record = self.record_for(submission, &progress);
            let read = submission.read(&self.wanted, &self.all_names);
            match record.take_in(submission, read) {
                Ok(()) => self.grade_record(record, &submission.title, &progress)?,
                Err(refusal) => {
                    self.show_error(&submission.title, &format!("{refusal:#}"), &progress)
                }
            }
        }
        Ok(())
    }

    /// Grades the folder's other students again if the kit has changed, so that one set of tests
    /// marks the whole class.
    pub fn catch_up(&mut self) -> Result<()> {
        let seen = self.results.records.iter();
        let seen: HashSet<String> = seen.map(|record| record.student.id.clone()).collect();
        let all = self.folder.iter().flat_map(|folder| folder.records());
        let others: Vec<Record> = all
            .filter(|record| !seen.contains(&record.student.id))
            .cloned()
            .collect();
        for mut record in others {
            if update::marks(self.grader, &mut record) {
                show(&self.save(record, true)?)?;
            }
        }
        Ok(())
    }

    fn record_for(&self, submission: &Submission, progress: &Progress) -> Record {
        let id = &submission.student.id;
        if let Some(folder) = &self.folder {
            if let Some(record) = folder.record(id) {
                return record.clone();
            }
            let has_others = folder.records().count() > self.results.records.len();
            if has_others && submission.origin != Origin::Download {
                let note = format!(
                    "note: {id} is a new row. If it is somebody's who has one, delete \
                     .records/{id}.json, and give their ID with --id"
                );
                progress.suspend(|| cli::note(note));
            }
        }
        let names: Vec<_> = self
            .grader
            .programs
            .iter()
            .map(|program| program.name.clone())
            .collect();
        Record::new(submission.student.clone(), &names)
    }

    fn grade_record(&mut self, mut record: Record, title: &str, progress: &Progress) -> Result<()> {
        let was_graded = update::marks(self.grader, &mut record);
        let mut text = self.save(record.clone(), was_graded)?;
        if let Some(error) = record.error() {
            self.show_error(title, error, progress);
        } else if self.folder.is_none() {
            text = report::table(title, &record.grades());
        }
        self.results.records.push(record);
        Ok(progress.suspend(|| show(&text))?)
    }

    /// Saves a record if there is a folder of marks, and gives the line that reports it.
    fn save(&mut self, record: Record, was_graded: bool) -> Result<String> {
        let Some(folder) = &mut self.folder else {
            return Ok(String::new());
        };
        let total_of = |record| match folder.mark(record).total() {
            Some(total) => total.to_string(),
            None => "not graded".to_owned(),
        };
        let id = &record.student.id;
        let total = total_of(&record);
        let mut line = match folder.record(id).map(total_of) {
            None => format!("{id}: {total}"),
            Some(old) if old == total && !was_graded => format!("{id}: {total} (unchanged)"),
            Some(old) => format!("{id}: {total} (was {old})"),
        };
        if record.history.kept.is_some() || (record.error().is_some() && record.is_graded()) {
            line += ", with an earlier mark kept";
        }
        folder.save(record)?;
        Ok(line + "\n")
    }

    fn show_error(&mut self, title: &str, error: &str, progress: &Progress) {
        self.results.has_error = true;
        let message = format!("error: {title}: {error}");
        progress.suspend(|| message.lines().for_each(cli::note));
    }
}

impl Results {
    /// 2 if a submission could not be graded, 1 if one is below `fail_under`, and otherwise 0.
    pub fn exit_status(&self, fail_under: Option<f64>) -> ExitCode {
        if self.has_error {
            return ExitCode::from(STATUS_ERROR);
        }
        let least = fail_under.unwrap_or(0.0);
        cli::answer(self.records.iter().all(|record| record.points() >= least))
    }
}
