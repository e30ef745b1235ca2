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

use shared::text::numbered_lines;

use crate::assignment::{EXTROVERT, NORMAL};
use crate::format::draft::Draft;
use crate::format::fields::{LineError, parse_point, strip_tag};
use crate::format::plaintext::{UNCLEAR_SPACES, cell_for, read_row};
use crate::world::{Area, Point, Rule};

/// Whether the line is `#P`, alone or with a position.
pub fn is_block_start(line: &str) -> bool {
    strip_tag(line, "#P").is_some_and(|position| block_position(position).is_ok())
}

pub fn read_105(text: &str, draft: &mut Draft) -> Result<(), LineError> {
    draft.origin = Some(Point::ORIGIN);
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
            let indent = untrimmed.find(line);
            if *first_indent.get_or_insert(indent) != indent {
                return Err(UNCLEAR_SPACES.into());
            }
            add_row(line, row_start, draft)?;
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

fn add_row(line: &str, start: Point, draft: &mut Draft) -> Result<(), LineError> {
    // This format has no extroverts.
    let two_state_cell_for = |symbol| cell_for(symbol).filter(|&cell| cell != EXTROVERT);
    let row = read_row(line.chars(), two_state_cell_for, "Life 1.05 has . and *")?;
    draft.cells.put_row(start.x, start.y, &row)?;
    let area = Area::new(start.x, start.y, row.len() as i64, 1);
    draft.frame = Some(area.union(draft.frame.unwrap_or(area)));
    Ok(())
}

pub fn read_106(text: &str, draft: &mut Draft) -> Result<(), LineError> {
    draft.origin = Some(Point::ORIGIN);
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
