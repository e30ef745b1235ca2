//! The folder of `--out`, which keeps a class's marks from run to run.
//!
//! Each student has a [`Record`] in `.records/`, which is saved as soon as it changes. The files
//! that people read are all made from those records and from `manual.csv`.

mod history;
mod manual;
mod pages;
mod record;
mod review;
mod roster;
mod sheet;
pub mod table;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use course::files::{self, Files};
use shared::text::counted;
use shared::{cli, save};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::submissions::{Student, is_same_id};
pub use history::Extent;
pub use manual::Manual;
pub use record::{Answer, ProgramRecord, Record};
pub use roster::Roster;

const RECORDS: &str = ".records";
/// The last roster that was given, and the heading of its column.
const KEPT_ROSTER: &str = ".records/roster.csv";
const KEPT_HEADING: &str = ".records/roster.txt";
const GRADES_UPLOAD: &str = "upload/grades.csv";
const FEEDBACK_UPLOAD: &str = "upload/feedback.zip";

pub struct MarksFolder {
    folder: PathBuf,
    /// The programs that this run grades.
    programs: Vec<String>,
    /// By ID.
    records: BTreeMap<String, Record>,
    manual: Manual,
    roster: Option<Roster>,
}

impl MarksFolder {
    /// Opens a folder of marks, or makes a new one. Whatever is wrong with it is found before any work.
    /// Without a roster, it goes on with the one that it was given last.
    pub fn open(folder: &Path, programs: &[String], roster: Option<Roster>) -> Result<Self> {
        for inner in [RECORDS, "feedback", "sources", "upload"] {
            let made = fs::create_dir_all(folder.join(inner));
            made.with_context(|| folder.display().to_string())?;
        }
        // A long run must not fail at its end, so check now that its files can be written. A run
        // with nothing to grade is short, and skips the check.
        if !programs.is_empty() {
            for file in [
                table::FILE,
                manual::FILE,
                pages::ANSWERS_FILE,
                review::FILE,
                GRADES_UPLOAD,
            ] {
                save::check_writable(&folder.join(file))?;
            }
        }
        let mut marks = Self {
            records: load_records(&folder.join(RECORDS))?,
            manual: Manual::read(&folder.join(manual::FILE))?,
            folder: folder.to_owned(),
            programs: programs.to_vec(),
            roster,
        };
        if let Some(roster) = &marks.roster {
            marks.write(KEPT_HEADING, roster.heading().as_bytes())?;
            marks.write(KEPT_ROSTER, &roster.contents)?;
        } else if folder.join(KEPT_ROSTER).exists() {
            let heading = files::read(&folder.join(KEPT_HEADING))?;
            marks.roster = Some(Roster::read(&folder.join(KEPT_ROSTER), Some(&heading))?);
        }
        Ok(marks)
    }

    /// The programs that a folder has marks for, or has tried to grade.
    pub fn programs_in(folder: &Path) -> Result<Vec<String>> {
        let mut programs = BTreeSet::new();
        if folder.join(RECORDS).exists() {
            for record in load_records(&folder.join(RECORDS))?.into_values() {
                programs.extend(record.programs.into_keys());
                programs.extend(record.errors.into_keys());
            }
        }
        Ok(Vec::from_iter(programs))
    }

    /// Reads the records again, since another run may have saved some while this one waited.
    pub fn reload(&mut self) -> Result<()> {
        self.records = load_records(&self.folder.join(RECORDS))?;
        Ok(())
    }

    /// What was last graded for one program.
    pub fn sources(&self, id: &str, program: &str) -> Result<Files> {
        files::read_folder(&self.folder.join("sources").join(id).join(program))
    }

    pub fn manual(&self) -> &Manual {
        &self.manual
    }

    pub fn is_empty(&self) -> bool {
        self.records.is_empty()
    }

    pub fn record(&self, id: &str) -> Option<&Record> {
        let in_any_case = |record: &&Record| is_same_id(&record.student.id, id);
        let exact = self.records.get(id);
        exact.or_else(|| self.records.values().find(in_any_case))
    }

    /// A student's total, with what a person has added. Work that was not graded may have none.
    pub fn total(&self, id: &str) -> Option<f64> {
        self.record(id)?.total(&self.manual.marks_of(id))
    }

