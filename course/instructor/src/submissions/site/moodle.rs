//! Moodle's names: a folder `NAME_ID_assignsubmission_file`, or a file with `_FILE` after that.

use super::label::Label;
use crate::submissions::student::Student;

pub fn label(entry: &str) -> Option<Label> {
    let (who, kind_and_file) = entry.split_once("_assignsubmission_")?;
    let (name, id) = who.rsplit_once('_').unwrap_or(("", who));
    let (_kind, file) = kind_and_file.split_once('_').unwrap_or_default();
    // Moodle splits the name of a feedback file at each `_`, and takes the second part for the ID.
    let one_part = name.replace('_', " ");
    let student = Student {
        name: name.to_owned(),
        feedback_name: Some(format!("{one_part}_{id}_assignsubmission_file_feedback.md")),
        ..Student::with_id(id)
    };
    Some(Label {
        student,
        file_name: file.to_owned(),
        time: Vec::new(),
        file_number: None,
        other_id: None,
    })
}
