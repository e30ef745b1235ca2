//! How a picture uses spaces and commas. Every row must use them as the first one does, or else a
//! space, or a blank between two commas, might have been meant as an empty square.

use shared::text::is_separator;

use super::lines::{Row, cell_for, is_table_row};
use crate::assignment::EMPTY;
use crate::format::fields::LineError;

/// What a spreadsheet puts between two cells. Some countries use the semicolon.
const COMMAS: [char; 2] = [',', ';'];

pub const UNCLEAR_SPACES: &str = "it is unclear what the spaces mean; draw empty squares as dots";

pub enum Layout {
    /// `.O.`, where rows may differ in length.
    Compact { indent: usize },
    /// `. O .`, with `width` cells in every row.
    Spaced { indent: usize, width: i64 },
    /// `0,1,0`, with `width` cells in every row. A spreadsheet's unused columns on the left are
    /// its `margin`.
    Commas { margin: usize, width: i64 },
}

impl Layout {
    /// The layout of the first row, which is not trimmed, and has `width` cells.
    pub fn new<'a>(first_row: &str, width: i64, picture: impl Iterator<Item = Row<'a>>) -> Self {
        if first_row.contains(COMMAS) {
            let margin = margin_of(first_row);
            return Self::Commas { margin, width };
        }
        let indent = indent_of(first_row);
        // Spaces can only be separators if the picture has another symbol for empty squares.
        if first_row.trim().contains(is_separator) && has_empty_symbol(picture) {
            Self::Spaced { indent, width }
        } else {
            Self::Compact { indent }
        }
    }

    pub fn check_row(&self, untrimmed: &str, row_width: i64) -> Result<(), LineError> {
        let line = untrimmed.trim();
        let is_spaced_alike = match *self {
            Self::Commas { margin, width } => {
                return check_comma_row(line, row_width, margin, width);
            }
            Self::Compact { indent } => {
                indent_of(untrimmed) == indent && !line.contains(is_separator)
            }
            Self::Spaced { indent, width } => {
                indent_of(untrimmed) == indent && row_width == width && is_table_row(line)
            }
        };
        if is_spaced_alike {
            Ok(())
        } else if line.contains(COMMAS) {
            Err("the cells of this row are separated differently from those of the first".into())
        } else {
            Err(UNCLEAR_SPACES.into())
        }
    }
}

fn check_comma_row(line: &str, row_width: i64, margin: usize, width: i64) -> Result<(), LineError> {
    const ADVICE: &str = "write 0 or . in every empty cell";
    let mut fields = line.trim_matches(is_separator).split(COMMAS);
    if fields.any(|field| field.trim().is_empty()) {
        Err(format!("a cell between two commas is blank; {ADVICE}").into())
    } else if !is_table_row(line) {
        Err("with commas, each cell is one symbol, and has a comma after it".into())
    } else if !is_separated_alike(line) {
        Err("these cells are not all separated alike; give each row its own line".into())
    } else if margin_of(line) != margin {
        Err(format!("this row or the first begins with a blank cell; {ADVICE}").into())
    } else if row_width != width {
        Err(format!("this row is {row_width} wide, but the first is {width}; {ADVICE}").into())
    } else {
        Ok(())
    }
}

/// False for `0 1 0; 0 0 1`, which may be two rows, and for `0,0;1,0`, which has decimal commas.
fn is_separated_alike(line: &str) -> bool {
    let cells = line.trim_matches(is_separator);
    let gaps = cells.split(|symbol| cell_for(symbol).is_some());
    let mut separators = gaps.filter(|gap| !gap.is_empty()).map(str::trim);
    let first = separators.next();
    separators.all(|separator| Some(separator) == first)
}

pub fn indent_of(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// The number of blank cells before the first symbol.
fn margin_of(line: &str) -> usize {
    let fields = line.split(COMMAS);
    fields.take_while(|field| field.trim().is_empty()).count()
}

fn has_empty_symbol<'a>(mut picture: impl Iterator<Item = Row<'a>>) -> bool {
    picture.any(|(_, row)| row.contains(|symbol| cell_for(symbol) == Some(EMPTY)))
}
