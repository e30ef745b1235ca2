//! What a folder of marks remembers beside its students' records.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use course::files;
use serde::{Deserialize, Serialize};

use super::record::Record;

/// It is in a folder of its own, since any other name could be a student's.
pub const FOLDER: &str = ".records/class";
pub const FILE: &str = ".records/class/ledger.json";

/// The sites show marks to two decimals, so two that are nearer than this are the same.
const SAME_MARK: f64 = 0.006;

/// Each map is by a student's ID, in lower case.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Ledger {
    /// The total that earns the maximum of the site's column, as `--out-of` gave it.
    pub out_of: Option<f64>,
    /// Every mark that has been in an upload.
    sent: BTreeMap<String, Vec<f64>>,
    pub points: Readings,
    pub written: Readings,
}

/// The file says which version of the format it has.
#[derive(Serialize, Deserialize)]
#[serde(tag = "format", content = "ledger")]
enum LedgerFile {
    #[serde(rename = "grade ledger 1")]
    Version1(Ledger),
}

/// For one column of `manual.csv`, which work each mark was given for.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Readings(BTreeMap<String, Reading>);

#[derive(Clone, Serialize, Deserialize)]
struct Reading {
    mark: f64,
    /// A checksum of the work that was there when the mark was typed.
    work: u32,
}

/// The checksums of a student's work, at some time.
#[derive(Clone, Copy)]
pub struct Checksums {
    pub code: u32,
    pub answers: u32,
}

impl Ledger {
    /// `None` if the folder has none yet.
    pub fn load(folder: &Path) -> Result<Option<Self>> {
        let path = folder.join(FILE);
        if !path.exists() {
            return Ok(None);
        }
        let file = serde_json::from_str(&files::read(&path)?);
        let LedgerFile::Version1(ledger) = file.with_context(|| path.display().to_string())?;
        Ok(Some(ledger))
    }

    pub fn to_json(&self) -> Result<String> {
        Ok(serde_json::to_string(&LedgerFile::Version1(self.clone()))?)
    }

    pub fn has_sent_any(&self) -> bool {
        !self.sent.is_empty()
    }

    pub fn has_sent(&self, id: &str, mark: f64) -> bool {
        let mut sent = self.sent.get(&id.to_lowercase()).into_iter().flatten();
        sent.any(|&other| is_same_mark(mark, other))
    }

    pub fn add_sent(&mut self, id: &str, mark: f64) {
        if !self.has_sent(id, mark) {
            self.sent.entry(id.to_lowercase()).or_default().push(mark);
        }
    }
}

impl Readings {
    /// Notes what a student's cell holds. A mark that is new there belongs to this `work`.
    pub fn update(&mut self, id: &str, mark: Option<f64>, work: u32) {
        let id = id.to_lowercase();
        let Some(mark) = mark else {
            self.0.remove(&id);
            return;
        };
        if self.0.get(&id).is_none_or(|old| old.mark != mark) {
            self.0.insert(id, Reading { mark, work });
        }
    }

    /// Whether a student's mark was given for other work than this.
    pub fn is_outdated(&self, id: &str, work: u32) -> bool {
        let reading = self.0.get(&id.to_lowercase());
        reading.is_some_and(|reading| reading.work != work)
    }
}

impl Checksums {
    pub fn of(record: &Record) -> Self {
        Self {
            code: record.code_checksum(),
            answers: record.answers_checksum(),
        }
    }
}

pub fn is_same_mark(a: f64, b: f64) -> bool {
    (a - b).abs() < SAME_MARK
}
