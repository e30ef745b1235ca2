//! The folder of `--out`, which keeps one homework's marks from run to run.
//!
//! Each student has a [`Record`] in `.records/`, which is saved as soon as it changes. The files
//! about the whole class are made from those records and from `manual.csv`, at the end of a run.
//! Until then they are removed, so that an interrupted run leaves none that is out of date.

mod history;
mod ids;
mod manual;
mod mark;
mod pages;
mod record;
mod record_file;
mod review;
mod roster;
mod sheet;
mod standing;
pub mod table;
mod upload;

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use course::files;
use shared::text::counted;
use shared::{cli, save};

use crate::lock;
use manual::Manual;
pub use mark::Mark;
pub use record::{Answer, ProgramRecord, Record};
pub use roster::Roster;
use standing::Standing;

const RECORDS: &str = ".records";
const SOURCES: &str = "sources";
/// The last roster that was given, and the heading of its column.
const KEPT_ROSTER: &str = ".records/roster.csv";
const KEPT_HEADING: &str = ".records/roster.txt";

const CLASS_FILES: [&str; 5] = [
    upload::GRADES_FILE,
    upload::FEEDBACK_FILE,
    table::FILE,
    review::FILE,
    pages::ANSWERS_FILE,
];

pub struct MarksFolder {
    folder: PathBuf,
    /// By ID, in lower case.
    records: BTreeMap<String, Record>,
    manual: Manual,
    roster: Option<Roster>,
    _lock: File,
}

impl MarksFolder {
    /// Opens a folder of marks, or makes a new one. Whatever is wrong with it is found before any
    /// work. Without a roster, it goes on with the one that it was given last.
    pub fn open(folder: &Path, mut roster: Option<Roster>) -> Result<Self> {
        let lock = lock::take(&folder.join(RECORDS))?;
        for inner in ["feedback", SOURCES, "upload"] {
            let made = fs::create_dir_all(folder.join(inner));
            made.with_context(|| folder.display().to_string())?;
        }
        for file in CLASS_FILES {
            remove_if_read_only(&folder.join(file));
            save::check_writable(&folder.join(file))?;
        }
        if roster.is_none() && folder.join(KEPT_ROSTER).exists() {
            let heading = files::read(&folder.join(KEPT_HEADING))?;
            roster = Some(Roster::read(&folder.join(KEPT_ROSTER), Some(&heading))?);
        }
        let records = load_records(folder)?;
        Ok(Self {
            manual: read_manual(folder, &records)?,
            folder: folder.to_owned(),
            records,
            roster,
            _lock: lock,
        })
    }

    /// The programs of the homework. A new folder has none yet.
    pub fn programs(&self) -> Vec<String> {
        let first = self.records.values().next();
        first.map_or(Vec::new(), |record| record.work.keys().cloned().collect())
    }

    pub fn records(&self) -> impl Iterator<Item = &Record> {
        self.records.values()
    }

    pub fn record(&self, id: &str) -> Option<&Record> {
        self.records.get(&id.to_lowercase())
    }

