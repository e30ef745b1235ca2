//! Life 1.06: the x and y of one live cell on each line.
//!
//! ```text
//! #Life 1.06
//! -1 0
//! 0 0
//! 1 0
//! ```

use shared::text::numbered_lines;

use crate::assignment::NORMAL;
use crate::format::draft::Draft;
use crate::format::fields::{LineError, parse_point};

pub fn read(text: &str, draft: &mut Draft) -> Result<(), LineError> {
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
