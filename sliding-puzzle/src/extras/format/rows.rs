//! From rows of numbers to a puzzle.
//!
//! [`Puzzle::from_rows`] decides whether a board is valid. This file adds what a person needs to
//! fix one that is not: the line of the file, and the likely mistake.

use shared::text::{ParseError, counted, quoted, words};

use crate::assignment::{GAP, MAX_SIDE, Puzzle, PuzzleError, Tile};

/// No board has more squares, so reading stops there.
const MAX_SQUARES: usize = MAX_SIDE * MAX_SIDE;

/// One row too many is enough to refuse a board, so no more are read.
const MAX_ROWS_TO_READ: usize = MAX_SIDE + 1;

/// With one digit a tile, no board has more squares.
const MAX_DIGIT_SQUARES: usize = 10;

/// What people write for the gap, besides 0. `b` is for "blank", and `None` is Python's.
const GAP_WORDS: [&str; 5] = ["_", "x", "b", "none", "null"];

/// Some tiles, and the line of the text that they came from.
pub struct Row {
    pub line_number: usize,
    pub tiles: Vec<Tile>,
}

impl Row {
    /// Reads the numbers in `text`, which is a line or part of one.
    pub fn parse(line_number: usize, text: &str) -> Result<Self, ParseError> {
        Self::from_words(line_number, words(text))
    }

    /// Like [`Row::parse`], but in a single word such as `402`, each character is a tile.
    pub fn parse_alone(line_number: usize, text: &str) -> Result<Self, ParseError> {
        let Some(word) = only_word(text) else {
            return Self::parse(line_number, text);
        };
        let tiles: Option<Vec<Tile>> = digits(word).take(MAX_DIGIT_SQUARES + 1).collect();
        let tiles = tiles.ok_or_else(|| not_a_tile(line_number, word))?;
        if tiles.len() > MAX_DIGIT_SQUARES {
            let cause = "this is too long for one digit a tile; put spaces between the numbers";
            return Err(ParseError::at(line_number, cause));
        }
        Ok(Self { line_number, tiles })
    }

    /// Reads one tile from each word.
    pub fn from_words<'a>(
        line_number: usize,
        words: impl Iterator<Item = &'a str>,
    ) -> Result<Self, ParseError> {
        let mut tiles = Vec::new();
        for word in words {
            let Some(tile) = parse_tile(word) else {
                return Err(not_a_tile(line_number, word));
            };
            tiles.push(tile);
            if tiles.len() > MAX_SQUARES {
                return Err(ParseError::at(line_number, PuzzleError::Size));
            }
        }
        Ok(Self { line_number, tiles })
    }
}

/// Lets [`Puzzle::from_rows`] take rows as they are.
impl AsRef<[Tile]> for Row {
    fn as_ref(&self) -> &[Tile] {
        &self.tiles
    }
}

/// Reads the rows of one board, each with the number of its line.
pub fn parse_rows<'a>(
    texts: impl Iterator<Item = (usize, &'a str)>,
) -> Result<Vec<Row>, ParseError> {
    let texts: Vec<(usize, &str)> = texts.take(MAX_ROWS_TO_READ).collect();
    // Among rows of numbers, a lone `12` is a short row, and not the tiles 1 and 2.
    let is_digits = texts.iter().all(|(_, text)| only_word(text).is_some());
    let parse = if is_digits {
        Row::parse_alone
    } else {
        Row::parse
    };
    texts
        .into_iter()
        .map(|(line_number, text)| parse(line_number, text))
        .collect()
}

/// Makes the puzzle, or says what is wrong and on which line. `rows` must not be empty.
pub fn build_puzzle(rows: &[Row]) -> Result<Puzzle, ParseError> {
    check_widths(rows, most_common_width(rows))?;
    Puzzle::from_rows(rows).map_err(|error| explain(error, rows))
}

