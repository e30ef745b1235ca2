//! Splitting a text into lines, and a line into words and values.

use std::borrow::Cow;

use super::show::quoted;

const QUOTES: [char; 2] = ['"', '\''];

/// The lines of a text from [`read`](super::read). Each ends at a `\n`, which is left out.
pub fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    // `str::lines` would do, but the `memchr` crate finds a large file's line ends much faster.
    let mut rest = text;
    std::iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        let Some(end) = memchr::memchr(b'\n', rest.as_bytes()) else {
            return Some(std::mem::take(&mut rest));
        };
        let line = &rest[..end];
        rest = &rest[end + 1..];
        Some(line)
    })
}

/// Each line with its number, from 1, and without the spaces at its ends.
pub fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(lines(text).map(str::trim))
}

/// The numbered lines that hold something once `#` comments are cut off.
pub fn content_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    numbered_lines(text)
        .map(|(number, line)| (number, without_comment(line)))
        .filter(|(_, line)| !line.chars().all(is_separator))
}

/// The text without the quotes that spreadsheets and programs put around values. A line keeps them
/// if they hold a separator, as in `"0,5"`, since one value would otherwise become two.
pub fn without_quotes(text: &str) -> Cow<'_, str> {
    if !text.contains(QUOTES) {
        return Cow::Borrowed(text);
    }
    let mut plain = String::new();
    for line in text.split_inclusive('\n') {
        let mut values = line.split(QUOTES).skip(1).step_by(2);
        let is_comment = line.starts_with("\"#") || line.starts_with("\"!");
        if !is_comment && values.any(|value| value.contains([',', ';'])) {
            plain += line;
        } else {
            plain.extend(line.split(QUOTES));
        }
    }
    Cow::Owned(plain)
}

/// The values on a line, without the separators.
pub fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(is_separator).filter(|word| !word.is_empty())
}

/// Whether a character separates two values: white space, or what a spreadsheet puts there.
pub fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == ';'
}

/// Whether a word is one or more digits. It has no sign, and may be too large for any integer type.
pub fn is_number(word: &str) -> bool {
    !word.is_empty() && word.chars().all(|c| c.is_ascii_digit())
}

/// Reads `N` or `WxH` as (width, height), with each side from `min` to `max`.
pub fn parse_size(text: &str, min: usize, max: usize) -> Result<(usize, usize), String> {
    let parse_side = |side: &str| match side.trim().parse() {
        Ok(length) if (min..=max).contains(&length) => Ok(length),
        _ => Err(format!(
            "{} is not a number from {min} to {max}; a size is N or WxH",
            quoted(side)
        )),
    };
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    Ok((parse_side(width)?, parse_side(height)?))
}

/// Whether the line is a spreadsheet's row that begins with an error, such as `#N/A`. If it were
/// taken for a comment, the row would be lost without a word.
pub fn begins_with_spreadsheet_error(line: &str) -> bool {
    const ERRORS: [&str; 7] = [
        "#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!",
    ];
    let first_cell = line.split_once([',', ';']).map(|(cell, _)| cell);
    first_cell.is_some_and(|cell| ERRORS.contains(&cell))
}

fn without_comment(line: &str) -> &str {
    if begins_with_spreadsheet_error(line) {
        return line;
    }
    match line.split_once('#') {
        Some((content, _comment)) => content.trim_end(),
        None => line,
    }
}
