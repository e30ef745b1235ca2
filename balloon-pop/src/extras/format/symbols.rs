//! A board in this game's own symbols. It comes in two forms, which the first character tells apart:
//!
//! ```text
//! With a size, line breaks mean nothing:     Without one, each row has a line:
//! 2 3                                        ^ ^ o
//! ^ ^ o = + o                                = + o
//! ```
//!
//! [`Board::from_symbols`] checks a board too, but only here can an error name its line.

use shared::text::{ParseError, content_lines, counted, is_separator, quoted, words};

use super::rows;
use crate::assignment::{AIR, Board, BoardError, Color, MAX_SIDE, Square};
use crate::game::squares;

const NO_SIZE: &str = "a size is two numbers: ROWS COLUMNS";

/// Reads a board in either form, as rows of symbols.
pub fn parse(text: &str) -> Result<Vec<String>, ParseError> {
    if has_size(text) {
        parse_with_size(text)
    } else {
        rows::parse(content_lines(text), parse_symbol)
    }
}

/// Whether the text's layout matches the `rows` parsed from it, with one line for each row. Without
/// a size, there must be two or more lines, consecutive and equally long. With a size, the symbols
/// may also be all on one line.
pub fn layout_matches(text: &str, rows: &[String]) -> bool {
    let is_symbol = |c: char| !c.is_ascii_digit() && !is_separator(c);
    let lines: Vec<_> = content_lines(text)
        .filter(|(_, line)| line.contains(is_symbol))
        .collect();
    if has_size(text) {
        let is_row = |(_, line): &(usize, &str)| line.matches(is_symbol).count() == rows[0].len();
        return lines.len() == 1 || lines.iter().all(is_row);
    }
    let length = |line: &str| line.trim_end_matches(is_separator).len();
    let follows = |pair: &[(usize, &str)]| {
        let (number, line) = pair[0];
        let (next_number, next) = pair[1];
        next_number == number + 1 && length(line) == length(next)
    };
    lines.len() > 1 && lines.windows(2).all(follows)
}

fn has_size(text: &str) -> bool {
    let (_, first_line) = content_lines(text).next().unwrap_or_default();
    first_line.starts_with(|c: char| c.is_ascii_digit())
}

/// The size, and then each row on a line.
pub fn write(board: &Board) -> String {
    let mut text = format!("{} {}\n", board.rows(), board.cols());
    let symbol = |square: &Square| match square {
        Square::Balloon(color) => color.symbol().to_string(),
        Square::Air | Square::OffBoard => AIR.to_string(),
    };
    for row in squares(board).each_row() {
        text += &row.iter().map(symbol).collect::<Vec<_>>().join(" ");
        text.push('\n');
    }
    text
}

fn parse_with_size(text: &str) -> Result<Vec<String>, ParseError> {
    let mut size = Vec::new();
    let mut symbols = Vec::new();
    let mut last_line = 1;
    for (line_number, line) in content_lines(text) {
        for mut word in words(line) {
            if size.len() < 2 {
                // Symbols may follow a number with no space between.
                let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
                let digits = &word[..word.len() - rest.len()];
                if digits.is_empty() || (size.is_empty() && !rest.is_empty()) {
                    return Err(ParseError::at(line_number, NO_SIZE));
                }
                size.push(rows::parse_side(digits, line_number)?);
                word = rest;
            }
            for character in word.chars() {
                symbols.push(parse_symbol(character, line_number)?);
                if symbols.len() > MAX_SIDE * MAX_SIDE {
                    return Err(ParseError::at(line_number, BoardError::Size));
                }
            }
        }
        last_line = line_number;
    }
    let [rows, cols] = size[..] else {
        return Err(ParseError::at(last_line, NO_SIZE));
    };
    if symbols.len() != rows * cols {
        let expected = counted(rows * cols, "symbol");
        let found = symbols.len();
        let cause = format!("the size {rows} {cols} takes {expected}, but there are {found}");
        return Err(ParseError::at(last_line, cause));
    }
    Ok(symbols.chunks(cols).map(String::from_iter).collect())
}

/// The symbol that a character stands for. A capital `O` is read as `o`.
fn parse_symbol(character: char, line_number: usize) -> Result<char, ParseError> {
    if character == 'O' {
        return Ok(Color::Green.symbol());
    }
    if character == AIR || Color::from_symbol(character).is_some() {
        return Ok(character);
    }
    let advice = "use ^ = o + * @, a dot for air, and # before a comment";
    let cause = format!("{} is not a balloon; {advice}", quoted(character));
    Err(ParseError::at(line_number, cause))
}
