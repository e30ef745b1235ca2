//! Telling comments from rows, although `#` may begin either.

use shared::text::{begins_with_spreadsheet_error, is_separator, numbered_lines, quoted, words};

use crate::assignment::{Cell, EMPTY, EXTROVERT, NORMAL};
use crate::format::fields::LineError;

/// The cell that a symbol of a picture stands for.
pub fn cell_for(symbol: char) -> Option<Cell> {
    match symbol {
        'O' | 'o' | '*' | 'X' | '#' | '1' => Some(NORMAL),
        'E' => Some(EXTROVERT),
        '.' | '-' | '0' => Some(EMPTY),
        _ => None,
    }
}

/// The cells of a row that has one symbol for each square. Every kind of picture is read with this.
pub fn read_row(
    row: impl Iterator<Item = char>,
    cell_for: impl Fn(char) -> Option<Cell>,
    advice: &str,
) -> Result<Vec<Cell>, LineError> {
    let mut cells = Vec::new();
    for symbol in row {
        let Some(cell) = cell_for(symbol) else {
            return Err(format!("{} is not a cell; {advice}", quoted(symbol)).into());
        };
        cells.push(cell);
    }
    Ok(cells)
}

/// The lines that are neither blank nor comments, with their numbers.
pub fn rows(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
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
/// - `# . #` is a row. So is `###`, as far as one line can tell: see [`hashes_are_cells`].
/// - `#.x#`, `#  .#` and `#N/A,1,0` are rows with mistakes. As comments, they would be skipped with
///   no error.
pub fn is_comment(line: &str) -> bool {
    if line.starts_with('#') {
        !is_row_of_symbols(line) && !is_row_with_typo(line) && !begins_with_spreadsheet_error(line)
    } else {
        line.starts_with('!') || generation_in_heading(line).is_some()
    }
}

/// Whether the line has `#` and nothing else, apart from separators.
pub fn is_only_hashes(line: &str) -> bool {
    line.starts_with('#') && line.chars().all(|c| c == '#' || is_separator(c))
}

/// Whether a line of only `#` is a row, in a picture with these rows. It is a comment, such as a
/// banner or a divider, if the live cells are drawn with another symbol.
pub fn hashes_are_cells<'a>(rows: impl Iterator<Item = &'a str> + Clone) -> bool {
    let mut others = rows.filter(|row| !is_only_hashes(row));
    let is_live = |symbol| cell_for(symbol).is_some_and(|cell| cell != EMPTY);
    others.clone().any(|row| row.contains('#')) || !others.any(|row| row.contains(is_live))
}

/// The number in a heading, such as `Generation 100: population 5` or `GENERATION #100`.
pub fn generation_in_heading(line: &str) -> Option<&str> {
    const WORD: &str = "generation";
    let (start, rest) = line.split_at_checked(WORD.len())?;
    if !start.eq_ignore_ascii_case(WORD) {
        return None;
    }
    let separators = [' ', '\t', ':', '#', '='];
    let number = rest
        .trim_start_matches(separators)
        .split(separators)
        .next()?;
    if number.starts_with(char::is_numeric) {
        Some(number.trim_end_matches([',', ';', '.']))
    } else {
        None
    }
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
