//! A board in this game's own symbols. It comes in two forms, which the first character tells apart:
//!
//! ```text
//! With a size, line breaks mean nothing:     Without one, each row has a line:
//! 2 3                                        ^ ^ o
//! ^ ^ o = + o                                = + o
//! ```
//!
//! [`Board::from_symbols`] checks a board too, but only here can an error name its line.

use std::iter::Peekable;

use shared::Position;
use shared::text::{ParseError, content_lines, counted, is_separator, quoted};

use super::rows;
use crate::assignment::{AIR, Board, BoardError, Color, MAX_SIDE, Square};

/// A character of the file, and the number of the line that it is on.
struct Character {
    value: char,
    line_number: usize,
}

/// Reads a file a character at a time, across its line breaks.
struct Scanner<I: Iterator<Item = Character>> {
    characters: Peekable<I>,
    /// The line of the last digit or symbol that was read, for error messages.
    line_number: usize,
}

/// Reads a board in either form, as rows of symbols.
pub fn parse(text: &str) -> Result<Vec<String>, ParseError> {
    if has_size(text) {
        parse_with_size(text)
    } else {
        parse_without_size(text)
    }
}

/// Whether the text's layout matches the `rows` parsed from it, with one line for each row. Without
/// a size, there must be two or more lines, consecutive and equally long. With a size, the symbols
/// may also be all on one line.
pub fn layout_matches(text: &str, rows: &[String]) -> bool {
    let is_symbol = |c: &char| !c.is_ascii_digit() && !is_separator(*c);
    let count_symbols = |line: &str| line.chars().filter(is_symbol).count();
    let lines: Vec<_> = content_lines(text)
        .filter(|(_, line)| count_symbols(line) > 0)
        .collect();
    if lines.len() == 1 {
        return has_size(text);
    }
    let is_alike = |pair: &[(usize, &str)]| {
        let (number, line) = pair[0];
        let (next_number, next) = pair[1];
        let spacing = |line: &str| line.trim_end_matches(is_separator).len();
        let is_placed_alike = next_number == number + 1 && spacing(line) == spacing(next);
        count_symbols(line) == count_symbols(next) && (is_placed_alike || has_size(text))
    };
    lines.len() == rows.len() && lines.windows(2).all(is_alike)
}

fn has_size(text: &str) -> bool {
    let (_, first_line) = content_lines(text).next().unwrap_or_default();
    first_line.starts_with(|c: char| c.is_ascii_digit())
}

/// The size, and then each row on a line.
pub fn write(board: &Board) -> String {
    let mut text = format!("{} {}\n", board.rows(), board.cols());
    for row in 0..board.rows() {
        for col in 0..board.cols() {
            if col > 0 {
                text.push(' ');
            }
            text.push(match board.balloon(Position::new(row, col)) {
                Square::Balloon(color) => color.symbol(),
                Square::Air | Square::OffBoard => AIR,
            });
        }
        text.push('\n');
    }
    text
}

fn parse_with_size(text: &str) -> Result<Vec<String>, ParseError> {
    let mut scanner = Scanner {
        characters: characters(text).peekable(),
        line_number: 1,
    };
    let rows = scanner.read_side()?;
    let cols = scanner.read_side()?;
    let squares = rows * cols;
    let expected = format!(
        "the size {rows} {cols} takes {}",
        counted(squares, "symbol")
    );

    let mut symbols = Vec::new();
    while let Some(symbol) = scanner.read_symbol()? {
        if symbols.len() == squares {
            let cause = format!("{expected}, but there are more");
            return Err(ParseError::at(scanner.line_number, cause));
        }
        symbols.push(symbol);
    }
    if symbols.len() < squares {
        let cause = format!("{expected}, but the board ends after {}", symbols.len());
        return Err(ParseError::at(scanner.line_number, cause));
    }
    Ok(symbols.chunks(cols).map(String::from_iter).collect())
}

/// All characters outside comments. Each line ends in a space, so that no number spans two lines.
fn characters(text: &str) -> impl Iterator<Item = Character> {
    content_lines(text).flat_map(|(line_number, line)| {
        let values = line.chars().chain([' ']);
        values.map(move |value| Character { value, line_number })
    })
}

impl<I: Iterator<Item = Character>> Scanner<I> {
    /// The number of rows or of columns.
    fn read_side(&mut self) -> Result<usize, ParseError> {
        self.skip_separators();
        let mut digits = String::new();
        while let Some(digit) = self.characters.next_if(|c| c.value.is_ascii_digit()) {
            self.line_number = digit.line_number;
            digits.push(digit.value);
        }
        if digits.is_empty() {
            let cause = "a size is two numbers: ROWS COLUMNS";
            return Err(ParseError::at(self.line_number, cause));
        }
        match digits.parse() {
            Ok(side @ 1..=MAX_SIDE) => Ok(side),
            _ => Err(ParseError::at(self.line_number, BoardError::Size)),
        }
    }

    /// The next symbol, or `None` at the end of the text.
    fn read_symbol(&mut self) -> Result<Option<char>, ParseError> {
        self.skip_separators();
        let Some(character) = self.characters.next() else {
            return Ok(None);
        };
        self.line_number = character.line_number;
        let symbol = parse_symbol(character.value, character.line_number)?;
        Ok(Some(symbol))
    }

    fn skip_separators(&mut self) {
        // `next_if` takes the next character only if it passes the test, so it does all the work.
        while self.characters.next_if(|c| is_separator(c.value)).is_some() {}
    }
}

fn parse_without_size(text: &str) -> Result<Vec<String>, ParseError> {
    let mut rows: Vec<String> = Vec::new();
    for (line_number, line) in content_lines(text) {
        let row = parse_row(line, line_number)?;
        rows::push(&mut rows, row, line_number)?;
    }
    Ok(rows)
}

fn parse_row(line: &str, line_number: usize) -> Result<String, ParseError> {
    rows::check_no_blank_cell(line, line_number)?;
    let mut row = String::new();
    for character in line.chars().filter(|&c| !is_separator(c)) {
        row.push(parse_symbol(character, line_number)?);
        if row.len() > MAX_SIDE {
            return Err(ParseError::at(line_number, BoardError::Size));
        }
    }
    Ok(row)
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
