//! Working out from the names in a download which student each entry belongs to.
//!
//! The names are read together, since one alone can mislead: `Lab_4_2001_homework.tgz` looks like
//! Canvas's name for a file of the student 4.

mod blackboard;
mod brightspace;
mod canvas;
mod label;
mod moodle;
#[cfg(test)]
mod tests;

use super::loose::without_copy_mark;
use super::student::Student;
pub use canvas::is_from_quiz;
pub use label::{Entry, Label};

/// A label for each entry, or `None` for what the site has added itself.
pub fn labels(entries: &[Entry], roster_ids: &[&str]) -> Vec<Option<Label>> {
    let title = blackboard::title(entries);
    let may_be_canvas = canvas::may_have_made(entries, roster_ids);
    let mut labels = Vec::new();
    for entry in entries {
        let name = entry.name;
        if name == "index.html" || blackboard::is_receipt(name) {
            labels.push(None);
            continue;
        }
        let mut label = blackboard::label(name, title)
            .or_else(|| brightspace::label(name))
            .or_else(|| moodle::label(name))
            .or_else(|| canvas::label(name, roster_ids).filter(|_| may_be_canvas))
            .unwrap_or_else(|| plain_label(entry));
        if entry.is_folder {
            label.file_name.clear();
        }
        labels.push(Some(label));
    }
    labels
}

/// The ID in a name that a course site or `cargo handin` has made.
pub fn student_in(entry: Entry) -> Option<String> {
    let is_from_handin = entry.name.contains("_homework");
    let plain = plain_label(&entry).student;
    let student = labels(&[entry], &[]).remove(0)?.student;
    (is_from_handin || student != plain).then_some(student.id)
}

/// The ID is the name without its extension, and without the `_homework` of `cargo handin`.
pub fn plain_label(entry: &Entry) -> Label {
    let mut stem = entry.name;
    if !entry.is_folder {
        stem = stem
            .rsplit_once('.')
            .map_or(stem, |(stem, _extension)| stem);
        stem = without_copy_mark(stem).strip_suffix(".tar").unwrap_or(stem);
    }
    let without_number = without_copy_mark(stem).trim_end_matches(|c: char| c.is_ascii_digit());
    let id = match without_number.strip_suffix("_homework") {
        Some(id) if !id.is_empty() => id,
        _ => stem,
    };
    Label {
        student: Student::with_id(id),
        file_name: entry.name.to_owned(),
        time: Vec::new(),
        file_number: None,
        other_id: None,
    }
}
