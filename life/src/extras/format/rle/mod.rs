//! Run-length encoding (RLE), the usual format for sharing patterns. A *run* of equal cells is
//! written as its length and one letter, so `3o` means `ooo`.
//!
//! ```text
//! #C A glider                     comments
//! #CXRLE Pos=-1,-1 Gen=40         Golly's comment for the position and the generation
//! x = 3, y = 3, rule = B3/S23     the header
//! bo$2bo$3o!                      the body, which holds the cells
//! ```
//!
//! The header's `x` and `y` are the pattern's width and height. Each part is optional, and whatever
//! follows the `!` is ignored. If that looks like more cells, or there is no `!`, the reader says so.

mod alphabet;
mod body;
mod header;
mod pasted;
mod write;

use shared::text::numbered_lines;

use super::draft::Draft;
use super::fields::{COMMENT_MARKS, LineError, strip_tag};
use body::Body;
use header::{is_header, read_header, read_position_and_generation};
pub use pasted::restore_line_ends;
use pasted::split_header;
pub use write::write_rle;

pub fn is_rle(text: &str) -> bool {
    numbered_lines(text).any(|(_, line)| looks_like_rle(line))
}

/// Whether this line shows that its file is RLE.
fn looks_like_rle(line: &str) -> bool {
    if line.starts_with(COMMENT_MARKS) {
        // A comment may say anything.
        return false;
    }
    is_header(line) || line.contains('$') || line.contains('!')
}

pub fn read(text: &str, draft: &mut Draft) -> Result<(), LineError> {
    // The `Body` is not created until its first line, since the meaning of its letters depends on
    // the rule in the lines above.
    let mut body: Option<Body> = None;
    let mut has_header = false;
    let mut lines = numbered_lines(text);
    for (number, line) in lines.by_ref() {
        draft.line_number = number;
        if line.is_empty() {
            continue;
        }
        // Above the header and the body, a `!` begins a comment, as it does in a plaintext file.
        let is_at_top = body.is_none() && !has_header;
        let is_comment = line.starts_with('#') || (is_at_top && line.starts_with('!'));
        if is_comment {
            read_comment(line, draft)?;
            continue;
        }
        let mut cells = line;
        if is_at_top && is_header(line) {
            let (header, rest) = split_header(line)?;
            read_header(header, draft)?;
            has_header = true;
            cells = rest;
        }
        if !cells.is_empty() {
            let body = body.get_or_insert_with(|| Body::new(draft));
            body.read_line(cells, draft)?;
            if body.has_ended {
                break;
            }
        }
    }
    let end = draft.line_number;
    if !body.as_ref().is_some_and(|body| body.has_ended) {
        let remark = "the RLE has no closing !, so it may be cut short";
        draft.assumptions.push(remark.to_owned());
    } else if lines.any(|(_, line)| looks_like_cells(line)) {
        let remark = format!("this is read as RLE, which ends at the ! on line {end}");
        draft.assumptions.push(remark);
    }
    match body {
        Some(body) => body.finish(draft),
        None => Ok(()),
    }
}

/// Whether a line after the `!` begins like more of a pattern, rather than like a remark on it.
fn looks_like_cells(line: &str) -> bool {
    let word = line.split([' ', '!']).next().unwrap_or_default();
    let is_of_cells = |symbol: char| "boAB$O*X.".contains(symbol) || symbol.is_ascii_digit();
    is_header(line) || (word.len() > 1 && word.chars().all(is_of_cells))
}

fn read_comment(line: &str, draft: &mut Draft) -> Result<(), LineError> {
    match strip_tag(line, "#CXRLE") {
        Some(settings) => read_position_and_generation(settings, draft),
        None => draft.read_comment(line),
    }
}