    /// Keeps what was graded for one program, in place of what was there.
    pub fn save_sources(&self, id: &str, program: &str, sources: &Files) -> Result<()> {
        let folder = self.folder.join("sources").join(id).join(program);
        if folder.exists() {
            fs::remove_dir_all(&folder).with_context(|| folder.display().to_string())?;
        }
        files::write_folder(&folder, sources)
    }

    /// Saves a student's result. Their feedback and the class's reports are updated with it, so
    /// those are right whenever the run is stopped. Only `finish` writes `manual.csv` and
    /// `feedback.zip`.
    pub fn save(&mut self, record: Record) -> Result<()> {
        let id = record.student.id.clone();
        let json = record.to_json()?;
        let has_changed = self.write(&format!("{RECORDS}/{id}.json"), json.as_bytes())?;
        self.records.insert(id.clone(), record);
        if has_changed {
            self.write_feedback(&id)?;
            self.write_class_files()?;
        }
        Ok(())
    }

    /// Ends a run. `manual.csv` is read again, since a person may have worked on it meanwhile.
    pub fn finish(&mut self) -> Result<()> {
        let path = self.folder.join(manual::FILE);
        self.manual = Manual::read(&path)?;
        let students: Vec<&Student> = self
            .records
            .values()
            .map(|record| &record.student)
            .collect();
        self.manual.add_missing_rows(&path, &students)?;
        for id in self.manual.unknown_ids(&students) {
            let path = path.display();
            cli::note(format!(
                "warning: {path} has marks for {id}, who has no row"
            ));
        }
        for student in &students {
            self.write_feedback(&student.id)?;
        }
        self.write_class_files()?;
        self.write_feedback_upload()?;

        cli::note(format!("The marks are in {}", self.folder.display()));
        if let Some(roster) = &self.roster {
            let mut totals = self.totals_for_the_site();
            totals.retain(|(id, _)| roster.has(id));
            let marks = counted(totals.len(), "mark");
            let heading = roster.heading();
            cli::note(format!("{GRADES_UPLOAD} has {marks} under '{heading}'"));
        }
        cli::note(format!(
            "Read {} first: it says whom to look at",
            review::FILE
        ));
        Ok(())
    }

    fn totals_for_the_site(&self) -> Vec<(&str, f64)> {
        let mut totals = Vec::new();
        for (id, record) in &self.records {
            if let Some(total) = record.total_for_the_site(&self.manual.marks_of(id)) {
                totals.push((id.as_str(), total));
            }
        }
        totals
    }

    fn write_feedback(&self, id: &str) -> Result<()> {
        let page = pages::feedback(&self.records[id], &self.manual.marks_of(id));
        self.write(&format!("feedback/{id}.md"), page.as_bytes())?;
        Ok(())
    }

    fn write_class_files(&self) -> Result<()> {
        let records: Vec<&Record> = self.records.values().collect();
        let table = table::csv(&records, &self.programs, &self.manual)?;
        self.write(table::FILE, &table)?;
        self.write(pages::ANSWERS_FILE, pages::answers(&records).as_bytes())?;
        let review = review::page(&records, &self.manual, self.roster.as_ref());
        self.write(review::FILE, review.as_bytes())?;
        if let Some(roster) = &self.roster {
            let sheet = roster.filled_in(&self.totals_for_the_site())?;
            self.write(GRADES_UPLOAD, &sheet)?;
        }
        Ok(())
    }

    fn write_feedback_upload(&self) -> Result<()> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        let mut is_empty = true;
        for (id, record) in &self.records {
            if let Some(name) = &record.student.feedback_name {
                zip.start_file(name, SimpleFileOptions::default())?;
                zip.write_all(pages::feedback(record, &self.manual.marks_of(id)).as_bytes())?;
                is_empty = false;
            }
        }
        if !is_empty {
            self.write(FEEDBACK_UPLOAD, &zip.finish()?.into_inner())?;
        }
        Ok(())
    }

    /// Writes a file unless it is already right, and says whether it had to.
    fn write(&self, name: &str, contents: &[u8]) -> Result<bool> {
        let path = self.folder.join(name);
        if fs::read(&path).is_ok_and(|old| old == contents) {
            return Ok(false);
        }
        save::write_file(&path, |file| file.write_all(contents))?;
        Ok(true)
    }
}

fn load_records(folder: &Path) -> Result<BTreeMap<String, Record>> {
    let mut records = BTreeMap::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path
            .extension()
            .is_some_and(|extension| extension == "json")
        {
            let record = Record::load(&path)?;
            records.insert(record.student.id.clone(), record);
        }
    }
    Ok(records)
}