    pub fn mark<'a>(&self, record: &'a Record) -> Mark<'a> {
        let manual = self.manual.marks_of(&record.student.id);
        Mark { record, manual }
    }

    pub fn marks(&self) -> Vec<Mark<'_>> {
        self.records().map(|record| self.mark(record)).collect()
    }

    /// Remembers the roster for later runs. This waits until the run is known to be meant for this
    /// folder, so that one that is refused leaves no trace.
    pub fn keep_roster(&self) -> Result<()> {
        if let Some(roster) = &self.roster {
            self.write(KEPT_HEADING, roster.heading().as_bytes())?;
            self.write(KEPT_ROSTER, &roster.contents)?;
        }
        Ok(())
    }

    /// Saves a student's result, with their sources and their feedback.
    pub fn save(&mut self, record: Record) -> Result<()> {
        let id = &record.student.id;
        for name in CLASS_FILES {
            self.remove(name)?;
        }
        self.write(
            &format!("{RECORDS}/{id}.json"),
            record_file::to_json(&record)?.as_bytes(),
        )?;
        for (name, work) in &record.work {
            let folder = self.folder.join(SOURCES).join(id).join(name);
            let old = self.record(id).map(|old| &old.work[name].sources);
            if folder.exists() && old != Some(&work.sources) {
                fs::remove_dir_all(&folder).with_context(|| folder.display().to_string())?;
            }
            if !folder.exists() {
                files::write_folder(&folder, &work.sources)?;
            }
        }
        self.write_feedback(&self.mark(&record))?;
        self.records.insert(id.to_lowercase(), record);
        Ok(())
    }

    /// Ends a run. `manual.csv` is read again, since a person may have worked on it meanwhile.
    pub fn finish(&mut self) -> Result<()> {
        self.manual = read_manual(&self.folder, &self.records)?;
        let marks = self.marks();
        let standing = Standing::of(&marks, self.roster.as_ref())?;
        for mark in &marks {
            self.write_feedback(mark)?;
        }
        self.write(table::FILE, &table::csv(&marks, &self.programs())?)?;
        self.write(pages::ANSWERS_FILE, pages::answers(&marks).as_bytes())?;
        let review = review::page(&marks, &standing.held, &self.manual.unknown_ids);
        self.write(review::FILE, review.as_bytes())?;
        if let Some(roster) = &self.roster {
            self.write(
                upload::GRADES_FILE,
                &upload::grades(&standing.finals, roster)?,
            )?;
        }
        match upload::feedback(&standing.finals)? {
            Some(zip) => self.write(upload::FEEDBACK_FILE, &zip)?,
            None => self.remove(upload::FEEDBACK_FILE)?,
        }
        let students = Vec::from_iter(self.records().map(|record| &record.student));
        self.manual.add_missing_rows(&students)?;
        self.sum_up(&standing);
        Ok(())
    }

    fn sum_up(&self, standing: &Standing) {
        for id in &self.manual.unknown_ids {
            cli::note(format!(
                "warning: {} has marks for {id}, who has no work",
                manual::FILE
            ));
        }
        cli::note(format!("The marks are in {}", self.folder.display()));
        let mut finals = counted(standing.finals.len(), "final mark");
        if let Some(roster) = &self.roster {
            finals += &format!(" in {}, under '{}'", upload::GRADES_FILE, roster.heading());
        }
        let held = standing.held.len();
        cli::note(format!(
            "{finals}; {held} held. Read {} first.",
            review::FILE
        ));
    }

    fn write_feedback(&self, mark: &Mark) -> Result<()> {
        let name = format!("feedback/{}.md", mark.record.student.id);
        self.write(&name, pages::feedback(mark).as_bytes())
    }

    /// Writes a file, unless it is already right.
    fn write(&self, name: &str, contents: &[u8]) -> Result<()> {
        let path = self.folder.join(name);
        if !fs::read(&path).is_ok_and(|old| old == contents) {
            remove_if_read_only(&path);
            save::write_file(&path, |file| file.write_all(contents))?;
        }
        Ok(())
    }

    fn remove(&self, name: &str) -> Result<()> {
        let path = self.folder.join(name);
        if path.exists() {
            fs::remove_file(&path).with_context(|| path.display().to_string())?;
        }
        Ok(())
    }
}

/// A folder that comes out of an archive may be all read-only, yet our own files must be written
/// anew. If one cannot be removed, writing it gives the error.
fn remove_if_read_only(path: &Path) {
    if fs::metadata(path).is_ok_and(|file| file.permissions().readonly()) {
        fs::remove_file(path).ok();
    }
}

fn load_records(folder: &Path) -> Result<BTreeMap<String, Record>> {
    let mut records = BTreeMap::new();
    let mut programs = Vec::new();
    for entry in fs::read_dir(folder.join(RECORDS))? {
        let path = entry?.path();
        if path.extension() == Some("json".as_ref()) {
            let advice = || format!("{}: delete it to grade that student again", path.display());
            let record = record_file::load(&path, &folder.join(SOURCES)).with_context(advice)?;
            programs.extend(record.work.keys().cloned());
            records.insert(record.student.id.to_lowercase(), record);
        }
    }
    // In a folder with records of version 1 or 2, students may have different programs.
    programs.sort();
    programs.dedup();
    for record in records.values_mut() {
        for name in &programs {
            record.work.entry(name.clone()).or_default();
        }
    }
    Ok(records)
}

fn read_manual(folder: &Path, records: &BTreeMap<String, Record>) -> Result<Manual> {
    let ids = Vec::from_iter(records.values().map(|record| &*record.student.id));
    Manual::read(&folder.join(manual::FILE), &ids)
}
