//! An entry of a download, and what its name says, whichever site made it.

use crate::submissions::student::Student;

/// A file or folder at the top of a download.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry<'a> {
    pub name: &'a str,
    pub is_folder: bool,
}

/// What the name of an entry says.
#[derive(Clone)]
pub struct Label {
    pub student: Student,
    /// What the student called the file. It is empty for a folder.
    pub file_name: String,
    /// When it was handed in: the year, month, day and so on. It is empty if the site keeps just
    /// one attempt.
    pub time: Vec<u32>,
    /// Canvas gives no time, but numbers the files in the order in which they came.
    pub file_number: Option<u64>,
    /// Another student on the roster whose entry it could be.
    pub other_id: Option<String>,
}

impl Label {
    /// A sort key that puts later attempts last. It is empty if there is no time or file number.
    pub fn attempt(&self) -> Vec<u64> {
        let time = self.time.iter().map(|&part| u64::from(part));
        time.chain(self.file_number).collect()
    }
}
