//! Canvas's names: `NAME_ID_NUMBER_FILE`, with `LATE_` before the ID if it was.
//!
//! The number is that of the file. Text that was typed in has none. Under anonymous grading there
//! is no name, and the ID is `anon_` and five letters or digits.
//!
//! A group's name may end in a number, and a file's may begin with one, so `red_1_1001_9001_a.zip`
//! can be read in two ways. The roster settles which. Without one, the first number is the ID.

use std::collections::HashSet;

use shared::text::is_number;

use super::label::{Entry, Label};
use crate::submissions::student::Student;

const ARCHIVE_EXTENSIONS: [&str; 4] = [".zip", ".tgz", ".gz", ".tar"];

struct CanvasName<'a> {
    /// The words before the ID.
    before: Vec<&'a str>,
    id: &'a str,
    number: Option<&'a str>,
    file: String,
}

/// Whether an entry is named as in the download of a quiz: `doejane1001_question_55_9001_FILE`.
pub fn is_from_quiz(entry: &str) -> bool {
    let first = readings(entry, &[]).into_iter().next();
    first.is_some_and(|name| name.before.len() > 1 && name.before.ends_with(&["question"]))
}

pub fn label(entry: &str, roster_ids: &[&str]) -> Option<Label> {
    let mut readings = readings(entry, roster_ids).into_iter();
    let name = readings.next()?;
    let other = readings.find(|other| roster_ids.contains(&other.id));
    let is_late_mark = |word: &&str| ["LATE", "late"].contains(word);
    let mut words = name.before.clone();
    words.retain(|word| !is_late_mark(word));

    let mut student = Student::with_id(name.id);
    student.is_late = name.before.iter().any(is_late_mark);
    if let Some(number) = name.number
        && let Some(extension) = feedback_extension(&name.file)
    {
        // Canvas takes the first two numbers between `_` for those of the student and the file.
        let who = words.concat();
        student.feedback_name = Some(format!("{who}_{}_{number}_feedback.{extension}", name.id));
    }
    student.is_anonymous = words == ["anon"];
    words.retain(|&word| word != "anon");
    student.name = words.join("_");
    Some(Label {
        student,
        file_name: name.file,
        time: Vec::new(),
        file_number: name.number.and_then(|number| number.parse().ok()),
        other_id: other.map(|other| other.id.to_owned()),
    })
}

/// Canvas hands feedback back under the name of the student's own file, whatever we call it. So it
/// has to be a file of the same kind.
fn feedback_extension(file: &str) -> Option<&'static str> {
    let (_stem, extension) = file.rsplit_once('.')?;
    match &*extension.to_lowercase() {
        "zip" => Some("zip"),
        "tgz" | "gz" => Some("tgz"),
        "rs" | "md" | "txt" => Some("md"),
        _ => None,
    }
}

/// Names may only look like Canvas's. That is so if most others do not, or if they would all be one
/// student's, who would then have the same file twice, or two archives.
pub fn may_have_made(entries: &[Entry], roster_ids: &[&str]) -> bool {
    let mut ids = HashSet::new();
    let mut numbers = HashSet::new();
    let mut files = HashSet::new();
    let mut has_repeat = false;
    let mut count = 0;
    for entry in entries {
        let Some(name) = readings(entry.name, roster_ids).into_iter().next() else {
            continue;
        };
        let is_archive = ARCHIVE_EXTENSIONS
            .iter()
            .any(|end| name.file.ends_with(end));
        let file = if is_archive || entry.is_folder {
            String::new()
        } else {
            name.file
        };
        count += 1;
        ids.insert(name.id);
        has_repeat |= !numbers.insert(name.number) || !files.insert(file);
    }
    2 * count >= entries.len() && !(ids.len() == 1 && has_repeat)
}

/// Each way to read an entry. Those whose ID is on the roster come first.
fn readings<'a>(entry: &'a str, roster_ids: &[&str]) -> Vec<CanvasName<'a>> {
    let mut names = Vec::new();
    let words: Vec<&str> = entry.split('_').collect();
    for place in 1..words.len() - 1 {
        let before = &words[..place];
        let id = words[place];
        let is_id = is_number(id) || before.last() == Some(&"anon");
        if !is_id {
            continue;
        }
        let (number, file) = match &words[place + 1..] {
            [typed_in @ ("text.html" | "link.html")] => (None, (*typed_in).to_owned()),
            [number, file @ ..] if is_number(number) && !file.is_empty() => {
                (Some(*number), file.join("_"))
            }
            _ => continue,
        };
        names.push(CanvasName {
            before: before.to_vec(),
            id,
            number,
            file,
        });
    }
    names.sort_by_key(|name| !roster_ids.contains(&name.id));
    names
}
