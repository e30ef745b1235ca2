//! A picture file in a game's own symbols: one line for each row, as `Board::draw` writes it.
//!
//! Any character may be a symbol, so there are no comments. A row that is short, or blank, ends in
//! empty squares. The heading that is printed above a board is passed over.

use shared::text::{ParseError, quoted};
use shared::{Grid, Position};

use crate::assignment::{Cell, EMPTY, Kind};
use crate::format::generation_in_heading;

pub fn parse(text: &str, kinds: &[Kind], max_side: usize) -> Result<Grid<Cell>, ParseError> {
    let kind_of = |symbol: char| kinds.iter().position(|kind| kind.symbol == symbol);
    // White space at the end of a line or of the file is left out, unless the game draws with it.
    let is_padding = |c: char| c.is_whitespace() && kind_of(c).is_none();

    let mut rows: Vec<Vec<Cell>> = Vec::new();
    for (number, line) in (1..).zip(text.trim_end_matches(is_padding).lines()) {
        if number == 1 && generation_in_heading(line).is_some() {
            continue;
        }
        let mut row = Vec::new();
        for symbol in line.trim_end_matches(is_padding).chars() {
            let Some(kind) = kind_of(symbol) else {
                let symbols = quoted(String::from_iter(kinds.iter().map(|kind| kind.symbol)));
                let cause = format!(
                    "{} is none of this game's symbols {symbols}",
                    quoted(symbol)
                );
                return Err(ParseError::at(number, cause));
            };
            row.push(kind as Cell);
        }
        if rows.len() == max_side || row.len() > max_side {
            let cause = format!("a picture has up to {max_side} cells a side");
            return Err(ParseError::at(number, cause));
        }
        rows.push(row);
    }

    let Some(cols) = rows.iter().map(Vec::len).max() else {
        return Err(ParseError::new("there is no picture in it"));
    };
    let cell_at = |at: Position| rows[at.row].get(at.col).copied().unwrap_or(EMPTY);
    Ok(Grid::from_fn(rows.len(), cols, cell_at))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assignment::KINDS;

    #[test]
    fn short_and_blank_rows_end_in_empty_squares() {
        let cells = parse("O  \n\n.E\n \n", &KINDS, 9).unwrap();
        assert_eq!(Vec::from_iter(cells.each_row()), [[1, 0], [0, 0], [0, 2]]);
    }

    #[test]
    fn what_is_not_a_picture_is_refused_by_line() {
        for (text, expected) in [
            (".\n.x", "line 2: 'x' is none of this game's symbols '.OE'"),
            (". O", "line 1: ' ' is none"),
            ("....", "line 1: a picture has up to 3"),
            (" \n", "there is no picture"),
        ] {
            let error = parse(text, &KINDS, 3).unwrap_err().to_string();
            assert!(error.starts_with(expected), "{error}");
        }
    }
}
