//! Brightspace's names: a folder `ID-NUMBER - NAME - Oct 5, 2026 914 PM`, or a file with
//! ` - FILE` after that.

use shared::text::is_number;

use super::label::Label;
use crate::submissions::student::Student;

const MONTHS: [&str; 12] = [
    "Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec",
];

/// A date whose month does not begin as in English gives an empty time. Such attempts are merged
/// into one, which counts as older than any attempt whose date can be read.
pub fn label(entry: &str) -> Option<Label> {
    let parts: Vec<&str> = entry.split(" - ").collect();
    let (id, assignment) = parts[0].split_once('-')?;
    if !is_number(id) || !is_number(assignment) || parts.len() < 3 {
        return None;
    }
    let date_place = (2..parts.len()).find(|&place| time(parts[place]).is_some());
    let date_place = date_place.unwrap_or(2);
    let student = Student {
        name: parts[1..date_place].join(" - "),
        ..Student::with_id(id)
    };
    Some(Label {
        student,
        file_name: parts[date_place + 1..].join(" - "),
        time: time(parts[date_place]).unwrap_or_default(),
        file_number: None,
        other_id: None,
    })
}

/// The year, month, day, hour and minute. Some countries put the day before the month.
fn time(date: &str) -> Option<Vec<u32>> {
    let date = date.replace(',', "");
    let words: Vec<&str> = date.split_whitespace().collect();
    let (day, month) = match words[..] {
        [day, month, ..] if is_number(day) => (day, month),
        [month, day, ..] => (day, month),
        _ => return None,
    };
    let month = MONTHS.iter().position(|name| month.starts_with(name))? as u32 + 1;
    let year = words.get(2)?.parse().ok()?;
    let clock: u32 = words.get(3)?.parse().ok()?;
    let hour = match words.get(4).copied() {
        Some("AM") => clock / 100 % 12,
        Some("PM") => clock / 100 % 12 + 12,
        Some(_) => return None,
        None => clock / 100,
    };
    Some(vec![year, month, day.parse().ok()?, hour, clock % 100])
}
