//! The folder of `--out`, which keeps one homework's marks from run to run.
//!
//! Each student has a [`Record`] in `.records/`, which is saved as soon as it changes. The files
//! about the whole class are made from those records and from `manual.csv`, at the end of a run.
//! Until then they are removed, so that an interrupted run leaves none that is out of date.

mod feedback;
mod history;
mod ids;
mod ledger;
mod manual;
mod mark;
mod markdown;
pub mod marks_csv;
mod record;
mod record_file;
mod review;
mod roster;
mod standing;
mod table;
mod upload;
mod written;

use std::collections::{BTreeMap, HashMap};
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use course::files;
use shared::text::counted;
use shared::{cli, save};

use crate::lock;
use crate::submissions::Student;
use ledger::{Checksums, Ledger};
use manual::Manual;
pub use mark::Mark;
use mark::Scale;
pub use record::{Answer, ProgramRecord, Record};
pub use roster::Roster;
use roster::SiteMark;
use standing::Standing;

const RECORDS: &str = ".records";
const SOURCES: &str = "sources";
/// The last roster that was given, and the heading of its column.
const KEPT_ROSTER: &str = ".records/roster.csv";
const KEPT_HEADING: &str = ".records/roster.txt";

const CLASS_FILES: [&str; 5] = [
    upload::GRADES_FILE,
    upload::FEEDBACK_FILE,
    marks_csv::FILE,
    review::FILE,
    written::FILE,
];

pub struct MarksFolder {
    folder: PathBuf,
    /// By ID, in lower case.
    records: BTreeMap<String, Record>,
    /// An empty record for each student of the roster who has none. These are never saved.
    absent: Vec<Record>,
    roster: Option<Roster>,
    /// Where each student is among the roster's members, by ID.
    members: HashMap<String, usize>,
    manual: Manual,
    ledger: Ledger,
    /// Each student's work as it was before this run, which is the work that a person has read.
    work_before: HashMap<String, Checksums>,
    _lock: File,
}

/// The roster that a folder of marks was given last, if any.
pub fn kept_roster(folder: &Path) -> Result<Option<Roster>> {
    if !folder.join(KEPT_ROSTER).exists() {
        return Ok(None);
    }
    let heading = files::read(&folder.join(KEPT_HEADING))?;
    Roster::read(&folder.join(KEPT_ROSTER), Some(&heading), None).map(Some)
}

impl MarksFolder {
    /// Opens a folder of marks, or makes a new one. Whatever is wrong with it is found before any
    /// work.
    pub fn open(folder: &Path, roster: Option<Roster>) -> Result<Self> {
        let lock = lock::take(&folder.join(RECORDS))?;
        for inner in ["feedback", SOURCES, "upload", ledger::FOLDER] {
            let made = fs::create_dir_all(folder.join(inner));
            made.with_context(|| folder.display().to_string())?;
        }
        let ledger = Ledger::load(folder)?.unwrap_or_else(|| ledger_of_older_folder(folder));
        for file in CLASS_FILES {
            remove_if_read_only(&folder.join(file));
            save::check_writable(&folder.join(file))?;
        }
        let records = load_records(folder)?;
        let work_before = records
            .iter()
            .map(|(id, record)| (id.clone(), Checksums::of(record)));
        let mut opened = Self {
            folder: folder.to_owned(),
            work_before: work_before.collect(),
            records,
            absent: Vec::new(),
            roster,
            members: HashMap::new(),
            manual: Manual::read(&folder.join(manual::FILE), &[])?,
            ledger,
            _lock: lock,
        };
        opened.read_class()?;
        Ok(opened)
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

    pub fn mark<'a>(&'a self, record: &'a Record) -> Mark<'a> {
        let id = &record.student.id;
        let mut mark = Mark::of(record);
        mark.manual = self.manual.marks_of(id);
        let work = Checksums::of(record);
        if self.ledger.written.is_outdated(id, work.answers) {
            mark.manual.written = None;
            mark.outdated = Some("written");
        }
        if self.ledger.points.is_outdated(id, work.code) {
            mark.manual.points = None;
            mark.outdated = Some("points");
        }
        if let Some(roster) = &self.roster {
            mark.member = self.members.get(id).map(|&index| &roster.members[index]);
        }
        mark.scale = self.scale();
        mark
    }

    /// `None` if totals go up as they are.
    fn scale(&self) -> Option<Scale> {
        let out_of = self.ledger.out_of?;
        let maximum = self.roster.as_ref()?.maximum.points()?;
        if out_of == maximum {
            return None;
        }
        Some(Scale { out_of, maximum })
    }

    /// One for everyone who has handed in work or is on the roster.
    pub fn marks(&self) -> Vec<Mark<'_>> {
        let all = self.records().chain(&self.absent);
        all.map(|record| self.mark(record)).collect()
    }

