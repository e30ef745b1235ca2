//! The two formats of `.lif` files.
//!
//! Life 1.05 draws blocks of rows, each under a `#P` line with the x and y of its top left. An
//! empty row is written as a dot, and blank lines are ignored. Life 1.06 has the x and y of one
//! live cell on each line. Here is a glider in both:
//!
//! ```text
//! #Life 1.05        #Life 1.06
//! #P -1 -1          0 -1
//! .*                1 0
//! ..*               -1 1
//! ***               0 1
//!                   1 1
//! ```

use shared::text::{numbered_lines, quoted};

use crate::assignment::{EMPTY, NORMAL};
use crate::format::draft::Draft;
use crate::format::fields::{LineError, parse_point, strip_tag};
use crate::format::plaintext::{UNCLEAR_SPACES, cell_for, indent_of};
use crate::world::{Area, Point, Rule};

/// Whether the line is `#P`, alone or with a position.
pub fn is_block_start(line: &str) -> bool {
    strip_tag(line, "#P").is_some_and(|position| block_position(position).is_ok())
}

pub fn read_105(text: &str, draft: &mut Draft) -> Result<(), LineError> {
    draft.has_plane_coordinates = true;
    let mut row_start = Point::ORIGIN;
    let mut first_indent = None;
    for (number, untrimmed) in (1..).zip(text.lines()) {
        draft.line_number = number;
        let line = untrimmed.trim();
        if let Some(position) = strip_tag(line, "#P") {
            row_start = block_position(position)?;
        } else if line == "#N" {
            // N stands for the "normal" rule.
            draft.rule = Some(Rule::CONWAY);
        } else if line.starts_with('#') {
            draft.read_comment(line)?;
        } else if !line.is_empty() {
            let indent = indent_of(untrimmed);
            if *first_indent.get_or_insert(indent) != indent {
                return Err(UNCLEAR_SPACES.into());
            }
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

pub fn read_106(text: &str, draft: &mut Draft) -> Result<(), LineError> {
    draft.has_plane_coordinates = true;
    for (number, line) in numbered_lines(text) {
        draft.line_number = number;
        if line.starts_with('#') {
            draft.read_comment(line)?;
        } else if !line.is_empty() {
            let point = parse_point(line)?;
            draft.cells.put(point.x, point.y, NORMAL)?;
        }
    }
    Ok(())
}
