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
use crate::format::fields::{COMMENT_MARKS, LineError, parse_point, strip_tag};
use crate::format::plaintext::{
    AMBIGUOUS_LINE, Layout, cell_for, hashes_are_cells, is_comment, is_only_hashes, read_row,
};
use crate::world::{Area, Point};

/// The number of the first line that is `#P`, alone or with a position.
pub fn first_block(text: &str) -> Option<usize> {
    let is_block_start = |line| strip_tag(line, "#P").is_some_and(|at| block_position(at).is_ok());
    let (number, _) = numbered_lines(text).find(|&(_, line)| is_block_start(line))?;
    Some(number)
}

pub fn read_105(text: &str, draft: &mut Draft) -> Result<(), LineError> {
    draft.origin = Some(Point::ORIGIN);
    let mut row_start = Point::ORIGIN;
    let mut layout = None;
    // `#` may be a live cell too, but not in the lines above the blocks.
    let first_block = first_block(text).unwrap_or(0);
    let lines = numbered_lines(text).skip(first_block).map(|(_, line)| line);
    let rows = lines.filter(|line| !is_comment(line) && strip_tag(line, "#P").is_none());
    let hashes_are_cells = hashes_are_cells(rows.clone());
    let has_stars = rows.clone().any(|row| row.contains('*'));
    for (number, untrimmed) in (1..).zip(text.lines()) {
        draft.line_number = number;
        let line = untrimmed.trim();
        if let Some(position) = strip_tag(line, "#P") {
            row_start = block_position(position)?;
        } else if line == "#N" {
            // N stands for the "normal" rule.
            draft.set_rule("Life")?;
        } else if is_comment(line) || (number < first_block && line.starts_with('#')) {
            draft.read_comment(line)?;
        } else if is_only_hashes(line) && !hashes_are_cells {
            continue;
        } else if has_stars && line.starts_with('#') {
            return Err(AMBIGUOUS_LINE.into());
        } else if !line.is_empty() {
            layout = Some(Layout::of(untrimmed, layout, false)?);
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
        if line.starts_with(COMMENT_MARKS) {
            draft.read_comment(line)?;
        } else if !line.is_empty() {
            let point = parse_point(line)?;
            draft.cells.put(point.x, point.y, NORMAL)?;
        }
    }
    Ok(())
}