    /// Remembers the roster and `--out-of` for later runs. This waits until the run is known to be
    /// meant for this folder, so that one that is refused leaves no trace.
    pub fn begin(&mut self, out_of: Option<f64>) -> Result<()> {
        if let Some(roster) = &self.roster {
            self.write(KEPT_HEADING, roster.heading().as_bytes())?;
            self.write(KEPT_ROSTER, &roster.contents)?;
        }
        self.ledger.out_of = out_of.or(self.ledger.out_of);
        self.write(ledger::FILE, self.ledger.to_json()?.as_bytes())
    }

    /// Whether an earlier run has put marks in an upload.
    pub fn has_sent_marks(&self) -> bool {
        self.ledger.has_sent_any()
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
        self.read_class()?;
        let marks = self.marks();
        let standing = Standing::of(&marks, self.roster.as_ref(), &self.ledger);
        for mark in &marks {
            self.write_feedback(mark)?;
        }
        self.write(marks_csv::FILE, &marks_csv::csv(&marks, &self.programs())?)?;
        self.write(written::FILE, written::page(&marks).as_bytes())?;
        let review = review::page(&marks, &standing.held, &self.manual.unknown_ids);
        self.write(review::FILE, review.as_bytes())?;
        self.write_upload(&standing)?;

        let mut students = Vec::new();
        for mark in &marks {
            students.push(Student {
                is_late: mark.is_late(),
                ..mark.record.student.clone()
            });
        }
        // The marks are right without this, and the file may be open in a spreadsheet.
        if let Err(error) = self.manual.complete(&students) {
            cli::note(format!(
                "warning: no rows or columns could be added: {error:#}"
            ));
        }
        self.sum_up(&standing);
        Ok(())
    }

    /// Finds each student in the roster and in `manual.csv`, and notes which work any new mark
    /// there was given for.
    fn read_class(&mut self) -> Result<()> {
        self.match_roster()?;
        let all = self.records.values().chain(&self.absent);
        let ids: Vec<&str> = all.clone().map(|record| &*record.student.id).collect();
        self.manual = Manual::read(&self.folder.join(manual::FILE), &ids)?;
        // Until a new folder has graded something, there is no work for a mark to belong to.
        if self.records.is_empty() {
            return Ok(());
        }
        for record in all {
            let id = &record.student.id;
            let work = match self.work_before.get(&id.to_lowercase()) {
                Some(&before) => before,
                // The folder is new, and a person has brought its `manual.csv` from an older one.
                None if self.work_before.is_empty() => Checksums::of(record),
                None => Checksums::of(&Record::new(Student::default(), &[])),
            };
            let marks = self.manual.marks_of(id);
            self.ledger.points.update(id, marks.points, work.code);
            self.ledger.written.update(id, marks.written, work.answers);
        }
        Ok(())
    }

    fn match_roster(&mut self) -> Result<()> {
        let Some(roster) = &self.roster else {
            return Ok(());
        };
        let programs = self.programs();
        let ids: Vec<&str> = self
            .records
            .values()
            .map(|record| &*record.student.id)
            .collect();
        let owners = ids::owners(&roster.ids(), &ids).context("the roster")?;
        self.absent.clear();
        self.members.clear();
        for (index, (member, owner)) in roster.members.iter().zip(owners).enumerate() {
            let student = Student {
                name: member.name.clone(),
                ..Student::with_id(owner.unwrap_or(&member.id))
            };
            self.members.insert(student.id.clone(), index);
            if owner.is_none() {
                self.absent.push(Record::new(student, &programs));
            }
        }
        Ok(())
    }

    /// The ledger is written first, so that no mark can be uploaded without being in it.
    fn write_upload(&self, standing: &Standing) -> Result<()> {
        let mut ledger = self.ledger.clone();
        for student in &standing.finals {
            if let Some(member) = student.mark.member {
                ledger.add_sent(&member.id, student.on_site);
            }
        }
        self.write(ledger::FILE, ledger.to_json()?.as_bytes())?;
        if let Some(roster) = &self.roster {
            let grades = upload::grades(&standing.finals, roster)?;
            self.write(upload::GRADES_FILE, &grades)?;
        }
        match upload::feedback(&standing.finals)? {
            Some(zip) => self.write(upload::FEEDBACK_FILE, &zip),
            None => self.remove(upload::FEEDBACK_FILE),
        }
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
        self.write(&name, feedback::page(mark).as_bytes())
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

/// A folder from before there were ledgers knows only of its last upload.
fn ledger_of_older_folder(folder: &Path) -> Ledger {
    let mut ledger = Ledger::default();
    let heading = files::read(&folder.join(KEPT_HEADING)).unwrap_or_default();
    if let Ok(upload) = Roster::read(&folder.join(upload::GRADES_FILE), Some(&heading), None) {
        for member in upload.members {
            if let SiteMark::Points(points) = member.mark {
                ledger.add_sent(&member.id, points);
            }
        }
    }
    ledger
}
