//! A picture in a game's own symbols: one line for each row, as `Board::draw` writes it.
//!
//! Any character may be a symbol, so there are no comments, separators or sizes. The heading that
//! is printed above a board is passed over.

use shared::text::{ParseError, quoted};

use super::lines::{generation_in_heading, read_row};
use crate::assignment::{Cell, Kind};

/// The cells of each row. The rows may differ in length.
pub fn parse_rows(
    text: &str,
    kinds: &[Kind],
    max_side: usize,
) -> Result<Vec<Vec<Cell>>, ParseError> {
    let symbols: String = kinds.iter().map(|kind| kind.symbol).collect();
    let advice = format!("this game's symbols are {}", quoted(&symbols));
    let cell_for = |symbol| Some(symbols.chars().position(|own| own == symbol)? as Cell);
    // White space at the end of a line or of the file is left out, unless the game draws with it.
    let is_padding = |c: char| c.is_whitespace() && !symbols.contains(c);

    let mut rows = Vec::new();
    for (number, line) in (1..).zip(text.trim_end_matches(is_padding).lines()) {
        if number == 1 && generation_in_heading(line).is_some() {
            continue;
        }
        let row = read_row(line.trim_end_matches(is_padding).chars(), cell_for, &advice)
            .map_err(|cause| ParseError::at(number, cause))?;
        if rows.len() == max_side || row.len() > max_side {
            let cause = format!("a picture has up to {max_side} cells a side");
            return Err(ParseError::at(number, cause));
        }
        rows.push(row);
    }
    if rows.is_empty() {
        return Err(ParseError::new("there is no picture in it"));
    }
    Ok(rows)
}
