//! Telling comments from rows, although `#` may begin either.

use shared::text::{begins_with_spreadsheet_error, is_separator, numbered_lines, words};

use crate::assignment::{Cell, EMPTY, EXTROVERT, NORMAL};

/// A line that is neither blank nor a comment, with its number.
pub type Row<'a> = (usize, &'a str);

/// The cell that a symbol of a picture stands for.
pub fn cell_for(symbol: char) -> Option<Cell> {
    match symbol {
        'O' | 'o' | '*' | 'X' | '#' | '1' => Some(NORMAL),
        'E' => Some(EXTROVERT),
        '.' | '-' | '0' => Some(EMPTY),
        _ => None,
    }
}

pub fn rows(text: &str) -> impl Iterator<Item = Row<'_>> + Clone {
    numbered_lines(text).filter(|(_, line)| !is_blank(line) && !is_comment(line))
}

/// A spreadsheet writes a blank line as `,,,`.
pub fn is_blank(line: &str) -> bool {
    line.chars().all(is_separator)
}

/// A line that begins with `!` is a comment, and so is the heading that `life` prints. One that
/// begins with `#` can be either:
///
/// - `# a glider`, `#O Author` and `# -----` are comments.
/// - `###` and `# . #` are rows.
/// - `#.x#`, `#  .#` and `#N/A,1,0` are rows with mistakes. As comments, they would be skipped with
///   no error.
pub fn is_comment(line: &str) -> bool {
    if line.starts_with('#') {
        !is_row_of_symbols(line) && !is_row_with_typo(line) && !begins_with_spreadsheet_error(line)
    } else {
        line.starts_with('!') || generation_in_heading(line).is_some()
    }
}

/// The number in `Generation 100: population 5`, or in the plain program's `Generation 100`.
pub fn generation_in_heading(line: &str) -> Option<&str> {
    line.strip_prefix("Generation ")?
        .split(": population")
        .next()
}

/// The 5 in `Generation 100: population 5`.
pub fn population_in_heading(line: &str) -> Option<u128> {
    let (_, rest) = line.split_once(": population")?;
    words(rest).next()?.parse().ok()
}

/// The number of squares that a row draws.
pub fn width_of(row: &str) -> usize {
    row.chars().filter_map(cell_for).count()
}

/// Whether the line is single symbols with separators between them.
pub fn is_table_row(line: &str) -> bool {
    words(line).all(|word| match word.parse::<char>() {
        Ok(symbol) => cell_for(symbol).is_some(),
        Err(_) => false,
    })
}

pub fn has_only_cells(line: &str) -> bool {
    line.chars()
        .all(|symbol| cell_for(symbol).is_some() || is_separator(symbol))
}

/// Whether a line that begins with `#` holds only cells, and is shaped like a row.
fn is_row_of_symbols(line: &str) -> bool {
    if !has_only_cells(line) {
        return false;
    }
    // These three accept `#.O`, `#  .#` and `# . .` in turn. None of them accepts `# -----`.
    let is_one_word = !line.contains(char::is_whitespace);
    let has_second_hash = line[1..].contains('#');
    is_one_word || has_second_hash || is_table_row(line)
}

/// Whether a line that begins with `#` has mostly cells in its first word, as `#.x#` does.
fn is_row_with_typo(line: &str) -> bool {
    let word = line.split_whitespace().next().unwrap_or("");
    // A tag such as `#O`, or a heading's `###`, begins a comment.
    if word.len() <= 2 || word.bytes().all(|byte| byte == b'#') {
        return false;
    }
    2 * width_of(word) > word.len()
}
