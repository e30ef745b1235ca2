//! Life 1.05: blocks of picture, each under a `#P` line with the x and y of its top left.
//!
//! ```text
//! #Life 1.05
//! #P -1 -1
//! .*
//! ..*
//! ***
//! ```
//!
//! An empty row is written as a dot. A blank line is no row.

use shared::text::{numbered_lines, quoted};

use super::draft::Draft;
use super::fields::{LineError, Point, parse_point, strip_tag};
use super::plaintext::cell_for;
use crate::assignment::{EMPTY, NORMAL};
use crate::world::{Area, Rule};

/// Whether the line is `#P`, alone or with a position.
pub fn is_block_start(line: &str) -> bool {
    strip_tag(line, "#P").is_some_and(|position| block_position(position).is_ok())
}

pub fn read(text: &str, draft: &mut Draft) -> Result<(), LineError> {
    draft.has_plane_coordinates = true;
    let mut row_start = Point::ORIGIN;
    for (number, line) in numbered_lines(text) {
        draft.line_number = number;
        if let Some(position) = strip_tag(line, "#P") {
            row_start = block_position(position)?;
        } else if line == "#N" {
            // N stands for the "normal" rule.
            draft.rule = Some(Rule::CONWAY);
        } else if line.starts_with('#') {
            draft.read_comment(line)?;
        } else if !line.is_empty() {
            read_row(line, row_start, draft)?;
            row_start.y += 1;
        }
    }
    Ok(())
}

fn block_position(text: &str) -> Result<Point, LineError> {
    if text.is_empty() {
        Ok(Point::ORIGIN)
    } else {
        parse_point(text)
    }
}

fn read_row(line: &str, start: Point, draft: &mut Draft) -> Result<(), LineError> {
    for (x, symbol) in (start.x..).zip(line.chars()) {
        // This format has no extroverts.
        let Some(cell @ (EMPTY | NORMAL)) = cell_for(symbol) else {
            let symbol = quoted(symbol);
            return Err(format!("{symbol} is not a cell; Life 1.05 has . and *").into());
        };
        draft.cells.put(x, start.y, cell)?;
    }
    let row = Area::new(start.x, start.y, line.len() as i64, 1);
    draft.frame = match draft.frame {
        Some(frame) => Some(frame.union(row)),
        None => Some(row),
    };
    Ok(())
}