/// Refuses rows that go on after a whole board, and have another gap.
pub fn check_one_board(rows: &[Row]) -> Result<(), ParseError> {
    // A single row more is likelier to be a typo than a board. The top rows of a board may be a
    // smaller one, so the most rows are tried first.
    for count in (1..rows.len().saturating_sub(1)).rev() {
        let (first, rest) = rows.split_at(count);
        if contains(rest, GAP) && Puzzle::from_rows(first).is_ok() {
            let cause = "a second board begins here; leave out a goal, which has the gap first or \
                         last, and write several boards one a line, with / between the rows";
            return Err(ParseError::at(rest[0].line_number, cause));
        }
    }
    Ok(())
}

/// Reports the first row that does not have `width` tiles.
pub fn check_widths(rows: &[Row], width: usize) -> Result<(), ParseError> {
    let Some(index) = rows.iter().position(|row| row.tiles.len() != width) else {
        return Ok(());
    };
    let row = &rows[index];
    // Some people leave the gap blank.
    let advice = if contains(rows, GAP) {
        ""
    } else {
        "; write 0 or _ for the gap"
    };
    let number = index + 1;
    let found = counted(row.tiles.len(), "number");
    let cause = format!("row {number} has {found}, but it should have {width}{advice}");
    Err(ParseError::at(row.line_number, cause))
}

/// The word in a text that has exactly one.
pub fn only_word(text: &str) -> Option<&str> {
    let mut words = words(text);
    let first = words.next()?;
    words.next().is_none().then_some(first)
}

/// Each character as a tile, or `None` where it is not one.
pub fn digits(word: &str) -> impl Iterator<Item = Option<Tile>> + Clone {
    word.chars().map(|digit| parse_tile(&digit.to_string()))
}

/// The tile or the gap that a word stands for.
pub fn parse_tile(word: &str) -> Option<Tile> {
    // Spreadsheets and NumPy may write a whole number as `4.0` or `4.`.
    let whole = match word.split_once('.') {
        Some((whole, fraction)) if fraction.bytes().all(|digit| digit == b'0') => whole,
        _ => word,
    };
    if let Ok(tile) = whole.parse() {
        Some(tile)
    } else if GAP_WORDS.iter().any(|gap| word.eq_ignore_ascii_case(gap)) {
        Some(GAP)
    } else {
        None
    }
}

fn not_a_tile(line_number: usize, word: &str) -> ParseError {
    let advice = "use numbers, 0 or _ for the gap, and # before a comment";
    ParseError::at(
        line_number,
        format!("{} is not a tile; {advice}", quoted(word)),
    )
}

/// The width that most rows have, since the top row may be the one with the mistake. In a tie, the
/// greater width wins.
fn most_common_width(rows: &[Row]) -> usize {
    let widths = rows.iter().map(|row| row.tiles.len());
    let votes = |width| widths.clone().filter(|&other| other == width).count();
    let best = widths.clone().max_by_key(|&width| (votes(width), width));
    best.unwrap_or(0)
}

/// Adds the line number to an error. A stray or repeated tile means that some other tile is
/// missing, so the message names that one too.
fn explain(error: PuzzleError, rows: &[Row]) -> ParseError {
    match error {
        PuzzleError::Size | PuzzleError::Ragged(_) => ParseError::at(rows[0].line_number, error),
        PuzzleError::Stray(tile) | PuzzleError::Duplicate(tile) => {
            let last_row_with_it = rows.iter().rfind(|row| row.tiles.contains(&tile));
            let row = last_row_with_it.expect("the tile came from these rows");
            let missing = (GAP..).find(|&tile| !contains(rows, tile));
            let cause = match missing.expect("fewer tiles are used than there are numbers") {
                GAP => format!("{error}, and the gap, 0 or _, is missing"),
                missing => format!("{error}, and tile {missing} is missing"),
            };
            ParseError::at(row.line_number, cause)
        }
    }
}

fn contains(rows: &[Row], tile: Tile) -> bool {
    rows.iter().any(|row| row.tiles.contains(&tile))
}
