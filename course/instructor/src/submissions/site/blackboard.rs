//! Blackboard's names: `TITLE_USER_attempt_2026-10-05-21-14-09_FILE`.
//!
//! Both the title and the user's name may have `_` in them. The title is what all entries share.

use super::label::{Entry, Label};
use crate::submissions::student::Student;

struct BlackboardName<'a> {
    title_and_user: &'a str,
    time: Vec<u32>,
    /// `_FILE`, or `.txt` for a receipt.
    rest: &'a str,
}

/// The longest prefix that ends in `_` and that all entries share. With only one student, the user
/// name is assumed to be the last word.
pub fn title<'a>(entries: &[Entry<'a>]) -> &'a str {
    let mut title = None;
    for name in entries.iter().filter_map(|entry| parse(entry.name)) {
        let mut shared = title.unwrap_or(without_last_word(name.title_and_user));
        while !name.title_and_user.starts_with(shared) {
            shared = without_last_word(shared.trim_end_matches('_'));
        }
        title = Some(shared);
    }
    title.unwrap_or_default()
}

pub fn is_receipt(entry: &str) -> bool {
    parse(entry).is_some_and(|name| name.rest == ".txt")
}

pub fn label(entry: &str, title: &str) -> Option<Label> {
    let name = parse(entry)?;
    Some(Label {
        student: Student::with_id(name.title_and_user.strip_prefix(title)?),
        file_name: name.rest.trim_start_matches('_').to_owned(),
        time: name.time,
        file_number: None,
        other_id: None,
    })
}

fn parse(entry: &str) -> Option<BlackboardName<'_>> {
    for (start, mark) in entry.match_indices("_attempt_") {
        let after = &entry[start + mark.len()..];
        let (date, rest) = after.split_at(after.find(['_', '.']).unwrap_or(after.len()));
        let time: Vec<u32> = date
            .split('-')
            .map_while(|part| part.parse().ok())
            .collect();
        if time.len() == 6 {
            return Some(BlackboardName {
                title_and_user: &entry[..start],
                time,
                rest,
            });
        }
    }
    None
}

fn without_last_word(text: &str) -> &str {
    text.rfind('_').map_or("", |end| &text[..=end])
}
