//! The folder of `--out`, which keeps a class's marks from run to run.
//!
//! Each student has a [`Record`] in `.records/`, which is saved as soon as it changes. The files
//! that people read are all made from those records and from `manual.csv`.
//!
//! | File | Deals with |
//! |---|---|
//! | `record.rs` | All that is known of one student |
//! | `manual.rs` | `manual.csv`, which a person fills in |
//! | `table.rs` | `marks.csv` |
//! | `pages.rs` | `feedback/ID.md` and `written.md` |

mod manual;
mod pages;
mod record;
mod table;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use course::files::{self, Files};
use shared::{cli, save};

use manual::Manual;
pub use record::{Answer, ProgramRecord, Record};

const RECORDS: &str = ".records";

pub struct Gradebook {
    folder: PathBuf,
    /// The programs that this run grades.
    programs: Vec<String>,
    /// By ID.
    records: BTreeMap<String, Record>,
    manual: Manual,
}

impl Gradebook {
    /// Opens a gradebook, or makes a new one. Whatever is wrong with it is found before any work.
    pub fn open(folder: &Path, programs: &[String]) -> Result<Self> {
        for inner in [RECORDS, "feedback", "sources"] {
            let made = fs::create_dir_all(folder.join(inner));
            made.with_context(|| folder.display().to_string())?;
        }
        for file in [table::FILE, manual::FILE, pages::ANSWERS_FILE] {
            save::check_writable(&folder.join(file))?;
        }
        let mut records = BTreeMap::new();
        for entry in fs::read_dir(folder.join(RECORDS))? {
            let path = entry?.path();
            if path
                .extension()
                .is_some_and(|extension| extension == "json")
            {
                let record = Record::load(&path)?;
                records.insert(record.student.id.clone(), record);
            }
        }
        Ok(Self {
            manual: Manual::read(&folder.join(manual::FILE))?,
            folder: folder.to_owned(),
            programs: programs.to_vec(),
            records,
        })
    }

    pub fn record(&self, id: &str) -> Option<&Record> {
        self.records.get(id)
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

    /// Saves a student's result. The files for people are brought up to date with it, so they are
    /// right whenever the run is stopped.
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
        let ids: Vec<&str> = self.records.keys().map(String::as_str).collect();
        self.manual = Manual::read(&path)?;
        self.manual.add_missing_rows(&path, &ids)?;
        for id in self.manual.unknown_ids(&ids) {
            let path = path.display();
            cli::note(format!(
                "warning: {path} has marks for {id}, who has no row"
            ));
        }
        for id in ids {
            self.write_feedback(id)?;
        }
        self.write_class_files()?;
        cli::note(format!("The marks are in {}", self.folder.display()));
        Ok(())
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
