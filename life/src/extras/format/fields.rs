//! The small parts of a line that several formats have: tags, coordinates and generations.

use shared::text::{quoted, words};

use crate::world::{MAX_COORDINATE, MAX_GENERATION, Point};

/// What is wrong with the line that is being read. `?` and `.into()` make one from any error or
/// string. The line's number is added later, in one place.
pub type LineError = Box<dyn std::error::Error>;

/// What a comment begins with.
pub const COMMENT_MARKS: [char; 2] = ['#', '!'];

/// The rest of a line whose first word is `tag`, in either case. So with the tag `#R`, the line
/// `#r 23/3` gives `23/3`, and `#Random` gives `None`. A tag needs no space after it if it ends in
/// a colon, or if only numbers follow, as in `#G100` or `#P-1 -1`.
pub fn strip_tag<'a>(line: &'a str, tag: &str) -> Option<&'a str> {
    let (start, rest) = line.split_at_checked(tag.len())?;
    if !start.eq_ignore_ascii_case(tag) {
        return None;
    }
    let is_whole_word =
        tag.ends_with(':') || rest.is_empty() || rest.starts_with(char::is_whitespace);
    if is_whole_word || is_only_numbers(rest) {
        Some(rest.trim())
    } else {
        None
    }
}

fn is_only_numbers(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit()) && !text.contains(char::is_alphabetic)
}

/// Two coordinates, separated by spaces or a comma.
pub fn parse_point(text: &str) -> Result<Point, LineError> {
    let mut words = words(text);
    match (words.next(), words.next(), words.next()) {
        (Some(x), Some(y), None) => Ok(Point {
            x: parse_coordinate(x)?,
            y: parse_coordinate(y)?,
        }),
        _ => Err(format!("{} is not two numbers, x and y", quoted(text)).into()),
    }
}

pub fn parse_coordinate(text: &str) -> Result<i64, LineError> {
    match text.trim().parse() {
        Ok(number) if (-MAX_COORDINATE..=MAX_COORDINATE).contains(&number) => Ok(number),
        _ => Err(format!("{} is not a number from -2^61 to 2^61", quoted(text)).into()),
    }
}

pub fn parse_generation(text: &str) -> Result<u64, LineError> {
    match text.parse() {
        Ok(generation) if generation <= MAX_GENERATION => Ok(generation),
        _ => Err(format!("{} is not a generation from 0 to 10^18", quoted(text)).into()),
    }
}
